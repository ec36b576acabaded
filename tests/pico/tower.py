"""The emulated tower: a Pico with the chip models on its bus, worked by pin edges alone."""

from typing import NamedTuple

from rp2040py.gpio_pin import GPIOPinState

from dicetower import keys
from dicetower.ui.kernel import GUARD_MS
from dicetower_host.install.parts import Parts
from dicetower_host.virtual.displays import Displays
from dicetower_host.virtual.noise import Markov
from tests.pico import image
from tests.pico.chip import Chip
from tests.pico.usb import UsbHost
from tests.pico.wiring import SPI_BUS, WIRING

_SPI_FUNCTION = 1
_BUTTONS = (*WIRING["HOLD"], WIRING["ROLL"], WIRING["BACK"], WIRING["KNOB_PUSH"])  # by key
_KNOB = (WIRING["KNOB_A"], WIRING["KNOB_B"])
_SCREEN = WIRING["SCREEN_SELECT"]
_SELECTS = (*WIRING["DIE_SELECT"], _SCREEN, WIRING["PIPS_LOAD"])
_BOUNCE_MS = (0, 0.3, 0.7, 1.2, 1.6)  # when a contact changes, changes back, and so on
_PRESS_MS = 25
_DETENT_MS = 12
_COLLECTING_MS = 80  # garbage may hold up the end of a screen, from which its guard runs
_LONGEST_WORK_MS = 600


class Transfer(NamedTuple):
    """All that was sent while one display was selected."""

    end_ms: float
    wire_ms: float
    to_screen: bool


class EmulatedTower:
    """A `Panel`. It is switched on, but no time has passed yet."""

    def __init__(self, flash, build="led", screen_type=Parts.screen, noise=None):
        self.noise = noise or Markov(seed=1)
        self.build = build
        self._parts = (build, screen_type)
        self._switch_on(flash)

    @classmethod
    def installed(cls, data, build="led", noise=None, files=None, model=image.PICO):
        """A tower with `data` in its data folder. `files` adds to the rest of its flash."""
        parts = Parts(build)
        flash = image.flash_with(image.installed(parts, data) | (files or {}), model)
        return cls(flash, build, parts.screen, noise)

    def press(self, key):
        if key == keys.PUSH:
            self.wait(GUARD_MS + _COLLECTING_MS)
        self.move_button(key, closed=True)
        self.wait(_PRESS_MS)
        self.move_button(key, closed=False)
        self.wait(_PRESS_MS)
        self.settle()

    def turn(self, detents):
        self.wait(self.move_knob(detents) + 1)
        self.settle()

    def wait(self, ms):
        end_ms = self.now_ms + ms
        while end_ms - self.now_ms > 1e-6:
            self.chip.run(end_ms - self.now_ms)

    def screen(self):
        return self.displays.screen.pixels()

    def dice(self):
        return self.displays.dice()

    def power_cycle(self, holding=None):
        self.cut_power()
        if holding is not None:
            self._set_switch(_BUTTONS[holding], closed=True)
        self.wait_for_start()
        if holding is not None:
            self.move_button(holding, closed=False)
            self.wait(_PRESS_MS)

    @property
    def now_ms(self):
        return self.chip.now_ms

    @property
    def tone(self):
        return self.chip.pwm.hertz(WIRING["BUZZER"])

    def cut_power(self):
        """And restore it, without waiting for the tower to start."""
        self._switch_on(self.chip.flash())

    def wait_for_start(self):
        lit = self.run_until(lambda: any(self.screen()), 10_000, every_ms=10)
        assert lit, self.usb.received.decode()
        self.settle(5000)
        return self

    def settle(self, most_ms=_LONGEST_WORK_MS):
        """Run until the firmware has nothing left to do at once."""
        self.run_until(lambda: self.chip.asleep, most_ms)

    def run_until(self, condition, most_ms, every_ms=1):
        end_ms = self.now_ms + most_ms
        while not condition():
            if self.now_ms >= end_ms:
                return False
            self.chip.run(every_ms)
        return True

    def wait_for_usb(self, most_ms):
        """Run until the PC receives something more. False if it does not."""
        count, end_ms = len(self.usb.received), self.now_ms + most_ms
        listener, self.usb.on_data = self.usb.on_data, self.chip.pause
        while len(self.usb.received) == count and end_ms - self.now_ms > 1e-6:
            self.chip.run(end_ms - self.now_ms)
        self.usb.on_data = listener
        return len(self.usb.received) > count

    def move_button(self, key, closed, after_ms=0):
        """Schedule the edges of a bouncing contact; no time passes."""
        for bounce, at_ms in enumerate(_BOUNCE_MS):
            self._schedule(after_ms + at_ms, _BUTTONS[key], closed != bounce % 2)

    def move_knob(self, detents, after_ms=0, detent_ms=_DETENT_MS):
        """Schedule the knob's edges, and return how long it is until the last."""
        first, second = _KNOB if detents > 0 else reversed(_KNOB)
        edges = [(first, True), (second, True), (first, False), (second, False)] * abs(detents)
        for step, (gpio, closed) in enumerate(edges):
            self._schedule(after_ms + step * detent_ms / 4, gpio, closed)
        return after_ms + max(0, len(edges) - 1) * detent_ms / 4

    def _schedule(self, after_ms, gpio, closed):
        self.chip.after(after_ms, lambda: self._set_switch(gpio, closed))

    def _set_switch(self, gpio, closed):
        self.chip.drive(gpio, False if closed else None)

    def _switch_on(self, flash):
        self.chip = Chip(flash, lambda: self.noise.bit())
        self.usb = UsbHost(self.chip)
        self.displays = Displays(*self._parts)
        self.transfers = []
        self.on_transfer = lambda transfer: None
        self._wire_ms = 0.0
        self.chip.attach_spi(SPI_BUS, self._on_spi)
        for gpio in (*_SELECTS, WIRING["DATA_COMMAND"], WIRING["DISPLAY_RESET"]):
            listener = lambda state, _, gpio=gpio: self._on_line(gpio, state)  # noqa: E731
            self.chip.mcu.gpio[gpio].add_listener(listener)

    def _on_spi(self, data, wire_ms):
        pins = self.chip.mcu.gpio
        if all(pins[WIRING[net]].function_select == _SPI_FUNCTION for net in ("SCK", "MOSI")):
            self._wire_ms += wire_ms
            self.displays.write(data)

    def _on_line(self, gpio, state):
        high = state != GPIOPinState.LOW  # the board pulls undriven lines up
        self.displays.set_pin(gpio, high)
        if high and gpio in _SELECTS and self._wire_ms:
            self.transfers.append(Transfer(self.now_ms, self._wire_ms, gpio == _SCREEN))
            self._wire_ms = 0.0
            self.on_transfer(self.transfers[-1])
