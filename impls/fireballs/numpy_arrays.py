"""BOJ 20056 with the fireballs as the columns of one array, and no lists of who is in which cell.

A split needs only four totals for each cell: of fireballs, mass, speed and odd headings. Each of them is a
histogram over the cells' numbers.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from oracles.fireballs.model import Case, Fireball, State, Step

Array = NDArray[np.int64]

MASS = 2
DOWN = np.array([-1, -1, 0, 1, 1, 1, 0, -1])
RIGHT = np.array([0, 1, 1, 1, 0, -1, -1, -1])
EVEN_HEADINGS = (0, 2, 4, 6)


def _fly(fireballs: Array, size: int) -> Array:
    row, column, mass, speed, heading = fireballs
    row = (row - 1 + DOWN[heading] * speed) % size + 1
    column = (column - 1 + RIGHT[heading] * speed) % size + 1
    return np.array([row, column, mass, speed, heading])


def _split(fireballs: Array, size: int) -> Array:
    row, column, mass, speed, heading = fireballs
    cell = (row - 1) * size + column - 1
    counts = np.bincount(cell)
    crowded = np.flatnonzero(counts > 1)
    count = counts[crowded]
    masses, speeds, odd = (
        np.bincount(cell, part)[crowded].astype(int) for part in (mass, speed, heading % 2)
    )
    shared = [crowded // size + 1, crowded % size + 1, masses // 5, speeds // count]
    mixed = odd % count > 0
    born = [np.array([*shared, even + mixed]) for even in EVEN_HEADINGS]
    return np.hstack([fireballs[:, counts[cell] == 1], *born])


def _phases(case: Case) -> Iterator[tuple[int, str, Array]]:
    fireballs = np.array(case.fireballs, np.int64).reshape(len(case.fireballs), len(Fireball._fields)).T
    yield 0, "start", fireballs
    for time in range(1, case.rounds + 1):
        fireballs = _fly(fireballs, case.size)
        yield time, "fly", fireballs
        fireballs = _split(fireballs, case.size)
        yield time, "split", fireballs
        fireballs = fireballs[:, fireballs[MASS] > 0]
        yield time, "vanish", fireballs


def answer(case: Case) -> int:
    [(_, _, fireballs)] = deque(_phases(case), maxlen=1)
    return int(fireballs[MASS].sum())


def trace(case: Case) -> Iterator[Step[State]]:
    for time, phase, fireballs in _phases(case):
        yield Step(time, phase, State(case.size, tuple(sorted(map(Fireball._make, fireballs.T.tolist())))))
