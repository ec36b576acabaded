"""The next move, for a hint or a computer player. It sees the game as the players do.

Each judge is imported only if it is needed, to spare the heap.
"""

from ..rules.events import DRAW, PLACE, ROLL
from .move import Move
from .planner import Planner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..hal import Flash
    from ..rules import Game, Ruleset
    from .heuristic import Study
    from .keeps import Keeps, Work
    from .table import Table

STRONG = "strong"
TABLE_SUFFIX = ".coach"


class Adviser:
    """Keep one for the whole game: without a table, it must first study the ruleset."""

    def __init__(
        self,
        ruleset: "Ruleset",
        flash: "Flash",
        keeps: "Keeps | None" = None,
        has_room: "Callable[[], bool] | None" = None,
    ) -> None:
        """`keeps` may be those of the game's `Odds`, to spare the heap.

        A study is saved only if `has_room` is there to say that the games can spare the flash.
        """
        if not keeps:
            from .keeps import Keeps

            keeps = Keeps(ruleset.dice)
        self._ruleset = ruleset
        self._flash = flash
        self._keeps = keeps
        self._has_room = has_room
        self._table: Table | None = None
        self._study: Study | None = None
        self._table_is_damaged = False

    @property
    def exact(self) -> bool:
        """Strong moves are perfect solo play. If not, they come from a heuristic."""
        name = self._ruleset.key + TABLE_SUFFIX
        return not self._table_is_damaged and self._flash.size(name) > 0

    def prepare(self) -> "Work[None]":
        """Do now what the first strong move would have to."""
        yield from self._keeps.prepare()
        if not self._open_table():
            yield from self._studied()

    def move(self, game: "Game", level: str) -> "Work[Move]":
        if game.drawing and not game.drawn:
            return Move((DRAW,))
        if not game.drawing and not game.turn.rolls:
            return Move((ROLL,))
        yield from self._keeps.prepare()
        sheet = game.turn.sheet
        table = self._open_table() if level == STRONG else None
        if table:
            yield
            try:
                planner = Planner(self._ruleset, self._keeps, table.points, table.judge(sheet))
                return (yield from planner.best(game.turn))
            except (OSError, ValueError):
                self._table_is_damaged = True
                self._table = None

        study = yield from self._studied()
        if game.drawing:
            from .draw import place

            return Move((PLACE,) + tuple(place(study, game.drawing, game.drawn)))
        # The large pieces of heap are taken first, before garbage has cut it up.
        scratch = self._keeps.blank(0)
        scratch.append(scratch[-1][:] if self._ruleset.keeping_matters else [])
        _ = study.points[0]  # which opens their file
        if level == STRONG:
            judge = yield from study.weigh(sheet)
        else:
            from .easy import Greedy

            judge = Greedy(sheet, study)
        if self._ruleset.bound_rows:
            from .ties import Ties

            judge = Ties(judge, sheet, study, level == STRONG)
        planner = Planner(self._ruleset, self._keeps, study.points, judge)
        planner.hasty, planner.scratch = study.hasty, scratch
        if self._ruleset.saving and level == STRONG:
            from .saving import roll_price

            planner.roll_price = roll_price(game.turn, self._ruleset.saving.most, study)
        try:
            return (yield from planner.best(game.turn))
        finally:
            if hasattr(study.points, "close"):  # they are read from flash
                study.points.close()

    def _open_table(self) -> "Table | None":
        if not self.exact:
            self._table = None
        elif not self._table:
            from .table import Table

            name = self._ruleset.key + TABLE_SUFFIX
            try:
                self._table = Table(self._ruleset, self._keeps.hands, self._flash, name)
            except (OSError, ValueError):
                self._table_is_damaged = True
        return self._table

    def _studied(self) -> "Work[Study]":
        if not self._study:
            from .heuristic import Study

            self._study = Study(self._ruleset, self._table.points if self._table else [])
        study = self._study
        if not study.top_areas:
            yield
            from . import study_files

            yield
            if not study_files.load(study, self._keeps.hands, self._flash):
                saving = self._has_room and self._has_room()  # now, before the study fills the heap
                from . import studying

                yield from studying.work_out(study, self._keeps)
                del studying  # a finished generator holds on to its locals
                if saving:
                    study_files.save(study, self._flash)
                    study_files.load(study, self._keeps.hands, self._flash)  # which frees the rows
        return study
