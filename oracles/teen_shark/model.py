"""BOJ 19236: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.reading import IllegalInput, Numbers
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

SIZE = 4
FISH = SIZE * SIZE
HEADINGS = 8

PHASES = ("hunt", "swim")

Cell = tuple[int, int]
"""Row and column. (0, 0) is the top left."""

Heading = int
"""1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗."""

CELLS: tuple[Cell, ...] = tuple((row, column) for row in range(SIZE) for column in range(SIZE))


class Fish(NamedTuple):
    number: int
    heading: Heading


Case = tuple[Fish, ...]
"""The fish in each of CELLS."""


class State(NamedTuple):
    """One point of one line of play.

    A trace is the tree of the shark's choices, written out depth first with the nearest choice first. Each
    node is two steps, "hunt" and then "swim", whose round is the number of fish eaten so far.
    """

    board: tuple[Fish | None, ...]
    """The fish in each of CELLS."""
    shark: Cell
    heading: Heading
    eaten: tuple[int, ...]
    """The numbers eaten, in order: the path from the root of the tree."""
    score: int


def parse(text: str) -> Case:
    numbers = Numbers(text)
    board: list[Fish] = []
    line_of: dict[int, int] = {}
    for cell in CELLS:
        number = numbers.take(Phrase("the number of the fish at {cell}", cell=cell), 1, FISH)
        if number in line_of:
            raise IllegalInput(
                Phrase(
                    "line {line}: fish {number} is already on line {first}; each of 1 to {last} appears once",
                    line=numbers.line,
                    number=number,
                    first=line_of[number],
                    last=FISH,
                )
            )
        line_of[number] = numbers.line
        heading = numbers.take(Phrase("the heading of the fish at {cell}", cell=cell), 1, HEADINGS)
        board.append(Fish(number, heading))
    numbers.end()
    return tuple(board)


def write(case: Case) -> str:
    pairs = [f"{number} {heading}" for number, heading in case]
    return "".join(" ".join(pairs[first : first + SIZE]) + "\n" for first in range(0, FISH, SIZE))
