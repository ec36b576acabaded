"""The table rolls real dice, and the tower referees."""

import pytest

from dicetower import keys
from dicetower.journal import FULL, StoreError
from dicetower.journal.log import Log
from dicetower.rules import events
from dicetower_host.virtual.noise import Stuck
from tests.support.guest import Guest


def test_a_turn_is_five_faces_and_a_push():
    guest = Guest().start("yahtzee", "Ada", own=True)
    guest.enter_dice((6, 6, 6, 6, 6))
    assert guest.screen.selected == "Yahtzee  50"
    assert "Ada: Yahtzee 50" in guest.push()


def test_a_push_that_follows_the_last_die_at_once_writes_nothing():
    guest = Guest().start("yahtzee", "Ada", own=True)
    guest.enter_dice((6, 6, 6, 6, 6))
    guest.tower.tap(keys.PUSH)
    assert guest.look().selected == "Yahtzee  50"


def test_the_rolls_are_asked_for_while_a_column_depends_on_them():
    guest = Guest(odds=False).start("yams-4col", "Ada", own=True)
    for _ in guest.game.ruleset.rows:
        guest.enter_dice((2, 2, 2, 3, 3))
        assert "How many rolls?" in guest.screen
        guest.press(0)
        assert guest.game.turn.rolls == 1
        dry = guest.game.open_rows(3)
        guest.tower.app.live.play(events.write(3, dry.bit_length() - 1))
        guest.tower.power_cycle()
    guest.enter_dice((2, 2, 2, 3, 3))
    assert guest.screen.selected == "Full house  free  25"


def test_a_double_push_on_the_number_of_rolls_writes_nothing():
    guest = Guest(odds=False).start("yams-4col", "Ada", own=True)
    guest.enter_dice((2, 2, 2, 3, 3))
    guest.choose("After 1 roll")
    guest.tower.tap(keys.PUSH)
    assert guest.look().selected == "Full house  ! dry  25"
    guest.restart()


def test_hints_need_the_number_of_rolls():
    guest = Guest().start("yahtzee", "Ada", own=True)
    guest.menu("Hints", "Allow hints")
    guest.enter_dice((6, 2, 6, 1, 6))
    guest.choose("After 1 roll")
    guest.point_at("Hint")
    guest.press(keys.PUSH)
    guest.wait_for("keep ⚅⚅⚅")


def test_back_erases_the_last_die_even_after_the_box_is_written():
    guest = Guest(odds=False).start("yahtzee", "Ada", own=True)
    guest.enter_dice((1, 2, 6))
    guest.press(keys.BACK)
    assert guest.faces == "12"
    guest.enter_dice((3, 4, 4))
    assert "Ada: Small straight 30" in guest.push()
    guest.back()
    guest.back()
    assert guest.faces == "1234"
    guest.enter_dice((5,))
    assert guest.screen.selected == "Large straight  40"


def test_back_returns_to_the_number_of_rolls_and_then_to_the_dice():
    guest = Guest(odds=False).start("yams-4col", "Ada", own=True)
    guest.enter_dice((2, 2, 2, 3, 3))
    guest.press(1)
    assert guest.back().selected.startswith("After 2 rolls")
    guest.back()
    assert guest.faces == "2223"


def test_a_sixth_face_is_erased_without_losing_the_five():
    guest = Guest(odds=False).start("yahtzee", "Ada", own=True)
    guest.enter_dice((1, 2, 3, 4, 5, 5))
    assert guest.back().selected == "Large straight  40"


def test_one_back_too_many_does_not_take_back_the_last_box():
    guest = Guest(odds=False).start("yahtzee", "Ada", "Bob", own=True)
    guest.enter_dice((1, 2, 3, 4, 5))
    guest.push()
    guest.enter_dice((1, 1))
    for _ in range(3):
        guest.tower.tap(keys.BACK)
    assert "Ada: Large straight 40" in guest.look()


def test_a_full_flash_at_the_last_die_leaves_the_menu_within_reach(monkeypatch):
    def refuse(event):
        raise StoreError(FULL)

    guest = Guest(odds=False).start("yahtzee", "Ada", own=True)
    monkeypatch.setattr(guest.tower.app.live.log, "append", refuse)
    guest.enter_dice((1, 2, 3, 4, 5))
    assert "The tower is full" in guest.screen
    guest.push()
    assert "Scores and sheets" in guest.push()


