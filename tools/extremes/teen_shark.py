"""The goals and situations of BOJ 19236."""

from collections.abc import Iterator, Sequence

import numpy as np

from impls.teen_shark.counts_tensor import NOBODY, NOWHERE
from oracles.teen_shark.model import FISH, HEADINGS, SIZE, Case
from properties.sharks.metrics import Array
from properties.teen_shark import CODEC, TEEN_SHARK, boards
from properties.teen_shark.events import EVENTS, outweighed, pushes
from properties.teen_shark.quantities import QUANTITIES, false_best
from properties.teen_shark.transpositions import (
    differences,
    eaten,
    gaps,
    headings,
    misleading,
    places,
    score,
    shark,
    shark_heading,
)
from properties.teen_shark.trees import Trees
from tools.extremes.space import Goal, Scored, SearchSpace, Stream

_KEYS = (
    (score, shark, shark_heading),
    (gaps, shark, shark_heading),
    (gaps, score, shark, shark_heading),
    (eaten, shark, shark_heading),
    (eaten, gaps, shark, shark_heading),
    (places, shark, shark_heading),
    (places, headings, shark),
    (places, headings, shark_heading),
    (eaten, headings, shark, shark_heading),
)
"""Cache keys that leave out as little as they can. What confuses one of them confuses all that it holds."""

_ALIKE = 64
"""More than the numbers in any key."""


def _collision_goals(trees: Trees) -> Iterator[tuple[str, Goal]]:
    """Yield a goal for each cache key: two different nodes should have the same key.

    A near miss scores too, which gives the evolution a slope. A hit scores more, the more play follows.
    """
    wrong = misleading(trees)
    sides = {"nearer": trees.near_first < trees.near_first[trees.rival]}
    sides["farther"] = ~sides["nearer"]
    to_come = trees.answer[trees.case] - trees.score[trees.rival]
    for moment, nodes in (("fed", trees.fed), ("swum", trees.swum)):
        apart = {part: differences(trees, nodes, part) for part in set().union(*_KEYS)}
        for key in _KEYS:
            distance = np.sum([apart[part] for part in key], axis=0)
            likeness = (_ALIKE - distance + (distance == 0) * (_ALIKE + to_come)) * wrong
            for side, is_on_side in sides.items():
                name = " ".join([moment, side, *(part.__name__ for part in key)])
                closest = trees.most(likeness * is_on_side)
                as_close = trees.total(is_on_side * wrong * (likeness == closest[trees.case]))
                weight = (0.4 if side == "nearer" else 0.2) * (3 if places in key else 1)
                yield name, Goal(weight, closest * 4 + np.minimum(as_close, 3))


def _streak(trees: Trees, holds: Array) -> Array:
    """Return the most nodes in a row along the best line at which it holds."""
    by_depth = np.zeros((FISH, trees.cases), bool)
    by_depth[trees.depth[trees.decisive] - 1, trees.case[trees.decisive]] = holds[trees.decisive]
    depths = np.arange(1, FISH + 1)[:, None]
    longest: Array = (depths - np.maximum.accumulate(depths * ~by_depth)).max(axis=0)
    return longest


