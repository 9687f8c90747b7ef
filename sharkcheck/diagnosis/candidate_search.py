"""The search for the smallest sets of misreadings that give all of the program's answers.

Most sets fall at the smallest case that their parent gets wrong, so every pair of written misreadings can
be tried. There are a million sets of three, so there the search follows clues: on a small case one
misreading often acts alone, and the sets that give the program's answers most often are extended first.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, islice
from math import inf, log

from sharkcheck.cases.answers import is_integer
from sharkcheck.diagnosis.evidence import NO_FAULTS, FaultSet, Observation, Simulator
from sharkcheck.problem.misreading import Misreading

MOST_MISREADINGS = 3

# Bounds, in the simulator's units of work.
SCORING_WORK = 3_000
SINGLES_WORK = 900_000
WRITTEN_PAIRS_WORK = 600_000
FAMILY_PAIRS_WORK = 200_000
LEADS_WORK = 350_000
TRIPLES_WORK = 400_000
RIVALS_WORK = 400_000

CHANCES = 6
"""A pair is scored only if it corrects two of the first so many cases that its parent gets wrong."""


class CandidateSearch:
    """Each search gives sets of one size that fit every observation, or none."""

    def __init__(self, simulator: Simulator, observations: Sequence[Observation]) -> None:
        self._simulator = simulator
        self._catalogue = simulator.catalogue
        self._members = (*self._catalogue.written, *self._catalogue.families)
        self._observations = sorted(observations, key=_cost)
        self._ruled_out: set[FaultSet] = set()
        self._weights: dict[Observation, float] = {}
        self._scores: dict[FaultSet, float] = {}

    def singles(self) -> list[FaultSet]:
        """Every written misreading is tried, however heavy the cases that show it are."""
        return [
            *self._fitting([NO_FAULTS], self._catalogue.families, SINGLES_WORK),
            *self._fitting([NO_FAULTS], self._catalogue.written, inf),
        ]

    def pairs_or_triples(self) -> list[FaultSet]:
        found = next(self._larger_sets(), None)
        return self._with_rivals(found) if found else []

    def neighbours(self, refuted: FaultSet) -> list[FaultSet]:
        """Return the fitting sets that differ from this one by one member, traded or added."""
        if (traded := self._with_rivals(refuted)) or len(refuted) == MOST_MISREADINGS:
            return traded
        return list(self._fitting([refuted], self._members, RIVALS_WORK))

    def closest(self, count: int) -> list[FaultSet]:
        """Return the singles and the pairs with the best scores, after a search of the larger sets."""
        return self._ranked(1)[:count] + self._ranked(2)[:count]

    def _larger_sets(self) -> Iterator[FaultSet]:
        self._score_singles()
        singles, written = self._ranked(1), self._catalogue.written
        of_written = [single for single in singles if single <= set(written)]
        yield from self._fitting(singles[:3], self._members, FAMILY_PAIRS_WORK)
        yield from self._fitting(of_written, written, WRITTEN_PAIRS_WORK)
        yield from self._fitting(singles, self._members, FAMILY_PAIRS_WORK)
        self._score_pairs(singles)
        yield from self._fitting(self._ranked(2), written, TRIPLES_WORK)
        yield from self._fitting(self._ranked(2), self._catalogue.families, TRIPLES_WORK // 4)

    def _with_rivals(self, found: FaultSet) -> list[FaultSet]:
        """Return the smallest that fit among this set, its parts, and those that trade one member."""
        parts = [found - {member} for member in self._catalogue.in_order(found)]
        for part in parts:
            if self._simulator.fits(part, self._observations):
                return self._with_rivals(part)
        itself = [found] if self._simulator.fits(found, self._observations) else []
        return list(dict.fromkeys([*itself, *self._fitting(parts, self._members, RIVALS_WORK)]))

    def _fitting(
        self, parents: Iterable[FaultSet], members: Sequence[Misreading], work: float
    ) -> Iterator[FaultSet]:
        """Yield the sets of one more that fit, as far as `work` goes."""
        end = self._simulator.work + work
        for parent in self._simulator.within(work, parents):
            observations = self._hardest_first(parent)
            for child in self._simulator.within(end - self._simulator.work, _children(parent, members)):
                if child not in self._ruled_out and self._simulator.fits(child, observations):
                    yield child
                else:
                    self._ruled_out.add(child)

    def _hardest_first(self, parent: FaultSet) -> list[Observation]:
        """Return the observations, led by those likely to rule out an extension of this set soonest."""
        missed = list(islice(self._missed(parent, self._observations), 2))
        smaller = _first(self._observations, missed[0].work // 2 if missed else 0)
        return [*smaller, *missed, *self._observations]

    def _score_singles(self) -> None:
        """Score every single misreading. An answer that few misreadings give is the stronger clue."""
        singles = list(_children(NO_FAULTS, self._members))
        for seen in self._scored_on():
            explaining = sum(self._simulator.explains(single, seen) for single in singles)
            self._weights[seen] = log(len(singles) / (explaining + 1))
        self._scores = {single: self._score(single) for single in singles}

    def _score_pairs(self, singles: Sequence[FaultSet]) -> None:
        for single in self._simulator.within(LEADS_WORK, singles):
            missed = list(islice(self._missed(single, self._weights), CHANCES))
            for pair in _children(single, self._catalogue.written):
                if sum(self._simulator.explains(pair, seen) for seen in missed) >= 2:
                    self._scores[pair] = self._score(pair)

    def _score(self, faults: FaultSet) -> float:
        return sum(weight for seen, weight in self._weights.items() if self._simulator.explains(faults, seen))

    def _scored_on(self) -> list[Observation]:
        """Return the smallest observations, mostly failing ones."""
        failing = _first([seen for seen in self._observations if seen.fails], SCORING_WORK * 3 // 4)
        return failing + _first([seen for seen in self._observations if not seen.fails], SCORING_WORK // 4)

    def _ranked(self, size: int) -> list[FaultSet]:
        return sorted((one for one in self._scores if len(one) == size), key=lambda one: -self._scores[one])

    def _missed(self, faults: FaultSet, observations: Iterable[Observation]) -> Iterator[Observation]:
        return (seen for seen in observations if not self._simulator.explains(faults, seen))


def _cost(seen: Observation) -> int:
    """Return the cost of testing a set on it. A low answer is cheap, since a run may stop once past it."""
    return seen.work * (abs(int(seen.got) if seen.got and is_integer(seen.got) else 0) + 1).bit_length()


def _first(observations: Sequence[Observation], work: int) -> list[Observation]:
    totals = accumulate(seen.work for seen in observations)
    return [seen for seen, total in zip(observations, totals, strict=True) if total <= work]


def _children(parent: FaultSet, members: Sequence[Misreading]) -> Iterator[FaultSet]:
    taken = {member.id for member in parent}
    return (parent | {member} for member in members if member.id not in taken)
