"""The cases on which versions of a program are compared, and what each version did on them.

Small cases are best: they run quickly, and each tends to meet only one of a program's faults.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, islice
from statistics import median

from sharkcheck.problem.search import TestCase
from sharkcheck.repair.edit import Candidate
from sharkcheck.repair.variants.trial import Ending, Outcome, Trial
from sharkcheck.repair.workers import Workers

FEWEST_CASES, MOST_CASES = 24, 300
POOL_SECONDS = 0.25
"""What it may cost to run one version on all of the pool."""
GATHER_SECONDS = 0.2
"""No more cases are made after this, once there are a few."""
MEASURE_SECONDS = 1.5
"""The sum of the budgets of the cases that are measured at once."""
CHEAP_SECONDS, KNOWN_SECONDS = 0.005, 1.0
"""The original's budget on a new case, and on one that it is known to fail."""
USUAL_SECONDS = 0.002
"""What a case is taken to need if the original never finishes any."""

PATIENT = 20
"""So many times the least budget is enough for any right version."""

IsRight = Callable[[TestCase, str], bool]


class Pool:
    def __init__(self, workers: Workers, is_right: IsRight) -> None:
        self._workers, self._is_right = workers, is_right
        self.cases: list[TestCase] = []
        """The cheapest first."""
        self.seconds: dict[TestCase, float] = {}
        self.results: dict[Candidate, dict[TestCase, bool]] = defaultdict(dict)
        self.endings: dict[Candidate, dict[TestCase, Ending]] = defaultdict(dict)
        self._passed: set[TestCase] = set()

    def fill(self, root: Candidate, failed: Sequence[TestCase], others: Iterator[TestCase]) -> None:
        """Take the first of the cases that a version has failed, and the cheapest of all the rest."""
        self.add(root, failed[:1])
        budget = max(CHEAP_SECONDS, 6 * self.seconds[failed[0]])
        deadline = time.monotonic() + GATHER_SECONDS
        waiting = list(dict.fromkeys([*failed, *_taken(others, MOST_CASES, deadline)]))[1:]
        measured: list[TestCase] = []
        hangs = self.endings[root][failed[0]] == "stopped"  # so the smallest that stop are hangs too
        while waiting and len(measured) < FEWEST_CASES and budget < KNOWN_SECONDS:
            cases = waiting[: max(2 * FEWEST_CASES, int(MEASURE_SECONDS / budget))]
            outcomes = enumerate(self._measure(root, cases, budget))
            measured += [
                cases[nth]
                for nth, outcome in outcomes
                if outcome.ending != "stopped" or (hangs and nth < FEWEST_CASES)
            ]
            waiting, budget = waiting[len(cases) :], 4 * budget
        self.cases = sorted([*self.cases, *self._affordable(root, measured)], key=self.seconds.__getitem__)

    def add(self, candidate: Candidate, failed: Sequence[TestCase]) -> None:
        """Add cases that a version is known to fail."""
        new = [case for case in failed if case not in self.cases]
        self._measure(candidate, new, KNOWN_SECONDS)
        self.cases = sorted([*self.cases, *new], key=self.seconds.__getitem__)

    def trial(self, candidate: Candidate, case: TestCase, patience: float = PATIENT) -> Trial:
        """Return a trial whose budget is a few times what the case is known to need."""
        return Trial(candidate, case.input, patience * (5 * self.seconds[case] + 0.006))

    def cost(self, case: TestCase) -> float:
        return self.seconds[case] + self._workers.variants.start_seconds

    def record(self, candidate: Candidate, case: TestCase, outcome: Outcome) -> None:
        passes = outcome.ending == "finished" and self._is_right(case, outcome.output)
        self.results[candidate][case] = passes
        self.endings[candidate][case] = outcome.ending
        if passes and case not in self._passed:  # a wrong run may have been far shorter than a right one
            self._passed.add(case)
            self.seconds[case] = max(self.seconds[case], outcome.seconds)

    def failing(self, candidate: Candidate) -> list[TestCase]:
        """Return the cases that a version is known to fail, the cheapest first."""
        results = self.results[candidate]
        return [case for case in self.cases if results.get(case) is False]

    def symptoms(self, candidate: Candidate) -> list[TestCase]:
        """Return the cheapest case for each way in which a version fails: wrong, crashed or stopped."""
        return list({self.endings[candidate][case]: case for case in self.failing(candidate)[::-1]}.values())

    def is_passed_by(self, candidate: Candidate, first: Sequence[TestCase]) -> bool:
        """Return whether a version passes every case. It is run on as few as will tell.

        Where it was stopped before, it gets another try, since that budget may have been too small.
        """
        results = self.results[candidate]
        stopped = [case for case, ending in self.endings[candidate].items() if ending == "stopped"]
        if not all(passes or case in stopped for case, passes in results.items()):
            return False
        for cases in (first[:2], sorted(stopped, key=self.cost)[:1], first, self.cases):
            cases = [case for case in cases if not results.get(case)]
            outcomes = self._workers.run([self.trial(candidate, case) for case in cases])
            for case, outcome in zip(cases, outcomes, strict=True):
                self.record(candidate, case, outcome)
            if not all(results[case] for case in cases):
                return False
        return True

    def lines(self, candidate: Candidate, cases: Sequence[TestCase]) -> list[frozenset[int]]:
        """Return the lines that a version runs on each case."""
        trials = [self.trial(candidate, case, PATIENT / 2)._replace(is_traced=True) for case in cases]
        return [outcome.lines for outcome in self._workers.run(trials)]

    def _measure(self, candidate: Candidate, cases: Sequence[TestCase], budget: float) -> list[Outcome]:
        outcomes = self._workers.run([Trial(candidate, case.input, budget) for case in cases])
        finished = [outcome.seconds for outcome in outcomes if outcome.ending == "finished"]
        usual = median(finished or [*self.seconds.values()] or [USUAL_SECONDS])
        for case, outcome in zip(cases, outcomes, strict=True):
            self.seconds[case] = {
                "finished": outcome.seconds,
                "crashed": usual + outcome.seconds,
                "stopped": usual,
            }[outcome.ending]
            self.record(candidate, case, outcome)
        return outcomes

    def _affordable(self, root: Candidate, measured: Sequence[TestCase]) -> list[TestCase]:
        """Return the cheapest failing cases and the cheapest passing ones, each in half of the time."""
        kept = []
        for has_passed in (False, True):
            cases = sorted(
                (case for case in measured if self.results[root][case] == has_passed), key=self.cost
            )
            fitting = sum(total <= POOL_SECONDS / 2 for total in accumulate(map(self.cost, cases)))
            kept += cases[: min(MOST_CASES // 2, max(FEWEST_CASES // 2, fitting))]
        return kept


def _taken(cases: Iterator[TestCase], count: int, deadline: float) -> list[TestCase]:
    taken: dict[TestCase, None] = {}
    for case in islice(cases, max(0, count)):
        taken[case] = None
        if time.monotonic() > deadline and len(taken) >= 2 * FEWEST_CASES:
            break
    return list(taken)
