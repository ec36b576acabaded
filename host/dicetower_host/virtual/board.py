"""The simulated board that the firmware is handed: real drivers over models of the chips."""

import io
import platform
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO, Protocol

from dicetower import hal
from dicetower.drivers.buzzer import Buzzer
from dicetower.drivers.displays import Bus
from dicetower_host.texts import tower_file
from dicetower_host.virtual.canvas import Canvas
from dicetower_host.virtual.controls import Controls
from dicetower_host.virtual.displays import Displays


class Firmware(Protocol):
    def step(self) -> int:
        """Do what is due. Returns how many milliseconds it may then sleep."""


Loader = Callable[[hal.Board], Firmware]


def load_firmware(board: hal.Board, questions: bool = True) -> Firmware:
    from dicetower.app import App

    return App(board, questions=questions)


@dataclass
class Hardware:
    """All that is still there with the power off."""

    flash: hal.Flash
    serial: hal.Serial
    noise: hal.Noise
    unique_id: bytes
    build: str = "led"
    screen_type: str = "ssd1306"
    controls: Controls = field(default_factory=Controls)


class Speaker:
    """The buzzer at the end of its PWM pin."""

    def __init__(self) -> None:
        self._hertz = 0
        self._duty = 0

    @property
    def hertz(self) -> int:
        return self._hertz if self._duty else 0

    def freq(self, hertz: int, /) -> None:
        if hertz < 8:  # as on the Pico
            raise ValueError("freq too small")
        self._hertz = hertz

    def duty_u16(self, duty: int, /) -> None:
        self._duty = duty


class Clock:
    def __init__(self, now_ms: Callable[[], int]) -> None:
        self._now_ms = now_ms
        self._power_on_ms = now_ms()

    def now_ms(self) -> int:
        return self._now_ms() - self._power_on_ms


class Heap:
    """CPython looks after its own."""

    def collect(self) -> None:
        pass

    def defer_collections(self, even_if_full: bool = False) -> None:
        pass

    def collect_often(self) -> None:
        pass

    def tidy(self) -> bool:
        return False

    def is_roomy(self) -> bool:
        return True


@dataclass
class System:
    build: str
    screen_type: str
    unique_id: bytes
    chip: str = "virtual"
    runtime: str = f"{platform.python_implementation()} {platform.python_version()}"
    heap: hal.Heap = field(default_factory=Heap)
    heap_bytes: int = 1 << 29  # CPython has no limit to speak of
    carried: tuple[int, int] = (0, 0)
    dummy_load: bool = False

    def free_heap(self) -> int:
        return 0  # CPython has no such figure

    def restart(self, carried: tuple[int, int]) -> None:
        pass

    def set_dummy_load(self, on: bool) -> None:
        self.dummy_load = on


class VirtualBoard:
    """The board from one power-on to the next power-off."""

    def __init__(self, hardware: Hardware, now_ms: Callable[[], int]) -> None:
        self.displays = Displays(hardware.build, hardware.screen_type)
        self.speaker = Speaker()
        hardware.controls.reconnect()

        # The models need no time to reset, so nothing sleeps.
        bus = Bus(self.displays, self.displays.output, now_ms, lambda ms: None)
        self.screen, self.dice = bus.connect(self.bitmap, hardware.build, hardware.screen_type)
        self.inputs: hal.Inputs = hardware.controls.switches
        self.buzzer: hal.Buzzer = Buzzer(self.speaker)
        self.noise = hardware.noise
        self.flash = hardware.flash
        self.serial = hardware.serial
        self.texts: IO[bytes] = io.BytesIO(tower_file.compiled())
        self.clock: hal.Clock = Clock(now_ms)
        self.system: hal.System = System(hardware.build, hardware.screen_type, hardware.unique_id)

    def bitmap(self, columns: bytearray | memoryview, width: int, height: int) -> hal.Canvas:
        return Canvas(columns, width, height)
