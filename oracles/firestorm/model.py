"""BOJ 20058: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.grids import Cell as Cell
from oracles.grids import Grid as Grid
from oracles.reading import Numbers, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_EXPONENT = 6
MAX_ROUNDS = 1000
MAX_ICE = 100

Answer = tuple[int, int]
"""The total of the ice, and the number of cells in the largest lump."""


class Case(NamedTuple):
    ice: Grid
    levels: tuple[int, ...]


class State(NamedTuple):
    """A trace is "start" in round 0, and then "turn" and "melt" for each level, from round 1."""

    ice: Grid
    level: int | None
    """Of this round. None at the start."""


def exponent_of(ice: Grid) -> int:
    """Return N, where the grid is 2^N on a side."""
    return len(ice).bit_length() - 1


def parse(text: str) -> Case:
    numbers = Numbers(text)
    exponent = numbers.take(Phrase("the exponent N"), 2, MAX_EXPONENT)
    rounds = range(1, numbers.take(Phrase("the number of firestorms Q"), 1, MAX_ROUNDS) + 1)
    ice = numbers.grid(2**exponent, 0, MAX_ICE)
    levels = tuple(numbers.take(Phrase("the level of round {round}", round=n), 0, exponent) for n in rounds)
    numbers.end()
    return Case(ice, levels)


def write(case: Case) -> str:
    return written([exponent_of(case.ice), len(case.levels)], *case.ice, case.levels)
