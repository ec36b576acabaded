"""The games in progress, to take up again."""

from dicetower.flows.captions import Captions
from dicetower.flows.play import ResumeWanted, total_text
from dicetower.journal.log import Log
from dicetower.rules import Refused
from dicetower.store import StoreError
from dicetower.store.games import in_progress as headers_in_progress
from dicetower.store.games import reading
from dicetower.ui.painter import LINES
from dicetower.ui.widgets import Listing, notice, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from dicetower.store import Header
    from dicetower.ui.kernel import Ui


async def run(ui: "Ui") -> None:
    headers = headers_in_progress(ui.store)
    if not headers:
        await notice(ui, ui.say("Games in progress"), ui.say("There are none."))
        return
    captions = Captions(ui)
    lines = [(", ".join(header.players), "") for header in headers]
    listing = Listing(ui.say("Games in progress"), lines)
    listing.footer = lambda index: captions.of(headers[index])

    def filling_in() -> "Iterator[None]":
        for index in range(listing.cursor.index - LINES, listing.cursor.index + LINES):
            if 0 <= index < len(lines) and not (lines[index][1] or ui.live.small_heap):
                lines[index] = (lines[index][0], (yield from _progress(ui, headers[index])))
                ui.show(listing)

    raise ResumeWanted(headers[await pick(ui, listing, filling_in)].id)


def _progress(ui: "Ui", header: "Header") -> "Generator[None, None, str]":
    """The round and the best total, which tell apart games of the same players."""
    try:
        yield
        ruleset = ui.live.ruleset(header.ruleset_key)
        ui.live.check_size(ruleset.boxes, len(header.players))
        yield
        slices = reading(Log(ui.store.flash, header.id), ruleset)
        while True:
            next(slices)
            yield
    except StopIteration as done:
        _, game, _ = done.value
    except (StoreError, Refused):
        return "⚠"
    best = game.sheets[0]
    for sheet in game.sheets:
        yield
        if sheet.provisional() > best.provisional():
            best = sheet
    return f"{min(game.round + 1, ruleset.boxes)}/{ruleset.boxes}  ★{total_text(best)}"
