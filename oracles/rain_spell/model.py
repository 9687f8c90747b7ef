"""BOJ 21610: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.grids import Cell as Cell
from oracles.grids import Grid as Grid
from oracles.reading import SIDE, Numbers, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_SIDE = 50
MAX_ROUNDS = 100
MAX_WATER = 100
MAX_DISTANCE = 50


class Move(NamedTuple):
    heading: int
    """1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙."""
    distance: int


class Case(NamedTuple):
    water: Grid
    moves: tuple[Move, ...]


class State(NamedTuple):
    """A trace is "start" in round 0, and then "drift", "rain", "clear", "boost" and "form" for each move."""

    water: Grid
    clouds: tuple[Cell, ...]
    """Sorted."""
    wet: tuple[Cell, ...] = ()
    """Sorted. It is filled by "rain", and is empty again after "form"."""


def parse(text: str) -> Case:
    numbers = Numbers(text)
    size = numbers.take(SIDE, 2, MAX_SIDE)
    rounds = range(1, numbers.take(Phrase("the number of moves M"), 1, MAX_ROUNDS) + 1)
    water = numbers.grid(size, 0, MAX_WATER)
    moves = tuple(
        Move(
            numbers.take(Phrase("the heading of round {round}", round=n), 1, 8),
            numbers.take(Phrase("the distance of round {round}", round=n), 1, MAX_DISTANCE),
        )
        for n in rounds
    )
    numbers.end()
    return Case(water, moves)


def write(case: Case) -> str:
    return written([len(case.water), len(case.moves)], *case.water, *case.moves)
