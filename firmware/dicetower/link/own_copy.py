"""What the tower already has of a game that a PC pushes."""

from binascii import unhexlify

from dicetower import const
from dicetower.journal import (
    CHANGED,
    DAMAGED,
    FORKED,
    NEWER,
    VERSION,
    StoreError,
    finish,
    lines,
    packs,
)
from dicetower.journal.lines import UPLOAD
from dicetower.rules import Game, ReplayError, replaying

from .digest import Digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from dicetower.live import LiveGame
    from dicetower.rules import Ruleset
    from dicetower.rules.game import Outcome
    from dicetower.store import Header, Store

_ALL = const(1 << 29)  # more events than a flash can hold


def finding(live: "LiveGame", header: "Header") -> "Generator[None, None, OwnCopy | None]":
    own = OwnCopy(live, header)
    if not own.in_progress:
        own.entry = yield from _finding_entry(live.store, header.id)
        if not own.entry:
            return None
        if own.entry.version > VERSION:
            raise StoreError(NEWER)
    return own


class OwnCopy:
    def __init__(self, live: "LiveGame", header: "Header") -> None:
        self._live = live
        self._header = header
        log = live.log_of(header.id)
        if log.tail_bytes:  # merged now, so that upkeep cannot move what is being read
            live.store.revision += 1
            try:
                log.merge()
            except MemoryError:
                if log is live.log:
                    live.interrupt()
                raise
        self._size = log.size
        self.in_progress = log.exists
        self.digest = Digest()
        self.marks: set[str] = set()
        self.sound = False
        self.event = ""
        self.entry: packs.Entry | None = None  # if it is in a pack
        self._rewrites = live.store.rewrites

    def reading(self, ruleset: "Ruleset", limit: int = _ALL) -> "Iterator[None]":
        """Replay it up to any damage. Its game is dropped before the pushed one is built."""
        self.digest, entry = Digest(limit), self.entry
        yield
        stored = entry or self._live.log_of(self._header.id)
        reader, seats = stored.reader(), self._header.starters
        game = Game(ruleset, seats)
        game.past = stored.past
        try:
            header = reader.header()
            # Names may differ: a library can rename a player.
            if (header.ruleset_key, header.starters) != (ruleset.key, seats):
                raise StoreError(FORKED)
            self.marks, self.event = header.marks - {DAMAGED}, header.event
            for event in replaying(game, reader.events() if limit else ()):
                self.digest.add(event, game)
                if self.digest.count == limit:
                    break
                yield
        except ReplayError as error:
            if error.reason == ReplayError.NEWER:
                raise StoreError(NEWER)
            return
        except StoreError as error:
            if error.reason != DAMAGED:
                raise
            # A game that has lost only its label is whole, and must not be stored twice.
            self.sound = bool(entry and not entry.number and game.over)
            return
        self.sound = not entry or entry.state != packs.RESCUED or (not entry.number and game.over)

    def check_unchanged(self) -> None:
        if self._live.log_of(self._header.id).size != self._size:
            raise StoreError(CHANGED)

    def replace_finished(self, outcome: "Outcome | None") -> None:
        """In one go, since the players may delete or correct a game of the pack between slices."""
        from dicetower.journal import rewriting

        store, entry, flash = self._live.store, self.entry, self._live.store.flash
        assert entry
        if not (entry.number and outcome):
            raise StoreError(FORKED)
        if store.rewrites != self._rewrites:
            raise StoreError(CHANGED)
        entry.sum_up(outcome)
        read, size = lines.from_file(flash, UPLOAD), flash.size(UPLOAD)
        finish(rewriting.repacking(flash, entry, read, size))
        store.rewritten()


def _finding_entry(store: "Store", game_id: str) -> "Generator[None, None, packs.Entry | None]":
    """A game's newest entry in the packs."""
    files = yield from store.listing(".pack")
    for name, size in sorted(files, reverse=True):
        yield
        if store.flash.size(name) >= 0 and _may_hold(store, name, unhexlify(game_id)):
            for entry in packs.entries(packs.from_file(store.flash, name), size):
                identity = entry.reader().identity()
                if identity and identity[0] == game_id:
                    entry.pack = name
                    return entry
                yield
    return None


def _may_hold(store: "Store", pack: str, game_id: bytes) -> bool:
    """A search at the speed of C, for each half of the id: a flipped bit spoils only one."""
    half = len(game_id) // 2
    with store.flash.open(pack, "rb") as file:
        window = b""
        while chunk := file.read(lines.CHUNK_BYTES):
            window = window[-half:] + chunk
            if window.find(game_id[:half]) >= 0 or window.find(game_id[half:]) >= 0:
                return True
    return False
