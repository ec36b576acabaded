"""Towers and libraries under any sequence of commands, damage and cuts, against a plain model.

The model knows a game only by its moves. It notes what each tower, library and file *owes*: the
games of which it was given a sound copy that no damage has touched since. Then:

- no game is lost: a library has every move of each game that it owes;
- none counts twice: no game of a library is the beginning of another;
- a deletion and an edit stand until they are undone, and the moves that they hide are not lost;
- nothing blocks a sync, and no command ends in a traceback.

To add a command, write a rule that calls `self.run` and says what is owed afterwards.
"""

import shutil
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from itertools import count, islice, permutations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from dicetower.amending import Amender
from dicetower.journal import StoreError, finish, unpack
from dicetower.rules import events
from dicetower.store.archive import Archive
from dicetower_host import record, rulesets, selfplay
from dicetower_host.library import Library, Selection
from dicetower_host.library.errors import NothingToRedo, NothingToUndo
from dicetower_host.link.games import to_record
from dicetower_host.record import Record
from tests.support import cuts, workbooks
from tests.support.family import plug_in, spoiled
from tests.support.games import canonical_events, legal_correction, variant
from tests.support.link import BareTower, run
from tests.support.store import stored_games

TOWERS, LIBRARIES = ("a", "b"), ("p", "q")
RULESETS = {"yams": rulesets.load("yams"), "house": variant("yams", rolls=4)}
BY_KEY = {ruleset.key: ruleset for ruleset in RULESETS.values()}
NAMES = ("Mamie", "Chloë", "CHLOE", "Bob")
TELLING_MOVES = 8  # no two games begin with so many moves alike
BOXES = [row.id for row in RULESETS["yams"].rows]
PAPER = [  # one player's points in each of those
    [2, 6, 9, 16, 15, 18, 12, 8, 25, 30, 40, 0, 24],
    [1, 4, 9, 8, 15, 12, 15, 0, 25, 30, 0, 50, 21],
    [3, 2, 3, 4, 5, 6, 9, 0, 0, 30, 0, 0, 20],
]
BOTH_FILES = {"library", "copy"}

towers, libraries = st.sampled_from(TOWERS), st.sampled_from(LIBRARIES)
picks = st.integers(0, 9999)  # of one among however many things there are
lengths = st.sampled_from([TELLING_MOVES, 15, None, None])
harms = st.tuples(st.sampled_from(["spoil", "flip", "zero", "cut", "empty"]), st.integers(0, 99999))
maybe_cut = st.one_of(
    st.none(),
    st.tuples(st.just("cable"), st.integers(0, 14)),
    st.tuples(st.just("power"), st.integers(0, 24)),
)


@dataclass(frozen=True)
class Game:
    ruleset: str  # its key
    moves: tuple

    @classmethod
    def of(cls, played):
        return cls(played.ruleset.key, tuple(canonical_events(played)))

    def begins(self, other):
        return self.ruleset == other.ruleset and self.moves == other.moves[: len(self.moves)]

    def is_in(self, games):
        return any(map(self.begins, games))


@dataclass
class Holder:
    owes: set = field(default_factory=set)
    hurt: set = field(default_factory=set)  # what is damaged: a tower's rulesets, a library's files
    corrected: bool = False  # a deletion or an edit may have hidden some of what it owes
    deleted: set = field(default_factory=set)
    edits: dict = field(default_factory=dict)  # by the note that each wrote: the moves cut, if any

    def correcting(self, game):
        """It is about to be deleted, edited or undone, in a command that may be cut short."""
        self.corrected = True
        self.edits.pop(game.note, None)


def pick(things, number):
    return things[number % len(things)] if things else None


def harmed(data, harm):
    """The damaged bytes, and the offsets that the damage covers."""
    kind, at = harm[0], harm[1] % len(data)
    if kind in ("spoil", "flip"):
        return spoiled(data, at, 0b11 if kind == "spoil" else 0b100), range(at, at + 1)
    if kind == "zero":
        end = min(len(data), at + 512)
        return data[:at] + bytes(end - at) + data[end:], range(at, end)
    at = at if kind == "cut" else 0
    return data[:at], range(at, len(data))


def as_record(stored):
    return to_record(stored.header, BY_KEY[stored.ruleset_key], list(stored.events))


