"""What the chip and its runtime say about themselves."""

import gc
import os
import sys

import machine

from dicetower import pins
from dicetower.drivers import heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicetower import hal

CHIP = "RP2350" if "RP2350" in os.uname().machine else "RP2040"
WATCHDOG = 0x400D8000 if CHIP == "RP2350" else 0x40058000
_CARRIED = (WATCHDOG + 0x14, WATCHDOG + 0x18)  # scratch 2 and 3, which outlive a restart


class System:
    def __init__(self, build: str, screen_type: str) -> None:
        self.chip = CHIP
        self.runtime = "MicroPython " + ".".join(str(n) for n in sys.implementation.version[:3])
        self.build = build
        self.screen_type = screen_type
        self.unique_id: bytes = machine.unique_id()
        self.heap_bytes: int = heap.BYTES
        self.heap: hal.Heap = heap
        first, second = _CARRIED
        self.carried: tuple[int, int] = machine.mem32[first] & 0xFFFFFFFF, machine.mem32[second]
        machine.mem32[first] = machine.mem32[second] = 0
        self._dummy_load = machine.Pin(pins.KEEP_AWAKE, machine.Pin.OUT, value=0)

    def free_heap(self) -> int:
        gc.collect()
        return gc.mem_free()  # type: ignore[attr-defined, no-any-return]

    def restart(self, carried: "tuple[int, int]") -> None:
        for register, number in zip(_CARRIED, carried):
            machine.mem32[register] = number
        machine.soft_reset()

    def set_dummy_load(self, on: bool) -> None:
        self._dummy_load(on)
