"""The requests that look after a tower: its settings, its rulesets, and games from the PC.

They are handled as those of `verbs` are, but this file is in memory only while one is served.
"""

from binascii import a2b_base64

from dicetower.journal import NO_RULESET, StoreError
from dicetower.journal.lines import UPLOAD, discard, from_file
from dicetower.rules import Ruleset
from dicetower.rules.grid import MAX_BYTES
from dicetower.store import is_id, reading_ruleset

from .frames import READ_BYTES, number
from .verbs import NO_UPLOAD, Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .verbs import Job, Verb

_COACH_SUFFIX = ".coach"
_STUDY_SUFFIX = ".study"


# Reports


def _health(context: Context) -> "Job":
    from .health import reporting

    return reporting(context.store, context.board, context.dice_source, context.memory_shortages)


def _noise(context: Context) -> bytes:
    from dicetower.entropy.health import BLOCK_BYTES

    samples = bytearray(BLOCK_BYTES)
    context.board.noise.read(samples)
    return bytes(samples)


# Games


def _push(context: Context) -> "Job":
    """No generator itself, so that this file need not stay in memory while the game is refereed."""
    _finish_upload(context)
    from .push import pushing

    return pushing(context.live, context.forget_code)


def _restore(context: Context) -> "Job":
    _finish_upload(context)
    yield
    from .restore import restoring

    return (yield from restoring(context.store, context.packs_seen))


def _prune(context: Context, name: str, size: str, crc: str) -> "Job":
    from dicetower.store.pruning import dropping_pack

    return dropping_pack(context.store, name, number(size), number(crc, 1 << 32))


# Settings and players


def _settings(context: Context) -> object:
    return context.store.settings.values()


def _configure(context: Context, lines: str) -> "Job":
    store = context.store
    changes: dict[str, object] = {}
    for line in a2b_base64(lines).decode().split("\n"):
        name, text = line.split("=", 1)
        changes[name] = text
        for value in store.settings.choices.get(name, ()):
            if str(value).lower() == text:
                changes[name] = value
    if "ruleset" in changes:
        from dicetower.store.rulesets import listing

        if changes["ruleset"] not in [entry.name for entry in (yield from listing(store.flash))]:
            raise StoreError(NO_RULESET)
    yield
    store.configure(changes)
    return None


def _players(context: Context) -> object:
    from dicetower.store.players import Players

    return Players(context.store).names


def _remember(context: Context) -> "Job":
    names = _read_upload(context).decode().split("\n")[:-1]
    yield
    from dicetower.store.players import Players

    yield
    Players(context.store).set_names(names)
    return None


# Rulesets and the coach's tables


def _old_rulesets(context: Context) -> "Job":
    """Release 1.0.0 reads every ruleset that it is told of, and stops at one of a later format."""
    return _rulesets(context, only_format_1=True)


def _rulesets(context: Context, only_format_1: bool = False) -> "Job":
    from dicetower.store.rulesets import listing

    flash = context.store.flash
    rows = []
    for entry in (yield from listing(flash)):
        readable = True
        try:
            is_old = (yield from reading_ruleset(flash, entry.key)).find(b'"format":1') >= 0
            if only_format_1 and not is_old:
                continue
        except StoreError:
            readable = False
        rows.append((entry.name, entry.key, entry.house, readable))
    return rows


def _ruleset(context: Context, key: str, offset: str) -> "Job":
    start = number(offset)
    compiled = yield from reading_ruleset(context.store.flash, key)
    return bytes(compiled[start : start + READ_BYTES])


def _install(context: Context, listed: str) -> "Job":
    to_list, reading = bool(number(listed, 2)), Ruleset.reading(_read_upload(context), False)
    from .install import installing

    return installing(context, reading, to_list)


def _remove(context: Context, name: str) -> "Job":
    from dicetower.store.rulesets import removing

    return removing(context.store, a2b_base64(name).decode())


def _clean(context: Context) -> object:
    from dicetower.store.pruning import dropping_rulesets

    return dropping_rulesets(context.store)


def _coaches(context: Context) -> "Job":
    files = yield from context.store.listing(_COACH_SUFFIX)
    return {name[: -len(_COACH_SUFFIX)]: size for name, size in files}


def _coach(context: Context, key: str) -> "Job":
    return _keep_upload(context, _file_of(key, _COACH_SUFFIX))


def _study(context: Context, key: str) -> "Job":
    return _keep_upload(context, _file_of(key, _STUDY_SUFFIX))


def _keep_upload(context: Context, name: str) -> "Job":
    _finish_upload(context)
    yield
    context.store.flash.rename(UPLOAD, name)
    context.store.revision += 1
    return None


def _uncoach(context: Context, key: str) -> None:
    discard(context.store.flash, _file_of(key, _COACH_SUFFIX))
    context.store.revision += 1


def _file_of(key: str, suffix: str) -> str:
    if not is_id(key):
        raise ValueError("not a ruleset's key")
    return key + suffix


# An upload is `begin`, as many `put` as it takes, then a verb that says what was sent


def _begin(context: Context, size: str) -> "Job":
    context.drop_upload()
    context.why_no_upload = NO_UPLOAD
    yield
    from dicetower.store import space

    yield from space.claiming_file(context.store.flash, number(size))
    from .upload import Upload

    yield
    context.upload = Upload(context.store.flash, number(size))
    return None


def _finish_upload(context: Context) -> int:
    """Close the upload, which must be whole, for a request to use. Returns its size."""
    upload = context.upload
    if not upload or upload.spent or upload.received != upload.size:
        raise StoreError(context.why_no_upload)
    upload.finish()
    return upload.size


def _read_upload(context: Context) -> bytes:
    size = _finish_upload(context)
    if size > MAX_BYTES:
        raise ValueError("too large")
    return from_file(context.store.flash, UPLOAD)(0, size)


VERBS: "dict[str, Verb]" = {
    "health": (_health, 0),
    "noise": (_noise, 0),
    "push": (_push, 0),
    "restore": (_restore, 0),
    "prune": (_prune, 3),
    "settings": (_settings, 0),
    "configure": (_configure, 1),
    "players": (_players, 0),
    "remember": (_remember, 0),
    "rulesets": (_old_rulesets, 0),
    "all_rulesets": (_rulesets, 0),
    "ruleset": (_ruleset, 2),
    "install": (_install, 1),
    "remove": (_remove, 1),
    "clean": (_clean, 0),
    "coaches": (_coaches, 0),
    "coach": (_coach, 1),
    "study": (_study, 1),
    "uncoach": (_uncoach, 1),
    "begin": (_begin, 1),
}
