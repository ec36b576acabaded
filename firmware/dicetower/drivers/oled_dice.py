"""The `oled` build's dice: a 64 by 64 face in the middle of each panel, solid when held."""

from dicetower import const
from dicetower.drivers.dice import DICE, HELD, PIP_ROWS, Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower.drivers.oled import Oled

_SIDE = const(64)
_FIRST_COLUMN = const(32)

# The pieces, a byte a column with bit 0 on top. All are left halves or left corners.
_PIP = (b"\x00\x00\xc0\xf0\xf8\xf8\xfc\xfc", b"\x00\x00\x03\x0f\x1f\x1f\x3f\x3f")
_OUTLINE = (b"\xc0\xf0\x3c\x0c\x06\x06\x03\x03", b"\x03\x0f\x3c\x30\x60\x60\xc0\xc0")
_SOLID = (b"\xc0\xf0\xfc\xfc\xfe\xfe\xff\xff", b"\x03\x0f\x3f\x3f\x7f\x7f\xff\xff")


class _Look:
    """The pieces of a free die's face, or of a held one's. Pairs are an upper and a lower page."""

    def __init__(self, corners: "tuple[bytes, bytes]", side: bytes, ground: int) -> None:
        self.edges = [corner + corner[-1:] * 48 + _mirror(corner) for corner in corners]
        self.pip = [bytes([column ^ ground for column in half + _mirror(half)]) for half in _PIP]
        self.no_pip = bytes((ground,)) * 16
        self.left, self.right = side, _mirror(side)


class OledDice(Dice):
    def __init__(self, panels: "list[Oled]") -> None:
        super().__init__()
        self._panels = panels
        self._free = _Look(_OUTLINE, b"\xff\xff" + bytes(6), 0x00)
        self._held = _Look(_SOLID, b"\xff" * 8, 0xFF)

    def set_brightness(self, level: int) -> None:
        for panel in self._panels:
            panel.set_brightness(level)

    def set_lit(self, lit: bool) -> None:
        for panel in self._panels:
            panel.set_lit(lit)

    def _draw(self, shown: bytearray, wanted: bytearray) -> None:
        for die in range(DICE):
            if wanted[die] != shown[die]:
                self._change(self._panels[die], shown[die], wanted[die])

    def _change(self, panel: "Oled", before: int, lamps: int) -> None:
        """A face is eight pages: its top edge, two for each row of pips, and its bottom edge."""
        if not lamps:
            dark = bytes(_SIDE)
            for page in range(8):
                panel.write(page, _FIRST_COLUMN, dark)
            return
        look = self._held if lamps & HELD else self._free
        changed = before ^ lamps
        if not before or changed & HELD:
            changed = 0xFF
            panel.write(0, _FIRST_COLUMN, look.edges[0])
            panel.write(7, _FIRST_COLUMN, look.edges[1])
        page, no_pip = 1, look.no_pip
        for left, middle, right in PIP_ROWS:
            for pip in look.pip:
                if changed & (left | middle | right):
                    pieces = (
                        look.left,
                        pip if lamps & left else no_pip,
                        pip if lamps & middle else no_pip,
                        pip if lamps & right else no_pip,
                        look.right,
                    )
                    panel.write(page, _FIRST_COLUMN, b"".join(pieces))
                page += 1


def _mirror(columns: bytes) -> bytes:
    return bytes(reversed(columns))
