"""BOJ 23290 on one grid that is changed in place. Each cell lists the headings of its fish, a byte for each.

The shark finds its route by really eating along it, and putting the fish back.
"""

from collections.abc import Iterator

from oracles.replication.model import SIZE, Case, Cell, Fish, School, State, Step, opening

Grid = dict[Cell, bytearray]

CELLS = [(row, column) for row in range(1, SIZE + 1) for column in range(1, SIZE + 1)]
ANTICLOCKWISE = {8: (1, -1), 7: (1, 0), 6: (1, 1), 5: (0, 1), 4: (-1, 1), 3: (-1, 0), 2: (-1, -1), 1: (0, -1)}
HEADINGS = sorted(ANTICLOCKWISE)
TURNS = {heading: [*range(heading, 0, -1), *range(8, heading, -1)] for heading in HEADINGS}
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
        """Stops after each phase, to let the caller look at the board."""
        for now in range(1, rounds + 1):
            for phase in (self.cast, self.swim, self.hunt, self.fade, self.clone):
                phase()
                yield now, phase.__name__

    def cast(self) -> None:
        self.route = ()
        for cell in CELLS:
            self.remembered[cell][:] = self.fish[cell]

    def swim(self) -> None:
        lifted = [(cell, bytes(headings)) for cell, headings in self.fish.items() if headings]
        _clear(self.fish)
        for cell, headings in lifted:
            for heading, count in _tally(headings):
                there, turned = self._way_out(cell, heading)
                self.fish[there] += bytes([turned]) * count

    def _way_out(self, cell: Cell, heading: int) -> Fish:
        for turned in TURNS[heading]:
            there = _moved(cell, ANTICLOCKWISE[turned])
            if there in self.fish and there != self.shark and there not in self.smell:
                return Fish(there, turned)
        return Fish(cell, heading)

    def hunt(self) -> None:
        _, self.route = self._best_route(self.shark, ROUTE_LENGTH)
        for cell in self.route:
            self.shark = cell
            if self.fish[cell]:
                self.fish[cell].clear()
                self.smell[cell] = 0

    def _best_route(self, cell: Cell, steps: int) -> tuple[int, tuple[Cell, ...]]:
        """The most fish that can be eaten from here, and the first way to do so."""
        if not steps:
            return 0, ()
        options = []
        for step in SHARK_STEPS:
            there = _moved(cell, step)
            if there in self.fish:
                meal, self.fish[there] = self.fish[there], bytearray()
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
        for cell in CELLS:
            self.fish[cell] += self.remembered[cell]
        _clear(self.remembered)

    def state(self) -> State:
        smell = tuple(sorted(self.smell.items()))
        return State(_school(self.fish), self.shark, smell, _school(self.remembered), self.route)


def _moved(cell: Cell, step: tuple[int, int]) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def _clear(grid: Grid) -> None:
    for headings in grid.values():
        headings.clear()


def _tally(headings: bytes | bytearray) -> list[tuple[int, int]]:
    return [(heading, headings.count(heading)) for heading in HEADINGS if heading in headings]


def _grid(fish: School) -> Grid:
    grid = {cell: bytearray() for cell in CELLS}
    for (cell, heading), count in fish:
        grid[cell] += bytes([heading]) * count
    return grid


def _school(grid: Grid) -> School:
    return tuple(
        (Fish(cell, heading), count)
        for cell, headings in grid.items()
        if headings
        for heading, count in _tally(headings)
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
