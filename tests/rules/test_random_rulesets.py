"""Random rulesets from the whole vocabulary: every part must agree with a separate scorer."""

import csv
import io
import json
import re
from contextlib import suppress
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from dicetower.coach.odds import Odds
from dicetower.flows import why_closed
from dicetower.rules import Game, events, paper
from dicetower_host import export, record, rulesets
from dicetower_host.coach import review, solution
from dicetower_host.coach.errors import Unsolvable
from dicetower_host.coach.play import adviser_for, play
from dicetower_host.coach.work import finish
from dicetower_host.library import Library
from dicetower_host.link import Tower
from dicetower_host.live.follow import Scene
from dicetower_host.live.scoreboard import Scoreboard
from dicetower_host.rulesets import schema, vocabulary
from dicetower_host.rulesets.explain import explain
from dicetower_host.stats.summary import summarize
from dicetower_host.texts import Words
from dicetower_host.usecases.sync import Syncer
from tests.rules import test_corrections
from tests.rules.test_cases import only_keys_of
from tests.rules.test_properties import check_whole_game
from tests.support import pencil
from tests.support.formulas import recalculated
from tests.support.games import corrected_record, variant
from tests.support.guest import Guest
from tests.support.link import BareTower, random_record
from tests.support.random_rules import sound_ruleset
from tests.support.rig import MicroPythonTower, make_image

QUICK = 60


def seeds(quick, soak):
    slow = [pytest.param(seed, marks=pytest.mark.soak) for seed in range(quick, soak)]
    return pytest.mark.parametrize("seed", [*range(quick), *slow])


def exported(played, form, language="en"):
    file = io.BytesIO()
    export.write([played], file, export.Options(form, language))
    return file


def test_the_draw_reaches_every_key():
    def paths(kind, prefix=""):
        inner = kind.item if isinstance(kind, schema.ListOf) else kind
        for name, key in inner.keys.items() if isinstance(inner, schema.Table) else ():
            yield prefix + name
            yield from paths(key.kind, f"{prefix}{name}.")

    def general(path):  # a way's keys are the same wherever it stands
        return re.sub(r"^(rows|tally|win)\.(ways\.)?", "", path)

    drawn = [json.loads(rulesets.source(sound_ruleset(seed))) for seed in range(QUICK)]
    used = {general(path) for data in drawn for path, _, _ in vocabulary.keys_in(data)}
    assert used == set(map(general, paths(schema.Table(vocabulary.KEYS))))


