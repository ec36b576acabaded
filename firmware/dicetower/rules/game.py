"""A game: whose turn it is, and what each event does to it."""

from . import events
from .events import KIND
from .moves import Moves
from .refusal import Refused, refuse_if
from .seats import Seats
from .sheet import Sheet
from .turn import NO_CALL, Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable, Iterable, Sequence

    from .events import Event
    from .ruleset import Ruleset

    Step = Callable[["Game", Event], None]
    Outcome = tuple[bool, list[int], int]  # whether it was stopped, its winners, the first's total

MAX_PLAYERS = 16
NO_PLAYER = -1


class LastWrite:
    """The box just written, with all that is needed to take it back."""

    def __init__(self, turn: Turn, player: int, event: "Event", notes: "array[int]") -> None:
        self.turn = turn
        self.player = player
        self.event = event
        self.column, self.row = events.box_of(event)
        self.joker = events.joker_of(event)
        self.notes = notes  # the sheet's, as they were before


class Game(Seats):
    # A correction needs the events so far. A tower sets this to read them from flash; without it
    # the game keeps them itself.
    past: "Callable[[], Iterable[Event]] | None" = None
    trial: "tuple[int, Event, Sheet] | None" = None  # `played`, a correction, and what it makes

    def __init__(self, ruleset: "Ruleset", players: int) -> None:
        if not 1 <= players <= MAX_PLAYERS:
            raise ValueError("a game has 1 to 16 players")
        super().__init__(players)
        self.ruleset = ruleset
        self.starters = players
        self.sheets: list[Sheet] = []
        for _ in range(players):
            self.add_sheet()
        self.turn = Turn(ruleset, self.sheets[0])
        self.played = 0  # how many events
        self.events: list[Event] = []  # unless it has a `past`
        self.paper = False
        self.corrections = 0
        self.corrected: list[int] = []  # the `place` of each box that a correction has filled
        self.stopped = False
        # The columns being drawn for, if any.
        self.drawing = (
            ruleset.draw.next_columns(self.turn.sheet.coefficients) if ruleset.draw else []
        )
        self.drawn: list[int] = []  # the dice of that draw, until they are placed
        self.own_dice = False
        self.used_own_dice = False
        self.hints = False
        self.hinted = 0  # the players who took a hint, as a mask
        self.last_write: LastWrite | None = None  # until the next event

    @property
    def finished(self) -> bool:
        return self.round == self.ruleset.boxes or self.won_by_a_roll() != NO_PLAYER

    def won_by_a_roll(self) -> int:
        """The player whose roll has won the game, whatever the totals, or NO_PLAYER."""
        win = self.ruleset.win
        return win.winner(self.sheets) if win else NO_PLAYER

    @property
    def over(self) -> bool:
        return self.stopped or self.finished

    def add_sheet(self) -> None:
        ruleset = self.ruleset
        if self.sheets and ruleset.shared_coefficients:
            coefficients = self.sheets[0].coefficients
        else:
            coefficients = bytearray([column.coefficient for column in ruleset.columns])
        self.sheets.append(Sheet(ruleset, coefficients))

    def place(self, player: int, column: int, row: int) -> int:
        """One number for a box of one of the sheets."""
        return player * self.ruleset.boxes + column * len(self.ruleset.rows) + row

    def moves(self) -> Moves:
        """The legal moves of the player whose turn it is."""
        in_play = not (self.over or self.drawing or self.paper)
        return Moves(self.ruleset, self.turn, self.own_dice, in_play)

    def dice_to_roll(self, kind: int) -> int:
        """How many faces an event of one of the ROLLS, or a DRAW, has."""
        draw = self.ruleset.draw
        return draw.dice if draw and kind == events.DRAW else self.ruleset.dice

    def open_rows(self, column: int) -> int:
        """The column's open boxes for the player whose turn it is, as a mask."""
        return 0 if self.stopped else self.turn.open_rows(column)

    def points(self, column: int, row: int, joker_from: int = 0, joker_to: int = 0) -> int:
        return self.turn.points(column, row, joker_from, joker_to)

    def has_dice(self, sheet: Sheet) -> bool:
        turn = self.turn
        return turn.sheet is sheet and turn.rolls > 0 and not (turn.nameable or self.over)

    def rows_on_offer(self, sheet: Sheet, column: int) -> int:
        """As `open_rows`, for anyone's sheet. With no dice in hand, only the order counts."""
        return self.turn.open_rows(column) if self.has_dice(sheet) else sheet.offered_rows(column)

    def ranking(self) -> "list[tuple[int, int, int]]":
        """(rank, player, total) from the best down. Equal totals share a rank."""
        order = [(-self.sheets[player].total(), player) for player in self.seated()]
        order.sort()
        ranking: list[tuple[int, int, int]] = []
        winner = self.won_by_a_roll()
        if winner != NO_PLAYER:
            order.remove((-self.sheets[winner].total(), winner))
            ranking.append((1, winner, self.sheets[winner].total()))
        for negated, player in order:
            tied = ranking and ranking[-1][2] == -negated and ranking[-1][1] != winner
            ranking.append((ranking[-1][0] if tied else len(ranking) + 1, player, -negated))
        return ranking

    def winners(self) -> "list[int]":
        if not self.finished:
            return []
        return [player for rank, player, _ in self.ranking() if rank == 1]

    def outcome(self) -> "Outcome":
        return self.stopped, self.winners(), self.ranking()[0][2]

    def allows(self, event: "Event") -> bool:
        try:
            self.check(event)
        except Refused:
            return False
        return True

    def check(self, event: "Event") -> None:
        """Raises Refused if the event is against the rules, and ValueError if it is nonsense."""
        if not event or event[KIND] not in EVENTS:
            raise ValueError("malformed event")
        check, _ = EVENTS[event[KIND]]
        check(self, event)

    def apply(self, event: "Event") -> None:
        """Check the event, then play it. A refused event changes nothing."""
        self.check(event)
        self.apply_checked(event)

    def apply_checked(self, event: "Event") -> None:
        """Play an event that is known to pass `check`."""
        _, apply = EVENTS[event[KIND]]
        last_write = self.last_write
        apply(self, event)
        self.played += 1
        if not self.past:
            self.events.append(event)
        if self.last_write is last_write:
            self.last_write = None

    def check_roll(self, kept: int, kind: int = events.ROLL) -> None:
        """Whether a ROLL, CHOICE or BURON that keeps these dice is legal, whatever comes up."""
        self._check_in_play()
        ruleset, turn = self.ruleset, self.turn
        if self.own_dice:
            raise Refused("own_dice")
        if kind == events.ROLL or turn.nameable:
            refuse_if(turn.why_no_roll(kept))
        elif kind == events.CHOICE:
            refuse_if(ruleset.choice.why_not(turn, kept) if ruleset.choice else "no_choice")
        else:
            refuse_if(ruleset.buron.why_not(turn, kept) if ruleset.buron else "no_buron")

    # Each kind of event has a check, which changes nothing, and then its effect. See EVENTS.

    def _check_rolled(self, event: "Event") -> None:
        faces = events.faces_of(event)
        expect_dice(faces, self.ruleset.dice, 0)
        self.check_roll(events.kept_mask(faces), event[KIND])

    def _roll(self, event: "Event") -> None:
        self.turn.roll(events.faces_of(event))

    def _roll_choice(self, event: "Event") -> None:
        assert self.ruleset.choice
        self.ruleset.choice.roll(self.turn, events.faces_of(event))

    def _roll_buron(self, event: "Event") -> None:
        assert self.ruleset.buron
        self.ruleset.buron.roll(self.turn, events.faces_of(event))

    def _check_name_pair(self, event: "Event") -> None:
        self._check_in_play()
        _, face = event
        expect(1 <= face <= 6)
        if face not in self.turn.nameable:
            raise Refused("choice_face")

    def _name_pair(self, event: "Event") -> None:
        assert self.ruleset.choice
        _, face = event
        self.ruleset.choice.name(self.turn, face)

    def _check_enter(self, event: "Event") -> None:
        self._check_in_play()
        expect_dice(events.faces_of(event), self.ruleset.dice, 1)
        _, rolls, how, *_ = event
        expect(rolls >= 1 and events.PLAIN <= how <= events.WITH_BURON)
        refuse_if(self.turn.why_no_entry(rolls, how) if self.own_dice else "tower_dice")

    def _enter(self, event: "Event") -> None:
        _, rolls, how, *faces = event
        self.turn.enter(rolls, how, faces)
        self.used_own_dice = True

    def _check_call(self, event: "Event") -> None:
        self._check_in_play()
        _, column, row = event
        self.expect_box(column, row)
        if not self.ruleset.call:
            raise Refused("not_a_call_column")
        refuse_if(self.ruleset.call.why_not(self.turn, column, row, self.own_dice))

    def _call(self, event: "Event") -> None:
        self.turn.call_column, self.turn.call_row = events.box_of(event)

    def _check_withdraw(self, event: "Event") -> None:
        self._check_in_play()
        expect(len(event) == 1)
        if not self.moves().may_withdraw():
            raise Refused("no_call_to_withdraw")

    def _withdraw(self, event: "Event") -> None:
        self.turn.call_column = self.turn.call_row = NO_CALL

    def _check_write(self, event: "Event") -> None:
        _, column, row, joker_from, joker_to = event
        self.expect_box(column, row)
        self._check_in_play()
        turn = self.turn
        if not turn.rolls:
            raise Refused("roll_first")
        if turn.nameable:
            raise Refused("name_pair_first")
        if not turn.open_rows(column) >> row & 1:
            raise Refused(turn.why_closed(column, row))
        if joker_from == joker_to == events.CROSS:
            if not self.ruleset.crossable_rows >> row & 1:
                raise Refused("cross_pair" if self.ruleset.crossable_rows else "no_crossing")
        elif joker_from or joker_to:
            expect_dice((joker_from, joker_to), 2, 1)
            jokers = self.ruleset.jokers
            if not jokers:
                raise Refused("no_joker_left")
            refuse_if(jokers.why_not(turn.sheet, column))
            if (joker_from, joker_to) not in jokers.changes(turn):
                raise Refused("joker_die")

    def _write(self, event: "Event") -> None:
        _, column, row, joker_from, joker_to = event
        self.last_write = LastWrite(self.turn, self.player, event, self.turn.sheet.notes[:])
        self.turn.write(column, row, joker_from, joker_to)
        self.end_turn()
        self.turn = Turn(self.ruleset, self.sheets[self.player])

    def _check_undo(self, event: "Event") -> None:
        expect(len(event) == 1)
        if not self.last_write:
            raise Refused("nothing_to_undo")

    def _undo(self, event: "Event") -> None:
        last = self.last_write
        assert last
        self.turns[last.player] -= 1
        self.pass_on()
        if self.player == last.player:  # on paper, another may be due
            self.turn = last.turn
        last.turn.sheet.erase(last.column, last.row)
        last.turn.sheet.notes = last.notes

    def _check_draw(self, event: "Event") -> None:
        self._check_drawing()
        if self.own_dice:
            raise Refused("own_dice")
        if self.drawn:
            raise Refused("place_first")
        expect_dice(events.faces_of(event), self.dice_to_roll(events.DRAW), 1)

    def _draw(self, event: "Event") -> None:
        self.drawn = list(events.faces_of(event))

    def _check_place(self, event: "Event") -> None:
        self._check_drawing()
        assert self.ruleset.draw
        _, *coefficients = event
        if len(coefficients) != len(self.drawing):
            raise Refused("coefficient_count")
        refuse_if(self.ruleset.draw.why_not(self.drawn, coefficients))

    def _place(self, event: "Event") -> None:
        _, *coefficients = event
        for column, coefficient in zip(self.drawing, coefficients):
            self.turn.sheet.coefficients[column] = coefficient
        self.used_own_dice = self.used_own_dice or (self.own_dice and not self.paper)
        self.drawn = []
        self.pass_on()

    def _check_leave(self, event: "Event") -> None:
        self.check_not_over()
        _, player = event
        expect(0 <= player < len(self.sheets))
        if self.has_left(player):
            raise Refused("already_left")
        self.check_between_turns()
        if self.left | 1 << player == (1 << len(self.sheets)) - 1:
            raise Refused("last_player")

    def _leave(self, event: "Event") -> None:
        _, player = event
        self.left |= 1 << player
        if player == self.player:
            self.pass_on()

    def _check_stop(self, event: "Event") -> None:
        self.check_not_over()
        expect(len(event) == 1)

    def _stop(self, event: "Event") -> None:
        self.stopped = True

    def _check_switch(self, event: "Event") -> None:
        self.check_not_over()
        kind, on = event
        expect(on in (0, 1))
        if self.paper:
            raise Refused("paper_game")
        if kind == events.OWN_DICE and not on:  # in mid-turn, the tower could reroll typed dice
            self.check_between_turns()

    def _switch_own_dice(self, event: "Event") -> None:
        _, on = event
        self.own_dice = bool(on)

    def _switch_hints(self, event: "Event") -> None:
        _, on = event
        self.hints = bool(on)

    def _check_hint(self, event: "Event") -> None:
        self._check_in_play()
        expect(len(event) == 1)
        if not self.hints:
            raise Refused("hints_off")

    def _hint(self, event: "Event") -> None:
        self.hinted |= 1 << self.player

    # What the checks and the effects share

    def check_not_over(self) -> None:
        if self.over:
            raise Refused("game_over")

    def _check_in_play(self) -> None:
        if self.stopped or self.finished:
            raise Refused("game_over")
        if self.paper:
            raise Refused("paper_game")
        if self.drawing:
            raise Refused("draw_first")

    def _check_drawing(self) -> None:
        self.check_not_over()
        if not self.drawing:
            raise Refused("nothing_to_draw")

    def check_between_turns(self) -> None:
        if self.turn.rolls or self.drawn or self.turn.call_column != NO_CALL:
            raise Refused("between_turns")

    def expect_box(self, column: int, row: int) -> None:
        expect(0 <= column < len(self.ruleset.columns) and 0 <= row < len(self.ruleset.rows))

    def pass_on(self) -> None:
        """Hand the dice to whoever has coefficients to draw, or else to the player who is due."""
        previous, draw = self.player, self.ruleset.draw
        self.find_due()
        self.drawing = []
        if draw and not self.finished:
            drawer = draw.next_player(self.sheets, self.seated(), previous)
            self.drawing = draw.next_columns(self.sheets[drawer].coefficients)
            if self.drawing:
                self.player = drawer
        self.turn = Turn(self.ruleset, self.sheets[self.player])


