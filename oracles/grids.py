"""Grids of numbers, as the statements speak of them. For the oracles alone."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import count, islice

Cell = tuple[int, int]
"""Row and column. (0, 0) is the top left."""

Direction = tuple[int, int]
"""Rows down and columns right."""

Grid = tuple[tuple[int, ...], ...]
"""A square of numbers, row by row."""

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT = (-1, -1), (-1, 1), (1, -1), (1, 1)


def cells(size: int) -> list[Cell]:
    """Return every cell, in reading order."""
    return [(row, column) for row in range(size) for column in range(size)]


def is_inside(size: int, cell: Cell) -> bool:
    return 0 <= cell[0] < size and 0 <= cell[1] < size


def moved(cell: Cell, direction: Direction, distance: int = 1) -> Cell:
    return cell[0] + direction[0] * distance, cell[1] + direction[1] * distance


@cache
def neighbours(size: int, cell: Cell) -> tuple[Cell, ...]:
    """Return the cells that share a side with this one, in reading order."""
    around = [moved(cell, direction) for direction in (UP, LEFT, RIGHT, DOWN)]
    return tuple(other for other in around if is_inside(size, other))


def at(grid: Grid, cell: Cell) -> int:
    return grid[cell[0]][cell[1]]


def filled(size: int, value: Callable[[Cell], int]) -> Grid:
    return tuple(tuple(value((row, column)) for column in range(size)) for row in range(size))


def changed(grid: Grid, values: Mapping[Cell, int]) -> Grid:
    """Return the grid with these values in these cells."""
    rows, edited = list(grid), {row: list(grid[row]) for row in {row for row, _ in values}}
    for (row, column), value in values.items():
        edited[row][column] = value
    for row, line in edited.items():
        rows[row] = tuple(line)
    return tuple(rows)


def distances(start: Cell, onward: Callable[[Cell], list[Cell]]) -> dict[Cell, int]:
    """Return the fewest steps to each cell in reach, the nearest first. `onward` gives a cell's next ones."""
    found, queue = {start: 0}, [start]
    for cell in queue:
        for other in onward(cell):
            if other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


def spiral(size: int) -> list[Cell]:
    """Return the cells of an odd grid from its centre out: 1 left, 1 down, 2 right, 2 up, and so on."""

    def steps() -> Iterator[Direction]:
        for length in count(1, 2):
            yield from [LEFT] * length + [DOWN] * length + [RIGHT] * (length + 1) + [UP] * (length + 1)

    path = [(size // 2, size // 2)]
    for direction in islice(steps(), size * size - 1):
        path.append(moved(path[-1], direction))
    return path
