"""Runs the one flow that talks to the players, and hands it what it needs.

A flow is a coroutine that shows a screen and awaits a press. The screen is painted once every
waiting press has been handled, so a spun knob never queues up redraws. What a push does depends on
the screen, so the flow gets none until the players have had time to see a new one.
"""

from dicetower import const, keys
from dicetower.ui.painter import Painter
from dicetower.ui.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Generator, Iterator, Sequence

    from dicetower import hal
    from dicetower.entropy import DiceSource
    from dicetower.live import LiveGame
    from dicetower.ui.painter import Screen
    from dicetower.ui.texts import Texts

    Flow = Coroutine[None, int | None, None]
    Work = Callable[[], Iterator[None]]

GUARD_MS = 400  # longer than a double push or a slap takes
_WORK_MS = const(3)
_MOST_SLICES = const(6)
_LABEL_LANGUAGES = ("en", "fr")  # a ruleset holds its own labels in these


class _NextPress:
    def __await__(self) -> "Generator[None, int, int]":
        return (yield)

    __iter__ = __await__  # which is what MicroPython calls


_NEXT_PRESS = _NextPress()


class Ui:
    def __init__(
        self,
        board: "hal.Board",
        live: "LiveGame",
        dice_source: "DiceSource",
        texts: "Texts",
        unload: "Callable[[bool], None]",
    ) -> None:
        self.board = board
        self.heap = board.system.heap
        self.live = live
        self.store = live.store
        self.dice_source = dice_source
        self.now_ms = board.clock.now_ms
        self.say = texts.say
        self.languages = texts.languages
        self.questions = False  # the tower may ask for its language and the date
        self.shows_store = False  # the screen is out of date if a PC changes what is stored
        self.sound = Sound(board)
        self.language = ""
        self.due_ms: int | None = None  # when the flow stops waiting for a press
        self.work: Iterator[None] | None = None  # what is left of it
        self.active_ms = self.now_ms()  # the last sign of life at the table
        self._texts = texts
        self._unload = unload
        self._painter = Painter(board)
        self.draws_dice = self._painter.draws_dice
        self.screen: Screen | None = None
        self._painted = True
        self._unseen = False  # the screen is a new one, and is not painted yet
        self._flow: Flow | None = None
        self._start_work: Work | None = None
        self._work_allowed = True
        self._passed_on = keys.NONE
        self._guarded_until_ms = [0] * (keys.RIGHT + 1)  # by press
        self.apply_settings()

    # For the app

    def start(self, flow: "Flow") -> None:
        """Run `flow` in place of any other. Nothing is lost: the game's position is on flash."""
        self.stop()
        self._flow = flow
        flow.send(None)

    def stop(self) -> None:
        """Drop the flow, and with it all that it holds on the heap."""
        flow = self._flow
        self._flow = self.screen = self.work = self._start_work = self.due_ms = None
        if flow:
            flow.close()

    def resume(self, press: int) -> None:
        """Hand the flow a press, or `keys.NONE` because its time is up."""
        assert self._flow
        while not self.ignores(press):
            self.work = self._start_work = None
            self._flow.send(press)
            press, self._passed_on = self._passed_on, keys.NONE
            if press == keys.NONE:
                return

    def ignores(self, press: int) -> bool:
        if press == keys.PUSH and self._unseen:
            return True
        return press >= keys.ROLL and self.now_ms() < self._guarded_until_ms[press]

    def do_work(self) -> None:
        """A few slices at a go, since the loop around them costs as much as a short one."""
        if self.heap.tidy():
            return
        end_ms = self.now_ms() + _WORK_MS
        for count, _ in enumerate(self.work or (), 1):
            if count == _MOST_SLICES or self.now_ms() >= end_ms or not self._painted:
                return
        if self.work:
            self.work = self._start_work = None

    def allow_work(self, allowed: bool) -> None:
        """Drop the work in hand, to spare the heap; or start it again."""
        self._work_allowed = allowed
        self.work = self._start_work() if allowed and self._start_work else None

    def paint(self) -> None:
        if self._painted or not self.screen:
            return
        self._painted = True
        self._painter.paint(self.screen)
        self.board.screen.show()
        if self._unseen:
            self._unseen = False
            self.guard(keys.PUSH)

    # For flows

    def show(self, screen: "Screen", guarded: bool = True) -> None:
        """To redraw a screen, show the same object again: only another one is `guarded`."""
        if guarded and screen is not self.screen:
            self._unseen = True
        self.screen, self._painted = screen, False

    def show_dice(self, faces: "Sequence[int]", held: int = 0) -> None:
        """A face of 0 is dark. Bit n of `held` marks die n."""
        self.board.dice.show(faces, held)
        if self.draws_dice:
            self._painter.dice, self._painted = (faces, held), False

    def press(self, timeout_ms: "int | None" = None, work: "Work | None" = None) -> _NextPress:
        """Await this for the next press or knob step, which is `keys.NONE` if the time runs out.

        Meanwhile `work()` is done a slice at a time. What is left of it at the press is dropped.
        """
        self._start_work = work
        self.allow_work(self._work_allowed)
        self.due_ms = None if timeout_ms is None else self.now_ms() + timeout_ms
        return _NEXT_PRESS

    def pass_on(self, press: int) -> None:
        """Leave a press for whichever screen comes next."""
        self._passed_on = press

    async def pause_until(self, end_ms: int) -> None:
        """Wait, and ignore every press meanwhile."""
        while await self.press(end_ms - self.now_ms()) != keys.NONE:
            pass

    def guard(self, button: int, ms: int = GUARD_MS) -> None:
        """Ignore ROLL, BACK or the knob's push for a moment."""
        self._guarded_until_ms[button] = max(self._guarded_until_ms[button], self.now_ms() + ms)

    def guard_roll(self) -> None:
        """After a roll or a box, since children slap it."""
        self.guard(keys.ROLL)

    def unload(self, turn_too: bool = False) -> None:
        """Give back the heap taken by code and screens that have done their work.

        The code of a turn is soon needed again, so it stays unless its room is wanted.
        """
        if self._painted and not self._start_work:  # work goes on behind a screen still in use
            self.screen = None
        self._unload(turn_too)

    def label(self, of: "Callable[[str], str]") -> str:
        """A label or a title of a ruleset, as in `ui.label(row.label)`."""
        label = of(self.language)
        return label if self.language in _LABEL_LANGUAGES else self.say(label)

    def apply_settings(self) -> None:
        settings = self.store.settings
        self.sound.on = settings.sound
        self._painter.large_text = settings.large_text
        self.board.screen.set_brightness(settings.brightness)
        self.board.dice.set_brightness(settings.brightness)
        self.speak(settings.language)

    def speak(self, language: str) -> None:
        if self.language != language:
            self._texts.choose(language)
            self.language = language
