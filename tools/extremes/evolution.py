"""An evolutionary search with many goals at once.

An archive holds the best few cases for every goal, its elites. Each generation varies cases from the archive,
adds some fresh ones, and scores them all. Whatever beats an elite takes its place.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np

from properties.sharks.metrics import Array
from properties.sharks.streams import batches
from tools.extremes.space import Case, Scored, SearchSpace

ELITES = 6
EXAMPLES = 6
FRESH_SHARE = 0.1
EXAMPLE_SHARE = 0.08


class Elite(NamedTuple):
    score: int
    fingerprint: int
    case: Case


class Archive:
    """For one stream: the elites of each goal, and a few examples of each situation."""

    def __init__(self) -> None:
        self.elites: dict[str, list[Elite]] = {}
        self.weights: dict[str, float] = {}
        self.examples: list[Case] = []
        self._example_counts: Array = np.zeros((), np.intp)

    def admit(self, scored: Scored) -> None:
        table = np.array([goal.scores for goal in scored.goals.values()]) * scored.fits
        for (name, goal), scores in zip(scored.goals.items(), table, strict=True):
            self.weights[name] = goal.weight
            elites = self.elites.setdefault(name, [])
            for nth in np.argsort(-scores, kind="stable")[:3].tolist():
                if scores[nth] >= (elites[-1].score if len(elites) == ELITES else 1):
                    new = Elite(int(scores[nth]), scored.fingerprint(nth), scored.case(nth))
                    # The newcomer wins a tie, so that the archive drifts across a plateau.
                    others = [elite for elite in elites if elite.fingerprint != new.fingerprint]
                    elites[:] = sorted([new, *others], key=lambda elite: -elite.score)[:ELITES]
        for nth in np.flatnonzero(scored.fits & self._wanted(scored.situations).any(axis=1)).tolist():
            if self._wanted(scored.situations[nth]).any():
                self._example_counts = self._example_counts + scored.situations[nth]
                self.examples.append(scored.case(nth))

    def _wanted(self, situations: Array) -> Array:
        wanted: Array = situations & (self._example_counts < EXAMPLES)
        return wanted

    def parents(self, rng: Random, many: int) -> list[Case]:
        """Return cases to vary: elites, and some of the latest examples, whose situations are the rarest."""
        names = [name for name, elites in self.elites.items() if elites]
        goals = rng.choices(names, [self.weights[name] for name in names], k=many)
        return [
            rng.choice(self.examples[-100:])
            if self.examples and rng.random() < EXAMPLE_SHARE
            else rng.choice(self.elites[goal]).case
            for goal in goals
        ]

    def cases(self) -> list[Case]:
        return [elite.case for elites in self.elites.values() for elite in elites] + self.examples


def evolve(space: SearchSpace, rng: Random, initial: Iterable[Case], effort: float) -> list[Archive]:
    """Evolve one island, and return its archive for each stream."""
    archives = [Archive() for _ in space.streams]

    def admit(cases: Sequence[Case]) -> None:
        for archive, scored in zip(archives, space.evaluate(cases), strict=True):
            archive.admit(scored)

    if space.first_stage:
        [first] = evolve(space.first_stage, rng, (), effort)
        initial = chain(initial, first.cases())
    for batch in batches(chain([space.fresh(rng) for _ in range(space.batch)], initial), space.batch):
        admit(batch)
    fresh = int(space.batch * FRESH_SHARE)
    for _ in range(int(space.offspring * effort) // space.batch):
        parents = [
            case
            for archive in archives
            for case in archive.parents(rng, (space.batch - fresh) // len(archives))
        ]
        admit([space.varied(rng, case) for case in parents] + [space.fresh(rng) for _ in range(fresh)])
    return archives
