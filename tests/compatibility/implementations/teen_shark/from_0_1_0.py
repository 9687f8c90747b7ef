"""BOJ 19236 on one grid that is changed in place and never copied: each swim and each meal is undone."""

from collections.abc import Iterator
from contextlib import contextmanager

from oracles.teen_shark.model import CELLS, SIZE, Case, Cell, Fish, State, Step

DOWN = [-1, -1, 0, 1, 1, 1, 0, -1]
RIGHT = [0, -1, -1, -1, 0, 1, 1, 1]
"""Both by heading less one."""


class Board:
    def __init__(self, state: State) -> None:
        self.grid = [list(state.board[first : first + SIZE]) for first in range(0, len(CELLS), SIZE)]
        self.shark = state.shark
        self.heading = state.heading
        self.eaten = list(state.eaten)
        self.score = state.score

    def __getitem__(self, cell: Cell) -> Fish | None:
        return self.grid[cell[0]][cell[1]]

    def __setitem__(self, cell: Cell, fish: Fish | None) -> None:
        self.grid[cell[0]][cell[1]] = fish

    def explore(self) -> Iterator[str]:
        """Stops after each phase of each line of play, to let the caller look at the board."""
        yield "hunt"
        with self.swum():
            yield "swim"
            for cell in _ray(self.shark, self.heading):
                if prey := self[cell]:
                    with self.fed(cell, prey):
                        yield from self.explore()

    @contextmanager
    def swum(self) -> Iterator[None]:
        places = {fish.number: (cell, fish) for cell in CELLS if (fish := self[cell])}
        overwritten = []
        for number in sorted(places):
            here, fish = places[number]
            there, heading = self._way_out(here, fish.heading)
            other = self[there]
            overwritten += [(here, self[here]), (there, other)]
            self[here], self[there] = other, Fish(number, heading)
            if other:
                places[other.number] = here, other
        yield
        for cell, old in reversed(overwritten):
            self[cell] = old

    def _way_out(self, cell: Cell, heading: int) -> tuple[Cell, int]:
        there = _next(cell, heading)
        if there and there != self.shark:
            return there, heading
        return self._way_out(cell, heading % len(DOWN) + 1)

    @contextmanager
    def fed(self, cell: Cell, prey: Fish) -> Iterator[None]:
        shark, heading = self.shark, self.heading
        self[cell], self.shark, self.heading = None, cell, prey.heading
        self.eaten.append(prey.number)
        self.score += prey.number
        yield
        self.score -= self.eaten.pop()
        self[cell], self.shark, self.heading = prey, shark, heading

    def state(self) -> State:
        board = tuple(fish for row in self.grid for fish in row)
        return State(board, self.shark, self.heading, tuple(self.eaten), self.score)


def _next(cell: Cell, heading: int) -> Cell | None:
    row, column = cell[0] + DOWN[heading - 1], cell[1] + RIGHT[heading - 1]
    return (row, column) if 0 <= row < SIZE and 0 <= column < SIZE else None


def _ray(cell: Cell, heading: int) -> Iterator[Cell]:
    if there := _next(cell, heading):
        yield there
        yield from _ray(there, heading)


def _after_the_first_meal(case: Case) -> State:
    number, heading = case[0]
    return State((None, *case[1:]), (0, 0), heading, (number,), number)


def answer(case: Case) -> int:
    board = Board(_after_the_first_meal(case))
    return max(board.score for _ in board.explore())


def trace(case: Case) -> Iterator[Step[State]]:
    return resume(_after_the_first_meal(case))


def resume(state: State) -> Iterator[Step[State]]:
    board = Board(state)
    for phase in board.explore():
        yield Step(len(board.eaten), phase, board.state())
