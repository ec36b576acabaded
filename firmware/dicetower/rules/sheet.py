"""One player's sheet and its arithmetic, in flat arrays so that sixteen big ones fit on a Pico."""

from array import array

from dicetower import const

from .columns import count_rows
from .grid import MAX_POINTS, Grid
from .lines import BOX, COEFFICIENT, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Figure = Callable[["Sheet", int], int | None]  # of a column; None while there is none
    Window = Callable[[list[int], int], tuple[int, int]]  # as `SheetRules.window`

EMPTY = -1

# A big sheet takes long to add up, so its sums are kept. They leave out the columns that changed.
_TOTAL = const(0)
_PROVISIONAL = const(1)
_LEFT_OUT = const(2)  # a column, or one of these:
_NONE = const(-1)
_ALL = const(-2)


class SheetRules(Grid):
    """The part of a ruleset that a sheet follows. Rule words fill it in as they load."""

    plain_rows: int  # the boxes that count as they stand
    bound_rows = 0  # the rows whose points must lie in a `window`
    binding_rows = 0  # the rows whose points set those windows

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []  # those that are worked out
        self.figures: dict[str, Figure] = {}  # by the line's kind
        # Each gives points to add to a column once its subtotal has been multiplied.
        self.adjustments: list[Callable[[Sheet, int], int]] = []
        # From the top's total and whether it is full, its score with any bonus.
        self.top_score: Callable[..., int] = lambda top, full=True: top
        self._windows: list[Window] = []
        self.finished_only = False  # the sheet's total leaves out unfinished columns
        self.note_count = 0

    def add_line(self, line: Line, figure: "Figure") -> None:
        self.lines.append(line)
        self.figures[line.kind] = figure
        self.plain_rows &= ~line.rows

    def add_window(self, window: "Window", bound_rows: int, binding_rows: int) -> None:
        self._windows.append(window)
        self.bound_rows |= bound_rows
        self.binding_rows |= binding_rows

    def window(self, boxes: "list[int]", row: int) -> "tuple[int, int]":
        """Given `Sheet.column`, the least and the most that a box can take. Other dice score 0."""
        if len(self._windows) == 1:  # the coach asks hundreds of times
            return self._windows[0](boxes, row)
        least, most = 0, MAX_POINTS
        for window in self._windows:
            low, high = window(boxes, row)
            least, most = max(least, low), min(most, high)
        return least, most

    def reserve_notes(self, count: int) -> int:
        """Give a word `count` numbers of its own in `Sheet.notes`. Returns the first index."""
        self.note_count += count
        return self.note_count - count

    def printed_lines(self) -> "list[Line]":
        """Every line of a column from the top down, with the boxes."""
        printed = []
        for row in range(-1, len(self.rows) + 1):
            if 0 <= row < len(self.rows):
                printed.append(Line(BOX, row))
            for line in self.lines:
                if line.row == row:
                    printed.append(line)
        return printed


