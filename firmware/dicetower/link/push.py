"""Taking one game from a PC: it is refereed, compared with the tower's own copy, then stored.

Play goes on between the slices, and nothing is stored before the last. Two big games and their
rulesets nearly fill the heap, so each stage's code is forgotten before the next.
"""

from dicetower.journal import BEHIND, FORKED, StoreError, lines
from dicetower.journal.codec import GameReader
from dicetower.journal.lines import UPLOAD
from dicetower.rules import Game, Refused, events, replaying
from dicetower.store import loading_ruleset

from .digest import Digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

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

    for sheet in game.sheets:
        yield
        sheet.total()  # which the sheet keeps, for the game's label or its snapshot
    yield
    outcome = game.outcome() if game.over else None
    if outcome:
        game.sheets.clear()  # which makes room for the rest
    yield
    from . import storing

    yield from storing.marking(flash, header, own, bool(outcome))
    yield
    if own and own.entry and own.sound:  # a finished game, which has since been corrected
        own.replace_finished(outcome)
        return "extended"
    if outcome:
        yield from storing.packing(live, header, own, outcome)
    else:
        yield from storing.keeping(live, header, own, game)
    return "extended" if own and own.in_progress else "stored"


def _upload(flash: "Flash") -> GameReader:
    return GameReader(lines.from_file(flash, UPLOAD), 0, flash.size(UPLOAD))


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
