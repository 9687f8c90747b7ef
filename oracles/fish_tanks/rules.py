"""BOJ 23291, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator

from oracles.fish_tanks.model import Case, State
from oracles.grids import DOWN, RIGHT, Cell, at, moved
from sharkcheck.problem.trace import Step, last

Row = tuple[int, ...]
Layers = tuple[Row, ...]
"""The top layer is first, and the left edges are in line."""


def feed(row: Row) -> Row:
    """1. Every tank with the smallest count gains 1."""
    fewest = min(row)
    return tuple(fish + 1 if fish == fewest else fish for fish in row)


def clockwise(pile: Layers) -> Layers:
    """Turn by 90°: each column, read from the bottom up, becomes a layer."""
    return tuple(zip(*reversed(pile), strict=True))


def fits(height: int, room: int) -> bool:
    return height <= room


def roll(row: Row) -> Layers:
    """2. While it fits, the pile turns clockwise onto the tanks to its right, which join it."""
    pile: Layers = (row[:1],)
    rest = row[1:]
    while fits(height := len(pile), len(rest)):
        pile, rest = (*clockwise(pile), rest[:height]), rest[height:]
    return (*pile[:-1], pile[-1] + rest)


def touching(layers: Layers) -> list[tuple[Cell, Cell]]:
    """Each pair of tanks that touch, once."""
    tanks = [(level, place) for level, layer in enumerate(layers) for place in range(len(layer))]
    return [(tank, moved(tank, way)) for tank in tanks for way in (RIGHT, DOWN) if moved(tank, way) in tanks]


def flow(fuller: int, emptier: int) -> int:
    return (fuller - emptier) // 5


def share(layers: Layers) -> Layers:
    """3 and 6. Fish go from the fuller to the emptier of every two that touch, all at once."""
    after = [list(layer) for layer in layers]
    for pair in touching(layers):
        emptier, fuller = sorted(pair, key=lambda tank: at(layers, tank))
        fish = flow(at(layers, fuller), at(layers, emptier))
        after[fuller[0]][fuller[1]] -= fish
        after[emptier[0]][emptier[1]] += fish
    return tuple(map(tuple, after))


def flatten(layers: Layers) -> Row:
    """4 and 6. Make a row again: column by column from the left, each from the bottom up."""
    places = range(len(layers[-1]))
    return tuple(layer[place] for place in places for layer in reversed(layers) if place < len(layer))


def upside_down(pile: Layers) -> Layers:
    return clockwise(clockwise(pile))


def halved(layers: Layers) -> Layers:
    """Turn the left half by 180°, and set it on the right half."""
    half = len(layers[-1]) // 2
    left, right = tuple(layer[:half] for layer in layers), tuple(layer[half:] for layer in layers)
    return upside_down(left) + right


def fold(row: Row) -> Layers:
    """5. The row is halved twice."""
    return halved(halved((row,)))


def is_even(row: Row, spread: int) -> bool:
    return max(row) - min(row) <= spread


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(now := 0, "start", State((row := case.tanks,)))
    while not is_even(row, case.spread):
        now += 1
        yield Step(now, "feed", State((row := feed(row),)))
        yield Step(now, "roll", State(layers := roll(row)))
        yield Step(now, "share", State(layers := share(layers)))
        yield Step(now, "flatten", State((row := flatten(layers),)))
        yield Step(now, "fold", State(layers := fold(row)))
        yield Step(now, "share-again", State(layers := share(layers)))
        yield Step(now, "flatten-again", State((row := flatten(layers),)))


def answer(case: Case) -> int:
    """The number of rounds."""
    return last(trace(case)).round
