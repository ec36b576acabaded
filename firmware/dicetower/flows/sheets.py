"""Looking at a player's sheet: each column line by line, and the totals."""

from dicetower import keys
from dicetower.flows.play import CorrectionWanted
from dicetower.ui.widgets import Cancelled, Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.rules import Game
    from dicetower.store import Header
    from dicetower.ui.kernel import Ui
    from dicetower.ui.widgets import Pickable


async def run(ui: "Ui", game: "Game", header: "Header", seat: int) -> None:
    """A push shows the next player of a one-column game, and else goes into the columns."""
    ruleset = game.ruleset
    if len(ruleset.columns) > 1:
        await _browse_columns(ui, game, header, seat)
    from dicetower.flows import sheet_lines

    while True:
        sheet = game.sheets[seat]
        controls = ui.say("⊙ next player   ↩ back")
        listing = sheet_lines.of_column(ui, game, header, seat, 0, controls)
        listing.title, listing.aside = header.players[seat], str(sheet.total())
        await _look(ui, listing)
        if sheet_lines.is_on_correction(listing):
            raise CorrectionWanted(seat, 0)
        seat = (seat + 1) % len(game.sheets)


async def _browse_columns(ui: "Ui", game: "Game", header: "Header", seat: int) -> None:
    from dicetower.flows.sheet_map import SheetMap

    sheet, name = game.sheets[seat], header.players[seat]
    plan = SheetMap(ui, game, sheet, name)
    while True:
        await _look(ui, plan)
        from dicetower.flows import sheet_lines

        try:
            while True:
                column = plan.cursor.index
                controls = ui.say("⊙ next column   ↩ map")
                if column < len(game.ruleset.columns):
                    listing = sheet_lines.of_column(ui, game, header, seat, column, controls)
                else:
                    listing = Listing(name, sheet_lines.of_totals(ui, game.ruleset, sheet))
                    listing.footer = controls
                listing.title, listing.aside = name, plan.heading()
                await _look(ui, listing)
                if sheet_lines.is_on_correction(listing):
                    raise CorrectionWanted(seat, column)
                plan.cursor.go(column + 1)
        except Cancelled:
            pass


async def _look(ui: "Ui", screen: "Pickable") -> None:
    """Returns at a push. ROLL puts the sheet down, like BACK."""
    while True:
        ui.show(screen)
        press = await ui.press()
        if press == keys.PUSH:
            return
        if press in (keys.BACK, keys.ROLL):
            raise Cancelled
        screen.cursor.turn(press)
