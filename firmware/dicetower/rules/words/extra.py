"""`[extra]`: all the dice alike when the box for that is written already.

They may earn a bonus, and may have to go in certain boxes. There they count as plain dice, or at
the most that the box can hold, or are *wild*, which is to say that they fit any pattern, once the
top box of their face is written. Each column is judged on its own, or the whole sheet as one.
"""

from ..grid import MAX_BOXES, whole
from ..lines import EXTRA, Line
from ..rows import count_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Data
    from ..sheet import Sheet
    from ..turn import Turn, TurnRules


class Extra:
    def __init__(self, ruleset: "TurnRules", data: "Data") -> None:
        self.row = ruleset.row_index(data["box"])
        self.bonus = whole(data.get("bonus", 0))
        self.most = whole(data.get("most", MAX_BOXES))  # bonuses
        self.after_zero: bool = data.get("after_zero", True)  # a 0 in the box is enough
        self.own_top_first: bool = data.get("own_top_first", False)
        self.order = [ruleset.rows_named(group) for group in data.get("then", ())]
        self.face_rows = [0] * 7  # the top box of each face, as a mask
        for index, row in enumerate(ruleset.rows):
            self.face_rows[row.face] |= 1 << index
        self._bonus_needs_points: bool = data.get("bonus_needs_points", False)
        self._whole_sheet = range(len(ruleset.columns) if data.get("whole_sheet") else 0)
        self._notes = ruleset.reserve_notes(len(ruleset.columns))  # the bonuses paid in each
        ruleset.narrowings.append(self._narrow)
        ruleset.reasons.append(self._why_closed)
        ruleset.bonuses.append(self._bonus)
        ruleset.exceptions.append(self._hands)
        ruleset.before_write.append(self._note)
        counts = data.get("counts", "wild")
        if counts == "wild":
            ruleset.rescorings.append(self._score_wild)
        elif counts == "most":
            from .box_maximum import box_maximum

            self._box_maximum = box_maximum
            ruleset.rescorings.append(self._score_most)
        if self.bonus:
            ruleset.add_line(Line(EXTRA, len(ruleset.rows), True), self._earned)

    def applies(self, turn: "Turn", column: int) -> bool:
        dice = turn.dice
        if not dice or dice.count(dice[0]) < len(dice):
            return False
        return self._holds(turn.sheet, column, not self.after_zero)

    def paid(self, sheet: "Sheet", column: int) -> int:
        """How many bonuses the column has earned."""
        return sheet.notes[self._notes + column]

    def possible_points(self, ruleset: "TurnRules") -> "list[int]":
        """What a column's bonuses can come to."""
        return [self.bonus * count for count in range(min(self.most + 1, len(ruleset.rows)))]

    def write(self, sheet: "Sheet", column: int, points: int) -> None:
        """Give a column of a paper sheet its bonuses."""
        sheet.will_change(column)
        sheet.notes[self._notes + column] = points // max(1, self.bonus)

    def _judged(self, column: int) -> range:
        return self._whole_sheet or range(column, column + 1)

    def _holds(self, sheet: "Sheet", column: int, least: int) -> bool:
        """Whether the box is written, with at least so many points."""
        for judged in self._judged(column):  # noqa: SIM110  # `all` would take more of the stack
            if sheet.box(judged, self.row) < least:
                return False
        return True

    def _earned(self, sheet: "Sheet", column: int) -> "int | None":
        return self.paid(sheet, column) * self.bonus or None

    def _pays(self, turn: "Turn", column: int, scores: bool) -> bool:
        if not (self.applies(turn, column) and self._holds(turn.sheet, column, 1)):
            return False
        paid = sum([self.paid(turn.sheet, judged) for judged in self._judged(column)])
        return paid < self.most and (scores or not self._bonus_needs_points)

    def _bonus(self, turn: "Turn", column: int, scores: bool) -> int:
        return self.bonus if self._pays(turn, column, scores) else 0

    def _note(self, turn: "Turn", column: int, row: int, points: int, joker: bool) -> None:
        if not joker and self._pays(turn, column, points > 0):
            turn.sheet.will_change(column)
            turn.sheet.notes[self._notes + column] += 1

    def _hands(self, sheet: "Sheet", column: int) -> "list[list[int]]":
        if not self._holds(sheet, column, not self.after_zero):
            return []
        return [[face] * sheet.ruleset.dice for face in range(1, 7)]

    def _narrow(self, turn: "Turn", column: int, rows: int) -> int:
        if self.applies(turn, column):
            offered = rows
            for other in self._whole_sheet:
                offered |= turn.rows_after(other, turn.rolls, turn.all_rolled)
            own_top = self.face_rows[turn.dice[0]] if self.own_top_first else 0
            for group in [own_top] + self.order:
                if offered & group:
                    return rows & group
        return rows

    def _why_closed(self, turn: "Turn", column: int, row: int) -> str:
        offered = turn.rows_after(column, turn.rolls, turn.all_rolled)
        return "extra_order" if (offered ^ self._narrow(turn, column, offered)) >> row & 1 else ""

    def _score_wild(self, turn: "Turn", column: int, row: int, points: int, joker: bool) -> int:
        if joker or not self.applies(turn, column):
            return points
        for judged in self._judged(column):
            if self.face_rows[turn.dice[0]] & ~turn.sheet.written[judged]:
                return points
        return turn.ruleset.rows[row].points(count_faces(turn.dice), True, turn.rolls)

    def _score_most(self, turn: "Turn", column: int, row: int, points: int, joker: bool) -> int:
        if joker or not self.applies(turn, column):
            return points
        return self._box_maximum(turn.ruleset, row, turn.rolls)
