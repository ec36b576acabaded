"""Every key that a ruleset may have, and the oldest format that holds a given ruleset."""

from typing import Any

from dicetower.rules.grid import FORMAT
from dicetower_host.texts import N_

from .errors import Problem
from .schema import Data, Key, Label, Name, Table, Whole
from .words import (
    call,
    chains,
    columns,
    counted,
    crossing,
    dice,
    draw,
    extra,
    facilities,
    jokers,
    needs,
    pair,
    rows,
    saving,
    tally,
    top,
    total,
    win,
)

# They are checked and explained in this order.
WORDS = tuple(
    module.WORD
    for module in (
        *(dice, saving, crossing, facilities, jokers),
        *(counted, rows, chains, needs),
        *(columns, call, draw),
        *(top, pair, extra, total, win),
        tally,
    )
)
KEYS = {
    "format": Key(Whole(1, FORMAT), N_("Format"), N_("is worked out from the other keys")),
    "name": Key(Name(), N_("Name"), N_("letters, digits and dashes"), required=True),
    "title": Key(Label(), N_("Title"), N_("as the tower lists it")),
} | {name: key for word in WORDS for name, key in word.keys.items()}
_RULESET = Table(KEYS)


def read_ruleset(data: object) -> Data:
    """The data with each value checked on its own, in regular form, and defaults filled in."""
    # First, since a newer format may well have keys that are unknown here.
    if isinstance(data, dict) and type(data.get("format")) is int and data["format"] > FORMAT:
        fix = N_("this ruleset is of a newer format; upgrade dicetower to use it")
        raise Problem("format", fix)
    ruleset = _RULESET.read(data, "")
    ruleset.setdefault("title", dict.fromkeys(("en", "fr"), ruleset["name"]))
    if "coefficients" not in ruleset:
        for column in ruleset["columns"]:
            column.setdefault("coefficient", 1)
    if ruleset.get("counted_dice") == ruleset["dice"]:
        del ruleset["counted_dice"]
    # A tower passes over keys that it does not know, so only the format keeps it from misreading.
    formats = [key.format for _, key, _ in keys_in(ruleset)]
    ruleset["format"] = max(2 if ruleset["dice"] < 5 else 1, *formats)
    return ruleset


def keys_in(ruleset: Data) -> list[tuple[str, Key, Any]]:
    """Each key of a ruleset that has been read: its path, such as `rows.ways.run`, and value."""
    return list(_RULESET.keys_in(ruleset))
