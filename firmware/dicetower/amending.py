"""Changing a stored game in ways that adding to its end cannot: its format, names and match.

The game, or its pack, is written again under another name and then renamed, so a power cut leaves
the old one or the new. The work is done by generators, which yield a percentage.
"""

from dicetower.journal import DAMAGED, StoreError, lines
from dicetower.journal.codec import Header
from dicetower.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from dicetower.journal.packs import Entry
    from dicetower.live import LiveGame
    from dicetower.rules import Game
    from dicetower.rules.events import Event
    from dicetower.rules.sheet import Sheet

    Job = Generator[int, None, None]


class Amender:
    """Of the game in play, or with an `entry` of a finished one that was replayed from its pack."""

    def __init__(
        self, live: "LiveGame", game: "Game", header: Header, entry: "Entry | None" = None
    ) -> None:
        if entry and not (entry.is_whole() and game.over):
            raise StoreError(DAMAGED)
        self.game = game
        self.header = header
        self.entry = entry
        self._live = live

    def allows(self, seat: int, sheet: "Sheet") -> bool:
        """Whether a correction may leave this sheet. A game that is packed must stay over."""
        game, win = self.game, self.game.ruleset.win
        if not (self.entry and win) or game.stopped or game.round == game.ruleset.boxes:
            return True
        return seat != game.won_by_a_roll() or win.winner([sheet]) == 0

    def recording(self, event: "Event") -> "Job":
        """Play an event of format 2. The game's first one raises its format in the same step."""
        if event[events.KIND] == events.CORRECT:
            from dicetower.rules.corrections import preparing

            yield from preparing(self.game, event)
        if self.entry or self.header.format == 1:
            yield from self._rewriting(self.header.players, event)
        else:
            self._live.play(event)

    def joining(self, name: str) -> "Job":
        """StoreError unless the flash has room for one more sheet to be played to its end."""
        from dicetower.store import space

        players, old = self.header.players + [name], self.header
        for _ in space.claiming_game(
            self._live.store.flash, Header(old.id, old.ruleset_key, players)
        ):
            yield 0
        yield from self._rewriting(players, (events.JOIN,))

    def renaming(self, seat: int, name: str) -> "Job":
        players = list(self.header.players)
        players[seat] = name
        return self._rewriting(players, None)

    def _rewriting(self, players: "list[str]", event: "Event | None") -> "Job":
        from dicetower.journal import rewriting

        old, game, entry = self.header, self.game, self.entry
        store, log = self._live.store, self._live.log
        new = Header(old.id, old.ruleset_key, players, old.computers, old.date, old.marks)
        new.event, new.latecomers = old.event, len(players) - game.starters
        new.format = 2 if event else old.format
        if event:
            game.check(event)
        if entry:
            if event:  # first, for the label's sake; after a failure, nobody looks at this copy
                game.apply_checked(event)
            for sheet in game.sheets:
                sheet.total()  # which the sheet keeps: from the label, it would fill the stack
                yield 0
            entry.sum_up(game.outcome())
            yield from rewriting.repacking(
                store.flash, entry, *rewriting.amended(entry, new, event)
            )
        else:
            assert log
            log.merge()
            read, size = rewriting.amended(log, new, event)
            yield from rewriting.drafting(store.flash, lines.chunks(read, 0, size), size)
            log.replace(lines.AMENDED)
            if event:
                game.apply_checked(event)
        old.players, old.format, old.latecomers = players, new.format, new.latecomers
        store.rewritten()
        if log and not entry:
            log.save_snapshot(game)  # or a power cut would have the whole game replayed
