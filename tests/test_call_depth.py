"""A cheap guard on the Pico's stack. `make bench` measures the real thing."""

import ast
import builtins
import functools
import importlib.util
import inspect
import sys
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from dicetower_host import rulesets
from dicetower_host.install.bundle import SOURCE
from dicetower_host.robot.player import Player
from dicetower_host.virtual.flash import MemoryFlash
from dicetower_host.virtual.tower import SteppedTower
from tests.support import scenes, tour
from tests.support.guest import Guest, quick_or_soak

# In bytes, as seen on the emulator.
A_CALL = 288
A_GENERATOR = 200  # or a coroutine: its variables are in the heap
BELOW_APP = 570  # main.py and the supervisor
AN_INTERRUPT = 280  # on top of any call
AN_IMPORT = 660
TO_LOAD = 1100  # reading a module, on top of the deepest import
TO_OPEN = 1450  # the flash's driver and littlefs, with an interrupt on top
MOST = 7936 - 5 * A_CALL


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


def firmware_calls(frame):
    codes = []
    while frame:
        if frame.f_code.co_filename.startswith(str(SOURCE)):
            codes.append(frame.f_code)
        frame = frame.f_back
    return codes[::-1]


def stack_of(code):
    return A_GENERATOR if code.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE) else A_CALL


def test_imports_at_power_on_leave_room():
    loaded = set()
    for module in ("dicetower.supervisor", "dicetower.app"):
        assert BELOW_APP + AN_IMPORT * load(module, loaded) + TO_LOAD <= MOST, module


@contextmanager
def leaving_room():
    """Fails if the firmware's calls and imports within the block would take too much stack."""
    resident, deepest = set(), [0, []]
    load("dicetower.app", resident)
    nesting = functools.cache(lambda module: load(module, set(resident)))
    real_import = builtins.__import__

    def note(frame, extra=0):
        calls = firmware_calls(frame)
        if (used := BELOW_APP + sum(map(stack_of, calls)) + extra) > deepest[0]:
            deepest[:] = used, [code.co_qualname for code in calls]

    def on_call(frame, event, _):
        if frame.f_code.co_filename.startswith(str(SOURCE)) and not importing:
            note(frame, AN_INTERRUPT)
        elif frame.f_code is MemoryFlash.open.__code__:
            note(frame, TO_OPEN)

    def on_import(name, scope=None, local=None, names=(), level=0):
        # Here a module stays loaded; on the Pico, any but the resident ones may be loaded anew.
        caller = sys._getframe(1)
        if caller.f_code.co_filename.startswith(str(SOURCE)) and not importing:
            origin = importlib.util.resolve_name(
                "." * level + name, caller.f_globals["__package__"]
            )
            modules = [origin] + [f"{origin}.{part}" for part in names or ()]
            if depth := max(map(nesting, modules)):
                note(caller, AN_IMPORT * depth + TO_LOAD)
        importing.append(name)
        try:
            return real_import(name, scope, local, names, level)
        finally:
            importing.pop()

    importing, tracer = [], sys.gettrace()
    sys.settrace(on_call)
    try:
        with patch("builtins.__import__", on_import):
            yield
    finally:
        sys.settrace(tracer)
    used, chain = deepest
    assert MOST / 2 < used <= MOST, " > ".join(chain)


def test_every_screen_leaves_room():
    flash = scenes.add_finished_games(scenes.new_flash(), 2)
    scenes.add_game(flash, "yam36", ["Ada", "Bob"], turns=4)
    with leaving_room():
        tour.tour(Player(SteppedTower(flash=flash)), turns=2)


@pytest.mark.parametrize("ruleset", quick_or_soak("yams-trio"))
def test_mending_a_finished_game_leaves_room(ruleset):
    flash = scenes.add_game(scenes.new_flash(), ruleset, ["Ada"], rulesets.load(ruleset).boxes)
    with leaving_room():
        player = Player(SteppedTower(flash=flash))
        player.wait_for("⊙ go on")
        player.push()
        player.choose("Main menu", "Finished games")
        tour.mend_a_finished_game(player)


@pytest.mark.parametrize("ruleset", quick_or_soak("yams-trio"))
def test_correcting_a_finished_paper_game_leaves_room(ruleset):
    guest = Guest().start(ruleset, "Ada", pad=True)
    guest.play_game()
    guest.push()
    guest.choose("Main menu", "Finished games")
    with leaving_room():
        guest.push()
        guest.choose("Correct a box")
        while "Other points" not in guest.screen:
            guest.push()
        guest.push()
        guest.turn(1)
        guest.push()
        guest.choose("Correct")
        guest.wait_for("Finished games")
