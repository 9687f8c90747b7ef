"""BOJ 19237: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.grids import Cell as Cell
from oracles.grids import Grid as Grid
from oracles.grids import at, cells, filled, neighbours
from oracles.reading import SIDE, IllegalInput, Numbers, shown, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_SIDE = 20
MAX_LIFETIME = 1000
LAST_SECOND = 1000

Heading = int
"""1 to 4 are ↑ ↓ ← →."""

HEADINGS = (1, 2, 3, 4)

Preferences = tuple[tuple[Heading, ...], ...]
"""One shark's four lines: for each of HEADINGS, where it would go when facing that way, the best first."""


class Case(NamedTuple):
    lifetime: int
    """k, the seconds that smell lasts."""
    grid: Grid
    """The number of each cell's shark, or 0."""
    headings: tuple[Heading, ...]
    """Shark 1's comes first, as in `preferences`."""
    preferences: tuple[Preferences, ...]


class Shark(NamedTuple):
    number: int
    cell: Cell
    heading: Heading


class Smell(NamedTuple):
    cell: Cell
    owner: int
    made: int
    """The second in which it was made, or last renewed."""


class State(NamedTuple):
    """A trace is "start" in round 0, with the first smell, and then "move", "expel", "mark" and "fade" for
    each second. It ends with the second that leaves shark 1 alone, or with LAST_SECOND."""

    size: int
    sharks: tuple[Shark, ...]
    """Sorted."""
    smell: tuple[Smell, ...]
    """Sorted."""


def parse(text: str) -> Case:
    numbers = Numbers(text)
    size = numbers.take(SIDE, 2, MAX_SIDE)
    sharks = range(1, numbers.take(Phrase("the number of sharks M"), 2, size * size) + 1)
    lifetime = numbers.take(Phrase("the lifetime of smell k"), 1, MAX_LIFETIME)

    def content(cell: Cell) -> int:
        if number := numbers.in_cell(cell, 0, len(sharks)):
            numbers.only_once(Phrase("shark {number}", number=number))
        return number

    def line_of(number: int, facing: Heading) -> tuple[Heading, ...]:
        what = Phrase("a preference of shark {number} for heading {facing}", number=number, facing=facing)
        line = tuple(numbers.take(what, 1, 4) for _ in HEADINGS)
        if sorted(line) != list(HEADINGS):
            raise numbers.illegal(
                Phrase("a line of preferences of shark {number} must hold each of 1 to 4 once", number=number)
            )
        return line

    grid = filled(size, content)
    _check_places(grid, sharks)
    headings = tuple(numbers.take(Phrase("the heading of shark {number}", number=n), 1, 4) for n in sharks)
    preferences = tuple(tuple(line_of(number, facing) for facing in HEADINGS) for number in sharks)
    numbers.end()
    return Case(lifetime, grid, headings, preferences)


def _check_places(grid: Grid, sharks: range) -> None:
    places = {at(grid, cell): cell for cell in cells(len(grid))}
    for number in sharks:
        if number not in places:
            raise IllegalInput(Phrase("shark {number} is not on the grid", number=number))
        if all(at(grid, cell) for cell in neighbours(len(grid), places[number])):
            raise IllegalInput(
                Phrase(
                    "shark {number} at {cell} has no empty neighbour, but every shark must start with one",
                    number=number,
                    cell=shown(places[number]),
                )
            )


def write(case: Case) -> str:
    lines = [line for lines in case.preferences for line in lines]
    return written([len(case.grid), len(case.headings), case.lifetime], *case.grid, case.headings, *lines)
