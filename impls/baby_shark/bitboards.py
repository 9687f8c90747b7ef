"""BOJ 16236 on bitboards: a set of cells is one integer, with its bits in reading order.

Four shifts advance a whole wave of the breadth-first search, and the lowest bit of food in the wave wins the
tie. A spare column, which is never passable, keeps a shift from wrapping round to the next row.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from oracles.baby_shark.model import SHARK, Case, Cell, Grid, State, Step


class Sea(NamedTuple):
    """`eaten`, `shark` and `prey` are bitboards."""

    eaten: int
    shark: int
    size: int
    meals: int
    seconds: int
    prey: int = 0


def _stride(grid: Grid) -> int:
    return len(grid) + 1


def _boards_by_content(grid: Grid) -> defaultdict[int, int]:
    boards, stride = defaultdict[int, int](int), _stride(grid)
    for row, line in enumerate(grid):
        for bit, content in enumerate(line, row * stride):
            boards[content] |= 1 << bit
    return boards


def _nearest(wave: int, food: int, unseen: int, stride: int) -> tuple[int, int] | None:
    """Return the prey and its distance."""
    distance = 0
    while wave:
        if found := wave & food:
            return found & -found, distance
        unseen ^= wave
        wave = (wave << 1 | wave >> 1 | wave << stride | wave >> stride) & unseen
        distance += 1
    return None


def _play(case: Case) -> Iterator[tuple[int, str, Sea]]:
    boards = _boards_by_content(case.grid)
    eaten, shark, size, meals, seconds = 0, boards.pop(SHARK), 2, 0, 0
    smaller, passable = boards[1], shark | boards[0] | boards[1] | boards[2]
    yield 0, "start", Sea(eaten, shark, size, meals, seconds)
    while found := _nearest(shark, smaller ^ eaten, passable, _stride(case.grid)):
        prey, distance = found
        meal = eaten.bit_count() + 1
        yield meal, "choose", Sea(eaten, shark, size, meals, seconds, prey)
        eaten, shark, meals, seconds = eaten | prey, prey, meals + 1, seconds + distance
        yield meal, "eat", Sea(eaten, shark, size, meals, seconds)
        if meals == size:
            smaller |= boards[size]
            size, meals = size + 1, 0
            passable |= boards[size]
        yield meal, "grow", Sea(eaten, shark, size, meals, seconds)


def _cell(board: int, stride: int) -> Cell:
    return divmod(board.bit_length() - 1, stride)


def _state(grid: Grid, sea: Sea) -> State:
    stride = _stride(grid)
    fish = tuple(
        tuple(0 if n == SHARK or sea.eaten >> bit & 1 else n for bit, n in enumerate(line, row * stride))
        for row, line in enumerate(grid)
    )
    prey = _cell(sea.prey, stride) if sea.prey else None
    return State(fish, _cell(sea.shark, stride), sea.size, sea.meals, sea.seconds, prey)


def answer(case: Case) -> int:
    *_, (_, _, sea) = _play(case)
    return sea.seconds


def trace(case: Case) -> Iterator[Step[State]]:
    for meal, phase, sea in _play(case):
        yield Step(meal, phase, _state(case.grid, sea))
