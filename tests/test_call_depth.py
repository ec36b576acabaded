"""A cheap guard on the Pico's stack. `make bench` measures the real thing."""

import ast
import builtins
import functools
import importlib.util
import sys

from dicetower_host.install.bundle import SOURCE
from dicetower_host.robot.player import Player
from dicetower_host.virtual.tower import SteppedTower
from tests.support import scenes
from tests.support.tour import tour

MOST_FRAMES = 25  # the Pico holds 30 ordinary calls, and five must stay free
FRAMES_BELOW_APP = 2  # main.py and the supervisor
FRAMES_AN_IMPORT = 2
FRAMES_TO_LOAD = 2  # reading a module, on top of the deepest import


def path_of(module):
    path = SOURCE.parent.joinpath(*module.split("."))
    return next((p for p in (path / "__init__.py", path.with_suffix(".py")) if p.exists()), None)


@functools.cache
def imports_of(module):
    """What it imports as it loads, in order."""
    path, names = path_of(module), []
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ImportFrom):
            origin = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names += [origin] + [f"{origin}.{alias.name}" for alias in node.names]
    return names


def load(module, loaded):
    """Adds to `loaded` as an import would, and returns how deeply it nests."""
    if module in loaded or not module.startswith("dicetower.") or not path_of(module):
        return 0
    depth = load(module.rpartition(".")[0], loaded)
    if module not in loaded:
        loaded.add(module)
        depth = max(depth, 1 + max((load(name, loaded) for name in imports_of(module)), default=0))
    return depth


def firmware_frames(frame):
    names = []
    while frame:
        code = frame.f_code
        if code.co_filename.startswith(str(SOURCE)):
            names.append(code.co_qualname)
        frame = frame.f_back
    return names[::-1]


def test_imports_at_power_on_leave_room():
    loaded = set()
    for module in ("dicetower.supervisor", "dicetower.app"):
        frames = FRAMES_BELOW_APP + FRAMES_AN_IMPORT * load(module, loaded) + FRAMES_TO_LOAD
        assert frames <= MOST_FRAMES, module


def test_calls_and_imports_on_every_screen_leave_room(monkeypatch):
    resident, deepest = set(), [0, []]
    load("dicetower.app", resident)
    nesting = functools.cache(lambda module: load(module, set(resident)))
    real_import = builtins.__import__

    def note(frame, extra=0):
        chain = firmware_frames(frame)
        deepest[:] = max(deepest, [FRAMES_BELOW_APP + len(chain) + extra, chain])

    def on_call(frame, event, _):
        if frame.f_code.co_filename.startswith(str(SOURCE)) and not importing:
            note(frame)

    def on_import(name, scope=None, local=None, names=(), level=0):
        # Here a module stays loaded; on the Pico, any but the resident ones may be loaded anew.
        caller = sys._getframe(1)
        if caller.f_code.co_filename.startswith(str(SOURCE)) and not importing:
            origin = importlib.util.resolve_name(
                "." * level + name, caller.f_globals["__package__"]
            )
            modules = [origin] + [f"{origin}.{part}" for part in names or ()]
            if depth := max(map(nesting, modules)):
                note(caller, FRAMES_AN_IMPORT * depth + FRAMES_TO_LOAD)
        importing.append(name)
        try:
            return real_import(name, scope, local, names, level)
        finally:
            importing.pop()

    importing = []
    flash = scenes.add_finished_games(scenes.new_flash(), 2)
    scenes.add_game(flash, "yam36", ["Ada", "Bob"], turns=4)
    monkeypatch.setattr(builtins, "__import__", on_import)
    tracer = sys.gettrace()
    sys.settrace(on_call)
    try:
        tour(Player(SteppedTower(flash=flash)), turns=2)
    finally:
        sys.settrace(tracer)
    frames, chain = deepest
    print(frames, chain)
    assert 10 < frames <= MOST_FRAMES, " > ".join(chain)
