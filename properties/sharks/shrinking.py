"""Shrinking an input of numbers: first the problem's own cuts, and then lower numbers.

A candidate may be illegal. The problem's reader turns it away before any program sees it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from random import Random
from typing import TypeVar

from oracles.grids import Grid
from oracles.reading import written
from sharkcheck.problem.search import Shrinker

T = TypeVar("T")

FAR = 300
LOWEST = range(8)
"""Trying each of these also finds a speed's or a distance's remainder on a small grid."""
MOST_LOWERED = 1000
"""In an input with more numbers, only whole blocks of them are lowered."""


def shrinker(cuts: Callable[[str], Iterable[str]], tiny: Callable[[], Iterator[str]]) -> Shrinker:
    far = lru_cache(maxsize=1)(lambda: sorted(set(islice(tiny(), FAR)), key=size))
    return Shrinker(
        size,
        is_smaller=lambda text, other: size(text) < size(other),
        near=lambda text: chain(cuts(text), lowered(text)),
        far=lambda _text: far(),
    )


@lru_cache(maxsize=8)
def size(text: str) -> tuple[int, int, str]:
    """Fewer numbers come first, and then lower ones."""
    numbers = text.split()
    return len(numbers), sum(abs(int(number)) for number in numbers), text


def spans(length: int) -> Iterator[range]:
    """Yield the whole of a sequence, its halves, its quarters, and so on down to single items."""
    width = length
    while width:
        yield from (range(start, min(start + width, length)) for start in range(0, length, width))
        width = (width + 1) // 2 if width > 1 else 0


def fewer(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return ((*items[: span.start], *items[span.stop :]) for span in spans(len(items)))


def cropped(grid: Grid) -> Iterator[Grid]:
    """Yield a square grid less some rows and as many columns, the largest cuts first."""
    side = len(grid)
    for width in dict.fromkeys(len(span) for span in spans(side) if len(span) < side):
        starts = dict.fromkeys((side - width, *range(0, side - width, width)))
        for top in starts:
            rows = grid[:top] + grid[top + width :]
            yield from (tuple(row[:left] + row[left + width :] for row in rows) for left in starts)


def lowered(text: str) -> Iterator[str]:
    """Yield the input with a block of its numbers at 0 or 1, or with a single one lower.

    The order changes with the input, or each success would be followed by the same failures again.
    """
    lines = [line.split() for line in text.splitlines()]
    numbers = [int(number) for line in lines for number in line]
    header = len(lines[0])
    blocks = (range(header + span.start, header + span.stop) for span in spans(len(numbers) - header))
    edits = [(block, low) for block in islice(blocks, MOST_LOWERED) if len(block) > 1 for low in (0, 1)]
    if len(numbers) <= MOST_LOWERED:
        singles = [(range(at, at + 1), low) for at, number in enumerate(numbers) for low in _below(number)]
        edits = edits[:6] + Random(text).sample(rest := edits[6:] + singles, len(rest))
    for span, low in edits:
        if any(abs(numbers[at]) > low for at in span):
            rest_of = iter(
                [
                    *numbers[: span.start],
                    *(min(numbers[at], low, key=abs) for at in span),
                    *numbers[span.stop :],
                ]
            )
            yield written(*(islice(rest_of, len(line)) for line in lines))


def _below(number: int) -> list[int]:
    halfway = (number - (number >> shift) for shift in range(1, number.bit_length()))
    return sorted(low for low in {*LOWEST, *halfway} if 0 <= low < abs(number))
