"""What the flows of a game share: its moves, its coach, and its names and figures for screens.

The game's position is the referee's. Nothing here would be missed after a power cut.
"""

from dicetower import const, keys
from dicetower.entropy import NoiseFailure
from dicetower.flows import column_names
from dicetower.flows.shortlist import Pars, Shortlist
from dicetower.rules import Refused, events
from dicetower.rules.events import NO_JOKER
from dicetower.ui import font
from dicetower.ui.tumble import Tumble
from dicetower.ui.widgets import Message, confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicetower.coach.keeps import Keeps
    from dicetower.coach.move import Move
    from dicetower.coach.odds import Odds
    from dicetower.flows.coaching import Coach
    from dicetower.rules.sheet import Sheet
    from dicetower.ui.kernel import Ui

_TITLE_ROOM = const(122)
_BOXES_BESIDE_COACH = const(2000)  # on all the sheets: four of 36 columns


class MenuWanted(Exception):
    """Unwinds to where the game's menu is opened, so that nothing stays in memory under it."""


class Wish(Exception):
    """Unwinds all the menus likewise, for something that needs the heap that they take."""


class CorrectionWanted(Wish):
    """Its arguments are a seat and a column, if the players have picked them."""


class ScoresWanted(Wish):
    pass


class HintWanted(Wish):
    """A big game has no room for both the coach and the screen of a turn."""


class ResumeWanted(Wish):
    """Its argument is the id of a game in progress."""


class GameWanted(Wish):
    """Its arguments are those of `LiveGame.start`."""


