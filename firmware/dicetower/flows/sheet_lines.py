"""A column of a sheet, or its totals, as a list of lines."""

from dicetower.flows import why_closed
from dicetower.flows.play import total_text
from dicetower.rules import lines
from dicetower.rules.sheet import EMPTY
from dicetower.ui.widgets import CHOOSE_KEYS, Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.rules import Game, Ruleset
    from dicetower.rules.sheet import Sheet
    from dicetower.store import Header
    from dicetower.ui.kernel import Ui

_LEADS_ON = "▸"


def is_on_correction(listing: Listing) -> bool:
    return listing.lines[listing.cursor.index][1] == _LEADS_ON


def of_column(
    ui: "Ui", game: "Game", header: "Header", seat: int, column: int, controls: str
) -> Listing:
    """The screen is small, so it leaves out the subtotals and the lines with nothing to show.

    On a closed box, the footer gives the reason in place of the `controls`.
    """
    sheet = game.sheets[seat]
    ruleset, open_rows = game.ruleset, game.rows_on_offer(sheet, column)
    shown: list[tuple[str, str]] = []
    closed = {}  # the row on each line that has a closed box
    for line in ruleset.printed_lines():
        if line.kind == lines.BOX:
            if not (open_rows | sheet.written[column]) >> line.row & 1:
                closed[len(shown)] = line.row
            label = ui.label(ruleset.rows[line.row].label)
            marks = "★ " if ruleset.joker_row(sheet, column) == line.row else ""
            if game.place(seat, column, line.row) in game.corrected:
                marks += "* "
            shown.append((label, marks + _box_text(sheet, column, line.row, open_rows)))
        elif line.kind in (lines.BONUS, lines.TOP_SCORE):
            label = ui.say("Bonus (%d/%d)") % (sheet.top(column), ruleset.top.target)
            shown.append((label, str(sheet.bonus(column))))
        elif line.kind == lines.PAIR and sheet.figure(line, column) is not None:
            shown.append((ui.say("Difference"), str(sheet.figure(line, column))))
        elif line.kind == lines.EXTRA and sheet.figure(line, column):
            shown.append((ui.say("Extra bonuses"), str(sheet.figure(line, column))))
        elif line.kind == lines.TOTAL:
            provisional = "~" if ruleset.finished_only and not sheet.is_full(column) else ""
            shown.append((ui.say("Total"), provisional + str(sheet.worth(column))))
    if ruleset.saving and not game.paper:
        shown.append((ui.say("Saved rolls"), str(ruleset.saved_rolls(sheet))))
    if ui.store.settings.corrections and sheet.written[column] and seat not in header.computers:
        shown.append((ui.say("Correct a box"), _LEADS_ON))

    def footer(index: int) -> str:
        if index in closed:
            return why_closed.reason(ui, game, sheet, column, closed[index])
        return ui.say(CHOOSE_KEYS) if shown[index][1] == _LEADS_ON else controls

    listing = Listing("", shown)
    listing.footer = footer
    return listing


def _box_text(sheet: "Sheet", column: int, row: int, open_rows: int) -> str:
    points, par = sheet.box(column, row), sheet.ruleset.rows[row].par
    if points == EMPTY:
        return "·" if open_rows >> row & 1 else why_closed.CLOSED
    if not par:
        return str(points)
    return f"{points}  ({points - par:+})" if points != par else f"{points}  (=)"


def of_totals(ui: "Ui", ruleset: "Ruleset", sheet: "Sheet") -> "list[tuple[str, str]]":
    shown = [(ui.say("Total"), str(sheet.total()))]
    if ruleset.finished_only:
        shown.append((ui.say("Provisional"), total_text(sheet)))
    for line, count in ruleset.tallies(sheet):
        shown.append((ui.label(line.label), str(count)))
    if ruleset.jokers:
        shown.append((ui.say("Jokers left"), str(ruleset.jokers_left(sheet))))
    shown.append((ui.say("Boxes left"), str(ruleset.boxes - sheet.boxes_written())))
    return shown
