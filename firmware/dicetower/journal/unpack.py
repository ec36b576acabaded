"""Whole volumes to and from their games, for the host. The tower never holds a whole game."""

from dicetower.rules.events import JOIN

from . import DAMAGED, NEWER, PACK_BYTES, VERSION, StoreError, is_pack, lines, packs
from .codec import GameReader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from dicetower.rules import Game
    from dicetower.rules.events import Event

    from .codec import Header


class StoredGame:
    """All that can be read of one game. The events are not yet refereed."""

    def __init__(self, raw: bytes, closed: bool = False) -> None:
        self.raw = raw
        self.closed = closed  # it was in a pack, so nothing more will happen to it
        self.header: Header | None = None
        self.events: list[Event] = []
        self.damaged = False  # the header or the later events are lost
        self.newer = False  # a later release wrote it, so it has neither header nor events here
        self.label_lost = False
        read = lines.from_bytes(raw)
        # The first line may be sound when the rest of the header is not.
        identity = GameReader(read, 0, len(raw)).identity()
        self.id = identity[0] if identity else None
        self.ruleset_key = identity[1] if identity else None
        reader = GameReader(read, 0, len(raw))
        try:
            self.header = reader.header()
            latecomers = self.header.latecomers
            for event in reader.events():
                latecomers -= event == (JOIN,)
                if latecomers < 0:
                    raise StoreError(DAMAGED)
                self.events.append(event)
        except StoreError as error:
            self.newer = error.reason == NEWER
            self.damaged = not self.newer
        self.mended = reader.mended  # flipped bits that were put right, at no cost to the game


def games(volume_name: str, data: bytes) -> "list[StoredGame]":
    """Oldest first. Whatever `data` is, this raises nothing."""
    if not is_pack(volume_name):
        return [StoredGame(data)]
    found = []
    for entry in _entries(data):
        raw = data[entry.start : entry.end]
        if not entry.number:
            parts = [_unlabelled(raw)]
        elif entry.state == packs.RESCUED and entry.version <= VERSION:
            parts = _rescued(raw)
        else:
            parts = [_labelled(raw, entry)]
        parts[0].mended += entry.mended
        found += parts
    found.reverse()
    return found


def _entries(data: bytes) -> "Iterator[packs.Entry]":
    return packs.entries(lines.from_bytes(data), len(data))


def _rescued(raw: bytes) -> "list[StoredGame]":
    """One damaged game; or several, if release 1.0.0 relabelled neighbours that had no labels."""
    parts = [raw[entry.start : entry.end] for entry in _entries(raw)]
    if len(parts) > 1:
        return [_unlabelled(part) for part in parts]
    game = StoredGame(raw, True)
    game.damaged = not game.newer
    return [game]


def _labelled(raw: bytes, entry: packs.Entry) -> StoredGame:
    game = StoredGame(raw, True)
    if entry.version > VERSION or entry.state > packs.RESCUED:
        game.header, game.events, game.damaged, game.newer = None, [], False, True
    return game


def _unlabelled(raw: bytes) -> StoredGame:
    """The game is whole if its lines are sound up to the place of its label."""
    game = StoredGame(raw, True)
    if game.damaged:
        shorter = StoredGame(raw[: -packs.LABEL_BYTES], True)
        if shorter.header and not shorter.damaged and shorter.events == game.events:
            game = shorter
    game.label_lost = True
    return game


def build_packs(finished: "Iterable[tuple[bytes, Game]]") -> "Iterator[tuple[bytes, int]]":
    """Packs for a tower, each with its number of games, from games' bytes and where they lead."""
    pack, count = b"", 0
    for data, game in finished:
        if count and len(pack) + len(data) + packs.LABEL_BYTES > PACK_BYTES:
            yield pack, count
            pack, count = b"", 0
        entry = packs.Entry(lines.from_bytes(data), 0, len(data))
        entry.sum_up(game.outcome())
        count += 1
        pack += b"".join(entry.pieces(count))
    if count:
        yield pack, count
