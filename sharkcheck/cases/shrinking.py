"""From a failing case to a smallest one. Every case that is tried is legal.

Hypothesis shrinks an input by drawing it again with simpler choices, so the strategy keeps it legal. But it
cannot start from an input that it did not draw. A problem whose cases come from elsewhere has a `Shrinker`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from sharkcheck.cases import answers
from sharkcheck.cases.search import generated, search_of
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import Shrinker, TestCase

if TYPE_CHECKING:
    from sharkcheck.cases.generation import Batch

BATCH = 16
FRESH_BATCHES, FRESH_INPUTS = 3, 100
"""Shrinking can stall, or have no start, so fresh batches are then drawn in the hope of a shorter failure."""

FirstFailing = Callable[[Sequence[TestCase]], TestCase | None]


def size(problem: Problem, text: str) -> tuple[Any, ...]:
    """Return a key by which smaller inputs sort first."""
    return problem.shrinker.size(text) if problem.shrinker else (len(text), text)


def shrink(
    problem: Problem,
    case: TestCase,
    first_failing: FirstFailing,
    *,
    far: int | None = 0,
    has_time: Callable[[], bool] = lambda: True,
) -> TestCase:
    """Return the smallest failing case that is found, starting from one that fails.

    A problem's own shrinker also tries up to `far` of its simplest inputs; None means all of them.
    """
    if problem.shrinker:
        return _by_steps(problem, problem.shrinker, case, first_failing, far, has_time)
    from sharkcheck.cases.generation import Batch  # Hypothesis takes 0.2 s to import

    results: dict[str, TestCase | None] = {case.input: case}

    def failing(text: str) -> TestCase | None:
        if text not in results:
            results[text] = first_failing([generated(problem, text)])
        return results[text]

    if case.origin:
        case = _through_strategy(problem, case, case.origin, failing, has_time)
    for seed in range(FRESH_BATCHES):
        case = _through_strategy(problem, case, Batch(seed, FRESH_INPUTS), failing, has_time)
    return case


def _through_strategy(
    problem: Problem,
    case: TestCase,
    batch: "Batch",
    failing: Callable[[str], TestCase | None],
    has_time: Callable[[], bool],
) -> TestCase:
    """Draw a batch, and let Hypothesis shrink its first failure. Return that, unless it is longer.

    Until then nothing is run in the case's own batch, and in another only what is shorter than the case.
    """
    from sharkcheck.cases.generation import drawn

    is_own, is_shrinking = batch == case.origin, False
    with closing(drawn(problem, batch)) as inputs, suppress(StopIteration):
        text = next(inputs)
        while has_time():
            is_tried = is_shrinking or (text == case.input if is_own else len(text) < len(case.input))
            found = failing(text) if is_tried else None
            is_shrinking = is_shrinking or found is not None
            if found and len(text) <= len(case.input):
                case = found
            text = inputs.send(found is not None)
    return case


def _by_steps(
    problem: Problem,
    shrinker: Shrinker,
    case: TestCase,
    first_failing: FirstFailing,
    far: int | None,
    has_time: Callable[[], bool],
) -> TestCase:
    """Shrink until no input one step away fails."""
    tried, search = {case.input}, search_of(problem)

    def untried(inputs: Iterable[str], than: str) -> Iterator[TestCase]:
        for text in inputs:
            if text not in tried and shrinker.is_smaller(text, than):
                try:
                    smaller = search.case(text, answers.answer(problem, text))
                except IllegalInput:
                    tried.add(text)
                else:
                    yield from [] if problem.left_open(text) else [smaller]

    def step(text: str) -> TestCase | None:
        candidates = untried(chain(shrinker.near(text), islice(shrinker.far(text), far)), text)
        while has_time() and (batch := list(dict.fromkeys(islice(candidates, BATCH)))):
            failing = first_failing(batch)
            tried.update(each.input for each in (batch[: batch.index(failing)] if failing else batch))
            if failing:
                return failing
        return None

    while smaller := step(case.input):
        case = smaller
    return case
