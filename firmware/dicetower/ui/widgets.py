"""The screens that flows await: a list to choose from, a question, a notice."""

from dicetower import const, keys
from dicetower.ui import font
from dicetower.ui.cursor import Cursor
from dicetower.ui.painter import LINES, Painter
from dicetower.ui.texts import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Protocol, TypeVar

    from dicetower.ui.kernel import Ui, Work
    from dicetower.ui.painter import Screen

    Result = TypeVar("Result")

    class Lines(Protocol):
        """Each is what stands at its left, and what stands at its right."""

        def __len__(self) -> int: ...
        def __getitem__(self, __index: int) -> tuple[str, str]: ...

    class Pickable(Screen, Protocol):
        cursor: Cursor


CHOOSE_KEYS = N_("⊙ choose   ↩ back")
OK_KEY = N_("⊙ OK")
_TEXT_ROOM = const(124)
_PATIENCE_MS = const(250)


class Cancelled(Exception):
    """The player pressed BACK instead of answering."""


class Listing:
    with_dice = False  # the players need to see the dice to choose

    def __init__(self, title: str, lines: "Lines", index: int = 0) -> None:
        self.title = title
        self.aside = ""
        self.lines = lines
        self.cursor = Cursor(len(lines), index)
        self.footer: "str | Callable[[int], str]" = ""  # or a function of the cursor's place

    def draw(self, paint: Painter) -> None:
        cursor = self.cursor
        (paint.title_and_dice if self.with_dice else paint.title)(self.title, self.aside)
        paint.listing(cursor, lambda index: paint.strip(*self.lines[index]))
        paint.footer(self.footer if isinstance(self.footer, str) else self.footer(cursor.index))


class Message:
    """Wrapped text, with answers to choose from below it. With no title, the bar stays as it is."""

    with_dice = False

    def __init__(self, title: str, text: str, footer: str, answers: "Sequence[str]" = ()) -> None:
        self.title = title
        self.aside = ""
        self.lines = font.wrap(text, _TEXT_ROOM)
        self.footer = footer
        self.answers = answers
        self.cursor = Cursor(len(answers))

    def draw(self, paint: Painter) -> None:
        (paint.title_and_dice if self.with_dice else paint.title)(self.title, self.aside)
        room = LINES - len(self.answers)
        lines = self.lines[: room - paint.first_free]
        top = (paint.first_free + room - len(lines)) // 2
        for index, line in enumerate(lines):
            paint.centred(top + index, line)
        for index, answer in enumerate(self.answers):
            paint.line(room + index, answer, "", index == self.cursor.index)
        paint.footer(self.footer)


async def pick(ui: "Ui", screen: "Pickable", ahead: "Work | None" = None) -> int:
    """Where the cursor is when the knob is pushed. `ahead` is work to do between presses."""
    ui.show(screen)
    while True:
        press = await ui.press(work=ahead)
        if press == keys.PUSH:
            return screen.cursor.index
        if press == keys.BACK:
            raise Cancelled
        if screen.cursor.turn(press):
            ui.show(screen)


async def choose(ui: "Ui", title: str, lines: "Lines", index: int = 0) -> int:
    listing = Listing(title, lines, index)
    listing.footer = ui.say(CHOOSE_KEYS)
    return await pick(ui, listing)


async def confirm(ui: "Ui", title: str, question: str, action: str, grave: bool = False) -> None:
    """Returns only if the player agrees. For a `grave` question the cursor starts on Cancel."""
    message = Message(title, question, ui.say(CHOOSE_KEYS), (action, ui.say("Cancel")))
    message.cursor.go(grave)
    if await pick(ui, message):
        raise Cancelled


async def notice(ui: "Ui", title: str, text: str) -> None:
    ui.show(Message(title, text, ui.say(OK_KEY)))
    while await ui.press() not in (keys.PUSH, keys.BACK):
        pass


async def read_game(ui: "Ui", slices: "Generator[int, None, Result]") -> "Result":
    """Run a generator of percentages to its result, showing them if it takes long."""
    show_ms, long = ui.now_ms() + _PATIENCE_MS, False
    try:
        while True:
            percent = next(slices)
            if ui.now_ms() >= show_ms:
                text = ui.say("Reading the game…\n%d%%") % percent
                ui.show(Message(ui.say("Dice tower"), text, ""))
                await ui.pause_until(0)
                # Until it has got somewhere, what it loads is there to stay.
                long = long or percent > 0
                if long:
                    ui.heap.defer_collections(even_if_full=True)
                show_ms = ui.now_ms() + _PATIENCE_MS
    except StopIteration as done:
        result: Result = done.value
    if long:
        ui.heap.collect()
    return result


def on_or_off(ui: "Ui", on: object) -> str:
    return ui.say("on") if on else ui.say("off")
