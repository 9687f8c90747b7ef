"""Inputs of BOJ 23291: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator
from itertools import chain

from oracles.fish_tanks.model import MAX_FISH, MAX_SPREAD, MAX_TANKS, Case
from properties.sharks.dice import Dice
from properties.sharks.shrinking import fewer


def case(dice: Dice) -> Case:
    """The spread always starts above K, since accepted programs differ where it does not."""
    count = 4 * dice.size(1, highs=(2, 6, MAX_TANKS // 4, MAX_TANKS // 4))
    spread = dice.style(0, 0, *[dice.number(0, MAX_SPREAD)] * 3)
    fish = dice.amounts(1, MAX_FISH, MAX_FISH, 12, 30, 200)
    tanks = [fish() for _ in range(count)]
    if max(tanks) - min(tanks) <= spread:
        low, high = dice.rng.sample(range(count), 2)
        tanks[high] = tanks[low] + (spread + 1 if tanks[low] < MAX_FISH // 2 else -spread - 1)
    return Case(spread, tuple(tanks))


def work(case: Case, answer: str) -> int:
    """Most solutions keep the tanks on a grid of N × N."""
    return len(case.tanks) * (25 + 2 * len(case.tanks)) * (int(answer) + 1)


def smaller(case: Case) -> Iterator[Case]:
    fours = [case.tanks[first : first + 4] for first in range(0, len(case.tanks), 4)]
    yield from (case._replace(tanks=tuple(chain(*kept))) for kept in fewer(fours))
    yield case._replace(tanks=tuple(fish - min(case.tanks) + 1 for fish in case.tanks))
    yield case._replace(tanks=tuple((fish + 1) // 2 for fish in case.tanks))
