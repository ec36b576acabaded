"""Prints each figure beside its budget, and exits with 1 if any misses."""

import argparse
import multiprocessing
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from bench.pico import (
    correction,
    hints,
    link,
    memory,
    menus,
    pico_w,
    play,
    report,
    resume,
    sync,
    towers,
)
from bench.pico.figures import Sample, holds
from dicetower_host import rulesets
from dicetower_host.errors import UserError
from dicetower_host.install.parts import BUILDS
from tests.pico import core, image


class Part(NamedTuple):
    measure: Callable[..., Iterable[Sample]]  # of a ruleset, a build and perhaps a seed
    rulesets: Sequence[str]  # each on `oled`, which needs the most time and heap
    builds: Sequence[str] = ()  # the others that the first ruleset is tried on
    short: bool = True  # the short form has it, with its first ruleset
    seeded: bool = False


_EVERY = ("yam36", *(name for name in rulesets.BUILTIN_NAMES if name != "yam36"))
PARTS = {  # the longest first, so that the cores finish together
    "memory": Part(memory.measure, ("widest", "yam36", "jamb-6"), seeded=True),
    "restore": Part(sync.measure_restore, ("yahtzee",), short=False),
    "correction": Part(correction.measure, ("yam36",), short=False),
    "play": Part(play.measure, tuple(play.GAMES), ("led", "screen")),
    "link": Part(link.measure, tuple(link.PLAYERS)),
    "pico-w": Part(pico_w.measure, _EVERY),
    "menus": Part(menus.measure, tuple(menus.PLAYERS)),
    "sync": Part(sync.measure, ("yahtzee",)),
    "hints": Part(hints.measure, (*_EVERY, "widest")),
    "big-hints": Part(hints.measure_big_game, ("yam36", "widest"), short=False),
    "resume": Part(resume.measure, tuple(resume.PLAYERS)),
}


class Job(NamedTuple):
    part: str
    ruleset: str
    build: str
    seed: int = 0

    def __str__(self) -> str:
        return f"`{self.ruleset}`, `{self.build}`" + (f", seed {self.seed}" if self.seed else "")


def main() -> int:
    arguments = _parse()
    jobs = list(_jobs(arguments))
    try:
        image.micropython()
    except UserError as error:
        sys.exit(str(error))
    if not image.has_pico_w() and any(job.part == "pico-w" for job in jobs):
        print(f"The Pico W is left out: {image.NO_PICO_W}.", file=sys.stderr)
        jobs = [job for job in jobs if job.part != "pico-w"]
    if not jobs:
        sys.exit("There is nothing to measure.")

    # Once, for all the workers that are forked from here.
    core.compiled()
    image.compiled()
    towers.well_used()
    with multiprocessing.get_context("fork").Pool(arguments.jobs) as pool:
        results = dict(zip(jobs, pool.imap(_run, jobs), strict=True))

    runs = [(str(job), taken) for job, (taken, _) in results.items()]
    if arguments.details:
        print(*report.details(runs), "", sep="\n")
    print(*report.table(runs), sep="\n")
    failed = [f"{job.part} ({job})" for job, (_, finished) in results.items() if not finished]
    if failed:
        print(f"\n**These runs failed: {', '.join(failed)}.**")
    return int(bool(failed) or not all(holds(found) for found, _ in report.figures(runs).values()))


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench.pico", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all when left out")
    parser.add_argument("--short", action="store_true", help="the quicker parts' hardest cases")
    parser.add_argument("--build", choices=BUILDS)
    parser.add_argument("--ruleset", choices=(*_EVERY, "widest"))
    parser.add_argument("--seeds", type=int, default=1, help="how many times to run `memory`")
    parser.add_argument("--details", action="store_true", help="list every run, screen and request")
    parser.add_argument("--jobs", type=int, help="how many cores to use; all when left out")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    return arguments


def _jobs(arguments: argparse.Namespace) -> Iterable[Job]:
    for name in arguments.parts or PARTS:
        part = PARTS[name]
        if arguments.short and not (part.short or arguments.parts):
            continue
        wanted = [ruleset for ruleset in part.rulesets if arguments.ruleset in (None, ruleset)]
        for ruleset in wanted[: 1 if arguments.short else None]:
            for seed in range(arguments.seeds if part.seeded else 1):
                yield Job(name, ruleset, arguments.build or "oled", seed)
        if part.rulesets[0] in wanted and not (arguments.short or arguments.build):
            yield from (Job(name, part.rulesets[0], build) for build in part.builds)


def _run(job: Job) -> tuple[list[Sample], bool]:
    """The samples, and whether the run reached its end. One that fails stops no other."""
    samples: list[Sample] = []
    started_s = time.process_time()
    seeded = {"seed": job.seed} if job.seed else {}
    try:
        samples.extend(PARTS[job.part].measure(job.ruleset, job.build, **seeded))
    except Exception:
        print(*job, "failed:", traceback.format_exc(), file=sys.stderr)
        return samples, False
    print(*job, f"took {time.process_time() - started_s:.0f} s of a core", file=sys.stderr)
    return samples, True


if __name__ == "__main__":
    sys.exit(main())
