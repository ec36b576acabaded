"""Taking one game from a PC: it is refereed, compared with the tower's own copy, then stored.

Play goes on between the slices, and nothing is stored before the last. Two big games and their
rulesets nearly fill the heap, so each stage's code is forgotten before the next.
"""

from dicetower.journal import BEHIND, FORKED, PACK_BYTES, StoreError, lines
from dicetower.journal.codec import GameReader
from dicetower.journal.lines import UPLOAD
from dicetower.rules import Game, Refused, events, replaying
from dicetower.store import loading_ruleset

from .digest import Digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from dicetower.hal import Flash
    from dicetower.live import LiveGame
    from dicetower.rules import Ruleset
    from dicetower.store import Header

    from .own_copy import OwnCopy


def pushing(
    live: "LiveGame", forget_code: "Callable[[], object]" = lambda: None
) -> "Generator[None, None, str]":
    """Referee and store the upload. Returns "stored", "extended" or "same".

    Raises StoreError, or the referee's ReplayError.
    """
    flash = live.store.flash
    yield
    header = _upload(flash).header()
    own = yield from _finding_own_copy(live, header)
    if not own:
        forget_code()
    ruleset = live.game and live.game.ruleset
    if not ruleset or ruleset.key != header.ruleset_key:
        ruleset = yield from loading_ruleset(flash, header.ruleset_key)
    try:
        live.check_size(ruleset.boxes, len(header.players))
    except Refused:
        raise StoreError("memory")
    if own:
        yield from own.reading(ruleset)
    else:
        forget_code()
    yield
    live.collect()

    known = own.digest if own else Digest()
    pushed = Digest(known.count)
    game = yield from _refereeing(flash, header, ruleset, pushed)
    if own and pushed.count < known.count:
        del game
        yield from own.reading(ruleset, pushed.count)
        raise StoreError(BEHIND if pushed.value == own.digest.value else FORKED)
    if pushed.value != known.value:
        raise StoreError(FORKED)
    if own and own.sound and pushed.count == known.count:
        return "same"

    yield from _marking(flash, header, own, game.over)
    for sheet in game.sheets:
        yield
        sheet.total()  # which the sheet keeps, for the game's label or its snapshot
    yield
    if own and own.entry and own.sound:  # a finished game, which has since been corrected
        own.replace_finished(game)
        return "extended"
    yield from (_packing if game.over else _keeping)(live, header, own, game)
    return "extended" if own and own.in_progress else "stored"


def _upload(flash: "Flash", start: int = 0) -> GameReader:
    return GameReader(lines.from_file(flash, UPLOAD), start, flash.size(UPLOAD))


def _finding_own_copy(
    live: "LiveGame", header: "Header"
) -> "Generator[None, None, OwnCopy | None]":
    from .own_copy import finding

    return finding(live, header)


def _refereeing(
    flash: "Flash", header: "Header", ruleset: "Ruleset", digest: Digest
) -> "Generator[None, None, Game]":
    game = Game(ruleset, header.starters)
    game.past = lambda: _upload(flash).past()
    for event in replaying(game, game.past()):
        digest.add(event, game)
        if event and event[events.KIND] >= events.FIRST_NEW and header.format == 1:
            raise ValueError("an event beyond its format")
        yield
    if len(game.sheets) != len(header.players):
        raise ValueError("players who never join")
    return game


def _marking(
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
    old = _upload(flash)
    old.header()
    yield
    with flash.open(lines.SLOW_DRAFT, "wb") as file:
        file.write(header.encode())
        for chunk in lines.chunks(lines.from_file(flash, UPLOAD), old.position, old.end):
            yield
            file.write(chunk)
    yield
    flash.rename(lines.SLOW_DRAFT, UPLOAD)


def _packing(
    live: "LiveGame", header: "Header", own: "OwnCopy | None", game: Game
) -> "Iterator[None]":
    """Store a game that is over."""
    from dicetower.journal import packs

    flash = live.store.flash
    entry = packs.Entry(lines.from_file(flash, UPLOAD), 0, flash.size(UPLOAD))
    entry.sum_up(game)
    game.sheets.clear()  # which makes room for the rest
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


def _keeping(
    live: "LiveGame", header: "Header", own: "OwnCopy | None", game: Game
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
