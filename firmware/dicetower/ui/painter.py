"""Draws on the screen's seven bands: a title bar, five lines and a footer.

A screen describes itself whole each time. Only the text that is new is set, and only the bands
that differ are drawn, which is what keeps a knob step quick. Large text and drawn dice take some
of the five lines, so a list asks the painter how many are left.
"""

from dicetower import const
from dicetower.ui import font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from dicetower import hal
    from dicetower.ui.cursor import Cursor

    class Screen(Protocol):
        def draw(self, paint: "Painter") -> None: ...


WIDTH = 128
LINES = 5
TITLE_Y = 1
LINE_Y = (11, 20, 29, 38, 47)
FOOTER_Y = 56
LEFT = 2
RIGHT = 125  # the scroll bar is beyond it

_BAND_Y = LINE_Y + (FOOTER_Y, TITLE_Y)  # of the text; a band starts one pixel higher
_FOOTER = const(5)
_TITLE = const(6)
_BLANK = (bytearray(WIDTH), False)  # a band is its columns, and whether it is highlighted
_FREEHAND = (bytearray(), False)
_GAP = const(3)
_PARTING = bytes(_GAP + 1)  # more blank columns than a space has: one end of a line stops here
_LINE_HEIGHT = const(9)


class Painter:
    def __init__(self, board: "hal.Board") -> None:
        self.large_text = False
        self.dice: tuple[Sequence[int], int] = ((), 0)  # the faces, and the mask of those held
        self.first_free = 0  # the first line that the title has left for the screen
        self.draws_dice = board.system.build == "screen"
        if self.draws_dice:
            from dicetower.ui import drawn_dice

            self._draw_dice = drawn_dice.draw
        self._title = bytearray(WIDTH)
        self._canvas = board.screen.canvas
        self._bitmap = board.bitmap
        self._negative = board.bitmap(bytearray(b"\x01\x00"), 2, 1)
        self._bands = self._shown = [_FREEHAND] * len(_BAND_Y)
        self._strips: dict[tuple[str, str, int, int], bytearray] = {}  # see `_ends`
        self._earlier_strips = self._strips
        self._scroll_bar = (0, 0)  # its top and height

    def paint(self, screen: "Screen") -> None:
        canvas = self._canvas
        self._bands, self._strips = [_BLANK] * len(_BAND_Y), {}
        canvas.vline(WIDTH - 1, self._scroll_bar[0], self._scroll_bar[1], 0)
        self._scroll_bar = (0, 0)
        self.first_free = 0
        screen.draw(self)
        for index, band in enumerate(self._bands):
            if band is not _FREEHAND and band != self._shown[index]:
                (columns, highlighted), y = band, _BAND_Y[index]
                canvas.fill_rect(0, y - 1, WIDTH, _LINE_HEIGHT, highlighted)
                if band is not _BLANK:
                    self.put(columns, 0, y, highlighted)
                if index == _TITLE:
                    canvas.hline(0, y + 8, WIDTH, 0)
                elif highlighted:
                    canvas.fill_rect(RIGHT + 1, y - 1, WIDTH, _LINE_HEIGHT, 0)
        canvas.vline(WIDTH - 1, self._scroll_bar[0], self._scroll_bar[1], 1)
        self._shown, self._earlier_strips = self._bands, self._strips

    # For screens

    def title(self, left: str, right: str = "") -> None:
        """With nothing to say, the bar stays as the last screen left it."""
        if left:
            self._title = self._ends(left, right, LEFT, WIDTH - 1)
        self._bands[_TITLE] = (self._title, True)

    def title_and_dice(self, left: str, right: str) -> None:
        """The top of a screen on which someone has the dice."""
        self.title(left, right)
        if self.large_text:
            self.freehand(_TITLE, 1)
            self.freehand(0, 1)
            self._put_large(self._title, 0, WIDTH)
            self.first_free = 1
        faces, held = self.dice
        if self.draws_dice and faces:
            first, self.first_free = self.first_free, 3
            canvas = self.freehand(first, 3 - first)
            self._draw_dice(canvas, faces, held, LINE_Y[first] - 1, (3 - first) * _LINE_HEIGHT - 1)

    def line(self, line: int, left: str, right: str = "", selected: bool = False) -> None:
        self._bands[line] = (self.strip(left, right), selected)

    def strip(self, left: str, right: str) -> bytearray:
        """The columns of a line."""
        return self._ends(left, right, LEFT, RIGHT)

    def listing(self, cursor: "Cursor", strip_at: "Callable[[int], bytearray]") -> None:
        """Fill the free lines with the part of a list that is around the cursor."""
        line = self.first_free
        room = LINES - line - self.large_text
        if cursor.count > room:
            track = (LINES - line) * _LINE_HEIGHT
            height = max(4, track * room // cursor.count)
            down = (track - height) * cursor.in_sight(room)[0] // (cursor.count - room)
            self._scroll_bar = (LINE_Y[line] - 1 + down, height)
        for index in cursor.in_sight(room):
            if self.large_text and index == cursor.index:
                self.freehand(line, 2)
                self._put_large(strip_at(index), LINE_Y[line] - 1, RIGHT + 1)
                line += 1
            else:
                self._bands[line] = (strip_at(index), index == cursor.index)
            line += 1

    def centred(self, line: int, text: str) -> None:
        margin = max(0, WIDTH + 1 - font.width(text)) // 2
        self._bands[line] = (self._ends(text, "", margin, WIDTH), False)

    def footer(self, left: str, right: str = "") -> None:
        self._bands[_FOOTER] = (self._ends(left, right, 0, WIDTH), False)

    def large(self, line: int, text: str) -> None:
        """Centre `text` over two lines, twice as high and, if that fits, twice as wide."""
        columns = font.render(text)
        pixels = font.enlarge(columns, 2 * len(columns) <= WIDTH + 2)
        width = len(pixels) // 2
        picture = self._bitmap(pixels, width, 16)
        self.freehand(line, 2).blit(picture, (WIDTH + 2 - width) // 2, LINE_Y[line] + 1)

    def freehand(self, first: int = 0, count: int = len(_BAND_Y)) -> "hal.Canvas":
        """Clear some lines, or else the whole screen, to be drawn on directly."""
        for index in range(first, first + count):
            self._bands[index] = _FREEHAND
            self._canvas.fill_rect(0, _BAND_Y[index] - 1, WIDTH, _LINE_HEIGHT, 0)
        return self._canvas

    def put(self, columns: bytearray, x: int, y: int, inverse: bool = False) -> None:
        picture = self._bitmap(columns, len(columns), 8)
        self._canvas.blit(picture, x, y, -1, self._negative if inverse else None)

    def _put_large(self, strip: bytearray, y: int, width: int) -> None:
        """A highlighted strip, twice as high. Its two ends are twice as wide too, if they fit."""
        columns = bytes(strip).strip(b"\0")
        gap = (columns + _PARTING).find(_PARTING)
        left, right = columns[:gap], columns[gap:].lstrip(b"\0")
        room = width - 2 * LEFT - len(_PARTING)
        wide_left = 2 * len(left) + len(right) <= room
        self._canvas.fill_rect(0, y, width, 2 * _LINE_HEIGHT, 1)
        for part, wide in ((left, wide_left), (right, 2 * (len(left) + len(right)) <= room)):
            if pixels := font.enlarge(part, wide):
                x = LEFT if part is left else width - LEFT - len(pixels) // 2
                picture = self._bitmap(pixels, len(pixels) // 2, 16)
                self._canvas.blit(picture, x, y + 2, -1, self._negative)

    def _ends(self, left: str, right: str, start: int, end: int) -> bytearray:
        key = left, right, start, end
        strip = self._strips[key] = self._earlier_strips.get(key) or _set(*key)
        return strip


def _set(left: str, right: str, start: int, end: int) -> bytearray:
    """A band with text at both ends. The left one gives way."""
    band = bytearray(WIDTH)
    if right:
        columns = font.render(right)
        start_of_right = max(0, end - len(columns))
        band[start_of_right : start_of_right + len(columns)] = columns
        end = start_of_right - _GAP
    columns = font.render(left, end - start)
    band[start : start + len(columns)] = columns
    return band
