"""BOJ 17143 with no shark ever moved: its cell is a function of the time.

Going to and fro along a line of n cells is going steadily round a circle of 2(n - 1), folded in half. So a
round only has to decide who is left. With the sharks in order of size, the last to claim a cell keeps it.
"""

from collections.abc import Callable, Iterator
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from oracles.fishing_king.model import Case, Shark, State, Step

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4

Cell = tuple[int, int]
Circle = tuple[Cell, ...]


class Orbit(NamedTuple):
    shark: Shark
    circle: Circle
    start: int
    velocity: int


def _circle(vertical: bool, line: int, length: int) -> Circle:
    places = [*range(1, length), *range(length, 1, -1)]
    return tuple((place, line) if vertical else (line, place) for place in places)


def _orbit(case: Case, shark: Shark, circle: Callable[[bool, int, int], Circle]) -> Orbit:
    velocity = shark.speed if shark.heading in (DOWN, RIGHT) else -shark.speed
    if shark.heading in (UP, DOWN):
        return Orbit(shark, circle(True, shark.column, case.rows), shark.row - 1, velocity)
    return Orbit(shark, circle(False, shark.row, case.columns), shark.column - 1, velocity)


def _owners(orbits: list[Orbit], time: int) -> dict[Cell, Orbit]:
    return {
        orbit.circle[(orbit.start + orbit.velocity * time) % len(orbit.circle)]: orbit for orbit in orbits
    }


def _phases(case: Case) -> Iterator[tuple[int, str, dict[Cell, Orbit], int, int]]:
    """The round, the phase, who is left, the number of swims so far, and the catch."""
    shared_circle = cache(_circle)
    left = {(shark.row, shark.column): _orbit(case, shark, shared_circle) for shark in case.sharks}
    caught = 0
    yield 0, "start", left, 0, caught
    for column in range(1, case.columns + 1):
        if rows := [row for row, other in left if other == column]:
            caught += left.pop((min(rows), column)).shark.size
        yield column, "catch", left, column - 1, caught
        yield column, "swim", left, column, caught
        left = _owners(sorted(left.values(), key=attrgetter("shark.size")), column)
        yield column, "eat", left, column, caught


def _shark(orbit: Orbit, time: int) -> Shark:
    """Once it has swum, a shark faces the way of its last step."""
    shark, circle, start, velocity = orbit
    if not velocity * time:
        return shark
    end = start + velocity * time
    row, column = circle[end % len(circle)]
    old_row, old_column = circle[(end - velocity // shark.speed) % len(circle)]
    heading = {(-1, 0): UP, (1, 0): DOWN, (0, 1): RIGHT, (0, -1): LEFT}[row - old_row, column - old_column]
    return Shark(row, column, shark.speed, heading, shark.size)


def answer(case: Case) -> int:
    return max(caught for *_, caught in _phases(case))


def trace(case: Case) -> Iterator[Step[State]]:
    for column, phase, orbits, time, caught in _phases(case):
        left = {orbit.shark: orbit for orbit in orbits.values()}
        sharks = tuple(_shark(left[shark], time) for shark in case.sharks if shark in left)
        yield Step(column, phase, State(case.rows, case.columns, sharks, caught))
