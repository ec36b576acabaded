"""The boxes that are not on the list, each with the reason."""

from dicetower.flows import column_names
from dicetower.rules.sheet import EMPTY
from dicetower.ui.texts import N_
from dicetower.ui.widgets import Cancelled, Listing, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.flows.play import Play
    from dicetower.rules import Game
    from dicetower.rules.sheet import Sheet
    from dicetower.ui.kernel import Ui

CLOSED = "×"
_RULES = {
    "box_written": N_("Already written"),
    "column_dry": N_("Only if no die is kept"),
    "call_needed": N_("Only if it is called"),
    "call_binding": N_("Another box is called"),
    "extra_order": N_("These dice must go elsewhere"),
}
_OTHER_RULE = N_("Closed by the rules")


def reason(ui: "Ui", game: "Game", sheet: "Sheet", column: int, row: int) -> str:
    """Why a box is not among the `Game.rows_on_offer`."""
    kind = game.ruleset.columns[column]
    rule = game.turn.why_closed(column, row) if game.has_dice(sheet) else "column_order"
    if rule == "column_rolls":
        one = kind.rolls == 1
        return ui.say("First roll only") if one else ui.say("%d rolls at most") % kind.rolls
    if rule != "column_order":
        return ui.say(_RULES.get(rule, _OTHER_RULE))
    offered, rows = sheet.offered_rows(column), game.ruleset.rows
    if kind.order == "across":
        return ui.say("First fill it in %s") % column_names.tag(ui, game.ruleset, column - 1)
    nearest = [(abs(other - row), other) for other in range(len(rows)) if offered >> other & 1]
    if not nearest or offered >> row & 1:
        return ui.say(_OTHER_RULE)
    return ui.say("Fill %s first") % ui.label(rows[min(nearest)[1]].label)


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
