"""Edits of a text or of a list of choices, and the orders in which to try them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

T = TypeVar("T")
S = TypeVar("S", str, tuple[int, ...])

Edit = tuple[int, int, T]
"""A start, an end, and what replaces the items between."""


def applied(whole: S, edits: Iterable[Edit[S]]) -> S:
    """Return the result of edits whose offsets are all in `whole`. One inside another is dropped."""
    pieces: list[Sequence[str | int]] = []
    done = 0
    for start, end, replacement in sorted(edits, key=lambda edit: (edit[0], -edit[1])):
        if start >= done:
            pieces += [whole[done:start], replacement]
            done = end
    pieces.append(whole[done:])
    return "".join(pieces) if isinstance(whole, str) else tuple(chain(*pieces))  # type: ignore[arg-type]


def ranges(length: int, most_of_a_size: int) -> Iterator[tuple[int, int]]:
    """Yield the whole of a sequence, then its halves, its quarters and so on down to single items."""
    size = length
    while size:
        starts = islice(range(0, length, size), most_of_a_size)
        yield from ((start, min(start + size, length)) for start in starts)
        size = (size + 1) // 2 if size > 1 else 0


def lower_values(value: int) -> Iterator[int]:
    """Yield numbers that are nearer to 0, the nearest first. Taken again and again, they are a bisection."""
    size = abs(value)
    steps = (size - (size >> shift) for shift in range(1, min(size.bit_length(), 6)))
    for lower in sorted({*range(10), size // 1000, size // 10, *steps, size - 2, size - 1}):
        if 0 <= lower < size:
            yield lower if value > 0 else -lower
