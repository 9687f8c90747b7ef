"""Decorators that say how many tests a property stands for. A tier that a problem lacks makes none."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from sharkcheck.problem.implementation import Implementation
from sharkcheck.problem.record import Problem
from sharkcheck.suite.crosscheck import implementations_of, laws_of
from sharkcheck.suite.fault import FAST, ORACLE

Test = TypeVar("Test", bound=Callable[..., None])
Condition = Callable[[Problem, bool], object]
"""Takes a problem, and whether it has any samples or corpus files."""


class Subject(NamedTuple):
    """What one test is about."""

    name: str
    """An implementation's or a law's. It is empty for a test of the whole problem."""
    arguments: dict[str, Any]


Subjects = Callable[[Problem, bool], Iterator[Subject]]


def each_problem(if_problem: Condition = lambda problem, cases: True) -> Callable[[Test], Test]:
    return _for_each(lambda problem, cases: iter([Subject("", {})] if if_problem(problem, cases) else []))


def each_law() -> Callable[[Test], Test]:
    return _for_each(lambda problem, cases: (Subject(law.name, {"law": law}) for law in laws_of(problem)))


def each_implementation(
    *,
    and_oracle: bool = False,
    having: Callable[[Implementation], object] = lambda implementation: True,
    if_problem: Condition = lambda problem, cases: True,
) -> Callable[[Test], Test]:
    """With `and_oracle`, the oracle gets a test too, in which it is judged by the laws."""

    def subjects(problem: Problem, cases: bool) -> Iterator[Subject]:
        names = [name for name, each in implementations_of(problem).items() if having(each)]
        if and_oracle:
            # `fast_solve` gives the expected answers in these tests, and is judged with the oracle.
            names = [ORACLE, *(name for name in names if name != FAST)]
        return (Subject(name, {"implementation": name}) for name in names if if_problem(problem, cases))

    return _for_each(subjects)


def subjects_of(test: object) -> Subjects | None:
    """Return what one of these decorators put on a test, or None."""
    return getattr(test, "sharkcheck_subjects", None)


def _for_each(subjects: Subjects) -> Callable[[Test], Test]:
    def decorate(test: Test) -> Test:
        vars(test)["sharkcheck_subjects"] = subjects
        return test

    return decorate
