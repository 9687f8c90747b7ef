"""Combining streams of cases."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")

LEAD = 160
"""So many seed cases come before any fresh one."""


def interleave(*streams: tuple[int, Iterator[T]]) -> Iterator[T]:
    """Yield so many from each stream in turn, until all have run out."""
    while lap := [item for many, stream in streams for item in islice(stream, many)]:
        yield from lap


def batches(items: Iterable[T], size: int, first: int | None = None) -> Iterator[list[T]]:
    """Yield lists of `size` items.

    Given `first`, they start that small and double up to `size`, so that the first is soon ready.
    """
    rest, many = iter(items), first or size
    while batch := list(islice(rest, many)):
        yield batch
        many = min(2 * many, size)


def front_loaded(seeds: Iterator[T], fresh: Iterator[T]) -> Iterator[T]:
    """Yield the most telling seed cases, then the others among fresh ones, then fresh ones alone."""
    return chain(islice(seeds, LEAD), interleave((2, seeds), (1, fresh)))
