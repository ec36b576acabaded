"""What every correction shares: whose sheet, which column, and a last look at the total."""

from dicetower.flows import column_names
from dicetower.flows.play import total_text
from dicetower.rules import Refused
from dicetower.ui import font
from dicetower.ui.painter import LEFT, RIGHT
from dicetower.ui.widgets import choose, confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicetower.amending import Amender
    from dicetower.rules.sheet import Sheet
    from dicetower.ui.kernel import Ui


class Correcting:
    def __init__(self, ui: "Ui", amender: "Amender", seat: int) -> None:
        self.ui = ui
        self.amender = amender
        self.game = amender.game
        self.seat = seat
        self.sheet = amender.game.sheets[seat]
        self.name = amender.header.players[seat]

    def label(self, column: int, row: int) -> str:
        ruleset = self.game.ruleset
        tag = column_names.tag(self.ui, ruleset, column)
        return self.ui.label(ruleset.rows[row].label) + (f" ({tag})" if tag else "")

    async def choose_column(self, title: str, usual: int, columns: "Sequence[int]") -> int:
        if len(columns) == 1:
            return usual
        lines = [(column_names.line(self.ui, self.game.ruleset, at), "") for at in columns]
        return columns[await choose(self.ui, title, lines, list(columns).index(usual))]

    async def confirm(self, words: str, after: "Sheet") -> None:
        """`after` is the sheet that the correction would leave."""
        ui = self.ui
        totals = ui.say("Total: %s → %s") % (total_text(self.sheet), total_text(after))
        lines = font.wrap(words, RIGHT - LEFT)[:2] + [totals]  # long labels must not hide it
        await confirm(ui, self.name, "\n".join(lines), ui.say("Correct"))


async def choose_seat(ui: "Ui", amender: "Amender") -> int:
    """Among those who have a box, from the one who played last. A computer makes no slips."""
    game, header = amender.game, amender.header
    seats = [
        seat
        for seat, sheet in enumerate(game.sheets)
        if seat not in header.computers and any(sheet.written)
    ]
    if not seats:
        raise Refused("box_empty")
    if len(seats) == 1:
        return seats[0]
    lines = [(header.players[seat], "") for seat in seats]
    last = max([-1] + [at for at, seat in enumerate(seats) if seat < game.player])
    return seats[await choose(ui, ui.say("Whose box?"), lines, last % len(seats))]
