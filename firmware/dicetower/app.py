"""The firmware's one loop: the players first, then the PC, then upkeep while no one waits."""

# `rules` is loaded from here because, from among the flows, its imports would fill the stack.
from dicetower import const, keys, rules  # noqa: F401
from dicetower.entropy import DiceSource
from dicetower.flows.session import Session
from dicetower.link import Link
from dicetower.live import LiveGame
from dicetower.power import Power
from dicetower.store import Store
from dicetower.ui.kernel import Ui
from dicetower.ui.texts import Texts
from dicetower.unloading import Unloader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower import hal

_SMALL_HEAP_BYTES = const(215 * 1024)  # a Pico has 240 KB in all, and a Pico W 187
_AMPLE_HEAP_BYTES = const(400 * 1024)  # as a Pico 2 has
_LONGEST_SLEEP_MS = const(1000)
# Collecting garbage takes 26 ms. It is done just after each press, when the next is least likely,
# and again after upkeep, so that it seldom falls in mid-redraw.
_COLLECT_AFTER_MS = const(35)
_KEEP_HAND_AFTER_MS = const(700)  # so that it is on flash within a second
_UPKEEP_AFTER_MS = const(1500)
_MOST_FAILED_STEPS = const(3)
_NOISE_TEST_PERIOD_MS = const(10_000)
# A game keeps these alive, so a second ruleset would load them twice.
_RULE_WORDS = ("dicetower.rules.words.",)
_TURN = ("dicetower.flows.turn", "dicetower.flows.boxes")


