"""What the tower keeps on flash: games, rulesets, players and settings.

`Store` is the little state that they share, and is always in memory. Each kind of thing has a
module of its own in this package, which whoever needs it imports.
"""

from binascii import hexlify
from hashlib import sha256

from dicetower import const
from dicetower.journal import MOVING, NEWER, NO_RULESET, StoreError, documents, finish, lines
from dicetower.journal.codec import Header, is_id
from dicetower.journal.log import Log
from dicetower.rules import Ruleset

from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from dicetower.hal import Clock, Flash
    from dicetower.journal.volumes import Volumes

__all__ = ["Header", "Store", "StoreError", "is_id"]

RULESET_SUFFIX = ".rules"
RULESETS_FILE = "rulesets"
RECENT_FILE = "table"  # the count of games and the last day known, then the ids last opened
DAY_SECONDS = 86_400
_ANSWER_HOLDS_MS = const(16 * 3_600_000)  # from breakfast to bedtime, or through one night
_MAX_RECENT = const(12)


class Store:
    def __init__(
        self, flash: "Flash", clock: "Clock", unique_id: bytes, languages: "Sequence[str]"
    ) -> None:
        """StoreError(NEWER) if a later release has used this flash."""
        lines.settle(flash)
        self.flash = flash
        self.clock = clock
        self.unique_id = unique_id
        self.settings = Settings(flash, languages)
        self.revision = 0  # goes up with any change
        self.rewrites = 0  # goes up when stored games change by more than an append
        self.unsettled = True  # a change may have been cut short: see `settle`
        self._volumes: Volumes | None = None
        self._stamps = b""  # those that it had, while there is none
        self._date_at_power_on = 0
        rows = documents.load_rows(flash, RECENT_FILE) or [["0"], [""]]
        self.games_started = int(rows[0][0])
        self.last_day = int((rows[0] + ["0"])[1])  # in days since 1970; 0 if none was ever known
        self._told_day = self._told_until_ms = 0
        self.recent = rows[-1]
        self.settle()

    def settle(self) -> None:
        """Agree with the flash again, after a power cut or a MemoryError in mid-change."""
        if self.unsettled:
            self.settings.load()
            if self.flash.size(MOVING) >= 0:
                from dicetower.journal import pack_files

                pack_files.finish_move(self.flash)
            self.unsettled = False

    def release(self) -> None:
        """After a MemoryError: forget the checksums, and doubt the rest. It allocates nothing."""
        self._volumes, self._stamps = None, b""
        self.unsettled = True

    def listing(self, *suffixes: str) -> "Generator[None, None, list[tuple[str, int]]]":
        """The name and size of each file of those kinds, in no order, as at one moment."""
        while True:
            revision = self.revision
            found = []
            for file in self.flash.listing():
                for suffix in suffixes:
                    if file[0].endswith(suffix):
                        found.append(file)
                yield
                if self.revision != revision:
                    break
            else:
                return found

    def last_id(self) -> "str | None":
        """The game last opened, if it is still in progress."""
        game_id = self.recent[0]
        return game_id if game_id and Log(self.flash, game_id).exists else None

    def note_opened(self, game_id: str) -> None:
        """Make it the game to resume at the next power-on."""
        if self.recent[0] != game_id:
            others = [old for old in self.recent if old and old != game_id]
            self._save_recent(([game_id] + others)[:_MAX_RECENT])

    def note_day(self) -> None:
        """Keep today as the last day known, unless the flash is full."""
        if self._today() != self.last_day:
            try:
                self._save_recent(self.recent)
            except StoreError:
                self.last_day = self._today()

    def _today(self) -> int:
        return (self.date() or 0) // DAY_SECONDS or self.last_day

    def _save_recent(self, recent: "list[str]") -> None:
        day = self._today()
        documents.save_rows(self.flash, RECENT_FILE, ((str(self.games_started), str(day)), recent))
        self.recent, self.last_day = recent, day

    def ruleset(self, key: str) -> Ruleset:
        return finish(loading_ruleset(self.flash, key))

    def configure(self, changes: "dict[str, object]") -> None:
        self.settings.update(changes)
        self.revision += 1

    def date(self) -> "int | None":
        """Seconds since 1970 on the local clock, if a PC or a player has said since power-on.

        A player gives only the day, which is then at midnight.
        """
        if self._date_at_power_on:
            return self._date_at_power_on + self.clock.now_ms() // 1000
        return None if self.wants_day() else self._told_day * DAY_SECONDS or None

    def wants_day(self) -> bool:
        return not (self._date_at_power_on or self.answer_ms_left())

    def answer_ms_left(self) -> int:
        """How much longer a player's answer holds; 0 if a PC has set the date."""
        return 0 if self._date_at_power_on else max(0, self._told_until_ms - self.clock.now_ms())

    def tell_day(self, day: int, holds_ms: int = _ANSWER_HOLDS_MS) -> None:
        """A player's answer, in days since 1970, or 0 if they would rather not say."""
        self._told_day, self._told_until_ms = day, self.clock.now_ms() + holds_ms

    def set_date(self, seconds: int) -> None:
        if not 0 < seconds < 1 << 33:
            raise ValueError("no such date")
        self._date_at_power_on = seconds - self.clock.now_ms() // 1000

    def volumes(self) -> "Volumes":
        """What a PC syncs from. Ask again for each request."""
        if not self._volumes:
            from dicetower.journal.volumes import Volumes

            self._volumes, self._stamps = Volumes(self.flash, self._stamps), b""
        return self._volumes

    def spare_heap(self) -> None:
        """Let go of the code of `volumes`, but not of its checksums."""
        if self._volumes:
            self._stamps, self._volumes = self._volumes.stamps, None

    def rewritten(self) -> None:
        """Note that stored games have changed by more than an append."""
        self._volumes, self._stamps = None, b""
        self.rewrites += 1
        self.revision += 1


def listed_fields(listed: "bytes | bytearray | None", key: str) -> "list[bytes]":
    """A ruleset's boxes, rolls and two titles, from the list's file; nothing if it is not there.

    The whole list, as objects, would take 8 KB of heap.
    """
    at = listed.find(f"\t{key}\t".encode()) if listed else -1
    if not listed or at < 0:
        return []
    return bytes(listed[at : listed.find(b"\n", at)]).split(b"\t")[2:]


def reading_ruleset(flash: "Flash", key: str) -> "Generator[None, None, bytes | bytearray]":
    """A ruleset's compiled JSON, listed or not. One that does not hash to its key is not there."""
    compiled = (yield from documents.loading(flash, key + RULESET_SUFFIX)) if is_id(key) else None
    if not compiled or hexlify(sha256(compiled).digest()[:8]).decode() != key:
        raise StoreError(NO_RULESET, key if is_id(key) else "")
    return compiled


def loading_ruleset(flash: "Flash", key: str) -> "Generator[None, None, Ruleset]":
    try:
        return (yield from Ruleset.reading((yield from reading_ruleset(flash, key)), True))
    except ValueError:
        raise StoreError(NEWER, key)  # it was checked when it was stored, so by a later release
