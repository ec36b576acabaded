"""Changing the packs on flash: putting a game in, and taking one out."""

from dicetower import const

from . import MOVING, NO_GAME, PACK_BYTES, PACK_SUFFIX, StoreError, is_pack, lines, packs
from .log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from dicetower.hal import Flash

_MAX_APPENDED_BYTES = const(4096)  # a larger game starts a new pack


def names(flash: "Flash") -> "list[str]":
    """Newest first."""
    found = [name for name in flash.names() if is_pack(name)]
    found.sort(reverse=True)
    return found


def newest(flash: "Flash") -> str:
    """The pack that the next game goes to; empty if there is none."""
    return max([name for name in flash.names() if is_pack(name)] or [""])


def after(pack: str) -> str:
    """The name for a new pack, given the newest."""
    number = int(pack[: -len(PACK_SUFFIX)]) + 1 if pack else 1
    return f"{number:06}{PACK_SUFFIX}"


def add(flash: "Flash", pack: str, entry: packs.Entry) -> None:
    """Put a game at the end of `pack`, which is the newest, or else in a new one."""
    size = entry.end - entry.start
    used = flash.size(pack) if pack else PACK_BYTES
    if size <= _MAX_APPENDED_BYTES and used + size + packs.LABEL_BYTES <= PACK_BYTES:
        # One write: an error or Ctrl-C between two would close the pack on half a game.
        number = packs.count(lines.from_file(flash, pack), used) + 1
        lines.write(flash, pack, "ab", (b"".join(list(entry.pieces(number))),))
    else:
        lines.write(flash, lines.DRAFT, "wb", entry.pieces(1))
        flash.rename(lines.DRAFT, after(pack))


def move(flash: "Flash", log: Log, entry: packs.Entry) -> None:
    """Pack a game that is over, in place of its files."""
    pack = newest(flash)
    lines.write(flash, MOVING, "wb", (_note(flash, log.id, pack),))
    add(flash, pack, entry)
    log.remove()
    flash.remove(MOVING)


def finish_move(flash: "Flash") -> None:
    """After `move` was cut short: if the game reached its pack, its files go."""
    pack = newest(flash)
    note = lines.from_file(flash, MOVING)(0, lines.MAX_PAYLOAD)
    for entry in packs.entries(packs.from_file(flash, pack), flash.size(pack) if pack else 0):
        header = entry.header() if entry.number else None
        if header and note.startswith(header.id.encode()) and note != _note(flash, header.id, pack):
            Log(flash, header.id).remove()
        break
    flash.remove(MOVING)


def _note(flash: "Flash", game_id: str, pack: str) -> bytes:
    """Which game is moving, and where the packs end, to tell it from an older damaged copy."""
    return f"{game_id} {pack} {flash.size(pack) if pack else 0}".encode()


def remove(flash: "Flash", gone: packs.Entry) -> None:
    """Write the game's pack again without it."""
    # Only where each game ends is kept: a pack can hold hundreds of short ones.
    ends = [flash.size(gone.pack)]
    read = packs.from_file(flash, gone.pack)
    found = False
    for entry in packs.entries(read, ends[0]):
        if (entry.start, entry.end) == (gone.start, gone.end):
            found = True
            ends.pop()
        ends.append(entry.start)
    if not found:
        raise StoreError(NO_GAME)
    if ends == [0]:
        flash.remove(gone.pack)
        return
    lines.write(flash, lines.DRAFT, "wb", _renumbered(read, ends[-2::-1]))
    flash.rename(lines.DRAFT, gone.pack)


def _renumbered(read: "lines.Read", ends: "list[int]") -> "Iterator[bytes]":
    for number, end in enumerate(ends, 1):
        entry = next(packs.entries(read, end))
        # A game with no label stays as it is: a new one would call it damaged, and it may be whole.
        yield from entry.pieces(number) if entry.number else lines.chunks(read, entry.start, end)
