"""The tower's screen: a canvas, of which only the pages that changed are sent."""

from binascii import crc32

from dicetower.drivers.oled import PAGES, WIDTH, Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from dicetower import hal


class Screen:
    def __init__(self, oled: Oled, bitmap: "Callable[[bytearray, int, int], hal.Canvas]") -> None:
        self.buffer = bytearray(WIDTH * PAGES)
        self.canvas = bitmap(self.buffer, WIDTH, PAGES * 8)
        self._oled = oled
        self._pixels = memoryview(self.buffer)
        self._shown = [crc32(bytes(WIDTH))] * PAGES  # a copy of each page would take a kilobyte

    def show(self) -> None:
        for page in range(PAGES):
            drawn = self._pixels[page * WIDTH : (page + 1) * WIDTH]
            if (check := crc32(drawn)) != self._shown[page]:
                self._oled.write(page, 0, drawn)
                self._shown[page] = check

    def set_brightness(self, level: int) -> None:
        self._oled.set_brightness(level)

    def set_lit(self, lit: bool) -> None:
        self._oled.set_lit(lit)
