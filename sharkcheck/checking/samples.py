"""A few cheap cases with which to try a program before, or beside, the search."""

from functools import lru_cache
from itertools import islice

from sharkcheck.cases.answers import is_integer
from sharkcheck.cases.search import published, search_of
from sharkcheck.cases.shrinking import size
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase

VARIED = 3
"""So many different answers tell a program that reads its input from one that does not."""
DRAWN = 60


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


@lru_cache(maxsize=64)
def has_integer_answers(problem: Problem) -> bool:
    """Return whether every answer seems to be one whole number. Only then are debug prints told from it."""
    cases = [*samples(problem), *([] if problem.search else _drawn(problem))]
    return problem.compare is None and all(is_integer(case.answer) for case in cases)


@lru_cache(maxsize=64)
def _drawn(problem: Problem) -> list[TestCase]:
    return list(islice(search_of(problem).cheap(0), DRAWN))
