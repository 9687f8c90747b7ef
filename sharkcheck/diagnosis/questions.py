"""Cases worth asking: fresh ones, and ones on which two candidates would answer differently."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, repeat
from random import Random

from sharkcheck.cases import answers, corpora
from sharkcheck.cases.search import search_of
from sharkcheck.diagnosis.drawn_probes import drawn_probes
from sharkcheck.diagnosis.evidence import NO_FAULTS, Evidence, FaultSet, Observation, Simulator
from sharkcheck.problem.misreading import Misreading
from sharkcheck.problem.record import Problem

MOST_REPEATS = 2000
"""After so many repeats in a row, the inputs are taken to have run out."""


class Questions:
    """Chooses inputs to ask. Each `work` is a bound in the simulator's units."""

    def __init__(self, problem: Problem, evidence: Evidence, simulator: Simulator, seed: int) -> None:
        self._problem = problem
        self._search = search_of(problem)
        self.probes = simulator.catalogue.probes or drawn_probes(self._search, seed)
        self._evidence = evidence
        self._simulator = simulator
        self._rng = Random(seed)
        self._witnesses = corpora.witnesses(problem)

    def small(self, count: int) -> list[str]:
        return self._drawn(self.probes.small, count)

    def full(self, count: int) -> list[str]:
        return self._drawn(self.probes.full, count)

    def large(self, faults: FaultSet) -> list[str]:
        """Return at most one large input, and a modest one: just past what a narrow type holds."""
        if not self.probes.large:
            return []
        cases = filter(None, self._search.cases(self._drawn(self.probes.large, 8)))
        case = min(cases, key=lambda case: case.cost)
        return [case.input] if self._cost(faults, case.input) <= 2 * case.cost else []

    def like(self, observations: Sequence[Observation], count: int) -> list[str]:
        """Return small changes to these, and costly ones only if these all are."""
        varied = self._varied([seen.input for seen in observations], count)
        return (
            varied
            if self.are_costly(observations)
            else [text for text in varied if not self._cost(NO_FAULTS, text)]
        )

    def steered(self, faults: FaultSet, count: int, work: int) -> list[str]:
        """Return inputs of the search, whose rare events and long runs may show a second fault."""
        cases = islice(self._search.cheap(self._rng.getrandbits(32)), 0, 2 * count, 2)
        return [
            case.input for case in self._simulator.within(work, cases) if not self._cost(faults, case.input)
        ]

    def witnesses(self, members: Iterable[Misreading]) -> list[str]:
        ids = [member.id for member in self._simulator.catalogue.in_order(members)]
        return [self._witnesses[id] for id in ids if id in self._witnesses]

    def telling(self, faults: FaultSet, other: FaultSet, starts: Sequence[str], work: int) -> Iterator[str]:
        """Yield cheap inputs on which the two differ, sought near `starts`, near each find, and anywhere."""
        found: list[str] = []

        def candidates() -> Iterator[str]:
            yield from starts
            while True:
                yield from self.full(1)
                yield from self._varied(found or starts, 2)
                yield from self._varied([*starts, *found], 2)

        for text in self._differing(faults, other, candidates(), work):
            if not self._cost(faults, text):
                found.append(text)
                yield text

    def telling_when_large(self, faults: FaultSet, other: FaultSet, work: int) -> Iterator[str]:
        large = self.probes.large
        return self._differing(faults, other, map(large, repeat(self._rng)) if large else (), work)

    def are_costly(self, observations: Iterable[Observation]) -> bool:
        return all(seen.case.is_costly for seen in observations)

    def _cost(self, faults: FaultSet, text: str) -> int:
        """Return the cost for a program with these misreadings, whose run may outgrow the right one."""
        answer = self._simulator.answer(faults, text)
        return 0 if answer is None else self._search.cost(text, answer)

    def _differing(self, one: FaultSet, other: FaultSet, inputs: Iterable[str], work: int) -> Iterator[str]:
        simulator, tried, repeats = self._simulator, set(), 0
        for text in simulator.within(work, inputs):
            repeats = repeats + 1 if text in tried or text in self._evidence else 0
            if repeats > MOST_REPEATS:
                return
            tried.add(text)
            differ = not repeats and simulator.answer(one, text) != simulator.answer(other, text)
            if differ and answers.is_legal(self._problem, text):
                yield text

    def _varied(self, inputs: Sequence[str], count: int) -> list[str]:
        return [self.probes.vary(self._rng, self._rng.choice(inputs)) for _ in range(count) if inputs]

    def _drawn(self, draw: Callable[[Random], str], count: int) -> list[str]:
        return [draw(self._rng) for _ in range(count)]
