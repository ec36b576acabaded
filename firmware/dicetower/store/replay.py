"""Replaying a stored game as far as it is sound."""

from dicetower.journal import DAMAGED, NEWER, StoreError
from dicetower.rules import ReplayError, replaying

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from dicetower.journal.codec import GameReader
    from dicetower.rules import Game


def replaying_sound_part(
    game: "Game", reader: "GameReader"
) -> "Generator[int, None, tuple[Game, bool]]":
    """Yields a percentage. Returns the game, and whether all of it was sound.

    An event of a later release is no damage, and must not be cut off: it is StoreError(NEWER).
    """
    try:
        for _ in replaying(game, reader.events()):
            yield reader.percent()
    except ReplayError as error:
        if error.reason == ReplayError.NEWER:
            raise StoreError(NEWER)
        return game, False
    except StoreError as error:
        if error.reason != DAMAGED:
            raise
        return game, False
    return game, True
