"""Sees every stretch in which the firmware is busy and does not look at the keys."""

from typing import NamedTuple

from rp2040py.peripherals.dma import TRANS_COUNT_REGS

from tests.pico.tower import EmulatedTower


class Wait(NamedTuple):
    verb: str  # the PC's latest
    ms: float
    flash_ms: float  # the part of it in which the flash was erased or programmed


class KeyWatch:
    """The firmware looks at the keys by reading the count of the DMA channel that records them.

    A key pressed just after one look waits until the next, less any sleep, which it would end.
    """

    def __init__(self, tower: EmulatedTower) -> None:
        self.waits: list[Wait] = []
        self._tower = tower
        [self._channel] = [channel for channel in tower.chip.mcu.dma.channels if channel.active]
        self._read_register = self._channel.read_uint32
        self._last: tuple[bytes, float, float] | None = None

    def __enter__(self) -> "KeyWatch":
        self._channel.read_uint32 = self._read
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        self._channel.read_uint32 = self._read_register
        assert failure or self.waits, "the firmware was never seen looking at the keys"

    def _read(self, offset: int) -> int:
        if offset in TRANS_COUNT_REGS:
            chip = self._tower.chip
            awake_ms = chip.now_ms - chip.slept_ms
            if self._last and self._last[0]:
                request, before_ms, flash_before_ms = self._last
                verb = request.split()[2].decode()
                self.waits.append(Wait(verb, awake_ms - before_ms, chip.flash_ms - flash_before_ms))
            self._last = self._tower.usb.last_written, awake_ms, chip.flash_ms
        value: int = self._read_register(offset)
        return value