class App:
    def __init__(self, board: "hal.Board", resume: bool = True, questions: bool = False) -> None:
        """Without `resume` the tower starts at its main menu, whatever game was under way.

        `questions` lets it ask for its language and the date, as it should if people are playing.
        """
        small_heap = board.system.heap_bytes < _SMALL_HEAP_BYTES
        unloader = Unloader(kept=_RULE_WORDS, wanted=_TURN)
        texts = Texts(board.texts)
        self.board = board
        self.dice_source = DiceSource(board.noise)
        self.dice_source.start()
        self.store = Store(board.flash, board.clock, board.system.unique_id, texts.languages)
        self.live = LiveGame(self.store, self.dice_source, small_heap)
        self.live.collect = board.system.heap.collect
        self.link = Link(self.live, board, self.dice_source)
        self.ui = Ui(board, self.live, self.dice_source, texts, unloader.unload)
        self.ui.questions = questions
        self._session = Session(self.ui)
        self._power = Power(board, self.store.settings)
        self._collect_soon = True
        self._link_has_heap = self._link_is_busy = False
        self._noise_test_ms = self._hand_kept_ms = 0
        self._out_of_memory = False
        self._failed_steps = 0  # in a row, for want of heap
        self_test = any(map(board.inputs.is_down, range(keys.PUSH + 1)))
        if any(board.system.carried):
            from dicetower import restarting

            resume &= not restarting.carry_on(board, self.store, self.link)
            self_test = False  # the knob that started the game may still be down
        try:
            self.ui.start(self._session.run(resume, self_test))
            self.ui.paint()
        except MemoryError:
            self._out_of_memory = True

    def step(self) -> int:
        """Do what is due. Returns how many milliseconds the board may then sleep."""
        ui = self.ui
        try:
            if self._out_of_memory:
                self._start_afresh()
            if self._session.wants_restart and self._may_restart():
                self._restart()
            self._serve_players()
            busy = self._link_is_busy = self._serve_link()
            now_ms = ui.now_ms()
            quiet_ms = now_ms - ui.active_ms
            if quiet_ms >= _KEEP_HAND_AFTER_MS and self._hand_kept_ms <= ui.active_ms:
                self._hand_kept_ms = now_ms
                self.live.keep_hand()
            sleep_ms = min(_LONGEST_SLEEP_MS, self._power.step(now_ms, quiet_ms))
            sleep_ms = 0 if busy else min(sleep_ms, self._do_upkeep(now_ms, quiet_ms))
        except MemoryError:
            self._failed_steps += 1
            if self._failed_steps > _MOST_FAILED_STEPS:
                raise  # nothing is left to drop, and only a restart makes the heap whole
            # It is dealt with at the next step, once this one's garbage is free.
            self._out_of_memory = True
            return 0
        self._failed_steps = 0
        for due_ms in (ui.due_ms, ui.sound.due_ms):
            if due_ms is not None:
                sleep_ms = min(sleep_ms, due_ms - ui.now_ms())
        return 0 if ui.work else max(0, sleep_ms)

    def _serve_players(self) -> None:
        ui = self.ui
        pressed = False
        # A PC's request unloads all that is imported while it runs. The flow's imports are spared.
        of_request, of_flow = self.link.context.unloader, None
        while (press := self.board.inputs.poll()) != keys.NONE:
            pressed = True
            self._make_way(press)
            of_request = self.link.context.unloader
            if self._power.lit:
                of_flow = of_flow or (of_request and Unloader())
                ui.resume(press)
            else:  # a press that wakes the displays does nothing else
                ui.guard(keys.PUSH)
        now_ms = ui.now_ms()
        if pressed:
            ui.active_ms = now_ms
            self._collect_soon = True
        elif ui.due_ms is not None and now_ms >= ui.due_ms:
            of_flow = of_request and Unloader()
            ui.resume(keys.NONE)
        elif ui.work and not (of_request and self._session.is_short_of_heap()):
            ui.do_work()
        if of_request and of_flow:
            of_request.spare(of_flow)
        if ui.sound.due_ms is not None and now_ms >= ui.sound.due_ms:
            ui.sound.step()
        ui.paint()

    def _make_way(self, press: int) -> None:
        play, heap = self._session.play, self.ui.heap
        if keys.ROLL <= press <= keys.PUSH and self._session.is_short_of_heap():
            self.link.give_way()
        if press in (keys.BACK, keys.PUSH):  # which may open a screen
            heap.collect_often()
        elif press >= keys.ROLL:  # in mid-turn, the knob only redraws one
            heap.defer_collections(bool(play and play.game.turn.rolls) and press != keys.ROLL)

    def _serve_link(self) -> bool:
        """True if there is more to do at once."""
        live, ui = self.live, self.ui
        if self._link_is_busy and ui.heap.tidy():
            return True
        if self.link.context.unloader:  # a request has begun
            ui.heap.collect_often()
            # Unless something lasting is being made, or a big game has left few large gaps.
            if not (self.link.needs_heap or ui.work or self._session.is_short_of_heap()):
                ui.heap.defer_collections()
        revision, game, language = self.store.revision, live.game, ui.language
        # In a big game, the PC and the coach take turns to work.
        self.link.may_begin = not (ui.work and self._session.is_short_of_heap())
        busy = self.link.step()
        if self.link.needs_heap != self._link_has_heap:
            self._share_heap()
        if self.store.revision == revision:
            return busy
        ui.apply_settings()
        # Players are left to their game, or to setting one up, unless that game has changed.
        if ui.shows_store or (game and (live.game is not game or ui.language != language)):
            ui.start(self._session.run(short=bool(game and live.interrupted)))
        return True

    def _share_heap(self) -> None:
        """The heap has no room for both the coach and a PC's game, so the coach waits."""
        self._link_has_heap = self.link.needs_heap
        self.ui.allow_work(not self._link_has_heap)
        if self._link_has_heap and self._session.play:
            self._session.play.drop_coach()
            self.ui.unload()
        self.ui.heap.collect()

    def _do_upkeep(self, now_ms: int, quiet_ms: int) -> int:
        """One slice of whatever can wait. Returns the time to the next."""
        ui = self.ui
        if ui.sound.due_ms is not None or (ui.due_ms is not None and ui.due_ms < now_ms + 100):
            return _LONGEST_SLEEP_MS  # a tune or the dice would stutter
        if self._collect_soon and not ui.work:  # work collects between its own slices
            if quiet_ms < _COLLECT_AFTER_MS:
                return _COLLECT_AFTER_MS - quiet_ms
            self._collect_soon = False
            ui.heap.collect()
            ui.heap.defer_collections()  # fills the small gaps now, which spares the next key 4 ms
            ui.heap.collect_often()
            return 0
        if quiet_ms < _KEEP_HAND_AFTER_MS:
            return _KEEP_HAND_AFTER_MS - quiet_ms
        if quiet_ms < _UPKEEP_AFTER_MS:
            return _UPKEEP_AFTER_MS - quiet_ms
        if self.live.upkeep():
            self._collect_soon = True
            return 0
        self.store.note_day()
        if self._power.lit and now_ms >= self._noise_test_ms:
            self.dice_source.idle()
            self._noise_test_ms = now_ms + _NOISE_TEST_PERIOD_MS
        return _LONGEST_SLEEP_MS

    def _may_restart(self) -> bool:
        """Not under a PC's request, nor while a game is being set up."""
        return self.link.is_idle() and bool(self.live.game or self.ui.shows_store)

    def _restart(self) -> None:
        self._session.wants_restart = False
        if self.board.system.heap_bytes < _AMPLE_HEAP_BYTES:
            from dicetower import restarting

            self.live.keep_hand()
            restarting.restart(self.board, self.store, self.link, not self.live.game)

    def _start_afresh(self) -> None:
        """The heap ran out. Everything that matters is on flash, so drop all the rest."""
        self.ui.stop()
        self._session.play = None
        self.link.release()
        self.live.interrupt()
        self.ui.unload(turn_too=True)
        self.ui.heap.collect()
        self._out_of_memory = False
        self.ui.start(self._session.run(short=True))
