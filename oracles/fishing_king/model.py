"""BOJ 17143: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.reading import Numbers, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_SIDE = 100
MAX_SPEED = 1000
MAX_SIZE = 10_000
MAX_BYTES = 512 * 1024


class Shark(NamedTuple):
    row: int
    column: int
    """Both count from 1, as in the input."""
    speed: int
    heading: int
    """1 to 4 are ↑ ↓ → ←. A shark that has just reached an edge still faces out."""
    size: int


class Case(NamedTuple):
    rows: int
    columns: int
    sharks: tuple[Shark, ...]


class State(NamedTuple):
    """A trace is "start" in round 0, and then "catch", "swim" and "eat" for each column, from round 1."""

    rows: int
    columns: int
    sharks: tuple[Shark, ...]
    """Those that are left, in the order of the input."""
    caught: int
    """The sum of the sizes caught so far."""


def parse(text: str) -> Case:
    numbers = Numbers(text, MAX_BYTES)
    rows = numbers.take(Phrase("the number of rows R"), 2, MAX_SIDE)
    columns = numbers.take(Phrase("the number of columns C"), 2, MAX_SIDE)

    def shark(number: int) -> Shark:
        row = numbers.take(Phrase("the row of shark {number}", number=number), 1, rows)
        column = numbers.take(Phrase("the column of shark {number}", number=number), 1, columns)
        numbers.only_once(Phrase("the cell {cell}", cell=(row, column)))
        speed = numbers.take(Phrase("the speed of shark {number}", number=number), 0, MAX_SPEED)
        heading = numbers.take(Phrase("the heading of shark {number}", number=number), 1, 4)
        size = numbers.take(Phrase("the size of shark {number}", number=number), 1, MAX_SIZE)
        numbers.only_once(Phrase("the size {size}", size=size))
        return Shark(row, column, speed, heading, size)

    count = numbers.take(Phrase("the number of sharks M"), 0, rows * columns)
    sharks = tuple(map(shark, range(1, count + 1)))
    numbers.end()
    return Case(rows, columns, sharks)


def write(case: Case) -> str:
    return written([case.rows, case.columns, len(case.sharks)], *case.sharks)
