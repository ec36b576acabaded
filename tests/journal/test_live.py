"""Playing at the table: what was shown is there after the power has gone."""

import datetime
from random import Random

import pytest

from dicetower import dates
from dicetower.entropy import DiceSource, NoiseFailure
from dicetower.journal import lines, packs
from dicetower.live import LiveGame
from dicetower.rules import Refused, events
from dicetower.store import Store, StoreError, space
from dicetower.store.archive import Archive
from dicetower.store.games import in_progress
from dicetower.store.players import Players
from dicetower.store.rulesets import listed
from dicetower.store.space import nearly_full
from dicetower_host import rulesets
from dicetower_host.virtual.flash import MemoryFlash
from dicetower_host.virtual.noise import Stuck
from tests.support import store
from tests.support.store import key, play, position, power_on, random_events, replayed

PAIR = ["Ada", "Éloïse"]


@pytest.fixture
def live():
    live = power_on(store.new_flash())
    live.start(key("yahtzee"), PAIR)
    return live


@pytest.mark.parametrize("name", rulesets.BUILTIN_NAMES)
def test_every_ruleset_resumes_anywhere_and_packs_small(name):
    flash = store.new_flash([name])
    live = power_on(flash)
    live.start(key(name), PAIR)
    rng = Random(name)
    moves = random_events(name)
    reference = replayed(name, 2, [])
    for event in moves:
        play(live, [event], tidy=rng.random() < 0.3)
        reference.apply(event)
        if rng.random() < 30 / len(moves):
            live = power_on(flash)
            assert position(live.game) == position(reference)
    live.close()

    [game] = store.stored_games(power_on(flash))
    assert (game.events, game.header.players, game.closed) == (moves, PAIR, True)
    assert flash.size("000001.pack") / (2 * reference.ruleset.boxes) < 19


def test_a_roll_keeps_the_held_dice_and_survives(live):
    live.roll()
    first = list(live.game.turn.dice)
    live.roll(0b00101)
    dice = live.game.turn.dice
    assert (dice[0], dice[2], live.held) == (first[0], first[2], 0b00101)
    again = power_on(live.store.flash, seed=1)
    assert (again.game.turn.dice, again.game.turn.rolls, again.held) == (dice, 2, 0b00101)


def test_a_refused_move_or_failed_noise_writes_nothing(live):
    before = dict(live.store.flash.files)
    with pytest.raises(Refused):
        live.play((events.WRITE, 0, 0, 0, 0))
    with pytest.raises(Refused):
        live.roll(0b1)
    jammed = LiveGame(
        Store(live.store.flash, store.Clock(), b"id", ("en", "fr")), DiceSource(Stuck())
    )
    jammed.resume()
    with pytest.raises(NoiseFailure):
        jammed.roll()
    assert live.store.flash.files == before


def test_a_roll_that_cannot_be_stored_did_not_happen(live, monkeypatch):
    def full(name, mode):
        raise OSError(28)

    monkeypatch.setattr(live.store.flash, "open", full)
    with pytest.raises(StoreError, match="full"):
        live.roll()
    assert live.game.turn.dice == []


def test_the_last_box_can_be_taken_back_until_the_game_is_closed(live):
    play(live, random_events("yahtzee"))
    live = power_on(live.store.flash)
    last = live.game.last_write.event
    live.play((events.UNDO,))
    assert not live.game.over
    live.play(last)
    live.close()
    with pytest.raises(StoreError, match="no_game"):
        live.play((events.UNDO,))
    assert power_on(live.store.flash).game is None


def test_resuming_a_long_game_replays_only_its_last_few_events():
    live = power_on(store.new_flash())
    live.start(key("yam36"), PAIR)
    moves = random_events("yam36")[:-1]
    play(live, moves)
    assert len(list(live.opening(live.header.id))) < 30

    snapshot = live.header.id + ".snap"
    live.store.flash.files[snapshot] = live.store.flash.files[snapshot][:-1] + b"\x55"
    assert len(list(live.opening(live.header.id))) == len(moves)
    assert position(live.game) == position(replayed("yam36", 2, moves))


def test_games_wait_while_others_are_played(live):
    live.roll()
    first, dice = live.header.id, live.game.turn.dice
    live.start(key("yams"), ["Bob"])
    second = live.header.id
    live = power_on(live.store.flash)
    assert [header.id for header in in_progress(live.store)] == [second, first]
    live.open(first)
    live = power_on(live.store.flash)
    assert (live.header.id, live.game.turn.dice) == (first, dice)
    live.delete(first)
    assert live.game is None
    assert [header.id for header in in_progress(live.store)] == [second]
    assert not [name for name in live.store.flash.names() if first in name]


def test_finished_games_are_listed_viewed_and_deleted_across_packs():
    live = power_on(store.new_flash())
    games = [random_events("yahtzee", 1, seed) for seed in range(4)]
    for number in range(130):
        live.start(key("yahtzee"), [f"P{number}"])
        play(live, games[number % 4], tidy=False)
        live.close()
    archive = Archive(live.store)
    assert len(archive.names) > 1
    names = [archive.entry(index).header().players[0] for index in range(len(archive))]
    assert names == [f"P{number}" for number in range(129, -1, -1)]

    for index in Random(0).choices(range(130), k=50):
        assert archive.entry(index).header().players == [f"P{129 - index}"]

    entry = archive.entry(128)
    expected = replayed("yahtzee", 1, games[1])
    assert position(store.finish(Archive(live.store).viewing(entry))[0]) == position(expected)
    assert (entry.state, entry.winners) == (packs.FINISHED, 1)
    assert entry.best_total == expected.sheets[0].total()

    Archive(live.store).remove(entry)
    archive = Archive(live.store)
    names.remove("P1")
    assert [archive.entry(index).header().players[0] for index in range(len(archive))] == names
    assert len({game.header.id for game in store.stored_games(live)}) == 129


