"""Which boxes a column offers, and after which rolls. Sets of rows are masks, bit 0 at the top."""

from .rows import Labelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def count_rows(mask: int) -> int:
    """Adds its 24 bits in twos, fours and eights: making a `str` of them is slow on a tower."""
    mask -= mask >> 1 & 0x555555
    mask = (mask & 0x333333) + (mask >> 2 & 0x333333)
    return (mask + (mask >> 4) & 0x0F0F0F) % 255


def _topmost(mask: int) -> int:
    return mask & -mask


def _bottommost(mask: int) -> int:
    while mask & (mask - 1):
        mask &= mask - 1
    return mask


# An order returns the boxes that it offers, given the written and the empty ones.


def _free(written: int, empty: int) -> int:
    return empty


def _down(written: int, empty: int) -> int:
    return _topmost(empty)


def _up(written: int, empty: int) -> int:
    return _bottommost(empty)


def _ends(written: int, empty: int) -> int:
    return _topmost(empty) | _bottommost(empty)


def _snail(written: int, empty: int) -> int:
    return _bottommost(empty) if count_rows(written) % 2 else _topmost(empty)


def _lift(written: int, empty: int) -> int:
    return (written << 1 | written >> 1) & empty if written else empty


def _outwards(written: int, empty: int) -> int:
    rows = count_rows(written | empty)
    middle = 1 << rows // 2 | 1 << (rows - 1) // 2
    return (middle | written << 1 | written >> 1) & empty


def _across(written: int, empty: int) -> int:
    return 0  # only the sideways move opens these boxes


ORDERS = {
    "free": _free,
    "down": _down,
    "up": _up,
    "ends": _ends,
    "snail": _snail,
    "lift": _lift,
    "outwards": _outwards,
    "across": _across,
    "call": _free,
}


class Column(Labelled):
    def __init__(self, data: "dict[str, Any]", rolls: int) -> None:
        super().__init__(data.get("label", {}))  # empty unless the family named the column
        self.order: str = data["order"]
        self.offers = ORDERS[self.order]
        self.rolls: int = min(data.get("rolls", rolls), rolls)
        # A dry column is open only after a roll of all the dice. So a player who keeps dice has
        # only the first roll there.
        self.dry: bool = data.get("dry", False)
        self.keeping_rolls = 1 if self.dry else self.rolls
        self.sideways: bool = self.order == "across" or data.get("sideways", False)
        self.coefficient: int = data.get("coefficient", 0)  # 0 if it is drawn

    def why_late(self, rolls: int, all_rolled: bool) -> str:
        """The rule that closes the column after so many rolls, saved ones aside, if any."""
        if rolls > self.rolls:
            return "column_rolls"
        return "column_dry" if rolls > self.keeping_rolls and not all_rolled else ""

    def beside(self, written: int, on_the_left: int, goes_on_from_any: bool) -> int:
        """The rows that a sideways column offers besides those of its order, written or not."""
        if goes_on_from_any and self.order in ("down", "up"):
            return on_the_left | (written << 1 if self.order == "down" else written >> 1)
        return on_the_left
