"""Melting ice: a grid of any size, with every tier that docs/tutorial.md describes.

The input is N and M, each from 1 to 50, and then N rows of M cells: `#` is ice and `.` is water. At least
one cell is water. Each day, all the ice that shares a side with water melts at the same moment. Print the
number of days until no ice is left.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from hypothesis import strategies as st

from sharkcheck import Catalogue, Picture, Problem, Step, misreads

Grid = list[str]
Melts = Callable[[Grid, int, int], bool]


def write(n: int, m: int, water: set[tuple[int, int]]) -> str:
    rows = ["".join("." if (r, c) in water else "#" for c in range(m)) for r in range(n)]
    return f"{n} {m}\n" + "\n".join(rows) + "\n"


def read(text: str) -> Grid:
    return text.split()[2:]


@st.composite
def inputs(draw: st.DrawFn) -> str:
    n, m = draw(st.integers(1, 8)), draw(st.integers(1, 8))
    water = draw(st.sets(st.tuples(st.integers(0, n - 1), st.integers(0, m - 1)), min_size=1))
    return write(n, m, water)


def melts(grid: Grid, r: int, c: int) -> bool:
    sides = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return any(0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] == "." for y, x in sides)


def next_day(grid: Grid, melts: Melts) -> Grid:
    return ["".join("." if melts(grid, r, c) else x for c, x in enumerate(row)) for r, row in enumerate(grid)]


def solve(text: str) -> int:
    grid, days = read(text), 0
    while "#" in "".join(grid):
        grid, days = next_day(grid, melts), days + 1
    return days


def validate(text: str) -> None:
    n, m, *grid = text.split()
    assert 1 <= int(n) <= 50 and 1 <= int(m) <= 50, "N and M must be from 1 to 50"
    assert [len(row) for row in grid] == [int(m)] * int(n), "there must be N rows of M cells"
    assert set("".join(grid)) <= set("#."), "a cell must be ice or water"
    assert "." in "".join(grid), "at least one cell must be water"


def largest(rng: Random) -> str:
    return write(50, 50, {(rng.randrange(50), rng.randrange(50)) for _ in range(rng.choice([1, 3, 30]))})


def by_distance(text: str) -> int:
    cells = [(r, c, x) for r, row in enumerate(read(text)) for c, x in enumerate(row)]
    water = [(r, c) for r, c, x in cells if x == "."]
    return max(min(abs(r - y) + abs(c - x) for y, x in water) for r, c, _ in cells)


def some_ice_melts_every_day(text: str, answer: str) -> bool:
    return int(answer) <= text.count("#")


class Rules(NamedTuple):
    melts: Melts = melts
    next_day: Callable[[Grid, Melts], Grid] = next_day


def steps(text: str, rules: Rules) -> Iterator[Step[Grid]]:
    grid, day = read(text), 0
    yield Step(day, "start", grid)
    while "#" in "".join(grid):
        grid, day = rules.next_day(grid, rules.melts), day + 1
        yield Step(day, "melt", grid)


def play(rules: Rules, text: str) -> int:
    return max(step.round for step in steps(text, rules))


@misreads(
    "melts",
    title="Corners melt ice too",
    rule="Only water at a side melts ice.",
    does="Water at a corner melts ice too.",
)
def corners_count(right: Melts, grid: Grid, r: int, c: int) -> bool:
    return any("." in row[max(c - 1, 0) : c + 2] for row in grid[max(r - 1, 0) : r + 2])


@misreads(
    "next_day",
    title="Ice melts in place",
    rule="All cells melt at the same moment.",
    does="It melts one cell after another.",
)
def melts_in_place(right: object, grid: Grid, melts: Melts) -> Grid:
    grid = list(grid)
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if melts(grid, r, c):
                grid[r] = grid[r][:c] + "." + grid[r][c + 1 :]
    return grid


PROBLEM = Problem(
    "melt",
    inputs=inputs(),
    solve=solve,
    title="Melting ice",
    samples={"2 3\n###\n##.\n": "3", "1 2\n..\n": "0"},
    seconds=1,
    memory_mb=256,
    validate=validate,
    largest=largest,
    implementations={"by-distance": by_distance},
    laws=[some_ice_melts_every_day],
    trace=lambda text: steps(text, Rules()),
    picture=lambda step: Picture(grids={"ice": step.state}),
    misreadings=Catalogue(Rules(), play, [corners_count, melts_in_place], steps=steps),
)
