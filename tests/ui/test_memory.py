"""What players see when the heap runs out, and what a Pico W tells them that it cannot do."""

import gc

import pytest

from dicetower import keys
from dicetower.coach.advice import Adviser
from dicetower.coach.odds import Odds
from dicetower.flows.play import Play
from dicetower.journal import codec
from dicetower.journal.log import Log
from dicetower.rules import events
from dicetower.ui.painter import Painter
from dicetower_host import rulesets
from dicetower_host.link import Tower, TowerRefusal
from dicetower_host.virtual.board import Heap
from tests.support import scenes
from tests.support.guest import Guest, PicoWGuest
from tests.support.link import Requests, random_record

NO_COACH = "too little memory for hints"
TOO_BIG = "too little memory for so many players"


def run_out(monkeypatch, owner, method, times=1):
    """The next calls of a method find no heap."""
    real, left = getattr(owner, method), [True] * times

    def starved(*arguments):
        if left and left.pop():
            raise MemoryError
        return real(*arguments)

    monkeypatch.setattr(owner, method, starved)


def shortages(guest):
    return Tower(guest.tower.port).health().memory_shortages


@pytest.mark.parametrize("place", [(Odds, "chance"), (Painter, "paint")], ids=["odds", "screen"])
def test_the_tower_says_so_and_goes_on_with_the_same_dice_and_holds(monkeypatch, place):
    guest = Guest().start("yahtzee", "Ada")
    guest.throw("23455")
    guest.hold(0b01111)
    guest.point_at("Large straight")
    assert guest.look().footer.endswith("%")
    run_out(monkeypatch, *place)
    guest.turn(1), guest.turn(-1)
    guest.wait_for("Memory ran short")
    guest.push()
    guest.point_at("Large straight")
    assert not guest.look().footer.endswith("%")
    assert guest.tower.dice() == ((2, 3, 4, 5, 5, 0), 0b01111)
    guest.throw("6")
    assert (guest.faces, shortages(guest)) == ("23456", 1)


@pytest.mark.parametrize(
    ("place", "faces"), [((Log, "append"), "23455"), ((Play, "shortlist"), "23456")]
)
def test_a_roll_that_is_cut_short_stands_if_it_was_stored(monkeypatch, place, faces):
    guest = Guest().start("yahtzee", "Ada")
    guest.throw("23455")
    guest.hold(0b01111)
    guest.look()
    run_out(monkeypatch, *place)
    guest.load("6")
    guest.press(keys.ROLL)
    guest.wait_for("Memory ran short")
    guest.push()
    assert guest.faces == faces


def test_a_game_that_never_fits_is_left_for_the_main_menu_and_not_lost(monkeypatch):
    guest = Guest().start("yahtzee", "Ada")
    guest.throw("23455")
    run_out(monkeypatch, Play, "show_dice", times=3)
    guest.tower.power_cycle()
    for _ in range(2):
        guest.wait_for("Memory ran short")
        guest.press(keys.PUSH)
    guest.wait_for("too little memory for that")
    guest.push()
    guest.choose("Games in progress", "Ada")
    assert guest.faces == "23455"


def test_a_game_that_was_given_up_does_not_come_back_with_a_later_shortage(monkeypatch):
    guest = Guest().start("yahtzee", "Ada")
    run_out(monkeypatch, Play, "show_dice", times=3)
    guest.tower.power_cycle()
    for sight in ("Memory ran short", "Memory ran short", "too little memory for that"):
        guest.wait_for(sight)
        guest.press(keys.PUSH)
    guest.wait_for("New game")
    run_out(monkeypatch, Painter, "paint")
    guest.turn(1)
    guest.wait_for("too little memory for that")
    assert not guest.game


def test_players_are_told_if_a_pc_s_push_of_their_game_runs_short(monkeypatch):
    guest = Guest().start("yahtzee", "Ada")
    guest.throw("23455")
    guest.hold(0b01111)
    live, pc = guest.tower.app.live, Requests(guest.tower)
    pc.upload(codec.encode_game(live.header, [*live.game.past(), (events.HINTS, 1)]))
    run_out(monkeypatch, Log, "replace")
    assert pc.ask("push") == ("no", "memory")
    guest.wait_for("Memory ran short")
    guest.push()
    assert guest.tower.dice() == ((2, 3, 4, 5, 5, 0), 0b01111)


def test_a_pc_asks_again_for_a_read_that_ran_short_and_the_players_see_nothing(monkeypatch):
    guest = Guest().start("yahtzee", "Ada")
    guest.throw("23455")
    before, pc = guest.look(), Tower(guest.tower.port)
    [volume] = pc.volumes()
    whole = pc.read(volume, 0)
    run_out(monkeypatch, Log, "read", times=2)
    assert pc.read(volume, 0) == whole
    run_out(monkeypatch, Log, "read", times=3)
    with pytest.raises(TowerRefusal, match="memory"):
        pc.read(volume, 0)
    assert (guest.look(), shortages(guest)) == (before, 5)


