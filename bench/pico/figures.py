"""The budgets, and how samples become a figure to hold against one."""

import math
from typing import NamedTuple


class Budget(NamedTuple):
    title: str
    limit: float | None
    unit: str
    at_least: bool = False
    percentile: int = 100  # which is the worst sample


BUDGETS = {
    "hold": Budget("HOLD to the die showing it", 10, "ms", percentile=95),
    "knob": Budget("Knob step to the screen", 25, "ms", percentile=95),
    "first_frame": Budget("ROLL to the first frame", 20, "ms", percentile=95),
    "result": Budget("ROLL to the result stored and the boxes ranked", 150, "ms", percentile=95),
    "tumbling": Budget("Tumbling", 30, "frames/s", at_least=True, percentile=95),
    "odds": Budget("A key to the odds shown", 300, "ms", percentile=95),
    "hint": Budget("A hint, at a person's pace", 300, "ms", percentile=95),
    "any_hint": Budget("Any hint, the first ever too", 1000, "ms"),
    "big_hint": Budget("Any hint, with sixteen players", 1000, "ms"),
    "opening": Budget("Opening a menu or a sheet", 100, "ms"),
    "resume": Budget("Power-on to a resumed game", 1500, "ms"),
    "pc_read": Budget("A PC's read holding up the keys", 30, "ms"),
    "pc_write": Budget("A PC's write holding up the keys", 150, "ms"),
    "pc_other": Budget("Any other request holding up the keys", None, "ms"),
    "keys_lost": Budget("Keys lost while a PC writes", 0, ""),
    "sync_all": Budget("Sync of 1,000 games", 20, "s"),
    "sync_nothing": Budget("Sync of nothing new", 0.5, "s"),
    "restore": Budget("Restoring 1,000 games", 120, "s"),
    "correction": Budget("The longest wait in a correction, with sixteen players", None, "s"),
    "unfed": Budget("The watchdog left unfed during that correction", 4, "s"),
    "stack": Budget("Stack to spare", 5, "frames", at_least=True),
    "shortages": Budget("MemoryErrors, with 20 KB of ballast", 0, ""),
    "heap": Budget("Least free heap, with that ballast", None, "KB", at_least=True),
    "block": Budget("Largest free block at its smallest", None, "KB", at_least=True),
    "plain_shortages": Budget("MemoryErrors while a PC's requests are timed", 0, ""),
    "w_shortages": Budget("Pico W, four players: MemoryErrors", 0, ""),
    "w_heap": Budget("Pico W: least free heap", None, "KB", at_least=True),
    "w_block": Budget("Pico W: largest free block at its smallest", None, "KB", at_least=True),
}


class Sample(NamedTuple):
    figure: str
    value: float
    floor: float | None = None  # what it would be if the CPU took no time
    case: str = ""  # which screen, request or moment, where a figure has several


def worst(samples: list[Sample]) -> Sample:
    return _ranked(samples)[-1]


def figure(samples: list[Sample]) -> Sample:
    """The sample at the budget's percentile, by nearest rank."""
    percentile = BUDGETS[samples[0].figure].percentile
    return _ranked(samples)[math.ceil(len(samples) * percentile / 100) - 1]


def holds(sample: Sample) -> bool:
    budget = BUDGETS[sample.figure]
    if budget.limit is None:
        return True
    return sample.value >= budget.limit if budget.at_least else sample.value <= budget.limit


def _ranked(samples: list[Sample]) -> list[Sample]:
    """The best first."""
    at_least = BUDGETS[samples[0].figure].at_least
    return sorted(samples, key=lambda sample: sample.value, reverse=at_least)
