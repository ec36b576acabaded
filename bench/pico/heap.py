"""Sees what is free in the heap after each collection, without the firmware's knowing."""

import struct
from collections.abc import Iterator

from bench.pico.figures import Sample
from tests.pico.tower import EmulatedTower

_EVERY_MS = 4  # a collection takes five times as long
_CLOSELY_MS = 1  # once one is under way
_SWEEP_LOOKS = 8  # after the last mark has gone, by when the sweep has ended
_RAM, _BLOCK_BYTES = 0x20000000, 16
# The collector's table has two bits for each block: 0 if it is free, and 3 while it is marked.
_STATES = [[byte >> shift & 3 for shift in (0, 2, 4, 6)] for byte in range(256)]
_USED = [bytes(map(bool, states)) for states in _STATES]
_MARKED = bytes(3 in states for states in _STATES)


class HeapWatch:
    """It lasts until the power is cut."""

    def __init__(self, tower: EmulatedTower) -> None:
        self._chip = tower.chip
        self._table = self._find_table()
        self._seen: list[tuple[int, int]] = []  # bytes free: in all, and in one piece
        self._after_marks: list[tuple[int, int]] | None = None  # the same, at each look so far
        self._look()

    def samples(self, heap: str, block: str) -> Iterator[Sample]:
        assert self._seen, "no collection was seen"
        for free_bytes, largest_bytes in self._seen:
            yield Sample(heap, free_bytes / 1024)
            yield Sample(block, largest_bytes / 1024)

    def _look(self) -> None:
        table = bytes(self._chip.mcu.sram[self._table])
        if 1 in table.translate(_MARKED):
            self._after_marks = []
        elif self._after_marks is not None:
            self._after_marks.append(_free_in(table))
            if len(self._after_marks) == _SWEEP_LOOKS:
                self._seen.append(max(self._after_marks))  # the others count garbage, old or new
                self._after_marks = None
        self._chip.after(_EVERY_MS if self._after_marks is None else _CLOSELY_MS, self._look)

    def _find_table(self) -> slice:
        """MicroPython keeps the table's address and length a little before the heap's two ends."""
        ram = bytes(self._chip.mcu.sram)
        for at in range(0, len(ram) - 20, 4):
            table, length, _, start, end = struct.unpack_from("<5I", ram, at)
            if _RAM < table < start < end and end - start == 4 * length * _BLOCK_BYTES:
                return slice(table - _RAM, table - _RAM + length)
        raise AssertionError("this MicroPython lays its heap out in another way")


def _free_in(table: bytes) -> tuple[int, int]:
    used = b"".join(map(_USED.__getitem__, table))
    return used.count(0) * _BLOCK_BYTES, max(map(len, used.split(b"\1"))) * _BLOCK_BYTES
