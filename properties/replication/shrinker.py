"""Smaller means fewer fish, then fewer rounds, then lower numbers."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from oracles.replication.model import BOJ, SIZE, Case, Cell, Fish
from properties.sharks.codec import Codec
from sharkcheck.problem.search import Shrinker

QUICK_ROUNDS = 12
"""One fish becomes at most 4,096 in this many rounds, which is quick for any program."""


def size(case: Case) -> tuple[int, int, tuple[Fish, ...], Cell]:
    return len(case.fish), case.rounds, case.fish, case.shark


def near(case: Case) -> Iterator[Case]:
    # Short runs come first: they are the cheapest, and make every later try cheaper.
    yield from (case._replace(rounds=rounds) for rounds in range(1, case.rounds))
    if len(case.fish) > 1:
        yield from (case._replace(fish=(fish,)) for fish in case.fish)
        yield from (case._replace(fish=_with(case.fish, index)) for index in range(len(case.fish)))
    yield case._replace(fish=tuple(sorted(case.fish)))
    for index, fish in enumerate(case.fish):
        lower = [Fish(cell, fish.heading) for cell in _lower(fish.cell)]
        lower += [Fish(fish.cell, heading) for heading in range(1, fish.heading)]
        yield from (case._replace(fish=_with(case.fish, index, other)) for other in lower)
    yield from (case._replace(shark=cell) for cell in _lower(case.shark))


def _with(fish: tuple[Fish, ...], index: int, *others: Fish) -> tuple[Fish, ...]:
    return (*fish[:index], *others, *fish[index + 1 :])


def _lower(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(lower, column) for lower in range(1, row)] + [(row, lower) for lower in range(1, column)]


def far(case: Case) -> Iterator[Case]:
    most = min(case.rounds - 1, QUICK_ROUNDS) if len(case.fish) == 1 else QUICK_ROUNDS
    for fish, shark in _one_fish_starts():
        yield from (Case((fish,), rounds, shark) for rounds in range(1, most + 1))


@cache
def _one_fish_starts() -> list[tuple[Fish, Cell]]:
    """Return every fish with every cell of the shark, shuffled so that any first few are a fair sample."""
    cells = list(product(range(1, SIZE + 1), range(1, SIZE + 1)))
    starts = [(Fish(cell, heading), shark) for cell, heading, shark in product(cells, BOJ.headings, cells)]
    Random(0).shuffle(starts)
    return starts


def shrinker_for(codec: Codec[Case]) -> Shrinker:
    return codec.shrinker(size, lambda case, other: size(case) < size(other), near, far)
