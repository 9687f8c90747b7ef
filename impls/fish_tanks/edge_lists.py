"""BOJ 23291 without ever turning a pile: where each tank ends up depends only on the number of tanks.

Rolling winds the row into a spiral, and folding into a zigzag. Each layout is worked out once, as the pairs
of tanks that touch and the permutation that flattens them. The fish stay in one flat list.
"""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from math import isqrt
from typing import NamedTuple

from oracles.fish_tanks.model import Case, State, Step

Place = tuple[int, int]
"""A column, and a height above the floor."""


class Layout(NamedTuple):
    layers: list[list[int]]
    edges: list[tuple[int, int]]
    flattened: list[int]


def _layout(places: list[Place]) -> Layout:
    tanks = {place: tank for tank, place in enumerate(places)}
    order = sorted(places)
    heights = sorted({y for _, y in places}, reverse=True)
    return Layout(
        [[tanks[x, y] for x, y in order if y == height] for height in heights],
        [(tanks[x, y], tanks[near]) for x, y in places for near in ((x + 1, y), (x, y + 1)) if near in tanks],
        [tanks[place] for place in order],
    )


def _spiral(count: int) -> list[Place]:
    """The pile is the largest w × w or w × (w + 1) that there are tanks for. Walk in from the last tank."""
    width = isqrt(count)
    height = min(count // width, width + 1)
    floor = count - width * (height - 1)
    legs = [floor, *(side - lap for lap in range(1, height) for side in (height, width))]
    places, x, y = [], floor, 0
    for leg, (right, up) in zip(legs, cycle([(-1, 0), (0, 1), (1, 0), (0, -1)])):
        for _ in range(leg):
            x, y = x + right, y + up
            places.append((x, y))
    return places[::-1]


def _zigzag(count: int) -> list[Place]:
    forth = range(count // 4)
    back = forth[::-1]
    return [(x, y) for y, columns in ((1, back), (2, forth), (3, back), (0, forth)) for x in columns]


@cache
def _layouts(count: int) -> tuple[Layout, Layout, Layout]:
    return _layout([(x, 0) for x in range(count)]), _layout(_spiral(count)), _layout(_zigzag(count))


def _shared(fish: list[int], layout: Layout) -> list[int]:
    after = fish.copy()
    for one, other in layout.edges:
        flow = int((fish[one] - fish[other]) / 5)
        after[one] -= flow
        after[other] += flow
    return after


def _play(case: Case) -> Iterator[tuple[int, str, list[int], Layout]]:
    row, rolled, folded = _layouts(len(case.tanks))
    number, fish = 0, list(case.tanks)
    yield number, "start", fish, row
    while max(fish) - (fewest := min(fish)) > case.spread:
        number += 1
        fish = [amount + (amount == fewest) for amount in fish]
        yield number, "feed", fish, row
        for phase, layout, suffix in (("roll", rolled, ""), ("fold", folded, "-again")):
            yield number, phase, fish, layout
            fish = _shared(fish, layout)
            yield number, "share" + suffix, fish, layout
            fish = [fish[tank] for tank in layout.flattened]
            yield number, "flatten" + suffix, fish, row


def answer(case: Case) -> int:
    return max(number for number, _, _, _ in _play(case))


def trace(case: Case) -> Iterator[Step[State]]:
    for number, phase, fish, layout in _play(case):
        yield Step(number, phase, State(tuple(tuple(fish[t] for t in layer) for layer in layout.layers)))
