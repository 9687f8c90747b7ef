"""BOJ 21610 on numpy arrays: the clouds and the wet cells are masks of 0 and 1, and drifting is a roll.

With A the adjacency matrix of a path, A @ X sums the cells above and below, and X @ A those to either side.
So A @ X @ A sums the four diagonal neighbours, and the edges need no care.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from oracles.rain_spell.model import Case, Cell, State, Step

DOWN = (0, -1, -1, -1, 0, 1, 1, 1)
RIGHT = (-1, -1, 0, 1, 1, 1, 0, -1)
"""Both by heading less one."""

Array = NDArray[np.int_]


def _play(case: Case) -> Iterator[tuple[int, str, Array, Array, Array]]:
    """Yield the round, the phase, the water, the clouds and the wet cells."""
    water = np.array(case.water)
    rows, columns = np.indices(water.shape)
    path = abs(rows - columns) == 1
    nowhere, clouds = np.zeros_like(water), np.zeros_like(water)
    clouds[-2:, :2] = 1
    yield 0, "start", water, clouds, nowhere
    for number, (heading, distance) in enumerate(case.moves, 1):
        wet = np.roll(clouds, (DOWN[heading - 1] * distance, RIGHT[heading - 1] * distance), axis=(0, 1))
        yield number, "drift", water, wet, nowhere
        water = water + wet
        yield number, "rain", water, wet, wet
        yield number, "clear", water, nowhere, wet
        water = water + wet * (path @ np.sign(water) @ path)
        yield number, "boost", water, nowhere, wet
        clouds = (water >= 2) * (1 - wet)
        water = water - 2 * clouds
        yield number, "form", water, clouds, nowhere


def _cells(mask: Array) -> tuple[Cell, ...]:
    return tuple((row, column) for row, column in np.argwhere(mask).tolist())


def answer(case: Case) -> int:
    *_, (_, _, water, _, _) = _play(case)
    return int(water.sum())


def trace(case: Case) -> Iterator[Step[State]]:
    for number, phase, water, clouds, wet in _play(case):
        yield Step(number, phase, State(tuple(map(tuple, water.tolist())), _cells(clouds), _cells(wet)))
