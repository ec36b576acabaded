"""The game in play: an event is checked, then made durable, then shown."""

import struct
from binascii import crc32

from dicetower import const
from dicetower.journal import DAMAGED, NO_GAME, StoreError, lines
from dicetower.journal.codec import is_id
from dicetower.journal.log import HAND_SUFFIX, Log, sweep
from dicetower.rules import Game, Refused, events
from dicetower.rules.columns import count_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from dicetower.entropy import DiceSource
    from dicetower.rules import Ruleset
    from dicetower.rules.events import Event
    from dicetower.store import Header, Store

_BOXES_IN_SMALL_HEAP = const(2000)  # on all the sheets: four players, whatever the ruleset
_HAND = "<IhB"  # which position it belongs to, the cursor and the holds; the dice entered follow
_HAND_BYTES = const(7)


class LiveGame:
    def __init__(self, store: "Store", dice_source: "DiceSource", small_heap: bool = False) -> None:
        self.store = store
        # Called before a game is built, so that it is not strewn among the garbage.
        self.collect: Callable[[], object] = lambda: None
        self.small_heap = small_heap  # as a Pico W has: see `check_coach` and `check_size`
        self.game: Game | None = None
        self.header: Header | None = None
        self.log: Log | None = None
        # The hand: what the player has begun, which is not yet an event. See `keep_hand`.
        self.held = 0  # the dice that HOLD has marked, as a mask
        self.entered: list[int] = []  # own dice typed so far, or drawn dice given to columns
        self.cursor = 0  # the place in the list of boxes; 0 is where it starts
        self._hand = b""  # as it stands on flash
        self.interrupted: str | None = None  # the id of a game that `interrupt` put aside
        self._dice_source = dice_source
        self._interrupted_rolls = self._interrupted_held = 0
        self._untidy = self._swept = False

    # Playing

    def play(self, event: "Event") -> None:
        """Refused or StoreError if it did not happen; then nothing has changed.

        After a MemoryError only the flash knows whether it happened, so the game is interrupted.
        """
        game, header, log = self.game, self.header, self.log
        if not (game and header and log):
            raise StoreError(NO_GAME)
        game.check(event)
        assert event[events.KIND] < events.FIRST_NEW or header.format > 1  # see `amending`
        turn, rolls = game.turn, game.turn.rolls
        try:
            log.append(event)
            game.apply_checked(event)
        except MemoryError:
            self.interrupt()
            self._interrupted_rolls = rolls
            raise
        self._untidy = True
        self.store.revision += 1
        if event[events.KIND] in events.ROLLS or event[events.KIND] == events.UNDO:
            self.held = game.turn.kept
        elif event[events.KIND] in (events.WRITE, events.ENTER):
            self.held = 0
        if game.turn is not turn or event[events.KIND] in events.SHOW_DICE + (events.OWN_DICE,):
            self.entered, self.cursor = [], 0

    def roll(self, held: int = 0, kind: int = events.ROLL) -> None:
        """Make a ROLL, CHOICE, BURON or DRAW from fresh noise. It may raise NoiseFailure too."""
        if not self.game:
            raise StoreError(NO_GAME)
        count = self.game.dice_to_roll(kind)
        if kind == events.DRAW:
            self.game.check((kind,) + (1,) * count)
        else:
            held &= (1 << count) - 1  # a five-dice game has a sixth HOLD button
            self.game.check_roll(held, kind)
        faces = self._dice_source.faces(count - count_rows(held))
        for position in range(count):
            if held >> position & 1:
                faces.insert(position, 0)
        self.play((kind,) + tuple(faces))

    def keep_hand(self) -> None:
        """Store the hand, unless opening the game would give it back already."""
        game, log = self.game, self.log
        if not (game and log):
            return
        position = _position(game)
        hand = struct.pack(_HAND, position, self.cursor, self.held) + bytes(self.entered)
        if hand != self._stored_hand(game, position):
            try:
                lines.write(log.flash, log.id + HAND_SUFFIX, "wb", (lines.line(hand),))
                self._hand = hand
            except StoreError:
                pass  # a full flash; play will say so if it matters

    def _stored_hand(self, game: Game, position: int) -> bytes:
        untouched = struct.pack(_HAND, position, 0, game.turn.kept)
        return self._hand if self._hand[:4] == untouched[:4] else untouched

    def upkeep(self) -> bool:
        """Do one slice of it, which may erase flash: only when no one is waiting."""
        if not self._swept:
            self._swept = True
            sweep(self.store.flash)
            return True
        if self._untidy and self.game and self.log:
            try:
                self._untidy = self.log.tidy(self.game)
            except StoreError:
                self._untidy = False  # a full flash; play will say so if it matters
            except MemoryError:
                self.interrupt()
                raise
            return self._untidy
        return False

    def ruleset(self, key: str) -> "Ruleset":
        """As the store's, but with no second copy of the one in play."""
        if self.game and self.game.ruleset.key == key:
            return self.game.ruleset
        return self.store.ruleset(key)

    def log_of(self, game_id: str) -> Log:
        """The one in use, if that game is in play."""
        return self.log if self.log and self.log.id == game_id else Log(self.store.flash, game_id)

    # What a small heap does without

    def check_coach(self) -> None:
        if self.small_heap:
            raise Refused("no_coach")

    def check_size(self, boxes: int, players: int, computers: object = None) -> None:
        """Refused unless the tower can seat so many players at sheets of so many boxes."""
        if computers:
            self.check_coach()
        if self.small_heap and boxes * players > _BOXES_IN_SMALL_HEAP:
            raise Refused("game_too_big")

    # Bringing a game into play

    def start(
        self,
        ruleset_key: str,
        players: "Sequence[str]",
        computers: "dict[int, str] | None" = None,
        own_dice: bool = False,
        paper: bool = False,
        event: str = "",
        ruleset: "Ruleset | None" = None,
    ) -> None:
        """Start a game; the live one stays in progress. StoreError if there is no room for it.

        A caller that has the `ruleset` already spares reading it again.
        """
        ruleset = ruleset or self.ruleset(ruleset_key)
        self.collect()
        from dicetower.store import new_game

        self.check_size(ruleset.boxes, len(players), computers)
        header = new_game.create(self.store, ruleset, players, computers, own_dice, paper, event)
        self.put_aside()
        self.collect()
        self.seat(Log(self.store.flash, header.id), header, Game(ruleset, len(players)))
        if own_dice or paper:
            self.play((events.PAPER,) if paper else (events.OWN_DICE, 1))

    def resume(self) -> bool:
        """Open the game that was live at power-off, if there was one."""
        game_id = self.store.last_id()
        if game_id:
            self.open(game_id)
        return bool(game_id)

    def open(self, game_id: str) -> None:
        for _ in self.opening(game_id):
            pass

    def opening(self, game_id: str) -> "Generator[int, None, bool]":
        """Make a game live, yielding a percentage. Only a big game with no snapshot takes long.

        A damaged game goes on from its last sound event, with "damaged" among its marks.
        Returns whether that damage was found just now.
        """
        from dicetower.store import games

        if self.log and self.log.id == game_id:
            self.put_aside()
        opened, rewrites = None, self.store.rewrites
        while not opened:  # again after a salvage, or if a PC pushed this very game meanwhile
            header = games.header(self.store, game_id)
            ruleset = self.ruleset(header.ruleset_key)
            self.check_size(ruleset.boxes, len(header.players), header.computers)
            self.put_aside()  # first, for two big games may not fit in the heap
            self.collect()
            opened = yield from games.loading(self.store, game_id, ruleset)
        self.seat(*opened)
        return self.store.rewrites != rewrites and DAMAGED in opened[1].marks

    def seat(self, log: Log, header: "Header", game: Game) -> None:
        """Make live a game that stands at the end of its log."""
        self.store.note_opened(log.id)
        self.log, self.header, self.game = log, header, game
        game.past = log.past
        try:
            line = lines.from_file(log.flash, log.id + HAND_SUFFIX)(0, lines.MAX_PAYLOAD)
        except StoreError:
            line = b""
        self._hand = line[1 : 1 + line[0]] if lines.starts_with_line(line) else b""
        hand = self._stored_hand(game, _position(game))
        _, self.cursor, held = struct.unpack_from(_HAND, hand)
        self.entered = list(hand[_HAND_BYTES:])
        # The holds still stand unless the move that was cut short, a roll or a box, was stored.
        same_dice = log.id == self.interrupted and game.turn.rolls == self._interrupted_rolls
        self.held = self._interrupted_held if same_dice else held
        self.interrupted = None
        self._untidy = True
        self.store.revision += 1

    # Taking it out of play

    def put_aside(self) -> None:
        """Free the live game's memory. It stays in progress."""
        self.game = self.header = self.log = None
        self.held = 0
        self.store.revision += 1

    def interrupt(self) -> None:
        """Put the game aside so that opening it again brings its holds back. Allocates nothing."""
        if self.game and self.log:
            self.interrupted = self.log.id
            self._interrupted_rolls = self.game.turn.rolls
            self._interrupted_held = self.held
            self.put_aside()

    def close(self) -> None:
        """Put the live game away for good if it is over, and else aside."""
        game, log = self.game, self.log
        try:
            if game and log and game.over:
                from dicetower.store import closing

                closing.pack(self.store, log, closing.entry_of(log, game))
        finally:
            self.put_aside()

    def delete(self, game_id: str) -> None:
        """Delete a game in progress, be it the live one or another."""
        if not is_id(game_id):
            raise StoreError(NO_GAME)
        if self.log and self.log.id == game_id:
            self.put_aside()
        Log(self.store.flash, game_id).remove()
        self.store.rewritten()


def _position(game: Game) -> int:
    """A checksum that tells one moment of a game from any other at which a hand would differ."""
    turn = game.turn
    facts = [game.player, game.own_dice, turn.rolls] + turn.dice + game.drawing + game.drawn
    return crc32(turn.sheet.written, crc32(bytes(facts)))
