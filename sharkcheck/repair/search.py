"""The search for up to three edits that together pass every case of the pool.

A *branch* is a version that is worth adding to; the first is the program itself. Each edit is added to a
branch and run on one *target*, a cheap case that the branch fails. Nearly all fail there. The rest run on ever
more cases, for as long as they pass them all or are among the best. One that passes the whole pool is a
repair. One that is only better than its branch becomes a branch too.

All the work is in one order of priority, so a likely second edit is tried before an unlikely first one.
"""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, zip_longest

from sharkcheck.problem.search import TestCase
from sharkcheck.repair import ranking
from sharkcheck.repair.edit import Candidate, Proposal
from sharkcheck.repair.pool import Pool
from sharkcheck.repair.variants.trial import Trial
from sharkcheck.repair.workers import Batch, Workers

MOST_EDITS = 3
STAGES = {1: 0, 5: 12, 16: 6, 50: 3, 10**6: 3}
"""After so many cases, an attempt that has failed some goes on only if it is among so many of the best."""
TARGETS = ((0.0, 1.0), (0.15, 0.1), (0.4, 0.04))
"""Where in a branch's failing cases each target is, from the cheapest, and its weight. More than one is needed,
since the first may meet two faults."""
TRACED_PASSES = 6
UNDER_WAY = 100
"""By so much, an attempt that has passed its target comes before a new one."""


