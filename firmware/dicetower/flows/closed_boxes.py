"""The boxes that are not on the list, each with the reason."""

from dicetower.flows import column_names
from dicetower.flows.why_closed import CLOSED, reason
from dicetower.rules.sheet import EMPTY
from dicetower.ui.widgets import Cancelled, Listing, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.flows.play import Play


async def run(play: "Play") -> None:
    """By row, in the sheet's order. Where there are several columns, a push lists them."""
    ui, game, ruleset = play.ui, play.game, play.game.ruleset
    masks = [game.open_rows(column) for column in range(len(ruleset.columns))]
    open_everywhere = ruleset.all_rows
    for mask in masks:
        open_everywhere &= mask
    rows = [row for row in range(len(ruleset.rows)) if not open_everywhere >> row & 1]
    if len(masks) == 1:
        await _show(play, ui.say("Closed boxes"), [(0, row) for row in rows])
    listing = Listing(ui.say("Closed boxes"), [(play.label(row), "▸") for row in rows])
    listing.footer = ui.say("⊙ why   ↩ back")
    while True:
        row = rows[await pick(ui, listing)]
        boxes = [(column, row) for column, mask in enumerate(masks) if not mask >> row & 1]
        try:
            await _show(play, play.label(row), boxes)
        except Cancelled:
            pass


async def _show(play: "Play", title: str, boxes: "list[tuple[int, int]]") -> None:
    """The footer gives the reason for the box under the cursor. Only BACK leaves."""
    ui, game, sheet = play.ui, play.game, play.game.turn.sheet
    lines = []
    for column, row in boxes:
        label = column_names.tag(ui, game.ruleset, column) or play.label(row)
        points = sheet.box(column, row)
        lines.append((label, CLOSED if points == EMPTY else str(points)))
    listing = Listing(title, lines)
    listing.footer = lambda index: reason(ui, game, sheet, *boxes[index])
    while True:
        await pick(ui, listing)
