"""The worst cases for the heap, under a cap that stands for a Pico with ballast, or a Pico W.

`make bench` tries the same on the emulated boards.
"""

import datetime as dt

import pytest

from dicetower_host import rulesets
from dicetower_host.link import Tower
from dicetower_host.robot.player import Player
from tests.support import errands, rig, scenes, store, tour
from tests.support.rig import MicroPythonTower


@pytest.fixture
def library():
    with errands.new_library() as opened:
        yield opened


@pytest.mark.parametrize("ruleset", ["yam36", scenes.WIDEST], ids=["yam36", "widest"])
def test_sixteen_players_take_hints_while_a_pc_syncs_pushes_and_installs(
    tmp_path, library, ruleset
):
    flash = scenes.add_studies(store.new_flash((*rulesets.BUILTIN_NAMES, scenes.WIDEST)))
    scenes.add_game(scenes.add_finished_games(flash, 9), ruleset, scenes.NAMES, turns=16)
    rig.make_image(tmp_path / "flash", flash.files)
    with MicroPythonTower(tmp_path / "flash", build="oled") as tower:
        player, pc = Player(tower), Tower(tower.port)
        tour.tour(player, turns=1)
        tour.take_hint(player)
        errands.watch(pc, library)
        errands.push_and_install(pc, seed=0)
        player.play_turn()
        tour.open_a_column(player)
        errands.push_and_install(pc, seed=1)
        errands.watch(pc, library)
        tour.leave_menus(player)
        assert tour.take_hint(player).footer.startswith("Try:")
        assert pc.health().memory_shortages == 0


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=() if name == "yam36" else pytest.mark.soak)
        for name in rulesets.BUILTIN_NAMES
    ],
)
def test_a_pico_w_resumes_plays_and_syncs_a_game_of_four(tmp_path, library, name):
    turns = 4 * rulesets.load(name).boxes - 4
    flash = scenes.add_game(scenes.new_flash(), name, scenes.NAMES[:4], turns, rolled=True)
    rig.make_image(tmp_path / "flash", scenes.in_french(flash.files))
    with MicroPythonTower(tmp_path / "flash", build="oled", pico_w=True) as tower:
        player, pc = Player(tower, language="fr"), Tower(tower.port)
        errands.watch(pc, library)
        player.play_turn()
        tour.look_at_sheets(player)
        player.play_game()
        errands.watch(pc, library)
        player.push()
        player.choose("Play again")
        tour.start_next_game(player)
        player.play_turn()
        tour.pause_and_start_another(player, rulesets.load(name), scenes.NAMES[:4])
        errands.watch(pc, library)
        assert len(library.select()) == 3
        player.push()  # a Pico W may have the heap to report its health only at the main menu
        player.choose("Pause: main menu")
        assert pc.health().memory_shortages == 0


@pytest.mark.parametrize(("players", "restarts"), [(4, 0), (5, 1)])
def test_only_a_big_game_restarts_the_tower_which_keeps_the_date(tmp_path, players, restarts):
    with MicroPythonTower(tmp_path / "flash") as tower:
        player, pc = Player(tower), Tower(tower.port)
        pc.set_players(scenes.NAMES)
        pc.set_clock(dt.datetime(2026, 12, 24, 20, 30))
        date = pc.status().date
        player.new_game(rulesets.load("yam36").title("en"), scenes.NAMES[:players])
        player.wait_for("Press ROLL")
        assert tower.restarts == restarts
        assert 0 <= pc.status().date - date < 120
        assert pc.status().game.players == scenes.NAMES[:players]


def test_a_tower_that_has_loaded_most_of_its_code_restarts_as_a_game_begins(tmp_path, library):
    flash = scenes.add_game(scenes.add_finished_games(scenes.new_flash(), 2), "yams", ["Ada"], 2)
    rig.make_image(tmp_path / "flash", scenes.add_studies(flash).files)
    with MicroPythonTower(tmp_path / "flash") as tower:
        errands.push_and_install(Tower(tower.port), seed=0)
        errands.watch(Tower(tower.port), library)
        tour.tour(Player(tower), turns=1)
        assert tower.restarts == 1
