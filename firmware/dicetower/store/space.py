"""How much flash is really free, once every game in progress has what it needs to end."""

from dicetower import const
from dicetower.journal import FULL, PACK_BYTES, TOO_MANY, StoreError, documents, finish
from dicetower.journal.codec import GameReader
from dicetower.journal.lines import from_file
from dicetower.journal.log import SUFFIX

from . import RULESETS_FILE, listed_fields, loading_ruleset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from dicetower.hal import Flash
    from dicetower.rules import Ruleset

    from . import Header

    Shapes = dict[str, tuple[int, int]]  # each ruleset's boxes and rolls, by its key

MAX_IN_PROGRESS = 32
LOW_BYTES = 64 * 1024  # some two hundred two-player games
_BLOCK = const(4096)
# Rewriting a pack to delete a game, the block that an append copies, and a directory's split.
_WORKING_BYTES = PACK_BYTES + 4 * _BLOCK
_ROLL_BYTES = const(3)
_TURN_BYTES = const(8)  # beside its rolls: the box, checksums, and a call or an undo


def spare_bytes(flash: "Flash", known: "Shapes | None" = None) -> int:
    return max(0, finish(measuring(flash, None, known)))


def nearly_full(flash: "Flash", known: "Shapes | None" = None) -> bool:
    return finish(measuring(flash, None, known)) < LOW_BYTES


def shape_of(ruleset: "Ruleset") -> "Shapes":
    """To give as `known`, which spares reading the list of rulesets."""
    return {ruleset.key: (ruleset.boxes, ruleset.rolls)}


def claiming_file(flash: "Flash", size: int) -> "Generator[None, None, None]":
    """StoreError unless a file of that size fits."""
    if in_blocks(size) > max(0, (yield from measuring(flash))):
        raise StoreError(FULL)


def claiming_game(
    flash: "Flash", newcomer: "Header", known: "Shapes | None" = None
) -> "Generator[None, None, None]":
    """StoreError unless one more game could be played to its end."""
    if (yield from measuring(flash, newcomer, known)) < 0:
        raise StoreError(FULL)


def measuring(
    flash: "Flash", newcomer: "Header | None" = None, known: "Shapes | None" = None
) -> "Generator[None, None, int]":
    """What is left for anything else, were `newcomer` to start. Below 0 it does not fit."""
    files = []
    for file in flash.listing():
        if file[0].endswith(SUFFIX) and not (newcomer and file[0].startswith(newcomer.id)):
            files.append(file)
        yield
    if newcomer and len(files) >= MAX_IN_PROGRESS:
        raise StoreError(TOO_MANY)
    games = [(newcomer.ruleset_key, len(newcomer.players), 0)] if newcomer else []
    for name, written in files:
        identity = GameReader(from_file(flash, name), 0, written).identity()
        if identity:  # or else it cannot be played, so it will not grow
            _, key, players = identity
            games.append((key, players, written))
        yield

    known = known or {}
    shapes = yield from _shapes(flash, {game[0] for game in games if game[0] not in known})
    shapes.update(known)
    growth = largest = 0
    for key, players, written in games:
        if key in shapes:
            boxes, rolls = shapes[key]
            turns = boxes * players
            journal = max(written, turns * (rolls * _ROLL_BYTES + _TURN_BYTES))
            snapshot = 3 * turns
            growth += in_blocks(journal) - written // _BLOCK * _BLOCK + in_blocks(snapshot)
            largest = max(largest, journal)  # packing copies a game, one at a time
    yield
    free = flash.free_bytes()  # a slice to itself: littlefs walks every file
    yield
    return free - growth - in_blocks(largest) - _WORKING_BYTES


def _shapes(flash: "Flash", keys: "set[str]") -> "Generator[None, None, Shapes]":
    """For each of those rulesets that can be read."""
    listed = (yield from documents.loading(flash, RULESETS_FILE)) if keys else None
    shapes = {}
    for key in keys:
        yield
        try:
            if fields := listed_fields(listed, key):
                boxes, rolls = fields[:2]
                shapes[key] = (int(boxes.decode()), int(rolls.decode()))
            else:
                ruleset = yield from loading_ruleset(flash, key)
                shapes[key] = (ruleset.boxes, ruleset.rolls)
        except (StoreError, ValueError):
            pass
    return shapes


def in_blocks(size: int) -> int:
    """The flash that a file takes: whole blocks, each of which loses 8 bytes to pointers."""
    return -(-size // (_BLOCK - 8)) * _BLOCK
