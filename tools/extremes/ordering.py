"""Put the most telling cases first, since a slow program gets through only a few."""

import heapq
from collections.abc import Iterator, Sequence

import numpy as np

from properties.sharks.metrics import Array
from sharkcheck.problem.search import Search
from tools.extremes.space import Case, Scored

THRESHOLDS = np.array([0.01, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 1, 1])
"""A rare fault begins somewhere between what usual cases reach (0) and the extreme (1)."""

THRESHOLD_MISS, SITUATION_MISS = 0.2, 0.6
"""The chance that a case passes a threshold or shows a situation, and yet the fault spares its answer."""

SITUATION_WEIGHT = 0.02
USUAL_CASES = 30
"""A situation weighs only as much as the chance that so many usual cases all lack it."""

EARLY = 12
"""No more cases than this come before the coverage cases."""


def cover(hits: Array, weights: Array, costs: Array, misses: Array) -> Iterator[int]:
    """Yield rows greedily, by the weight of the columns that each hits, divided by its cost.

    A hit multiplies its column's weight by that column's `misses`.
    """
    weights = weights.astype(float)
    queue = [(-np.inf, row) for row in range(len(hits))]
    while queue:
        # Worth only falls, so a row that still leads once its own is brought up to date is the best.
        _, row = heapq.heappop(queue)
        worth = weights[hits[row]].sum() / costs[row]
        if queue and worth < -queue[0][0]:
            heapq.heappush(queue, (-worth, row))
        elif worth:
            yield row
            weights[hits[row]] *= misses[hits[row]]


def telling_first(pool: Scored, usual: Scored) -> list[Case]:
    """Return the pool's distinct cases, led by those that show most of what usual cases do not."""
    hits = [pool.situations]
    weights = [SITUATION_WEIGHT * (1 - usual.situations[usual.fits].mean(axis=0)) ** USUAL_CASES]
    for name, goal in pool.goals.items():
        extreme = max(goal.scores.max(), 1)
        floor = min(np.percentile(usual.goals[name].scores * usual.fits, 99), extreme - 1)
        hits.append(goal.scores[:, None] >= extreme - (1 - THRESHOLDS) * (extreme - floor))
        weights.append(np.full(len(THRESHOLDS), goal.weight / len(THRESHOLDS)))
    misses = np.repeat([SITUATION_MISS, THRESHOLD_MISS], [len(weights[0]), len(THRESHOLDS) * len(pool.goals)])
    distinct = list({pool.fingerprint(nth): nth for nth in np.flatnonzero(pool.fits).tolist()}.values())
    order = cover(np.hstack(hits)[distinct], np.hstack(weights), pool.costs[distinct], misses)
    return [pool.case(distinct[nth]) for nth in order]


def with_coverage_cases(order: Sequence[Case], coverage_cases: Sequence[Case], length: int) -> list[Case]:
    """Return the first `length` cases, with the coverage cases moved forward so that none is cut."""
    own = [case for case in coverage_cases if case in order]
    return list(dict.fromkeys([*order[:EARLY], *own, *order]))[:length]


def extremes_and_coverage(search: Search, cases: Sequence[str]) -> tuple[dict[str, int], list[str]]:
    """Return the extreme of each quantity, and a few inputs that between them show those and every event."""
    measures = search.measure(cases)
    extremes = {name: max(measure[name] for measure in measures) for name in search.quantities}
    needed = dict.fromkeys(search.events, 1) | extremes
    hits = np.array([[measure[name] >= least for name, least in needed.items()] for measure in measures])
    weights, misses = np.ones(len(needed)), np.zeros(len(needed))
    return extremes, [cases[nth] for nth in cover(hits, weights, np.ones(len(cases)), misses)]
