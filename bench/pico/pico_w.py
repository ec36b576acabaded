"""A Pico W, with its smaller heap, playing, resuming and syncing a game of four."""

from collections.abc import Iterator

from bench.pico import towers
from bench.pico.figures import Sample
from bench.pico.heap import HeapWatch
from dicetower_host.link import Tower
from dicetower_host.robot.player import Player
from tests.pico import image
from tests.pico.pc import BackgroundPc, memory_shortages
from tests.pico.tower import EmulatedTower
from tests.support import errands, scenes, tour

PLAYERS = 4
_TURNS_LEFT = 2
_RESTART_MS = 9000
_HARDEST = "yam36"  # only this one goes on to other games, which takes the emulator minutes


def measure(ruleset: str, build: str) -> Iterator[Sample]:
    """It begins by resuming in mid-turn, near the game's end."""
    files = towers.with_game(ruleset, PLAYERS, -_TURNS_LEFT, rolled=True, past=towers.lightly_used)
    files = scenes.in_french(files)  # whose texts take more heap
    tower = EmulatedTower.installed(files, build, model=image.PICO_W).wait_for_start()
    watch = HeapWatch(tower)
    _finish_and_play_again(tower, ruleset)
    yield Sample("w_shortages", memory_shortages(tower))
    yield from watch.samples("w_heap", "w_block")


def _finish_and_play_again(tower: EmulatedTower, ruleset: str) -> None:
    player = Player(tower, language="fr")
    playing, goes_on = True, ruleset == _HARDEST

    def work(connection: Tower) -> None:
        with errands.new_library() as library:
            while playing:
                errands.watch(connection, library)
                pc.rest(3000)
            errands.watch(connection, library)
            assert len(library.select()) == towers.FINISHED_GAMES_ON_W + 1 + 2 * goes_on

    pc = BackgroundPc(tower, work)
    player.play_turn()
    tour.look_at_sheets(player)
    player.play_game()
    if goes_on:
        player.push()
        player.choose("Play again")
        tour.start_next_game(player)
        player.play_turn()
        tour.pause_and_start_another(player, towers.ruleset(ruleset), scenes.NAMES[:PLAYERS])
    playing = False
    pc.finish()
    # Only at the main menu has a Pico W the heap to report its health.
    player.push()
    player.choose("Pause: main menu" if goes_on else "Main menu")
    tower.wait(_RESTART_MS)
