"""A compiled ruleset, loaded. The PC's checker writes these; docs/house-rules.md has the keys."""

from .rows import NO_ROW
from .words import Worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .rows import Row
    from .sheet import Sheet


class Ruleset(Worded):
    def __init__(self, compiled: "bytes | bytearray", trusted: bool = False) -> None:
        """Raises ValueError if `compiled` is not a ruleset that this version can play.

        One that was checked on its way to flash is `trusted`, which spares a tower time.
        """
        from .reading import filling_in

        for _ in filling_in(self, compiled, trusted):
            pass

    @staticmethod
    def reading(compiled: "bytes | bytearray", trusted: bool) -> "Generator[None, None, Ruleset]":
        """Make one a slice at a time."""
        from .reading import filling_in

        return filling_in(object.__new__(Ruleset), compiled, trusted)

    # What a view of a sheet asks, whether or not the ruleset has the word

    @property
    def shared_coefficients(self) -> bool:
        return not self.draw or self.draw.shared

    def saved_rolls(self, sheet: "Sheet") -> int:
        return self.saving.saved(sheet) if self.saving else 0

    def jokers_left(self, sheet: "Sheet") -> int:
        return self.jokers.left(sheet) if self.jokers else 0

    def joker_row(self, sheet: "Sheet", column: int) -> int:
        return self.jokers.row(sheet, column) if self.jokers else NO_ROW

    def tallies(self, sheet: "Sheet") -> "list[tuple[Row, int]]":
        return self.tally.counts(sheet) if self.tally else []
