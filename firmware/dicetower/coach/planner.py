"""What each move of a turn is worth, given what each box is worth to the player."""

from dicetower import const

from ..rules import events
from ..rules.moves import Moves
from ..rules.turn import NO_CALL
from .move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ..rules import Ruleset
    from ..rules.turn import Turn
    from .keeps import Keeps, Points, PointsByRow, Values, Work

    Option = tuple[int, Move]  # a move after its worth

    class Judge(Protocol):
        """Tells what ending the turn in a box is worth, in units of its own."""

        joker_price: int

        def worth(self, column: int, row: int, points: int, bonus: int = 0) -> int: ...


_NOTHING = const(-(1 << 27))  # worse than any box
_CALLS_TRIED = const(2)
_SAVED_ROLLS_AHEAD = const(2)  # looking further would make a hint slow


class Planner:
    """Exact for a turn's own rolls and for boxes.

    It takes a choice, a Buron, a joker, a cross or a winning roll, but does not plan for one.
    """

    roll_price = 0  # what a roll would be worth if it were saved
    # A `blank` with one more list of hands. If it is given, each look ahead overwrites the last.
    scratch: "Values | None" = None

    def __init__(
        self, ruleset: "Ruleset", keeps: "Keeps", points: "PointsByRow", judge: "Judge"
    ) -> None:
        self.ruleset = ruleset
        self.keeps = keeps
        self.points = points
        self.judge = judge
        self.hasty: dict[tuple[int, int], Points] = {}  # by row and rolls, where haste pays
        self._hasty_rows = [at for at, row in enumerate(ruleset.rows) if row.pays_haste(1)]

    def best(self, turn: "Turn") -> "Work[Move]":
        """The best move, as if the tower threw the dice. A tie goes to writing a box."""
        moves = Moves(self.ruleset, turn)
        values = yield from self.look_ahead(turn)
        best: Option | None = None
        for face in moves.pair_names()[::-1]:  # a tie goes to the higher face
            assert self.ruleset.choice
            trial = turn.copy()
            self.ruleset.choice.name(trial, face)
            named = yield from self._best_plain(trial, values)
            best = _better(best, named and (named[0], Move((events.NAME_PAIR, face))))
        if not best:
            best = yield from self._best_plain(turn, values)
            if values and moves.choice():
                best = _better(best, (yield from self._choice(moves, values)))
        values.clear()  # the heap has room for one look ahead at a time
        if moves.buron() and not self._wins(turn):
            best = _better(best, (yield from self._buron(turn)))
        if turn.call_column == NO_CALL:
            for column, row in (yield from self._likely_calls(turn, moves)):
                trial = turn.copy()
                trial.call_column, trial.call_row = column, row
                values = yield from self.look_ahead(trial)
                called = yield from self._best_plain(trial, values)
                values.clear()
                best = _better(best, called and (called[0], Move((events.CALL, column, row))))
        assert best  # the referee leaves no turn without a move
        _, move = best
        return move

    def look_ahead(self, turn: "Turn") -> "Work[Values]":
        """What each keep is worth if the dice are rolled now; empty if they are not to be."""
        keeps, ruleset = self.keeps, turn.ruleset
        values: Values = []
        if self._wins(turn):
            return values
        counted = [0] * len(ruleset.columns)  # a box open after a roll was open before it too
        horizon = min(turn.most_rolls(), max(ruleset.rolls, turn.rolls + _SAVED_ROLLS_AHEAD))
        for rolls in range(horizon, turn.rolls, -1):
            if not values and not turn.any_open_after(rolls, True):
                continue
            locked = bool(values) and ruleset.lock_kept
            if not values:
                values = self._blank()
            elif not locked:
                yield from keeps.choose(values)
            yield from self._write_hands(turn, rolls, False, counted, values[-1])
            afresh = _NOTHING
            if self._gains_by_keeping_nothing(turn):
                # Unless kept dice are locked, the keeps are free to work in until they are rolled.
                fresh = keeps.blank(0, 1) if locked else values[:-1]
                fresh.append(self.scratch[-1] if self.scratch else [])
                fresh[-1][:] = values[-1]
                yield from self._write_hands(turn, rolls, True, list(counted), fresh[-1])
                yield from keeps.roll(fresh)
                afresh = fresh[0][0]
                fresh.clear()
            if locked:
                last = rolls == turn.rolls + 1
                yield from keeps.choose_and_roll_locked(values, turn.dice if last else ())
            else:
                yield from keeps.roll(values)
            values[0][0] = max(values[0][0], afresh)
            if self.roll_price:
                for worths in values[:-1]:
                    for keep in range(len(worths)):
                        worths[keep] -= self.roll_price
                yield
        return values

    def keep_options(self, turn: "Turn", values: "Values") -> "list[tuple[int, int]]":
        """(worth, mask) for each legal keep. Of those with the same faces, one is given."""
        if not values:
            return []
        # Dice are added one at a time to the keeps so far: {(size, number) packed: mask}.
        locked = turn.locked()
        faces = self.keeps.faces(turn.dice, locked)
        masks = {self.keeps.number(faces) << 3 | len(faces): locked}
        for die in range(len(turn.dice)):
            if not locked >> die & 1:
                more = self.keeps.more[turn.dice[die] - 1]
                for keep, mask in list(masks.items()):
                    larger = more[keep >> 3] << 3 | (keep & 7) + 1
                    # Of dice alike, prefer those that are held already.
                    if larger not in masks or turn.kept >> die & 1:
                        masks[larger] = mask | 1 << die
        legal = Moves(self.ruleset, turn).keeps()
        return [
            (values[keep & 7][keep >> 3], mask) for keep, mask in masks.items() if mask in legal
        ]

    def best_box(self, turn: "Turn") -> "Work[Option | None]":
        """None if no box is open until one is called."""
        worth, moves = self.judge.worth, Moves(self.ruleset, turn)
        best, event = _NOTHING, None
        turn.row_points()  # so that `points` scores each row once
        jokers = yield from self._best_jokers(turn, moves.joker_changes())
        yield
        weighed = 0
        for column in range(len(self.ruleset.columns)):
            rows = moves.writes(column)
            joker_rows = moves.joker_writes(column) if jokers and rows else 0
            crosses = moves.crosses(column)
            bonus, bonus_with_0 = turn.bonus(column), turn.bonus(column, False)
            row = 0
            while rows >> row:
                if rows >> row & 1:
                    points = turn.points(column, row)
                    value = worth(column, row, points, bonus if points else bonus_with_0)
                    if value > best or not event:
                        best, event = value, events.write(column, row)
                    if points and crosses >> row & 1:
                        value = worth(column, row, 0, bonus_with_0)
                        if value > best:
                            best, event = value, events.write(column, row, events.CROSSED)
                    if joker_rows >> row & 1 and row in jokers:
                        points, joker = jokers[row]
                        value = worth(column, row, points) - self.judge.joker_price
                        if value > best:
                            best, event = value, events.write(column, row, joker)
                    weighed += 1
                    if weighed % 6 == 0:
                        yield
                row += 1
        return (best, Move(event)) if event else None

    def _blank(self) -> "Values":
        if not self.scratch:
            return self.keeps.blank(_NOTHING)
        hands = self.scratch[-2]
        for hand in range(len(hands)):
            hands[hand] = _NOTHING
        return self.scratch[:-1]

    def _wins(self, turn: "Turn") -> bool:
        return bool(self.ruleset.win and self.ruleset.win.is_rolled(turn))

    def _best_plain(self, turn: "Turn", values: "Values") -> "Work[Option | None]":
        box = yield from self.best_box(turn)
        keeps = self.keep_options(turn, values)
        if not keeps:
            return box
        value, kept = max(keeps)
        return _better(box, (value, Move((events.ROLL,), kept)))

    def _write_hands(
        self, turn: "Turn", rolls: int, all_rolled: bool, counted: "list[int]", hands: "list[int]"
    ) -> "Work[None]":
        """Raise each hand to its best box, of those open after `rolls` and not yet `counted`."""
        ruleset = turn.ruleset
        columns_of: list[list[int]] = [[] for _ in ruleset.rows]
        hasty = 0  # these rows pay more now than later, so they are counted again
        for row in self._hasty_rows:
            hasty |= ruleset.rows[row].pays_haste(rolls) << row
        for column in range(len(counted)):
            rows = turn.rows_after(column, rolls, all_rolled) & (hasty | ~counted[column])
            counted[column] |= rows
            row = 0
            while rows >> row:
                if rows >> row & 1:
                    columns_of[row].append(column)
                row += 1
            if column % 8 == 7:
                yield
        exceptions = self._exceptional_hands(turn) if any(columns_of) else {}
        before = {hand: hands[hand] for hand in exceptions}
        for row in range(len(columns_of)):
            if columns_of[row]:
                if hasty >> row & 1 and (row, rolls) not in self.hasty:
                    self.hasty[row, rolls] = yield from self.keeps.score(ruleset.rows[row], rolls)
                by_hand = self.hasty[row, rolls] if hasty >> row & 1 else self.points[row]
                table = yield from self._worth_by_points(columns_of[row], row, set(by_hand))
                yield
                hand = 0
                for points in by_hand:
                    if table[points] > hands[hand]:
                        hands[hand] = table[points]
                    hand += 1  # noqa: SIM113 (enumerate allocates at every step)
                yield
        for hand, dice in exceptions.items():  # for these, only the referee knows the boxes
            trial = turn.copy()
            trial.enter(rolls, events.ALL_DICE if all_rolled else events.PLAIN, dice)
            box = yield from self.best_box(trial)
            hands[hand] = max(before[hand], box[0] if box else _NOTHING)

    def _exceptional_hands(self, turn: "Turn") -> "dict[int, list[int]]":
        exceptions = {}
        if self.ruleset.exceptions:
            for column in range(len(self.ruleset.columns)):
                for dice in turn.exceptional_hands(column):
                    exceptions[self.keeps.number(dice)] = dice
        return exceptions

    def _gains_by_keeping_nothing(self, turn: "Turn") -> bool:
        if self.ruleset.keeping_matters:
            for column, kind in enumerate(self.ruleset.columns):
                if kind.keeping_rolls < kind.rolls and not turn.sheet.is_full(column):
                    return True
        return False

    def _worth_by_points(
        self, columns: "list[int]", row: int, possible: "set[int]"
    ) -> "Work[dict[int, int]]":
        """The row's worth in the best of these columns, for each number of points."""
        worth = self.judge.worth
        tied = (self.ruleset.bound_rows | self.ruleset.binding_rows) >> row & 1
        if len(columns) > 2 and not tied:  # the best for poor, fair or fine dice will do for any
            low, high = min(possible), max(possible)
            poor = fair = fine = (_NOTHING, 0)
            for count, column in enumerate(columns):
                if count % 6 == 5:
                    yield
                least, most = worth(column, row, low), worth(column, row, high)
                if least > poor[0]:
                    poor = (least, column)
                if least + most > fair[0]:
                    fair = (least + most, column)
                if most > fine[0]:
                    fine = (most, column)
            columns = list({poor[1], fair[1], fine[1]})
        table = dict.fromkeys(possible, _NOTHING)
        for column in columns:
            yield
            for points in possible:
                value = worth(column, row, points)
                if value > table[points]:
                    table[points] = value
                if tied and points % 4 == 3:  # such a box takes longer to weigh
                    yield
        return table

    def _best_jokers(
        self, turn: "Turn", changes: "list[tuple[int, int]]"
    ) -> "Work[dict[int, tuple[int, tuple[int, int]]]]":
        """For each row that a joker would help, its points then and the joker."""
        jokers: dict[int, tuple[int, tuple[int, int]]] = {}
        if not changes:
            return jokers
        hands = [self.keeps.number(turn.dice_with(joker)) for joker in changes]
        for row, best in enumerate(turn.row_points()):
            points, kind = self.points[row], self.ruleset.rows[row]
            sign = -1 if kind.weight < 0 else 1
            chosen = -1
            for index in range(len(hands)):
                if sign * (points[hands[index]] - best) > 0:
                    best, chosen = points[hands[index]], index
            # While jokers are dear, a thin top box is not worth weighing.
            thin = 3 * best < 2 * self.ruleset.dice * kind.face
            if chosen >= 0 and not (thin and self.judge.joker_price):
                jokers[row] = (best, changes[chosen])
            if row % 4 == 3:
                yield
        return jokers

    def _buron(self, turn: "Turn") -> "Work[Option]":
        earlier = turn.copy()
        earlier.rolls -= 1
        values = yield from self.look_ahead(earlier)
        pair = self.keeps.number(self.keeps.faces(turn.dice, turn.kept))
        return (values[2][pair], Move((events.BURON,), turn.kept))

    def _choice(self, moves: Moves, values: "Values") -> "Work[Option]":
        """The other dice are rolled, and only then is the best pair named."""
        named = self.keeps.blank(_NOTHING, 2)
        hands, best = values[-1], named[-1]
        for face in moves.choice_faces():
            more = self.keeps.more[face - 1]
            for n in range(len(best)):
                best[n] = max(best[n], hands[more[more[n]]])
            yield
        yield from self.keeps.roll(named)
        return (named[0][0], Move((events.CHOICE,), moves.choice()))

    def _likely_calls(self, turn: "Turn", moves: Moves) -> "Work[list[tuple[int, int]]]":
        """The few boxes worth calling, judged by what changing one die could bring."""
        calls = []
        for column in moves.callable_columns():
            rolls_on = self.ruleset.columns[column].rolls > turn.rolls
            if not rolls_on and moves.writes(column):  # a call would change nothing
                continue
            dice, worth = turn.dice, self.judge.worth
            fewer = [self.keeps.number(dice[:die] + dice[die + 1 :]) for die in range(len(dice))]
            near = list({more[n] for n in fewer for more in self.keeps.more})
            rows = moves.calls(column)
            for row in range(len(self.points)):
                if rows >> row & 1:
                    points = self.points[row]
                    hope = now = worth(column, row, turn.row_points()[row])
                    if rolls_on:
                        reach = [points[hand] for hand in near]
                        hope = max(worth(column, row, min(reach)), worth(column, row, max(reach)))
                    calls.append((-hope - now, column, row))
                    yield
        calls.sort()
        return [(column, row) for _, column, row in calls[:_CALLS_TRIED]]


def _better(first: "Option | None", second: "Option | None") -> "Option | None":
    return second if not first or (second and second[0] > first[0]) else first
