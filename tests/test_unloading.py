"""A flow and a PC's request load and unload code between each other's slices."""

import sys
from types import ModuleType

import pytest

from dicetower import unloading
from dicetower.unloading import Unloader


@pytest.fixture
def load(monkeypatch):
    monkeypatch.setattr(unloading, "_ever_loaded", bytearray(32))  # or later towers would restart
    return lambda name: monkeypatch.setitem(sys.modules, name, ModuleType(name))


def test_a_request_forgets_its_code_though_a_flow_has_forgotten_as_much_meanwhile(load):
    of_flow = Unloader()
    load("dicetower.a_screen")
    of_request = Unloader()
    of_flow.unload()
    load("dicetower.a_handler")
    of_request.unload()
    assert "dicetower.a_handler" not in sys.modules


def test_a_request_spares_a_screen_that_took_the_place_of_another(load):
    of_flow = Unloader()
    load("dicetower.a_screen")
    of_request = Unloader()
    at_press = Unloader()
    of_flow.unload()
    load("dicetower.next_screen")
    of_request.spare(at_press)
    load("dicetower.a_handler")
    of_request.unload()
    assert "dicetower.next_screen" in sys.modules
    assert "dicetower.a_handler" not in sys.modules