def saved_paper(path, sheets):
    if path.suffix != ".txt":
        rows = [[game, "Mamie", *sheet] for game, sheet in enumerate(sheets, 1)]
        return workbooks.save(path, [["Game", "Player", *BOXES], *rows])
    texts = [
        "ruleset: yams\nplayers: Mamie\n" + "".join(map("Mamie: {} = {}\n".format, BOXES, sheet))
        for sheet in sheets
    ]
    path.write_text("---\n".join(texts), "utf-8")
    return path


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.cleanup = ExitStack()
        self.home = Path(self.cleanup.enter_context(TemporaryDirectory()))
        self.patch = patch = self.cleanup.enter_context(pytest.MonkeyPatch.context())
        self.towers = {name: BareTower(seed=seed) for seed, name in enumerate(TOWERS)}
        plug_in(patch, self.home, self.towers)
        self.model = {name: Holder() for name in TOWERS + LIBRARIES}  # files join it
        self.played = set()
        self.numbers = count()

    def teardown(self):
        self.cleanup.close()

    # Running a command

    def run(self, *words, tower="a", library="p", cut=None):
        """Whether it is known to have succeeded. Unless it is cut, it must succeed."""
        result = self.attempt(*words, tower=tower, library=library, cut=cut)
        if not cut and "library repair" in result.stderr and result.exit_code:
            assert self.model[library].hurt, result.output
            assert self.attempt("library", "repair", library=library).exit_code == 0
            result = self.attempt(*words, tower=tower, library=library)
        assert cut or result.exit_code == 0, result.output
        return not cut

    def attempt(self, *words, tower="a", library="p", cut=None):
        """It may be refused, but a traceback fails the test."""
        folder, bare = self.home / library, self.towers[tower]
        folder.mkdir(exist_ok=True)
        cutting = nullcontext()
        if cut and cut[0] == "cable":
            cutting = cuts.cable_pulled(bare, cut[1])
        elif cut:
            cutting = cuts.power_cut(bare, folder, cut[1])
        with cutting:
            result = run("--port", tower, "--library", folder, *words)
        note(f"    {' '.join(map(str, words))}: {result.output}")
        return result

    # Looking, without the commands

    def on_tower(self, tower):
        stored = stored_games(self.towers[tower].live)
        return {Game.of(as_record(game)) for game in stored if game.header}

    @contextmanager
    def looking_at(self, library):
        """A copy of the file alone, so that looking mends nothing."""
        with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
            shutil.copy(self.home / library / "library.sqlite", folder)
            patch.setattr(Library, "save_copy", lambda _: None)
            with Library.open(Path(folder)) as opened, opened.as_one_change(keep=False):
                yield opened

    def in_library(self, library):
        with self.looking_at(library) as opened:
            return list(opened.records())

    def within_reach(self, library):
        """Every game that undo and redo lead to."""
        with self.looking_at(library) as opened:
            opened.corrections.undo([it.id for it in opened.select(Selection(deleted=True))])
            found = list(opened.records())
            for game in list(found):
                for step in (opened.corrections.undo, opened.corrections.redo):
                    with suppress(NothingToUndo, NothingToRedo):
                        while True:
                            step([game.id])
                            found.append(opened.get(game.id))
        return set(map(Game.of, found))

    def any_game(self, library, which):
        if self.model[library].owes and not self.model[library].hurt:
            return pick(self.in_library(library), which)
        return None

    def check_tower(self, tower):
        held = self.on_tower(tower)
        assert all(game.is_in(held) for game in self.model[tower].owes), "a tower lost a game"

    def check_library(self, library, gains=()):
        """After a command that has written to it, and so has repaired it."""
        model = self.model[library]
        model.owes |= set(gains)
        model.hurt.clear()
        records = self.in_library(library)
        held = list(map(Game.of, records))
        if hidden := [game for game in model.owes if not game.is_in(held)]:
            assert model.corrected, "a library lost a game"
            reached = self.within_reach(library)
            assert all(game.is_in(reached) for game in hidden), "a correction lost a game"
        assert not model.deleted & set(held), "a deleted game came back"
        for written, uncut in model.edits.items():
            edited = [game for game, it in zip(held, records, strict=True) if it.note == written]
            assert any(not (uncut and uncut.begins(it)) for it in edited), "an edit was undone"
        # Damage to a text record can make it another legal game, which is then marked as typed.
        true = [game for game, it in zip(held, records, strict=True) if "typed" not in it.marks]
        assert all(game.is_in(self.played) for game in true), "a game that no one played"
        for one, other in permutations(true, 2):
            assert len(one.moves) < TELLING_MOVES or not one.begins(other), "a game counts twice"

    def readable(self, tower):
        model = self.model[tower]
        return {game for game in model.owes if game.ruleset not in model.hurt}

    # At the table

    def play_on(self, tower, length):
        live = self.towers[tower].live
        (stored,) = [it for it in stored_games(live) if it.id == live.header.id and not it.closed]
        game = as_record(stored)
        for event in islice(selfplay.play(game.replay(), Random(next(self.numbers))), length):
            live.play(event)
            live.upkeep()
            game.events.append(event)
        live.close()
        if "typed" not in stored.header.marks:
            self.played.add(Game.of(game))
            self.model[tower].owes.add(Game.of(game))

    @initialize()
    def begin_with_one_game_on_both_towers(self):
        self.install("a", "house", None)
        self.play("a", "house", "Mamie", None)
        self.play("a", "yams", "Bob", TELLING_MOVES)
        self.sync("a", "p", None)
        self.push("b", "p", 1, None)

    @rule(
        tower=towers,
        ruleset=st.sampled_from(list(RULESETS)),
        name=st.sampled_from(NAMES),
        length=lengths,
    )
    def play(self, tower, ruleset, name, length):
        try:
            self.towers[tower].live.start(RULESETS[ruleset].key, [name])
        except StoreError:
            return  # the tower lacks the ruleset
        self.play_on(tower, length)

    @rule(tower=towers, which=picks, length=lengths)
    def resume(self, tower, which, length):
        live = self.towers[tower].live
        if stored := pick([game for game in stored_games(live) if not game.closed], which):
            try:
                live.open(stored.id)
            except StoreError:
                return  # it is damaged, or its ruleset is
            self.play_on(tower, length)
            self.check_tower(tower)

    @rule(tower=towers, which=picks, join=st.booleans())
    def correct_or_join(self, tower, which, join):
        live = self.towers[tower].live
        if stored := pick([game for game in stored_games(live) if not game.closed], which):
            try:
                live.open(stored.id)
            except StoreError:
                return
            amender = Amender(live, live.game, live.header)
            if join and live.game.allows((events.JOIN,)):
                finish(amender.joining(f"Late {next(self.numbers)}"))
            elif event := legal_correction(live.game, Random(which)):
                finish(amender.recording(event))
            self.play_on(tower, TELLING_MOVES)
            self.check_tower(tower)

    @rule(tower=towers, which=picks)
    def correct_a_finished_game(self, tower, which):
        live = self.towers[tower].live
        archive = Archive(live.store)
        try:
            entry = archive.entry(which % max(1, len(archive)))
            header, game = entry.header(), finish(archive.viewing(entry))[0]
            if not (event := legal_correction(game, Random(which))):
                return
            finish(Amender(live, game, header, entry).recording(event))
        except StoreError:
            return  # there is none, or it is damaged, or its ruleset is
        if "typed" not in header.marks:
            corrected = Game.of(to_record(header, BY_KEY[header.ruleset_key], list(entry.past())))
            self.played.add(corrected)
            self.model[tower].owes.add(corrected)
        self.check_tower(tower)

    # Commands

    @rule(tower=towers, library=libraries, cut=maybe_cut)
    def sync(self, tower, library, cut):
        if self.run("sync", tower=tower, library=library, cut=cut):
            self.check_library(library, self.readable(tower))

    @rule(tower=towers, library=libraries, cut=maybe_cut)
    def prune(self, tower, library, cut):
        done = self.run("prune", tower=tower, library=library, cut=cut)
        left, readable = self.on_tower(tower), self.readable(tower)
        freed = {game for game in self.model[tower].owes if not game.is_in(left)}
        self.model[tower].owes -= freed
        if done or freed:
            self.check_library(library, freed | readable if done else freed)

    @rule(tower=towers, library=libraries, which=picks, cut=maybe_cut)
    def push(self, tower, library, which, cut):
        if not (game := self.any_game(library, which)):
            return
        result = self.attempt("push", game.id, tower=tower, library=library, cut=cut)
        if not cut and result.exit_code:
            assert "the tower's copy of this game" in result.stderr
        elif not cut:
            self.model[tower].owes.add(Game.of(game))
        self.check_tower(tower)

    @rule(library=libraries, ending=st.sampled_from(["txt", "json"]))
    def export(self, library, ending):
        name, model = f"export-{next(self.numbers)}.{ending}", self.model[library]
        result = self.attempt("export", "--all", "-o", name, library=library)
        assert result.exit_code == 0 or model.hurt or model.corrected or not model.owes, (
            result.output
        )
        if result.exit_code == 0:
            listed = [] if model.hurt else list(map(Game.of, self.in_library(library)))
            self.model[name] = Holder({game for game in model.owes if game.is_in(listed)})

    @rule(library=libraries, which=picks, cut=maybe_cut)
    def import_(self, library, which, cut):
        name = pick([name for name in self.model if name.startswith("export")], which)
        if name and self.model[name].hurt:
            self.attempt("import", name, library=library)
        elif name and self.run("import", name, library=library, cut=cut):
            self.check_library(library, self.model[name].owes)

    @rule(
        library=libraries,
        games=st.integers(1, len(PAPER)),
        ending=st.sampled_from(["txt", "csv", "xlsx"]),
        cut=maybe_cut,
    )
    def import_paper(self, library, games, ending, cut):
        """The family's old games, in a file that grows. By any road, each is one game."""
        path = saved_paper(Path(f"paper.{ending}"), PAPER[:games])
        on_paper = set(map(Game.of, record.read_all(saved_paper(Path("p.txt"), PAPER[:games]))))
        self.played |= on_paper
        if self.run("import", path, "--ruleset", "yams", library=library, cut=cut):
            self.check_library(library, on_paper)

    @rule(library=libraries, which=picks)
    def import_nothing(self, library, which):
        name = pick([name for name in self.model if name.startswith("export")], which)
        if name and self.any_game(library, 0):
            before = self.in_library(library)
            self.attempt("import", name, "--dry-run", "--replace", library=library)
            assert self.in_library(library) == before, "a dry run changed the library"

    @rule(library=libraries, source=libraries)
    def import_rescued(self, library, source):
        if self.attempt("import", f"{source}/rescue", library=library).exit_code == 0:
            self.check_library(library)

    @rule(tower=towers, library=libraries, cut=maybe_cut)
    def backup(self, tower, library, cut):
        name = f"backup-{next(self.numbers)}"
        if self.run("backup", name, tower=tower, library=library, cut=cut):
            self.model[name] = Holder(self.readable(tower))
            self.check_library(library, self.readable(tower))

    @rule(tower=towers, which=picks, cut=maybe_cut)
    def restore(self, tower, which, cut):
        name = pick([name for name in self.model if name.startswith("backup")], which)
        held = self.on_tower(tower)
        if name and self.model[name].hurt:
            self.attempt("restore", name, "--skip-damaged", tower=tower)
        elif name and self.run("restore", name, tower=tower, cut=cut):
            # A tower has room for one continuation of a game, and keeps its own.
            for game in self.model[name].owes:
                if not any(it.moves[:1] == game.moves[: len(it.moves[:1])] for it in held):
                    self.model[tower].owes.add(game)
        self.check_tower(tower)

    @rule(library=libraries, which=picks, cut=maybe_cut)
    def delete(self, library, which, cut):
        if game := self.any_game(library, which):
            self.model[library].correcting(game)
            if self.run("delete", game.id, "--yes", library=library, cut=cut):
                if "typed" not in game.marks and len(game.events) >= TELLING_MOVES:
                    self.model[library].deleted.add(Game.of(game))
                self.check_library(library)

    @rule(library=libraries, which=picks, turns_cut=st.integers(0, 2), cut=maybe_cut)
    def edit(self, library, which, turns_cut, cut):
        """In the editor for a note alone, and by `import --replace` if it cuts turns too."""
        if not (game := self.any_game(library, which)):
            return
        self.model[library].correcting(game)
        written = f"edit {next(self.numbers)}"
        lines = record.to_text(replace(game, note=written)).splitlines()
        turns_cut *= len(game.events) > 2 * TELLING_MOVES
        Path("edited.txt").write_text("\n".join(lines[: len(lines) - turns_cut]), "utf-8")
        self.patch.setattr(click, "edit", lambda filename: shutil.copy("edited.txt", filename))
        words = ("import", "--replace", "edited.txt") if turns_cut else ("edit", game.id)
        if self.run(*words, library=library, cut=cut):
            self.model[library].edits[written] = turns_cut and Game.of(game)
            self.check_library(library)

    @rule(library=libraries, which=picks, verb=st.sampled_from(["undo", "redo"]), cut=maybe_cut)
    def undo(self, library, which, verb, cut):
        model = self.model[library]
        if model.hurt or not model.corrected or not model.owes:
            return
        with self.looking_at(library) as opened:
            ids = [it.id for it in opened.select(Selection(deleted=True))]
            opened.corrections.undo(ids)
            game = pick([it for it in opened.records() if it.note or it.id in ids], which)
        if game:
            model.correcting(game)
            model.deleted = {it for it in model.deleted if not it.begins(Game.of(game))}
            if self.attempt(verb, game.id, library=library, cut=cut).exit_code == 0 and not cut:
                self.check_library(library)

    @rule(
        library=libraries,
        line=st.sampled_from(["last 2020", "--undated hier", "last --set-event x"]),
    )
    def date(self, library, line):
        if self.attempt("date", *line.split(), "--force", library=library).exit_code == 0:
            self.check_library(library)

    @rule(
        library=libraries,
        names=st.permutations(NAMES),
        verb=st.sampled_from(["rename", "merge", "unmerge", "unalias"]),
    )
    def rename(self, library, names, verb):
        names = names[: 1 if verb.startswith("un") else 2]
        if self.attempt("players", verb, *names, library=library).exit_code == 0:
            self.check_library(library)

    @rule(tower=towers, ruleset=st.sampled_from(list(RULESETS)), cut=maybe_cut)
    def install(self, tower, ruleset, cut):
        # The house rules have no file, so they come from a library that holds nothing else.
        with Library.open(self.home / "rules") as library:
            library.add(Record(RULESETS["house"], ["Ada"], []))
        if self.run("rules", "install", ruleset, tower=tower, library="rules", cut=cut):
            self.model[tower].hurt.discard(RULESETS[ruleset].key)
        self.check_tower(tower)

    @rule(tower=towers, ruleset=st.sampled_from([*RULESETS, "yacht"]), cut=maybe_cut)
    def remove(self, tower, ruleset, cut):
        self.attempt("rules", "remove", ruleset, tower=tower, cut=cut)
        self.check_tower(tower)

    @rule(library=libraries, cut=maybe_cut)
    def repair(self, library, cut):
        if self.run("library", "repair", library=library, cut=cut):
            self.check_library(library)

    @rule(
        tower=towers,
        library=libraries,
        command=st.sampled_from(
            [
                *("games", "show last", "stats", "standings", "library check"),
                *("games --deleted", "standings --event x", "players aliases", "fairness"),
                *("doctor", "status", "rules list"),
            ]
        ),
    )
    def look(self, tower, library, command):
        self.attempt(*command.split(), tower=tower, library=library)

    # Damage

    @rule(tower=towers, which=picks, harm=harms)
    def damage_a_tower(self, tower, which, harm):
        bare, model = self.towers[tower], self.model[tower]
        unused = {f"{it.key}.rules" for it in rulesets.builtins() if it.key not in BY_KEY}
        names = sorted(it for it, data in bare.files.items() if data and it not in unused)
        if not (name := pick(names, which)):
            return
        before, stem = bare.files[name], name.split(".")[0]
        after, offsets = harmed(before, harm)
        touched = []
        if name.endswith(".rules"):
            model.hurt.add(stem)
        elif name.endswith((".game", ".tail")):
            touched = [game for game in stored_games(bare.live) if game.id == stem]
        elif name.endswith(".pack"):
            start = 0
            for game in unpack.games(name, before):
                start = before.index(game.raw, start)
                if start < offsets.stop and offsets.start < start + len(game.raw):
                    touched.append(game)
                start += len(game.raw)
        lost = {Game.of(as_record(game)) for game in touched if game.header}
        model.owes = {game for game in model.owes if not game.is_in(lost)}
        bare.files[name] = after
        note(f"    damaged {name}")
        bare.power_cycle()
        self.check_tower(tower)

    @rule(library=libraries, which=picks, harm=harms)
    def damage_a_library(self, library, which, harm):
        folder, model = self.home / library, self.model[library]
        files = [*folder.glob("library.sqlite"), *folder.glob("*/*.*")]
        if file := pick(sorted(file for file in files if file.stat().st_size), which):
            before = file.read_bytes()
            after = harmed(before, harm)[0]
            if file.name == "library.sqlite" and after[60:64] > before[60:64]:
                return  # a higher version number cannot be told from a newer library's
            file.write_bytes(after)
            note(f"    damaged {file.name}")
            if file.name.startswith("library"):
                model.hurt.add("library" if file.parent == folder else "copy")
            if model.hurt == BOTH_FILES:
                self.model[library] = Holder(hurt=model.hurt, corrected=model.corrected)

    @rule(which=picks, harm=harms)
    def damage_a_file(self, which, harm):
        name = pick([name for name in self.model if name.startswith(("export", "backup"))], which)
        if name and (data := Path(name).read_bytes()):
            Path(name).write_bytes(harmed(data, harm)[0])
            self.model[name] = Holder(hurt={name})

    @rule()
    def bring_everything_together(self):
        for tower in TOWERS:
            self.install(tower, "house", None)
            for library in LIBRARIES:
                self.sync(tower, library, None)


def test_a_few_short_histories():
    quick = settings(max_examples=8, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(Household, settings=quick)


@pytest.mark.soak
def test_many_long_histories():
    long = settings(max_examples=300, stateful_step_count=60, phases=[Phase.generate])
    run_state_machine_as_test(Household, settings=long)