@dataclass(eq=False)
class Branch:
    candidate: Candidate
    steps: tuple[Proposal, ...]
    merit: float
    """From 0 to 1: how much it looks like a part of the fix."""
    order: list[TestCase]
    """The cases on which an attempt runs: those that it fails and those that it passes, in turn."""
    failures: int
    weight: float = 1.0
    scores: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By stage, those of the attempts that went on."""


@dataclass(eq=False)
class Target:
    branch: Branch
    case: TestCase
    untried: list[tuple[float, Proposal]]
    """The likeliest last."""

    @property
    def priority(self) -> float:
        return self.branch.weight * self.untried[-1][0] if self.untried else 0.0


@dataclass(eq=False)
class Attempt:
    branch: Branch
    proposal: Proposal
    priority: float
    candidate: Candidate
    stage: int = 1
    unsent: list[TestCase] = field(default_factory=list)
    running: int = 0


class Search:
    def __init__(self, workers: Workers, pool: Pool, proposals: Sequence[Proposal], root: Candidate) -> None:
        self._workers, self._pool, self._proposals, self._root = workers, pool, proposals, root
        self._branches: list[Branch] = []
        self._targets: list[Target] = []
        self._waiting: list[tuple[float, int, Attempt]] = []
        self._running: dict[Batch, list[tuple[Attempt, TestCase]]] = {}
        self._under_way: set[Candidate] = set()
        self._passing: list[Attempt] = []
        self._refuting: list[TestCase] = []
        self._offered: set[Candidate] = set()
        self._serial = count()

    def repairs(self) -> Iterator[Candidate]:
        """Yield versions that pass the pool and have no needless edit. Raise OutOfTime at the deadline."""
        if self._root and not self._pool.failing(self._root):
            yield from self._offer(self._root)
        self._add_branch(self._root, (), 1.0)
        while self._launch() or self._running:
            if self._running:
                self._collect(self._workers.first_done(self._running))
            while self._passing:
                attempt = max(self._passing, key=_naturalness)
                self._passing.remove(attempt)
                yield from self._offer(attempt.candidate)
                if self._pool.failing(attempt.candidate):
                    self._advance(attempt)

    def refute(self, candidate: Candidate, failed: Sequence[TestCase]) -> None:
        """Take note that a version fails these cases. Every attempt now runs on them early."""
        self._pool.add(candidate, failed)
        self._refuting = [*failed[:1], *self._refuting]

    def _offer(self, candidate: Candidate) -> Iterator[Candidate]:
        """Yield the least of a version that passes the pool, and again if that was refuted but the whole was not."""
        first = self._pool.failing(self._root)[:16]
        while self._pool.is_passed_by(candidate, self._refuting):
            least = candidate
            for edit in sorted(candidate):
                if len(least) > 1 and self._pool.is_passed_by(least - {edit}, [*self._refuting, *first]):
                    least -= {edit}
            if least in self._offered:
                return
            self._offered.add(least)
            yield least

    def _launch(self) -> bool:
        """Give a batch to each idle job. Return whether there was any work."""
        seconds, launched = self._workers.variants.batch_seconds, False
        while len(self._running) < self._workers.jobs:
            runs, cost = [], 0.0
            while cost < seconds and (run := self._next_run()):
                runs.append(run)
                cost += self._pool.cost(run[1])
            if not runs:
                break
            self._running[self._workers.submit([self._trial(*run) for run in runs])], launched = runs, True
        return launched

    def _trial(self, attempt: Attempt, case: TestCase) -> Trial:
        return self._pool.trial(attempt.candidate, case, patience=1 if attempt.stage == 1 else 3)

    def _next_run(self) -> tuple[Attempt, TestCase] | None:
        while True:
            target = max(self._targets, key=lambda target: target.priority, default=None)
            priority = target.priority if target else 0.0
            if self._waiting and -self._waiting[0][0] >= priority:
                attempt = self._waiting[0][-1]
                case = attempt.unsent.pop()
                if not attempt.unsent:
                    heapq.heappop(self._waiting)
                attempt.running += 1
                return attempt, case
            if not (target and priority):
                return None
            if new := self._attempt(target.branch, target.untried.pop()[1], priority):
                new.running = 1
                return new, target.case

    def _attempt(self, branch: Branch, proposal: Proposal, priority: float) -> Attempt | None:
        candidate = branch.candidate.union(proposal.edits)
        is_new = candidate not in self._under_way and branch.candidate.isdisjoint(proposal.edits)
        return (
            Attempt(branch, proposal, priority, candidate)
            if is_new and self._workers.variants.can_run(candidate)
            else None
        )

    def _collect(self, batch: Batch) -> None:
        for (attempt, case), outcome in zip(self._running.pop(batch), batch.result(), strict=True):
            self._pool.record(attempt.candidate, case, outcome)
            attempt.running -= 1
            if attempt.stage == 1:
                if self._pool.results[attempt.candidate][case] and attempt.candidate not in self._under_way:
                    self._queue(attempt, _after(1))
            elif not (attempt.running or attempt.unsent):
                self._advance(attempt)

    def _queue(self, attempt: Attempt, stage: int) -> None:
        self._under_way.add(attempt.candidate)
        order = self._pool.cases if stage == max(STAGES) else attempt.branch.order[:stage]
        known = self._pool.results[attempt.candidate]
        attempt.stage = stage
        attempt.unsent = [case for case in dict.fromkeys([*self._refuting, *order]) if case not in known][
            ::-1
        ]
        if attempt.unsent:
            urgency = UNDER_WAY * (10 if all(known.values()) else 1)
            heapq.heappush(self._waiting, (-attempt.priority * urgency, next(self._serial), attempt))
        else:
            self._advance(attempt)

    def _advance(self, attempt: Attempt) -> None:
        """Decide what becomes of an attempt at the end of a stage."""
        branch, results = attempt.branch, self._pool.results[attempt.candidate]
        before = self._pool.results[branch.candidate]
        fixed = sum(passes and not before.get(case, False) for case, passes in results.items())
        broken = sum(not passes and before.get(case, False) for case, passes in results.items())
        is_last = attempt.stage == max(STAGES)
        if not all(results.values()):
            score, rivals = fixed - 2 * broken, branch.scores[attempt.stage]
            is_best = sum(rival >= score for rival in rivals) < STAGES[attempt.stage]
            if score <= 0 or not is_best or len(branch.steps) + 1 == MOST_EDITS:
                return
            rivals.append(score)
            if is_last:
                share = min(1.0, score / branch.failures)
                merit = (
                    (0.2 + 0.8 * share)
                    * (0.3 if broken else 1)
                    * min(1.0, attempt.proposal.weight / 0.3) ** 0.5
                )
                self._add_branch(
                    attempt.candidate, (*branch.steps, attempt.proposal), merit * branch.merit**0.5
                )
        elif is_last:
            self._passing.append(attempt)
        if not is_last:
            self._queue(attempt, _after(attempt.stage))

    def _add_branch(self, candidate: Candidate, steps: tuple[Proposal, ...], merit: float) -> None:
        failing = self._pool.failing(candidate)
        if not failing:
            return
        passing = [case for case in self._pool.cases if self._pool.results[candidate].get(case)]
        order = [case for pair in zip_longest(_spread(failing), _spread(passing)) for case in pair if case]
        branch = Branch(candidate, steps, merit, order, len(failing))
        targets = {failing[int(place * len(failing))]: weight for place, weight in reversed(TARGETS)}
        traced = self._pool.lines(candidate, [*targets, *passing[:TRACED_PASSES]])
        for (case, weight), lines in zip(targets.items(), traced, strict=False):
            factors = ranking.suspicion(lines, traced[len(targets) :])
            weighted = [
                (
                    weight
                    * each.weight
                    * max(factors.get(edit.line, ranking.NOT_RUN) for edit in each.edits),
                    each,
                )
                for each in reversed(self._proposals)
            ]
            self._targets.append(Target(branch, case, sorted(weighted, key=lambda pair: pair[0])))
        helpful = [other.steps[-1] for other in self._branches[1:]]
        self._branches.append(branch)
        for rank, other in enumerate(
            sorted(self._branches[1:], key=lambda other: -other.merit / (other.failures + 1) ** 0.5)
        ):
            other.weight = 0.7 * other.merit / (1 + rank) ** 1.5
        for proposal in helpful:  # what helped elsewhere may help here, though not on a target
            if attempt := self._attempt(branch, proposal, branch.weight):
                self._queue(attempt, _after(1))


def _after(stage: int) -> int:
    return min(later for later in STAGES if later > stage)


def _spread(cases: Sequence[TestCase]) -> list[TestCase]:
    """Return cases that are sorted by cost in an order in which any first few are varied, but not the dearest."""
    return [
        cases[nth]
        for nth in sorted(range(len(cases)), key=lambda nth: nth * 0.618 % 1 + nth / len(cases) / 4)
    ]


def _naturalness(attempt: Attempt) -> tuple[int, float]:
    return -len(attempt.branch.steps), attempt.priority
