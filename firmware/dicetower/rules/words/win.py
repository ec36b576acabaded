"""`[win]`: dice that win the game as their turn's box is written, whatever the totals."""

from ..rows import count_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Data, ReadRow
    from ..sheet import Sheet
    from ..turn import Turn, TurnRules


class Win:
    def __init__(self, ruleset: "TurnRules", data: "Data", read_row: "ReadRow") -> None:
        way = dict(data)
        way["points"] = 1
        self.figure = read_row({"id": "win", "label": {}, "ways": [way]})
        self._won = ruleset.reserve_notes(1)
        ruleset.before_write.append(self._note)

    def is_rolled(self, turn: "Turn") -> bool:
        """Whether the dice on the table win. A joker neither makes nor spoils them."""
        if not turn.rolls or turn.nameable:
            return False
        return self.figure.points(count_faces(turn.dice), False, turn.rolls) > 0

    def winner(self, sheets: "list[Sheet]") -> int:
        """The seat of the player who has won in this way, or -1."""
        for player in range(len(sheets)):
            if sheets[player].notes[self._won]:
                return player
        return -1

    def _note(self, turn: "Turn", column: int, row: int, points: int, joker: bool) -> None:
        turn.sheet.notes[self._won] = self.is_rolled(turn)
