"""Stored games as a PC fetches them: in volumes, each a game in progress or a pack.

A volume's stamp is its size and CRC-32. The tower therefore keeps no record of who has synced
what, and any number of PCs can each tell what is new to them, even after a wipe.
"""

import struct
from binascii import crc32

from dicetower import const

from . import NO_GAME, PACK_BYTES, StoreError, is_pack, lines
from .codec import is_id
from .log import MAX_TAIL_BYTES, SUFFIX, Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from dicetower.hal import Flash

# Play only adds to a volume, except within this many bytes of its end, where a tail is merged.
UNSETTLED_BYTES = MAX_TAIL_BYTES
_STAMP = "<II"
_STAMP_BYTES = const(8)


def is_game(name: str) -> bool:
    return name.endswith(SUFFIX) and is_id(name[: -len(SUFFIX)])


class Volumes:
    """It remembers checksums, so make a new one after any change but an append."""

    def __init__(self, flash: "Flash", stamps: bytes = b"") -> None:
        self._flash = flash
        # Each file's name, then the stamp of as much as has been read of it. A dict would take
        # five times the heap.
        self.stamps = stamps

    def stamping_all(
        self, files: "list[tuple[str, int]]"
    ) -> "Generator[None, None, list[tuple[str, int, int]]]":
        """The name and stamp of each pack, oldest first, then of each game in progress."""
        packs = sorted([file for file in files if is_pack(file[0])])
        stamps = []
        for name, size in packs + [file for file in files if is_game(file[0])]:
            yield
            size, crc = yield from self.stamping(name, size)
            stamps.append((name, size, crc))
        return stamps

    def stamping(self, name: str, size: int) -> "Generator[None, None, tuple[int, int]]":
        """(size, CRC-32) of all that `read` gives, for a volume whose file has that size."""
        before, found, rest = self.stamps.partition(name.encode())
        done, crc = struct.unpack_from(_STAMP, rest) if found else (0, 0)
        while done < size:
            end = min(size, done + PACK_BYTES)
            crc, done = self._checksum(name, done, end, crc), end
            yield
        self.stamps = before + name.encode() + struct.pack(_STAMP, done, crc) + rest[_STAMP_BYTES:]
        if is_pack(name):
            return done, crc
        log = Log(self._flash, name[: -len(SUFFIX)])
        if not log.exists:
            raise StoreError(NO_GAME)
        if log.body_bytes > done:  # its tail was merged meanwhile
            crc = self._checksum(name, done, log.body_bytes, crc)
        return log.size, crc32(log.read(log.body_bytes, log.tail_bytes), crc)

    def read(self, name: str, offset: int, count: int) -> bytes:
        if is_game(name):
            log = Log(self._flash, name[: -len(SUFFIX)])
            if log.exists:
                return log.read(offset, count)
        elif is_pack(name):
            return lines.from_file(self._flash, name)(offset, count)
        raise StoreError(NO_GAME)

    def _checksum(self, name: str, start: int, end: int, crc: int) -> int:
        buffer = memoryview(bytearray(lines.CHUNK_BYTES))
        try:
            with self._flash.open(name, "rb") as file:
                file.seek(start)
                for at in range(start, end, len(buffer)):
                    if end - at < len(buffer):
                        buffer = buffer[: end - at]
                    file.readinto(buffer)  # type: ignore[attr-defined]
                    crc = crc32(buffer, crc)
        except OSError:
            raise StoreError(NO_GAME)
        return crc
