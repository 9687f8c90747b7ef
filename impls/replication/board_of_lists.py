"""BOJ 23290 as most people solve it: each cell holds a list of its fish, and each fish is moved on its own.

The board is changed in place. The shark finds its route by really eating along it, and putting the fish back.
"""

from collections import Counter
from collections.abc import Iterator

from oracles.replication.model import SIZE, Case, Cell, Fish, Heading, School, State, Step, opening

Grid = dict[Cell, list[Heading]]
"""A fish is its heading, in the list of the cell where it is."""

CELLS = [(row, column) for row in range(1, SIZE + 1) for column in range(1, SIZE + 1)]
ANTICLOCKWISE = {8: (1, -1), 7: (1, 0), 6: (1, 1), 5: (0, 1), 4: (-1, 1), 3: (-1, 0), 2: (-1, -1), 1: (0, -1)}
TURNS = {heading: [*range(heading, 0, -1), *range(8, heading, -1)] for heading in ANTICLOCKWISE}
"""The headings that a fish tries, in order."""
SHARK_STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]
ROUTE_LENGTH = 3
SMELL_LASTS = 2


class Board:
    def __init__(self, state: State) -> None:
        self.fish = _grid(state.fish)
        self.remembered = _grid(state.remembered)
        self.shark = state.shark
        self.smell = dict(state.smell)
        self.route = state.route

    def play(self, rounds: int) -> Iterator[tuple[int, str]]:
        """Yield after each phase, to let the caller look at the board."""
        for now in range(1, rounds + 1):
            for phase in (self.cast, self.swim, self.hunt, self.fade, self.clone):
                phase()
                yield now, phase.__name__

    def cast(self) -> None:
        self.route = ()
        self.remembered = {cell: list(fish) for cell, fish in self.fish.items()}

    def swim(self) -> None:
        before, self.fish = self.fish, _grid(())
        for cell, fish in before.items():
            for heading in fish:
                there, turned = self._way_out(cell, heading)
                self.fish[there].append(turned)

    def _way_out(self, cell: Cell, heading: Heading) -> tuple[Cell, Heading]:
        for turned in TURNS[heading]:
            there = _moved(cell, ANTICLOCKWISE[turned])
            if there in self.fish and there != self.shark and there not in self.smell:
                return there, turned
        return cell, heading

    def hunt(self) -> None:
        _, self.route = self._best_route(self.shark, ROUTE_LENGTH)
        for cell in self.route:
            self.shark = cell
            if self.fish[cell]:
                self.fish[cell].clear()
                self.smell[cell] = 0

    def _best_route(self, cell: Cell, steps: int) -> tuple[int, tuple[Cell, ...]]:
        """Return the most fish that can be eaten from here, and the first way to do so."""
        if not steps:
            return 0, ()
        options = []
        for step in SHARK_STEPS:
            there = _moved(cell, step)
            if there in self.fish:
                meal, self.fish[there] = self.fish[there], []
                later, rest = self._best_route(there, steps - 1)
                self.fish[there] = meal
                options.append((len(meal) + later, (there, *rest)))
        return max(options, key=lambda option: option[0])

    def fade(self) -> None:
        for cell, age in list(self.smell.items()):
            if age < SMELL_LASTS:
                self.smell[cell] += 1
            else:
                del self.smell[cell]

    def clone(self) -> None:
        for cell, fish in self.remembered.items():
            self.fish[cell] += fish
            fish.clear()

    def state(self) -> State:
        smell = tuple(sorted(self.smell.items()))
        return State(_school(self.fish), self.shark, smell, _school(self.remembered), self.route)


def _moved(cell: Cell, step: tuple[int, int]) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def _grid(fish: School) -> Grid:
    grid: Grid = {cell: [] for cell in CELLS}
    for (cell, heading), count in fish:
        grid[cell] += [heading] * count
    return grid


def _school(grid: Grid) -> School:
    return tuple(
        (Fish(cell, heading), count)
        for cell, fish in grid.items()
        if fish
        for heading, count in sorted(Counter(fish).items())
    )


def answer(case: Case) -> int:
    board = Board(opening(case))
    for _ in board.play(case.rounds):
        pass
    return sum(map(len, board.fish.values()))


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(0, "start", Board(opening(case)).state())
    yield from resume(opening(case), case.rounds)


def resume(state: State, rounds: int) -> Iterator[Step[State]]:
    board = Board(state)
    for now, phase in board.play(rounds):
        yield Step(now, phase, board.state())
