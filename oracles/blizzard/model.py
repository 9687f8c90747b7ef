"""BOJ 21611: the case, the state, the limits, and the input's format."""

from itertools import groupby
from typing import NamedTuple

from oracles.grids import Cell as Cell
from oracles.grids import Grid as Grid
from oracles.grids import at, spiral
from oracles.reading import SIDE, IllegalInput, Numbers, shown, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_SIDE = 49
MAX_ROUNDS = 100
MAX_VALUE = 3


class Strike(NamedTuple):
    heading: int
    """1 to 4 are ↑ ↓ ← →."""
    distance: int


class Case(NamedTuple):
    marbles: Grid
    strikes: tuple[Strike, ...]


class State(NamedTuple):
    """A trace is "start" in round 0, and then "strike", "slide", "burst" and "regroup" for each strike.

    "burst" is one step, after which the marbles have closed up and no run of four is left.
    """

    marbles: Grid
    """The value of each cell's marble, or 0."""
    score: int


def parse(text: str) -> Case:
    numbers = Numbers(text)
    size = numbers.odd(SIDE, 3, MAX_SIDE)
    rounds = range(1, numbers.take(Phrase("the number of blizzards M"), 1, MAX_ROUNDS) + 1)
    marbles = numbers.grid(size, 0, MAX_VALUE)
    _check_marbles(marbles)
    strikes = tuple(
        Strike(
            numbers.take(Phrase("the heading of round {round}", round=n), 1, 4),
            numbers.take(Phrase("the distance of round {round}", round=n), 1, size // 2),
        )
        for n in rounds
    )
    numbers.end()
    return Case(marbles, strikes)


def _check_marbles(marbles: Grid) -> None:
    centre, *path = spiral(len(marbles))
    if found := at(marbles, centre):
        raise IllegalInput(
            Phrase("the centre, {cell}, is {found}, but must be 0", cell=shown(centre), found=found)
        )
    gap = None
    for value, stretch in groupby(path, key=lambda cell: at(marbles, cell)):
        first, *others = map(shown, stretch)
        if gap:
            raise IllegalInput(
                Phrase(
                    "the marble at {cell} comes after the empty cell {gap}, "
                    "but the marbles must fill the spiral with no gap",
                    cell=first,
                    gap=gap,
                )
            )
        if not value:
            gap = first
        elif len(others) >= 3:
            raise IllegalInput(
                Phrase(
                    "four equal marbles follow each other from {cell}, but an input may have at most three",
                    cell=first,
                )
            )


def write(case: Case) -> str:
    return written([len(case.marbles), len(case.strikes)], *case.marbles, *case.strikes)
