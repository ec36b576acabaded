"""Saving what can be saved of a damaged game in progress."""

from dicetower.journal import DAMAGED, lines, pack_files, packs
from dicetower.journal.codec import encode_event
from dicetower.rules import Game

from .replay import replaying_sound_part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicetower.journal.codec import GameReader, Header
    from dicetower.journal.log import Log
    from dicetower.rules import Ruleset

    from . import Store


def set_aside(store: "Store", log: "Log") -> None:
    """Move a game whose very header is lost to the archive, where a PC can fetch its bytes."""
    _keep_original(store, log)
    log.remove()
    store.rewritten()


def salvaging(store: "Store", log: "Log", ruleset: "Ruleset") -> "Iterator[int]":
    """Cut a damaged game back to its last sound event, and keep the original in the archive."""
    reader = log.reader()
    header = reader.header()
    game = Game(ruleset, header.starters)
    game.past = log.past
    _, sound = yield from replaying_sound_part(game, reader)
    if not log.is_current():
        return
    if sound:  # so it was the snapshot that was wrong
        log.merge()
        log.save_snapshot(game)
        return
    _keep_original(store, log)
    reader = log.reader()
    reader.header()
    header.marks.add(DAMAGED)
    header.latecomers = len(game.sheets) - game.starters  # a joining may be among what is lost
    del header.players[len(game.sheets) :]
    lines.write(store.flash, lines.DRAFT, "wb", _first_events(header, reader, game.played))
    log.replace(lines.DRAFT)
    store.rewritten()
    log.save_snapshot(game)


def _keep_original(store: "Store", log: "Log") -> None:
    pack_files.add(store.flash, pack_files.newest(store.flash), packs.Entry(log.read, 0, log.size))


def _first_events(header: "Header", reader: "GameReader", count: int) -> "Iterator[bytes]":
    yield header.encode()
    yield from lines.fill(encode_event(reader.event() or ()) for _ in range(count))
