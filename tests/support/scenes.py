"""Towers with a past: the files of a flash, made on the PC by the firmware's own code."""

from collections import Counter
from pathlib import Path
from random import Random

from dicetower.coach import study_files
from dicetower.coach.advice import TABLE_SUFFIX
from dicetower.rules import events
from dicetower.store.settings import Settings
from dicetower_host import rulesets, selfplay
from dicetower_host.coach import compact, solution, studies
from dicetower_host.virtual.flash import MemoryFlash
from tests.support import store

# As long as names may be, and with accents, which cost the most to keep and to draw.
NAMES = [f"Éléonore {letter}èe" for letter in "ABCDEFGHIJKLMNOP"]
WIDEST = Path(__file__).parents[1] / "cases/rulesets/widest.toml"


def new_flash():
    return store.new_flash(rulesets.BUILTIN_NAMES)


def add_studies(flash):
    """As the installer does, and then `rules install` for the widest ruleset."""
    widest = rulesets.load(WIDEST)
    flash.files[study_files.BUILT_IN] = studies.built_in()
    flash.files[widest.key + study_files.SUFFIX] = studies.study_of(widest)
    return flash


def add_coach_table(flash):
    yahtzee = rulesets.load("yahtzee")
    flash.files[yahtzee.key + TABLE_SUFFIX] = compact.table(solution.load(yahtzee))
    return flash


def add_finished_games(flash, count):
    """Two-player Yahtzee, with nearly every roll used."""
    live, rng = store.power_on(flash), Random(count)
    for _ in range(count):
        live.start(store.key("yahtzee"), ["Ada", "Bob"])
        while not live.game.over:
            live.play(_move(live.game, rng))
        live.close()
    return flash


def add_game(flash, ruleset, players, turns=0, rolled=False):
    """Leave a game open after so many turns in all, and perhaps after the next one's first roll."""
    live, rng = store.power_on(flash), Random(turns)
    live.start(store.key(ruleset), players)
    game = live.game
    while turns or game.drawing or (rolled and not game.turn.rolls):
        move = _move(game, rng)
        while game.ruleset.win and move[0] == events.ROLL and not game.turn.rolls and _alike(move):
            move = _move(game, rng)  # it would win at once, and leave no game open
        game.turn.sheet.total()  # as the screen asks, so that snapshots hold the sums
        store.play(live, [move], tidy=move[0] == events.WRITE)  # as if each turn ended in a pause
        turns -= move[0] == events.WRITE
    return flash


def in_french(files):
    flash = MemoryFlash()
    flash.files = dict(files)
    settings = Settings(flash, ["en", "fr"])
    settings.load()
    settings.update({"language": "fr"})
    return flash.files


def _alike(roll):
    return len(set(events.faces_of(roll))) == 1


def _move(game, rng):
    """Keep the commonest face and roll on, where the rules allow; else anything legal."""
    dice = game.turn.dice
    if game.turn.rolls and not game.turn.nameable:
        [(face, _)] = Counter(dice).most_common(1)
        roll = (events.ROLL, *(0 if die == face else rng.randint(1, 6) for die in dice))
        if game.allows(roll):
            return roll
    return selfplay.random_move(game, rng)
