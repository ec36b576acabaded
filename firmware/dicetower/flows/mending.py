"""Putting a game right, be it the one in play or a finished one: a box, or a name."""

from dicetower.amending import Amender
from dicetower.ui.widgets import choose, read_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.journal.packs import Entry
    from dicetower.rules import Game
    from dicetower.store import Header
    from dicetower.ui.kernel import Ui


async def correct_box(
    ui: "Ui", game: "Game", header: "Header", where: "tuple[int, ...]", entry: "Entry | None" = None
) -> None:
    """`where` is a seat and a column, or empty if the players are yet to say."""
    from dicetower.flows import correcting

    amender = Amender(ui.live, game, header, entry)
    seat, column = where or (await correcting.choose_seat(ui, amender), None)
    if game.paper:
        from dicetower.flows.correct_points import run
    else:
        from dicetower.flows.correct_turn import run

    event = await run(correcting.Correcting(ui, amender, seat), column)
    await read_game(ui, amender.recording(event))
    ui.live.cursor = 0  # the list of open boxes may be another now
    ui.sound.play(ui.sound.WRITTEN)
    if entry:  # the game in play is noted at its end
        from dicetower.store.match import Match

        Match(ui.store).revise(header, game)


async def change_name(
    ui: "Ui", game: "Game", header: "Header", entry: "Entry | None" = None
) -> bool:
    from dicetower.flows import naming
    from dicetower.store.match import Match
    from dicetower.store.players import Players

    title = ui.say("Change a name")
    seat = await choose(ui, title, [(name, "") for name in header.players])
    old = header.players[seat]
    others = [name for name in header.players if name != old]
    new = await naming.enter_name(ui, others, title, old)
    if new != old:
        await read_game(ui, Amender(ui.live, game, header, entry).renaming(seat, new))
        Players(ui.store).rename(old, new)
        await read_game(ui, Match(ui.store).renaming(header, old, new))
    return True
