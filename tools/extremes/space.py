"""What the evolutionary search needs to know about a problem."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from properties.sharks.codec import Codec
from properties.sharks.metrics import Array
from sharkcheck.problem.record import Problem

Case = Any
"""The record of one input, as the problem's `model` defines it."""


class Goal(NamedTuple):
    """A number to make large. Its weight is its share of the effort, and its claim to an early place."""

    weight: float
    scores: Array


class Scored(NamedTuple):
    """A batch of cases, scored for one stream. The first axis of every array is the case."""

    case: Callable[[int], Case]
    fits: Array
    """Whether the stream may hold the case."""
    goals: Mapping[str, Goal]
    situations: Array
    """Whether each of many small things, all of which some case should show, happens where it matters."""
    costs: Array
    """Roughly in proportion to a typical program's time."""

    def fingerprint(self, nth: int) -> int:
        """Return a hash of a case's scores. Cases that score alike on every goal are most likely one game."""
        return hash(tuple(int(goal.scores[nth]) for goal in self.goals.values()))


class Stream(NamedTuple):
    """The cheap or the costly seed cases of one judge's format."""

    problem: Problem
    codec: Codec[Any]
    costly: bool
    length: int
    """How many cases to store."""


class SearchSpace(NamedTuple):
    streams: Sequence[Stream]
    evaluate: Callable[[Sequence[Case]], list[Scored]]
    """Scores a batch of cases, once for each stream."""
    uniform: Callable[[Random], Case]
    fresh: Callable[[Random], Case]
    varied: Callable[[Random, Case], Case]
    batch: int
    offspring: int
    """How many cases each island tries."""
    enumerated: Callable[[Random], Iterable[Case]] = lambda rng: ()
    """Cases that the first island tries before it evolves."""
    first_stage: "SearchSpace | None" = None
    """Fewer goals, which are quicker to evaluate. Each island starts from the cases evolved for those."""
