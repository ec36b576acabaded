"""Gives a ruleset the rule words that its file uses."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .grid import Data, ReadRow
    from .words import Worded


def loading(ruleset: "Worded", data: "Data", read_row: "ReadRow") -> "Iterator[None]":
    """Words act in this order. Each is imported only if it is used, to spare a tower's heap."""
    from .words.top import Top

    ruleset.top = Top(ruleset, data.get("top", {}))
    if data.get("extra"):
        from .words.extra import Extra

        ruleset.extra = Extra(ruleset, data["extra"])
    if data.get("pair"):
        from .words.pair import Pair

        ruleset.pair = Pair(ruleset, data["pair"])
    yield
    if data.get("chains"):
        from .words.chain import Chain

        for chain in data["chains"]:
            Chain(ruleset, chain)
    for row in data["rows"]:
        if "needs" in row:
            from .words.needs import Needs

            Needs(ruleset, row)
    if data.get("crossing"):  # a pair would gain by a 0 in minus, so its boxes are left out
        ruleset.crossable_rows = ruleset.plain_rows | ruleset.top_rows
    if data.get("saved_rolls"):
        from .words.saving import Saving

        ruleset.saving = Saving(ruleset, data["saved_rolls"])
    if data.get("win"):
        from .words.win import Win

        ruleset.win = Win(ruleset, data["win"], read_row)
    yield
    if "call" in [column.order for column in ruleset.columns]:
        from .words.call import Call

        ruleset.call = Call(ruleset, data.get("call", {}))
    facilities = data.get("facilities", {})
    if facilities.get("choice"):
        from .words.choice import Choice

        ruleset.choice = Choice(ruleset, facilities)
    if facilities.get("buron"):
        from .words.buron import Buron

        ruleset.buron = Buron(ruleset, facilities)
    yield
    if data.get("jokers"):
        from .words.jokers import Jokers

        ruleset.jokers = Jokers(ruleset, data["jokers"])
    if data.get("tally"):
        from .words.tally import Tally

        ruleset.tally = Tally(ruleset, data["tally"], read_row)
    yield
    if 0 in [column.coefficient for column in ruleset.columns]:
        from .words.draw import Draw

        ruleset.draw = Draw(data["coefficients"])
    from .words.total import Total

    ruleset.total = Total(ruleset, data.get("total", {}))
