"""BOJ 21608, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator, Sequence

from oracles.grids import (
    Cell,
    Grid,
    at,
    cells,
    changed,
    filled,
    neighbours,
)
from oracles.primary_school.model import Case, Pupil, State
from sharkcheck.problem.trace import Step, last

EMPTY = 0


def liked_neighbours(seats: Grid, cell: Cell, pupil: Pupil) -> int:
    return sum(at(seats, other) in pupil.likes for other in neighbours(len(seats), cell))


def empty_neighbours(seats: Grid, cell: Cell) -> int:
    return sum(at(seats, other) == EMPTY for other in neighbours(len(seats), cell))


def rank(seats: Grid, cell: Cell, pupil: Pupil) -> tuple[int, int, int, int]:
    """The lowest is best: more liked neighbours, more empty ones, a lower row, a lower column."""
    return -liked_neighbours(seats, cell, pupil), -empty_neighbours(seats, cell), cell[0], cell[1]


def best_seat(seats: Grid, pupil: Pupil) -> Cell:
    free = [cell for cell in cells(len(seats)) if at(seats, cell) == EMPTY]
    return min(free, key=lambda cell: rank(seats, cell, pupil))


def seat(seats: Grid, pupil: Pupil) -> Grid:
    """1. The pupil takes the best empty seat, for good."""
    return changed(seats, {best_seat(seats, pupil): pupil.number})


def worth(liked: int) -> int:
    return (0, 1, 10, 100, 1000)[liked]


def score(seats: Grid, pupils: Sequence[Pupil]) -> int:
    """2. In the full room, each pupil scores by the number of liked neighbours."""
    seated = [
        (cell, pupil) for cell in cells(len(seats)) for pupil in pupils if at(seats, cell) == pupil.number
    ]
    return sum(worth(liked_neighbours(seats, cell, pupil)) for cell, pupil in seated)


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(0, "start", State(seats := filled(case.size, lambda _: EMPTY), 0))
    for nth, pupil in enumerate(case.pupils, 1):
        yield Step(nth, "seat", State(seats := seat(seats, pupil), 0))
    yield Step(len(case.pupils), "score", State(seats, score(seats, case.pupils)))


def answer(case: Case) -> int:
    """The sum of the scores."""
    return last(trace(case)).state.score
