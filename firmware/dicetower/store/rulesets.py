"""The tower's list of rulesets.

Each ruleset is a file named after its key, which stays for as long as a game needs it. One that is
not on the list has an empty file `KEY.unlisted` beside it. A damaged list can therefore be rebuilt
without bringing back an earlier edition, a removed ruleset or a visitor's.
"""

from dicetower.journal import (
    LAST_RULESET,
    NO_RULESET,
    TOO_MANY,
    StoreError,
    documents,
    finish,
    lines,
)
from dicetower.rules import Ruleset

from . import RULESET_SUFFIX, RULESETS_FILE, loading_ruleset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable

    from dicetower.hal import Flash

    from . import Store

UNLISTED_SUFFIX = ".unlisted"
MAX_LISTED = 48
MAX_TEXT = 64  # of a name or a title, for the whole list is read at once
_BUILT_IN = "built-in"
_HOUSE = "house"
_REMOVED = "removed"  # a built-in one, which an upgrade must not bring back


class Listed:
    """A row of the list: what menus need to know of a ruleset without loading it."""

    def __init__(self, row: "list[str]") -> None:
        self.name, self.origin, self.key, boxes, rolls, self._english, self._french = row
        self.house = self.origin == _HOUSE
        self.boxes = int(boxes)
        self.rolls = int(rolls)

    def title(self, language: str) -> str:
        """In English, if the ruleset has none in that language."""
        return self._french if language == "fr" else self._english

    def row(self) -> "list[str]":
        shape = [str(self.boxes), str(self.rolls)]
        return [self.name, self.origin, self.key] + shape + [self._english, self._french]


def listed(flash: "Flash") -> "list[Listed]":
    return finish(listing(flash))


def listing(flash: "Flash") -> "Generator[None, None, list[Listed]]":
    return [entry for entry in (yield from _loading(flash)) if entry.origin != _REMOVED]


def installing(
    store: "Store", new: Listed, compiled: bytes, to_list: bool
) -> "Generator[None, None, None]":
    """Store a ruleset, given its `entry_of`. That mends a spoiled copy.

    With `to_list` it takes the place of any other of its name. Without, it is there for a game.
    """
    flash = store.flash
    if not 0 < len(new.name) <= MAX_TEXT:
        raise ValueError("malformed ruleset")
    yield
    entries = yield from _loading(flash)
    if to_list:
        names = [entry.name for entry in entries]
        if new.name in names:
            place = names.index(new.name)
            if entries[place].key == new.key and not entries[place].house:
                new.origin = _BUILT_IN
            entries[place] = new
        elif len(entries) >= MAX_LISTED:
            raise StoreError(TOO_MANY)
        else:
            entries.append(new)
    elif new.key not in _keys(entries):
        lines.write(flash, new.key + UNLISTED_SUFFIX, "wb", ())
    yield from _storing(flash, new.key, compiled)
    if to_list:
        yield from _saving(flash, entries)
    store.revision += 1


def removing(store: "Store", name: str) -> "Generator[None, None, None]":
    """Take a ruleset off the list, whatever the state of its file. Its games go on."""
    entries = yield from _loading(store.flash)
    names = [entry.name for entry in entries if entry.origin != _REMOVED]
    if name not in names:
        raise StoreError(NO_RULESET)
    names.remove(name)
    if not names:
        raise StoreError(LAST_RULESET)
    if store.settings.ruleset == name:  # first, so that it never names one that is gone
        store.configure({"ruleset": names[0]})
    for entry in entries:
        if entry.name == name:
            entry.origin = _REMOVED
    kept = [entry for entry in entries if not (entry.name == name and entry.house)]
    yield from _saving(store.flash, kept)
    store.revision += 1


