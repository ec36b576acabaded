"""A `Panel` whose firmware runs on MicroPython: real framebuf, real littlefs, a capped heap."""

import base64
import functools
import hashlib
import json
import subprocess
import tempfile
from pathlib import Path

from dicetower import keys
from dicetower.ui.kernel import GUARD_MS
from dicetower_host.install import bundle
from dicetower_host.texts import tower_file
from dicetower_host.virtual.displays import Displays
from dicetower_host.virtual.factory import install_rulesets
from dicetower_host.virtual.flash import PICO_BYTES, MemoryFlash
from dicetower_host.virtual.serial import WireSerial
from dicetower_host.virtual.tower import SteppedPort
from tests.support import micropython

# With 64-bit pointers the same program needs more heap than on a Pico: 1.55 times for its code, and
# twice for its data. Under these caps the worst cases have about 5 KB to spare.
HEAP_RATIO = 1.64
PICO_HEAP_BYTES = 240 * 1024
PICO_W_HEAP_BYTES = 187 * 1024
BALLAST_BYTES = 20 * 1024  # a Pico must do without this much, in case a real one has less
_W_BALLAST_BYTES = 8 * 1024  # without it, a Pico W would have more to spare here than emulated

_PRESS_MS = 20
_USB_BUFFER_BYTES = 512


class PowerCut(Exception):
    """The cut that `cut_power_after` asked for has come."""


@functools.cache
def firmware_bundle() -> bytes:
    """As `dicetower install` makes it. Compiled once for any one state of the sources."""
    digest = hashlib.sha256()
    for folder in (bundle.SOURCE, Path(bundle.__file__).parent):
        for path in sorted(folder.rglob("*.py")):
            digest.update(str(path).encode() + path.read_bytes())
    path = micropython.cached(
        f"bundle-{digest.hexdigest()[:16]}",
        lambda path: path.write_bytes(bundle.pack(bundle.compiled())),
    )
    return path.read_bytes()


def make_image(image: Path, files: dict[str, bytes] | None = None, size: int = PICO_BYTES) -> None:
    """A freshly installed Pico's flash, or one with these files for its data."""
    if files is None:
        flash = MemoryFlash()
        install_rulesets(flash)
        files = flash.files
    image.write_bytes(b"\xff" * size)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "root").mkdir()
        Path(folder, "root", "main.py").write_bytes(bundle.launcher())
        Path(folder, "root", "dicetower.bin").write_bytes(firmware_bundle())
        Path(folder, "root", "dicetower.texts").write_bytes(tower_file.compiled())
        Path(folder, "data").mkdir()
        for name, content in files.items():
            Path(folder, "data", name).write_bytes(content)
        micropython.run(micropython.DEVICE / "files.py", "pack", image, folder)


def read_image(image: Path) -> MemoryFlash:
    """A copy of the image's data folder."""
    flash = MemoryFlash()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "data").mkdir()
        micropython.run(micropython.DEVICE / "files.py", "unpack", image, folder)
        flash.files = {path.name: path.read_bytes() for path in Path(folder, "data").iterdir()}
    return flash


class MicroPythonTower:
    """Time moves only when told to. A power cycle is a new process on the same flash image."""

    def __init__(
        self, image: Path, *, build="led", screen_type="ssd1306", seed=0, pico_w=False
    ) -> None:
        if not image.exists():
            make_image(image)
        self.image = image
        self.wire = WireSerial()
        self.port = SteppedPort(self)
        self.now_ms = 0
        self._parts = (build, screen_type)
        self._heap_bytes = (
            PICO_W_HEAP_BYTES - _W_BALLAST_BYTES if pico_w else PICO_HEAP_BYTES - BALLAST_BYTES
        )
        self._seed = seed
        self.restarts = 0  # those that the firmware asked for
        self._starts = 0
        self._process = None
        self.power_cycle()

    def __enter__(self):
        return self

    def __exit__(self, *error) -> None:
        self._power_off()

    def press(self, key: int) -> None:
        if key == keys.PUSH:
            self.wait(GUARD_MS)
        self._ask(key=key, down=key, wait=_PRESS_MS)
        self.wait(_PRESS_MS)

    def turn(self, detents: int) -> None:
        for _ in range(abs(detents)):
            self._ask(key=keys.RIGHT if detents > 0 else keys.LEFT, wait=_PRESS_MS)

    def wait(self, ms: int) -> None:
        self._ask(wait=ms)

    def step(self) -> None:
        self._ask(wait=1)

    def screen(self) -> bytes:
        return self._displays.screen.pixels()

    def dice(self):
        return self._displays.dice()

    def power_cycle(self, holding: int | None = None) -> None:
        self.wire.to_tower.clear()
        self.wire.to_host.clear()
        self._start(keys.NONE if holding is None else holding, b"[0, 0]")

    def _start(self, held: int, carried: bytes) -> None:
        self._power_off()
        self._starts += 1
        self._unread = 0
        self._displays = Displays(*self._parts)
        command = [micropython.executable(), "-X", f"heapsize={int(self._heap_bytes * HEAP_RATIO)}"]
        command += [micropython.DEVICE / "tower.py", self.image, bundle.SOURCE / "main.py"]
        command += [
            *self._parts,
            f"{self._seed}/{self._starts}",
            str(held),
            str(self._heap_bytes),
            carried,
        ]
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=micropython.environment(),
        )
        self._ask(down=held, wait=_PRESS_MS)

    def free_heap(self) -> int:
        """After a collection, scaled to the Pico's 32 bits."""
        return int(self._ask(heap=True) / HEAP_RATIO)

    def column(self, player: int, index: int) -> list:
        """[boxes, total, the sheet's tally] as the tower's own referee holds them."""
        return self._ask(column=[player, index])

    def jam_noise(self) -> None:
        self._ask(stuck=True)

    def cut_power_after(self, flash_changes: int) -> None:
        """So many more writes and erases get through; the next is torn, and raises PowerCut."""
        self._ask(cut_after=flash_changes)

    def _ask(self, **request):
        sent = self.wire.to_tower[: _USB_BUFFER_BYTES - self._unread]
        if sent:
            del self.wire.to_tower[: len(sent)]
            request["serial"] = base64.b64encode(sent).decode()
        self.now_ms += request.get("wait", 0)
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        self._process.stdin.flush()
        read = self._process.stdout.read
        while head := read(3):
            letter, data = head[:1], read(head[1] | head[2] << 8)
            if letter == b"P":
                self._displays.set_pin(*data)
            elif letter == b"S":
                self._displays.write(data)
            elif letter == b"U":
                self.wire.to_host += data
            elif letter == b"R":
                self.restarts += 1
                return self._start(keys.NONE, data)
            else:
                assert letter == b".", f"the firmware printed {head + data!r}"
                self._unread, answer = json.loads(data)
                return answer
        traceback = self._process.stderr.read().decode()
        assert not traceback, f"the firmware crashed:\n{traceback}"
        assert self._process.wait() == 0, "MicroPython died"
        raise PowerCut

    def _power_off(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None
