"""The finished games, to look at or to put right."""

from dicetower import const
from dicetower.flows.captions import Captions
from dicetower.flows.play import CorrectionWanted
from dicetower.store.archive import Archive
from dicetower.ui.painter import LINES
from dicetower.ui.widgets import Cancelled, Listing, choose, confirm, notice, pick, read_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Iterator

    from dicetower.store import Header
    from dicetower.ui.cursor import Cursor
    from dicetower.ui.kernel import Ui

_CACHED = const(8)


class _Finished:
    """The lines of up to a thousand games, read from flash as they come into sight."""

    def __init__(self, ui: "Ui") -> None:
        self.archive = Archive(ui.store)
        self._stopped = ui.say("stopped")
        self._count = len(self.archive)
        self._read: dict[int, tuple[Header | None, tuple[str, str]]] = {}

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> "tuple[str, str]":
        return self._game(index)[1]

    def header(self, index: int) -> "Header | None":
        return self._game(index)[0]

    def reading_ahead(self, cursor: "Cursor") -> "Iterator[None]":
        """Read the games just out of sight, for which a knob step would have to wait."""
        for index in (cursor.first + LINES, cursor.first - 1):
            if 0 <= index < self._count:
                self._game(index)
                yield

    def _game(self, index: int) -> "tuple[Header | None, tuple[str, str]]":
        if index not in self._read:
            self._read = {n: game for n, game in self._read.items() if abs(n - index) < _CACHED}
            entry = self.archive.entry(index)
            header = entry.header()
            names = header.players if header else ["?"]
            winners = ["★" + name for seat, name in enumerate(names) if entry.winners >> seat & 1]
            others = [name for seat, name in enumerate(names) if not entry.winners >> seat & 1]
            result = (str(entry.best_total), self._stopped, "⚠")[entry.state]
            self._read[index] = header, (", ".join(winners + others), result)
        return self._read[index]


async def run(ui: "Ui") -> None:
    captions = Captions(ui)
    index = 0
    while games := _Finished(ui):
        listing = Listing(ui.say("Finished games"), games, min(index, len(games) - 1))
        listing.aside = str(len(games))
        listing.footer = lambda place: captions.of(games.header(place))
        index = await pick(ui, listing, lambda: games.reading_ahead(listing.cursor))  # noqa: B023
        try:
            await (await _look_at(ui, games, index))
        except Cancelled:
            pass
    await notice(ui, ui.say("Finished games"), ui.say("There are none."))


async def _look_at(ui: "Ui", games: _Finished, index: int) -> "Awaitable[object]":
    """Returns the flow that mends the game, which needs all the stack; or else is Cancelled."""
    entry, header = games.archive.entry(index), games.header(index)
    title, say = games[index][0], ui.say
    look, correct, delete = say("Scores and sheets"), say("Correct a box"), say("Delete the game")
    offered = [look] + [correct] * ui.store.settings.corrections + [say("Change a name"), delete]
    wanted = offered[await choose(ui, title, [(it, "") for it in offered])] if header else delete
    if not header or wanted == delete:
        question = say("The tower will forget this game for good.")
        await confirm(ui, title, question, delete, grave=True)
        games.archive.remove(entry)
        if header:
            from dicetower.store.match import Match

            Match(ui.store).forget(header.id)
        raise Cancelled
    game, _ = await read_game(ui, games.archive.viewing(entry))
    where: tuple[int, ...] = ()
    if wanted == look:
        from dicetower.flows import scores

        try:
            await scores.run(ui, game, header)
        except CorrectionWanted as wish:
            wanted, where = correct, wish.args
    ui.unload()
    from dicetower.flows import mending

    if wanted == correct:
        return mending.correct_box(ui, game, header, where, entry)
    return mending.change_name(ui, game, header, entry)
