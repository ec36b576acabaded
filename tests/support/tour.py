"""A walk through the tower's screens, for whoever measures what they need of heap and stack."""

from dicetower import keys
from dicetower_host import rulesets

_RESTART_MS = 9000  # a tower that is short of heap restarts around a game


def tour(player, turns=3):
    """From a game between two turns, through every kind of screen, and back to that game."""
    for _ in range(turns):
        player.play_turn()
    look_at_sheets(player)
    allow_hints(player)
    take_hint(player)
    player.play_turn()
    correct_a_box(player)
    _play_own_dice(player)
    _menu(player, "Change a name")
    player.push()
    player.back()
    player.push(keys.ROLL)
    player.wait_for("Press ROLL")
    _menu(player, "Settings", "Brightness")
    leave_menus(player)
    _menu(player, "Pause: main menu")

    _browse_main_menu(player)
    _play_a_computer(player)
    _menu(player, "Stop the game", "Stop the game")
    player.push()
    player.choose(player.translate("Main menu"), player.translate("Games in progress"))
    player.push()
    player.wait_for("Press ROLL")
    player.panel.wait(_RESTART_MS)
    for _ in range(turns):
        player.play_turn()


def take_hint(player):
    player.roll()
    player.turn(-1)  # the hint is just above the first box
    player.point_at("Hint")
    player.press(keys.PUSH)
    thinking = player.translate("Thinking…")
    for _ in range(1000):  # a hint waits for a PC's uploads, longer than the robot would
        if thinking not in player.screen:
            break
        player.panel.wait(200)
    return player.wait_for(lambda screen: thinking not in screen)


def correct_a_box(player):
    """From between two turns. The last turn of all goes in the first other box that it can."""
    _menu(player, "Correct a box")
    _move_a_turn(player)
    player.wait_for("↻ sheet  ⊙ menu")


def mend_a_finished_game(player):
    """From the list of them, correct the one under the cursor, and change a name in it."""
    player.push()
    player.choose("Correct a box")
    _move_a_turn(player)
    player.wait_for("Finished games")
    player.push()
    player.choose("Change a name")
    player.wait_for("Change a name")  # once the game has been read
    player.push()
    player.back()
    player.push(keys.ROLL)
    player.wait_for("Finished games")


def _move_a_turn(player):
    """The latest that can go elsewhere, tried in a few columns."""
    refusals = 0
    while player.translate("→ move   ↕ swap") not in player.screen:
        player.push()
        screen = player.wait_for(lambda screen: screen.footer)
        if player.translate("⊙ OK") in screen:  # that column has no box for it
            refusals += 1
            assert refusals < 200, "no turn can be moved"
            if player.push().title == player.translate("To which column?") and not refusals % 6:
                player.back()
            player.turn(1)
    player.push()
    player.choose("Correct")


def _menu(player, *labels):
    player.push()
    player.choose(*labels)


def leave_menus(player):
    while player.translate("Press ROLL") not in player.screen:
        player.back()


def open_a_column(player):
    """From between two turns. Each further push shows the next one."""
    _menu(player, "Scores and sheets")
    player.push()
    player.turn(-1)
    player.press(keys.PUSH)


def look_at_sheets(player):
    open_a_column(player)
    player.press(keys.PUSH)
    player.turn(6)
    leave_menus(player)


def allow_hints(player):
    _menu(player, "Hints", "Allow hints")


def _play_own_dice(player):
    _menu(player, "Own dice", "Use our own dice")
    player.play_turn()
    _menu(player, "Own dice")


def _browse_main_menu(player):
    player.choose("Finished games")
    player.turn(7)
    mend_a_finished_game(player)
    player.push()
    player.choose("Scores and sheets")
    player.wait_for("⊙ sheet   ↩ back")
    player.push()
    while player.screen.title != player.translate("Dice tower"):
        player.back()

    player.choose("Players", "New player")
    player.back()
    player.back()

    player.choose("Self-test")
    player.panel.wait(2100)
    player.press(keys.PUSH)
    player.panel.wait(2100)
    player.press(keys.BACK)


def _play_a_computer(player):
    title = rulesets.load("yahtzee").title(player.language)
    player.new_game(title, ["Eve"], ["strong"])
    player.panel.wait(_RESTART_MS)
    player.wait_for("Press ROLL")
    allow_hints(player)
    take_hint(player)
    player.play_turn()
    player.wait_for("Press ROLL")


def pause_and_start_another(player, ruleset, names):
    """From between two turns: take the game up again from the list, then set up a new one."""
    _menu(player, "Pause: main menu")
    player.panel.wait(_RESTART_MS)
    player.choose("Games in progress")
    player.push()
    player.wait_for("Press ROLL")
    player.panel.wait(_RESTART_MS)
    _menu(player, "Pause: main menu")
    player.panel.wait(_RESTART_MS)
    player.new_game(ruleset.title(player.language), names)
    player.panel.wait(_RESTART_MS)
    player.play_turn()


def start_next_game(player):
    """After Play again, take the tower's answer to each question."""
    for _ in range(2):  # the day, and who starts
        player.panel.wait(_RESTART_MS)
        if player.screen.title.endswith("?"):
            player.push()
    player.panel.wait(_RESTART_MS)
