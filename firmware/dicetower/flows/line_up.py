"""Who is about to play, and starting their game."""

from dicetower.flows.play import GameWanted
from dicetower.store import StoreError
from dicetower.ui.widgets import read_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from dicetower.ui.kernel import Ui


class LineUp:
    """`players` is in playing order. `levels` names the computers among them."""

    def __init__(self, players: "list[str]", computers: "dict[int, str]", own_dice: bool) -> None:
        self.players = list(players)
        self.levels = {players[seat]: level for seat, level in computers.items()}
        self.own_dice = own_dice
        self.paper = False  # the tower is only a score pad, beside the table's own dice
        self.match = ""  # the name of the one that the game goes on with

    def begin_with(self, name: str) -> None:
        first = self.players.index(name)
        self.players = self.players[first:] + self.players[:first]

    async def ask_day(self, ui: "Ui") -> None:
        if ui.questions and ui.store.wants_day():
            from dicetower.flows import today

            await today.ask(ui)

    async def start(self, ui: "Ui", ruleset_key: str) -> "NoReturn":
        players, levels = self.players, self.levels
        computers = {seat: levels[name] for seat, name in enumerate(players) if name in levels}
        await self.ask_day(ui)
        raise GameWanted(ruleset_key, players, computers, self.own_dice, self.paper, self.match)


async def begin(ui: "Ui", wish: GameWanted) -> None:
    """The game on the table, if there is one, is over."""
    ui.heap.collect()
    ruleset_key, players, computers, own_dice, paper, match = wish.args
    ruleset = ui.live.ruleset(ruleset_key)
    ui.live.close()
    ui.unload()
    if match:
        await _name_first_game(ui)
        ui.unload()
    ui.live.start(ruleset_key, players, computers, own_dice, paper, match, ruleset)
    ui.unload()
    from dicetower.store import space

    if space.nearly_full(ui.store.flash, space.shape_of(ruleset)):
        from dicetower.flows import troubles

        await troubles.nearly_full(ui)


async def _name_first_game(ui: "Ui") -> None:
    from dicetower.store.match import Match

    try:
        await read_game(ui, Match(ui.store).naming_first_game())
    except StoreError:
        pass  # a damaged game must not keep the next from starting
