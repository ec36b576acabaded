"""Fills in a ruleset from its compiled JSON, a slice at a time. A tower then forgets this code.

The checks here are the few that keep a tower safe from a careless PC. The PC checks far more.
"""

import json
from binascii import hexlify
from hashlib import sha256

from .columns import Column
from .grid import (
    FORMAT,
    MAX_BOXES,
    MAX_BYTES,
    MAX_COEFFICIENT,
    MAX_COLUMNS,
    MAX_ROLLS,
    MAX_ROWS,
    MIN_DICE,
    require,
    whole,
)
from .names import is_printable
from .rows import MAX_TURN_ROLLS, Labelled, Row, Way, count_faces
from .words import Worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    from .grid import Data

    Blank = TypeVar("Blank", bound=Worded)


def filling_in(
    ruleset: "Blank", compiled: "bytes | bytearray", trusted: bool
) -> "Generator[None, None, Blank]":
    """ValueError if `compiled` is not a ruleset that this version can play."""
    if len(compiled) > MAX_BYTES:
        raise ValueError("ruleset too large")
    Worded.__init__(ruleset)
    ruleset.key = hexlify(sha256(compiled).digest()[:8]).decode()
    try:
        yield
        data = json.loads(compiled)
        del compiled  # each part is let go once it is read: all together take 30 KB
        if not 1 <= data["format"] <= FORMAT:
            raise ValueError("ruleset of a newer format")
        yield
        reader = _Reader(ruleset, data, trusted)
        reader.read_columns(data.pop("columns"))
        for row in data["rows"]:
            yield
            reader.add_row(reader.row(row))
            del row["label"], row["ways"]
        ruleset.boxes = whole(len(ruleset.rows) * len(ruleset.columns), 1, MAX_BOXES)
        ruleset.plain_rows = ruleset.all_rows = (1 << len(ruleset.rows)) - 1
        from . import wording  # late, to spare both stack and heap

        yield from wording.loading(ruleset, data, reader.row)
    except (KeyError, TypeError, IndexError, AttributeError, RuntimeError, ArithmeticError):
        raise ValueError("malformed ruleset")
    return ruleset


class _Reader:
    """Reads what every ruleset has: see `Grid`."""

    def __init__(self, ruleset: Worded, data: "Data", trusted: bool) -> None:
        self._ruleset = ruleset
        self._trusted = trusted
        self._check_texts(data["title"], data["name"])
        ruleset.name, ruleset.titles = data["name"], Labelled(data["title"])
        dice = ruleset.dice = whole(data["dice"], MIN_DICE, 6)
        ruleset.counted_dice = whole(data.get("counted_dice", dice), 1, dice)
        ruleset.rolls = whole(data["rolls"], 1, MAX_ROLLS)
        ruleset.lock_kept = data.get("lock_kept", False)
        ruleset.goes_on_from_any = data.get("sideways_goes_on_from") == "any_written"
        if len(data["rows"]) > MAX_ROWS or len(data["columns"]) > MAX_COLUMNS:
            raise ValueError("sheet too large")
        self._read_way: Callable[[Data], Way] = Way
        if ruleset.counted_dice < dice:
            from .counted import CountedDice

            self._read_way = CountedDice(dice, ruleset.counted_dice).read_way

    def read_columns(self, columns: "list[Data]") -> None:
        ruleset = self._ruleset
        for index, data in enumerate(columns):
            first = columns.index(data)  # columns alike share one object, to spare heap
            if first < index:
                ruleset.columns.append(ruleset.columns[first])
                continue
            column = Column(data, ruleset.rolls)
            self._check_texts(data.get("label", {}), "")
            whole(column.rolls, 1)
            ruleset.weighted |= whole(column.coefficient, 0, MAX_COEFFICIENT) != 1
            ruleset.keeping_matters |= column.dry
            ruleset.columns.append(column)
        require(not ruleset.columns[0].sideways)

    def row(self, data: "Data") -> Row:
        row = Row(data, self._read_way)
        if not self._trusted:
            self._check_texts(data["label"], row.id)
            for way in row.ways:
                whole(way.rolls, 1, MAX_TURN_ROLLS)
                for number in way.argument if isinstance(way.argument, list) else ():
                    whole(number)
                way.points([6] * 7)  # with dice enough for any pattern, all of it is read
                for face in (1, 6):
                    whole(way.points(count_faces([face] * self._ruleset.dice), True))
        return row

    def add_row(self, row: Row) -> None:
        ruleset = self._ruleset
        index = len(ruleset.rows)
        ruleset.rows.append(row)
        for way in row.ways:
            most = way.most_points(ruleset.dice)
            ruleset.most_points = whole(max(ruleset.most_points, most))
            if way.base == "face":  # wild dice count as one group, so the "face" may pass 6
                most *= ruleset.dice
            if most > 255 and index not in ruleset.wide_rows:
                ruleset.wide_rows.append(index)
        if whole(row.face, 0, 6):
            ruleset.top_rows |= 1 << index

    def _check_texts(self, labels: "dict[str, str]", name: str) -> None:
        if not self._trusted:
            require(is_printable(name + "".join(labels) + "".join(labels.values())))
