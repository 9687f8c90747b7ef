"""BOJ 17143, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator
from functools import cache

from oracles.fishing_king.model import Case, Shark, State
from oracles.grids import DOWN, LEFT, RIGHT, UP, Cell
from sharkcheck.problem.trace import Step, last

AHEAD = {1: UP, 2: DOWN, 3: RIGHT, 4: LEFT}
HEADING = {direction: heading for heading, direction in AHEAD.items()}


def start(case: Case) -> State:
    return State(case.rows, case.columns, case.sharks, caught=0)


def prey(in_column: list[Shark]) -> list[Shark]:
    """The one with the lowest row number, if there is any."""
    return sorted(in_column, key=lambda shark: shark.row)[:1]


def catch(state: State, column: int) -> State:
    """1. The shark of this column that is nearest to the top is caught."""
    caught = prey([shark for shark in state.sharks if shark.column == column])
    left = tuple(shark for shark in state.sharks if shark not in caught)
    return state._replace(sharks=left, caught=state.caught + sum(shark.size for shark in caught))


@cache  # the largest input has 10⁹ steps, and few different journeys
def journey(place: int, way: int, steps: int, length: int) -> tuple[int, int]:
    """Go along a line of cells 1 to `length`, turning round before any step that would leave it."""
    for _ in range(steps):
        if not 1 <= place + way <= length:
            way = -way
        place += way
    return place, way


def swum(shark: Shark, rows: int, columns: int) -> Shark:
    row, column, (down, right) = shark.row, shark.column, AHEAD[shark.heading]
    if down:
        row, down = journey(row, down, shark.speed, rows)
    else:
        column, right = journey(column, right, shark.speed, columns)
    return Shark(row, column, shark.speed, HEADING[down, right], shark.size)


def swim(state: State) -> State:
    """2. Every shark makes as many steps as its speed, and passes through the others."""
    return state._replace(sharks=tuple(swum(shark, state.rows, state.columns) for shark in state.sharks))


def survivor(in_cell: list[Shark]) -> Shark:
    return max(in_cell, key=lambda shark: shark.size)


def eat(state: State) -> State:
    """3. Only the largest shark in each cell survives, unchanged."""
    by_cell: dict[Cell, list[Shark]] = {}
    for shark in state.sharks:
        by_cell.setdefault((shark.row, shark.column), []).append(shark)
    survivors = set(map(survivor, by_cell.values()))
    return state._replace(sharks=tuple(shark for shark in state.sharks if shark in survivors))


def columns_of(case: Case) -> range:
    return range(1, case.columns + 1)


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(0, "start", state := start(case))
    for column in columns_of(case):
        yield Step(column, "catch", state := catch(state, column))
        yield Step(column, "swim", state := swim(state))
        yield Step(column, "eat", state := eat(state))


def answer(case: Case) -> int:
    """The sum of the sizes caught."""
    return last(trace(case)).state.caught
