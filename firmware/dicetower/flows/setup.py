"""Setting up a game: its rules and its players."""

from dicetower import const
from dicetower.flows.line_up import LineUp
from dicetower.journal import NO_RULESET
from dicetower.rules import MAX_PLAYERS, Refused
from dicetower.store import StoreError, rulesets
from dicetower.store.players import Players
from dicetower.ui.widgets import (
    CHOOSE_KEYS,
    Cancelled,
    Listing,
    confirm,
    notice,
    on_or_off,
    pick,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.ui.kernel import Ui

# The lines below the names; 1 is the easy computer.
_NEW_PLAYER = const(0)
_STRONG = const(2)
_OWN_DICE = const(3)
_PAPER = const(4)


async def new_game(ui: "Ui") -> None:
    from dicetower.flows.which_game import WhichGame

    which, last = WhichGame(ui, _listed(ui)), Players(ui.store)
    line_up = LineUp(last.line_up, last.computers, own_dice=False)
    while True:
        ruleset = await which.ask()
        try:
            await _seat_players(ui, line_up, ruleset)
            await line_up.start(ui, ruleset.key)
        except Cancelled:
            pass


async def play_again(ui: "Ui") -> None:
    listed, last = _listed(ui), Players(ui.store)
    ruleset = ([usual for usual in listed if usual.name == ui.store.settings.ruleset] + listed)[0]
    title = ui.say("Play again, own dice") if last.own_dice else ui.say("Play again")
    if last.paper:
        title = ui.say("Play again, score pad")
    question = ui.label(ruleset.title) + "\n" + ", ".join(last.line_up)
    await confirm(ui, title, question, ui.say("Start"))
    from dicetower.flows import match

    line_up = LineUp(last.line_up, last.computers, last.own_dice)
    line_up.paper = last.paper
    await match.ask_starter(ui, line_up, ruleset.key, last.line_up[0])
    await line_up.start(ui, ruleset.key)


def _listed(ui: "Ui") -> "list[rulesets.Listed]":
    listed = rulesets.listed(ui.store.flash)
    if not listed:
        raise StoreError(NO_RULESET)
    return listed


async def _seat_players(ui: "Ui", line_up: LineUp, ruleset: "rulesets.Listed") -> None:
    """Returns once the line-up is ready to start."""
    say, players = ui.say, line_up.players
    title = say("Who is playing?")
    known = Players(ui.store).names
    known += [name for name in players if name not in known]
    index = 0 if players else 1
    while True:
        listing = Listing(title, _lines(ui, line_up, known), index)
        listing.aside, listing.footer = str(len(players)), say(CHOOSE_KEYS)
        index = await pick(ui, listing)
        below_names = index - 1 - len(known)
        try:
            if index == 0 and line_up.own_dice and set(players) & set(line_up.levels):
                await notice(ui, title, say("A computer player needs the tower's dice."))
            elif index == 0 and players:
                computers = set(players) & set(line_up.levels)
                ui.live.check_size(ruleset.boxes, len(players), computers)
                from dicetower.flows import starter

                await starter.run(ui, line_up, ruleset.key)
                return
            elif index == 0:
                await notice(ui, title, say("Pick at least one player first."))
            elif below_names == _OWN_DICE:
                line_up.own_dice, line_up.paper = line_up.paper or not line_up.own_dice, False
            elif below_names == _PAPER:
                line_up.own_dice = line_up.paper = not line_up.paper
            elif below_names < 0 and known[index - 1] in players:
                players.remove(known[index - 1])
            elif len(players) == MAX_PLAYERS:
                await notice(ui, title, say("A game has at most %d players.") % MAX_PLAYERS)
            elif below_names < 0:
                ui.live.check_size(ruleset.boxes, len(players) + 1)
                players.append(known[index - 1])
            else:
                ui.live.check_size(ruleset.boxes, len(players) + 1, below_names != _NEW_PLAYER)
                players.append(await _newcomer(ui, line_up, known, below_names))
                if players[-1] not in known:
                    known.append(players[-1])
                    index += 1
        except Cancelled:
            pass
        except Refused as refusal:
            from dicetower.flows import refusals

            await refusals.show(ui, refusal.rule)


def _lines(ui: "Ui", line_up: LineUp, known: "list[str]") -> "list[tuple[str, str]]":
    say, players = ui.say, line_up.players
    lines = [(say("Start"), "▸")]
    for name in known:
        label = name
        if name in line_up.levels:
            level = say("easy") if line_up.levels[name] == "easy" else say("strong")
            label = f"▣ {name} ({level})"
        lines.append((label, f"{players.index(name) + 1} ✓" if name in players else ""))
    return lines + [
        (say("New player"), "+"),
        (say("Computer, easy"), "+"),
        (say("Computer, strong"), "+"),
        (say("Own dice"), on_or_off(ui, line_up.own_dice and not line_up.paper)),
        (say("Score pad"), on_or_off(ui, line_up.paper)),
    ]


async def _newcomer(ui: "Ui", line_up: LineUp, known: "list[str]", kind: int) -> str:
    """A name that is spelt by a person, or made up for a computer."""
    if kind == _NEW_PLAYER:
        from dicetower.flows import naming

        return await naming.new_player(ui, line_up.players + list(line_up.levels))
    name, number = "Robot", 1
    while name in known:
        number += 1
        name = f"Robot {number}"
    line_up.levels[name] = "strong" if kind == _STRONG else "easy"
    return name
