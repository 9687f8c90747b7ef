"""Ways to draw a case of BOJ 19236. Every board is legal."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from oracles.teen_shark.model import FISH, HEADINGS, Case, Fish

INWARD = (5, 6, 7)
"""The first headings with which the game does not end at once."""

_NUMBERS = range(1, FISH + 1)
_HEADINGS = range(1, HEADINGS + 1)
_FISH = {(number, heading): Fish(number, heading) for number in _NUMBERS for heading in _HEADINGS}


def board(numbers: list[int], headings: list[int]) -> Case:
    return tuple(map(_FISH.__getitem__, zip(numbers, headings, strict=True)))


def plain() -> Iterator[Case]:
    """Yield boards numbered in order, up or down, with one heading for all but the first fish and another."""
    for odd_cell, odd, numbers, heading, first in product(
        range(FISH), _HEADINGS, (_NUMBERS, _NUMBERS[::-1]), _HEADINGS, INWARD
    ):
        if (odd_cell == 0) == (odd == heading):
            headings = [odd if cell == odd_cell else heading for cell in range(1, FISH)]
            yield board(list(numbers), [first, *headings])


def uniform(rng: Random) -> Case:
    return board(rng.sample(_NUMBERS, FISH), rng.choices(_HEADINGS, k=FISH))


def lively(rng: Random) -> Case:
    """Return a board drawn uniformly from those that do not end at once."""
    first, *others = uniform(rng)
    return first._replace(heading=rng.choice(INWARD)), *others


Change = Callable[[Random, list[int], list[int]], None]


def _turn(rng: Random, numbers: list[int], headings: list[int]) -> None:
    headings[rng.randrange(FISH)] = rng.choice(_HEADINGS)


def _trade_places(rng: Random, numbers: list[int], headings: list[int]) -> None:
    one, other = rng.randrange(FISH), rng.randrange(FISH)
    numbers[one], numbers[other] = numbers[other], numbers[one]


def _renumber(rng: Random, numbers: list[int], headings: list[int]) -> None:
    """Make one fish take its turn earlier or later. Play often stays the same while the sums change."""
    cells = sorted(range(FISH), key=numbers.__getitem__)
    turn = rng.randrange(FISH)
    reach = rng.choice((2, FISH))
    cells.insert(rng.randint(max(turn - reach, 0), min(turn + reach, FISH - 1)), cells.pop(turn))
    for number, cell in enumerate(cells, 1):
        numbers[cell] = number


_CHANGES: tuple[Change, ...] = (_turn, _turn, _trade_places, _renumber, _renumber)


def varied(rng: Random, case: Case) -> Case:
    """Return the board with a few small changes."""
    numbers, headings = map(list, zip(*case, strict=True))
    for change in rng.choices(_CHANGES, k=rng.choice((1, 1, 2, 3))):
        change(rng, numbers, headings)
    return board(numbers, headings)
