"""How long a PC's requests hold up the keys in mid-turn, and whether any key is lost."""

from collections.abc import Callable, Iterator
from itertools import cycle

from bench.pico import towers
from bench.pico.figures import Sample
from bench.pico.key_watch import KeyWatch, Wait
from dicetower_host.link import Tower
from tests.pico.pc import BackgroundPc, memory_shortages
from tests.pico.tower import EmulatedTower
from tests.support import errands, scenes

PLAYERS = {"yam36": 4, "yahtzee": 2}
_READS = {"live", "status", "volumes", "read"}
_QUESTIONS = {
    "hello",
    "ruleset",
    "all_rulesets",
    "settings",
    "players",
    "coaches",
    "health",
    "noise",
}
_UPKEEP_MS = 15_000
_PRESS_EVERY_MS = 130


def measure(ruleset: str, build: str) -> Iterator[Sample]:
    players = PLAYERS[ruleset]
    files = towers.with_game(ruleset, players, 2 * players, rolled=True, past=towers.with_room)
    tower = EmulatedTower.installed(files, build).wait_for_start()
    tower.wait(_UPKEEP_MS)  # so that the tower's own work is not laid at the PC's door

    for verb, wait_ms, _ in _waits(tower, _read):
        yield Sample("pc_read" if verb in _READS else "pc_other", wait_ms, case=f"`{verb}`")
    # The coach's table takes the emulator a minute to send, so only one case does.
    for verb, wait_ms, flash_ms in _waits(tower, _write if players == 2 else _write_small_things):
        if verb not in _READS | _QUESTIONS:
            yield Sample("pc_write", wait_ms, flash_ms, case=f"`{verb}`")
    yield Sample("keys_lost", _keys_lost(tower))
    yield Sample("plain_shortages", memory_shortages(tower))


def _read(connection: Tower) -> None:
    with errands.new_library() as library:
        for _ in range(3):
            errands.watch(connection, library)
    connection.settings()
    connection.players()
    connection.rulesets()
    connection.health()
    connection.noise()


def _write(connection: Tower) -> None:
    _write_small_things(connection)
    [(key, size)] = connection.coach_tables().items()
    [table] = [data for data in towers.well_used().files.values() if len(data) == size]
    connection.remove_coach_table(key)
    connection.install_coach_table(key, table)


def _write_small_things(connection: Tower, seed: int = 0) -> None:
    errands.push_and_install(connection, seed)
    for brightness in (1, 2, 3):
        connection.configure({"brightness": brightness})
    connection.set_players(scenes.NAMES[seed:])
    connection.prune(connection.volumes()[0])


def _waits(tower: EmulatedTower, work: Callable[[Tower], None]) -> list[Wait]:
    pc = BackgroundPc(tower, work)
    with KeyWatch(tower) as watch:
        pc.finish()
    return watch.waits


def _keys_lost(tower: EmulatedTower) -> int:
    """Press the HOLD buttons in turn all through the writes; each press must light or unlight."""
    held, shown, pressed = tower.dice().held, 0, 0

    def look(_: object) -> None:
        nonlocal held, shown
        before, held = held, tower.dice().held
        shown += (before ^ held).bit_count()

    tower.on_transfer = look
    pc = BackgroundPc(tower, lambda connection: _write_small_things(connection, 1))
    dice = cycle(range(5))
    while not pc.done:
        die = next(dice)
        tower.move_button(die, closed=True)
        tower.move_button(die, closed=False, after_ms=30)
        tower.wait(_PRESS_EVERY_MS)
        pressed += 1
    tower.wait(1000)
    return abs(pressed - shown)
