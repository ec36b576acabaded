"""A record as text, and turn by turn."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from dicetower.rules import Game, events
from dicetower.rules.paper import extra_points
from dicetower_host import rulesets

from .correcting import correction_text
from .model import MARKS, Event, Record, Seal
from .notation import box_name, column_name

SEPARATOR = "---"  # a line between two records of one file
MODE_EVENTS: dict[Event, str] = {
    (events.OWN_DICE, 1): "own dice",
    (events.OWN_DICE, 0): "tower dice",
    (events.HINTS, 1): "hints on",
    (events.HINTS, 0): "hints off",
}
ENTRY_ENDINGS = ("", " dry", " with choice", " with buron")  # by the `how` of an ENTER


@dataclass
class PlayedTurn:
    player: int
    round: int  # from 1
    steps: list[str] = field(default_factory=list)  # in the record's notation, without the box
    rolled: list[tuple[int, ...]] = field(default_factory=list)  # the dice after each roll
    dice: tuple[int, ...] = ()  # the last of those, before any joker
    rolls: int = 0
    column: int | None = None  # these three are None while the turn is in progress
    row: int | None = None
    points: int | None = None
    joker: tuple[int, int] | None = None
    called: bool = False
    facility: str | None = None  # "choice" or "buron"
    own_dice: bool = False
    hinted: bool = False
    corrected: bool = False
    # The lines of the corrections made in mid-turn, each after so many of the steps.
    asides: list[tuple[int, str]] = field(default_factory=list)

    @property
    def notation(self) -> str:
        return " > ".join(self.steps)


def turns(record: Record) -> list[PlayedTurn]:
    """The turns in order, with the one in progress. A box taken back shows only in `steps`.

    Boxes, points and `dice` are as the corrections have left them.
    """
    transcript = _Transcript(record)
    game = transcript.game
    for (player, column, row), turn in transcript.placed.items():
        turn.column, turn.row, turn.points = column, row, game.sheets[player].box(column, row)
        turn.corrected = game.place(player, column, row) in game.corrected
    return [line for line in transcript.lines if isinstance(line, PlayedTurn)]


def to_text(record: Record) -> str:
    return transcribe(record)[0]


def transcribe(record: Record) -> tuple[str, Game]:
    """The text, and the game that writing it has replayed."""
    transcript = _Transcript(record)
    lines = [*_header(record, transcript), ""]
    for line in transcript.lines:
        lines += [line] if isinstance(line, str) else _turn_lines(record, line)
    return "\n".join(lines) + "\n", transcript.game


def _turn_lines(record: Record, turn: PlayedTurn) -> Iterator[str]:
    """One line, unless a correction came in mid-turn."""
    name, done = record.players[turn.player], 0
    for count, aside in turn.asides:
        if count > done:
            yield f"{name}: {' > '.join(turn.steps[done:count])}"
        yield aside
        done = count
    text = " > ".join(turn.steps[done:])
    if turn.column is not None and turn.row is not None:
        box = f"{box_name(record.ruleset, turn.column, turn.row)} = {turn.points}"
        text = box if record.paper else f"{text} -> {box}".lstrip()
    if text:
        yield f"{name}: {text}"


def _header(record: Record, transcript: "_Transcript") -> list[str]:
    ruleset = record.ruleset
    known_everywhere = ruleset.name in rulesets.FIRST_NAMES and rulesets.is_builtin(ruleset)
    header = {
        "format": str(record.format),
        "ruleset": ruleset.name,
        "definition": "" if known_everywhere else rulesets.source(ruleset).decode(),
        "id": record.id,
        "date": record.date.isoformat(" ", "seconds") if record.date else "",
        "event": record.event,
        "note": record.note,
        "marks": ", ".join(mark for mark in MARKS if mark in record.marks),
        "seal": "" if record.marks & {"typed", "paper"} else str(transcript.seal),
        "computers": ", ".join(
            f"{seat + 1} {level}" for seat, level in sorted(record.computers.items())
        ),
        "coefficients": _coefficients(transcript.game),
        "players": ", ".join(record.players[: record.starters]),
    }
    return [f"{key}: {value}" for key, value in header.items() if value]


def _coefficients(game: Game) -> str:
    sheets = game.sheets[:1] if game.ruleset.shared_coefficients else game.sheets
    if not game.ruleset.draw or any(0 in sheet.coefficients for sheet in sheets):
        return ""
    return " / ".join(_spaced(sheet.coefficients) for sheet in sheets)


def _digits(faces: Iterable[int]) -> str:
    return "".join([str(face) for face in faces if face])


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _roll(before: Sequence[int], faces: Sequence[int]) -> str:
    kept = _digits(before[at] for at, face in enumerate(faces) if not face)
    return f"{kept}+{_digits(faces)}" if kept else _digits(faces)


class _Transcript:
    """Replays a record, noting each turn and whatever happened between turns."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.game = record.new_game()
        self.seal = Seal(record)
        self.lines: list[PlayedTurn | str] = []
        self.turn: PlayedTurn | None = None
        self.placed: dict[tuple[int, int, int], PlayedTurn] = {}  # by player, column and row
        # So far, nothing but coefficients that came without dice; and no latecomer will draw any.
        only_given = record.ruleset.shared_coefficients or record.starters == len(record.players)
        for event in record.events:
            self.game.check(event)
            self._note(event)
            self.game.apply_checked(event)
            self._note_dice(event)
            self.seal.add(event, self.game.turn.dice)
            only_given = only_given and event[events.KIND] in (events.PAPER, events.PLACE)
            if only_given and not self.game.drawing:
                self.lines.clear()  # the header says it all

    def _note(self, event: Event) -> None:
        kind = event[events.KIND]
        names = self.record.players
        if kind == events.DRAW:
            self.lines.append(f"{names[self.game.player]}: draw {_digits(events.faces_of(event))}")
        elif kind == events.PLACE:
            line = f"{names[self.game.player]}: draw"
            if self.game.drawn and self.lines[-1] == f"{line} {_digits(self.game.drawn)}":
                line = str(self.lines.pop())
            self.lines.append(f"{line} -> {_spaced(event[1:])}")
        elif kind == events.LEAVE:
            _, player = event
            self.lines.append(f"{names[player]}: leaves")
            self.turn = None
        elif kind == events.JOIN:
            self.lines.append(f"{names[len(self.game.sheets)]}: joins")
            self.turn = None
        elif kind == events.CORRECT:
            self._note_correction(event)
        elif kind == events.STOP:
            self.lines.append("stopped")
        elif kind in (events.POINTS, events.EXTRA, events.TOTAL, events.AMEND):
            self._note_on_paper(event)
        elif kind == events.PAPER:
            pass  # the header's mark says it
        elif event in MODE_EVENTS and not self.turn:
            self.lines.append(MODE_EVENTS[event])
        elif kind == events.UNDO:
            self._note_undo()
        else:
            if not self.turn:
                self.turn = PlayedTurn(self.game.player, self.game.round + 1)
                self.lines.append(self.turn)
            self._note_step(self.turn, event)

    def _note_correction(self, event: Event) -> None:
        _, player, column, row, to_column, to_row, *faces = event
        line = f"{self.record.players[player]}: {correction_text(self.game, event)}"
        if self.turn:
            self.turn.asides.append((len(self.turn.steps), line))
        else:
            self.lines.append(line)
        moved = self.placed.pop((player, column, row))
        if other := self.placed.get((player, to_column, to_row)):
            self.placed[player, column, row] = other
        self.placed[player, to_column, to_row] = moved
        moved.dice = tuple(faces) or moved.dice

    def _note_on_paper(self, event: Event) -> None:
        kind, player, column, row = event[:4]
        ruleset, points = self.record.ruleset, events.points_of(event)
        if kind == events.POINTS:
            turn = PlayedTurn(player, self.game.turns[player] + 1)
            turn.column, turn.row, turn.points = column, row, points
            self.placed[player, column, row] = turn
            self.lines.append(turn)
            return
        what = "total"
        if kind == events.AMEND:
            *_, old_column, old_row = event
            self.placed[player, column, row] = self.placed.pop((player, old_column, old_row))
            old, new = box_name(ruleset, old_column, old_row), box_name(ruleset, column, row)
            what = f"correct {old} -> {new}"
        elif kind == events.EXTRA:
            lowered = points < extra_points(ruleset, self.game.sheets[player], column)
            what = "correct " * lowered + "extra" + column_name(ruleset, column)
        self.lines.append(f"{self.record.players[player]}: {what} = {points}")

    def _note_undo(self) -> None:
        turn = self.lines[-1]
        assert isinstance(turn, PlayedTurn) and turn.column is not None and turn.row is not None
        del self.placed[turn.player, turn.column, turn.row]
        box = box_name(self.record.ruleset, turn.column, turn.row)
        if self.record.paper:
            name = self.record.players[turn.player]
            self.lines[-1:] = [f"{name}: {box} = {turn.points}", f"{name}: undo {box}"]
            return
        turn.steps.append(f"undo {box}")
        turn.column = turn.row = turn.points = turn.joker = None
        self.turn = turn

    def _note_step(self, turn: PlayedTurn, event: Event) -> None:
        kind, values = event[events.KIND], event[1:]
        steps = turn.steps
        if kind == events.WRITE:
            column, row = events.box_of(event)
            turn.column, turn.row, turn.points = column, row, self.game.points(*values)
            if events.is_crossed(event):
                steps.append("cross")
            elif events.joker_of(event) != events.NO_JOKER:
                turn.joker = old_face, new_face = events.joker_of(event)
                steps.append(f"joker {old_face}={new_face}")
            self.placed[turn.player, column, row] = turn
            self.turn = None
        elif kind == events.ROLL:
            steps.append(_roll(self.game.turn.dice, values))
        elif kind == events.BURON:
            steps.append(f"buron {_roll(self.game.turn.dice, values)}")
        elif kind == events.CHOICE:
            steps.append(f"choice ??+{_digits(values)}")
        elif kind == events.NAME_PAIR and "??" in steps[-1] and not turn.asides:
            steps[-1] = steps[-1].replace("?", str(values[0]))
        elif kind == events.NAME_PAIR:
            steps.append(f"name {values[0]}")
        elif kind == events.ENTER:
            rolls, how, *faces = values
            steps.append(f"{_digits(faces)} in {rolls}{ENTRY_ENDINGS[how]}")
            turn.own_dice = True
        elif kind in (events.CALL, events.WITHDRAW):
            turn.called = kind == events.CALL
            steps.append(f"call {box_name(self.record.ruleset, *values)}" if values else "withdraw")
        elif kind == events.HINT:
            steps.append("hint")
            turn.hinted = True
        else:
            steps.append(MODE_EVENTS[event])

    def _note_dice(self, event: Event) -> None:
        now = self.game.turn
        if self.turn and event[events.KIND] in events.SHOW_DICE and not now.nameable:
            self.turn.dice = tuple(now.dice)
            self.turn.rolled.append(self.turn.dice)
            self.turn.rolls = now.rolls
            facilities = {events.WITH_CHOICE: "choice", events.WITH_BURON: "buron"}
            self.turn.facility = facilities.get(now.facility)
