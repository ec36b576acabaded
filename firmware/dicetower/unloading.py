"""Gives back the heap taken by code that has done its work.

Code runs from the heap, and not all of the firmware fits there at once. So a module that is seldom
needed is imported inside the function that needs it, and forgotten afterwards.
"""

import sys

from dicetower import const

_MANY_MODULES = const(52)
_ever_loaded = bytearray(32)  # a bit for each module unloaded so far, by its name's hash
_unloads = 0


def many_were_loaded() -> bool:
    """Then it is time to restart, for MicroPython keeps the names that unloaded modules used.

    Past 2,540 names, its table of them needs 15 KB in one piece.
    """
    return bin(int.from_bytes(_ever_loaded, "big")).count("1") > _MANY_MODULES


def _loads() -> int:
    """How many modules have been loaded since power-on: a quick way to see that none is new."""
    return len(sys.modules) + _unloads


class Unloader:
    """The modules that are loaded when it is made stay for good."""

    def __init__(self, kept: "tuple[str, ...]" = (), wanted: "tuple[str, ...]" = ()) -> None:
        """Names that start with one of `kept` stay too, and `wanted` ones until `wanted_too`."""
        self._kept, self._wanted = kept, wanted
        self._resident = tuple(sys.modules)  # a set takes a Pico ten times as long to make
        self._loads = _loads()  # when it last looked

    def spare(self, since: "Unloader") -> None:
        """Keep the modules that have been loaded since that one was made, too."""
        if _loads() != since._loads:
            self._resident += since._newcomers()

    def unload(self, wanted_too: bool = False) -> None:
        """Forget the firmware's other modules. Each lives on while an object still uses it."""
        global _unloads
        if _loads() == self._loads and not wanted_too:
            return
        kept = self._kept if wanted_too else self._kept + self._wanted
        for name in self._newcomers():
            if name.startswith("dicetower.") and not any(map(name.startswith, kept)):
                del sys.modules[name]
                _unloads += 1
                _ever_loaded[hash(name) >> 3 & 31] |= 1 << (hash(name) & 7)
                package, child = name.rsplit(".", 1)
                if package in self._resident and hasattr(sys.modules.get(package), child):
                    delattr(sys.modules[package], child)
        self._loads = _loads()

    def _newcomers(self) -> "tuple[str, ...]":
        modules = sys.modules.copy()  # searching the tuple for each would take five times as long
        for name in self._resident:
            modules.pop(name, None)
        return tuple(modules)
