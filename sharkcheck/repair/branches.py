"""The versions that are worth adding an edit to, and which edit to try next.

A *branch* is such a version; the first is the program itself. Each edit is tried on one *target* of a branch,
a cheap case that the branch fails. A branch has several, since any one of them may meet two faults.
"""

from __future__ import annotations

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from operator import itemgetter

from sharkcheck.problem.search import TestCase
from sharkcheck.repair import ranking
from sharkcheck.repair.edit import Candidate, Proposal
from sharkcheck.repair.pool import Pool
from sharkcheck.repair.variants.trial import Ending

LATER_TARGETS = ((0.7, 0.12), (0.5, 0.18), (0.35, 0.25), (0.2, 0.35), (0.08, 0.5))
"""Where in a branch's failing cases each is, from the cheapest, and its weight."""
TRACED_PASSES = 6
ALL_BRANCHES = 1.2
"""The most that the later branches weigh together, where the first weighs 1."""
NEAR_A_FIX = 3

Weighted = list[tuple[float, Proposal]]
"""The likeliest last."""


@dataclass(eq=False)
class Branch:
    candidate: Candidate
    steps: tuple[Proposal, ...]
    merit: float
    """From 0 to 1: how much it looks like a part of the fix."""
    failing: list[TestCase]
    order: list[TestCase]
    """The cases on which an attempt runs: those that it fails and those that it passes, in turn."""
    weight: float = 1.0
    favoured: set[int] = field(default_factory=set)


@dataclass(eq=False)
class Target:
    branch: Branch
    case: TestCase
    weight: float
    untried: Weighted

    @property
    def priority(self) -> float:
        """A later target serves only for several faults, of which only likely ones will be found."""
        likeliest = self.untried[-1][0] if self.untried else 0.0
        return self.branch.weight * self.weight * likeliest * (1 if self.weight == 1 else min(1, likeliest))

    def __lt__(self, other: Target) -> bool:
        return self.priority > other.priority


class Branches:
    def __init__(self, pool: Pool, proposals: Sequence[Proposal]) -> None:
        self._pool, self._proposals = pool, proposals
        self.later: list[Branch] = []
        """All but the first."""
        self._targets: list[Target] = []
        self._passing_lines: list[frozenset[int]] = []
        self._weighted: dict[tuple[TestCase, Ending], Weighted] = {}
        """Versions that end alike on a case run much the same lines, so only the first is traced."""

    @property
    def priority(self) -> float:
        """That of the next edit, or 0 if there is none."""
        return self._targets[0].priority if self._targets else 0.0

    def take(self) -> tuple[Branch, Proposal, TestCase]:
        target = self._targets[0]
        _weight, proposal = target.untried.pop()
        heapq.heapreplace(self._targets, target)
        return target.branch, proposal, target.case

    def add(self, candidate: Candidate, steps: tuple[Proposal, ...], merit: float) -> Branch | None:
        """Make a branch of a version that has run on the whole pool, unless it fails nothing."""
        pool = self._pool
        if not (failing := pool.failing(candidate)):
            return None
        passing = [case for case in pool.cases if pool.results[candidate].get(case)]
        order = [case for pair in zip_longest(_spread(failing), _spread(passing)) for case in pair if case]
        is_like_another = any(other.failing == failing for other in self.later)
        branch = Branch(candidate, steps, merit * (0.3 if is_like_another else 1), failing, order)
        targets = {failing[int(place * len(failing))]: weight for place, weight in LATER_TARGETS}
        targets |= dict.fromkeys(pool.symptoms(candidate), 0.7) | {failing[0]: 1.0}
        keys = {case: (case, pool.endings[candidate][case]) for case in targets}
        self._trace(
            candidate, [key for key in keys.values() if key not in self._weighted], [] if steps else passing
        )
        self._targets += [
            Target(branch, case, targets[case], [*self._weighted[key]]) for case, key in keys.items()
        ]
        if steps:
            self.later.append(branch)
            self._share_out()
        heapq.heapify(self._targets)
        return branch

    def favour(self, branch: Branch, line: int) -> None:
        """Try the other edits of a line sooner, since one that was made there has helped."""
        if line in branch.favoured:
            return
        branch.favoured.add(line)
        for target in self._targets:
            if target.branch is branch:
                raised = (
                    (weight * (NEAR_A_FIX if each.edits[0].line == line else 1), each)
                    for weight, each in target.untried
                )
                target.untried = sorted(raised, key=itemgetter(0))
        heapq.heapify(self._targets)

    def _trace(
        self, candidate: Candidate, keys: Sequence[tuple[TestCase, Ending]], passing: Sequence[TestCase]
    ) -> None:
        traced = self._pool.lines(candidate, [*(case for case, _ending in keys), *passing[:TRACED_PASSES]])
        self._passing_lines += traced[len(keys) :]
        for key, lines in zip(keys, traced, strict=False):
            factors = ranking.suspicion(lines, self._passing_lines)
            weighted = (
                (each.weight * max(factors.get(edit.line, ranking.NOT_RUN) for edit in each.edits), each)
                for each in reversed(self._proposals)
            )
            self._weighted[key] = sorted(weighted, key=itemgetter(0))

    def _share_out(self) -> None:
        """Weigh the later branches. Even if all look poor, the best are the only hope for several faults."""
        ranked = sorted(self.later, key=lambda branch: -branch.merit / (len(branch.failing) + 1) ** 0.5)
        shares = [branch.merit / (1 + rank) for rank, branch in enumerate(ranked)]
        scale = min(2.5, ALL_BRANCHES / sum(shares))
        for branch, share in zip(ranked, shares, strict=True):
            branch.weight = min(0.8, scale * share)


def _spread(cases: Sequence[TestCase]) -> list[TestCase]:
    """Reorder cases that are sorted by cost, so that any first few are varied but not the dearest."""
    order = sorted(range(len(cases)), key=lambda nth: nth * 0.618 % 1 + nth / len(cases) / 4)
    return [cases[nth] for nth in order]
