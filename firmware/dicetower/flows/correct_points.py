"""Correcting a box of a paper game: it gets other points, or they go in another box."""

from dicetower.flows import pad
from dicetower.rules import events, paper
from dicetower.rules.corrections import check_box, copy_sheet
from dicetower.rules.sheet import EMPTY, Sheet
from dicetower.ui.widgets import Cancelled, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.flows.correcting import Correcting
    from dicetower.rules.events import Event


async def run(work: "Correcting", column: "int | None") -> "Event":
    ui, ruleset, sheet = work.ui, work.game.ruleset, work.sheet
    if column is None:
        columns = [at for at, written in enumerate(sheet.written) if written]
        column = await work.choose_column(ui.say("In which column?"), columns[0], columns)
    rows = [row for row in range(len(ruleset.rows)) if sheet.box(column, row) != EMPTY]
    lines = [(work.label(column, row), str(sheet.box(column, row))) for row in rows]
    extra = paper.extra_points(ruleset, sheet, column)
    if extra or column in pad.extra_columns(ruleset, sheet):
        lines.append((ui.say("Extra bonuses"), str(extra)))
    index = await choose(ui, ui.say("Which box is wrong?"), lines)
    if index < len(rows):
        words, event = await _amend(work, column, rows[index])
    else:
        words, event = await _extra(work, column)
    after = Sheet(ruleset, bytearray(sheet.coefficients))
    copy_sheet(sheet, after)
    paper.write(ruleset, after, event)
    await work.confirm(words, after)
    return event


async def _amend(work: "Correcting", column: int, row: int) -> "tuple[str, Event]":
    ui, ruleset, sheet = work.ui, work.game.ruleset, work.sheet
    check_box(work.game, work.seat, column, row)
    title = work.label(column, row)
    columns = [at for at in range(len(ruleset.columns)) if at == column or not sheet.is_full(at)]
    to_column = await work.choose_column(ui.say("To which column?"), column, columns)
    rows = [row] * (to_column == column)
    rows += [at for at in range(len(ruleset.rows)) if sheet.box(to_column, at) == EMPTY]
    lines = [("→ " + work.label(to_column, at), "") for at in rows]
    if to_column == column:
        lines[0] = (ui.say("Other points"), "▸")
    to_row = rows[await choose(ui, title, lines)]
    target = work.label(to_column, to_row)
    points = await pad.ask_points(ui, ruleset, to_row, target, work.name)
    if (to_column, to_row, points) == (column, row, sheet.box(column, row)):
        raise Cancelled  # it was right after all, so the game is not marked
    event = events.on_paper(events.AMEND, work.seat, to_column, to_row, points) + (column, row)
    return f"{title} {sheet.box(column, row)}\n→ {target} {points}", event


async def _extra(work: "Correcting", column: int) -> "tuple[str, Event]":
    ruleset, title = work.game.ruleset, work.ui.say("Extra bonuses")
    assert ruleset.extra
    now = paper.extra_points(ruleset, work.sheet, column)
    possible = [points for points in ruleset.extra.possible_points(ruleset) if points != now]
    points = possible[await choose(work.ui, title, [(str(points), "") for points in possible])]
    return f"{title}\n{now} → {points}", events.on_paper(events.EXTRA, work.seat, column, 0, points)
