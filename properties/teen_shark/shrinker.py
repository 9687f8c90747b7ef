"""Smaller means a smaller tree of choices, then nearer to the plain board: numbers in order, headings up."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice, product

from oracles.teen_shark import rules
from oracles.teen_shark.model import FISH, HEADINGS, PHASES, Case, Fish
from properties.sharks.codec import Codec
from sharkcheck.problem.search import Shrinker

PLAIN: Case = tuple(Fish(number, 1) for number in range(1, FISH + 1))
INTO_THE_GRID = (5, 6, 7)
"""With any other first heading, the game ends at once."""


@lru_cache(maxsize=64)
def size(case: Case) -> tuple[int, int, Case]:
    return _nodes(case), _changes(case), case


def is_smaller(case: Case, other: Case) -> bool:
    return (_nodes(case, at_most=size(other)[0] + 1), _changes(case), case) < size(other)


def _nodes(case: Case, at_most: int | None = None) -> int:
    return sum(1 for _ in islice(rules.trace(case), 0, at_most and at_most * len(PHASES), len(PHASES)))


def _changes(case: Case) -> int:
    return sum((fish.number != place) + (fish.heading != 1) for place, fish in enumerate(case, 1))


def near(case: Case) -> Iterator[Case]:
    places = range(FISH)
    yield tuple(Fish(place, fish.heading) for place, fish in enumerate(case, 1))
    for span in (FISH, FISH // 2, FISH // 4, 1):
        for first in range(1, FISH, span):
            yield _turned(case, dict.fromkeys(places[first : first + span], 1))
    yield from (_renumbered(case, place, case[place].number - 1) for place in places)
    yield from (_turned(case, {place: heading}) for place in places for heading in range(1, HEADINGS + 1))
    yield from (_renumbered(case, one, other) for one, other in combinations(places, 2))


def far(_: Case) -> Iterator[Case]:
    """Yield the plain board with the first fish turned, and up to two more."""
    for more in range(3):
        for places in combinations(range(1, FISH), more):
            for headings in product(INTO_THE_GRID, *[range(2, HEADINGS + 1)] * more):
                yield _turned(PLAIN, dict(zip((0, *places), headings, strict=True)))


def _turned(case: Case, headings: dict[int, int]) -> Case:
    return tuple(Fish(fish.number, headings.get(place, fish.heading)) for place, fish in enumerate(case))


def _renumbered(case: Case, one: int, other: int) -> Case:
    """Swap the numbers at two places, which keep their headings."""
    numbers = {one: case[other].number, other: case[one].number}
    return tuple(Fish(numbers.get(place, fish.number), fish.heading) for place, fish in enumerate(case))


def shrinker_for(codec: Codec[Case]) -> Shrinker:
    return codec.shrinker(size, is_smaller, near, far)
