"""Freeing flash: the packs that a PC holds, and then the rulesets that nothing needs."""

from dicetower.journal import (
    CHANGED,
    NO_GAME,
    PACK_SUFFIX,
    VERSION,
    StoreError,
    is_pack,
    lines,
    packs,
)
from dicetower.journal.codec import GameReader
from dicetower.journal.log import SUFFIX

from . import RULESET_SUFFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from . import Store

_STUDY_SUFFIX = ".study"  # what the coach has worked out about a ruleset


def dropping_pack(store: "Store", name: str, size: int, crc: int) -> "Generator[None, None, int]":
    """Drop a pack, given the stamp of the copy that a PC holds. Returns how many games went.

    The stamp is the PC's confirmation: a pack that has changed since is refused.
    """
    from dicetower.journal.volumes import Volumes

    flash, rewrites = store.flash, store.rewrites
    stored_size = flash.size(name) if is_pack(name) else -1
    if stored_size < 0:
        raise StoreError(NO_GAME)
    stamp = yield from Volumes(flash).stamping(name, stored_size)
    count = packs.count(packs.from_file(flash, name), stored_size)
    yield
    if stamp != (size, crc) or flash.size(name) != size or store.rewrites != rewrites:
        raise StoreError(CHANGED)
    flash.remove(name)
    store.rewritten()
    return count


def dropping_rulesets(store: "Store") -> "Iterator[None]":
    """Remove the rulesets that are neither listed nor any game's.

    A game whose header cannot be trusted may need any of them, so then all stay.
    """
    from . import rulesets

    flash, rewrites = store.flash, store.rewrites
    listed = [entry.key for entry in (yield from rulesets.listing(flash))]
    files = yield from store.listing(RULESET_SUFFIX, SUFFIX, PACK_SUFFIX)
    unused = {name[: -len(RULESET_SUFFIX)] for name, _ in files if name.endswith(RULESET_SUFFIX)}
    unused -= set(listed)
    for reader in _games(store, files):
        if not unused:
            return
        identity = reader.identity() if reader else None
        if not identity:
            return
        unused.discard(identity[1])
        yield
    if store.rewrites != rewrites:
        return  # a pack was written again as it was being read
    for key in unused:
        for suffix in (_STUDY_SUFFIX, RULESET_SUFFIX, rulesets.UNLISTED_SUFFIX):
            lines.discard(flash, key + suffix)
            yield


def _games(store: "Store", files: "list[tuple[str, int]]") -> "Iterator[GameReader | None]":
    """A reader of each game. None stands for remains, which may be those of several games."""
    for name, size in files:
        if name.endswith(SUFFIX):
            yield GameReader(lines.from_file(store.flash, name), 0, size)
        elif is_pack(name):
            try:
                for entry in packs.entries(packs.from_file(store.flash, name), size):
                    sound = entry.state < packs.RESCUED and entry.version <= VERSION
                    yield entry.reader() if sound else None
            except StoreError:
                yield None  # its last game has just been deleted
