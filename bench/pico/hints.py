"""The longest waits for a hint: the first ever for a ruleset, and the first after power-on."""

from collections.abc import Iterator

from bench.pico import towers
from bench.pico.figures import Sample
from bench.pico.stopwatch import Picture, Stopwatch
from dicetower import keys
from dicetower_host.robot.player import Player
from dicetower_host.robot.reader import read
from tests.pico.tower import EmulatedTower


def measure(ruleset: str, build: str) -> Iterator[Sample]:
    return _measure("any_hint", ruleset, build, 4)


def measure_big_game(ruleset: str, build: str) -> Iterator[Sample]:
    return _measure("big_hint", ruleset, build, 16)


def _measure(figure: str, ruleset: str, build: str, players: int) -> Iterator[Sample]:
    for turns in (0, 4 * towers.ruleset(ruleset).boxes // 3):
        files = towers.with_game(ruleset, players, turns, rolled=True, past=towers.with_room)
        tower = EmulatedTower.installed(files, build).wait_for_start()
        player = Player(tower)
        player.back()
        player.choose("Hints")
        player.point_at("Allow hints")
        Stopwatch.press(tower, keys.PUSH)
        yield Sample(figure, _ask_at_once(tower), case="the first ever")
        tower.cut_power()
        yield Sample(figure, _ask_at_once(tower), case="after power-on")


def push(tower: EmulatedTower) -> Picture:
    """With the cursor on Hint, push the knob. Returns the first screen that gives the hint."""
    watch = Stopwatch.press(tower, keys.PUSH)
    tower.run_until(lambda: read(tower.screen()).footer.startswith(("Try:", "Best:")), 30_000, 10)
    tower.wait(20)
    hint = watch.first_screen(lambda shown: read(shown).footer.startswith(("Try:", "Best:")))
    assert hint, f"no hint came:\n{read(tower.screen())}"
    return hint


def _ask_at_once(tower: EmulatedTower) -> float:
    """Milliseconds from the screen offering a hint to its giving one, with no pause to think."""

    def cursor_is_on_hint() -> bool:
        return read(tower.screen()).selected.startswith("Hint")

    def offers_hint() -> bool:
        screen = read(tower.screen())
        drawn = screen.cursor is not None and screen.footer != ""  # which is sent last
        return drawn and screen.title.endswith(("○", "●"))

    assert tower.run_until(offers_hint, 10_000, 5), read(tower.screen())
    offered_ms = tower.now_ms
    for _ in range(5):  # the hint is just above the boxes
        if not cursor_is_on_hint():  # after a power cut, it may be there already
            tower.wait(tower.move_knob(-1))
            tower.run_until(cursor_is_on_hint, 1000, 5)  # turning again too soon would pass it
    assert cursor_is_on_hint(), read(tower.screen())
    waited_ms: float = tower.now_ms - offered_ms
    return waited_ms + push(tower).at_ms
