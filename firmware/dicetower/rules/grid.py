"""What every ruleset has: its dice, its rolls, its rows and its columns."""

from .rows import MAX_TURN_ROLLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .columns import Column
    from .rows import Labelled, Row

    Data = dict[str, Any]  # a compiled ruleset's JSON, or a part of it
    ReadRow = Callable[[Data], Row]

FORMAT = 2  # the newest. Each ruleset has the oldest that knows all its words.
MAX_BYTES = 8192
MIN_DICE = 3
MAX_ROWS = 24
MAX_COLUMNS = 48
MAX_BOXES = 480  # sixteen sheets must fit in the Pico's heap
MAX_ROLLS = 9
MAX_SAVED_ROLLS = MAX_TURN_ROLLS - MAX_ROLLS
MAX_POINTS = 9999
MAX_COEFFICIENT = 99


def require(sound: bool) -> None:
    if not sound:
        raise ValueError("malformed ruleset")


def whole(number: int, least: int = 0, most: int = MAX_POINTS) -> int:
    """A number from a ruleset, once it is known to be whole and within bounds."""
    require(isinstance(number, int) and least <= number <= most)
    return number


class Grid:
    """`reading` fills it in."""

    key: str
    name: str
    titles: "Labelled"
    dice: int
    counted_dice: int
    rolls: int
    boxes: int
    all_rows: int  # as a mask
    goes_on_from_any: bool
    top_rows = 0
    most_points = 0  # no box can hold more
    weighted = False  # some column has a coefficient other than 1
    keeping_matters = False  # some column closes if dice are kept

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.columns: list[Column] = []
        self.wide_rows: list[int] = []  # those whose points may not fit in a byte

    def title(self, language: str) -> str:
        return self.titles.label(language)

    def row_index(self, row_id: str) -> int:
        for index in range(len(self.rows)):
            if self.rows[index].id == row_id:
                return index
        raise KeyError(row_id)

    def rows_named(self, names: "list[str]") -> int:
        """The mask of these rows or groups of rows."""
        groups = {
            "any": self.all_rows,
            "top": self.top_rows,
            "lower": self.all_rows ^ self.top_rows,
        }
        mask = 0
        for name in names:
            mask |= groups[name] if name in groups else 1 << self.row_index(name)
        return mask
