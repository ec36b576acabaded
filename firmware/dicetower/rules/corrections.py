"""Putting a turn in another box, or changing its own dice, long after it was written.

A correction is legal if the player's sheet, played again with that change, is legal at every
move. No other sheet can be affected, so only that player's events are replayed. The long work is
done by generators, which yield a percentage.
"""

from array import array

from dicetower import const

from . import events
from .events import KIND
from .game import Game, expect, expect_dice
from .refusal import Refused
from .seats import Seats
from .sheet import EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from .events import Event
    from .sheet import Sheet

MAX_CORRECTIONS = 99  # in a game, since replaying each one reads all that came before it
NO_TURN = -1
_PAGE_TURNS = const(32)
_MOVES_OF_A_TURN = events.SHOW_DICE + (events.CALL, events.WITHDRAW, events.WRITE)
_SLICE_EVENTS = const(32)


def correction(
    player: int, source: "tuple[int, int]", target: "tuple[int, int]", faces: "Sequence[int]" = ()
) -> "Event":
    return (events.CORRECT, player) + source + target + tuple(faces)


def check(game: Game, event: "Event") -> None:
    for _ in preparing(game, event):
        pass


def preparing(
    game: Game, event: "Event", story: "Story | None" = None
) -> "Generator[int, None, None]":
    """`check` in slices. Checking or applying the event next then takes no time."""
    if game.trial and game.trial[:2] == (game.played, event):
        return
    _, player, column, row, to_column, to_row, *faces = event
    expect(0 <= player < len(game.sheets))
    game.expect_box(column, row)
    game.expect_box(to_column, to_row)
    if faces:
        expect_dice(faces, game.ruleset.dice, 1)
    if game.paper:
        raise Refused("paper_game")
    check_box(game, player, column, row)
    if not faces and (column, row) == (to_column, to_row):
        raise Refused("same_box")
    if not story:
        story = Story(game, player)
        yield from story.reading()
    sheet = yield from story.trying(event)
    game.trial = (game.played, event, sheet)


def check_box(game: Game, player: int, column: int, row: int) -> None:
    if game.sheets[player].box(column, row) == EMPTY:
        raise Refused("box_empty")
    if game.corrections == MAX_CORRECTIONS:
        raise Refused("too_many_corrections")


def apply(game: Game, event: "Event") -> None:
    assert game.trial
    _, player, column, row, to_column, to_row, *_ = event
    copy_sheet(game.trial[2], game.sheets[player])
    game.trial = None
    mark(game, player, (column, row), (to_column, to_row))


def mark(game: Game, player: int, *boxes: "tuple[int, int]") -> None:
    """Count a correction, and mark those of its boxes that it leaves written."""
    game.corrections += 1
    for column, row in boxes:
        place = game.place(player, column, row)
        if place in game.corrected:
            game.corrected.remove(place)
        if game.sheets[player].box(column, row) != EMPTY:
            game.corrected.append(place)


def copy_sheet(source: "Sheet", target: "Sheet") -> None:
    for old, new in zip(target.buffers(), source.buffers()):
        old[:] = new  # type: ignore[assignment]  # each pair is of one type


