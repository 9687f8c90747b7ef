"""Random choices for a generator, so that one function makes inputs of every size."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from random import Random
from typing import NamedTuple, TypeVar

from oracles.grids import Grid

T = TypeVar("T")


class Scale(IntEnum):
    TINY = 0
    """It can be followed by hand."""
    SMALL = 1
    WIDE = 2
    """Some of its sizes are large, while the whole is mostly still cheap."""
    ANY = 3
    LARGEST = 4
    """Every size is at its limit."""


class Dice(NamedTuple):
    rng: Random
    scale: Scale
    nth: int = 0
    """How many of the largest cases came before this one."""

    def number(self, low: int, high: int) -> int:
        """Return a number between these, and either end more often than any other."""
        return self.rng.choice((low, high)) if self.chance(1 / 5) else self.rng.randint(low, high)

    def size(self, low: int, *, highs: tuple[int, int, int, int]) -> int:
        """Return one of the case's sizes. `highs` has its most at TINY, SMALL and WIDE, and its limit."""
        if self.scale == Scale.LARGEST:
            return highs[-1]
        is_modest = self.scale >= Scale.WIDE and self.chance(1 / 3)
        high = highs[Scale.SMALL if is_modest else self.scale]
        return max(self.number(low, high) for _ in range(2 if self.scale == Scale.SMALL else 1))

    def chance(self, probability: float) -> bool:
        return self.rng.random() > 1 - probability

    def style(self, *styles: T) -> T:
        """Choose how to build the case. The largest cases take each style in turn, so that none is missed."""
        return styles[self.nth % len(styles)] if self.scale == Scale.LARGEST else self.rng.choice(styles)

    def amounts(self, low: int, *highs: int) -> Callable[[], int]:
        """Return a source of numbers from `low` to one of `highs`. Some cases crowd at the two ends."""
        high, ends = self.style(*highs), self.rng.choice((0, 0, 1 / 3, 1))
        return lambda: self.rng.choice((low, high)) if self.chance(ends) else self.rng.randint(low, high)

    def mixture(self, values: Sequence[int], weights: Sequence[int]) -> Callable[[], int]:
        """Return a source of these values, in these proportions."""
        pool = [value for value, weight in zip(values, weights, strict=True) for _ in range(weight)]
        return lambda: self.rng.choice(pool)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.rng.sample(items, len(items))


def grid_of(size: int, value: Callable[[], int]) -> Grid:
    return tuple(tuple(value() for _ in range(size)) for _ in range(size))
