"""BOJ 20057: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.grids import Cell as Cell
from oracles.grids import Direction as Direction
from oracles.grids import Grid as Grid
from oracles.grids import at
from oracles.reading import SIDE, IllegalInput, Numbers, shown, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_SIDE = 499
MAX_SAND = 1000
MAX_BYTES = 2 * 1024 * 1024


class Case(NamedTuple):
    sand: Grid


class State(NamedTuple):
    """A trace is "start" in round 0, and then "lift", "scatter" and "drop" for each step, from round 1."""

    sand: Grid
    tornado: Cell
    direction: Direction
    """Of its latest step. At the start it is left, (0, -1)."""
    carried: int
    """The sand in the air: all of the cell's after "lift", the rest after "scatter", and otherwise 0."""
    lost: int


def parse(text: str) -> Case:
    numbers = Numbers(text, MAX_BYTES)
    size = numbers.odd(SIDE, 3, MAX_SIDE)
    sand = numbers.grid(size, 0, MAX_SAND)
    numbers.end()
    if found := at(sand, centre := (size // 2, size // 2)):
        raise IllegalInput(
            Phrase("the centre, {cell}, is {found}, but must be 0", cell=shown(centre), found=found)
        )
    return Case(sand)


def write(case: Case) -> str:
    return written([len(case.sand)], *case.sand)