def _goals(trees: Trees) -> Iterator[tuple[str, Goal]]:
    for name, quantity in QUANTITIES.items():
        yield name, Goal(4 if name in ("nodes", "depth", "late-near-first") else 1.5, quantity.read(trees))
    for name, event in EVENTS.items():
        happens = event.read(trees)
        yield f"often {name}", Goal(0.3, trees.total(happens))
        yield f"late {name}", Goal(0.3, trees.most(trees.depth * happens))
        yield f"streak of {name}", Goal(0.15, _streak(trees, happens))
    yield from _collision_goals(trees)

    on_line, swims = trees.decisive, trees.swims
    depth, to_come = trees.least_at_best(trees.depth), trees.answer[trees.case] - trees.score
    total = FISH * (FISH + 1) // 2
    visits = trees.along(trees.fed.shark == np.arange(FISH)[:, None])
    visit = visits[trees.fed.shark, trees.node]
    rising = trees.prey > trees.prey[trees.parent]
    guides = {
        "cells visited": trees.most((visits > 0).sum(axis=0) * on_line),
        "returns to a cell": trees.total((visit > 1) & on_line),
        "late third visit": trees.most(trees.depth * (visit > 2) * on_line),
        "low numbers on end": _streak(trees, trees.prey <= FISH // 2),
        "high numbers on end": _streak(trees, trees.prey > FISH // 2),
        "rising numbers": _streak(trees, rising),
        "falling numbers": _streak(trees, ~rising),
        "forced moves on end": _streak(trees, trees.choices == 1),
        "forks on end": _streak(trees, trees.choices > 1),
        "nearest on end": _streak(trees, trees.nearer(trees.moved) == 0),
        "farthest on end": _streak(trees, trees.farther(trees.moved) == 0),
        "false best, far first": false_best(trees, trees.far_first),
        "runner-up": trees.most(trees.score * ~trees.best * (trees.choices == 0)),
        "nodes above the best": trees.total(trees.depth < depth[trees.case]),
        "waiting, near first": trees.most(trees.along(trees.farther(trees.moved))),
        "three-way forks": trees.total(trees.choices == SIZE - 1),
        "forced moves": trees.total((trees.choices == 1) & on_line),
        "fish moves": trees.total(FISH - trees.depth),
        "numbers passed up": trees.total((trees.siblings(trees.prey).max(axis=0) - trees.prey) * on_line),
        "greedy moves": trees.total((outweighed(trees) == 0) & (trees.choices[trees.parent] > 1) & on_line),
        "swaps in a swim": trees.most(trees.in_swims((swims.other != NOBODY).sum(axis=0))),
        "fish that turn in a swim": trees.most(trees.in_swims((swims.turns > 0).sum(axis=0))),
        "swims without a turn": trees.total(trees.in_swims((swims.turns == 0).all(axis=0))),
        "swims without a swap": trees.total(trees.in_swims((swims.other == NOBODY).all(axis=0))),
        "pushes of one fish": trees.most(trees.along(trees.in_swims(pushes(trees))).max(axis=0)),
        "turns": trees.total(trees.in_swims(swims.turns.sum(axis=0))),
        "long line that loses": trees.most(trees.depth * ~trees.best * (trees.choices == 0)),
    }
    yield from ((name, Goal(0.6, scores)) for name, scores in guides.items())
    for meals in range(2, FISH, 2):
        here = on_line & (trees.depth == meals)
        # Bounds on what is still to come, and on what can have been eaten by now.
        yield f"to come after {meals}", Goal(0.3, trees.most(to_come * here))
        yield f"eaten after {meals}", Goal(0.15, trees.most(trees.score * here))
        yield (
            f"lead after {meals}",
            Goal(
                0.3,
                trees.most(np.maximum(trees.score - trees.score[trees.rival], 0) * (trees.depth == meals)),
            ),
        )
        yield f"low sum of {meals}", Goal(0.1, (total - trees.answer) * (depth == meals))


def _situations(trees: Trees) -> Array:
    def table(nodes: Array, *axes: tuple[Array, int]) -> Array:
        values, sizes = zip(*axes, strict=True)
        seen = np.zeros((trees.cases, *sizes), bool)
        seen[(trees.case[nodes], *values)] = True
        return seen.reshape(trees.cases, -1)

    moves = np.flatnonzero(trees.decisive & trees.moved)
    forks = trees.parent[moves]
    offer = (2 ** np.arange(SIZE - 1) @ (trees.siblings(trees.moved)[:, moves]), 2 ** (SIZE - 1))
    distance, depth, prey = (
        (trees.distance[moves], SIZE),
        (trees.depth[moves] - 1, FISH),
        (trees.prey[moves] - 1, FISH),
    )
    swims = trees.swims
    fish, swim = alive = np.nonzero(swims.origin != NOWHERE)
    turns = (swims.turns[alive], HEADINGS)
    tables = (
        table(moves, (trees.fed.shark[forks], FISH), (trees.fed.course[forks], HEADINGS), offer, distance),
        table(moves, depth, offer, distance),
        table(moves, depth, prey),
        table(moves, depth, (trees.fed.shark[moves], FISH)),
        table(swims.nodes[swim], (swims.origin[alive], FISH), (swims.heading[alive], HEADINGS), turns),
        table(swims.nodes[swim], (fish, FISH), turns),
    )
    return np.hstack(tables)


def evaluate(cases: Sequence[Case]) -> list[Scored]:
    trees = Trees(cases)
    costs = 20 + np.bincount(trees.case)
    return [
        Scored(cases.__getitem__, np.ones(len(cases), bool), dict(_goals(trees)), _situations(trees), costs)
    ]


SPACE = SearchSpace(
    streams=[Stream(TEEN_SHARK, CODEC, costly=False, length=800)],
    evaluate=evaluate,
    enumerated=lambda rng: boards.plain(),
    uniform=boards.uniform,
    fresh=boards.lively,
    varied=boards.varied,
    batch=512,
    offspring=400_000,
)
