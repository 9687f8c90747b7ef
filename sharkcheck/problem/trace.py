"""The one form in which the oracle and every implementation tell what happened in a run."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

S = TypeVar("S")


class Step(NamedTuple, Generic[S]):
    """The state just after one phase of one round. A trace is a sequence of these."""

    round: int
    phase: str
    state: S


Trace = Sequence[Step[Any]]
