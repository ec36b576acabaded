"""Putting away a game that is over."""

from dicetower.journal import pack_files
from dicetower.journal.packs import Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.journal.log import Log
    from dicetower.rules import Game

    from . import Store


def entry_of(log: "Log", game: "Game") -> Entry:
    log.merge()
    entry = Entry(log.read, 0, log.size)
    entry.sum_up(game.outcome())
    return entry


def pack(store: "Store", log: "Log", entry: Entry) -> None:
    """Pack the entry, in place of the files of `log` if it has any."""
    store.settle()
    if log.exists:
        store.unsettled = True
        pack_files.move(store.flash, log, entry)
        store.unsettled = False
    else:
        pack_files.add(store.flash, pack_files.newest(store.flash), entry)
    store.revision += 1
