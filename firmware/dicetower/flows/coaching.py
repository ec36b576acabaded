"""The coach at the table: its advice, worked out between presses and put in words."""

from dicetower import const
from dicetower.coach.advice import STRONG, Adviser
from dicetower.flows import column_names
from dicetower.rules import events
from dicetower.ui.font import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicetower.coach.keeps import Keeps, Work
    from dicetower.coach.move import Move
    from dicetower.rules import Game
    from dicetower.ui.kernel import Ui

_SLICES_PER_DEFERRAL = const(8)


class Coach:
    def __init__(self, ui: "Ui", game: "Game", computers: "dict[int, str]", keeps: "Keeps") -> None:
        self.crowds_heap = False  # known once it is warm
        self._adviser = Adviser(game.ruleset, ui.store.flash, keeps, self._flash_has_room)
        self._ui = ui
        self._game = game
        self._computers = computers
        self._warming = self._warm()
        self._search: Work[Move] | None = None

    def warming(self) -> "Iterator[None]":
        for _ in self._warming:  # unlike `yield from`, this leaves it open when it is dropped
            yield
            self._ui.heap.collect_often()  # what it makes is there to stay

    def advising(self) -> "Work[tuple[Move, str]]":
        """A computer's move, or a person's hint. It goes on from where it was dropped."""
        yield from self.warming()
        level = self._computers.get(self._game.player)
        search = self._search = self._search or self._adviser.move(self._game, level or STRONG)
        self._ui.heap.defer_collections()  # the first slices take all the large pieces of heap
        try:
            while True:
                for _ in range(_SLICES_PER_DEFERRAL):
                    yield next(search)
                self._ui.heap.defer_collections(even_if_full=True)
        except StopIteration as done:
            move: Move = done.value
        self.forget()
        say, words = self._ui.say, self._in_words(move)
        if not level:  # a hint says whether a solved table backs it, or only a rule of thumb
            words = (say("Best: %s") if self._adviser.exact else say("Try: %s")) % words
        return move, words

    def forget(self) -> None:
        """The game has moved on."""
        self._search = None

    def _in_words(self, move: "Move") -> str:
        say, dice = self._ui.say, self._game.turn.dice
        if move.kind == events.ROLL:
            kept = sorted([face for die, face in enumerate(dice) if move.kept >> die & 1])
            faces = "".join([FACES[face] for face in kept])
            return say("keep %s") % faces if kept else say("roll them all")
        if move.kind == events.CHOICE:
            return say("take the choice")
        if move.kind == events.BURON:
            return say("take the Buron")
        if move.kind == events.NAME_PAIR:
            return say("Pair of %ds") % move.face
        if move.kind not in (events.CALL, events.WRITE):
            return ""
        label = self._ui.label(self._game.ruleset.rows[move.row].label)
        if move.kind == events.CALL:
            return say("call %s") % label
        if move.joker == events.CROSSED:
            tag = column_names.tag(self._ui, self._game.ruleset, move.column)
            return say("cross %s") % f"{label} {tag}".strip()
        old, new = move.joker
        tag = column_names.tag(self._ui, self._game.ruleset, move.column)
        return f"★{FACES[old]}→{FACES[new]} {tag} {label}" if old else label

    # The next two unload at once what they imported: thinking is when the heap is fullest.

    def _warm(self) -> "Iterator[None]":
        yield from self._adviser.prepare()
        self._ui.unload()
        yield
        self._ui.heap.collect()
        self.crowds_heap = not self._ui.heap.is_roomy()

    def _flash_has_room(self) -> bool:
        from dicetower.store import space

        full = space.nearly_full(self._ui.store.flash)
        self._ui.unload()
        return not full
