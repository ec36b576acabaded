"""Dice tower: mounts the firmware's bundle and runs it. `dicetower install` puts this here."""

# The one file that the Pico compiles at each start, so it is short. The bundle holds all the
# others: a file each would waste half of every flash block, and make each import a slow search.

import io
import struct
import sys
from binascii import crc32

BUNDLE_FILE = "/dicetower.bin"
MAGIC = b"DTB1"
KEY_MASK = 0x3FFFFFFF  # a path's key is so much of its CRC-32
FOLDER = 0  # in place of a module's offset


class Reader(io.IOBase):
    """Reads on in a file, and never closes it. A compiled module knows where it ends."""

    def __init__(self, file: "io.BufferedIOBase") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return 255 if request == 11 else 0  # 11 asks how many bytes to read at a time


class Bundle:
    """A filesystem just good enough to import from.

    On flash: the magic, a count, that many keys each with an offset, then the compiled modules.
    Numbers are 32 bits, little-endian.
    """

    def __init__(self, file: "io.BufferedIOBase") -> None:
        magic, count = struct.unpack("<4sI", file.read(8))
        if magic != MAGIC:
            raise ValueError("unknown bundle format: run dicetower install")
        # Only half of each key stays in the heap, where the whole table would take 2 KB.
        self._halves = b"".join([file.read(8)[:2] for _ in range(count)])
        self.root_crc = 0  # of the folder that paths start from
        self._found = "", FOLDER
        self._file = file
        self._reader = Reader(file)

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        """MicroPython takes any exception to mean that there is no such file."""
        if path.endswith(".py"):
            raise KeyError(path)
        self._found = path, self._offset(path)  # for `open`, which comes next
        if self._found[1] == FOLDER:
            return (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
        return (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, mode: str) -> Reader:
        self._file.seek(self._found[1] if self._found[0] == path else self._offset(path))
        return self._reader

    def _offset(self, path: str) -> int:
        key, at = struct.pack("<I", crc32(path.encode(), self.root_crc) & KEY_MASK), -1
        while (at := self._halves.find(key[:2], at + 1)) >= 0:
            self._file.seek(8 + at // 2 * 8)
            entry = self._file.read(8)
            if entry[:4] == key:
                return int.from_bytes(entry[4:], "little")
        raise KeyError(path)


def mount(bundle: Bundle) -> None:
    import vfs

    vfs.mount(bundle, "/f")
    sys.path[:] = [".frozen", "/f"]
    import dicetower

    # MicroPython keeps the path of every module for good, so short ones spare 2 KB of heap.
    dicetower.__path__ = "/f"  # type: ignore[assignment]
    bundle.root_crc = crc32(b"/dicetower")


if __name__ == "__main__":
    mount(Bundle(open(BUNDLE_FILE, "rb")))  # noqa: SIM115
    globals().pop("rp2", None)  # left here by MicroPython's own start, and so never freed

    from dicetower.supervisor import Supervisor

    with Supervisor() as supervisor:
        supervisor.play()
