"""The requests by which a PC follows the games. `managing` has the others; see docs/protocol.md.

A handler returns bytes, a value for JSON, or a generator that works towards one in slices. This
file is always in memory, so a handler only reads its words and imports whatever does the work.
"""

from binascii import a2b_base64, hexlify

from dicetower import VERSION
from dicetower.journal import GAME_FORMAT, StoreError
from dicetower.rules.grid import FORMAT

from .frames import READ_BYTES, number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from dicetower.entropy import DiceSource
    from dicetower.hal import Board
    from dicetower.live import LiveGame
    from dicetower.unloading import Unloader

    from .upload import Upload

    Job = Generator[None, None, object]
    Verb = tuple[Callable[..., object], int]  # its handler, and the number of words that it takes

NO_UPLOAD = "no_upload"
MEMORY = "memory"
RESTARTABLE = (b"status", b"volumes", b"read", b"ruleset")  # long ones that change nothing
# The verbs of `managing`, which are named here so that `hello` need not load it.
MANAGING = (
    "health noise push restore prune settings configure players remember rulesets all_rulesets "
    "ruleset install remove clean coaches coach study uncoach begin"
)


class Context:
    """What the handlers work on, and what lasts from one request to the next."""

    def __init__(self, live: "LiveGame", board: "Board", dice_source: "DiceSource") -> None:
        self.live = live
        self.store = live.store
        self.board = board
        self.dice_source = dice_source
        self.unloader: Unloader | None = None  # of the request in hand, once it has begun
        self.packs_seen: dict[tuple[str, int, int], bytes] = {}  # see `restore`
        self.upload: Upload | None = None
        self.why_no_upload = NO_UPLOAD  # or MEMORY, if it was dropped to free the heap
        self.memory_shortages = 0  # since power-on

    def forget_code(self) -> None:
        """Unload what the request in hand has loaded so far."""
        if self.unloader:
            self.unloader.unload()

    def drop_upload(self) -> None:
        if self.upload:
            self.upload.discard()
            self.upload = None


def _hello(context: Context) -> object:
    tower_id = hexlify(context.store.unique_id).decode()
    return {
        "firmware": VERSION,
        "id": tower_id,
        "verbs": list(VERBS) + MANAGING.split(),
        "game_format": GAME_FORMAT,
        "ruleset_format": FORMAT,
    }


def _live(context: Context) -> object:
    live = context.live
    return [context.store.revision, live.header and live.header.id, live.held]


def _status(context: Context) -> "Job":
    from .status import reporting

    yield
    return (yield from reporting(context.live, context.dice_source, context.forget_code))


def _volumes(context: Context) -> "Job":
    store = context.store
    while True:  # again if a game has ended, or been deleted, meanwhile
        volumes, rewrites, revision = store.volumes(), store.rewrites, store.revision
        yield
        files = yield from store.listing(".pack", ".game")
        try:
            stamps = yield from volumes.stamping_all(files)
            if store.rewrites == rewrites:
                return stamps
        except StoreError:
            if store.revision == revision:
                raise


def _read(context: Context, name: str, offset: str) -> "Job":
    volumes = context.store.volumes()
    yield
    return volumes.read(name, number(offset), READ_BYTES)


def _clock(context: Context, seconds: str) -> None:
    context.store.set_date(number(seconds, 1 << 33))


def _put(context: Context, offset: str, piece: str) -> "Job":
    upload = context.upload
    if not upload or upload.spent or number(offset) != upload.received:
        raise StoreError(context.why_no_upload)
    yield
    upload.write(a2b_base64(piece))
    return None


VERBS: "dict[str, Verb]" = {
    "hello": (_hello, 0),
    "live": (_live, 0),
    "status": (_status, 0),
    "volumes": (_volumes, 0),
    "read": (_read, 2),
    "clock": (_clock, 1),
    "put": (_put, 2),
}
