"""A damaged, newer or unreadable thing is named with its cure, and all the rest goes on."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dicetower.journal import codec, documents
from dicetower.rules import events
from dicetower_host import record, rulesets
from dicetower_host.usecases import backup_file
from tests.support.family import games, out, refused, spoiled, warnings, while_off, written
from tests.support.games import canonical_events, variant
from tests.support.link import random_record, run

PACK = "000001.pack"
LIBRARY = Path("library/library.sqlite")

# A tower's rulesets


@pytest.fixture
def house(bare):
    ruleset = variant("yams", rolls=4)
    bare.connect().install_ruleset(ruleset)
    return ruleset


@pytest.mark.parametrize(
    "harm", [lambda data: data[:250], lambda data: spoiled(data, 300), lambda data: b""]
)
def test_a_bad_ruleset_blocks_no_command(bare, house, harm):
    bare.play(random_record(1, house))
    other = bare.play(random_record(2))
    while_off(bare, f"{house.key}.rules", harm)
    cure = "ruleset 'house' is damaged; put it back with `dicetower rules install`"
    assert out("sync", "--json")["new"] == [other]
    assert cure in warnings("backup", "tower.json")
    assert [game.id for game in backup_file.read(Path("tower.json")).games] == [other]
    listing = run("rules", "list")
    assert (listing.exit_code, cure in listing.stderr, "yatzy" in listing.stdout) == (0, True, True)
    assert cure in out("doctor")
    assert cure in refused("rules", "use", "house")
    assert out("rules", "remove", "house") == "house is off the tower's list.\n"


def test_a_ruleset_of_a_later_release_is_named_as_newer(bare):
    compiled = rulesets.source(variant("yams")).replace(b'"format":1', b'"format":99')
    key = rulesets.key_of(compiled)
    list(documents.saving(bare.hardware.flash, f"{key}.rules", compiled))
    bare.files[f"{'a' * 16}.game"] = codec.Header("a" * 16, key, ["Ada"]).encode()
    assert "game aaaaaaaa on the tower is of a newer format" in warnings("sync")


def test_the_library_stands_in_for_a_ruleset_that_the_tower_has_lost(bare, house):
    game_id = bare.play(random_record(1, house))
    out("sync")
    while_off(bare, f"{house.key}.rules", lambda data: spoiled(data, 300))
    assert "1 game, 1 house ruleset" in out("backup", "tower.json")
    out("rules", "install", "house")
    assert out("doctor", "--json")["damage"] == []
    assert out("--library", "other", "sync", "--json")["new"] == [game_id]


def test_a_push_mends_the_ruleset_that_it_needs(bare, house):
    while_off(bare, f"{house.key}.rules", lambda data: spoiled(data, 300))
    assert (
        out("push", written("game.txt", random_record(1, house)), "--json")["outcome"] == "stored"
    )


# A tower's games


def test_doctor_names_a_damaged_game(bare):
    assert "Damage      none" in out("doctor")
    game_id = bare.play(random_record(1))
    while_off(bare, PACK, lambda data: spoiled(data, 190))
    assert f"game {game_id[:8]} is damaged on the tower" in out("doctor")


@pytest.mark.parametrize("moves", [None, 70])
def test_damage_on_the_tower_neither_marks_the_librarys_copy_nor_enters_a_backup(bare, moves):
    game = random_record(1, moves=moves)
    game_id = bare.play(game)
    while bare.live.upkeep():
        pass
    out("sync")
    name = PACK if moves is None else f"{game_id}.game"
    while_off(bare, name, lambda data: spoiled(data, -30))
    assert game_id[:8] in warnings("backup", "tower.json")
    assert games()[game_id]["marks"] == []
    (saved,) = backup_file.read(Path("tower.json")).games
    assert (saved.events, saved.marks) == (game.events, set())


def test_remains_that_stop_where_the_librarys_copy_does_leave_it_unmarked(bare):
    game_id = bare.play(random_record(1, moves=9))
    out("sync")
    for name in [name for name in bare.files if name.endswith(".tail")]:
        while_off(bare, name, lambda data: data + b"\x07spoiled")
    assert game_id[:8] in warnings("sync")
    assert games()[game_id]["marks"] == []


@pytest.mark.parametrize(
    "name", ["library.sqlite", "library.sqlite-journal", "copies/new.sqlite", "rescue/../copies"]
)
def test_no_backup_is_written_over_the_library_or_its_copies(bare, name):
    game_id = bare.play(random_record(1))
    out("sync")
    assert "belongs to the library" in refused("backup", "--force", f"library/{name}")
    assert list(games()) == [game_id]


def test_no_output_is_written_over_any_library(bare):
    bare.play(random_record(1))
    out("sync")
    before = LIBRARY.read_bytes()
    assert "a library" in refused("--library", "other", "backup", "--force", LIBRARY)
    assert "a library" in refused("export", "--all", "--format", "txt", "--force", "-o", LIBRARY)
    assert LIBRARY.read_bytes() == before


# The library's games


def execute(statement, *values):
    with closing(sqlite3.connect(LIBRARY)) as database, database:
        return database.execute(statement, values).fetchone()


def flip_a_bit(game_id, table="games", column="events"):
    where = f"{'number' if table == 'games' else 'game'} = (SELECT number FROM games WHERE id = ?)"
    (data,) = execute(f"SELECT CAST({column} AS BLOB) FROM {table} WHERE {where}", game_id)
    kind = "BLOB" if column == "events" else "TEXT"
    flipped = spoiled(data, 2, bits=1 if column == "events" else 0x80)
    execute(f"UPDATE {table} SET {column} = CAST(? AS {kind}) WHERE {where}", flipped, game_id)


@pytest.fixture
def two_games(bare):
    ids = bare.play(random_record(1)), bare.play(random_record(2))
    out("sync")
    out("export", "--all", "-o", "before.txt")
    return ids


@pytest.mark.parametrize(
    "place", [("games", "events"), ("games", "state"), ("seats", "name"), ("seats", "details")]
)
def test_a_flipped_bit_in_one_game_is_named_and_the_others_go_on(two_games, place):
    bad, good = two_games
    flip_a_bit(bad, *place)
    cure = f"game {bad[:8]} is damaged in the library; run `dicetower library repair`"
    assert cure in refused("show", bad)
    assert cure in refused("library", "check")
    for command in ("games", "stats", "fairness", "export --all -o after.txt"):
        assert cure in warnings(*command.split())
    assert list(games()) == [good]
    assert out("--library", "other", "import", "after.txt", "--json")["new"] == [good]
    assert "2 games" in out("backup", "tower.json")
    assert "2 sound games" in out("library", "check")


@pytest.mark.parametrize("source", ["own copies", "tower", "export"])
def test_a_damaged_game_is_repaired_from(two_games, source):
    bad, _ = two_games
    flip_a_bit(bad)
    if source == "own copies":
        assert "holds 2 games" in out("library", "repair")
    else:
        shutil.rmtree("library/copies")
        told = warnings(*(["sync"] if source == "tower" else ["import", "before.txt"]))
        assert told == "Warning: the library was damaged, and has been repaired.\n"
    assert warnings("export", *two_games, "-o", "after.txt") == warnings("library", "check") == ""
    after, before = (record.read_all(Path(name)) for name in ("after.txt", "before.txt"))
    assert [(it.id, it.marks, canonical_events(it)) for it in after] == [
        (it.id, it.marks, canonical_events(it)) for it in before
    ]


def test_a_game_that_no_repair_finds_stays_named_until_it_is_given_up(two_games):
    bad, good = two_games
    flip_a_bit(bad)
    shutil.rmtree("library/copies")
    missing = f"game {bad[:8]} was damaged in the library, and no sound copy"
    assert missing in warnings("date", good, "2020", "--force")
    assert missing in warnings("library", "repair")
    assert missing in warnings("games")
    assert missing in refused("show", bad[:4])
    assert missing in refused("library", "check")
    out("library", "repair", "--give-up")
    assert (warnings("games"), list(games())) == ("", [good])


@pytest.mark.parametrize(
    "harm",
    [
        lambda: LIBRARY.write_bytes(b"\xff" * 9000),
        lambda: LIBRARY.write_bytes(LIBRARY.read_bytes()[:9000]),
        lambda: LIBRARY.write_bytes(b""),
        lambda: LIBRARY.write_bytes(LIBRARY.read_bytes().replace(b"own_dice", b"own_d\xe9ce")),
        lambda: LIBRARY.unlink(),
    ],
)
def test_a_file_that_does_not_open_comes_back_with_its_names_and_dates(two_games, harm):
    out("players", "rename", "Bob", "Robert")
    out("date", two_games[0], "2020-05-01")
    before = games()
    harm()
    damaged = LIBRARY.read_bytes() if LIBRARY.exists() else None
    assert "run `dicetower library repair`" in refused("games")
    kept = out("library", "repair", "--json")["old_file"]
    assert (games(), kept and Path(kept).read_bytes()) == (before, damaged)
    assert out("players", "aliases") == "Bob -> Robert\n"


def test_a_damaged_ruleset_or_alias_in_the_library_is_repaired(bare, house):
    game_id = bare.play(random_record(1, house))
    out("prune")
    out("players", "rename", "Bob", "Robert")
    execute("UPDATE rulesets SET compiled = CAST(replace(compiled, 'house', 'mouse') AS BLOB)")
    execute("UPDATE aliases SET name = 'Sobert'")
    assert "is damaged in the library" in refused("show", game_id)
    assert "has been repaired" in warnings("sync")
    assert games()[game_id]["ruleset"] == "house"
    assert out("players", "aliases") == "Bob -> Robert\n"


def test_a_copy_is_kept_for_each_of_the_last_five_days_of_use(two_games):
    (today,) = Path("library/copies").iterdir()
    for day in range(1, 8):
        shutil.copy(today, f"library/copies/library-2020-01-0{day}.sqlite")
    out("sync")
    assert [Path(copy).name for copy in out("library", "check", "--json")["copies"]] == [
        today.name,
        *(f"library-2020-01-0{day}.sqlite" for day in (7, 6, 5, 4)),
    ]


def test_a_draft_of_a_copy_that_a_power_cut_left_is_cleared_away(two_games):
    draft = Path("library/copies/.0123456789ab.part")
    draft.write_bytes(b"SQL")
    os.utime(draft, (10**9, 10**9))
    out("sync")
    assert not draft.exists()


# A backup


def test_an_illegal_move_in_a_backup_is_damage_to_that_game():
    game = random_record(1)
    del game.events[:3]
    game.events.insert(0, events.write(0, 0))
    Path("tower.json").write_bytes(backup_file.encode(backup_file.Backup({}, [], [], [], [game])))
    assert f"damaged in game {game.id[:8]}" in refused("restore", "tower.json")


def test_a_damaged_backup_is_named_and_its_sound_games_can_still_be_restored(two_games):
    out("backup", "tower.json")
    document = json.loads(Path("tower.json").read_text())
    first = document["games"][0]
    document["games"][0] = first[:200] + first[200:].swapcase()
    Path("tower.json").write_text(json.dumps(document))
    restore = ("--port", "blank", "restore", "tower.json")
    assert f"damaged in game {two_games[0][:8]}" in refused(*restore)
    assert "Restored 1 game" in out(*restore, "--skip-damaged")
