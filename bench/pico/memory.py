"""The worst cases for heap and stack: sixteen players, with ballast, while a PC works."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from bench.pico import towers
from bench.pico.figures import Sample
from bench.pico.heap import HeapWatch
from dicetower import keys
from dicetower_host.link import Tower
from dicetower_host.robot.player import Player, Stuck
from dicetower_host.virtual.noise import Markov
from tests.pico import image
from tests.pico.pc import BackgroundPc, memory_shortages
from tests.pico.tower import EmulatedTower
from tests.support import errands, tour

_PLAYERS = 16
_THINKING_MS = 1000  # or the robot would outrun a tower whose heap is nearly full
BALLAST = b"ballast = bytearray(20 * 1024)\n"
_FRAME = b"""
import micropython, time
time.sleep_ms(200)
class Caller:
    def call(self, depth, first, second):
        third = fourth = first
        return self.call(depth - 1, third, fourth) if depth else micropython.stack_use()
print(Caller().call(1, 0, 0) - Caller().call(0, 0, 0))
"""


def measure(ruleset: str, build: str, seed: int = 0) -> Iterator[Sample]:
    """Each seed gives other dice and another pace of the PC, and so another layout of the heap."""
    files = towers.with_game(ruleset, _PLAYERS, 2 * _PLAYERS, past=towers.with_room)
    tower = EmulatedTower.installed(files, build, Markov(seed=1 + seed), {"/boot.py": BALLAST})
    watch = HeapWatch(tower.wait_for_start())
    try:
        _work_hard(tower, seed)
    except Stuck:  # the robot cannot always go on past a shortage, as a person would
        if not (shortages := memory_shortages(tower)):
            raise
        yield Sample("shortages", shortages, case="until the robot was stopped")
    else:
        yield Sample("shortages", memory_shortages(tower))
    yield from watch.samples("heap", "block")
    yield Sample("stack", tower.chip.untouched_stack_bytes() / _frame_bytes())


def _work_hard(tower: EmulatedTower, seed: int) -> None:
    """Visit every screen while the PC syncs. Then do each thing that takes most while it writes.

    The writes wait for the tour's end because they send a tower with no game to its main menu.
    """
    player = Player(tower)
    touring = True
    rest_ms = Random(seed).randrange(500, 4000)
    errand_seeds = count(3 * seed)

    def watch(connection: Tower) -> None:
        while touring:
            errands.watch(connection, library)
            pc.rest(rest_ms)

    def write(connection: Tower) -> None:
        errands.push_and_install(connection, next(errand_seeds))
        errands.watch(connection, library)

    def play_with_hint() -> None:
        tour.take_hint(player)
        player.play_turn()

    def play_a_move() -> None:
        player.play_move()
        tower.wait(_THINKING_MS)

    def while_pc_writes(act: Callable[[], object]) -> None:
        with BackgroundPc(tower, write) as writer:
            while not writer.done:
                act()

    with errands.new_library() as library:
        with BackgroundPc(tower, watch) as pc:
            tour.tour(player, turns=1)
            touring = False
            pc.finish()
        while_pc_writes(play_with_hint)
        while_pc_writes(play_a_move)
        player.play_turn()
        tour.open_a_column(player)
        while_pc_writes(lambda: player.press(keys.PUSH))


def _frame_bytes() -> int:
    """The stack that one call of an ordinary method takes."""
    tower = EmulatedTower(image.flash_with({"/main.py": _FRAME}))
    tower.run_until(lambda: b">>> " in tower.usb.received, 2000)
    return int(tower.usb.received.split()[0])
