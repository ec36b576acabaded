"""The events that an ordinary turn does not need. A tower loads their code only when one comes."""

from . import events
from .game import EVENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .events import Event
    from .game import Game, Step


def _paper() -> "tuple[Step, Step]":
    from .paper import apply, check

    return check, apply


def _corrections() -> "tuple[Step, Step]":
    from .corrections import apply, check

    return check, apply


def _joining() -> "tuple[Step, Step]":
    from .joining import apply, check

    return check, apply


_LOADERS = {
    events.PAPER: _paper,
    events.POINTS: _paper,
    events.EXTRA: _paper,
    events.TOTAL: _paper,
    events.AMEND: _paper,
    events.CORRECT: _corrections,
    events.JOIN: _joining,
}


def register() -> None:
    for kind in _LOADERS:
        EVENTS[kind] = (_check, _apply)


def _check(game: "Game", event: "Event") -> None:
    check, _ = _LOADERS[event[events.KIND]]()
    check(game, event)


def _apply(game: "Game", event: "Event") -> None:
    _, apply = _LOADERS[event[events.KIND]]()
    apply(game, event)
