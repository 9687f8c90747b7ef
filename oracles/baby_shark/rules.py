"""BOJ 16236, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator

from oracles.baby_shark.model import SHARK, Case, State
from oracles.grids import Cell, at, cells, changed, distances, neighbours
from sharkcheck.problem.trace import Step, last


def start(case: Case) -> State:
    """The shark has size 2, and its cell counts as empty."""
    [shark] = [cell for cell in cells(len(case.grid)) if at(case.grid, cell) == SHARK]
    return State(changed(case.grid, {shark: 0}), shark, size=2, meals=0, seconds=0)


def is_wall(state: State, cell: Cell) -> bool:
    return at(state.fish, cell) > state.size


def is_food(state: State, cell: Cell) -> bool:
    return 0 < at(state.fish, cell) < state.size


def seek(state: State) -> dict[Cell, int]:
    """1. Measure the fewest steps to each smaller fish that the shark can reach."""

    def onward(cell: Cell) -> list[Cell]:
        return [other for other in neighbours(len(state.fish), cell) if not is_wall(state, other)]

    return {cell: steps for cell, steps in distances(state.shark, onward).items() if is_food(state, cell)}


def choose(state: State, food: dict[Cell, int]) -> State:
    """2. Take the nearest fish. Among equals take the lowest row, and then the lowest column."""
    return state._replace(prey=min(food, key=lambda cell: (food[cell], cell)))


def eat(state: State, food: dict[Cell, int]) -> State:
    """3. The shark goes there, at one second a step, and the fish is gone."""
    assert state.prey
    fish, seconds = changed(state.fish, {state.prey: 0}), state.seconds + food[state.prey]
    return State(fish, state.prey, state.size, state.meals + 1, seconds)


def grow(state: State) -> State:
    """4. After as many meals as its size, the shark grows by 1 and counts its meals afresh."""
    return state._replace(size=state.size + 1, meals=0) if state.meals == state.size else state


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(meal := 0, "start", state := start(case))
    while food := seek(state):
        meal += 1
        yield Step(meal, "choose", state := choose(state, food))
        yield Step(meal, "eat", state := eat(state, food))
        yield Step(meal, "grow", state := grow(state))


def answer(case: Case) -> int:
    """The seconds until no smaller fish is in reach."""
    return last(trace(case)).state.seconds
