"""The bytes of a pack: finished games end to end, since a file would cost each one 4 KB.

A label follows each game and gives its size, so a pack is read from its end: newest first.
"""

import struct

from dicetower import const

from . import GAME_FORMAT, VERSION, StoreError, lines
from .codec import GameReader, identify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicetower.hal import Flash
    from dicetower.rules.events import Event
    from dicetower.rules.game import Outcome

    from .codec import Header

FINISHED = 0
STOPPED = 1
RESCUED = 2  # what was left of a damaged game

_LABEL = "<BBIHBHi"  # mark, version, size, number in the pack, state, winners, best total
_MARK = const(0xFE)  # starts no other line
_SIGNATURE = bytes((15, _MARK))  # a label's length and mark
LABEL_BYTES = 15 + lines.OVERHEAD
_LONGEST_LINE = lines.MAX_PAYLOAD + lines.OVERHEAD
_WINDOW_BYTES = const(768)


class Entry:
    """One game of a pack. If its label is lost, `end` includes whatever is left of the label."""

    pack = ""  # the file's name
    version = VERSION  # of its label
    number = 0  # in the pack, from 1; 0 if the label is lost
    state = RESCUED
    winners = 0  # as a mask of seats
    best_total = 0
    mended = False  # the label had a flipped bit

    def __init__(self, read: "lines.Read", start: int, end: int) -> None:
        self.read = read
        self.start = start
        self.end = end

    def sum_up(self, outcome: "Outcome") -> None:
        """Fill in the label from the game that these bytes lead to."""
        stopped, winners, best_total = outcome
        self.state = STOPPED if stopped else FINISHED
        self.winners = sum([1 << seat for seat in winners])
        self.best_total = max(-0x7FFFFFFF, min(0x7FFFFFFF, best_total))

    def is_whole(self) -> bool:
        """As far as its label tells."""
        return self.number > 0 and self.state < RESCUED

    def reader(self) -> GameReader:
        return GameReader(self.read, self.start, self.end)

    def past(self) -> "Iterator[Event]":
        return self.reader().past()

    def header(self) -> "Header | None":
        """None if it cannot be read."""
        try:
            return self.reader().header()
        except StoreError:
            return None

    def pieces(self, number: int) -> "Iterator[bytes]":
        """The game and its label, to go in a pack as that number."""
        yield from lines.chunks(self.read, self.start, self.end)
        yield self.label(number, self.end - self.start)

    def label(self, number: int, size: int) -> bytes:
        fields = (_MARK, self.version, size, number, self.state, self.winners, self.best_total)
        return lines.line(struct.pack(_LABEL, *fields))


def entries(read: "lines.Read", size: int) -> "Iterator[Entry]":
    """A pack's games, newest first. Damage to one never hides another."""
    end = size
    while end > 0:
        entry = _labelled(read, end) or Entry(read, _start_before(read, end), end)
        end = entry.start
        yield entry


def count(read: "lines.Read", size: int) -> int:
    """How many games a pack holds, which its last label says."""
    unlabelled = 0
    for entry in entries(read, size):
        if entry.number:
            return entry.number + unlabelled
        unlabelled += 1
    return unlabelled


def from_file(flash: "Flash", name: str) -> "lines.Read":
    """Reads a pack backwards with few calls to `open`, each of which walks the directory."""
    read_file = lines.from_file(flash, name)
    start, window = 0, b""

    def read(offset: int, count: int) -> bytes:
        nonlocal start, window
        if offset < start or offset + count > start + len(window):
            start = max(0, offset + count - _WINDOW_BYTES)
            window = b""  # first, so that the heap never holds two
            window = read_file(start, offset + count - start)
        return window[offset - start : offset - start + count]

    return read


def _labelled(read: "lines.Read", end: int) -> "Entry | None":
    """The game whose label ends at `end`, if one does."""
    end -= LABEL_BYTES
    if end < 0:
        return None
    data = read(end, LABEL_BYTES)
    label = data if lines.starts_with_line(data) else lines.mend(data)
    if not label or not label.startswith(_SIGNATURE):
        return None
    _, version, size, number, state, winners, best_total = struct.unpack_from(_LABEL, label, 1)
    if size > end:
        return None
    entry = Entry(read, end - size, end)
    entry.version, entry.number, entry.mended = version, number, label != data
    entry.state, entry.winners, entry.best_total = state, winners, best_total
    return entry


def _start_before(read: "lines.Read", end: int) -> int:
    """Where a game with no label starts: at the last sound header, or after the last label."""
    stop = end
    while stop > 0:
        start = max(0, stop - lines.CHUNK_BYTES)
        window = read(start, min(end, stop + _LONGEST_LINE) - start)
        for at in range(min(stop - start, len(window) - 1) - 1, -1, -1):
            first = window[at + 1]  # of the payload, if a line starts here
            if first == _MARK or 0 < first <= GAME_FORMAT:
                line = window[at : at + window[at] + lines.OVERHEAD]
                if not lines.starts_with_line(line):
                    continue
                if line.startswith(_SIGNATURE) and start + at + LABEL_BYTES < end:
                    return start + at + LABEL_BYTES
                if first != _MARK and identify(line[1:-4]):
                    return start + at
        stop = start
    return 0
