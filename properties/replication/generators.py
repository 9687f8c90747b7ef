"""Ways to draw a case of BOJ 23290. None of them knows how many rounds are legal: the caller cuts the run."""

from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement
from random import Random

from oracles.replication.model import MAX_FISH, SIZE, Case, Cell, Fish

CELLS: list[Cell] = [(row, column) for row in range(1, SIZE + 1) for column in range(1, SIZE + 1)]
HEADINGS = range(1, 9)
KINDS = [Fish(cell, heading) for cell in CELLS for heading in HEADINGS]


def every(fish: int, rounds: int) -> Iterator[Case]:
    """Yield every case with so many fish, in only one order of the fish."""
    for chosen in combinations_with_replacement(KINDS, fish):
        for shark in CELLS:
            yield Case(chosen, rounds, shark)


def scattered(rng: Random, fish: int, rounds: int) -> Case:
    return Case(tuple(rng.choices(KINDS, k=fish)), rounds, rng.choice(CELLS))


def uniform(rng: Random, rounds: int) -> Case:
    return scattered(rng, rng.randint(1, MAX_FISH), rounds)


def _copies(rng: Random, rounds: int) -> Case:
    """Return a few kinds of fish, many times each. Such games are long, and crowd single cells."""
    few = rng.choices(KINDS, k=rng.randint(1, 4))
    return Case(tuple(rng.choices(few, k=rng.randint(2, MAX_FISH))), rounds, rng.choice(CELLS))


def _clustered(rng: Random, rounds: int) -> Case:
    """Return fish within four cells. Near the shark they are trapped and eaten; far from it, uncaught."""
    top, left = rng.choices((1, 1, 2, SIZE - 1, SIZE - 1), k=2)
    block = rng.sample([(top + down, left + right) for down in (0, 1) for right in (0, 1)], rng.randint(1, 4))
    fish = tuple(Fish(rng.choice(block), rng.choice(HEADINGS)) for _ in range(rng.randint(2, MAX_FISH)))
    return Case(fish, rounds, rng.choice(rng.choice((block, CELLS))))


def _symmetric(rng: Random, rounds: int) -> Case:
    """Return fish that are the same after a half turn of the grid, so that routes tie."""
    half = scattered(rng, rng.randint(1, MAX_FISH // 2), rounds)
    return half._replace(fish=half.fish + _rotated(_rotated(half)).fish)


def steered(rng: Random, rounds: int) -> Case:
    """Return a case of a shape that makes rare events likely."""
    return rng.choice((_copies, _clustered, _symmetric))(rng, rounds)


def _rotated(case: Case) -> Case:
    """Return the case a quarter turn clockwise. The fish swim as before, and only ties go differently."""

    def turned(cell: Cell) -> Cell:
        return cell[1], SIZE + 1 - cell[0]

    fish = tuple(Fish(turned(cell), (heading + 1) % len(HEADINGS) + 1) for cell, heading in case.fish)
    return Case(fish, case.rounds, turned(case.shark))


def _with(case: Case, fish: Fish) -> Case:
    return case._replace(fish=(fish, *case.fish[: MAX_FISH - 1]))


def _swapped(case: Case, new: Fish) -> Case:
    """Replace every copy of the first fish with `new`."""
    return case._replace(fish=tuple(new if fish == case.fish[0] else fish for fish in case.fish))


_CHANGES: tuple[Callable[[Random, Case], Case], ...] = (
    lambda rng, case: _with(case, rng.choice(KINDS)),
    lambda rng, case: _with(case, case.fish[0]),
    lambda rng, case: _with(case, Fish(case.fish[0].cell, rng.choice(HEADINGS))),
    lambda rng, case: _swapped(case, rng.choice(KINDS)),
    lambda rng, case: _swapped(case, Fish(case.fish[0].cell, rng.choice(HEADINGS))),
    lambda rng, case: case._replace(fish=(rng.choice(KINDS), *case.fish[1:])),
    lambda rng, case: case._replace(fish=case.fish[1:] or case.fish),
    lambda rng, case: case._replace(fish=tuple(dict.fromkeys(case.fish))),
    lambda rng, case: case._replace(fish=case.fish * rng.randint(1, MAX_FISH // len(case.fish))),
    lambda rng, case: case._replace(fish=case.fish * (MAX_FISH // len(case.fish))),
    lambda rng, case: case._replace(shark=rng.choice(CELLS)),
    lambda rng, case: _rotated(case),
)


def varied(rng: Random, case: Case) -> Case:
    """Return the case with its fish in another order, with a small change or two."""
    case = case._replace(fish=tuple(rng.sample(case.fish, len(case.fish))))
    for change in rng.choices(_CHANGES, k=rng.choice((1, 1, 2))):
        case = change(rng, case)
    return case
