"""BOJ 20056 with a cell and a whole flight each as one number, so that flying is a sum and a look-up.

Cells are numbered on a grid twice as wide and as high. A flight, taken modulo N, goes only down and right,
so it stays on that grid, and a table wraps it back to the first quarter. Only the fireballs that do not land
alone are taken out of the lists and gathered by cell.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from operator import add, itemgetter

from oracles.fireballs.model import Case, Fireball, State, Step

DIRECTIONS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))

Load = tuple[int, int, int, int]
"""A fireball's flight, mass, speed and heading."""
FLIGHT, MASS = 0, 1
Placed = tuple[int, Load]


def _number(row: int, column: int, size: int) -> int:
    return row % size * 2 * size + column % size


def _load(mass: int, speed: int, heading: int, size: int) -> Load:
    down, right = DIRECTIONS[heading]
    return _number(down * speed, right * speed, size), mass, speed, heading


def _split(crowded: Iterable[Placed], size: int) -> Iterator[Placed]:
    crowds = defaultdict(list)
    for cell, load in crowded:
        crowds[cell].append(load)
    for cell, crowd in crowds.items():
        _, masses, speeds, headings = zip(*crowd, strict=True)
        mass, speed = sum(masses) // 5, sum(speeds) // len(crowd)
        mixed = len({heading % 2 for heading in headings}) > 1
        for even in (0, 2, 4, 6):
            yield cell, _load(mass, speed, even + mixed, size)


def _phases(case: Case) -> Iterator[tuple[int, str, list[int], list[Load], list[Placed]]]:
    """The round, the phase, the fireballs' cells and loads, and the newborn, not yet among them."""
    size = case.size
    wrap = [_number(row, column, size) for row in range(size) for column in range(2 * size)] * 2
    cells = [_number(each.row - 1, each.column - 1, size) for each in case.fireballs]
    loads = [_load(each.mass, each.speed, each.heading, size) for each in case.fireballs]
    yield 0, "start", cells, loads, []
    for time in range(1, case.rounds + 1):
        cells = [wrap[cell] for cell in map(add, cells, map(itemgetter(FLIGHT), loads))]
        yield time, "fly", cells, loads, []
        counts = Counter(cells)
        crowded = [index for index, cell in enumerate(cells) if counts[cell] > 1]
        born = list(_split([(cells.pop(index), loads.pop(index)) for index in reversed(crowded)], size))
        yield time, "split", cells, loads, born
        cells += [cell for cell, load in born if load[MASS]]
        loads += [load for _, load in born if load[MASS]]
        yield time, "vanish", cells, loads, []


def answer(case: Case) -> int:
    [(_, _, _, loads, _)] = deque(_phases(case), maxlen=1)
    return sum(load[MASS] for load in loads)


def trace(case: Case) -> Iterator[Step[State]]:
    width = 2 * case.size
    for time, phase, cells, loads, born in _phases(case):
        placed = [*zip(cells, loads, strict=True), *born]
        fireballs = (Fireball(cell // width + 1, cell % width + 1, *load[MASS:]) for cell, load in placed)
        yield Step(time, phase, State(case.size, tuple(sorted(fireballs))))
