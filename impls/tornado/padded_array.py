"""BOJ 20057 on one flat list, with a margin round the grid that catches whatever is blown off it.

A direction is then one offset, and the table of shares is a list of offsets for each leg of the spiral. No
bound is ever tested: the sand lost is the sand in the margin.
"""

from collections.abc import Iterator

from oracles.tornado.model import Case, Direction, Grid, State, Step

SHARES = (
    (2, 0, 5),
    (1, 1, 10),
    (1, -1, 10),
    (0, 1, 7),
    (0, -1, 7),
    (0, 2, 2),
    (0, -2, 2),
    (-1, 1, 1),
    (-1, -1, 1),
)
"""Cells ahead, cells aside, and per cent."""
MARGIN = 2
LEFT = (0, -1)


def _padded(grid: Grid) -> list[int]:
    edge = [0] * MARGIN
    band = edge * (len(grid) + 2 * MARGIN)
    return band + [amount for row in grid for amount in (*edge, *row, *edge)] + band


def _legs(size: int) -> Iterator[tuple[Direction, int]]:
    down, right = LEFT
    for length in sorted([*range(1, size), *range(1, size), size - 1]):
        yield (down, right), length
        down, right = -right, down


def _phases(sand: list[int], size: int) -> Iterator[tuple[int, str, int, Direction, int]]:
    """Changes the sand in place. Gives the round, the phase, the tornado, its direction and its load."""
    width = size + 2 * MARGIN
    here, time = len(sand) // 2, 0
    yield time, "start", here, LEFT, 0
    for direction, length in _legs(size):
        down, right = direction
        forward, sideways = down * width + right, right * width + down
        shares = [(ahead * forward + aside * sideways, percent) for ahead, aside, percent in SHARES]
        for _ in range(length):
            here += forward
            time += 1
            rest = lifted = sand[here]
            sand[here] = 0
            yield time, "lift", here, direction, lifted
            for offset, percent in shares:
                share = lifted * percent // 100
                sand[here + offset] += share
                rest -= share
            yield time, "scatter", here, direction, rest
            sand[here + forward] += rest
            yield time, "drop", here, direction, 0


def _grid_and_lost(sand: list[int], size: int) -> tuple[Grid, int]:
    width = size + 2 * MARGIN
    starts = [(MARGIN + row) * width + MARGIN for row in range(size)]
    grid = tuple(tuple(sand[start : start + size]) for start in starts)
    return grid, sum(sand) - sum(map(sum, grid))


def answer(case: Case) -> int:
    sand, size = _padded(case.sand), len(case.sand)
    for _ in _phases(sand, size):
        pass
    return _grid_and_lost(sand, size)[1]


def trace(case: Case) -> Iterator[Step[State]]:
    sand, size = _padded(case.sand), len(case.sand)
    for time, phase, here, direction, carried in _phases(sand, size):
        grid, lost = _grid_and_lost(sand, size)
        row, column = divmod(here, size + 2 * MARGIN)
        yield Step(time, phase, State(grid, (row - MARGIN, column - MARGIN), direction, carried, lost))
