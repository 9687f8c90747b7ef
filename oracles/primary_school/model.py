"""BOJ 21608: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.grids import Cell as Cell
from oracles.grids import Grid as Grid
from oracles.reading import SIDE, Numbers, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_SIDE = 20
LIKES = 4


class Pupil(NamedTuple):
    number: int
    likes: tuple[int, ...]


class Case(NamedTuple):
    size: int
    pupils: tuple[Pupil, ...]
    """In the order in which they sit down."""


class State(NamedTuple):
    """A trace is "start" in round 0, "seat" for each pupil from round 1, and "score" in round N²."""

    seats: Grid
    """The number of each seat's pupil, or 0."""
    score: int
    """0 until "score"."""


def parse(text: str) -> Case:
    numbers = Numbers(text)
    size = numbers.take(SIDE, 3, MAX_SIDE)

    def pupil() -> Pupil:
        number = numbers.take(Phrase("the number of a pupil"), 1, size * size)
        numbers.only_once(Phrase("the list of pupil {number}", number=number))
        what = Phrase("a pupil whom pupil {number} likes", number=number)
        likes = tuple(numbers.take(what, 1, size * size) for _ in range(LIKES))
        if len({number, *likes}) <= LIKES:
            raise numbers.illegal(
                Phrase("pupil {number} and the four whom that pupil likes must all differ", number=number)
            )
        return Pupil(number, likes)

    pupils = tuple(pupil() for _ in range(size * size))
    numbers.end()
    return Case(size, pupils)


def write(case: Case) -> str:
    return written([case.size], *([number, *likes] for number, likes in case.pupils))
