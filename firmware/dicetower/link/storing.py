"""Storing a pushed game that the referee has passed. It is loaded only then, to spare the heap."""

from dicetower.journal import PACK_BYTES, lines
from dicetower.journal.codec import GameReader
from dicetower.journal.lines import UPLOAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicetower.hal import Flash
    from dicetower.live import LiveGame
    from dicetower.rules import Game
    from dicetower.rules.game import Outcome
    from dicetower.store import Header

    from .own_copy import OwnCopy


def marking(
    flash: "Flash", header: "Header", own: "OwnCopy | None", over: bool
) -> "Iterator[None]":
    """Write the upload again, a chunk at a time, if its header lacks a mark or the match."""
    marks, event = header.marks | (own.marks if own else set()), own.event if own else ""
    # A PC can cut an unlucky roll or add a lucky one, so whatever it hands back in mid-play,
    # or claims happened since, sets no records.
    if not over or (own and own.in_progress):
        marks.add("restored")
    if marks == header.marks and (header.event or not event):
        return
    header.marks, header.event = marks, header.event or event
    header.format = header.oldest_format()
    old = GameReader(lines.from_file(flash, UPLOAD), 0, flash.size(UPLOAD))
    old.header()
    yield
    with flash.open(lines.SLOW_DRAFT, "wb") as file:
        file.write(header.encode())
        for chunk in lines.chunks(lines.from_file(flash, UPLOAD), old.position, old.end):
            yield
            file.write(chunk)
    yield
    flash.rename(lines.SLOW_DRAFT, UPLOAD)


def packing(
    live: "LiveGame", header: "Header", own: "OwnCopy | None", outcome: "Outcome"
) -> "Iterator[None]":
    """Store a game that is over."""
    from dicetower.journal import packs

    flash = live.store.flash
    entry = packs.Entry(lines.from_file(flash, UPLOAD), 0, flash.size(UPLOAD))
    entry.sum_up(outcome)
    yield
    if entry.end > PACK_BYTES and not (own and own.in_progress):  # a smaller one always has room
        from dicetower.store import space

        yield from space.claiming_file(flash, entry.end)
    from dicetower.store import closing

    yield
    if own:
        own.check_unchanged()
    log = live.log_of(header.id)
    try:
        closing.pack(live.store, log, entry)
        if log is live.log:
            live.put_aside()
    except MemoryError:
        if log is live.log:
            live.interrupt()
        raise


def keeping(
    live: "LiveGame", header: "Header", own: "OwnCopy | None", game: "Game"
) -> "Iterator[None]":
    """Store a game in progress."""
    from dicetower.store import space

    yield from space.claiming_game(live.store.flash, header, space.shape_of(game.ruleset))
    if own:
        own.check_unchanged()
    log = live.log_of(header.id)
    in_play = log is live.log
    try:
        log.replace(UPLOAD)
        live.store.rewritten()
        if in_play:  # it gets its snapshot from upkeep
            live.seat(log, header, game)
            return
    except MemoryError:
        if in_play:
            live.interrupt()
        raise
    yield
    log.save_snapshot(game)