class Story:
    """One player's turns, with every correction so far, held compactly enough for a tower.

    A box that was taken back is left out. Turns count from 0, and the last may be unfinished.
    """

    def __init__(self, game: Game, player: int) -> None:
        self.game = game
        self.player = player
        self.count = 0  # of finished turns
        self._boxes = array("H", bytes(2 * game.ruleset.boxes))  # by turn: its column, then its row
        self._faces: dict[int, Sequence[int]] = {}  # by turn, where own dice were corrected
        # The events, each `_packed`. The heap might not have room for them all in one piece.
        self._pages = [array("I")]
        self._moved_on = False  # the game has gone on since the player's last box
        self._rewind()

    def reading(self) -> "Generator[int, None, None]":
        """Pick the player's events out of the game's. Only the seats need following."""
        game, player = self.game, self.player
        seats = Seats(game.starters)
        writer = 0
        for played, event in enumerate(game.past() if game.past else game.events):
            if played == game.played:
                break
            kind = event[KIND]
            if kind not in _MOVES_OF_A_TURN:
                self._follow(seats, writer, event)
            elif seats.player == player:  # a move of one of their turns
                self._add(event)
            else:
                self._moved_on = True
            if kind == events.WRITE:
                writer = seats.player
                seats.end_turn()
            if not played % _SLICE_EVENTS:
                yield 100 * played // game.played

    def box(self, turn: int) -> "tuple[int, int]":
        return divmod(self._boxes[turn], 0x100)

    def turn_in(self, column: int, row: int) -> int:
        """The turn that is written in that box, or NO_TURN."""
        for turn in range(self.count):
            if self._boxes[turn] == column << 8 | row:
                return turn
        return NO_TURN

    def recalling(self, turn: int) -> "Generator[int, None, Game]":
        """A game of this one sheet, as it stood when that turn's box was about to be written."""
        solo = yield from self._before(turn)
        for _, event in self._events(turn):
            if event[KIND] == events.WRITE:
                break
            _play(solo, event)
        return solo

    def trying(self, event: "Event") -> "Generator[int, None, Sheet]":
        """The sheet as a CORRECT would leave it, or else Refused.

        A series of trials is quickest if the earliest turn that each one changes never goes back.
        """
        _, _, column, row, to_column, to_row, *faces = event
        moved, other = self.turn_in(column, row), self.turn_in(to_column, to_row)
        if faces and other not in (NO_TURN, moved):
            raise Refused("box_written")
        first = moved if other == NO_TURN else min(moved, other)
        solo = yield from self._before(first)
        for turn, move in self._events(first):
            if move[KIND] == events.ENTER and turn == moved and faces:
                move = move[:3] + tuple(faces)
            elif move[KIND] == events.WRITE:
                if turn == moved and faces and solo.turn.rolls == solo.turn.tower_rolls:
                    raise Refused("tower_roll_stands")
                if turn in (moved, other):
                    box = (to_column, to_row) if turn == moved else (column, row)
                    move = (events.WRITE,) + box + move[3:]
                yield 100 * turn // self.count
            try:
                _play(solo, move)
            except Refused as refusal:
                raise refusal if turn in (moved, other) else Refused("breaks_later_turn")
        if self._moved_on and solo.won_by_a_roll() >= 0:  # the game would have ended there
            raise Refused("breaks_later_turn")
        return solo.sheets[0]

    # Reading

    def _follow(self, seats: Seats, writer: int, event: "Event") -> None:
        """An event that is no move of a turn. `writer` wrote the last box."""
        kind = event[KIND]
        if kind == events.CORRECT:
            if event[1] == self.player:
                self._correct(event)
            return
        self._moved_on = True
        if kind == events.UNDO:
            seats.turns[writer] -= 1
            if writer == self.player:
                self._take_back()
        elif kind == events.LEAVE:
            seats.left |= 1 << event[1]
        elif kind == events.JOIN:
            seats.turns.append(0)
        seats.find_due()

    def _add(self, event: "Event") -> None:
        self._pages[-1].append(_packed(event))
        self._moved_on = event[KIND] != events.WRITE
        if event[KIND] == events.WRITE:
            self._boxes[self.count] = event[1] << 8 | event[2]
            self.count += 1
            if not self.count % _PAGE_TURNS:
                self._pages[-1:] = [self._pages[-1][:], array("I")]  # a copy has no spare room

    def _take_back(self) -> None:
        if not self.count % _PAGE_TURNS:
            self._pages.pop()
        self.count -= 1
        self._pages[-1] = self._pages[-1][:-1]

    def _correct(self, event: "Event") -> None:
        _, _, column, row, to_column, to_row, *faces = event
        moved, other = self.turn_in(column, row), self.turn_in(to_column, to_row)
        if other != NO_TURN:
            self._boxes[other] = column << 8 | row
        self._boxes[moved] = to_column << 8 | to_row
        if faces:
            self._faces[moved] = faces

    # Replaying

    def _events(self, first: int) -> "Iterator[tuple[int, Event]]":
        """Each event from that turn on, with its turn."""
        turn = first - first % _PAGE_TURNS
        for page in self._pages[first // _PAGE_TURNS :]:
            for number in page:
                kind = number & 7
                if turn >= first:
                    event = _unpacked(number)
                    if kind == events.WRITE:
                        event = (kind,) + self.box(turn) + event[3:]
                    elif kind == events.ENTER and turn in self._faces:
                        event = event[:3] + tuple(self._faces[turn])
                    yield turn, event
                turn += kind == events.WRITE

    def _before(self, first: int) -> "Generator[int, None, Game]":
        """A game of this one sheet, as it stood before that turn. The way there is not redone."""
        if first < self._solo.round:
            self._rewind()
        for turn, event in self._events(self._solo.round):
            if turn == first:
                break
            self._solo.apply_checked(event)  # these turns stand as they were judged
            if event[KIND] == events.WRITE:
                yield 100 * turn // self.count
        solo = self._new_solo()
        copy_sheet(self._solo.sheets[0], solo.sheets[0])
        return solo

    def _rewind(self) -> None:
        self._solo = self._new_solo()

    def _new_solo(self) -> Game:
        solo = Game(self.game.ruleset, 1)
        solo.past, solo.drawing = tuple, []  # it needs no past, so it is given an empty one
        solo.sheets[0].coefficients[:] = self.game.sheets[self.player].coefficients
        return solo


def _packed(event: "Event") -> int:
    """A move of a turn in at most 31 bits: its kind, its other numbers, and a 1 to end them."""
    number = 1
    for at in range(len(event) - 1, -1, -1):
        number = number << _bits(event[KIND], at) | event[at]
    return number


def _unpacked(number: int) -> "Event":
    kind = number & 7
    event: list[int] = []
    while number > 1:
        bits = _bits(kind, len(event))
        event.append(number & (1 << bits) - 1)
        number >>= bits
    return tuple(event)


def _bits(kind: int, at: int) -> int:
    """How many that number of an event needs. A kind or a face takes three."""
    if kind == events.ENTER and 0 < at < 3:
        return 7 if at == 1 else 2
    return 6 if kind in (events.CALL, events.WRITE) and 0 < at < 3 else 3


def _play(solo: Game, event: "Event") -> None:
    # The game has already judged whose dice were in use. Own dice allow a call at any time.
    solo.own_dice = event[KIND] not in events.ROLLS
    solo.check(event)  # `apply` would take one more frame, where the stack is at its deepest
    solo.apply_checked(event)
