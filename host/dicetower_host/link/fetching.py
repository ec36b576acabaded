"""Fetching whole volumes from a tower on which play goes on."""

import zlib
from collections.abc import Container, Iterator

from dicetower import journal
from dicetower.journal import packs
from dicetower.journal.volumes import UNSETTLED_BYTES, is_game
from dicetower.link.frames import READ_BYTES
from dicetower_host.link.errors import KeptChanging, TowerRefusal
from dicetower_host.link.replies import Volume
from dicetower_host.link.tower import Progress, Tower, no_progress

_ROUNDS = 8  # of listing and fetching, while play keeps changing what is being fetched


class Fetcher:
    """Keep one for a connection: it then fetches only the new end of a game in progress."""

    def __init__(self, tower: Tower) -> None:
        self.listed: list[Volume] | None = None  # as the tower last gave them
        self._tower = tower
        self._games_in_progress: dict[str, bytes] = {}

    def fetch(
        self, but: Container[Volume] = (), progress: Progress = no_progress
    ) -> Iterator[tuple[Volume, bytes]]:
        """Each volume with its bytes. One that changes meanwhile may come a second time."""
        fetched = set()
        for _ in range(_ROUNDS):
            try:
                self.listed = self._tower.volumes()
                wanted = [it for it in self.listed if it not in but and it not in fetched]
                done, total = 0, sum(volume.size for volume in wanted)
                for volume in wanted:
                    yield volume, self._read(volume)
                    fetched.add(volume)
                    done += volume.size
                    progress(done, total)
                return
            except TowerRefusal as refusal:
                if refusal.code not in (journal.NO_GAME, journal.CHANGED):
                    raise
        raise KeptChanging()

    def last_game(self, pack: Volume) -> str | None:
        """The id of the game that ends a pack, if that can be read. A short one takes one read."""
        start = max(0, pack.size - READ_BYTES)

        def read(offset: int, count: int) -> bytes:
            data = end[offset - start :] if offset >= start else b""
            while len(data) < count and (piece := self._tower.read(pack, offset + len(data))):
                data += piece
            return data[:count]

        try:
            end = self._tower.read(pack, start)
            entry = next(packs.entries(read, pack.size), None)
            header = entry.header() if entry else None
        except TowerRefusal as refusal:
            if refusal.code != journal.NO_GAME:
                raise
            return None
        return header.id if header else None

    def _read(self, volume: Volume) -> bytes:
        data = self._games_in_progress.pop(volume.name, b"")[:-UNSETTLED_BYTES]
        while len(data) < volume.size and (piece := self._tower.read(volume, len(data))):
            data += piece
        data = data[: volume.size]
        if (len(data), zlib.crc32(data)) != (volume.size, volume.crc):
            raise TowerRefusal(journal.CHANGED)
        if is_game(volume.name):
            self._games_in_progress[volume.name] = data
        return data
