"""Drawing inputs from a problem's Hypothesis strategy, outside any test.

Hypothesis calls a test, while a check wants to ask for inputs. So a batch runs on a guarded thread, whose
test hands over each input and waits to hear whether it failed. The same batch draws the same inputs, so it
can be run again later, and Hypothesis then shrinks the one that is said to fail.
"""

import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, NamedTuple

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis.errors import Flaky

from sharkcheck.cases import guard
from sharkcheck.cases.literals import PACKAGES_FOLDER, ignore_literals_in
from sharkcheck.cases.mistakes import mistake
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem

FIXED_SETTINGS: dict[str, Any] = {
    "database": None,
    "deadline": None,
    "derandomize": False,
    "print_blob": False,
    "report_multiple_bugs": False,
    "suppress_health_check": tuple(HealthCheck),
}
"""The settings of Hypothesis that a check and the suite never leave to whatever profile is loaded."""


class Batch(NamedTuple):
    seed: int
    size: int


class _Fails(Exception):
    """Tells Hypothesis that an input fails."""


def drawn(problem: Problem, batch: Batch) -> Generator[str, bool | None, None]:
    """Yield a batch's inputs. Send True for one that fails, and smaller ones follow. Close it when done."""
    ignore_literals_in(PACKAGES_FOLDER)
    replies: SimpleQueue[str] = SimpleQueue()
    recursion_limit = sys.getrecursionlimit()

    def test(value: object) -> None:
        with recursion_limit_of_at_least(recursion_limit):
            drawing.hand_over([value])
            reply = replies.get()
        if reply != "passes":
            raise _Fails if reply == "fails" else guard.Abandoned

    def run() -> list[object]:
        with suppress(_Fails, Flaky, guard.Abandoned):
            hypothesis.seed(batch.seed)(_settings(batch)(hypothesis.given(problem.inputs)(test)))()
        return []

    drawing = guard.Guard(run, lambda: _("The strategy"), problem.defined_at)
    values = drawing.result(guard.SECONDS)
    while values:
        reply = "stop"
        try:
            reply = "fails" if (yield _text(problem, values[0])) else "passes"
        finally:
            values = drawing.result(guard.SECONDS, resume=lambda: replies.put(reply))  # noqa: B023


@contextmanager
def recursion_limit_of_at_least(limit: int) -> Iterator[None]:
    """Hypothesis sets a limit of its own during a test, which may be below what a problem's file set."""
    during_test = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, during_test))
    try:
        yield
    finally:
        sys.setrecursionlimit(during_test)


def _settings(batch: Batch) -> hypothesis.settings:
    return hypothesis.settings(
        max_examples=batch.size,
        phases=(Phase.generate, Phase.shrink),
        verbosity=Verbosity.quiet,
        **FIXED_SETTINGS,
    )


def _text(problem: Problem, value: object) -> str:
    if not isinstance(value, str):
        sentence = _("inputs gave {value}, but must give the text of an input. Use .map() to write it.")
        raise mistake(problem, None, sentence.format(value=repr(value)[:80]))
    return value
