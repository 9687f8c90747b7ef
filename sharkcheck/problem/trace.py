"""The one form in which the oracle and every implementation tell what happened in a run."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

S = TypeVar("S")


class Step(NamedTuple, Generic[S]):
    """The state just after one phase of one round. A trace is a sequence of these."""

    round: int
    phase: str
    state: S


Trace = Sequence[Step[Any]]


def last(steps: Iterable[Step[S]]) -> Step[S]:
    """Play a run to its end, and return the last step. No other is kept."""
    return deque(steps, maxlen=1)[0]
