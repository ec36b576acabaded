"""The main menu, where there is no game on the table."""

from dicetower.ui import menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.ui.kernel import Ui


def run(ui: "Ui") -> "menu.Choice":
    """It returns the menu's flow, and so takes none of the stack while that runs."""
    say = ui.say

    def title() -> str:
        return say("⚠ Noise source failed") if ui.dice_source.failure else say("Dice tower")

    def items() -> "list[menu.Item]":
        ui.shows_store = True
        ui.show_dice((1, 2, 3, 4, 5, 6))
        offered: list[menu.Item] = [
            (say("New game"), "", lambda: _new_game(ui)),
            (say("Games in progress"), "", lambda: _in_progress(ui)),
            (say("Finished games"), "", lambda: _finished(ui)),
            (say("Settings"), "", lambda: _settings(ui)),
            (say("Players"), "", lambda: _players(ui)),
            (say("Self-test"), "", lambda: _self_test(ui)),
        ]
        if _has_line_up(ui):
            offered.insert(0, (say("Play again"), "", lambda: _play_again(ui)))
        return offered

    store = ui.store
    if ui.questions and not (store.games_started or store.settings.is_stored()):
        return _first_start(ui)
    return menu.run(ui, title, items)


def _has_line_up(ui: "Ui") -> bool:
    from dicetower.store.players import Players

    has = bool(Players(ui.store).line_up)
    ui.unload()
    return has


def _first_start(ui: "Ui") -> "menu.Choice":
    from dicetower.flows import settings

    ui.shows_store = True
    return settings.ask_language(ui)


def _play_again(ui: "Ui") -> "menu.Choice":
    from dicetower.flows import setup

    ui.shows_store = False
    return setup.play_again(ui)


def _new_game(ui: "Ui") -> "menu.Choice":
    from dicetower.flows import setup

    ui.shows_store = False
    return setup.new_game(ui)


def _in_progress(ui: "Ui") -> "menu.Choice":
    from dicetower.flows import games_in_progress

    return games_in_progress.run(ui)


def _finished(ui: "Ui") -> "menu.Choice":
    from dicetower.flows import finished_games

    return finished_games.run(ui)


def _settings(ui: "Ui") -> "menu.Choice":
    from dicetower.flows import settings

    return settings.run(ui)


def _players(ui: "Ui") -> "menu.Choice":
    from dicetower.flows import naming

    return naming.manage(ui)


def _self_test(ui: "Ui") -> "menu.Choice":
    from dicetower.flows import self_test

    ui.shows_store = False
    return self_test.run(ui)
