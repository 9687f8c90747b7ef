"""A law is a sentence that is true of every right run. The name of its function is the sentence.

The plain form takes an input and its answer, and the trace too if it has a third parameter. It asserts, or
returns a bool:

    def the_spread_is_never_negative(text, answer):
        assert int(answer) >= 0

A `Law` can also name the step at fault, judge a run that began in its middle, and compare two runs.
"""

import inspect
import traceback
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import wraps
from typing import Any, NamedTuple

from sharkcheck.problem.trace import Trace

NO_STEP = -1

PlainLaw = Callable[[str, str], object] | Callable[[str, str, Trace], object]
Breach = tuple[int, str]
"""The index of the step at which a law fails, and what is wrong there. In an empty trace the index is 0."""


class TracedRun(NamedTuple):
    """What a `Law` judges."""

    trace: Trace
    input: str | None = None
    """None if the run began in its middle."""
    answer: str | None = None
    other: Trace = ()
    """The trace of the law's related input."""
    resumed: tuple[Any, ...] = ()
    """If the run began in its middle, the arguments of `resume`."""

    def nearest(self, at: int) -> int:
        """Return the index of that step, or of the last one if the trace ends before it."""
        return max(min(at, len(self.trace) - 1), 0)

    @property
    def end(self) -> int:
        return self.nearest(len(self.trace))


@dataclass(frozen=True)
class Law:
    breaches: Callable[[TracedRun], Iterator[Breach]]
    related: Callable[[str], str | None] | None = None
    """For a law that compares two runs, returns the second input, or None if there is none."""
    reads_trace: bool = True

    @property
    def name(self) -> str:
        return self.breaches.__name__

    @property
    def sentence(self) -> str:
        return self.name.replace("_", " ")


class BrokenLaw(NamedTuple):
    at: int
    law: Law
    detail: str


def as_law(given: Law | PlainLaw) -> Law:
    """Return a law of either form as a `Law`."""
    if isinstance(given, Law):
        return given
    function: Callable[..., object] = given
    reads_trace = sum(each.default is each.empty for each in inspect.signature(given).parameters.values()) > 2

    @wraps(function)
    def breaches(run: TracedRun) -> Iterator[Breach]:
        if run.input is None or run.answer is None:
            return
        try:
            holds = function(run.input, run.answer, *[run.trace] * reads_trace)
        except AssertionError as error:
            yield NO_STEP, str(error) or f"`{traceback.extract_tb(error.__traceback__)[-1].line}` fails"
            return
        if isinstance(holds, Iterator):
            raise TypeError("a law must assert or return a bool, not yield")
        if holds is not None and not holds:
            yield NO_STEP, f"it returns {holds!r}"

    return Law(breaches, reads_trace=reads_trace)


def broken(
    laws: Iterable[Law], run: TracedRun, trace_of: Callable[[str], Trace | None] | None = None
) -> list[BrokenLaw]:
    """Return the first breach of each law that a run breaks, earliest first.

    Laws that compare two runs are judged only where `trace_of` gives the trace of the related input.
    """
    found = []
    for law in laws:
        if law.related:
            related = law.related(run.input) if trace_of and run.input is not None else None
            other = trace_of(related) if trace_of and related is not None else None
            if other is None:
                continue
            run = run._replace(other=other)
        if breach := min(law.breaches(run), key=lambda breach: breach[0], default=None):
            found.append(BrokenLaw(breach[0], law, breach[1]))
    return sorted(found, key=lambda breach: breach.at)
