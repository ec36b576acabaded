"""Syncing and pruning: incremental, repeatable, and proof against a bad cable."""

import datetime as dt
from random import Random

import pytest

from dicetower.journal import codec
from dicetower.rules import events
from dicetower_host.library import Change, Library
from dicetower_host.link.errors import LostTower
from dicetower_host.link.fetching import Fetcher
from dicetower_host.record import parse
from dicetower_host.usecases.prune import prune
from dicetower_host.usecases.sync import Syncer
from tests.support.games import variant
from tests.support.link import BareTower, Cable, random_record


def sync(bare, library, cable=None):
    return Syncer(bare.connect(cable), library).run()


def held(library):
    return {record.id: record.events for record in library.records()}


def play(bare, *records):
    return {bare.play(record): record.events for record in records}


def some_games(bare):
    return play(bare, random_record(1), random_record(2, "yams"), random_record(3, moves=15))


def test_sync_brings_finished_and_unfinished_games_then_nothing(bare, library):
    played = some_games(bare)
    assert {added.change for added in sync(bare, library).added} == {Change.NEW}
    assert held(library) == played
    requests = []
    cable = Cable(bare, lambda request: requests.append(request) or request)
    assert sync(bare, library, cable).added == []
    assert any(b" volumes " in request for request in requests)
    assert sum(b" read " in request for request in requests) <= 2  # to see what ends the pack


def test_a_new_pack_with_the_name_and_the_stamp_of_a_pruned_one_is_fetched(bare, library, tmp_path):
    tower, stamps = bare.connect(), set()
    with Library.open(tmp_path / "other") as other:
        for total in (201, 202):
            tower.push(parse(f"ruleset: yams\nid: {total:016}\nplayers: Ada\nAda: total = {total}"))
            stamps |= set(tower.volumes())
            assert [len(sync(bare, it).added) for it in (library, other)] == [1, 1]
            prune(tower, library)
    assert len(stamps) == 1


@pytest.mark.parametrize("ruleset", ["yahtzee", "yam36"])  # shorter than one read, and far longer
def test_the_game_that_ends_a_pack_is_found(bare, ruleset):
    tower, last = bare.connect(), random_record(2, ruleset, ["Ada"])
    for record in (random_record(1), last):
        tower.push(record)
    assert Fetcher(tower).last_game(tower.volumes()[-1]) == last.id


def test_sync_sets_the_clock_that_dates_later_games(bare, library):
    undated = bare.play(random_record(1))
    Syncer(bare.connect(), library, lambda: dt.datetime(2031, 12, 24, 23, 59, 30)).run()
    bare.now_ms += 60_000
    dated = bare.play(random_record(2))
    sync(bare, library)
    assert library.get(undated).date is None
    assert f"{library.get(dated).date:%Y-%m-%d %H:%M}" == "2031-12-25 00:00"


def test_following_a_long_game_fetches_only_its_end(bare, library):
    record = random_record(ruleset="yam36")
    game_id = bare.play(random_record(ruleset="yam36", moves=2000))
    cable = Cable(bare)
    syncer = Syncer(bare.connect(cable), library)
    syncer.run()
    for count in range(2001, 2040):
        bare.live.play(record.events[count - 1])
        bare.live.upkeep()
        cable.bytes_in = 0
        assert syncer.run().added == [(game_id, Change.AHEAD)]
        assert cable.bytes_in < 1100 < bare.live.log.size // 4
    assert held(library) == {game_id: record.events[:2039]}


def test_house_rules_reach_a_pc_that_has_never_seen_them(bare, library):
    house = variant("yams", rolls=4)
    bare.connect().install_ruleset(house)
    game_id = bare.play(random_record(ruleset=house))
    bare.connect().remove_ruleset("house")
    sync(bare, library)
    assert library.get(game_id).ruleset.rolls == 4


def test_play_goes_on_during_a_sync(bare, library):
    played = some_games(bare)
    record = random_record(4)
    game_id = bare.play(random_record(4, moves=0))
    moves = iter(record.events)

    def play_between_requests(request):
        for _, event in zip(range(7), moves, strict=False):
            bare.live.play(event)
            bare.live.upkeep()
        if bare.live.game and bare.live.game.over:
            bare.live.close()
        return request

    for _ in range(4):
        sync(bare, library, Cable(bare, play_between_requests))
        assert not any(entry.marks for entry in library.select())
    assert held(library) == played | {game_id: record.events}


def faulty(rng, rate):
    def damage(data):
        result = bytearray()
        for byte in data:
            faults = ([], [byte, byte], [rng.randrange(256)], [*b"AT\r\n", byte])
            result += bytes(rng.choice(faults) if rng.random() < rate else [byte])
        return bytes(result)

    return damage


@pytest.mark.parametrize("seed", range(3))
def test_dropped_doubled_and_garbled_bytes_cost_only_time(bare, library, seed):
    played = some_games(bare)
    rng = Random(seed)
    tower = bare.connect(Cable(bare, faulty(rng, 0.0004), faulty(rng, 0.0007)))
    pushed = random_record(9, variant("yams-pari", rolls=4))
    assert tower.push(pushed) == "stored"
    Syncer(tower, library).run()
    assert held(library) == played | {pushed.id: pushed.events}


