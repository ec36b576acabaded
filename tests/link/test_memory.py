"""The heap runs out at each line in turn, and the store is never left half changed."""

import json
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import dicetower
from dicetower.journal import codec, unpack
from dicetower.link import frames
from dicetower.rules import events
from dicetower.store import Header
from dicetower.store.players import Players
from dicetower.store.rulesets import listed
from dicetower_host.link import TowerRefusal
from tests.support import store
from tests.support.link import BareTower, Cable, Requests, random_record
from tests.support.store import key, position, power_on

FIRMWARE = str(Path(dicetower.__file__).parent)
MOVES = store.random_events("yahtzee", 1)
END = store.replayed("yahtzee", 1, MOVES)
LIVE, VISITOR = (Header(digit * 16, key("yahtzee"), ["Ada"]) for digit in "12")
HOUSE = json.dumps(json.loads(store.compiled("yams")) | {"name": "mamie"}).encode()


def on_the_pc(frame):
    """The PC makes and reads its frames with the firmware's code."""
    while frame.f_back.f_code.co_filename.startswith(FIRMWARE):
        frame = frame.f_back
    return frame.f_code.co_filename == frames.__file__


@contextmanager
def tracing(visit):
    """Calls `visit` with the place of each line of the firmware, just before it runs."""

    def trace(frame, event, _):
        code = frame.f_code
        if not code.co_filename.startswith(FIRMWARE) or on_the_pc(frame):
            return None
        if event == "line" and code.co_name != "step":  # which only catches the error
            visit((code.co_filename, frame.f_lineno))
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(previous)


def shortages(prepare, act, wanted, stride=1):
    """Yields what `prepare` made, once `act` has run short of memory on it, for many moments."""
    act(prepare())  # so that all it needs is imported
    subject, places = prepare(), []
    with tracing(places.append):
        act(subject)
    last_visits = {place: count for count, place in enumerate(places) if wanted(place[0])}
    assert last_visits
    for moment in list(last_visits.values())[::stride]:
        subject, countdown = prepare(), iter(range(moment, -1, -1))

        def visit(_, countdown=countdown):
            if next(countdown) == 0:
                raise MemoryError  # which also ends the tracing

        with suppress(MemoryError), tracing(visit):
            act(subject)
        yield subject


def prepared_files():
    live = power_on(store.new_flash(["yahtzee", "yams"]))
    store.push(live, Header("3" * 16, key("yahtzee"), ["Bob"]), MOVES)
    store.push(live, LIVE, MOVES[:2])
    live.open(LIVE.id)
    store.play(live, MOVES[2:4])
    return live.store.flash.files


FILES = prepared_files()


def new_flash():
    flash = store.new_flash([])
    flash.files = dict(FILES)
    return flash


def contents(live):
    games = [(game.id, game.closed, game.damaged, game.events) for game in store.stored_games(live)]
    names = [entry.name for entry in listed(live.store.flash)]
    return games, names, Players(live.store).names, live.store.settings.values()


REQUESTS = {
    "push a finished game": (codec.encode_game(VISITOR, MOVES), "push"),
    "push the live game on": (codec.encode_game(LIVE, MOVES[:8]), "push"),
    "push the live game's end": (codec.encode_game(LIVE, MOVES), "push"),
    "restore": (next(unpack.build_packs([(codec.encode_game(VISITOR, MOVES), END)]))[0], "restore"),
    "install": (HOUSE, "install", 1),
    "remove": (None, "remove", b"yams"),
    "configure": (None, "configure", b"sound=false\nbrightness=1"),
    "remember": ("Zoé\n".encode(), "remember"),
}


@pytest.mark.parametrize("request_", REQUESTS.values(), ids=REQUESTS)
@pytest.mark.parametrize("stride", [9, pytest.param(1, marks=pytest.mark.soak)])
def test_a_request_is_answered_and_done_whole_or_not_at_all(request_, stride):
    data, *words = request_

    def prepare():
        pc = Requests(BareTower(flash=new_flash()))
        if data:
            pc.upload(data)
        return pc

    def act(pc):
        pc.answer = pc.ask(*words)

    pc = prepare()
    before = contents(pc.tower.live)
    act(pc)
    after = contents(pc.tower.live)
    assert pc.answer[0] == "ok" and after != before

    answers = set()
    for pc in shortages(prepare, act, lambda path: Path(path).parent.name != "rules", stride):
        live = pc.tower.live
        answers.add(pc.answer == ("no", "memory"))
        assert pc.answer[0] == "ok" or pc.answer == ("no", "memory")
        assert contents(live) in ([after] if pc.answer[0] == "ok" else [before, after])
        assert "upload" not in pc.tower.files
        if live.game:  # it must stand where the flash does, and go on from there
            live.play((events.HINTS, 1))
            again = power_on(live.store.flash)
            assert again.game.hints and position(again.game) == position(live.game)
        assert contents(live) == contents(power_on(live.store.flash))
    assert True in answers


def test_the_app_can_take_the_link_s_memory_back(bare):
    pc = Requests(bare)
    before = dict(bare.files)
    pc.upload(codec.encode_game(VISITOR, MOVES))
    pc.send("push")
    bare.step()
    bare.app.link.release()
    assert pc.reply() == ("no", "memory")
    assert bare.files == before
    assert pc.ask("health")[1]["memory_shortages"] == 1


def short_at(bare, verb, times):
    """A connection to a tower whose heap runs out just before that request, so many times."""

    def outward(frame):
        if verb in frame and bare.app.link.context.memory_shortages < times:
            bare.app.link.release()
        return frame

    return bare.connect(Cable(bare, outward))


@pytest.mark.parametrize("verb", [b" push", b" install"])
def test_the_pc_sends_a_game_and_its_ruleset_three_times_if_need_be(verb):
    record = random_record(ruleset="yams")
    bare = BareTower(flash=store.new_flash([]))
    with pytest.raises(TowerRefusal, match="memory"):
        short_at(bare, verb, 3).push(record)
    assert not store.stored_games(bare.live)

    bare = BareTower(flash=store.new_flash([]))
    assert short_at(bare, verb, 2).push(record) == "stored"
    assert [game.id for game in store.stored_games(bare.live)] == [record.id]


@pytest.mark.parametrize("tail", ["short", "full"])
def test_play_goes_on_with_the_same_dice_and_holds(tail):
    first, second = (events.ROLL, 2, 3, 5, 5, 6), (events.ROLL, 1, 0, 4, 0, 4)

    def prepare():
        live = power_on(new_flash())
        live.start(key("yahtzee"), ["Ada"])
        store.play(live, [(events.HINTS, 1)] * (61 if tail == "full" else 0) + [first], tidy=False)
        live.held = 0b01010
        return live

    seen = set()
    for live in shortages(prepare, lambda live: live.play(second), lambda path: "live" not in path):
        if not live.game:
            live.open(live.interrupted)
        assert live.held == 0b01010
        seen.add(tuple(live.game.turn.dice))
        live.play((events.WRITE, 0, 12, 0, 0))
        assert position(power_on(live.store.flash).game) == position(live.game)
    assert seen == {(2, 3, 5, 5, 6), (1, 3, 4, 5, 4)}


def test_a_game_that_was_being_closed_is_kept_exactly_once():
    def prepare():
        live = power_on(new_flash())
        store.play(live, MOVES[4:], tidy=False)
        return live

    for live in shortages(prepare, lambda live: live.close(), lambda path: "rules" not in path):
        live.store.release()
        live.store.settle()
        assert [game.events for game in store.stored_games(live)] == [MOVES, MOVES]
