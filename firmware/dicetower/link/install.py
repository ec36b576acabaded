"""Taking a ruleset from a PC: it is checked, and then stored.

Reading it takes 25 KB of heap, so the code that stores it is loaded only afterwards.
"""

from dicetower.journal.lines import UPLOAD, discard, from_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from dicetower.rules import Ruleset

    from .verbs import Context, Job


def installing(
    context: "Context", reading: "Generator[None, None, Ruleset]", to_list: bool
) -> "Job":
    flash = context.store.flash
    context.forget_code()
    ruleset = yield from reading
    del reading  # a finished generator holds on to its locals
    context.forget_code()
    yield
    from dicetower.store import rulesets

    entry = rulesets.entry_of(ruleset)
    del ruleset
    yield
    compiled = from_file(flash, UPLOAD)(0, flash.size(UPLOAD))
    discard(flash, UPLOAD)
    yield
    from dicetower.store import space

    yield from space.claiming_file(flash, len(compiled))
    yield from rulesets.installing(context.store, entry, compiled, to_list)
    return None