@pytest.mark.parametrize("own", [True, False])
def test_play_again_takes_the_same_dice(own):
    guest = Guest(odds=False).start("yahtzee", "Ada", own=not own)
    guest.menu("Pause: main menu")
    guest.start("yahtzee", "Ada", own=own).restart()
    guest.menu("Pause: main menu")
    assert ("own dice" in guest.choose("Play again").title) == own
    assert ("Enter your dice" in guest.push()) == own


def test_a_game_switches_midway_but_keeps_the_towers_rolls():
    guest = Guest(odds=False).start("yahtzee", "Ada")
    guest.throw("11223")
    guest.menu("Own dice", "Use our own dice")
    guest.enter_dice((1, 1, 2, 2, 2))
    assert guest.screen.selected == "Full house  25"
    assert guest.game.used_own_dice
    assert (guest.game.turn.tower_rolls, guest.game.turn.rolls) == (1, 3)


def test_the_towers_last_roll_cannot_be_retyped():
    guest = Guest(odds=False).start("yahtzee", "Ada")
    for _ in range(3):
        guest.throw("11223")
    guest.menu("Own dice", "Use our own dice")
    assert "its rolls stand" in guest.push(4)
    assert guest.faces == "11223"


def test_coefficients_a_buron_and_a_joker_work_with_own_dice():
    guest = Guest(odds=False).start("yam36", "Ada", own=True)
    for _ in range(12):
        guest.enter_dice((1, 2, 3))
        guest.push()
    assert list(guest.game.sheets[0].coefficients) == [2, 3, 4] * 12
    guest.enter_dice((5, 5, 5, 5, 1, 2))
    guest.choose("After 2 rolls, Buron")
    assert guest.game.turn.facility == events.WITH_BURON
    guest.choose("★ Joker")
    guest.push()
    assert "★105" in guest.push()


def test_a_call_is_taken_on_trust_after_the_dice():
    guest = Guest(odds=False).start("yams-pari", "Ada", own=True)
    guest.enter_dice((6, 6, 6, 1, 2))
    assert guest.choose("Call a box", "Sixes").selected == "Sixes  call  18"


def test_the_called_box_is_named_until_the_dice_are_entered():
    guest = Guest(odds=False).start("yams-pari", "Ada", own=True)
    assert "ROLL: call a box" in guest.screen
    guest.tower.wait(500)
    guest.push(keys.ROLL)
    assert "Called: Sixes" in guest.choose("Sixes")
    guest.restart()


def test_the_cursor_shows_which_coefficient_is_wanted_next():
    guest = Guest(odds=False).start("yam36", "Ada", own=True)
    assert guest.screen.cursor == 0
    assert guest.push(0).cursor == 1


@pytest.mark.parametrize("ruleset", ["yams-6", "yams-5col", "yams-pari"])
def test_whole_games(ruleset):
    guest = Guest(odds=False).start(ruleset, "Ada", own=True)
    guest.play_game()
    assert guest.game.finished


def test_own_dice_are_not_offered_for_a_game_that_is_over():
    guest = Guest(odds=False).start("yacht", "Ada", "Bob")
    guest.play_game()
    guest.push()
    guest.choose("Play again", "Roll for it")
    guest.tower.app.dice_source.failure = "stuck"
    assert guest.roll().selected == "Test it again"
    guest.push()
    assert guest.sees_ranking


def test_own_dice_that_cannot_be_stored_are_refused_in_words(monkeypatch):
    def full(log, event):
        raise StoreError(FULL)

    guest = Guest(noise=Stuck()).start("yahtzee", "Ada")
    guest.roll()
    monkeypatch.setattr(Log, "append", full)
    assert "The tower is full" in guest.choose("Use our own dice")


def test_a_failed_noise_source_is_reported_and_own_dice_are_offered():
    guest = Guest(noise=Stuck())
    assert "Noise source failed" in guest.screen
    assert "Noise source failed" in guest.start("yahtzee", "Ada").screen
    assert "The noise source is stuck" in guest.roll()
    assert guest.faces == ""
    assert "It failed again" in guest.choose("Test it again")
    assert guest.screen.selected == "Test it again"
    assert "Enter your dice" in guest.choose("Use our own dice")