# A check unpacks its event by name, so one of the wrong length raises ValueError there.
# `rare_events` adds the kinds that an ordinary turn does not need.
EVENTS: "dict[int, tuple[Step, Step]]" = {
    events.ROLL: (Game._check_rolled, Game._roll),
    events.CHOICE: (Game._check_rolled, Game._roll_choice),
    events.BURON: (Game._check_rolled, Game._roll_buron),
    events.NAME_PAIR: (Game._check_name_pair, Game._name_pair),
    events.ENTER: (Game._check_enter, Game._enter),
    events.CALL: (Game._check_call, Game._call),
    events.WITHDRAW: (Game._check_withdraw, Game._withdraw),
    events.WRITE: (Game._check_write, Game._write),
    events.UNDO: (Game._check_undo, Game._undo),
    events.DRAW: (Game._check_draw, Game._draw),
    events.PLACE: (Game._check_place, Game._place),
    events.LEAVE: (Game._check_leave, Game._leave),
    events.STOP: (Game._check_stop, Game._stop),
    events.OWN_DICE: (Game._check_switch, Game._switch_own_dice),
    events.HINTS: (Game._check_switch, Game._switch_hints),
    events.HINT: (Game._check_hint, Game._hint),
}


def expect(well_formed: bool) -> None:
    if not well_formed:
        raise ValueError("malformed event")


def expect_dice(faces: "Sequence[int]", count: int, lowest: int) -> None:
    expect(len(faces) == count and min(faces) >= lowest and max(faces) <= 6)
