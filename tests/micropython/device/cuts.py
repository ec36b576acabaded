"""Runs a script of steps on littlefs, and cuts the power at every write and erase of each.

A cut is a copy of the chip with the change in flight torn. The tower is started on that copy, and
on copies cut again while it recovers. Prints a line of JSON a step: how many cuts there were, and
the distinct things that the towers then held. Judging those is left to the test.
"""

import json
import random
import sys
from binascii import a2b_base64, b2a_base64, crc32

import nor

from dicetower.amending import Amender
from dicetower.journal import finish, unpack
from dicetower.link import managing, verbs
from dicetower.link.verbs import Context
from dicetower.live import LiveGame
from dicetower.rules.events import FIRST_NEW, OWN_DICE, STOP
from dicetower.store import Store, reading_ruleset
from dicetower.store.archive import Archive
from dicetower.store.games import in_progress
from dicetower.store.match import Match
from dicetower.store.players import Players
from dicetower.store.rulesets import install_builtins, listed

COACH = "0123456789abcdef.coach"  # to the store, any big file


class Clock:
    def now_ms(self):
        return 0


def power_on(chip, at):
    nor.mount(chip, at)
    live = LiveGame(Store(nor.data_folder(at), Clock(), b"id", ("en", "fr")), None)
    live.resume()
    return live


def torn(old, new, start, end):
    """The block when the change got none, some or all of the way, one byte being left in doubt."""
    reached = random.choice(
        (start, end, random.randrange(start, end), random.randrange(start, end))
    )
    if reached in (start, end):
        return old if reached == start else new
    settled = random.getrandbits(8)
    doubtful = new[reached] & settled | old[reached] & ~settled
    return new[:reached] + bytes((doubtful,)) + old[reached + 1 :]


def watch(chip):
    """The list that gains a cut copy of `chip` at each change."""
    cuts = []

    def cut(block, content, start, end):
        blocks = list(chip.blocks)
        blocks[block] = torn(blocks[block], content, start, end)
        cuts.append(blocks)

    chip.before_change = cut
    return cuts


def stamps(live):
    return finish(live.store.volumes().stamping_all(list(live.store.flash.listing())))


def games(live):
    found = []
    for name, size, _ in stamps(live):
        for game in unpack.games(name, live.store.volumes().read(name, 0, size)):
            assert not (game.damaged or game.mended or game.label_lost), name
            found.append(game)
    return found


def position(game):
    totals = [sheet.provisional() for sheet in game.sheets]
    written = [list(sheet.written) for sheet in game.sheets]
    return [game.player, game.round, game.turn.dice, game.turn.rolls, game.over, totals, written]


def contents(live):
    """Games go by their first player's name, which the script keeps unique."""
    flash = live.store.flash
    held = []
    for game in games(live):
        assert flash.size(game.header.ruleset_key + ".rules") > 0
        moves = crc32(b"/".join([bytes(event) for event in game.events]))
        header = game.header
        # Release 1.0.0 would take a new event in a game of format 1 for damage.
        assert header.format == 2 or all(event[0] < FIRST_NEW for event in game.events)
        held.append([header.players, game.closed, sorted(header.marks), bool(header.event), moves])
    big = None
    if flash.size(COACH) >= 0:
        with flash.open(COACH, "rb") as file:
            big = crc32(file.read())
    return {
        "games": sorted(held),
        "live": live.game and [live.header.players[0], position(live.game)],
        "hand": [live.held, live.cursor, live.entered],
        "settings": [live.store.settings.language, live.store.settings.brightness],
        "names": Players(live.store).names,
        "rulesets": [crc32(finish(reading_ruleset(flash, entry.key))) for entry in listed(flash)],
        "big": big,
        "match": len(Match(live.store).games),
    }


