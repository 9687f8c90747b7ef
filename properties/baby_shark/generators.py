"""Inputs of BOJ 16236: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator
from itertools import chain

from oracles.baby_shark.model import MAX_SIDE, SHARK, Case
from oracles.grids import changed
from properties.sharks.dice import Dice, grid_of
from properties.sharks.shrinking import cropped

# The weights of an empty cell, and of the sizes 1 to 6.
FEAST = (1, 5, 4, 3, 2, 2, 2)
"""The shark can eat it all, and passes size 9 on a grid of 7 × 7."""
OPEN_WATER = (12, 4, 2, 1, 1, 1, 1)
"""Many fish are equally near."""
MAZE = (5, 3, 2, 1, 0, 1, 4)


def case(dice: Dice) -> Case:
    size = dice.size(2, highs=(4, 8, 12, MAX_SIDE))
    weights = dice.style(FEAST, OPEN_WATER, MAZE, [dice.rng.randint(1, 5) for _ in FEAST])
    shark = (dice.number(0, size - 1), dice.number(0, size - 1))
    return Case(changed(grid_of(size, dice.mixture(range(7), weights)), {shark: SHARK}))


def work(case: Case, _answer: str) -> int:
    return len(case.grid) ** 2 * sum(map(bool, chain(*case.grid))) * 3


def smaller(case: Case) -> Iterator[Case]:
    return map(Case, cropped(case.grid))
