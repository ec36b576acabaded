"""The rule words: one module for each, with its loading, its checks, its scoring and its legality.

A word is made from the ruleset so far and its own part of the JSON. It acts by adding its methods
to the lists of `SheetRules` and `TurnRules`. It keeps nothing about a game in itself, and nothing
in its module, which a tower may unload at any time.
"""

from ..turn import TurnRules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .buron import Buron
    from .call import Call
    from .choice import Choice
    from .draw import Draw
    from .extra import Extra
    from .jokers import Jokers
    from .pair import Pair
    from .saving import Saving
    from .tally import Tally
    from .top import Top
    from .total import Total
    from .win import Win


class Worded(TurnRules):
    """The part of a ruleset that holds its words. `wording` fills it in."""

    top: "Top"
    total: "Total"
    # The words that a ruleset may lack
    extra: "Extra | None" = None
    pair: "Pair | None" = None
    call: "Call | None" = None
    choice: "Choice | None" = None
    buron: "Buron | None" = None
    jokers: "Jokers | None" = None
    tally: "Tally | None" = None
    draw: "Draw | None" = None
    saving: "Saving | None" = None
    win: "Win | None" = None

    def __init__(self) -> None:
        super().__init__()
        self.possible_points: dict[int, list[int]] = {}  # by row, once `paper` has worked them out
