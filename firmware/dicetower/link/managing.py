"""The requests that look after a tower: its settings, its rulesets, and games from the PC.

They are handled as those of `verbs` are, but this file is in memory only while one is served.
"""

from binascii import a2b_base64

from dicetower.journal import NO_RULESET, StoreError
from dicetower.journal.lines import UPLOAD, discard, from_file
from dicetower.rules.grid import MAX_BYTES
from dicetower.store import is_id, reading_ruleset

from .frames import READ_BYTES, number
from .verbs import NO_UPLOAD, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .verbs import Job, Verb

_COACH_SUFFIX = ".coach"
_STUDY_SUFFIX = ".study"


# Reports


def _health(session: Session) -> "Job":
    from .health import reporting

    return reporting(session.store, session.board, session.dice_source, session.memory_shortages)


def _noise(session: Session) -> bytes:
    from dicetower.entropy.health import BLOCK_BYTES

    samples = bytearray(BLOCK_BYTES)
    session.board.noise.read(samples)
    return bytes(samples)


# Games


def _push(session: Session) -> "Job":
    """No generator itself, so that this file need not stay in memory while the game is refereed."""
    _finish_upload(session)
    from .push import pushing

    return pushing(session.live, session.forget_code)


def _restore(session: Session) -> "Job":
    _finish_upload(session)
    yield
    from .restore import restoring

    return (yield from restoring(session.store, session.packs_seen))


def _prune(session: Session, name: str, size: str, crc: str) -> "Job":
    from dicetower.store.pruning import dropping_pack

    return dropping_pack(session.store, name, number(size), number(crc, 1 << 32))


# Settings and players


def _settings(session: Session) -> object:
    return session.store.settings.values()


def _configure(session: Session, lines: str) -> "Job":
    store = session.store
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


def _players(session: Session) -> object:
    from dicetower.store.players import Players

    return Players(session.store).names


def _remember(session: Session) -> "Job":
    names = _read_upload(session).decode().split("\n")[:-1]
    yield
    from dicetower.store.players import Players

    yield
    Players(session.store).set_names(names)
    return None


# Rulesets and the coach's tables


def _old_rulesets(session: Session) -> "Job":
    """Release 1.0.0 reads every ruleset that it is told of, and stops at one of a later format."""
    return _rulesets(session, only_format_1=True)


def _rulesets(session: Session, only_format_1: bool = False) -> "Job":
    from dicetower.store.rulesets import listing

    flash = session.store.flash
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


def _ruleset(session: Session, key: str, offset: str) -> "Job":
    start = number(offset)
    compiled = yield from reading_ruleset(session.store.flash, key)
    return bytes(compiled[start : start + READ_BYTES])


def _install(session: Session, listed: str) -> "Job":
    compiled = _read_upload(session)
    yield
    discard(session.store.flash, UPLOAD)
    yield
    yield from _claiming(session, len(compiled))
    session.forget_code()
    from dicetower.store import rulesets

    yield from rulesets.installing(session.store, compiled, bool(number(listed, 2)))
    return None


def _remove(session: Session, name: str) -> "Job":
    from dicetower.store.rulesets import removing

    return removing(session.store, a2b_base64(name).decode())


def _clean(session: Session) -> object:
    from dicetower.store.pruning import dropping_rulesets

    return dropping_rulesets(session.store)


def _coaches(session: Session) -> "Job":
    files = yield from session.store.listing(_COACH_SUFFIX)
    return {name[: -len(_COACH_SUFFIX)]: size for name, size in files}


def _coach(session: Session, key: str) -> "Job":
    return _keep_upload(session, _file_of(key, _COACH_SUFFIX))


def _study(session: Session, key: str) -> "Job":
    return _keep_upload(session, _file_of(key, _STUDY_SUFFIX))


def _keep_upload(session: Session, name: str) -> "Job":
    _finish_upload(session)
    yield
    session.store.flash.rename(UPLOAD, name)
    session.store.revision += 1
    return None


def _uncoach(session: Session, key: str) -> None:
    discard(session.store.flash, _file_of(key, _COACH_SUFFIX))
    session.store.revision += 1


def _file_of(key: str, suffix: str) -> str:
    if not is_id(key):
        raise ValueError("not a ruleset's key")
    return key + suffix


# An upload is `begin`, as many `put` as it takes, then a verb that says what was sent


def _begin(session: Session, size: str) -> "Job":
    session.drop_upload()
    session.why_no_upload = NO_UPLOAD
    yield
    yield from _claiming(session, number(size))
    from .upload import Upload

    yield
    session.upload = Upload(session.store.flash, number(size))
    return None


def _claiming(session: Session, size: int) -> "Job":
    from dicetower.store import space

    return space.claiming_file(session.store.flash, size)


def _finish_upload(session: Session) -> int:
    """Close the upload, which must be whole, for a request to use. Returns its size."""
    upload = session.upload
    if not upload or upload.spent or upload.received != upload.size:
        raise StoreError(session.why_no_upload)
    upload.finish()
    return upload.size


def _read_upload(session: Session) -> bytes:
    size = _finish_upload(session)
    if size > MAX_BYTES:
        raise ValueError("too large")
    return from_file(session.store.flash, UPLOAD)(0, size)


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
