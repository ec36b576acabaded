"""A file that a PC sends in pieces. Nothing else sees it until a request says what it is."""

from dicetower.journal import FULL, StoreError
from dicetower.journal.lines import UPLOAD, discard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

    from dicetower.hal import Flash


class Upload:
    def __init__(self, flash: "Flash", size: int) -> None:
        self.size = size
        self.received = 0
        self.spent = False  # it takes no more pieces, and its file can go once the request is done
        self._flash = flash
        self._file: IO[bytes] | None = flash.open(UPLOAD, "wb")  # each reopening costs an erase

    def write(self, piece: bytes) -> None:
        if self.received + len(piece) > self.size:
            raise ValueError("more than was announced")
        assert self._file
        try:
            self._file.write(piece)
        except OSError:
            self.spent = True
            raise StoreError(FULL)
        self.received += len(piece)

    def finish(self) -> None:
        """Close it, under the name UPLOAD."""
        self.spent = True
        file, self._file = self._file, None  # even closed, it would hold a kilobyte of heap
        if file:
            file.close()

    def discard(self) -> None:
        """Give back the flash that it took, unless it has been renamed."""
        try:
            self.finish()
        except OSError:
            pass
        discard(self._flash, UPLOAD)
