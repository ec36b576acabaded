"""What dice are worth in a row: patterns and points."""

from dicetower import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Pattern = Callable[[Any, list[int], Sequence[int]], int]

NO_ROW = -1
MAX_TURN_ROLLS = 99  # saved rolls included

_MISS = const(-1)
_HIGH_FIRST = (6, 5, 4, 3, 2, 1)
_LOW_FIRST = (1, 2, 3, 4, 5, 6)


def count_faces(dice: "Sequence[int]") -> "list[int]":
    """`counts[face]` is how many dice show that face; `counts[0]` is the sum of them all."""
    counts = [0] * 7
    for face in dice:
        counts[face] += 1
    counts[0] = sum(dice)
    return counts


# A pattern returns the sum of the dice that make it, or _MISS. `faces` lists the faces from the
# one that pays best, so that the first fit is the best.


def _face(face: int, counts: "list[int]", faces: "Sequence[int]") -> int:
    return face * counts[face]


def _alike(groups: "list[int]", counts: "list[int]", faces: "Sequence[int]") -> int:
    matching = used = 0
    for size in groups:  # largest first
        for face in faces:
            if counts[face] >= size and not used >> face & 1:
                used |= 1 << face
                matching += size * face
                break
        else:
            return _MISS
    return matching


def _run(length: int, counts: "list[int]", faces: "Sequence[int]") -> int:
    run = 0
    step = faces[1] - faces[0]
    for face in faces:
        run = run + 1 if counts[face] else 0
        if run == length:
            first = face - step * (length - 1)
            return (first + face) * length // 2
    return _MISS


def _faces(wanted: "list[int]", counts: "list[int]", faces: "Sequence[int]") -> int:
    for face in wanted:
        if counts[face] < wanted.count(face):
            return _MISS
    return sum(wanted)


def _best(number: int, counts: "list[int]", faces: "Sequence[int]") -> int:
    matching = 0
    for face in faces:
        taken = min(number, counts[face])
        matching += taken * face
        number -= taken
    return matching


def _lowest(number: int, counts: "list[int]", faces: "Sequence[int]") -> int:
    return _best(number, counts, _LOW_FIRST)


def _sum_below(limit: int, counts: "list[int]", faces: "Sequence[int]") -> int:
    return counts[0] if counts[0] < limit else _MISS


def _sum_above(limit: int, counts: "list[int]", faces: "Sequence[int]") -> int:
    return counts[0] if counts[0] > limit else _MISS


PATTERNS: "dict[str, Pattern]" = {
    "face": _face,
    "alike": _alike,
    "run": _run,
    "faces": _faces,
    "best": _best,
    "lowest": _lowest,
    "sum_below": _sum_below,
    "sum_above": _sum_above,
}


class Way:
    """One way to fill a row: a pattern that the dice must fit, and its points."""

    rolls = MAX_TURN_ROLLS  # the most that the turn may have used

    def __init__(self, data: "dict[str, Any]") -> None:
        if "rolls" in data:
            self.rolls = data["rolls"]
        self.fit: Pattern = _sum_above  # with no pattern, any dice fit
        self.argument: Any = 0
        for name in data:
            if name in PATTERNS:
                self.fit = PATTERNS[name]
                self.argument = data[name]
        self.base: int | str = data.get("points", 0)  # a number, "sum", "matching" or "face"
        self.times: int = data.get("times", 1)
        self.add: int = data.get("add", 0)

    def points(self, counts: "list[int]", wild: bool = False) -> int:
        faces = _HIGH_FIRST if self.times > 0 else _LOW_FIRST
        matching = self.fit(self.argument, counts, faces)
        if matching == _MISS:
            if not wild:
                return 0
            matching = counts[0]
        base = self.base
        if isinstance(base, int):
            return base
        if base == "sum":
            matching = counts[0]
        elif base == "face":  # only with one group of dice alike
            matching //= self.argument[0]
        return max(0, matching * self.times + self.add)

    def most_points(self, dice: int) -> int:
        """A bound, not always reached."""
        if isinstance(self.base, int):
            return self.base
        lowest, highest = (1, 6) if self.base == "face" else (0, 6 * dice)
        return max(lowest * self.times, highest * self.times) + self.add


class Labelled:
    def __init__(self, labels: "dict[str, str]") -> None:
        # "\nen\tOnes\nfr\tAs\n" takes a third of the heap that its strings would.
        self._labels = b"\n"
        for language, text in labels.items():
            self._labels += language.encode() + b"\t" + text.encode() + b"\n"

    def label(self, language: str) -> str:
        """In English if there is none in that language."""
        labels, mark = self._labels, b"\n" + language.encode() + b"\t"
        at = labels.find(mark)
        if at < 0:
            return "" if language == "en" else self.label("en")
        at += len(mark)
        return labels[at : labels.find(b"\n", at)].decode()


class Row(Labelled):
    """A line of the sheet, or of its tally."""

    # Rule words set these, so that whoever weighs a box need not know the words.
    par = 0  # the points that a box is marked against
    aim = 0  # 1 or -1 if the box is to beat another, or to stay under it
    weight = 0  # if it does not count as it stands, what each of its points adds to the column
    scaled_by = NO_ROW  # the row whose points multiply that weight

    def __init__(self, data: "dict[str, Any]", read_way: "Callable[[Any], Way]" = Way) -> None:
        super().__init__(data["label"])
        self.id: str = data["id"]
        self.ways = tuple(map(read_way, data["ways"]))  # smaller than a list
        self.face: int = data["ways"][0].get("face", 0)  # 1 to 6 in the top, else 0

    def points(self, counts: "list[int]", wild: bool = False, rolls: int = MAX_TURN_ROLLS) -> int:
        """What dice are worth here, given their `count_faces`. Wild dice fit every pattern.

        Without `rolls`, only the ways count that take any number of rolls.
        """
        best = 0
        for way in self.ways:
            if rolls <= way.rolls:
                points = way.points(counts, wild)
                if points > best:
                    best = points
        return best

    def pays_haste(self, rolls: int) -> bool:
        """Whether a way counts after so many rolls that would not after any number."""
        return True in [rolls <= way.rolls < MAX_TURN_ROLLS for way in self.ways]
