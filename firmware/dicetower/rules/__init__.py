"""The referee: a ruleset and a list of events go in, sheets come out. Pure, with no I/O.

Each module builds on those before it: `rows` and `columns`, `grid`, `sheet`, `turn`, the rule
`words`, `wording`, `reading`, `ruleset`, `moves`, `seats`, `game`, then `corrections`, `joining`
and `paper`, which are the `rare_events`, and `playback`.
"""

# `columns` is loaded from here because, at the end of a chain of imports, it would fill the stack.
from . import columns, rare_events  # noqa: F401
from .game import MAX_PLAYERS, Game
from .playback import ReplayError, replay, replaying
from .refusal import Refused
from .ruleset import Ruleset

rare_events.register()

__all__ = ["MAX_PLAYERS", "Game", "Refused", "ReplayError", "Ruleset", "replay", "replaying"]
