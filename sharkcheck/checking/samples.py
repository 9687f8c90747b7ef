"""A few cheap cases with which to try a program before, or beside, the search."""

import time
from functools import lru_cache
from itertools import islice

from sharkcheck.building.adapting import Samples, varied
from sharkcheck.cases.answers import is_integer
from sharkcheck.cases.search import published, search_of
from sharkcheck.cases.shrinking import size
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.programs.problem import ProgramProblem

NONSENSE = "no answer at all"
"""An output that no comparison should accept."""
VARIED = 3
"""So many different answers tell a program that reads its input from one that does not."""
DRAWN = 60
DRAW_SECONDS = 1.0
"""A problem's programs may be slow, and their inputs huge."""


@lru_cache(maxsize=64)
def samples(problem: Problem) -> list[TestCase]:
    """Return the problem's cheap samples, shortest first. If they have few answers, drawn cases follow."""
    cases = sorted(
        (case for case in published(problem) if not case.is_costly),
        key=lambda case: size(problem, case.input),
    )
    answers = {case.answer for case in cases}
    for case in _drawn(problem) if len(answers) < VARIED else ():
        if case.answer not in answers and len(answers) < 2 * VARIED:
            cases.append(case)
            answers.add(case.answer)
    return cases


def varied_samples(problem: Problem) -> Samples:
    """Return the few samples on which a file is tried, to see which changes it needs."""
    return varied((case.input, case.answer) for case in samples(problem)) or [("", None)]


@lru_cache(maxsize=64)
def has_integer_answers(problem: Problem) -> bool:
    """Return whether every answer seems to be one whole number. Only then are debug prints told from it."""
    cases = [*samples(problem), *([] if problem.has_own_search else _drawn(problem))]
    return problem.compare is None and all(is_integer(case.answer) for case in cases)


def is_silent(problem: Problem) -> bool:
    """Return whether every answer seems to be empty."""
    return not any(case.answer for case in (*samples(problem), *_drawn(problem)))


def has_no_decimals(problem: Problem) -> bool:
    """Return whether no answer seems to have a decimal point. A few cases cannot show that."""
    drawn = _drawn(problem)
    return len(drawn) == DRAWN and not any("." in case.answer for case in (*samples(problem), *drawn))


@lru_cache(maxsize=64)
def _drawn(problem: Problem) -> list[TestCase]:
    cases, deadline = [], time.monotonic() + DRAW_SECONDS
    for case in islice(search_of(problem).cheap(0), DRAWN):
        cases.append(case)
        if isinstance(problem, ProgramProblem) and (case.is_costly or time.monotonic() > deadline):
            break
    return cases
