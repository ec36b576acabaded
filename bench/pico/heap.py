"""Sees what is free in the heap after each collection, without the firmware's knowing."""

import struct
from collections.abc import Iterator

from bench.pico.figures import Sample
from tests.pico.tower import EmulatedTower

_EVERY_MS = 4  # a collection takes five times as long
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
        self._looks_since_marks = 2
        self._look()

    def samples(self, heap: str, block: str) -> Iterator[Sample]:
        assert self._seen, "no collection was seen"
        for free_bytes, largest_bytes in self._seen:
            yield Sample(heap, free_bytes / 1024)
            yield Sample(block, largest_bytes / 1024)

    def _look(self) -> None:
        self._chip.after(_EVERY_MS, self._look)
        table = bytes(self._chip.mcu.sram[self._table])
        self._looks_since_marks = (
            0 if 1 in table.translate(_MARKED) else self._looks_since_marks + 1
        )
        if self._looks_since_marks == 2:  # at the first, the sweep may not have ended
            used = b"".join(map(_USED.__getitem__, table))
            largest = max(map(len, used.split(b"\1")))
            self._seen.append((used.count(0) * _BLOCK_BYTES, largest * _BLOCK_BYTES))

    def _find_table(self) -> slice:
        """MicroPython keeps the table's address and length a little before the heap's two ends."""
        ram = bytes(self._chip.mcu.sram)
        for at in range(0, len(ram) - 20, 4):
            table, length, _, start, end = struct.unpack_from("<5I", ram, at)
            if _RAM < table < start < end and end - start == 4 * length * _BLOCK_BYTES:
                return slice(table - _RAM, table - _RAM + length)
        raise AssertionError("this MicroPython lays its heap out in another way")
