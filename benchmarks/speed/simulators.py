"""The oracle and each implementation, from small cases up to the cap."""

import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks.built_in import TUNED
from benchmarks.speed.measuring import SEED, show
from sharkcheck.cases.search import search_of
from sharkcheck.problem.implementation import Implementation
from sharkcheck.problem.search import Search, TestCase

LEAST_SECONDS = 0.2
BATCH = 256


def from_small_to_the_cap(_: Path) -> None:
    for problem in TUNED:
        search = search_of(problem)
        cases = _by_size(search)
        show(f"{problem.id}, ms for answer", "".join(f"{int(case.answer):>11,}" for case in cases))
        for name, simulator in {"oracle": problem.solve, **problem.implementations}.items():
            solve = simulator.solve if isinstance(simulator, Implementation) else simulator
            assert all(str(solve(case.input)) == case.answer for case in cases[:2])
            _show_times(name, [_seconds(partial(solve, case.input)) for case in cases])
        batches = [partial(search.answers, [case.input] * BATCH) for case in cases]
        _show_times(f"a case among {BATCH}", [_seconds(batch) / BATCH for batch in batches])


def _by_size(search: Search) -> list[TestCase]:
    """Return cases whose answers are spread evenly, on a logarithmic scale, up to the largest known."""
    cases = [*islice(search.cheap(SEED), 500), *islice(search.costly(SEED), 100), *search.coverage_cases()]
    answers = [int(case.answer) for case in cases]
    least, most = max(1, min(answers)), max(answers)
    goals = [least * (most / least) ** (step / 4) for step in range(5)]
    return [min(cases, key=lambda case: abs(int(case.answer) - goal)) for goal in goals]


def _seconds(work: Callable[[], object]) -> float:
    began, runs = time.process_time(), 0
    while time.process_time() - began < LEAST_SECONDS:
        work()
        runs += 1
    return (time.process_time() - began) / runs


def _show_times(name: str, seconds: list[float]) -> None:
    show(name, "".join(f"{1000 * each:>11,.3f}" for each in seconds))
