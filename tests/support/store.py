"""A live game on a flash in memory, and games to put on it."""

from random import Random

from dicetower.entropy import DiceSource
from dicetower.journal import codec, finish, lines, unpack
from dicetower.link.push import pushing
from dicetower.live import LiveGame
from dicetower.rules import Game, Ruleset
from dicetower.store import RULESET_SUFFIX, Store, menu, pruning
from dicetower.store.rulesets import entry_of, install_builtins, installing, removing
from dicetower_host import rulesets, selfplay
from dicetower_host.rulesets.lookup import menu_rows
from dicetower_host.virtual.flash import MemoryFlash
from dicetower_host.virtual.noise import Ideal


class Clock:
    ms = 0

    def now_ms(self):
        return self.ms


def key(name):
    return rulesets.load(name).key


def compiled(name):
    return rulesets.source(rulesets.load(name))


def new_flash(names=("yahtzee", "yams", "yams-pari", "yam36"), **options):
    flash = MemoryFlash(**options)
    install_builtins(flash, map(compiled, names))
    menu.install(flash, menu_rows())
    return flash


def power_on(flash, seed=0, clock=None):
    live = LiveGame(
        Store(flash, clock or Clock(), b"tower-id", ("en", "fr")), DiceSource(Ideal(seed))
    )
    live.resume()
    return live


def random_events(ruleset, players=2, seed=0):
    return list(selfplay.play(Game(rulesets.load(ruleset), players), Random(seed)))


def replayed(ruleset, players, events):
    game = Game(rulesets.load(ruleset), players)
    for event in events:
        game.apply(event)
    return game


def position(game):
    """Enough of a game to tell any two moments of it apart."""
    totals = [sheet.provisional() for sheet in game.sheets]
    written = [list(sheet.written) for sheet in game.sheets]
    turn = game.turn
    return [game.player, game.round, list(turn.dice), turn.rolls, game.over, totals, written]


def play(live, events, tidy=True):
    for event in events:
        live.play(event)
        while tidy and live.upkeep():
            pass


def upload(live, data):
    lines.write(live.store.flash, lines.UPLOAD, "wb", [data])


def push(live, header, events):
    upload(live, codec.encode_game(header, events))
    try:
        return finish(pushing(live))
    finally:
        lines.discard(live.store.flash, lines.UPLOAD)


def install(live, compiled, to_list=True):
    finish(installing(live.store, entry_of(Ruleset(compiled)), compiled, to_list))
    return Ruleset(compiled)


def remove(live, name):
    finish(removing(live.store, name))


def clean(live):
    """The keys of the rulesets that are left."""
    finish(pruning.dropping_rulesets(live.store))
    names = live.store.flash.names()
    return {name.removesuffix(RULESET_SUFFIX) for name in names if name.endswith(RULESET_SUFFIX)}


def stamps(live):
    """Each volume's size and checksum, by its name."""
    found = finish(live.store.volumes().stamping_all(list(live.store.flash.listing())))
    return {name: (size, crc) for name, size, crc in found}


def stored_games(live):
    """As a PC would fetch them."""
    return [
        game
        for name, (size, _) in stamps(live).items()
        for game in unpack.games(name, live.store.volumes().read(name, 0, size))
    ]
