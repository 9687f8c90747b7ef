"""The public functions."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from sharkcheck.cases.lookup import ProblemName, answer_to
from sharkcheck.programs.lookup import find_problem
from sharkcheck.report import Report

StrPath = str | os.PathLike[str]


def solve(problem: ProblemName, text: str) -> Any:
    """Return the right answer to an input: an int for a built-in problem, or else what its `solve` gives.

    Raises ValueError for an unknown problem or an illegal input.
    """
    found = find_problem(problem)
    with found.in_use():
        return answer_to(found, text)


def check(
    solution: StrPath | Callable[[str], str],
    problem: ProblemName | None = None,
    *,
    time: float | None = None,
    cases: int | None = None,
    seed: int | None = None,
    inputs: Sequence[StrPath] | StrPath = (),
    exhaustive: bool = False,
    jobs: int | None = None,
    cmd: str | None = None,
    language: str | None = None,
    cold: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    reached: bool = False,
    against: StrPath | None = None,
    generators: Sequence[StrPath] | StrPath = (),
    validator: StrPath | None = None,
    checker: StrPath | None = None,
    tolerance: float | None = None,
    repair: bool = False,
    repair_time: float = 20.0,
) -> Report:
    """Check a file, or a function from an input to its output. The options are those of the command.

    A function is called in this process, one case at a time, with no limits and no isolation.
    Raises ValueError for a bad option. A file that cannot be checked gets a "not-checked" report.
    """
    # Imported here so that `solve` starts without the cost of numpy and the runners.
    from sharkcheck.checking.options import options_from
    from sharkcheck.checking.session import Session

    options = options_from(
        problem=problem,
        time=time,
        cases=cases,
        seed=seed,
        inputs=[inputs] if isinstance(inputs, str | os.PathLike) else inputs,
        exhaustive=exhaustive,
        jobs=jobs,
        cmd=cmd,
        language=language,
        cold=cold,
        time_limit=time_limit,
        memory_limit=memory_limit,
        reached=reached,
        against=against,
        generators=[generators] if isinstance(generators, str | os.PathLike) else generators,
        validator=validator,
        checker=checker,
        tolerance=tolerance,
        repair=repair,
        repair_time=repair_time,
    )
    return Session([solution if callable(solution) else Path(solution)], options).only_report()
