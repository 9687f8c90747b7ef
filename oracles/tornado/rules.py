"""BOJ 20057, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator

from oracles.grids import DOWN, LEFT, RIGHT, UP, Cell, at, changed, is_inside, moved, spiral
from oracles.tornado.model import Case, State
from sharkcheck.problem.trace import Step, last

Place = tuple[int, int]
"""From the tornado's new cell: so many cells ahead, and so many to its left."""

PERCENT: dict[Place, int] = {
    (2, 0): 5,
    (1, -1): 10,
    (1, 1): 10,
    (0, -1): 7,
    (0, 1): 7,
    (0, -2): 2,
    (0, 2): 2,
    (-1, -1): 1,
    (-1, 1): 1,
}
STRAIGHT_AHEAD: Place = (1, 0)
LEFT_OF = {LEFT: DOWN, DOWN: RIGHT, RIGHT: UP, UP: LEFT}


def cell_of(state: State, place: Place) -> Cell:
    ahead, left = place
    return moved(moved(state.tornado, state.direction, ahead), LEFT_OF[state.direction], left)


def shares(amount: int) -> dict[Place, int]:
    """Each is rounded down by itself."""
    return {place: amount * percent // 100 for place, percent in PERCENT.items()}


def land(state: State, amounts: dict[Place, int]) -> State:
    """Put down some of the carried sand. What falls off the grid is lost."""
    sand, lost = {}, state.lost
    for place, amount in amounts.items():
        if is_inside(len(state.sand), cell := cell_of(state, place)):
            sand[cell] = at(state.sand, cell) + amount
        else:
            lost += amount
    carried = state.carried - sum(amounts.values())
    return state._replace(sand=changed(state.sand, sand), carried=carried, lost=lost)


def lift(state: State, cell: Cell) -> State:
    """1. The tornado enters the next cell, and takes all of its sand."""
    direction = (cell[0] - state.tornado[0], cell[1] - state.tornado[1])
    return State(changed(state.sand, {cell: 0}), cell, direction, at(state.sand, cell), state.lost)


def scatter(state: State) -> State:
    """2. Nine cells each gain a share."""
    return land(state, shares(state.carried))


def drop(state: State) -> State:
    """3. The cell straight ahead gains the rest."""
    return land(state, {STRAIGHT_AHEAD: state.carried})


def trace(case: Case) -> Iterator[Step[State]]:
    centre, *path = spiral(len(case.sand))
    yield Step(0, "start", state := State(case.sand, centre, LEFT, carried=0, lost=0))
    for step, cell in enumerate(path, 1):
        yield Step(step, "lift", state := lift(state, cell))
        yield Step(step, "scatter", state := scatter(state))
        yield Step(step, "drop", state := drop(state))


def answer(case: Case) -> int:
    """All the sand that is lost."""
    return last(trace(case)).state.lost
