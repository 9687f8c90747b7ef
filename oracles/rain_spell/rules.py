"""BOJ 21610, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator

from oracles.grids import (
    DOWN,
    DOWN_LEFT,
    DOWN_RIGHT,
    LEFT,
    RIGHT,
    UP,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    at,
    cells,
    changed,
    is_inside,
    moved,
)
from oracles.rain_spell.model import Case, Move, State
from sharkcheck.problem.trace import Step, last

AHEAD = {1: LEFT, 2: UP_LEFT, 3: UP, 4: UP_RIGHT, 5: RIGHT, 6: DOWN_RIGHT, 7: DOWN, 8: DOWN_LEFT}


def start(case: Case) -> State:
    """Clouds cover the bottom left 2 × 2 square."""
    size = len(case.water)
    return State(case.water, ((size - 2, 0), (size - 2, 1), (size - 1, 0), (size - 1, 1)))


def wrapped(cell: Cell, size: int) -> Cell:
    return cell[0] % size, cell[1] % size


def drift(state: State, move: Move) -> State:
    """1. All clouds move. The grid wraps round, in rows and in columns."""
    landing = [moved(cloud, AHEAD[move.heading], move.distance) for cloud in state.clouds]
    return state._replace(clouds=tuple(sorted(wrapped(cell, len(state.water)) for cell in landing)))


def rain(state: State) -> State:
    """2. Each cell under a cloud gains 1, and is wet."""
    water = changed(state.water, {cell: at(state.water, cell) + 1 for cell in state.clouds})
    return State(water, state.clouds, wet=state.clouds)


def clear(state: State) -> State:
    """3. The clouds are removed."""
    return state._replace(clouds=())


def diagonals(size: int, cell: Cell) -> list[Cell]:
    """Here the grid does not wrap."""
    corners = [moved(cell, direction) for direction in (UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT)]
    return [corner for corner in corners if is_inside(size, corner)]


def gain(state: State, cell: Cell) -> int:
    return sum(at(state.water, corner) > 0 for corner in diagonals(len(state.water), cell))


def boost(state: State) -> State:
    """4. Each wet cell gains 1 for every diagonal neighbour that has water."""
    boosted = {cell: at(state.water, cell) + gain(state, cell) for cell in state.wet}
    return state._replace(water=changed(state.water, boosted))


def has_enough(amount: int) -> bool:
    return amount >= 2


def form(state: State) -> State:
    """5. Every cell that is not wet, and has 2 or more, loses 2 and gets a cloud."""
    dry = sorted(set(cells(len(state.water))) - set(state.wet))
    clouds = tuple(cell for cell in dry if has_enough(at(state.water, cell)))
    return State(changed(state.water, {cell: at(state.water, cell) - 2 for cell in clouds}), clouds)


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(0, "start", state := start(case))
    for now, move in enumerate(case.moves, 1):
        yield Step(now, "drift", state := drift(state, move))
        yield Step(now, "rain", state := rain(state))
        yield Step(now, "clear", state := clear(state))
        yield Step(now, "boost", state := boost(state))
        yield Step(now, "form", state := form(state))


def answer(case: Case) -> int:
    """The total water after the last round."""
    return sum(map(sum, last(trace(case)).state.water))
