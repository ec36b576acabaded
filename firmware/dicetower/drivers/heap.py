"""Collecting garbage so that the top of the heap stays free in one piece, and allocating is quick.

MicroPython never moves an object, and left to itself collects only once the heap is full. Whatever
outlives a collection is then strewn from end to end, and a block of a few kilobytes fits nowhere.
Its threshold prevents that, but strikes in mid-work and too often: each call of a large function
borrows a piece of heap, which counts although it is given back. So work that is done in slices
lifts the threshold, and is tidied up after between two slices.
"""

import gc

from dicetower import const

_SMALL_ITEMS = const(22)  # a tuple as large as the piece that a call borrows
_WIDE_ITEMS = const(62)  # and as two lines of the screen
_LARGE_ITEMS = const(290)  # and as an open file
_FEWEST_SLICES = const(3)  # between two collections, so that work goes on whatever the heap
_MOST_ROUNDS = const(100)  # of stopping gaps, which a full heap would open again for ever

_free: int = gc.mem_free()  # type: ignore[attr-defined]
BYTES: int = gc.mem_alloc() + _free  # type: ignore[attr-defined]
# Where the top fifteenth begins. At import, all that is free lies above a new object.
_SPARED_FROM = id((None,) * _LARGE_ITEMS) + _free - BYTES // 15
_slices = 0  # since the last collection


def collect() -> None:
    """Collect now, and again before garbage could reach the top."""
    gc.collect()
    _measure()
    collect_often()


def collect_often() -> None:
    """Set the threshold, low in a nearly full heap: garbage among lasting objects leaves crumbs."""
    gc.threshold(max(BYTES // 120, _free - BYTES // 10))  # type: ignore[attr-defined]


def defer_collections(even_if_full: bool = False) -> None:
    """Lift the threshold. Only work that makes nothing lasting may do so `even_if_full`."""
    if even_if_full or is_roomy():
        gc.threshold(-1)  # type: ignore[attr-defined]
        _stop_gaps()


def tidy() -> bool:
    """Collect if that is due, and measure the heap at the next call. True if either was done."""
    global _slices
    _slices += 1
    if not _slices:
        _measure()
    elif _slices > _FEWEST_SLICES and is_roomy() and id((None,) * _SMALL_ITEMS) > _SPARED_FROM:
        gc.collect()
        _slices = -1  # measuring is slow too, so it gets a slice of its own
    return _slices <= 0


def is_roomy() -> bool:
    return _free > BYTES // 7


def _measure() -> None:
    global _free, _slices
    _free, _slices = gc.mem_free(), 0  # type: ignore[attr-defined]


def _stop_gaps() -> None:
    """Fill the lowest small gaps with garbage.

    The search for any piece of heap starts at the lowest gap, however small. Left so, that would
    take half of a redraw's time.
    """
    wide_gap = id((None,) * _WIDE_ITEMS)
    for _ in range(_MOST_ROUNDS):
        if id((wide_gap,)) > wide_gap:
            return
        all(zip(range(16)))  # tuples of the smallest size, made far faster than by this loop