def test_lost_replies_doubled_requests_and_echo(bare, library):
    played = some_games(bare)
    sent = set()
    deaf = False

    def outward(request):
        nonlocal deaf
        deaf = request not in sent  # every first answer is lost
        sent.add(request)
        return request * 2

    def inward(data):
        bare.port.write(data)
        return b"" if deaf else data

    tower = bare.connect(Cable(bare, outward, inward))
    tower.remove_ruleset("yatzy")  # a second removal would be refused
    assert tower.push(random_record(9)) == "stored"
    Syncer(tower, library).run()
    assert held(library) == played | {random_record(9).id: random_record(9).events}


def pulled_after(bare, count):
    """A cable that carries so many bytes in all, then fails."""

    def carry(data, deliver):
        nonlocal count
        count -= len(data)
        if count < 0:
            deliver(data[:count])
            raise OSError("device disconnected")
        return data

    return Cable(bare, lambda out: carry(out, bare.port.write), lambda back: carry(back, len))


@pytest.mark.parametrize("stride", [197, pytest.param(7, marks=pytest.mark.soak)])
def test_a_cable_pulled_at_any_point_leaves_the_rest_to_the_next_sync(bare, tmp_path, stride):
    played = play(bare, random_record(1), random_record(3, moves=15))
    files = dict(bare.files)
    pushed = random_record(9, moves=30)

    def session(library, cable):
        tower = bare.connect(cable)
        tower.push(pushed)
        prune(tower, library)

    with Library.open(tmp_path / "whole") as library:
        session(library, whole := Cable(bare))
    for count in range(0, whole.bytes_in + whole.bytes_out - 8, stride):
        bare.hardware.flash.files = dict(files)
        bare.power_cycle()
        with Library.open(tmp_path / str(count)) as library:
            with pytest.raises(LostTower):
                session(library, pulled_after(bare, count))
            session(library, None)
            assert held(library) == played | {pushed.id: pushed.events}


def test_several_towers_and_several_pcs(library, tmp_path):
    first, second = BareTower(seed=1), BareTower(seed=2)
    of_first, of_second = play(first, random_record(1)), play(second, random_record(2))
    for bare in (first, second):
        sync(bare, library)
    assert held(library) == of_first | of_second
    assert sync(first, library).added == []
    with Library.open(tmp_path / "other") as other:
        sync(first, other)
        assert held(other) == of_first


def test_a_game_continued_on_two_towers_keeps_both_continuations(library):
    towers = BareTower(seed=1), BareTower(seed=2)
    game_id = towers[0].play(random_record(moves=0))
    sync(towers[0], library)
    towers[1].connect().push(library.get(game_id))
    towers[1].live.open(game_id)
    for count in (1, 2):
        for face, bare in enumerate(towers, 1):
            bare.live.play((events.ROLL, *[face] * 5))
            sync(bare, library)
        assert sorted(held(library).values()) == [
            [(events.ROLL, *[face] * 5)] * count for face in (1, 2)
        ]
    assert [entry.marks for entry in library.select()] == [{"forked"}, {"forked", "restored"}]
    fork_id = Syncer(towers[1].connect(), library).as_played(game_id).id
    assert library.get(fork_id).events[0] == (events.ROLL, 2, 2, 2, 2, 2)


def flip(bare, name, offset, bits):
    data = bytearray(bare.files[name])
    data[offset] ^= bits
    bare.files[name] = bytes(data)
    bare.power_cycle()


def test_damage_costs_the_rest_of_one_game_and_is_kept_for_rescue(bare, library):
    played = play(bare, random_record(1), random_record(2))
    first, second = played
    flip(bare, "000001.pack", 190, 0b111)
    (unread,) = sync(bare, library).damaged
    assert unread.game == first
    assert bare.files["000001.pack"].startswith(unread.rescue.read_bytes())
    kept = library.get(first)
    assert kept.marks == {"damaged"}
    assert kept.events and kept.events == played[first][: len(kept.events)] != played[first]
    assert held(library)[second] == played[second]


def test_later_damage_on_the_tower_leaves_the_librarys_copy_whole(bare, library):
    played = play(bare, random_record(1))
    sync(bare, library)
    flip(bare, "000001.pack", 190, 0b111)
    assert sync(bare, library).damaged
    assert held(library) == played
    assert library.select()[0].sets_records


def test_a_game_that_cannot_be_read_at_all_is_still_kept_for_rescue(bare, library):
    bare.play(random_record(1))
    flip(bare, "000001.pack", 5, 0b111)
    assert [damage.game for damage in sync(bare, library).damaged] == [None]


def test_the_host_referees_what_a_tower_sends(bare, library):
    record = random_record(moves=10)
    header = codec.Header(record.id, record.ruleset.key, record.players)
    cheat = [(events.WRITE, 0, 40, 0, 0)]
    bare.files[f"{record.id}.game"] = codec.encode_game(header, record.events + cheat)
    assert sync(bare, library).damaged
    assert held(library) == {record.id: record.events}


def test_prune_drops_only_finished_games_that_were_synced(bare, library):
    played = some_games(bare)
    late = [random_record(4)]

    def end_a_game_just_before_the_prune(request):
        if b" prune " in request and late:
            played.update(play(bare, late.pop()))
        return request

    tower = bare.connect(Cable(bare, end_a_game_just_before_the_prune))
    assert prune(tower, library).games == 0  # its pack now holds a game that no PC has
    assert prune(tower, library).games == 3
    assert tower.status()[1:3] == (1, 0)
    played |= play(bare, random_record(5))
    sync(bare, library)
    assert held(library) == played
