"""Taking up a game in progress."""

from dicetower.ui.widgets import read_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.ui.kernel import Ui


async def open_game(ui: "Ui", game_id: str) -> None:
    if await read_game(ui, ui.live.opening(game_id)):
        from dicetower.flows import troubles

        await troubles.salvaged(ui)
