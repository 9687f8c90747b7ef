"""The search for up to three edits that together pass every case of the pool.

Each edit is added to a branch, and run on one of its targets: see `branches`. Nearly all fail there. The rest
run on ever more cases. One that passes the whole pool is a repair, and any other becomes a branch too.

All the work is in one order of priority: how likely it is to lead to a repair, for what it costs. So a likely
second edit is tried before an unlikely first one, and an edit that breaks cases waits but is not forgotten.
It may be half of a fix, as allowing a route to cross itself is before each cell is counted once.
"""

from __future__ import annotations

import heapq
import math
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from sharkcheck.problem.search import TestCase
from sharkcheck.repair.branches import Branch, Branches
from sharkcheck.repair.edit import Candidate, Edit, Proposal, replacements_of
from sharkcheck.repair.pool import PATIENT, Pool
from sharkcheck.repair.variants.trial import Trial
from sharkcheck.repair.workers import Batch, Workers

MOST_EDITS = 3
STAGES = (1, 6, 24, sys.maxsize)
"""An attempt is rated after so many cases."""
LIKELY = 1.0
"""An attempt with this priority gets a larger budget on its target."""
MOST_COMBINED = 12
"""A new branch tries the last edits of so many others."""
HELPFUL = 0.12
"""If an attempt is more helpful than this, the fault may well be on its line."""
CURES_A_CRASH = 0.15
"""What is left of the priority of an attempt that turns a crash into a wrong answer."""
PROMISE = 200
"""How much likelier an edit is to be part of the fix if it has passed every case so far."""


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
        self._branches = Branches(pool, proposals)
        self._waiting: list[tuple[float, int, Attempt]] = []
        self._running: dict[Batch, list[tuple[Attempt, TestCase]]] = {}
        self._under_way: set[Candidate] = set()
        self._passing: list[Attempt] = []
        self._refuting: list[TestCase] = []
        self._offered: set[Candidate] = set()
        self._serial, self._began = count(), time.monotonic()
        self._slowness = 1.5
        """How much longer trials have been taking than their cases' costs say."""

    def repairs(self) -> Iterator[Candidate]:
        """Yield versions that pass the pool and have no needless edit. Raise OutOfTime at the deadline."""
        if self._root and not self._pool.failing(self._root):
            yield from self._offer(self._root)
        self._branches.add(self._root, (), 1.0)
        while self._launch() or self._running:
            if self._running:
                self._collect(self._workers.first_done(self._running))
            while self._passing and not self._may_be_bettered(
                attempt := max(self._passing, key=_naturalness)
            ):
                self._passing.remove(attempt)
                yield from self._offer(attempt.candidate)
                if self._pool.failing(attempt.candidate):
                    self._advance(attempt)

    def refute(self, candidate: Candidate, failed: Sequence[TestCase]) -> None:
        """Take note that a version fails these cases. Every attempt now runs on them early."""
        self._pool.add(candidate, failed)
        self._refuting = [*failed[:1], *self._refuting]

    def _may_be_bettered(self, best: Attempt) -> bool:
        """Return whether a more natural attempt is running, and has passed every case so far."""
        running = (attempt for runs in self._running.values() for attempt, _case in runs)
        rivals = (*running, *(attempt for *_order, attempt in self._waiting[:1]))
        ahead = (
            each for each in rivals if each.stage > STAGES[1] and _naturalness(each) > _naturalness(best)
        )
        return any(all(self._pool.results[each.candidate].values()) for each in ahead)

    def _offer(self, candidate: Candidate) -> Iterator[Candidate]:
        """Yield the least of a version that passes the pool. If that is refuted, the whole may not be."""
        while self._pool.is_passed_by(candidate, self._refuting):
            least = self._simplified(candidate)
            if least in self._offered:
                return
            self._offered.add(least)
            yield least

    def _simplified(self, candidate: Candidate) -> Candidate:
        """Drop each needless edit. If one only makes some code do nothing, delete that code instead."""
        first = [*self._refuting, *self._pool.failing(self._root)[: STAGES[2]]]
        for edit in sorted(candidate - self._root):
            rest = candidate - {edit}
            others = [rest, *(rest.union(each.edits) for each in self._deletions_around(edit))]
            simpler = (each for each in others if each and self._workers.variants.can_run(each))
            candidate = next((each for each in simpler if self._pool.is_passed_by(each, first)), candidate)
        return candidate

    def _deletions_around(self, edit: Edit) -> list[Proposal]:
        """Return the two smallest that take out all that an edit touches."""
        start, end = min(edit.replacements).start, max(edit.replacements).end
        cuts = [
            (cut.end - cut.start, nth)
            for nth, each in enumerate(self._proposals)
            if each.kind in ("delete", "loosen") and len(each.edits) == 1 and each.edits[0].line == edit.line
            for cut in each.edits[0].replacements[:1]
            if cut.start <= start < end <= cut.end
            and any(new.text for new in edit.replacements)
            and each.edits[0] != edit
        ]
        return [self._proposals[nth] for _length, nth in sorted(cuts)[:2]]

    def _launch(self) -> bool:
        """Give a batch to each idle job. Return whether there was any work."""
        launched = False
        while len(self._running) < self._workers.jobs and (runs := self._next_batch()):
            self._running[self._workers.submit([self._trial(*run) for run in runs])], launched = runs, True
        return launched

    def _next_batch(self) -> list[tuple[Attempt, TestCase]]:
        """The first batches are short, and so is one that would keep far likelier work waiting."""
        usual = self._workers.variants.batch_seconds
        seconds = min(2 * usual, usual / 2 + (time.monotonic() - self._began) / 20)
        least = self._priority() / PROMISE * 5
        runs: list[tuple[Attempt, TestCase]] = []
        while (
            seconds > 0 and (len(runs) < STAGES[1] or self._priority() >= least) and (run := self._next_run())
        ):
            runs.append(run)
            seconds -= self._pool.cost(run[1]) * self._slowness
        return runs

    def _priority(self) -> float:
        """Return that of the next trial, or 0 if there is none."""
        return max(-self._waiting[0][0] if self._waiting else 0.0, self._branches.priority)

    def _trial(self, attempt: Attempt, case: TestCase) -> Trial:
        """Return a trial with a budget. Many edits hang on their target, but few after several passes."""
        if attempt.stage > _after(1) and all(self._pool.results[attempt.candidate].values()):
            return self._pool.trial(attempt.candidate, case, PATIENT)
        is_copying = any(step.kind == "copy" for step in (*attempt.branch.steps, attempt.proposal))
        patience = 1 if attempt.stage == 1 and attempt.priority < LIKELY else 4
        return self._pool.trial(attempt.candidate, case, patience * (4 if is_copying else 1))

    def _next_run(self) -> tuple[Attempt, TestCase] | None:
        while priority := self._priority():
            if self._waiting and -self._waiting[0][0] == priority:
                attempt = self._waiting[0][-1]
                case = attempt.unsent.pop()
                if not attempt.unsent:
                    heapq.heappop(self._waiting)
                attempt.running += 1
                return attempt, case
            branch, proposal, target = self._branches.take()
            if new := self._attempt(branch, proposal, priority):
                new.running = 1
                return new, target
        return None

    def _attempt(self, branch: Branch, proposal: Proposal, priority: float) -> Attempt | None:
        candidate = branch.candidate.union(proposal.edits)
        is_new = candidate not in self._under_way and branch.candidate.isdisjoint(proposal.edits)
        return (
            Attempt(branch, proposal, priority, candidate)
            if is_new and self._workers.variants.can_run(candidate)
            else None
        )

    def _collect(self, batch: Batch) -> None:
        runs, (outcomes, seconds) = self._running.pop(batch), batch.result()
        if len(runs) > STAGES[2]:
            self._slowness += (
                seconds / sum(self._pool.cost(case) for _attempt, case in runs) - self._slowness
            ) / 3
        for (attempt, case), outcome in zip(runs, outcomes, strict=True):
            self._pool.record(attempt.candidate, case, outcome)
            attempt.running -= 1
            if attempt.stage == 1:
                self._after_target(attempt, case)
            elif not (attempt.running or attempt.unsent):
                self._advance(attempt)

    def _after_target(self, attempt: Attempt, target: TestCase) -> None:
        """Go on with an attempt that passes, or that cures a crash: another fault may hide behind it."""
        endings = self._pool.endings
        if attempt.candidate in self._under_way or endings[attempt.candidate][target] != "finished":
            return
        if not self._pool.results[attempt.candidate][target]:
            if endings[attempt.branch.candidate][target] == "finished":
                return
            attempt.priority *= CURES_A_CRASH
        self._queue(attempt, _after(1))

    def _queue(self, attempt: Attempt, stage: int) -> None:
        self._under_way.add(attempt.candidate)
        order = self._pool.cases if stage == STAGES[-1] else attempt.branch.order[:stage]
        known = self._pool.results[attempt.candidate]
        attempt.stage = stage
        cases = dict.fromkeys([*self._refuting, *order])
        attempt.unsent = [case for case in reversed(cases) if case not in known]
        if attempt.unsent:
            promise = (
                PROMISE if all(known.values()) else PROMISE * self._helpfulness(attempt) / len(attempt.unsent)
            )
            heapq.heappush(self._waiting, (-attempt.priority * promise, next(self._serial), attempt))
        else:
            self._advance(attempt)

    def _advance(self, attempt: Attempt) -> None:
        """Decide what becomes of an attempt at the end of a stage."""
        branch, passes = attempt.branch, all(self._pool.results[attempt.candidate].values())
        if not passes and self._helpfulness(attempt) > HELPFUL:
            self._branches.favour(branch, attempt.proposal.edits[0].line)
        if not passes and len(branch.steps) + 1 == MOST_EDITS:
            return
        if attempt.stage < STAGES[-1]:
            self._queue(attempt, _after(attempt.stage))
        elif passes:
            self._passing.append(attempt)
        else:
            merit = self._helpfulness(attempt) * min(1.0, attempt.proposal.weight / 0.5)
            self._add_branch(
                attempt.candidate, (*branch.steps, attempt.proposal), merit**0.5 * branch.merit**0.7
            )

    def _helpfulness(self, attempt: Attempt) -> float:
        """Return about the share of its branch's failures that an attempt repairs, less if it breaks any."""
        before, after = self._pool.results[attempt.branch.candidate], self._pool.results[attempt.candidate]
        repaired = [passes for case, passes in after.items() if not before.get(case, False)]
        kept = [passes for case, passes in after.items() if before.get(case, False)]
        share = max(0.1, sum(repaired) - 0.7) / (len(repaired) + 0.3)  # one was its target, and proves little
        others = (self._pool.results[other.candidate] for other in self._branches.later)
        if attempt.stage == STAGES[2] and any(after.items() <= other.items() for other in others):
            share *= 0.2  # it does just what a branch does already
        return share if all(kept) else share * 0.5 * math.exp(-6 * kept.count(False) / len(kept))

    def _add_branch(self, candidate: Candidate, steps: tuple[Proposal, ...], merit: float) -> None:
        """Add a branch, and try on several of its cases the edits that have helped elsewhere."""
        others = sorted(self._branches.later, key=lambda other: -other.weight)[:MOST_COMBINED]
        branch = self._branches.add(candidate, steps, merit)
        for other in others:
            if branch and (
                attempt := self._attempt(branch, other.steps[-1], branch.weight * other.merit**2 / 50)
            ):
                self._queue(attempt, _after(1))


def _after(stage: int) -> int:
    return min(later for later in STAGES if later > stage)


def _naturalness(attempt: Attempt) -> tuple[int, float]:
    """Return a key by which fewer edits, and then likelier and smaller ones, sort last."""
    return -len(attempt.branch.steps), attempt.proposal.weight / len(replacements_of(attempt.candidate))
