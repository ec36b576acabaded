"""`[top]`: what the boxes from Ones to Sixes earn together."""

from ..grid import whole
from ..lines import BONUS, TOP, TOP_SCORE, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Data
    from ..sheet import Sheet, SheetRules


class Top:
    def __init__(self, ruleset: "SheetRules", data: "Data") -> None:
        # From `start`, a total T scores T * times + add + (T - start) * per_point.
        self.steps = [
            (whole(step["from"]), whole(step["times"])) + _points(step, "add")
            for step in data.get("steps", ())
        ]
        # A full top of T below `below` loses points + (below - T) * per_point.
        penalty = data.get("penalty", {})
        self.penalty = (whole(penalty.get("below", 0)),) + _points(penalty, "points")
        self.when_full: bool = data.get("when_full", False)  # no step counts until then
        self.target = self.steps[0][0] if self.steps else self.penalty[0]  # the total to reach
        self.multiplied = False
        self.slides = self.when_full or self.penalty[0] > 0  # steps alone do not tell its score
        for _, times, _, per_point in self.steps:
            self.multiplied |= times != 1
            self.slides |= per_point > 0
        self.par = whole(data.get("par", 0))  # in dice
        last = 0
        for index, row in enumerate(ruleset.rows):
            if row.face:
                last = index
                if self.par:
                    row.par = self.par * row.face
        if not self.target:
            return
        ruleset.top_score = self._score
        ruleset.add_line(Line(TOP, last), _total)
        if self.multiplied:
            ruleset.add_line(Line(TOP_SCORE, last, True, ruleset.top_rows), _column_score)
        else:
            ruleset.add_line(Line(BONUS, last, True), _bonus)

    def _score(self, top: int, full: bool = True) -> int:
        below, points, per_point = self.penalty
        if full and top < below:
            return top - points - (below - top) * per_point
        score = top
        for start, times, add, per_point in self.steps if full or not self.when_full else ():
            if top < start:
                break
            score = top * times + add + (top - start) * per_point
        return score


def _points(data: "Data", fixed: str) -> "tuple[int, int]":
    return whole(data.get(fixed, 0)), whole(data.get("per_point", 0), 0, 99)


def _column_score(sheet: "Sheet", column: int) -> "int | None":
    begun = sheet.written[column] & sheet.ruleset.top_rows
    return sheet.top(column) + sheet.bonus(column) if begun else None


def _total(sheet: "Sheet", column: int) -> "int | None":
    return sheet.top(column) if sheet.written[column] & sheet.ruleset.top_rows else None


def _bonus(sheet: "Sheet", column: int) -> "int | None":
    """A 0 is shown only once the bonus can no longer be earned."""
    unsettled = sheet.ruleset.top_rows & ~sheet.written[column]
    return sheet.bonus(column) or (None if unsettled else 0)
