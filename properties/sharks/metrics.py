"""Events and quantities: what a search steers toward, and what it reports having reached."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from numpy.typing import NDArray

from sharkcheck.problem.phrase import Phrase

Array = NDArray[Any]
Games = TypeVar("Games")


class Metric(NamedTuple, Generic[Games]):
    """One thing to read from a batch of games that have been played."""

    says: Phrase
    read: Callable[[Games], Array]


def described(metrics: Mapping[str, Metric[Games]]) -> dict[str, Phrase]:
    return {name: metric.says for name, metric in metrics.items()}


def by_case(readings: Mapping[str, Array]) -> list[dict[str, int]]:
    columns: Sequence[list[int]] = [reading.tolist() for reading in readings.values()]
    return [dict(zip(readings, row, strict=True)) for row in zip(*columns, strict=True)]
