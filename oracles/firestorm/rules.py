"""BOJ 20058, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator

from oracles.firestorm.model import Answer, Case, State
from oracles.grids import Cell, Grid, at, cells, changed, distances, neighbours
from sharkcheck.problem.trace import Step, last


def clockwise(i: int, j: int, width: int) -> Cell:
    """Where a cell of a square goes, counting from the square's own top left."""
    return j, width - 1 - i


def turn(ice: Grid, level: int) -> Grid:
    """1. Every square of side 2^L turns 90° clockwise."""
    width, turned = 2**level, [list(row) for row in ice]
    for top in range(0, len(ice), width):
        for left in range(0, len(ice), width):
            for i in range(width):
                for j in range(width):
                    down, right = clockwise(i, j, width)
                    turned[top + down][left + right] = ice[top + i][left + j]
    return tuple(map(tuple, turned))


def icy_neighbours(ice: Grid, cell: Cell) -> list[Cell]:
    return [(row, column) for row, column in neighbours(len(ice), cell) if ice[row][column] > 0]


def melts(ice: Grid, cell: Cell) -> bool:
    return at(ice, cell) > 0 and len(icy_neighbours(ice, cell)) < 3


def melt(ice: Grid) -> Grid:
    """2. Every icy cell with fewer than three icy neighbours loses 1. All are judged before any changes."""
    return changed(ice, {cell: at(ice, cell) - 1 for cell in cells(len(ice)) if melts(ice, cell)})


def lump(ice: Grid, first: Cell) -> set[Cell]:
    """An icy cell, and all that are joined to it through icy neighbours."""
    return set(distances(first, lambda cell: icy_neighbours(ice, cell)))


def lumps(ice: Grid) -> list[set[Cell]]:
    found: list[set[Cell]] = []
    for cell in cells(len(ice)):
        if at(ice, cell) > 0 and not any(cell in known for known in found):
            found.append(lump(ice, cell))
    return found


def largest(ice: Grid) -> int:
    """The number of cells in the largest lump, or 0 if there is no ice."""
    return max(map(len, lumps(ice)), default=0)


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(0, "start", State(ice := case.ice, None))
    for now, level in enumerate(case.levels, 1):
        yield Step(now, "turn", State(ice := turn(ice, level), level))
        yield Step(now, "melt", State(ice := melt(ice), level))


def answer(case: Case) -> Answer:
    """The ice that is left, and the size of its largest lump."""
    ice = last(trace(case)).state.ice
    return sum(map(sum, ice)), largest(ice)
