"""Two copies of a game are compared by a digest of their events, since neither fits in the heap."""

from hashlib import sha256

from dicetower.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.rules import Game
    from dicetower.rules.events import Event


class Digest:
    """A count of events, and a digest of the first so many."""

    def __init__(self, limit: int = 0) -> None:
        self.count = 0
        self.value = b""
        self._limit = limit

    def add(self, event: "Event", game: "Game") -> None:
        if not event:  # a slice of a correction
            return
        self.count += 1
        if self.count <= self._limit:
            move = bytes(events.canonical(event, game.turn.dice))
            self.value = sha256(self.value + move).digest()
