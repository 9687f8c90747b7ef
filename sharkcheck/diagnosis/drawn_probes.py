"""Probes for a problem that has misreadings but no probes of its own: inputs from its search."""

from itertools import islice
from random import Random

from sharkcheck.problem.misreading import Probes
from sharkcheck.problem.search import Search

MOST_INPUTS = 2000
SMALL_CHOICES = 4


def drawn_probes(search: Search, seed: int) -> Probes:
    fresh = islice(search.cheap(seed), MOST_INPUTS)
    drawn: list[str] = []

    def full(rng: Random) -> str:
        if (case := next(fresh, None)) is None:
            return rng.choice(drawn)
        drawn.append(case.input)
        return case.input

    def small(rng: Random) -> str:
        return min((full(rng) for _ in range(SMALL_CHOICES)), key=len)

    return Probes(small, full, large=None, vary=lambda rng, _text: full(rng))
