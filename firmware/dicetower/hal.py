"""What the firmware asks of a board. Types only: this file never goes on the Pico."""

from collections.abc import Callable, Iterator, Sequence
from typing import IO, Any, Protocol

OutputPin = Callable[[int], object]  # called with the level to drive, as a `machine.Pin` is


class Spi(Protocol):
    def write(self, data: bytes | bytearray | memoryview, /) -> None: ...


class Pwm(Protocol):
    def freq(self, hertz: int, /) -> None: ...
    def duty_u16(self, duty: int, /) -> None: ...


class Registers(Protocol):
    """The chip's address space, as `machine.mem32`: words may read as signed."""

    def __getitem__(self, address: int, /) -> int: ...
    def __setitem__(self, address: int, word: int, /) -> None: ...


class Canvas(Protocol):
    """The part of `framebuf.FrameBuffer` that the screens use."""

    def fill(self, colour: int, /) -> None: ...
    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...
    def rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...
    def hline(self, x: int, y: int, width: int, colour: int, /) -> None: ...
    def vline(self, x: int, y: int, height: int, colour: int, /) -> None: ...
    def pixel(self, x: int, y: int, colour: int, /) -> None: ...
    def blit(self, source: Any, x: int, y: int, key: int = -1, palette: Any = None, /) -> None: ...


class Display(Protocol):
    def set_brightness(self, level: int) -> None:
        """From 1 to 5."""

    def set_lit(self, lit: bool) -> None:
        """Blank or wake the display; it keeps its picture."""


class Screen(Display, Protocol):
    """128 by 64 pixels. `canvas` draws into `buffer`: eight pages of 128 bytes, bit 0 on top."""

    buffer: bytearray
    canvas: Canvas

    def show(self) -> None:
        """Send the pages that have changed."""


class Dice(Display, Protocol):
    orientation: int  # how a `matrix` tower's modules are mounted: see `drivers/matrix_dice.py`

    def show(self, faces: Sequence[int], held: int) -> None:
        """Show up to six faces, 0 or absent being dark. Bit n of `held` marks die n."""

    def show_lamps(self, die: int, lamps: int) -> None:
        """For the self-test: light lamps of one die alone, bits as in `pins.PIP_SEGMENTS`."""

    def set_orientation(self, orientation: int) -> None:
        """For the self-test: draw for another mounting, until the power goes."""


class Inputs(Protocol):
    def poll(self) -> int:
        """The oldest press or knob step not yet reported (see `keys`), or `keys.NONE`."""

    def is_down(self, key: int) -> bool: ...


class Buzzer(Protocol):
    def tone(self, hertz: int) -> None:
        """Sound until the next call; 0 is silence."""


class Noise(Protocol):
    """A source that pauses within a read also has `burst_bytes`: what it gives between pauses."""

    name: str

    def read(self, samples: bytearray) -> None:
        """Fill `samples` with fresh raw bits, eight a byte, the earliest highest.

        Raises OSError if the source does not answer.
        """


class Flash(Protocol):
    """A flat folder of files, with littlefs's promises: a file changes on close, atomically."""

    def open(self, name: str, mode: str) -> IO[bytes]: ...
    def names(self) -> list[str]: ...
    def listing(self) -> Iterator[tuple[str, int]]:
        """Each file's name and size, read as they are asked for: all at once takes 30 ms."""

    def size(self, name: str) -> int:
        """In bytes, or -1 if there is no such file."""

    def rename(self, old: str, new: str) -> None: ...
    def remove(self, name: str) -> None: ...
    def free_bytes(self) -> int: ...


class Serial(Protocol):
    def read(self, into: memoryview) -> int:
        """Take what has arrived, without waiting. Returns the count."""

    def write(self, data: bytes | memoryview) -> int:
        """Send what fits, without waiting. Returns the count."""


class Clock(Protocol):
    def now_ms(self) -> int:
        """Time since power-on. It never wraps."""


class Heap(Protocol):
    """When garbage is collected. drivers/heap.py gives the reasons."""

    def collect(self) -> None:
        """Now, at a moment when no one is waiting. Collections are no longer deferred."""

    def defer_collections(self, even_if_full: bool = False) -> None:
        """For work that leaves few lasting objects; or none, if it asks `even_if_full`."""

    def collect_often(self) -> None:
        """Stop deferring them, before work that leaves many."""

    def tidy(self) -> bool:
        """Call this before a slice of long work. True if it has taken that slice's time itself."""

    def is_roomy(self) -> bool:
        """Whether much was free at the last collection."""


class System(Protocol):
    chip: str  # "RP2040", "RP2350" or "virtual"
    runtime: str  # such as "MicroPython 1.28.0"
    build: str  # "led", "oled", "matrix", or "screen", whose dice the UI must draw
    screen_type: str  # "ssd1306", "ssd1309" or "sh1106"
    unique_id: bytes
    heap: Heap
    heap_bytes: int  # used and free together
    carried: tuple[int, int]  # the numbers given to `restart`, or two zeros after any other start

    def free_heap(self) -> int: ...
    def restart(self, carried: tuple[int, int]) -> None:
        """Start the firmware again, if that would give it more heap. USB stays connected."""

    def set_dummy_load(self, on: bool) -> None: ...


class Board(Protocol):
    screen: Screen
    dice: Dice
    inputs: Inputs
    buzzer: Buzzer
    noise: Noise
    flash: Flash
    serial: Serial
    clock: Clock
    system: System
    texts: IO[bytes]  # open for reading: see `ui/texts.py`

    def bitmap(self, columns: bytearray | memoryview, width: int, height: int) -> Canvas:
        """A picture to draw on or to blit, laid out like the screen's buffer."""
