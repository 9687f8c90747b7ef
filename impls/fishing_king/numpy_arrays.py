"""BOJ 17143 with the sharks as the columns of one array, so that they all swim at once.

Measured from the wall behind it, a shark's swim is some whole crossings of the grid and a last part of one.
Each whole crossing turns it round. The eaters are found by scattering the sizes on a grid, keeping maxima.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from oracles.fishing_king.model import Case, Shark, State, Step

Array = NDArray[np.int64]

ROW, COLUMN, SPEED, HEADING, SIZE = range(5)
UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4
OPPOSITE = np.array([DOWN, UP, LEFT, RIGHT])
"""By heading less one."""


def _catch(sharks: Array, column: int) -> tuple[Array, int]:
    below = np.flatnonzero(sharks[COLUMN] == column)
    nearest = below[sharks[ROW, below].argsort()[:1]]
    return np.delete(sharks, nearest, axis=1), int(sharks[SIZE, nearest].sum())


def _mirrored(place: Array, heading: Array, crossing: Array) -> Array:
    """Turns a distance from the top or left wall into one from the wall behind, and back."""
    return np.where((heading == DOWN) | (heading == RIGHT), place, crossing - place)


def _swim(sharks: Array, case: Case) -> Array:
    row, column, speed, heading, size = sharks
    vertical = heading <= DOWN
    crossing = np.where(vertical, case.rows, case.columns) - 1
    distance = _mirrored(np.where(vertical, row, column) - 1, heading, crossing) + speed
    turns = np.maximum(distance - 1, 0) // crossing
    heading = np.where(turns % 2, OPPOSITE[heading - 1], heading)
    place = _mirrored(distance - turns * crossing, heading, crossing) + 1
    return np.array([np.where(vertical, place, row), np.where(vertical, column, place), speed, heading, size])


def _eat(sharks: Array, case: Case) -> Array:
    cells = sharks[ROW] - 1, sharks[COLUMN] - 1
    largest = np.zeros((case.rows, case.columns), np.int64)
    np.maximum.at(largest, cells, sharks[SIZE])
    return sharks[:, largest[cells] == sharks[SIZE]]


def _phases(case: Case) -> Iterator[tuple[int, str, Array, int]]:
    sharks = np.array(case.sharks, np.int64).reshape(len(case.sharks), len(Shark._fields)).T
    caught = 0
    yield 0, "start", sharks, caught
    for column in range(1, case.columns + 1):
        sharks, size = _catch(sharks, column)
        caught += size
        yield column, "catch", sharks, caught
        sharks = _swim(sharks, case)
        yield column, "swim", sharks, caught
        sharks = _eat(sharks, case)
        yield column, "eat", sharks, caught


def answer(case: Case) -> int:
    return max(caught for *_, caught in _phases(case))


def trace(case: Case) -> Iterator[Step[State]]:
    for column, phase, sharks, caught in _phases(case):
        left = tuple(map(Shark._make, sharks.T.tolist()))
        yield Step(column, phase, State(case.rows, case.columns, left, caught))