class Sheet:
    total_alone = False  # a paper sheet of which only the total is known

    def __init__(self, ruleset: SheetRules, coefficients: bytearray) -> None:
        self.ruleset = ruleset
        self.coefficients = coefficients  # 0 until drawn; one object for all sheets if shared
        # A byte for each box, and then a second for each box of the `wide_rows`.
        self.boxes = bytearray(ruleset.boxes + len(ruleset.columns) * len(ruleset.wide_rows))
        # A mask of rows for each column.
        self.written = array("H" if len(ruleset.rows) <= 16 else "I", [0] * len(ruleset.columns))
        # What rule words remember, such as bonuses paid. Undo and snapshots take care of it.
        self.notes = array("H", bytes(2 * ruleset.note_count))
        self._sums = array("i", [0, 0, _ALL])

    def box(self, column: int, row: int) -> int:
        """The plain points written there, or EMPTY."""
        if not self.written[column] >> row & 1:
            return EMPTY
        points = self.boxes[column * len(self.ruleset.rows) + row]
        if row in self.ruleset.wide_rows:
            points += self.boxes[self._second_byte(column, row)] << 8
        return points

    def column(self, column: int) -> "list[int]":
        """Each row's `box`."""
        return [self.box(column, row) for row in range(len(self.ruleset.rows))]

    def window(self, column: int, row: int) -> "tuple[int, int]":
        """The least and the most points that the box can take, given the column's others."""
        if not self.ruleset.bound_rows >> row & 1:
            return 0, MAX_POINTS
        return self.ruleset.window(self.column(column), row)

    def will_change(self, column: int) -> None:
        """Call this before changing a note that the column's worth depends on."""
        left_out = self._sums[_LEFT_OUT]
        if left_out not in (_ALL, column):  # a replay never asks for totals, and is spared this
            if left_out != _NONE:
                self._count(left_out, self.worth(left_out))
            self._count(column, -self.worth(column))
            self._sums[_LEFT_OUT] = column

    def write(self, column: int, row: int, points: int) -> None:
        self.will_change(column)
        if row in self.ruleset.wide_rows:
            self.boxes[self._second_byte(column, row)], points = divmod(points, 256)
        self.boxes[column * len(self.ruleset.rows) + row] = points
        self.written[column] |= 1 << row

    def erase(self, column: int, row: int) -> None:
        self.will_change(column)  # from here it takes less of the stack
        self.write(column, row, 0)
        self.written[column] ^= 1 << row

    def write_total(self, total: int) -> None:
        self.total_alone = True
        self._sums[:] = array("i", [total, total, _NONE])

    def offered_rows(self, column: int) -> int:
        """The empty boxes that the column's order offers, whatever the turn."""
        ruleset = self.ruleset
        kind = ruleset.columns[column]
        written = self.written[column]
        empty = ruleset.all_rows ^ written
        rows = kind.offers(written, empty)
        if kind.sideways:
            rows |= kind.beside(written, self.written[column - 1], ruleset.goes_on_from_any) & empty
        return rows

    def is_full(self, column: int) -> bool:
        return self.written[column] == self.ruleset.all_rows

    def boxes_written(self) -> int:
        count = 0
        for mask in self.written:
            count += count_rows(mask)
        return count

    def figure(self, line: Line, column: int) -> "int | None":
        """What stands on that line of the column, or None while there is nothing to show."""
        if line.kind == BOX:
            points = self.box(column, line.row)
            return None if points == EMPTY else points
        if self.written[column] or line.kind == COEFFICIENT:
            return self.ruleset.figures[line.kind](self, column)
        return None

    def top(self, column: int) -> int:
        """The top's plain total, before any bonus."""
        return self._add_up(column, self.ruleset.top_rows)

    def bonus(self, column: int) -> int:
        """What the top earns beyond its plain total."""
        ruleset, top = self.ruleset, self._add_up(column, self.ruleset.top_rows)
        return ruleset.top_score(top, not ruleset.top_rows & ~self.written[column]) - top

    def subtotal(self, column: int) -> int:
        """The column's points with their bonuses, before handicap and coefficient."""
        ruleset = self.ruleset
        points = self._add_up(column, ruleset.plain_rows)
        for line in ruleset.lines:
            if line.adds:
                points += ruleset.figures[line.kind](self, column) or 0
        return points

    def worth(self, column: int) -> int:
        """What the column is worth so far."""
        if not self.written[column]:
            return 0
        worth = self.subtotal(column) * self.coefficients[column]
        for adjustment in self.ruleset.adjustments:
            worth += adjustment(self, column)
        return worth

    def column_total(self, column: int) -> int:
        """What the column adds to the sheet's total."""
        if self.ruleset.finished_only and not self.is_full(column):
            return 0
        return self.worth(column)

    def total(self) -> int:
        self._catch_up()
        return self._sums[_TOTAL]

    def provisional(self) -> int:
        """The total with unfinished columns counted, for rulesets whose total leaves them out."""
        self._catch_up()
        return self._sums[_PROVISIONAL]

    def buffers(self) -> "list[bytearray | array[int]]":
        """All that a snapshot must keep."""
        return [self.coefficients, self.boxes, self.written, self.notes, self._sums]

    def _catch_up(self) -> None:
        left_out = self._sums[_LEFT_OUT]
        if left_out == _ALL:
            for column in range(len(self.written)):
                self._count(column, self.worth(column))
        elif left_out != _NONE:
            self._count(left_out, self.worth(left_out))
        self._sums[_LEFT_OUT] = _NONE

    def _count(self, column: int, worth: int) -> None:
        self._sums[_PROVISIONAL] += worth
        if not self.ruleset.finished_only or self.is_full(column):
            self._sums[_TOTAL] += worth

    def _second_byte(self, column: int, row: int) -> int:
        wide_rows = self.ruleset.wide_rows
        return self.ruleset.boxes + column * len(wide_rows) + wide_rows.index(row)

    def _add_up(self, column: int, rows: int) -> int:
        total = 0
        index = column * len(self.ruleset.rows)
        boxes = self.boxes
        for row in self.ruleset.wide_rows:
            if rows >> row & 1:
                total += boxes[self._second_byte(column, row)] << 8
        while rows:
            if rows & 1:
                total += boxes[index]
            rows >>= 1
            index += 1
        return total
