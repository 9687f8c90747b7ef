"""Decorators that say how many tests a property stands for. A tier that a problem lacks makes none."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

import pytest

from sharkcheck.problem.implementation import Implementation
from sharkcheck.problem.record import Problem
from sharkcheck.suite.crosscheck import implementations_of, laws_of
from sharkcheck.suite.fault import FAST, ORACLE

Test = TypeVar("Test", bound=Callable[..., None])
Condition = Callable[[Problem], object]

IGNORE_DROPPED_STOPS = pytest.mark.filterwarnings(
    "ignore:(?s).*watchdog.limited.*Stop:pytest.PytestUnraisableExceptionWarning"
)
"""A stop that lands in Hypothesis's callback for the collector is dropped, and the watchdog repeats it."""


class Subject(NamedTuple):
    """What one test is about."""

    name: str
    """An implementation's or a law's. It is empty for a test of the whole problem."""
    arguments: dict[str, Any]


Subjects = Callable[[Problem], Iterator[Subject]]


def each_problem(if_problem: Condition = lambda problem: True) -> Callable[[Test], Test]:
    return _for_each(lambda problem: iter([Subject("", {})] if if_problem(problem) else []))


def each_law() -> Callable[[Test], Test]:
    return _for_each(lambda problem: (Subject(law.name, {"law": law}) for law in laws_of(problem)))


def each_implementation(
    *,
    and_oracle: bool = False,
    having: Callable[[Implementation], object] = lambda implementation: True,
    if_problem: Condition = lambda problem: True,
) -> Callable[[Test], Test]:
    """With `and_oracle`, the oracle gets a test too, in which it is judged by the laws."""

    def subjects(problem: Problem) -> Iterator[Subject]:
        names = [name for name, each in implementations_of(problem).items() if having(each)]
        if and_oracle:
            # `fast_solve` gives the expected answers in these tests, and is judged with the oracle.
            names = [ORACLE, *(name for name in names if name != FAST)]
        return (Subject(name, {"implementation": name}) for name in names if if_problem(problem))

    return _for_each(subjects)


def on_the_corpus(test: Test) -> Test:
    """Mark a test of the samples and corpus files. A problem that has none gets no such test.

    It is the same under any seed, so it runs once, and it must not be cut short.
    """
    vars(test)["sharkcheck_on_the_corpus"] = True
    return test


def is_on_the_corpus(test: object) -> bool:
    return hasattr(test, "sharkcheck_on_the_corpus")


def subjects_of(test: object) -> Subjects | None:
    """Return what one of the `each_` decorators put on a test, or None."""
    return getattr(test, "sharkcheck_subjects", None)


def _for_each(subjects: Subjects) -> Callable[[Test], Test]:
    def decorate(test: Test) -> Test:
        vars(test)["sharkcheck_subjects"] = subjects
        IGNORE_DROPPED_STOPS(test)
        return test

    return decorate
