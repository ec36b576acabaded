"""What the tower does besides the game: sound, light, power, warnings and its self-test."""

import pytest

from dicetower import keys
from dicetower.app import App
from dicetower_host.virtual.factory import install_rulesets
from dicetower_host.virtual.flash import MemoryFlash
from dicetower_host.virtual.noise import Stuck
from tests.support.guest import Guest
from tests.support.link import Requests

DARK = bytes(1024)


def sample(guest, probe, ms):
    seen = []
    end_ms = guest.tower.now_ms + ms
    while guest.tower.now_ms < end_ms:
        guest.tower.step(10)
        seen.append((guest.tower.now_ms, probe()))
    return seen


def tones_of_a_roll(guest):
    guest.tower.wait(500)
    guest.press(keys.ROLL)
    return [tone for _, tone in sample(guest, lambda: guest.tower.board.speaker.hertz, 1000)]


def test_a_roll_rattles_unless_the_tower_is_muted():
    guest = Guest().start("yams", "Ada")
    tones = tones_of_a_roll(guest)
    assert any(tones)
    assert tones[-1] == 0
    guest.menu("Settings", "Sound")
    guest.tower.power_cycle()
    assert not any(tones_of_a_roll(guest))


def test_idle_displays_go_dark_and_the_key_that_wakes_them_does_nothing_else():
    guest = Guest().start("yams", "Ada")
    screen = guest.throw("12345")
    guest.tower.wait(299_000)
    assert guest.tower.screen() != DARK
    guest.tower.wait(2000)
    assert (guest.tower.screen(), guest.faces) == (DARK, "")
    guest.press(keys.ROLL)
    assert (guest.look().title, guest.faces) == (screen.title, "12345")


def test_a_power_bank_is_kept_awake_unless_that_is_turned_off():
    guest = Guest()
    seen = sample(guest, lambda: guest.tower.board.system.dummy_load, 16_000)
    assert 0.11 < sum(on for _, on in seen) / len(seen) < 0.14
    guest.choose("Settings", "Power bank pulse")
    assert not any(on for _, on in sample(guest, lambda: guest.tower.board.system.dummy_load, 9000))


def test_a_nearly_full_tower_warns_and_a_full_one_starts_no_game():
    flash = MemoryFlash()
    install_rulesets(flash)
    with flash.open("ballast", "wb") as file:
        file.write(bytes(flash.free_bytes() - 110_000))
    guest = Guest(flash=flash).start("yams", "Ada")
    assert "nearly full" in guest.screen
    guest.push()
    guest.menu("Pause: main menu")
    with flash.open("more ballast", "wb") as file:
        file.write(bytes(flash.free_bytes() - 20_000))
    assert "The tower is full" in guest.start("yams", "Ada").screen


def test_a_damaged_game_says_so_once_and_goes_on():
    guest = Guest().start("yams", "Ada", "Bob")
    for _ in range(6):
        guest.play_turn()
    flash, game_id = guest.tower.hardware.flash, guest.tower.app.live.header.id
    for name in [name for name in flash.names() if name.startswith(game_id)]:
        with flash.open(name, "rb") as file:
            data = file.read()
        if len(data) > 100:
            with flash.open(name, "wb") as file:
                file.write(data[:-40] + b"\xaa" * 6 + data[-34:])
    guest.tower.power_cycle()
    assert "This game was damaged" in guest.screen
    guest.push()
    guest.restart()
    guest.play_game()


def test_a_game_whose_rules_are_missing_says_so_before_it_is_offered_for_deletion():
    guest = Guest().start("yahtzee", "Ada")
    rules = guest.game.ruleset.key + ".rules"
    guest.menu("Pause: main menu")
    del guest.tower.hardware.flash.files[rules]
    assert "The rules are missing" in guest.choose("Games in progress", "Ada")
    assert "Delete the game" in guest.push()


def test_holds_are_stored_within_a_second_even_while_a_pc_keeps_the_tower_busy():
    guest = Guest().start("yahtzee", "Ada")
    guest.throw("23455")
    Requests(guest.tower).upload(b"which the tower keeps for ten seconds")
    guest.hold(0b00110)
    guest.tower.wait(1000)
    guest.tower.power_cycle()
    assert guest.tower.dice().held == 0b00110


def test_after_repeated_crashes_the_tower_can_start_at_its_menu():
    guest = Guest().start("yams", "Ada")
    guest.tower.app = App(guest.tower.board, resume=False)
    assert "New game" in guest.screen


@pytest.mark.parametrize("build", ["led", "oled"])
def test_the_self_test_walks_everything(build):
    guest = Guest(build=build)
    guest.choose("Self-test")
    guest.wait_for(lambda _: guest.tower.screen() == b"\xff" * 1024)
    guest.wait_for("All six dice")
    assert guest.tower.dice() == ((6,) * 6, 0b111111)
    for die in range(6):
        guest.wait_for(f"Die {die + 1} centre")
        assert guest.faces == "_" * die + "1"
    guest.wait_for("buzzer")
    assert guest.tower.board.speaker.hertz
    guest.wait_for("Try each")
    for key in range(keys.PUSH + 1):
        guest.press(key)
    guest.turn(1)
    guest.turn(-1)
    assert guest.look().title == "Self-test: no fault found"


def test_a_button_held_at_power_on_starts_the_self_test_which_names_the_faults():
    guest = Guest(noise=Stuck())
    guest.tower.power_cycle(holding=keys.BACK)
    guest.tower.wait(24_000)
    guest.wait_for("Try each")
    guest.tower.hardware.controls.set_button(keys.ROLL, True)
    for key in (0, 1, 3, 4, 5, keys.BACK, keys.PUSH):
        guest.press(key)
    guest.turn(1)
    report = guest.wait_for("faults")
    assert report.lines[:4] == (
        "Noise source  stuck",
        "HOLD 3  no signal",
        "ROLL  stuck down",
        "turn left  no signal",
    )
