"""`counted_dice`: only so many of the dice count in a box, whichever suit it best.

This word acts as the rows are read, so it stands below `reading`, not with the other `words`.
"""

from .rows import PATTERNS, Way

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class CountedDice:
    def __init__(self, dice: int, counted: int) -> None:
        self._counted = counted
        self._spares = [b""]  # every set of faces that could be left out
        for _ in range(dice - counted):
            self._spares = [
                spare + bytes([face])
                for spare in self._spares
                for face in range(spare[-1] if spare else 1, 7)
            ]

    def read_way(self, data: "dict[str, Any]") -> Way:
        if "face" not in data or data.get("times", 1) < 0:
            return _BestChoice(data, self._spares)
        way = Way(data)
        way.fit = self._face
        return way

    def _face(self, face: int, counts: "list[int]", faces: object) -> int:
        return face * min(counts[face], self._counted)


class _BestChoice(Way):
    def __init__(self, data: "dict[str, Any]", spares: "list[bytes]") -> None:
        super().__init__(data)
        self._spares = spares
        figures = [PATTERNS[name] for name in ("alike", "run", "faces", "best", "lowest")]
        self._picks_its_dice = self.fit in figures and self.base != "sum"

    def points(self, counts: "list[int]", wild: bool = False) -> int:
        if self._picks_its_dice and not wild:  # which spares trying every choice
            return Way.points(self, counts)
        best = 0
        for spare in self._spares:
            if counts[spare[0]]:
                left = list(counts)
                for face in spare:
                    left[face] -= 1
                    left[0] -= face
                if min(left) >= 0:
                    best = max(best, Way.points(self, left, wild))
        return best
