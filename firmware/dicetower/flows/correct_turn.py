"""Correcting a turn that had dice: it moves, swaps boxes with another, or gets other own dice."""

from dicetower.flows.correcting import Correcting
from dicetower.rules import Refused
from dicetower.rules.corrections import NO_TURN, Story, check_box, correction, preparing
from dicetower.ui.font import FACES
from dicetower.ui.widgets import Cancelled, Listing, choose, notice, pick, read_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from dicetower.rules.events import Event
    from dicetower.rules.sheet import Sheet


class _Turns:
    """The lines of some of a sheet's turns, made as they come into sight."""

    def __init__(self, work: Correcting, story: Story, turns: "Sequence[int]") -> None:
        self._work = work
        self._story = story
        self.turns = turns

    def __len__(self) -> int:
        return len(self.turns)

    def __getitem__(self, index: int) -> "tuple[str, str]":
        box = self._story.box(self.turns[index])
        return self._work.label(*box), str(self._work.sheet.box(*box))


async def run(work: Correcting, column: "int | None") -> "Event":
    """The latest turn comes first. With a `column`, only its turns are listed."""
    ui, story = work.ui, Story(work.game, work.seat)
    await read_game(ui, story.reading())
    turns: Sequence[int] = range(story.count - 1, -1, -1)
    if column is not None:
        turns = [turn for turn in turns if story.box(turn)[0] == column]
    listing = Listing(ui.say("Which box is wrong?"), _Turns(work, story, turns))
    listing.footer = lambda index: work.name + ", " + ui.say("turn %d") % (turns[index] + 1)
    while True:
        turn = turns[await pick(ui, listing)]
        try:
            return await _correct(work, story, turn)
        except Cancelled:
            pass


async def _correct(work: Correcting, story: Story, turn: int) -> "Event":
    ui, game, source = work.ui, work.game, story.box(turn)
    check_box(game, work.seat, *source)
    then = (await read_game(ui, story.recalling(turn))).turn
    dice, own_dice = then.dice, then.rolls > then.tower_rolls
    del then
    ui.show_dice(dice)
    title, faces = work.label(*source), []
    if own_dice:
        lines = [(ui.say("Another box"), "▸"), (ui.say("Other dice"), "▸")]
        if await choose(ui, title, lines):
            from dicetower.flows.own_dice import ask_faces

            faces = await ask_faces(ui, title, len(dice))
            if sorted(faces) == sorted(dice):
                faces = []  # they were right after all
            dice = faces or dice
            ui.show_dice(dice)
    column, columns = source[0], range(len(game.ruleset.columns))
    while True:
        column = await work.choose_column(ui.say("To which column?"), column, columns)
        if options := await read_game(ui, _options(work, story, source, column, faces)):
            break
        await notice(ui, title, ui.say("The rules leave this turn no other box there."))
        if len(columns) == 1:
            raise Cancelled
    lines = [
        (_arrow(story, source, column, row) + work.label(column, row), f"{gain:+}")
        for row, gain in options
    ]
    gains = [gain for _, gain in options]
    listing = Listing(title, lines, 0 if faces else gains.index(max(gains)))
    listing.aside = "".join([FACES[face] for face in dice])
    listing.footer = ui.say("→ move   ↕ swap")
    row = options[await pick(ui, listing)][0]
    event = correction(work.seat, source, (column, row), faces)
    await read_game(ui, preparing(game, event, story))
    assert game.trial
    target = _arrow(story, source, column, row) + work.label(column, row)
    await work.confirm(f"{listing.aside if faces else title}\n{target}", game.trial[2])
    return event


def _options(
    work: Correcting, story: Story, source: "tuple[int, int]", column: int, faces: "list[int]"
) -> "Generator[int, None, list[tuple[int, int]]]":
    """The column's rows that the referee allows, each with what the total would gain."""
    rows = range(len(work.game.ruleset.rows))
    # In the order of the turns that they hold, so that the sheet is replayed up to there just once.
    order = sorted([(story.turn_in(column, row) % (story.count + 1), row) for row in rows])
    options = []
    for done, (_, row) in enumerate(order):
        if not faces and (column, row) == source:
            continue
        trial = story.trying(correction(work.seat, source, (column, row), faces))
        try:
            while True:
                yield (100 * done + next(trial)) // len(order)
        except StopIteration as end:
            after: Sheet = end.value
            if work.amender.allows(work.seat, after):
                options.append((row, after.provisional() - work.sheet.provisional()))
        except Refused:
            pass
    options.sort(key=lambda option: ((column, option[0]) != source, option[0]))
    return options


def _arrow(story: Story, source: "tuple[int, int]", column: int, row: int) -> str:
    return "→ " if (column, row) == source or story.turn_in(column, row) == NO_TURN else "↕ "
