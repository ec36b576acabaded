"""Putting away a game that is over."""

from dicetower.journal import pack_files
from dicetower.journal.packs import Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.journal.lines import Read
    from dicetower.journal.log import Log
    from dicetower.rules import Game

    from . import Store


def close(store: "Store", log: "Log", read: "Read", size: int, game: "Game") -> None:
    """Pack the bytes that lead to `game`, in place of the files of `log` if it has any."""
    entry = Entry(read, 0, size)
    entry.sum_up(game)
    pack(store, log, entry)


def pack(store: "Store", log: "Log", entry: Entry) -> None:
    store.settle()
    if log.exists:
        store.unsettled = True
        pack_files.move(store.flash, log, entry)
        store.unsettled = False
    else:
        pack_files.add(store.flash, pack_files.newest(store.flash), entry)
    store.revision += 1
