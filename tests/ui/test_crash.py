"""What the supervisor shows and keeps when the firmware cannot start, on MicroPython."""

import json

from tests.support import micropython

# The real supervisor, around an app that fails to start and a board that only takes notes.
SCRIPT = """
import io, json, sys
from dicetower.journal import DAMAGED, NEWER, StoreError

seen = {"lines": [], "restarts": 0}

class Part:
    has_bitten = False
    heap_bytes = 240 * 1024
    def __getattr__(self, name): return self
    def __call__(self, *arguments): return self
    def __enter__(self): return self
    def __exit__(self, *error): pass
    def failures(self): return 0
    def text(self, line, x, y): seen["lines"].append(line)
    def write(self, data): seen["kept"] = data.decode()
    def restart(self): seen["restarts"] += 1
    def App(self, board, **options): raise StoreError(%s)

for name in ("board", "drivers.watchdog", "app"):
    sys.modules["dicetower." + name] = Part()
from dicetower import crash, supervisor
crash.sleep_ms = Part()
with supervisor.Supervisor() as running:
    running.play()
print(json.dumps(seen))
"""


def start_failing(reason):
    seen = json.loads(micropython.run(SCRIPT % reason))
    assert len(seen["lines"]) <= 6
    assert all(len(line) <= 16 and line.isascii() for line in seen["lines"])
    return seen


def test_flash_from_a_newer_release_asks_for_an_update_and_does_not_restart():
    seen = start_failing("NEWER")
    assert (seen["lines"][0], seen["restarts"]) == ("Firmware too old", 0)
    assert "Upgrade dicetower" in seen["kept"]


def test_any_other_failure_keeps_its_traceback_and_restarts():
    seen = start_failing("DAMAGED")
    assert (seen["lines"][0], seen["restarts"]) == ("Oops! Restarting", 1)
    assert "StoreError: damaged" in seen["kept"]