def install_builtins(flash: "Flash", builtins: "Iterable[bytes]") -> None:
    """List this release's rulesets, in order, ahead of the house's.

    House rules stay, even under a built-in name; what the family removed stays removed; games
    keep the rulesets they started with. Interrupted, it can be run again.
    """
    lines.settle(flash)
    before = finish(_loading(flash))
    old = {entry.name: entry for entry in before}
    entries = []
    for compiled in builtins:
        ruleset = Ruleset(compiled)
        entry = old.pop(ruleset.name, None)
        removed = entry is not None and entry.origin == _REMOVED
        if not entry or not entry.house or entry.key == ruleset.key:
            entry = entry_of(ruleset, _REMOVED if removed else _BUILT_IN)
        if entry.origin == _BUILT_IN or flash.size(ruleset.key + RULESET_SUFFIX) >= 0:
            finish(_storing(flash, ruleset.key, compiled))
        entries.append(entry)
    entries += [entry for entry in before if entry.name in old and entry.origin != _REMOVED]
    finish(_saving(flash, entries))


def entry_of(ruleset: Ruleset, origin: str = _HOUSE) -> Listed:
    shape = [str(ruleset.boxes), str(ruleset.rolls)]
    titles = [ruleset.title("en")[:MAX_TEXT], ruleset.title("fr")[:MAX_TEXT]]
    return Listed([ruleset.name, origin, ruleset.key] + shape + titles)


def _keys(entries: "list[Listed]") -> "list[str]":
    return [entry.key for entry in entries if entry.origin != _REMOVED]


def _storing(flash: "Flash", key: str, compiled: bytes) -> "Generator[None, None, None]":
    yield
    if documents.holds(flash, key + RULESET_SUFFIX, compiled):
        return
    if (yield from documents.loading(flash, key + RULESET_SUFFIX)) != compiled:
        yield from documents.saving(flash, key + RULESET_SUFFIX, compiled)


def _saving(flash: "Flash", entries: "list[Listed]") -> "Generator[None, None, None]":
    """A ruleset is marked unlisted before it leaves the list, and unmarked once it is on it."""
    keys = _keys(entries)
    yield
    names = flash.names()
    for key in _stored_keys(names):
        if key not in keys and key + UNLISTED_SUFFIX not in names:
            yield
            lines.write(flash, key + UNLISTED_SUFFIX, "wb", ())
    yield
    data = documents.encode_rows([entry.row() for entry in entries])
    if (yield from documents.loading(flash, RULESETS_FILE)) != data:
        yield from documents.saving(flash, RULESETS_FILE, data)
    for key in keys:
        if key + UNLISTED_SUFFIX in names:
            yield
            flash.remove(key + UNLISTED_SUFFIX)


def _stored_keys(names: "list[str]") -> "list[str]":
    return [name[: -len(RULESET_SUFFIX)] for name in names if name.endswith(RULESET_SUFFIX)]


def _loading(flash: "Flash") -> "Generator[None, None, list[Listed]]":
    data = yield from documents.loading(flash, RULESETS_FILE)
    if not (data and documents.is_list(data)):
        return (yield from _rebuilding(flash))
    entries = []
    for row in data.split(b"\n")[:-1]:  # one at a time, for making a `str` is slow
        entries.append(Listed(row.decode().split("\t")))
        yield
    return entries


def _rebuilding(flash: "Flash") -> "Generator[None, None, list[Listed]]":
    """Make the list again from the rulesets themselves."""
    names = flash.names()
    found = []
    for key in _stored_keys(names):
        yield
        try:
            if key + UNLISTED_SUFFIX not in names:
                found.append(entry_of((yield from loading_ruleset(flash, key))))
        except StoreError:
            pass  # it waits to be installed again
    # Release 1.0.0 marked nothing. Of two editions either may be the earlier, so neither returns.
    claimed = [entry.name for entry in found]
    rows = sorted([entry.row() for entry in found if claimed.count(entry.name) == 1])
    try:
        if rows:
            documents.save_rows(flash, RULESETS_FILE, rows)
    except StoreError:
        pass  # the flash is full, and the list serves all the same
    return [Listed(row) for row in rows]