class Play:
    def __init__(self, ui: "Ui", frugal: bool) -> None:
        """A `frugal` game has little heap, so it works out nothing unasked."""
        assert ui.live.game and ui.live.header
        self.ui = ui
        self.live = ui.live
        self.game = ui.live.game
        self.header = ui.live.header
        self.frugal = frugal
        self.pars = Pars(self.game.ruleset)
        self.advice: tuple[Move, str] | None = None  # the coach's next move, and its words for it
        self.hint: tuple[Move, str] | None = None  # the advice that the next screen is to show
        self._crowded = False  # the coach has been found to leave too little heap
        self._keeps: Keeps | None = None  # the odds and the coach share them
        self._odds: Odds | None = None
        self._coach: Coach | None = None
        self._shortlist: Shortlist | None = None
        self._shortlist_of: object = None

    # Moves

    async def roll(self, held: int, kind: int = events.ROLL) -> None:
        ui, game = self.ui, self.game
        if kind != events.DRAW:
            game.check_roll(held, kind)
        if ui.dice_source.failure:
            raise NoiseFailure(ui.dice_source.failure)
        faces = game.turn.dice if held and kind != events.CHOICE else [0] * game.dice_to_roll(kind)
        tumble = Tumble(ui, faces, held)
        if ui.draws_dice:  # so its first frame needs the screen, before the roll is stored
            dice_alone = Message("", "", "")
            dice_alone.with_dice = True
            ui.show(dice_alone)
            ui.paint()
        try:
            self.live.roll(held, kind)
        except Exception:
            self.show_dice()
            raise
        tumble.spin()
        self.shortlist()
        rolling = Message(self.name(), ui.say("Rolling…"), "")
        rolling.aside, rolling.with_dice = self.standing(), True
        ui.show(rolling)
        await tumble.settle(game.drawn or game.turn.dice)

    async def write(self, column: int, row: int, joker: "tuple[int, int]" = NO_JOKER) -> None:
        """Write a box that a person has picked, asking first if that is due."""
        say = self.ui.say
        points = self.game.points(column, row, *joker)
        if not points or self.ui.store.settings.confirm_boxes:
            question = say("Write %d in\n%s?") % (points, self.label(row))
            if tag := column_names.tag(self.ui, self.game.ruleset, column):
                question += "\n" + say("Column: %s") % tag
            await confirm(self.ui, "", question, say("Write %d") % points)
        self.record_box(events.write(column, row, joker))

    def record_box(self, event: "events.Event") -> None:
        sound, dice = self.ui.sound, self.game.turn.dice
        alike = max(dice.count(dice[0]), dice.count(dice[1])) >= min(5, len(dice))
        self.live.play(event)
        sound.play(sound.FANFARE if alike or self.game.over else sound.WRITTEN)
        self.ui.guard_roll()

    def may_undo(self) -> bool:
        last_write = self.game.last_write
        return last_write is not None and last_write.player not in self.header.computers

    def undo(self) -> None:
        if self.game.last_write and not self.may_undo():
            raise Refused("computer_box")
        self.live.play((events.UNDO,))
        self.ui.sound.play(self.ui.sound.UNDONE)
        self.ui.guard_roll()

    # The coach. It is loaded when first wanted, and may be dropped at any moment, so only the
    # work that is given to `Ui.press` may hold on to it.

    def wants_coach(self) -> bool:
        return bool(self.game.hints or self.header.computers)

    def shows_odds(self) -> bool:
        return self.ui.store.settings.show_odds and not self.frugal

    def odds(self) -> "Odds":
        if not self._odds:
            from dicetower.coach.odds import Odds

            self._odds = Odds(self.game.ruleset, self._keeps)
            self._keeps = self._odds.keeps
        return self._odds

    def preparing(self) -> "Iterator[None]":
        """Get ahead with what the coach will need. It goes on from where it was dropped."""
        if self.wants_coach():
            if not self.is_short_of_heap():
                yield from self._loaded_coach().warming()
            if self.is_short_of_heap():
                self._coach = None
                return
        if self.shows_odds():
            yield from self.odds().prepare()

    def advising(self) -> "Iterator[None]":
        """Find the `advice`. It goes on from where it was dropped."""
        if self.advice:
            return
        if self.is_short_of_heap() and not self._coach:
            self.make_room()
            self.ui.store.spare_heap()
        self.advice = yield from self._loaded_coach().advising()
        if self.is_short_of_heap():
            self.make_room()
            self.ui.heap.collect()

    async def find_hint(self) -> None:
        """Behind a picture that no longer answers. ROLL or BACK gives it up."""

        def thinking() -> "Iterator[None]":
            yield from self.advising()
            self.ui.due_ms = 0

        while (press := await self.ui.press(work=thinking)) not in (keys.ROLL, keys.BACK):
            if press == keys.NONE:
                self.hint = self.advice
                return
        self.make_room()
        self.ui.pass_on(press)

    def forget_advice(self) -> None:
        self.advice = None
        if self._coach:
            self._coach.forget()

    def drop_coach(self) -> None:
        self._coach = self._odds = self._keeps = None

    def is_short_of_heap(self) -> bool:
        """Then the coach is loaded for one move at a time, and takes turns with the PC."""
        if self._coach and self._coach.crowds_heap:
            self._crowded = True
        boxes = len(self.game.sheets) * self.game.ruleset.boxes
        return self.frugal or self._crowded or boxes > _BOXES_BESIDE_COACH

    def make_room(self) -> None:
        """Free heap for a menu or a sheet. The coach is slow to get back, so it stays if it can."""
        all_of_it = self.game.over or self.is_short_of_heap() or not self.ui.heap.is_roomy()
        if all_of_it:
            self.drop_coach()
        self._shortlist = None
        self.ui.unload(turn_too=all_of_it)

    def _loaded_coach(self) -> "Coach":
        if not self._coach:
            self.ui.heap.collect()  # so that it fills the gaps, and is not strewn among garbage
            keeps = self._keeps = self._keeps or _new_keeps(self.game.ruleset.dice)
            from dicetower.flows.coaching import Coach

            self._coach = Coach(self.ui, self.game, self.header.computers, keeps)
        return self._coach

    # What screens show

    def shortlist(self, joker: "tuple[int, int]" = NO_JOKER) -> Shortlist:
        wanted = (self.ui.store.revision, joker)
        if not self._shortlist or wanted != self._shortlist_of:
            self._shortlist, self._shortlist_of = Shortlist(self.game, self.pars, joker), wanted
        return self._shortlist

    def show_dice(self) -> None:
        game, held = self.game, self.live.held
        faces = game.drawn or game.turn.dice
        if game.last_write and not game.own_dice:
            faces = game.last_write.turn.dice  # they stay on the table until the next roll
        elif game.turn.nameable:
            faces = [0 if held >> die & 1 else faces[die] for die in range(len(faces))]
        self.ui.show_dice(faces, held)

    def name(self, player: "int | None" = None) -> str:
        seat = self.game.player if player is None else player
        return ("▣ " if seat in self.header.computers else "") + self.header.players[seat]

    def label(self, row: int) -> str:
        return self.ui.label(self.game.ruleset.rows[row].label)

    def standing(self) -> str:
        """The round, then `total_and_rolls`. Beside a long name, the round is cut down."""
        number, rest = self.game.round + 1, "  " + self.total_and_rolls()
        text = f"{number}/{self.game.ruleset.boxes}{rest}"
        if font.width(self.name() + text) > _TITLE_ROOM:
            return self.ui.say("T%d") % number + rest
        return text

    def total_and_rolls(self) -> str:
        """The player's total, and a full dot for each roll left; with saved rolls, their number."""
        turn = self.game.turn
        left = turn.most_rolls() - turn.rolls
        dots = "○" * turn.rolls + "●" * left
        if len(dots) > turn.ruleset.rolls:
            dots = f"{left}×●" if left else "○"
        return total_text(turn.sheet) + "  " + dots


def _new_keeps(dice: int) -> "Keeps":
    from dicetower.coach.keeps import Keeps

    return Keeps(dice)


def total_text(sheet: "Sheet") -> str:
    """Where only finished columns count, this is the provisional total, marked with a tilde."""
    return f"~{sheet.provisional()}" if sheet.ruleset.finished_only else str(sheet.total())
