"""Taking up a game that was picked from the list, or deleting it if it cannot be opened."""

from dicetower.flows.opening import open_game
from dicetower.journal import FULL, NEWER, NO_GAME, NO_RULESET
from dicetower.rules import Refused
from dicetower.store import StoreError
from dicetower.ui.widgets import confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.ui.kernel import Ui


async def run(ui: "Ui", game_id: str) -> None:
    try:
        await open_game(ui, game_id)
    except (StoreError, Refused) as error:
        if isinstance(error, Refused):  # it is too much for a Pico W
            from dicetower.flows import refusals

            await refusals.show(ui, error.rule)
        elif error.reason in (FULL, NEWER, NO_GAME):  # there is nothing that should be deleted
            raise
        elif error.reason == NO_RULESET:  # a PC may be able to put that right
            from dicetower.flows import troubles

            await troubles.store_failed(ui, error.reason)
        # It must not take up a place in the list for ever.
        question = ui.say("This game cannot be opened.")
        await confirm(ui, ui.say("⚠ Memory"), question, ui.say("Delete the game"), grave=True)
        ui.live.delete(game_id)
