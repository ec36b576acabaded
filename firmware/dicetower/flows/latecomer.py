"""A player joins a game that is under way."""

from dicetower.amending import Amender
from dicetower.rules import events
from dicetower.store.players import Players
from dicetower.ui.widgets import choose, confirm, read_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.flows.play import Play


async def run(play: "Play") -> bool:
    ui, game, header, say = play.ui, play.game, play.header, play.ui.say
    game.check((events.JOIN,))
    play.live.check_size(game.ruleset.boxes, len(game.sheets) + 1)
    known = [name for name in Players(ui.store).names if name not in header.players]
    lines = [(name, "") for name in known] + [(say("New player"), "+")]
    index = await choose(ui, say("Who joins?"), lines)
    if index < len(known):
        name = known[index]
    else:
        from dicetower.flows import naming

        name = await naming.new_player(ui, header.players)
    question = say("%s takes the last seat.") % name
    if behind := game.turns[game.seated()[-1]]:
        question += "\n" + say("Turns to catch up: %d") % behind
    await confirm(ui, say("A player joins"), question, say("Join the game"))
    player = game.player
    await read_game(ui, Amender(play.live, game, header).joining(name))
    if game.player != player:
        play.live.entered = []  # the dice that were being typed are not the latecomer's
    Players(ui.store).remember(header, game.own_dice, game.paper)
    return True
