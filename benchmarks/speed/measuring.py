"""What the sections share: the examples, the clock, and the command under test."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sharkcheck.cases.lookup import problem_named
from sharkcheck.cases.search import search_of

EXAMPLES = Path(__file__).parents[2] / "examples" / "replication"
PYTHON_SOLUTION = EXAMPLES / "solution.py"
PROBLEM = problem_named(EXAMPLES.name)
SEARCH = search_of(PROBLEM)
SHARKCHECK = (sys.executable, "-m", "sharkcheck")
SEED = 1
CLEAN_ENVIRONMENT = {"PATH": os.defpath, "LANG": "C.UTF-8"}


class Cost(NamedTuple):
    wall: float
    cpu: float
    """Children included. On a busy machine it says more than wall time does."""


def timed(work: Callable[[], object]) -> Cost:
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    work()
    return Cost(time.perf_counter() - wall, sum(os.times()[:4]) - cpu)


def least_disturbed(*timers: Callable[[], float]) -> list[float]:
    """Return the shortest of three times for each. They take turns, so that noise falls on all alike."""
    turns = [[timer() for timer in timers] for _ in range(3)]
    return [min(times) for times in zip(*turns, strict=True)]


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Keep this process, and all that it starts, to so many cores."""
    if sys.platform == "linux":
        usable = os.sched_getaffinity(0)
        os.sched_setaffinity(0, sorted(usable)[-count:])
        try:
            yield
        finally:
            os.sched_setaffinity(0, usable)
    else:
        yield


def check_command(solution: Path, *options: str, problem: str | None = PROBLEM.id) -> list[str]:
    named = [f"--problem={problem}"] if problem else []
    return [*SHARKCHECK, "check", str(solution), *named, f"--seed={SEED}", "--no-repair", *options]


def check(
    solution: Path,
    *options: str,
    cases: int | None = None,
    verdict: str = "passed",
    problem: str | None = PROBLEM.id,
) -> Cost:
    """Time the whole command, and make sure that it did the work."""

    def run() -> None:
        done = subprocess.run(
            check_command(solution, "--json", *options, problem=problem), stdout=subprocess.PIPE
        )
        report = json.loads(done.stdout)
        if report["verdict"] != verdict or cases not in (None, report["cases"]):
            raise SystemExit(f"Not what was to be timed: {report}")

    return timed(run)


def show(label: str, figures: str, target: str = "", met: bool = True) -> None:
    outcome = f"   [{target}: {'met' if met else 'MISSED'}]" if target else ""
    print(f"  {label:<24}{figures}{outcome}", flush=True)
