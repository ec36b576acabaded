"""The games that are over: listing, showing and deleting them."""

from dicetower.journal import NEWER, NO_GAME, VERSION, StoreError, is_pack, lines, packs
from dicetower.rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from . import Store


class Archive:
    """It remembers how many games each pack holds, so make a new one after any change."""

    def __init__(self, store: "Store") -> None:
        store.settle()
        self._store = store
        self._sizes = {name: size for name, size in store.flash.listing() if is_pack(name)}
        self.names = sorted(self._sizes, reverse=True)  # newest first
        self._counts: dict[str, int] = {}
        self._browsed = ""
        self._read = lines.from_bytes(b"")
        self._ends: list[int] = []

    def __len__(self) -> int:
        return sum([self._count(name) for name in self.names])

    def entry(self, index: int) -> packs.Entry:
        """A game by its place in the list, 0 being the newest."""
        for name in self.names:
            if index < self._count(name):
                break
            index -= self._count(name)
        else:
            raise StoreError(NO_GAME)
        # The knob moves a game at a time, so where each one ends is kept for the pack in hand.
        ends, flash = self._ends, self._store.flash
        if name != self._browsed:
            self._browsed, self._read = name, packs.from_file(flash, name)
            ends[:] = [self._sizes[name]]
        known = min(index, len(ends) - 1)
        for place, entry in enumerate(packs.entries(self._read, ends[known]), known):
            # Where damage has run two games into one, the pack's oldest stands in.
            if place == index or not entry.start:
                entry.pack = name
                return entry
            ends.append(entry.start)
        raise StoreError(NO_GAME)

    def viewing(self, entry: packs.Entry) -> "Generator[int, None, tuple[Game, bool]]":
        """Replay a game, as `replaying_sound_part` does."""
        if entry.version > VERSION:
            raise StoreError(NEWER)
        from .replay import replaying_sound_part

        reader = entry.reader()
        header = reader.header()
        game = Game(self._store.ruleset(header.ruleset_key), header.starters)
        game.past = entry.past
        return replaying_sound_part(game, reader)

    def remove(self, entry: packs.Entry) -> None:
        from dicetower.journal import pack_files

        pack_files.remove(self._store.flash, entry)
        self._store.rewritten()

    def _count(self, name: str) -> int:
        if name not in self._counts:
            read = lines.from_file(self._store.flash, name)
            self._counts[name] = packs.count(read, self._sizes[name])
        return self._counts[name]
