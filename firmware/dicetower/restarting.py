"""Starting the firmware again, for the sake of its heap, with nothing forgotten.

MicroPython keeps every name that it has ever loaded, wherever in the heap it first fell. After many
screens that is 20 KB, in pieces all over. Only a restart clears it, which takes a few seconds.
The little that is not on flash is carried over in two of the chip's registers.
"""

import struct

from dicetower import const
from dicetower.store import DAY_SECONDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower import hal
    from dicetower.link import Link
    from dicetower.store import Store

# The date; the seconds for which it holds, if a player gave it; the count of shortages; and flags
# above the matrices' orientation, which the self-test may have changed.
_CARRIED = "<IHBB"
_ORIENTATION = const(0x0F)
_AT_MENU = const(0x10)
_IN_GAME = const(0x20)  # so that the registers are never both 0, as they are after power-on


def restart(board: "hal.Board", store: "Store", link: "Link", at_menu: bool) -> None:
    date, seconds = store.date() or 0, (store.answer_ms_left() + 999) // 1000
    flags = (_AT_MENU if at_menu else _IN_GAME) | board.dice.orientation
    carried = struct.pack(_CARRIED, date, seconds, min(link.context.memory_shortages, 255), flags)
    board.system.restart(struct.unpack("<II", carried))


def carry_on(board: "hal.Board", store: "Store", link: "Link") -> bool:
    """True if the tower was at its main menu."""
    carried = struct.pack("<II", *board.system.carried)
    date, seconds, link.context.memory_shortages, flags = struct.unpack(_CARRIED, carried)
    if seconds:
        store.tell_day(date // DAY_SECONDS, 1000 * seconds)
    elif date:
        store.set_date(date)
    board.dice.set_orientation(flags & _ORIENTATION)
    return bool(flags & _AT_MENU)
