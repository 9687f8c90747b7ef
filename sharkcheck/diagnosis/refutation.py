"""Questioning the program: first to find candidates, and then to refute them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from sharkcheck.diagnosis.evidence import NO_FAULTS, Evidence, FaultSet, Observation, OutOfTime, Simulator
from sharkcheck.diagnosis.questions import Questions
from sharkcheck.problem.misreading import Misreading
from sharkcheck.problem.record import Problem

# What it takes to be named.
FRESH_AT_LEAST = 100
"""Inputs that are first asked after the set was chosen."""
WRONG_AT_LEAST = 30
"""Inputs on which the set and the program give the same wrong answer."""
NEEDED_AT_LEAST = 12
"""For each misreading in the set, inputs that the others alone get wrong."""

# How many inputs of each kind are asked.
FIRST_SMALL = 32
FIRST_FAILING = 16
FULL = 20
STEERED = 32
SHORTENINGS = 12
FRESH_TRIES = 20
SPREAD = 20
PLAYS_FOR_EACH_NEEDED = 24
"""However heavy the inputs that show a fault are, the search for more may play this many."""

# Bounds, in the simulator's units of work.
REMOVAL_WORK = 1_500_000
RIVALS_WORK = 300_000
ADDITIONS_WORK = 350_000
STEERED_WORK = 60_000
GLANCE_WORK = 6_000


class Refutation:
    def __init__(self, problem: Problem, evidence: Evidence, simulator: Simulator, seed: int) -> None:
        self._catalogue = simulator.catalogue
        self._evidence = evidence
        self._simulator = simulator
        self._questions = Questions(problem, evidence, simulator, seed)

    def open(self) -> None:
        """Ask small inputs, and then inputs like those that failed, until there are enough of those."""
        self._evidence.ask(self._questions.small(FIRST_SMALL))
        for _ in range(1 if self._questions.are_costly(self._evidence.failing) else 3):
            if len(failing := self._evidence.failing) < FIRST_FAILING:
                self._evidence.ask(self._questions.like(failing, FIRST_FAILING))

    def by_round(self, counterexample: Observation) -> dict[int, Observation]:
        """Ask the counterexample stopped after each round, or only after its last two if it is costly."""
        shorter = list(enumerate(self._questions.probes.shorter(counterexample.input), 1))
        rounds = dict(shorter[-2:] if self._questions.are_costly([counterexample]) else shorter)
        return dict(zip(rounds, self._evidence.ask(rounds.values()), strict=True))

    def widen(self) -> None:
        """Ask inputs of every size, as hints need."""
        self._evidence.ask(self._questions.full(2 * FULL))

    def upholds(self, faults: FaultSet, rivals: Sequence[FaultSet]) -> bool:
        """Try to refute a set that fits the evidence so far. It stops at the first batch that does."""
        if not all(self._agrees(faults, inputs) for inputs in self._needed(faults, rivals)):
            return False
        with suppress(OutOfTime):  # the rest only looks for a further, rare fault
            for inputs in self._further(faults):
                if not self._agrees(faults, inputs):
                    return False
            self._evidence.ask(self._questions.large(faults), may_time_out=True)
        return self._simulator.fits(faults, self._evidence.all)

    def is_supported(self, faults: FaultSet) -> bool:
        """Return whether enough of the evidence depends on each part of a set that fits it."""
        return all(len(telling) >= enough for _, telling, enough in self._removals(faults))

    def is_degenerate(self, faults: FaultSet) -> bool:
        """Return whether so little of the rules is left that most other misreadings would change nothing.

        Such a set fits any program that does not play at all, whatever its reason.
        """
        most = len(self._catalogue.listed) * 2 / 3
        if len(unnoticed := self._unnoticed(faults)) <= most:
            return False
        # The smallest inputs may be too small to show much, so a spread of the others has a say.
        cheap = [seen for seen in self._evidence.all if not seen.case.is_costly]
        spread = [
            seen for seen in cheap[:: len(cheap) // SPREAD + 1] if self._simulator.explains(faults, seen)
        ]
        return sum(self._simulator.fits(faults | {member}, spread) for member in unnoticed) > most

    def _agrees(self, faults: FaultSet, inputs: Iterable[str]) -> bool:
        for seen in sorted(self._evidence.ask(inputs), key=lambda seen: seen.work):
            if not self._simulator.explains(faults, seen):
                # A shorter run that refutes it too makes the next search cheaper.
                shorter = self._questions.probes.shorter(seen.input)
                self._evidence.ask(shorter[:: len(shorter) // SHORTENINGS + 1])
                return False
        return True

    def _needed(self, faults: FaultSet, rivals: Sequence[FaultSet]) -> Iterator[Iterable[str]]:
        """Yield batches of inputs. Each is chosen once those before it have been answered."""
        enough = len(self._evidence) + FRESH_AT_LEAST
        yield self._questions.full(FULL)
        yield self._questions.full(2 * FULL) + self._questions.small(FULL)
        for lesser, telling, count in self._removals(faults):
            if self._questions.are_costly(telling):
                inputs = self._questions.telling_when_large(faults, lesser, REMOVAL_WORK)
            else:
                work = max(REMOVAL_WORK, PLAYS_FOR_EACH_NEEDED * count * telling[0].work)
                inputs = self._questions.telling(faults, lesser, [seen.input for seen in telling], work)
            yield islice(inputs, count - len(telling))
        for _ in range(FRESH_TRIES):  # a problem may have too few inputs
            yield self._questions.full(enough - len(self._evidence))
        standing = [rival for rival in rivals if self._simulator.fits(rival, self._evidence.all)]
        failing = [seen.input for seen in self._evidence.failing[:8]]
        for rival in standing:
            starts = self._questions.witnesses(faults ^ rival) + failing
            yield islice(self._questions.telling(faults, rival, starts, RIVALS_WORK // len(standing)), 2)

    def _further(self, faults: FaultSet) -> Iterator[Iterable[str]]:
        yield self._questions.steered(faults, STEERED, STEERED_WORK) + self._questions.full(FULL)
        unnoticed = self._unnoticed(faults)
        work = ADDITIONS_WORK // max(len(unnoticed), 8)
        searches = (
            self._questions.telling(faults, faults | {member}, self._questions.witnesses([member]), work)
            for member in unnoticed
        )
        yield [case for search in searches for case in islice(search, 1)]

    def _unnoticed(self, faults: FaultSet) -> list[Misreading]:
        """Return the misreadings that the program could have as well, to judge by the smallest inputs."""
        observations = self._evidence.all
        return [
            member
            for member in self._catalogue.listed
            if member not in faults
            and self._simulator.fits(faults | {member}, self._simulator.within(GLANCE_WORK, observations))
        ]

    def _removals(self, faults: FaultSet) -> Iterator[tuple[FaultSet, list[Observation], int]]:
        """Yield the set less a part, some observations that it gets wrong, and how many would be enough."""
        lessers = {faults - {member}: NEEDED_AT_LEAST for member in self._catalogue.in_order(faults)}
        for lesser, enough in (lessers | {NO_FAULTS: WRONG_AT_LEAST}).items():
            missed = (seen for seen in self._evidence.all if not self._simulator.explains(lesser, seen))
            yield lesser, list(islice(missed, enough)), enough
