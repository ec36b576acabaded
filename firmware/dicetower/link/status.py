"""The reply to `status`: the game in play, and how full the tower is."""

from dicetower.journal import StoreError, lines
from dicetower.journal.log import SUFFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from dicetower.entropy import DiceSource
    from dicetower.live import LiveGame
    from dicetower.store import Store


def reporting(
    live: "LiveGame", dice_source: "DiceSource", forget_code: "Callable[[], None]"
) -> "Generator[None, None, object]":
    # Loading a module takes the Pico about 10 ms, so each has a slice to itself.
    store = live.store
    in_progress, finished = yield from _counting(store)
    forget_code()
    from dicetower.store import space

    yield
    known = space.shape_of(live.game.ruleset) if live.game else None
    spare_bytes = max(0, (yield from space.measuring(store.flash, None, known)))
    game = yield from _describing(live)
    return {
        "game": game,
        "in_progress": in_progress,
        "finished": finished,
        "spare_bytes": spare_bytes,
        "date": store.date(),
        "noise_failure": dice_source.failure,
    }


def _counting(store: "Store") -> "Generator[None, None, tuple[int, int]]":
    """The games in progress, and the finished ones."""
    from dicetower.journal import packs

    yield
    in_progress = finished = 0
    for name, size in (yield from store.listing(SUFFIX, ".pack")):
        try:
            if name.endswith(SUFFIX):
                in_progress += 1
            else:
                finished += packs.count(lines.from_file(store.flash, name), size)
        except StoreError:
            pass  # its last game has just been deleted
        yield
    return in_progress, finished


def _describing(live: "LiveGame") -> "Generator[None, None, object]":
    """The game is looked up again after each slice, so as never to keep an old one in the heap."""
    totals: list[int] = []
    while header := live.header:
        assert live.game
        if len(totals) == len(header.players):
            return {
                "id": header.id,
                "ruleset": live.game.ruleset.name,
                "players": header.players,
                "totals": totals,
                "player": live.game.player,
                "round": live.game.round,
                "rounds": live.game.ruleset.boxes,
                "over": live.game.over,
            }
        totals.append(live.game.sheets[len(totals)].total())
        yield
        if live.header is not header:
            totals = []
    return None
