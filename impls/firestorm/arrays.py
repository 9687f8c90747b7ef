"""BOJ 20058 on numpy arrays.

Reshaped to four axes, the grid has one pair for the square and one for the place in it, so one rotation turns
every square. Lumps are found by label propagation: each icy cell takes the highest label next to it, until
nothing changes.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from oracles.firestorm.model import Answer, Case, State, Step

Array = NDArray[np.int_]


def _turned(ice: Array, level: int) -> Array:
    width = 2**level
    count = len(ice) // width
    return np.rot90(ice.reshape(count, width, count, width), axes=(3, 1)).reshape(ice.shape)


def _neighbours(grid: Array) -> Array:
    """Return a layer for each of the four sides, with what lies there, or 0 off the grid."""
    above, below, left, right = layers = np.zeros_like([grid] * 4)
    above[1:], below[:-1] = grid[:-1], grid[1:]
    left[:, 1:], right[:, :-1] = grid[:, :-1], grid[:, 1:]
    return layers


def _melted(ice: Array) -> Array:
    icy = np.sign(ice)
    return np.where(_neighbours(icy).sum(axis=0) < 3, ice - icy, ice)


def _largest_lump(ice: Array) -> int:
    icy = np.sign(ice)
    labels = icy * icy.cumsum().reshape(ice.shape)
    while ((spread := icy * _neighbours(labels).max(axis=0)) > labels).any():
        labels = np.maximum(labels, spread)
    return int(np.bincount(labels[ice > 0]).max(initial=0))


def _play(case: Case) -> Iterator[tuple[int, str, Array, int | None]]:
    ice = np.array(case.ice)
    yield 0, "start", ice, None
    for number, level in enumerate(case.levels, 1):
        ice = _turned(ice, level)
        yield number, "turn", ice, level
        ice = _melted(ice)
        yield number, "melt", ice, level


def answer(case: Case) -> Answer:
    *_, (_, _, ice, _) = _play(case)
    return int(ice.sum()), _largest_lump(ice)


def trace(case: Case) -> Iterator[Step[State]]:
    for number, phase, ice, level in _play(case):
        yield Step(number, phase, State(tuple(map(tuple, ice.tolist())), level))
