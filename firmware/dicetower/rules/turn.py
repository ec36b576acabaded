"""One turn: its dice, its rolls, and the boxes that they open."""

from . import events
from .rows import count_faces
from .sheet import EMPTY, SheetRules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .sheet import Sheet

NO_CALL = -1


class TurnRules(SheetRules):
    """The points at which a rule word can act on a turn. Words add their methods as they load.

    A ruleset that lacks a word pays nothing for it, since the word is in none of these lists.
    """

    lock_kept: bool
    crossable_rows = 0  # those whose boxes may be crossed out

    def __init__(self) -> None:
        super().__init__()
        self.facilities: list[int] = []  # the `how`s that own dice may claim
        # (turn, the dice before), once the tower has rolled.
        self.after_roll: list[Callable[[Turn, list[int]], None]] = []
        # (turn, column, rolls) -> the rows that may be open after so many rolls, whatever the dice.
        self.gates: list[Callable[[Turn, int, int], int]] = []
        # (turn, column, the rows open so far) -> those in which the dice in hand may go.
        self.narrowings: list[Callable[[Turn, int, int], int]] = []
        # (turn, column, row) -> the word's rule that keeps an empty box shut, or "".
        self.reasons: list[Callable[[Turn, int, int], str]] = []
        # (turn, column, row, the points so far, whether a joker is played) -> the points.
        self.rescorings: list[Callable[[Turn, int, int, int, bool], int]] = []
        # (turn, column, whether the box scores) -> what the dice earn besides, with no joker.
        self.bonuses: list[Callable[[Turn, int, bool], int]] = []
        # (sheet, column) -> the hands that the word now treats apart. The coach asks about each.
        self.exceptions: list[Callable[[Sheet, int], list[list[int]]]] = []
        # (turn, column, row, points, whether a joker is played), to change `Sheet.notes`.
        self.before_write: list[Callable[[Turn, int, int, int, bool], None]] = []

    def saved_rolls(self, sheet: "Sheet") -> int:
        """Those that the player may use besides a turn's own."""
        return 0


