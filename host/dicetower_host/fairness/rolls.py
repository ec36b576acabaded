"""The rolls that a tower made in a game, each with what came before it."""

from collections.abc import Iterator
from typing import NamedTuple

from dicetower.rules import events, replaying
from dicetower_host.record import Record

Faces = tuple[int, ...]

_ROLLS = (*events.ROLLS, events.DRAW)


class Roll(NamedTuple):
    """Faces are sorted: an exported record does not keep their positions, so no test uses them."""

    player: str
    faces: Faces  # of the dice that were rolled, and not of those kept
    kept: Faces
    previous: Faces  # the game's roll before this one, whoever made it


def why_left_out(record: Record) -> str | None:
    if record.paper:
        return "paper"
    if "typed" in record.marks:
        return "typed"
    if any(event[events.KIND] == events.ENTER for event in record.events):
        return "own_dice"
    if "forked" in record.marks:  # its rolls up to the fork would count twice
        return "forked"
    return None


def rolls_of(record: Record) -> Iterator[Roll]:
    game = record.new_game()
    previous: Faces = ()
    for event in replaying(game, record.events, ahead=True):
        if event[events.KIND] in _ROLLS:
            thrown = events.faces_of(event)
            faces = tuple(sorted(face for face in thrown if face))
            # The two dice that a choice sets aside have no face yet.
            before = game.turn.dice if event[events.KIND] != events.CHOICE else []
            kept = sorted(old for old, new in zip(before, thrown, strict=False) if not new)
            yield Roll(record.players[game.player], faces, tuple(kept), previous)
            previous = faces
