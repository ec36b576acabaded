"""The real client moving a thousand games through the emulated USB, one way and then the other."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.pico import towers
from bench.pico.figures import Sample
from bench.pico.key_watch import KeyWatch
from dicetower_host import link
from dicetower_host.library import Library
from dicetower_host.usecases.sync import Syncer
from tests.pico import commands, protocol_pico
from tests.pico.tower import EmulatedTower
from tests.support import errands, scenes


def measure(ruleset: str, build: str) -> Iterator[Sample]:
    tower = EmulatedTower.installed(towers.with_game(ruleset, 2, 5), build).wait_for_start()
    protocol_pico.plug_in(tower)
    with errands.new_library() as library:
        yield _time("sync_all", tower, lambda: _sync(library, towers.FINISHED_GAMES + 1))
        yield _time("sync_nothing", tower, lambda: _sync(library, 0))
        tower.power_cycle()  # after which the tower has nothing cached
        yield _time("sync_nothing", tower, lambda: _sync(library, 0))


def measure_restore(ruleset: str, build: str) -> Iterator[Sample]:
    """`dicetower restore`, onto a tower that has just been installed."""
    old = EmulatedTower.installed(towers.with_game(ruleset, 2, 5), build).wait_for_start()
    new = EmulatedTower.installed(scenes.new_flash().files, build).wait_for_start()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DICETOWER_LIBRARY"] = str(Path(folder, "library"))
        backup = Path(folder, "backup.json")
        commands.succeed(old, "backup", backup)
        with KeyWatch(new) as watch:
            yield _time("restore", new, lambda: commands.succeed(new, "restore", backup))
        assert commands.ask(new, "status")["finished"] == towers.FINISHED_GAMES
    for verb, wait_ms, flash_ms in watch.waits:
        yield Sample("pc_write", wait_ms, flash_ms, case=f"`{verb}` in a restore")


def _sync(library: Library, new_games: int) -> None:
    with link.connect(protocol_pico.URL) as connection:
        report = Syncer(connection, library).run()
    assert len(report.added) == new_games and not report.damaged


def _time(figure: str, tower: EmulatedTower, work: Callable[[], object]) -> Sample:
    """The tower's time, plus the CPU time that the PC takes over its own share."""

    def clocks() -> tuple[float, float]:
        pc_s = time.process_time() - tower.chip.emulating_s
        return tower.now_ms / 1000 + pc_s, (tower.usb.wire_ms + tower.chip.flash_ms) / 1000

    before = clocks()
    work()
    after = clocks()
    return Sample(figure, after[0] - before[0], after[1] - before[1])