def recover(blocks, seen, depth):
    """Start on a cut chip, note what is there, and prove that it can be played on."""
    chip = nor.MemoryChip(blocks)
    cuts = watch(chip)
    live = power_on(chip, "/cut")
    while live.upkeep():
        pass
    chip.before_change = None
    seen.add(json.dumps(contents(live)))
    if live.game and live.game.paper and not live.game.over:
        live.play((STOP,))
        assert power_on(chip, "/cut").game.stopped
    elif live.game and not live.game.over:
        live.play((OWN_DICE, 1))
        assert power_on(chip, "/cut").game.own_dice
    else:
        live.store.configure({"sound": False})
        assert not power_on(chip, "/cut").store.settings.sound
    return 1 + sum([recover(again, seen, depth - 1) for again in cuts if depth])


def ask(live, verb, *words):
    """Carry out a PC's request, with no frames around it."""
    if not Steps.context:
        Steps.context = Context(live, None, None)
    answer = (verbs.VERBS.get(verb) or managing.VERBS[verb])[0](Steps.context, *map(str, words))
    if answer:
        finish(answer)
    if Steps.context.upload and Steps.context.upload.spent:
        Steps.context.drop_upload()


def upload(live, data):
    ask(live, "begin", len(data))
    Steps.context.upload.write(data)


def game_id(live, player):
    return {header.players[0]: header.id for header in in_progress(live.store)}[player]


def finished(live, player):
    archive = Archive(live.store)
    for index in range(len(archive)):
        if archive.entry(index).header().players[0] == player:
            return archive.entry(index)
    raise KeyError(player)


class Steps:
    context = None

    def play(live, *event):
        live.play(event)

    def keep_hand(live, held, cursor, entered):
        live.held, live.cursor, live.entered = held, cursor, entered
        live.keep_hand()

    def amend(live, player, method, *arguments):
        """The game in play, or else that player's finished one."""
        if player:
            entry = finished(live, player)
            game, _ = finish(Archive(live.store).viewing(entry))
            amender = Amender(live, game, entry.header(), entry)
        else:
            amender = Amender(live, live.game, live.header)
        arguments = [tuple(it) if isinstance(it, list) else it for it in arguments]
        finish(getattr(amender, method)(*arguments))

    def note_result(live):
        Match(live.store).note(live.header, live.game)

    def name_match(live):
        finish(Match(live.store).naming_first_game())

    def tidy(live):
        while live.upkeep():
            pass

    start = LiveGame.start
    close = LiveGame.close

    def configure(live, changes):
        live.store.configure(changes)

    def remember(live, names):
        Players(live.store).set_names(names)

    def open(live, player):
        live.open(game_id(live, player))

    def delete(live, player):
        live.delete(game_id(live, player))

    def delete_finished(live, player):
        Archive(live.store).remove(finished(live, player))

    def push(live, text):
        upload(live, a2b_base64(text))
        ask(live, "push")

    def restore(live, text):
        upload(live, a2b_base64(text))
        ask(live, "restore")

    def begin_big(live, size):
        ask(live, "begin", size)

    def send_big(live, text):
        ask(live, "put", Steps.context.upload.received, text)

    def commit_big(live):
        ask(live, "coach", COACH[:16])

    def install(live, compiled):
        upload(live, compiled.encode())
        ask(live, "install", 1)
        ask(live, "clean")

    def remove(live, name):
        ask(live, "remove", b2a_base64(name).decode())
        ask(live, "clean")

    def prune(live):
        ask(live, "prune", *stamps(live)[0])
        ask(live, "clean")


def main():
    script = json.loads(sys.stdin.read())
    random.seed(script["seed"])
    chip = nor.MemoryChip()
    nor.format_chip(chip)
    live = power_on(chip, nor.MOUNT)
    install_builtins(live.store.flash, [text.encode() for text in script["rulesets"]])
    for name, *arguments in script["steps"]:
        cuts, erases = watch(chip), chip.erases
        getattr(Steps, name)(live, *arguments)
        if name in script["thinned"]:
            cuts = [blocks for blocks in cuts if random.random() < script["share"]]
        seen = set()
        count = sum([recover(blocks, seen, 1) for blocks in cuts])
        report = {"cuts": len(cuts), "in_recovery": count - len(cuts)}
        report["erases"] = chip.erases - erases
        report["cut"] = [json.loads(state) for state in seen]
        report["done"] = contents(power_on(nor.MemoryChip(list(chip.blocks)), "/cut"))
        print(json.dumps(report))


main()
