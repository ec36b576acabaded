"""The files of a release 1 tower, which every later release must open. Never remake them."""

import json
from pathlib import Path

import pytest

from dicetower import dates
from dicetower.rules import events
from dicetower.store.archive import Archive
from dicetower.store.players import Players
from dicetower.store.rulesets import listed
from dicetower_host import record
from dicetower_host.virtual.flash import MemoryFlash
from tests.support import store

TESTS = Path(__file__).parents[1]
CASES = TESTS / "cases" / "games"


@pytest.fixture
def live():
    flash = MemoryFlash()
    flash.files = {path.name: path.read_bytes() for path in (TESTS / "samples/tower-1").iterdir()}
    return store.power_on(flash)


def assert_totals(game, case):
    players = json.loads((CASES / f"{case}.json").read_text(encoding="utf-8"))["players"]
    assert [sheet.total() for sheet in game.sheets] == [player["total"] for player in players]


@pytest.mark.parametrize("with_snapshot", [True, False])
def test_the_game_in_progress_resumes_and_ends_with_the_known_totals(live, with_snapshot):
    if not with_snapshot:
        live.store.flash.remove(live.header.id + ".snap")
        live = store.power_on(live.store.flash)
    moves = record.read(CASES / "yam36.txt").events
    boxes = [index for index, event in enumerate(moves) if event[0] == events.WRITE]
    store.play(live, moves[boxes[300] + 1 :])
    assert_totals(live.game, "yam36")


def test_the_finished_games_have_their_known_totals(live):
    archive = Archive(live.store)
    assert len(archive) == 3
    assert_totals(store.finish(Archive(live.store).viewing(archive.entry(2)))[0], "yahtzee")
    assert_totals(store.finish(Archive(live.store).viewing(archive.entry(1)))[0], "yams-pari")

    header = archive.entry(0).header()
    assert (header.players, header.computers) == (["Éloïse", "Robot"], {1: "easy"})
    assert dates.civil(header.date) == (2026, 12, 25, 10, 0)
    game, _ = store.finish(Archive(live.store).viewing(archive.entry(0)))
    assert (game.stopped, game.ruleset.rolls, game.sheets[0].total()) == (True, 4, 2)


def test_settings_players_and_rulesets_are_there(live):
    settings = live.store.settings
    assert (settings.language, settings.brightness, settings.sound) == ("fr", 2, False)
    assert "Éloïse" in Players(live.store).names
    rows = [(entry.name, entry.house) for entry in listed(live.store.flash)]
    assert rows == [("yahtzee", False), ("yam36", False), ("mamie", True)]
