"""A sheet of several columns, drawn as a map with a block for each written box."""

from dicetower import const
from dicetower.flows import column_names
from dicetower.flows.play import total_text
from dicetower.ui.cursor import Cursor
from dicetower.ui.painter import LINES, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.rules import Game
    from dicetower.rules.columns import Column
    from dicetower.rules.sheet import Sheet
    from dicetower.ui.kernel import Ui
    from dicetower.ui.painter import Painter

_MAP_TOP = const(11)
_MAP_HEIGHT = const(40)
_WIDEST_CELL = const(18)


class SheetMap:
    """Every box at a glance. The cursor is on a column, or past the last one, on the totals."""

    def __init__(self, ui: "Ui", game: "Game", sheet: "Sheet", name: str) -> None:
        self._ruleset = game.ruleset
        self.sheet = sheet
        self.name = name
        self.cursor = Cursor(len(sheet.written) + 1, -1)
        self._ui = ui
        self._total = total_text(sheet)
        columns = game.ruleset.columns
        self._step = min(_WIDEST_CELL, WIDTH // len(columns))
        self._lefts = [column * self._step for column in range(len(columns))]
        spare = WIDTH - self._step * len(columns)
        for column in range(1, len(columns)):
            if self._step < 5 <= spare and _zone(columns[column]) != _zone(columns[column - 1]):
                spare -= 5
                self._lefts[column:] = [left + 5 for left in self._lefts[column:]]
        self._lefts = [left + (spare + 1) // 2 for left in self._lefts]
        # Drawn once: some 400 boxes take longer than a knob step may.
        self._picture = ui.board.bitmap(bytearray(WIDTH * _MAP_HEIGHT // 8), WIDTH, _MAP_HEIGHT)
        for column in range(len(columns)):
            self._draw_column(column, game.rows_on_offer(sheet, column))

    def heading(self) -> str:
        column, sheet = self.cursor.index, self.sheet
        if column == len(sheet.written):
            return self._ui.say("Totals, tally") if self._ruleset.tally else self._ui.say("Totals")
        times = f" ×{sheet.coefficients[column] or '?'}" if max(sheet.coefficients) != 1 else ""
        traits = column_names.traits(self._ui, self._ruleset, column)
        return f"c{column + 1} " + ", ".join(traits) + times

    def draw(self, paint: "Painter") -> None:
        column = self.cursor.index
        paint.title(self.name, self._total)
        canvas = paint.freehand(0, LINES)
        canvas.blit(self._picture, 0, _MAP_TOP)
        if column < len(self._lefts):
            canvas.fill_rect(self._lefts[column], 51, self._step - 1, 4, 1)
            paint.footer("⊙ " + self.heading(), str(self.sheet.worth(column)))
        else:
            paint.footer("⊙ " + self.heading(), self._ui.say("↻ columns"))

    def _draw_column(self, column: int, open_rows: int) -> None:
        """A block for a written box, a dash for an open one and a dot for a closed one."""
        sheet, picture = self.sheet, self._picture
        rows = len(self._ruleset.rows)
        pitch = _MAP_HEIGHT // rows
        x, width, height = self._lefts[column], self._step - 1, max(1, pitch - 1)
        written = sheet.written[column]
        y = (_MAP_HEIGHT - rows * pitch) // 2
        for row in range(rows):
            if written >> row & 1:
                picture.fill_rect(x, y, width, height, 1)
            else:
                dash = width // 2 + 1 if open_rows >> row & 1 else 1
                picture.hline(x + (width - dash) // 2, y + height - 1, dash, 1)
            y += pitch


def _zone(column: "Column") -> "tuple[int, bool]":
    """The map leaves a gap where this changes."""
    return column.rolls, column.order == "across"
