"""Why a box is closed, in words."""

from dicetower.flows import column_names
from dicetower.ui.texts import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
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