def test_with_nothing_left_to_drop_the_supervisor_is_left_to_restart_the_tower(monkeypatch):
    guest = Guest().start("yahtzee", "Ada")
    run_out(monkeypatch, Painter, "paint", times=100)
    with pytest.raises(MemoryError):
        guest.roll()


def test_a_hint_waits_for_a_pc_s_push_and_then_comes():
    guest = Guest().start("yams-6", "Ada")
    guest.throw("626163")
    guest.menu("Hints", "Allow hints")
    guest.point_at("Hint")
    guest.tower.app.ui.allow_work(False)  # or the hint would be ready before it is asked for
    guest.press(keys.PUSH)
    guest.tower.app.ui.allow_work(True)
    guest.tower.wait(20)
    assert guest.screen.footer == "Thinking…"
    assert Tower(guest.tower.port).push(random_record()) == "stored"
    assert guest.wait_for("Try:").footer == "Try: keep ⚅⚅⚅"


def with_hint_in_reach(ruleset, players):
    guest = Guest()
    Tower(guest.tower.port).set_players(scenes.NAMES)
    guest.start(ruleset, *scenes.NAMES[:players])
    if guest.game.drawing:
        guest.draw_coefficients()
    guest.throw("626163")
    guest.menu("Hints", "Allow hints")
    guest.point_at("Hint")
    guest.tower.wait(5000)
    return guest


@pytest.mark.parametrize(("roomy", "kept"), [(True, 1), (False, 0)])
def test_a_coach_that_crowds_the_heap_gives_the_same_hint_and_is_not_kept(monkeypatch, roomy, kept):
    monkeypatch.setattr(Heap, "is_roomy", lambda heap: roomy)
    guest = with_hint_in_reach("yams-6", 1)
    guest.press(keys.PUSH)
    assert guest.wait_for("Try:").footer == "Try: keep ⚅⚅⚅"
    assert guest.tower.dice().held == 0b010101
    gc.collect()
    coaches = [thing for thing in gc.get_objects() if isinstance(thing, Adviser)]
    assert sum(coach._ruleset is guest.game.ruleset for coach in coaches) == kept


def test_a_big_game_gets_the_hint_that_a_small_one_would():
    hints = []
    for players in (1, 16):
        guest = with_hint_in_reach("yam36", players)
        guest.press(keys.PUSH)
        screen = guest.wait_for("Try:")
        hints.append((screen.footer, screen.selected, guest.tower.dice()))
    assert hints[0] == hints[1]


@pytest.mark.parametrize(
    ("key", "rolls", "sight"), [(keys.ROLL, 2, "Hint"), (keys.BACK, 1, "Scores and sheets")]
)
def test_roll_and_back_do_not_wait_for_a_big_game_s_hint(key, rolls, sight):
    guest = with_hint_in_reach("yam36", 16)
    guest.tower.app.ui.allow_work(False)
    guest.press(keys.PUSH)
    assert guest.screen.footer == "Thinking…"
    guest.press(key)
    guest.tower.app.ui.allow_work(True)
    guest.tower.wait(5000)
    assert guest.game.turn.rolls == rolls
    assert sight in guest.screen and "Try:" not in guest.screen


def test_a_pico_w_refuses_hints_odds_and_computer_players():
    guest = PicoWGuest()
    assert NO_COACH in guest.choose("Settings", "Show the odds")
    assert guest.push().selected.endswith("off")
    guest.back()
    assert NO_COACH in guest.choose("New game", "Yahtzee", "Computer, easy")
    assert "Robot" not in guest.push()

    guest = PicoWGuest().start("yahtzee", "Ada")
    guest.throw("23455")
    assert NO_COACH in guest.menu("Hints")
    assert not guest.game.hints


def test_a_pico_w_seats_four_at_the_biggest_sheets_and_sixteen_at_small_ones():
    names = [f"P{seat}" for seat in range(16)]
    guest = PicoWGuest()
    Tower(guest.tower.port).set_players(names)
    title = rulesets.load("yam36").title("en")
    guest.choose("New game", "Yams sheets", title, *names[:4])
    assert TOO_BIG in guest.choose(names[4])
    assert guest.push().title.endswith("4")
    with pytest.raises(TowerRefusal, match="memory"):
        Tower(guest.tower.port).push(random_record(ruleset="yam36", players=names[:5], moves=3))
    assert len(PicoWGuest().start("yams-escargot", *names).game.sheets) == 16


def test_a_pico_w_says_why_it_cannot_open_a_bigger_game():
    flash = scenes.add_game(scenes.new_flash(), "yam36", scenes.NAMES[:5])
    guest = PicoWGuest(flash=flash)
    assert TOO_BIG in guest.screen
    guest.push()
    guest.choose("Games in progress")
    assert TOO_BIG in guest.push()
    assert "Delete the game" in guest.push()