@seeds(QUICK, 600)
def test_the_computers_game_is_scored_alike_everywhere(seed):
    ruleset = sound_ruleset(seed)
    played = play(ruleset, adviser_for(ruleset), ("strong", "easy")[seed % 3 == 2], Random(seed))
    expected, [sheet] = pencil.result_of(played), pencil.sheets_of(played)
    game = played.replay()
    assert only_keys_of(expected, record.result(played)) == expected
    assert {line.id: count for line, count in ruleset.tallies(game.sheets[0])} == sheet.tally
    assert ruleset.saved_rolls(game.sheets[0]) == sheet.saved

    from_text = record.parse(exported(played, "txt").getvalue().decode())
    assert only_keys_of(expected, record.result(from_text)) == expected
    assert only_keys_of(expected, json.loads(exported(played, "json").getvalue())) == expected
    turns = csv.DictReader(io.StringIO(exported(played, "csv").getvalue().decode()))
    assert {(int(turn["column"]) - 1, turn["box"]): int(turn["points"]) for turn in turns} == {
        (index, name): points
        for index, column in enumerate(sheet.columns)
        for name, points in column.items()
    }
    assert re.search(
        rf"(scores|on) {sheet.total():,}<", exported(played, "html").getvalue().decode()
    )
    for length in (len(played.events), len(played.events) * 2 // 3):
        part = record.Record(ruleset, played.players, played.events[:length])
        cells = recalculated(exported(part, "xlsx"))
        assert cells and [cell for cell in cells if cell[1] != cell[2]] == []

    for column in sheet.columns:  # so the same sheet could be given as a paper game
        for name, points in column.items():
            assert points in paper.possible_points(ruleset, ruleset.row_index(name))
    for language in ("en", "fr"):
        assert "{" not in repr(explain(ruleset, language))


@pytest.mark.parametrize("seed", [148, 173])
def test_a_step_that_earns_nothing_leaves_an_unfinished_bonus_blank(seed):
    test_the_computers_game_is_scored_alike_everywhere(seed)


@seeds(10, 200)
def test_the_scoreboard_statistics_and_printed_sheets_follow(seed, tmp_path):
    ruleset, language = sound_ruleset(seed), ("en", "fr")[seed % 2]
    played = random_record(seed, ruleset, ["Ada", "Bob"])
    totals = [sheet.total() for sheet in pencil.sheets_of(played)]

    scoreboard = Scoreboard(language)
    for length in (len(played.events) // 2, len(played.events)):
        part = record.Record(ruleset, played.players, played.events[:length])
        scoreboard.show(Scene(part, part.replay(), open=True))
    stream = scoreboard.app.test_client().get("/state").iter_encoded()
    turn = json.loads(next(line for line in stream if line.startswith(b"data:"))[5:])["turn"]
    assert all(f">{Words(language).number(total)}<" in turn for total in totals)

    with Library.open(tmp_path / "library") as library:
        library.add(played)
        [summary] = summarize(library.select(), library.ruleset)
    best = {standing.name: standing.best for standing in summary.standings}
    assert [best["Ada"], best["Bob"]] == totals

    assert exported(played, "pdf", language).getvalue().startswith(b"%PDF")
    for form in export.SHEET_FORMATS:
        assert export.write_blank(ruleset, 2, io.BytesIO(), export.Options(form, language)) == []


@seeds(30, 600)
def test_an_eventful_game_survives_record_journal_and_snapshot(seed):
    check_whole_game(sound_ruleset(seed), seed, ["Ada", "Zoé"])


@seeds(30, 600)
def test_corrections_and_latecomers_are_scored_as_if_played_so(seed):
    played = corrected_record(sound_ruleset(seed), Random(seed))
    game, sheets = played.replay(), pencil.sheets_of(played)
    assert [sheet.total() for sheet in game.sheets] == [sheet.total() for sheet in sheets]
    winners = [seat for seat, sheet in enumerate(sheets) if sheet.won]
    assert winners in ([], game.winners()) and bool(winners) == (game.won_by_a_roll() >= 0)
    test_corrections.check_whole_game(played.ruleset, seed)


@seeds(30, 600)
def test_a_box_maximum_is_that_of_the_best_hand(seed):
    data = json.loads(rulesets.source(sound_ruleset(seed)))
    rows = [{key: row[key] for key in ("id", "ways")} for row in data["rows"]]
    keys = {key: data.get(key) for key in ("dice", "counted_dice", "rolls")}
    ruleset = variant("kniffel", rows=rows, top=None, extra={"box": "all"}, **keys)
    turn, sheet = Game(ruleset, 1).turn, pencil.Pencil(data, [])
    turn.sheet.write(0, ruleset.row_index("all"), 50)
    for rolls in range(1, ruleset.rolls + 1):
        turn.enter(rolls, events.PLAIN, [2] * ruleset.dice)
        points = [turn.points(0, row) for row in range(len(rows))]
        assert points == [sheet.maximum(row["id"], rolls) for row in rows]


@seeds(20, 300)
def test_the_towers_odds_of_a_last_roll_are_those_of_asking_the_referee(seed):
    ruleset = sound_ruleset(seed)
    game, odds = Game(ruleset, 1), Odds(ruleset)
    for event in random_record(seed, ruleset, ["Ada"]).events:
        game.apply(event)
        turn, held = game.turn, (1 << ruleset.dice) - 2  # all but the first die
        if turn.rolls + 1 != turn.most_rolls() or not game.moves().may_roll(held):
            continue
        trials = [turn.copy() for _ in range(6)]
        for face, trial in enumerate(trials, 1):
            trial.roll([face] + [0] * (ruleset.dice - 1))
        for column in range(len(ruleset.columns)):
            for row in range(len(ruleset.rows)):
                if turn.rows_after(column, turn.rolls + 1, False) >> row & 1:
                    hits = [
                        t.open_rows(column) >> row & 1 and t.points(column, row) for t in trials
                    ]
                    share = round(1000 * sum(map(bool, hits)) / 6)
                    chance = finish(odds.chance(game, column, row, held))
                    assert chance == share or (chance, share) == (None, 1000)


@seeds(30, 600)
def test_the_tower_has_a_reason_for_every_closed_box(seed):
    ruleset, ui = sound_ruleset(seed), SimpleNamespace(say=str, label=lambda of: of("en"))
    game = Game(ruleset, 1)
    for event in random_record(seed, ruleset, ["Ada"]).events:
        game.apply(event)
        for column, row in product(range(len(ruleset.columns)), range(len(ruleset.rows))):
            sheet = game.sheets[0]
            if not (game.rows_on_offer(sheet, column) | sheet.written[column]) >> row & 1:
                assert why_closed.reason(ui, game, sheet, column, row) != "Closed by the rules"


def solvable(seed):
    """A random ruleset, cut down until the solver takes it."""
    data = json.loads(rulesets.source(sound_ruleset(seed)))
    data["columns"] = [{"order": "free"}]
    data["rows"] = [row for row in data["rows"] if not row["id"].startswith("figure")]
    for key in (
        "",
        "pair jokers facilities total coefficients chains win saved_rolls",
        "extra top",
    ):
        data = {name: value for name, value in data.items() if name not in key.split()}
        with suppress(rulesets.RulesetError, Unsolvable):
            return solution.load(rulesets.from_compiled(json.dumps(data).encode()))
    raise AssertionError(data)


@seeds(40, 600)
def test_a_review_adds_up_to_the_score(seed):
    solved = solvable(seed)
    ruleset = solved.positions.ruleset
    played = random_record(seed, ruleset, ["Ada"])
    [player] = review.review(played, solved)
    assert player.expected == pytest.approx(pencil.sheets_of(played)[0].total(), abs=1e-6)
    game = Game(ruleset, 1)
    if ruleset.rolls > 1:  # the planner asks the referee, so it would find another first turn
        first_turn = finish(solved.planner(game.sheets[0]).look_ahead(game.turn))[0][0]
        par = first_turn / solution.UNIT + ruleset.top_score(0)
        assert par == pytest.approx(solved.expected_score)


@seeds(6, 60)
def test_a_game_on_the_buttons_ends_on_the_right_totals(seed, tmp_path):
    ruleset, guest = sound_ruleset(seed), Guest(seed=seed)
    tower = Tower(guest.tower.port)
    tower.install_ruleset(ruleset)
    own = seed % 3 == 2
    guest.new_game("Random", ["Ada"], [] if own else ["strong"], own=own)
    screen = guest.play_game()
    with Library.open(tmp_path / "library") as library:
        Syncer(tower, library).run()
        result = pencil.result_of(library.get("last"))
    outright = guest.game.won_by_a_roll()
    for seat, player in enumerate(result["players"]):
        [line] = [line for line in screen.lines if player["name"] in line]
        assert ("★" in line) == (player["name"] in result["winners"])
        assert line.endswith("by the roll" if seat == outright else f"  {player['total']}")


@seeds(12, 200)
def test_micropython_gives_the_same_totals(seed, tmp_path):
    whole = random_record(seed, sound_ruleset(seed))
    played = random_record(seed, whole.ruleset, moves=len(whole.events) - 1)
    bare = BareTower()
    bare.connect().install_ruleset(played.ruleset)
    bare.play(played)
    make_image(tmp_path / "flash", bare.files)
    with MicroPythonTower(tmp_path / "flash") as board:
        board.wait(2000)
        totals = Tower(board.port).status().game.totals
    assert totals == [sheet.total() for sheet in pencil.sheets_of(played)]