def test_a_stopped_game_has_no_winner(live):
    live.play((events.STOP,))
    live.close()
    entry = Archive(live.store).entry(0)
    assert (entry.state, entry.winners) == (packs.STOPPED, 0)


def test_the_tower_warns_then_refuses_and_every_game_it_started_can_end():
    live = power_on(store.new_flash(capacity=200 * 1024))
    assert not nearly_full(live.store.flash)
    warned_at = None
    with pytest.raises(StoreError, match="full"):
        for started in range(space.MAX_IN_PROGRESS):
            live.start(key("yams-pari"), [f"P{seat}" for seat in range(6)])
            if nearly_full(live.store.flash) and warned_at is None:
                warned_at = started
    assert warned_at < started - 2

    moves = random_events("yams-pari", 6)
    waiting = in_progress(live.store)
    for header in waiting:
        live.open(header.id)
        play(live, moves)
    for header in waiting:
        live.open(header.id)
        live.close()
    assert len(Archive(live.store)) == started


def test_games_in_progress_are_limited(live):
    for _ in range(space.MAX_IN_PROGRESS - 1):
        live.start(key("yahtzee"), PAIR)
    with pytest.raises(StoreError, match="too_many"):
        live.start(key("yahtzee"), PAIR)
    assert len({header.id for header in in_progress(live.store)}) == space.MAX_IN_PROGRESS


def test_ids_differ_after_a_wipe_with_no_date_and_no_noise():
    ids = set()
    for pressed_at_ms in (4200, 4201):
        clock = store.Clock()
        clock.ms = pressed_at_ms
        live = LiveGame(Store(store.new_flash(), clock, b"id", ("en", "fr")), DiceSource(Stuck()))
        live.start(key("yahtzee"), PAIR)
        ids.add(live.header.id)
    assert len(ids) == 2


def test_the_date_is_unknown_until_set_and_again_after_power_off():
    clock = store.Clock()
    live = power_on(store.new_flash(), clock=clock)
    assert live.store.date() is None
    clock.ms = 5_000
    live.store.set_date(1_800_000_000)
    clock.ms = 65_000
    live.start(key("yahtzee"), PAIR)
    live = power_on(live.store.flash)
    assert (live.header.date, live.store.date()) == (1_800_000_060, None)


def test_dates_agree_with_the_calendar():
    rng = Random(1)
    leap_day = 1_709_251_199
    for seconds in [leap_day, leap_day + 1] + [rng.randint(-(2**33), 2**34) for _ in range(3000)]:
        date = datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=seconds)
        assert dates.civil(seconds) == date.timetuple()[:5]


def test_settings_are_kept_and_changed_all_or_none(live):
    live.store.configure({"language": "fr", "sound": False, "brightness": 5})
    for wrong in ({"brightness": 9}, {"brightness": True}, {"sound": 1}, {"ruleset": "a\tb"}):
        with pytest.raises(ValueError, match=next(iter(wrong))):
            live.store.configure({"language": "en", **wrong})
    with pytest.raises(ValueError, match="_flash"):
        live.store.configure({"_flash": 0})
    settings = power_on(live.store.flash).store.settings
    assert (settings.language, settings.sound, settings.brightness) == ("fr", False, 5)


def test_players_and_the_line_up_are_remembered(live):
    live.start(key("yams"), ["Robot", "Zoé 🎲", "Ada"], {0: "easy"})
    live = power_on(live.store.flash)
    roster = Players(live.store)
    assert roster.names == [*PAIR, "Zoé 🎲"]
    assert (roster.line_up, roster.computers) == (["Robot", "Zoé 🎲", "Ada"], {0: "easy"})
    assert live.store.settings.ruleset == "yams"
    for wrong in (["a,b"], ["Ada", "Ada"], [f"P{number}" for number in range(49)]):
        with pytest.raises(ValueError):
            Players(live.store).set_names(wrong)

    Players(live.store).set_names([f"P{number}" for number in range(48)])
    live.start(key("yams"), ["P0", "New"])
    assert Players(live.store).names == ["P0", *(f"P{number}" for number in range(2, 48)), "New"]


@pytest.mark.parametrize("suffix", ["table", "settings", ".game"])
def test_a_later_release_s_files_are_refused_and_left_alone(live, suffix):
    live.store.configure({"sound": False})
    files = live.store.flash.files
    [name] = [name for name in files if name.endswith(suffix)]
    files[name] = lines.line(b"\x03 whatever comes next")
    before = dict(files)
    with pytest.raises(StoreError, match="newer"):
        power_on(live.store.flash)
    assert files == before


def test_a_blank_flash_starts():
    live = power_on(MemoryFlash())
    assert (live.game, in_progress(live.store), listed(live.store.flash)) == (
        None,
        [],
        [],
    )
