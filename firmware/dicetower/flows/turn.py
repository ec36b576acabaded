"""The dice are on the table: hold some and roll again, or pick a box."""

from dicetower import keys
from dicetower.flows import column_names
from dicetower.flows.boxes import Boxes, write_entry
from dicetower.flows.play import HintWanted, MenuWanted
from dicetower.flows.shortlist import ANY_COLUMN, box_at, column_of, row_of
from dicetower.rules import Refused, events
from dicetower.rules.grid import MAX_POINTS
from dicetower.rules.turn import NO_CALL
from dicetower.ui.widgets import Cancelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Iterator

    from dicetower.coach.move import Move
    from dicetower.flows.play import Play

    Special = Callable[[], Awaitable[bool | None]]  # True if the same screen goes on afterwards


class TurnInHand:
    def __init__(self, play: "Play") -> None:
        self._play = play
        self._ui = play.ui
        self._game = play.game
        self._turn = play.game.turn
        self._moves = play.game.moves()
        self._typed = self._turn.rolls > self._turn.tower_rolls  # so BACK erases a die
        below = self._offer_below()
        specials = below + self._offer_specials()
        self._specials = [flow for _, flow in specials]
        labels = [label for label, _ in specials]
        self._screen = Boxes(play, play.shortlist().entries(), specials=labels, below=len(below))
        self._hint_wanted = False
        self._advice = ""  # a hint, in words
        self._closing = ""  # the columns that another roll would close, in words
        self._find_closing()
        if self._turn.buron_free:
            self._screen.cursor.go(0)
        self._start = self._place()
        self._put_cursor_back(play.live.cursor)
        if hint := play.hint:
            play.hint = None
            self._show_hint(*hint)

    async def run(self) -> None:
        """Returns once the game has moved on."""
        ui, play = self._ui, self._play
        while True:
            self._refresh()
            press = await ui.press(work=self._thinking)
            try:
                if press in keys.HOLDS and not self._game.own_dice:
                    self._hold(press)
                elif not self._screen.cursor.turn(press) and not await self._move(press):
                    play.live.cursor = 0
                    return
            except Cancelled:
                play.show_dice()
            except Refused as refusal:
                from dicetower.flows import refusals

                play.show_dice()
                may_call = refusal.rule == "roll_closes_all" and self._moves.callable_columns()
                await refusals.show(ui, "call_or_write" if may_call else refusal.rule)

    # The cursor, which the live game remembers through menus and power cuts

    def _place(self) -> int:
        """A special move, below 0, or one more than a box."""
        screen = self._screen
        if not screen.is_on_box():
            return screen.special(screen.cursor.index)
        return 1 + box_at(column_of(screen.box()), row_of(screen.box()))

    def _put_cursor_back(self, place: int) -> None:
        box = place - 1
        if place and not self._screen.go_to(place if place < 0 else box):
            column = column_of(box)  # a hint may have brought it out of its row's list
            if column != ANY_COLUMN and self._moves.writes(column) >> row_of(box) & 1:
                self._screen.point_at(box)

    # Presses

    def _hold(self, die: int) -> None:
        if die < len(self._turn.dice):
            self._moves.check_hold(die)
            held, sound = self._play.live.held ^ 1 << die, self._ui.sound
            self._set_held(held)
            sound.play(sound.HELD if held >> die & 1 else sound.FREED)

    def _set_held(self, held: int) -> None:
        live = self._play.live
        first_or_last = not (held and live.held)
        live.held = held
        self._ui.show_dice(self._turn.dice, held)
        if first_or_last and self._game.ruleset.keeping_matters:
            self._find_closing()

    def _move(self, press: int) -> "Awaitable[bool | None]":
        play, screen = self._play, self._screen
        if press == keys.BACK and not self._typed:
            raise MenuWanted
        if press == keys.ROLL or screen.is_on_box():
            play.forget_advice()  # one that is half worked out takes 9 KB
        if press == keys.PUSH and screen.is_on_box():
            return write_entry(play, screen)
        if press == keys.PUSH:
            return self._specials[screen.special(screen.cursor.index)]()
        if press != keys.ROLL:
            from dicetower.flows import own_dice

            return own_dice.run(play, press)
        if self._turn.buron_free:
            from dicetower.flows import buron

            return buron.take_or_roll(play)
        return play.roll(play.live.held)

    # The lines below the boxes, and the special moves above them

    def _offer_below(self) -> "list[tuple[str, Special]]":
        lines: list[tuple[str, Special]] = []
        if self._play.shortlist().count() < self._game.ruleset.boxes:
            lines.append((self._ui.say("Closed boxes"), self._closed_boxes))
        if self._typed:
            lines.append((self._ui.say("Game menu"), self._menu))
        return lines

    def _closed_boxes(self) -> "Awaitable[None]":
        from dicetower.flows import closed_boxes

        return closed_boxes.run(self._play)

    async def _menu(self) -> None:
        self._play.live.cursor = 0
        raise MenuWanted

    def _offer_specials(self) -> "list[tuple[str, Special]]":
        game, moves, say = self._game, self._moves, self._ui.say
        specials: list[tuple[str, Special]] = []
        if moves.buron():
            specials.append((say("Buron: roll again, free"), self._buron))
        if moves.joker_rows():
            left = game.ruleset.jokers_left(self._turn.sheet)
            specials.append((say("★ Joker (%d left)") % left, self._joker))
        if moves.choice():
            specials.append((say("Choice: pick the pair later"), self._choice))
        if moves.may_withdraw():
            specials.append((say("Withdraw the call"), self._withdraw))
        elif self._turn.call_column == NO_CALL and moves.callable_columns():
            specials.append((say("Call a box"), self._call))
        if game.ruleset.crossable_rows and moves.may_cross():
            specials.append((say("Cross a box out"), self._cross))
        if game.hints:
            specials.append((say("Hint"), self._ask_for_hint))
        return specials

    def _buron(self) -> "Awaitable[None]":
        return self._play.roll(self._moves.buron(), events.BURON)

    def _joker(self) -> "Awaitable[None]":
        from dicetower.flows import joker

        return joker.run(self._play)

    def _choice(self) -> "Awaitable[None]":
        from dicetower.flows import choice

        return choice.take(self._play)

    def _call(self) -> "Awaitable[None]":
        from dicetower.flows import call

        return call.run(self._play)

    def _cross(self) -> "Awaitable[None]":
        from dicetower.flows import cross

        return cross.run(self._play)

    async def _withdraw(self) -> None:
        self._play.live.play((events.WITHDRAW,))

    async def _ask_for_hint(self) -> bool:
        self._play.live.check_coach()
        self._play.live.play((events.HINT,))
        self._advice = self._ui.say("Thinking…")
        if self._play.is_short_of_heap():
            self._refresh()
            self._ui.paint()
            raise HintWanted
        self._hint_wanted = True
        return True

    # The screen

    def _refresh(self) -> None:
        place = self._place()
        self._play.live.cursor = 0 if place == self._start else place
        label = (self._limits() or self._ui.say("Odds if you roll on:")) if self._has_odds() else ""
        self._screen.footer = label or self._footer()
        self._screen.odds = ""
        self._ui.show(self._screen)

    def _find_closing(self) -> None:
        columns, say = self._moves.closing_columns(self._play.live.held), self._ui.say
        self._screen.mark_closing(columns)
        if not columns:
            self._closing = ""
        elif column_names.are_named(self._game.ruleset):
            self._closing = say("! closed by a roll")
        else:
            self._closing = say("! ROLL closes col. %s") % _spans(columns)

    def _footer(self) -> str:
        say, turn, ruleset = self._ui.say, self._turn, self._game.ruleset
        if self._advice:
            return self._advice
        if ruleset.win and ruleset.win.is_rolled(turn):
            return say("★ Write a box, and win!")
        if turn.buron_free:
            return say("ROLL is free: Buron")
        if turn.call_column != NO_CALL:
            return say("Called: %s") % self._play.label(turn.call_row)
        if not self._screen.is_on_box():
            return self._closing or (
                say("⊙ choose   ↩ erase") if self._typed else say("⊙ choose   ↩ menu")
            )
        if warning := self._limits() or self._closing:
            return warning
        column, row = self._screen.place()
        if ruleset.top.target and ruleset.rows[row].face:
            return say("→ bonus: %d of %d") % (turn.sheet.top(column), ruleset.top.target)
        return say("⊙ write   ↩ erase") if self._typed else say("⊙ write   ↩ menu")

    def _limits(self) -> str:
        """What the column's other boxes let the one under the cursor take, if they limit it."""
        say = self._ui.say
        least, most = self._turn.sheet.window(*self._screen.place())
        if most < max(least, 1):
            return say("→ it can take only 0")
        if most < MAX_POINTS:
            return say("→ from %d to %d") % (least, most) if least else say("→ at most %d") % most
        return say("→ at least %d") % least if least else ""

    def _has_odds(self) -> bool:
        """The box under the cursor scores nothing yet, and may wait for another roll."""
        turn, ruleset = self._turn, self._game.ruleset
        if self._advice or self._game.own_dice or not self._play.shows_odds():
            return False
        if turn.buron_free or not self._screen.is_on_box():
            return False
        if ruleset.win and ruleset.win.is_rolled(turn):
            return False
        column, row = self._screen.place()
        return turn.rolls < turn.most_rolls_in(column) and not turn.points(column, row)

    # Between presses

    def _thinking(self) -> "Iterator[None]":
        """A hint is worked out before it is asked for, so that it comes quickly."""
        play, screen = self._play, self._screen
        if self._hint_wanted:
            yield from play.advising()
            assert play.advice
            self._show_hint(*play.advice)
            yield
        if self._has_odds():
            column, row = screen.place()
            permille = yield from play.odds().chance(self._game, column, row, play.live.held)
            if permille is None:
                screen.footer = self._footer()
            else:
                screen.odds = _percent(permille)
            self._ui.show(screen)
        if self._game.hints and not play.is_short_of_heap():
            yield from play.advising()
        yield from play.preparing()

    def _show_hint(self, move: "Move", words: str) -> None:
        """Hold the dice to keep, or put the cursor on the box."""
        self._advice = words
        if move.kind in (events.ROLL, events.BURON):
            self._set_held(move.kept)
        elif move.kind == events.WRITE and move.joker == events.NO_JOKER:
            self._screen.point_at(box_at(move.column, move.row))
            self._ui.guard(keys.PUSH)  # the cursor has moved by itself
        self._hint_wanted = False
        self._ui.active_ms = self._ui.now_ms()  # so that the new holds are kept too
        self._refresh()


def _percent(permille: int) -> str:
    """Rounding never turns a doubt into a certainty."""
    if 0 < permille < 5:
        return "<1%"
    return str(99 if 995 <= permille < 1000 else (permille + 5) // 10) + "%"


def _spans(columns: "list[int]") -> str:
    """Columns by their numbers: "4,5", "1-9" or "1,5-7,9"."""
    spans = []
    for column in columns:
        if column - 1 in columns:
            continue
        last = column
        while last + 1 in columns:
            last += 1
        joint = "-" if last > column + 1 else ","
        spans.append(str(column + 1) + (f"{joint}{last + 1}" if last > column else ""))
    return ",".join(spans)