class Turn:
    def __init__(self, ruleset: TurnRules, sheet: "Sheet") -> None:
        self.ruleset = ruleset
        self.sheet = sheet
        self.dice: list[int] = []  # by position; empty before the first roll
        self.rolls = 0
        self.tower_rolls = 0  # those of the rolls that the tower made
        self.kept = 0  # the dice that the last roll kept, as a mask
        self.all_rolled = True  # the last roll was of all the dice
        self._row_points: list[int] = []
        # Set by rule words
        self.facility = events.PLAIN  # or WITH_CHOICE or WITH_BURON, once one is used
        self.nameable: list[int] = []  # while the pair of a choice waits for its name
        self.buron_free = False  # the second roll may be replayed
        self.call_column = self.call_row = NO_CALL

    def copy(self) -> "Turn":
        """The same dice and call, with no facility pending, to try things on."""
        trial = Turn(self.ruleset, self.sheet)
        trial.dice, trial.rolls = list(self.dice), self.rolls
        trial.kept, trial.all_rolled = self.kept, self.all_rolled
        trial.call_column, trial.call_row = self.call_column, self.call_row
        return trial

    # What the dice are worth

    def row_points(self) -> "list[int]":
        """What the dice are worth in each row, scored once a roll. `points` has the last word."""
        if not self._row_points:
            counts = count_faces(self.dice)
            for row in self.ruleset.rows:
                self._row_points.append(row.points(counts, False, self.rolls))
        return self._row_points

    def dice_with(self, joker: "tuple[int, int]") -> "list[int]":
        joker_from, joker_to = joker
        dice = list(self.dice)
        dice[dice.index(joker_from)] = joker_to
        return dice

    def points(self, column: int, row: int, joker_from: int = 0, joker_to: int = 0) -> int:
        """What writing in that box would put there."""
        ruleset = self.ruleset
        if joker_from == events.CROSS:
            return 0
        if self._row_points and not joker_from:
            points = self._row_points[row]
        else:  # a replay needs only this row
            dice = self.dice_with((joker_from, joker_to)) if joker_from else self.dice
            points = ruleset.rows[row].points(count_faces(dice), False, self.rolls)
        for rescore in ruleset.rescorings:
            points = rescore(self, column, row, points, joker_from > 0)
        if ruleset.bound_rows:
            least, most = self.sheet.window(column, row)
            return points if least <= points <= most else 0
        return points

    def bonus(self, column: int, scores: bool = True) -> int:
        """What writing in that column would earn besides the box, which `scores` or takes 0."""
        points = 0
        for bonus in self.ruleset.bonuses:
            points += bonus(self, column, scores)
        return points

    def exceptional_hands(self, column: int) -> "list[list[int]]":
        """The dice that may score or be placed there otherwise than the rows and the order say."""
        hands = []
        for exceptions in self.ruleset.exceptions:
            hands += exceptions(self.sheet, column)
        return hands

    # Which boxes are open

    def open_rows(self, column: int) -> int:
        """The column's open boxes, as a mask."""
        if not self.rolls or self.nameable:
            return 0
        rows = self.rows_after(column, self.rolls, self.all_rolled)
        for narrow in self.ruleset.narrowings:
            rows = narrow(self, column, rows)
        return rows

    def rows_after(self, column: int, rolls: int, all_rolled: bool) -> int:
        """The boxes that would be open after so many rolls, whatever the dice."""
        kind = self.ruleset.columns[column]
        limit = kind.rolls if all_rolled else kind.keeping_rolls
        if rolls > limit < self.ruleset.rolls:  # a column that takes every roll takes saved ones
            return 0
        rows = self.sheet.offered_rows(column)
        for gate in self.ruleset.gates:
            rows &= gate(self, column, rolls)
        return rows

    def any_open_after(self, rolls: int, all_rolled: bool) -> bool:
        for column in range(len(self.ruleset.columns)):
            if self.rows_after(column, rolls, all_rolled):
                return True
        return False

    def why_closed(self, column: int, row: int) -> str:
        """The rule that keeps a closed box shut."""
        if self.sheet.box(column, row) != EMPTY:
            return "box_written"
        for reason in self.ruleset.reasons:
            if rule := reason(self, column, row):
                return rule
        return self.why_late(column) or "column_order"

    def why_late(self, column: int) -> str:
        """The rule that closes the column after the rolls made so far, or ""."""
        rolls = min(self.rolls, self.ruleset.rolls)
        return self.ruleset.columns[column].why_late(rolls, self.all_rolled)

    def write(self, column: int, row: int, joker_from: int, joker_to: int) -> None:
        points = self.points(column, row, joker_from, joker_to)
        for note in self.ruleset.before_write:
            note(self, column, row, points, 0 < joker_from < events.CROSS)
        self.sheet.write(column, row, points)

    # Rolling

    def most_rolls(self) -> int:
        """How many the turn may take in all."""
        return self.ruleset.rolls + self.ruleset.saved_rolls(self.sheet)

    def most_rolls_in(self, column: int) -> int:
        """How many it may take and still end there."""
        limit = self.ruleset.columns[column].rolls
        return limit if limit < self.ruleset.rolls else self.most_rolls()

    def locked(self) -> int:
        """The dice that the next roll must keep, as a mask."""
        return self.kept if self.ruleset.lock_kept else 0

    def why_no_roll(self, kept: int) -> str:
        """The rule that forbids a roll that keeps these dice, or ""."""
        if self.nameable:
            return "name_pair_first"
        if not self.rolls:
            return "first_roll_all" if kept else ""
        if self.rolls >= self.most_rolls():
            return "no_rolls_left"
        if kept == (1 << len(self.dice)) - 1:
            return "all_kept"
        if self.locked() & ~kept:
            return "kept_locked"
        return "" if self.any_open_after(self.rolls + 1, not kept) else "roll_closes_all"

    def roll(self, faces: "Sequence[int]") -> None:
        before = self.dice
        self.rolls += 1
        self.tower_rolls = self.rolls
        self.kept = events.kept_mask(faces)
        self.all_rolled = not self.kept
        dice = list(faces)
        for position in range(len(dice)):
            dice[position] = dice[position] or before[position]
        self.show(dice)
        for react in self.ruleset.after_roll:
            react(self, before)

    def why_no_entry(self, rolls: int, how: int) -> str:
        """The rule that forbids entering own dice that came about in this way, or ""."""
        if self.nameable:
            return "name_pair_first"
        if rolls > self.most_rolls():
            return "no_rolls_left"
        if rolls <= self.tower_rolls:
            return "tower_roll_stands"
        if how > events.ALL_DICE and not (how in self.ruleset.facilities and rolls > 1):
            return "no_choice" if how == events.WITH_CHOICE else "no_buron"
        if rolls > 1 and not self.any_open_after(rolls, how == events.ALL_DICE):
            return "roll_closes_all"
        return ""

    def enter(self, rolls: int, how: int, faces: "Sequence[int]") -> None:
        self.rolls = rolls
        self.kept = 0
        self.all_rolled = rolls == 1 or how == events.ALL_DICE
        self.facility = events.PLAIN if how == events.ALL_DICE else how
        self.show(list(faces))

    def how(self) -> int:
        """How the dice in hand came about, as an ENTER would say it."""
        return events.ALL_DICE if self.rolls > 1 and self.all_rolled else self.facility

    def show(self, dice: "list[int]") -> None:
        """Put these dice on the table."""
        self.dice = dice
        self.buron_free = False
        self._row_points = []
