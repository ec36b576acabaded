"""`tally`: figures that a sheet counts for glory, from each turn's last dice."""

from ..rows import count_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Data, ReadRow
    from ..rows import Row
    from ..sheet import Sheet
    from ..turn import Turn, TurnRules


class Tally:
    def __init__(self, ruleset: "TurnRules", data: "list[Data]", read_row: "ReadRow") -> None:
        self.lines = list(map(read_row, data))
        self._rows = [ruleset.rows_named([line["box"]]) for line in data]  # where each one counts
        self._notes = ruleset.reserve_notes(len(data))
        ruleset.before_write.append(self._note)

    def counts(self, sheet: "Sheet") -> "list[tuple[Row, int]]":
        return list(zip(self.lines, sheet.notes[self._notes :]))

    def _note(self, turn: "Turn", column: int, row: int, points: int, joker: bool) -> None:
        counts = count_faces(turn.dice)
        for index in range(len(self.lines)):
            if self._rows[index] >> row & 1:
                count = self.lines[index].points(counts, False, turn.rolls)
                turn.sheet.notes[self._notes + index] += count
