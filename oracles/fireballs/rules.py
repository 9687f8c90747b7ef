"""BOJ 20056, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator

from oracles.fireballs.model import Case, Fireball, State
from oracles.grids import DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, UP, UP_LEFT, UP_RIGHT, Cell, moved
from sharkcheck.problem.trace import Step, last

AHEAD = (UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT)


def start(case: Case) -> State:
    return State(case.size, tuple(sorted(case.fireballs)))


def wrapped(number: int, size: int) -> int:
    """Row or column N is joined to row or column 1."""
    return (number - 1) % size + 1


def flown(ball: Fireball, size: int) -> Fireball:
    row, column = moved((ball.row, ball.column), AHEAD[ball.heading], ball.speed)
    return Fireball(wrapped(row, size), wrapped(column, size), ball.mass, ball.speed, ball.heading)


def fly(state: State) -> State:
    """1. Every fireball moves as many cells as its speed."""
    return State(state.size, tuple(sorted(flown(ball, state.size) for ball in state.fireballs)))


def new_mass(met: list[Fireball]) -> int:
    return sum(ball.mass for ball in met) // 5


def new_speed(met: list[Fireball]) -> int:
    return sum(ball.speed for ball in met) // len(met)


def new_headings(met: list[Fireball]) -> tuple[int, ...]:
    has_one_parity = len({ball.heading % 2 for ball in met}) == 1
    return (0, 2, 4, 6) if has_one_parity else (1, 3, 5, 7)


def is_crowded(met: list[Fireball]) -> bool:
    return len(met) >= 2


def split(state: State) -> State:
    """2. Wherever two or more landed, four new ones replace them. A lone one is unchanged."""
    by_cell: dict[Cell, list[Fireball]] = {}
    for ball in state.fireballs:
        by_cell.setdefault((ball.row, ball.column), []).append(ball)
    balls = []
    for cell, met in by_cell.items():
        if is_crowded(met):
            balls += [Fireball(*cell, new_mass(met), new_speed(met), way) for way in new_headings(met)]
        else:
            balls += met
    return State(state.size, tuple(sorted(balls)))


def vanish(state: State) -> State:
    """3. Fireballs of mass 0 are removed."""
    return State(state.size, tuple(ball for ball in state.fireballs if ball.mass > 0))


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(0, "start", state := start(case))
    for now in range(1, case.rounds + 1):
        yield Step(now, "fly", state := fly(state))
        yield Step(now, "split", state := split(state))
        yield Step(now, "vanish", state := vanish(state))


def answer(case: Case) -> int:
    """The total mass after round K."""
    return sum(ball.mass for ball in last(trace(case)).state.fireballs)
