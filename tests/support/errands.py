"""What a PC does while a tower's heap or speed is tried, all through the real client."""

import datetime as dt
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random

from dicetower.rules import Game, Ruleset, events
from dicetower_host import rulesets, selfplay
from dicetower_host.library import Library
from dicetower_host.link import Tower, TowerRefusal
from dicetower_host.record import Record
from dicetower_host.usecases import tower_rulesets
from dicetower_host.usecases.sync import Syncer
from tests.support import scenes

_PUSHED_EVENTS = 150
_NOW = dt.datetime(2026, 6, 1, 20, 30)  # the real time would make each run differ from the last


@contextmanager
def new_library() -> Iterator[Library]:
    with tempfile.TemporaryDirectory() as folder, Library.open(Path(folder)) as library:
        yield library


def watch(connection: Tower, library: Library) -> None:
    """The requests of `dicetower sync`, `status` and `live`."""
    with _going_on_if_short("a sync"):
        assert not Syncer(connection, library, now=lambda: _NOW).run().damaged
        connection.read(connection.volumes()[0], 0)  # which a sync of nothing new leaves out
        connection.status()
        for _ in range(10):
            connection.live()


def push_and_install(connection: Tower, seed: int) -> None:
    """The writes that need the most heap: sixteen-player games, and the largest ruleset."""
    for name in ("yam36", scenes.WIDEST):
        with _going_on_if_short(f"a push of {name}"):
            assert connection.push(_stopped_game(name, seed)) == "stored"
    with _going_on_if_short("an install"):
        tower_rulesets.install(connection, _house_ruleset(seed))
        connection.remove_ruleset("house")


@contextmanager
def _going_on_if_short(errand: str) -> Iterator[None]:
    """The tower counts the shortage itself, and the run has more to measure."""
    try:
        yield
    except TowerRefusal as refusal:
        if refusal.code != "memory":
            raise
        print(f"The tower had no memory for {errand}.", file=sys.stderr)


def _stopped_game(name: str | Path, seed: int) -> Record:
    ruleset, random = rulesets.load(name), Random(f"{Path(name).stem} {seed}")
    game = Game(ruleset, len(scenes.NAMES))
    played = [*islice(selfplay.play(game, random), _PUSHED_EVENTS), (events.STOP,)]
    return Record(ruleset, scenes.NAMES, played, random.randbytes(8).hex(), dt.datetime(2026, 1, 1))


def _house_ruleset(seed: int) -> Ruleset:
    """`widest` under another name, with a bonus that makes it new to the tower."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "house.toml")
        path.write_text(scenes.WIDEST.read_text().replace("add = 60", f"add = {61 + seed}"))
        return rulesets.load(path)
