"""What a program for BOJ 19236 might size a buffer, a type or a loop by, or prune by.

Each quantity reads as one value for each case.
"""

import numpy as np

from impls.teen_shark.counts_tensor import NOBODY
from oracles.teen_shark.model import FISH
from properties.sharks.metrics import Array, Metric
from properties.teen_shark.events import pushes
from properties.teen_shark.trees import Trees
from sharkcheck.problem.phrase import Phrase


def _width(trees: Trees) -> Array:
    return trees.most(np.bincount(trees.level)[trees.level])


def _records(trees: Trees) -> Array:
    ends = np.flatnonzero(trees.choices == 0)
    ends = ends[np.lexsort((trees.near_first[ends], trees.case[ends]))]
    so_far = np.maximum.accumulate(trees.score[ends] + trees.case[ends] * (trees.answer.max() + 1))
    return np.bincount(trees.case[ends][np.diff(so_far, prepend=0) > 0])


def false_best(trees: Trees, order: Array) -> Array:
    """Return the best sum of the lines that end before a search in this order finds the answer."""
    return trees.most(trees.score * (trees.choices == 0) * (order < trees.least_at_best(order)[trees.case]))


def _lead(trees: Trees) -> Array:
    """Return by how much a node is ahead of the decisive node of its depth."""
    ahead: Array = np.maximum(trees.score - trees.score[trees.rival], 0)
    return ahead


def _rank(trees: Trees) -> Array:
    ahead = np.bincount(trees.level[_lead(trees) > 0], minlength=trees.cases * FISH)
    return trees.most(ahead[trees.level])


def _visits(trees: Trees) -> Array:
    visits = np.bincount((trees.case * FISH + trees.fed.shark)[trees.decisive], minlength=trees.cases * FISH)
    most: Array = visits.reshape(-1, FISH).max(axis=1)
    return most


def _turns_of_one_fish(trees: Trees) -> Array:
    turns = np.zeros((trees.cases, FISH), np.int8)
    np.add.at(turns, trees.case[trees.swims.nodes], trees.swims.turns.T)
    most: Array = turns.max(axis=1)
    return most


def _in_one_swim(trees: Trees, by_swim: Array) -> Array:
    return trees.most(trees.in_swims(by_swim))


def _swaps(trees: Trees) -> Array:
    many: Array = (trees.swims.other != NOBODY).sum(axis=0)
    return many


QUANTITIES: dict[str, Metric[Trees]] = {
    "score": Metric(Phrase("the best sum"), lambda trees: trees.answer),
    "depth": Metric(Phrase("fish eaten on the best line"), lambda trees: trees.least_at_best(trees.depth)),
    "nodes": Metric(Phrase("meals on all lines together"), lambda trees: np.bincount(trees.case)),
    "lines": Metric(Phrase("lines of play"), lambda trees: trees.total(trees.choices == 0)),
    "best-lines": Metric(Phrase("lines that reach the best sum"), lambda trees: trees.total(trees.best)),
    "width": Metric(Phrase("lines with the same number of fish eaten"), _width),
    "waiting": Metric(
        Phrase("choices waiting on a stack"), lambda trees: trees.most(trees.along(trees.nearer(trees.moved)))
    ),
    "late-near-first": Metric(
        Phrase("meals until the best sum is found, trying the nearest fish first"),
        lambda trees: trees.least_at_best(trees.near_first),
    ),
    "late-far-first": Metric(
        Phrase("meals until the best sum is found, trying the farthest fish first"),
        lambda trees: trees.least_at_best(trees.far_first),
    ),
    "records": Metric(Phrase("lines that beat all the lines before them"), _records),
    "false-best": Metric(
        Phrase("the highest sum that a later line beats"), lambda trees: false_best(trees, trees.near_first)
    ),
    "comeback": Metric(
        Phrase("the lead of another line over the best one, after as many meals"),
        lambda trees: trees.most(_lead(trees)),
    ),
    "rank": Metric(Phrase("lines that lead the best one, after as many meals"), _rank),
    "shortcut": Metric(
        Phrase("fish that the longest line eats more than the best one"),
        lambda trees: trees.most(trees.depth) - trees.most(trees.depth * trees.best),
    ),
    "distance": Metric(
        Phrase("cells that the shark travels on the best line"),
        lambda trees: trees.total(trees.distance * trees.decisive),
    ),
    "visits": Metric(Phrase("meals in one cell on the best line"), _visits),
    "pushes": Metric(
        Phrase("fish that swap with the same fish in one swim"),
        lambda trees: _in_one_swim(trees, pushes(trees).max(axis=0)),
    ),
    "swaps": Metric(
        Phrase("swaps on the best line"), lambda trees: trees.total(trees.in_swims(_swaps(trees)))
    ),
    "turns-in-swim": Metric(
        Phrase("turns of all the fish in one swim"),
        lambda trees: _in_one_swim(trees, trees.swims.turns.sum(axis=0)),
    ),
    "turns-of-fish": Metric(Phrase("turns of one fish on the best line"), _turns_of_one_fish),
}
