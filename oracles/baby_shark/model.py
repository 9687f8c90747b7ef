"""BOJ 16236: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.grids import Cell as Cell
from oracles.grids import Grid as Grid
from oracles.grids import filled
from oracles.reading import SIDE, IllegalInput, Numbers, shown, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_SIDE = 20
MAX_FISH_SIZE = 6
SHARK = 9


class Case(NamedTuple):
    grid: Grid
    """0, the size of a fish, or SHARK."""


class State(NamedTuple):
    """A trace is "start" in round 0, and then "choose", "eat" and "grow" for each meal, from round 1."""

    fish: Grid
    """The size of each cell's fish, or 0. The shark is not in it."""
    shark: Cell
    size: int
    meals: int
    """Since it last grew."""
    seconds: int
    prey: Cell | None = None
    """After "choose", the fish that it will eat. None after the other phases."""


def parse(text: str) -> Case:
    numbers = Numbers(text)

    def content(cell: Cell) -> int:
        number = numbers.in_cell(cell, 0, SHARK)
        if number == SHARK:
            numbers.only_once(Phrase("the shark"))
        elif number > MAX_FISH_SIZE:
            reason = Phrase(
                "the number at {cell} is {found}, but must be from 0 to 6, or 9",
                cell=shown(cell),
                found=number,
            )
            raise numbers.illegal(reason)
        return number

    grid = filled(numbers.take(SIDE, 2, MAX_SIDE), content)
    numbers.end()
    if not any(SHARK in row for row in grid):
        raise IllegalInput(Phrase("the grid has no shark, but exactly one cell must be 9"))
    return Case(grid)


def write(case: Case) -> str:
    return written([len(case.grid)], *case.grid)
