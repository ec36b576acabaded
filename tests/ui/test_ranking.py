from dicetower_host.robot.player import Player
from dicetower_host.virtual.tower import SteppedTower
from tests.support import scenes


def test_the_ranking_is_as_it_was_left_after_a_look_at_a_sheet():
    flash = scenes.add_game(scenes.new_flash(), "yahtzee", scenes.NAMES, turns=20)
    player = Player(SteppedTower(flash=flash))
    player.wait_for("Press ROLL")
    player.push()
    top = player.choose("Scores and sheets")
    player.turn(9)
    scrolled = player.screen
    assert scrolled.selected not in top.lines
    assert player.push().title != scrolled.title
    assert str(player.back()) == str(scrolled)
