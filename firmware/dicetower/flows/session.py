"""From power-on to power-off: a game or the main menu, and a word on whatever goes wrong."""

from dicetower import const
from dicetower.entropy import NoiseFailure
from dicetower.flows.opening import open_game
from dicetower.flows.play import (
    GameWanted,
    HintWanted,
    MenuWanted,
    Play,
    ResumeWanted,
    ScoresWanted,
    Wish,
)
from dicetower.rules import Refused
from dicetower.store import StoreError
from dicetower.ui.widgets import Cancelled
from dicetower.unloading import many_were_loaded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from dicetower.ui.kernel import Ui

_MOST_SHORTAGES = const(3)  # with no move between them: the game is then too much for this tower


class Session:
    def __init__(self, ui: "Ui") -> None:
        self.play: Play | None = None  # the game on the table
        self.wants_restart = False  # what comes next needs all the heap that it can get
        self._ui = ui
        self._shortages = 0  # how often the heap has run out since the last move
        self._short_game_id: str | None = None  # the game in which it last did

    async def run(self, resume: bool = False, self_test: bool = False, short: bool = False) -> None:
        """`short` says that the heap has just run out, and that the game was interrupted."""
        ui, live = self._ui, self._ui.live
        self.play = None
        fragmented = False  # the heap, by the menus or by an earlier game
        played = False
        game_id = ui.store.last_id() if resume else None
        wish: Wish | None = None
        trouble: Refused | StoreError | NoiseFailure | None = None
        ui.shows_store = False
        if self_test:
            await _self_test(ui)
        if short:
            game_id = await self._report_shortage()
        while True:
            if self.play and self.play.game is not live.game:
                self.play = None  # at once, for two big games may not fit in the heap
            ui.shows_store = False
            ui.unload(turn_too=not self.play)
            try:
                if trouble:  # here, since a way out that it offers may fail too
                    told, trouble = trouble, None
                    await _explain(ui, told)
                elif game_id:
                    wanted, game_id = game_id, None
                    await open_game(ui, wanted)
                elif wish:
                    granted, wish = wish, None
                    await self._grant(granted)
                elif live.header:
                    frugal = live.small_heap or live.header.id == self._short_game_id
                    if not self.play:
                        self.play = Play(ui, frugal)
                        self.wants_restart = fragmented and (
                            self.is_short_of_heap() or many_were_loaded()
                        )
                    fragmented = played = True
                    await self._play()
                else:
                    self.wants_restart = played and live.small_heap
                    fragmented, played = True, False
                    try:
                        await _main_menu(ui)
                    except Cancelled:
                        game_id = ui.store.last_id()
            except Wish as raised:
                wish = raised
            except Cancelled:
                pass
            except (Refused, StoreError, NoiseFailure) as raised:
                trouble = raised

    def is_short_of_heap(self) -> bool:
        return self.play.is_short_of_heap() if self.play else self._ui.live.small_heap

    # The next two read `self.play` themselves: in `run`'s frame, it would keep an old game alive.

    def _grant(self, wish: Wish) -> "Awaitable[None]":
        ui, play = self._ui, self.play
        if isinstance(wish, GameWanted):
            from dicetower.flows import line_up

            self.play = None
            return line_up.begin(ui, wish)
        if isinstance(wish, ResumeWanted):
            from dicetower.flows import resuming

            return resuming.run(ui, *wish.args)
        assert play
        play.make_room()
        if isinstance(wish, HintWanted):
            return play.find_hint()
        if isinstance(wish, ScoresWanted):
            from dicetower.flows import scores

            return scores.run(ui, play.game, play.header)
        play.drop_coach()
        from dicetower.flows import mending

        return mending.correct_box(ui, play.game, play.header, wish.args)

    async def _play(self) -> None:
        play = self.play
        assert play
        play.forget_advice()
        play.show_dice()
        try:
            await _next_move(play)
            self._shortages = 0
            return
        except MenuWanted:
            pass
        play.make_room()
        from dicetower.flows import game_menu

        await game_menu.run(play)

    async def _report_shortage(self) -> "str | None":
        """Say that the heap ran out. Returns the id of the game to go on with, if any."""
        from dicetower.flows import troubles

        game_id = self._short_game_id = self._ui.live.interrupted
        self._shortages += 1
        if self._shortages >= _MOST_SHORTAGES:
            self._shortages = 0
            game_id = self._ui.live.interrupted = None
        await troubles.short_of_memory(self._ui, going_on=bool(game_id))
        return game_id


# These return their flow and do not await it, so they take none of the stack while it runs.


def _next_move(play: Play) -> "Awaitable[None]":
    """The game's position alone says what comes next."""
    game = play.game
    if game.over:
        play.make_room()
        from dicetower.flows import ending

        return ending.run(play)
    if game.own_dice and play.live.entered and not game.drawing:
        from dicetower.flows import own_dice

        return own_dice.run(play)
    if game.player in play.header.computers:
        from dicetower.flows import computer

        return computer.run(play)
    if game.drawing:
        from dicetower.flows import coefficients

        return coefficients.run(play)
    if game.paper:
        from dicetower.flows import pad

        return pad.run(play)
    if game.turn.nameable:
        from dicetower.flows import choice

        return choice.name_pair(play)
    if game.turn.rolls:
        from dicetower.flows import turn

        return turn.TurnInHand(play).run()
    from dicetower.flows import handover

    return handover.run(play)


def _main_menu(ui: "Ui") -> "Awaitable[object]":
    from dicetower.flows import main_menu

    return main_menu.run(ui)


def _self_test(ui: "Ui") -> "Awaitable[None]":
    from dicetower.flows import self_test

    return self_test.run(ui)


def _explain(ui: "Ui", trouble: "Refused | StoreError | NoiseFailure") -> "Awaitable[None]":
    if isinstance(trouble, Refused):
        from dicetower.flows import refusals

        return refusals.show(ui, trouble.rule)
    if isinstance(trouble, StoreError):
        from dicetower.flows import troubles

        return troubles.store_failed(ui, trouble.reason)
    from dicetower.flows import noise

    return noise.run(ui)
