"""What can happen in a game of BOJ 19236. Each event reads as true or false at every node."""

from collections.abc import Callable

import numpy as np

from impls.teen_shark.counts_tensor import NOBODY, NOWHERE, RAYS
from oracles.teen_shark.model import FISH, SIZE
from properties.sharks.metrics import Array, Metric
from properties.teen_shark.transpositions import collisions, eaten, gaps, places, score, shark, shark_heading
from properties.teen_shark.trees import Trees
from sharkcheck.problem.phrase import Phrase


def gaps_passed(trees: Trees) -> Array:
    passed: Array = (trees.distance - 1 - trees.nearer(trees.moved)) * trees.moved
    return passed


def outweighed(trees: Trees) -> Array:
    """Return how many of the other choices were higher numbers."""
    many: Array = (trees.siblings(trees.prey) > trees.prey).sum(axis=0)
    return many


def pushes(trees: Trees) -> Array:
    """Return, by fish and swim, how many times others swap with it."""
    many: Array = (trees.swims.other[:, None] == np.arange(FISH)[:, None]).sum(axis=0)
    return many


def _on_best_line(read: Callable[[Trees], Array]) -> Callable[[Trees], Array]:
    return lambda trees: read(trees) & trees.decisive


def _in_swim(read: Callable[[Trees], Array]) -> Callable[[Trees], Array]:
    """Return whether something that holds by fish and swim holds for any fish."""
    return lambda trees: trees.in_swims(read(trees).max(axis=0))


def _faces_shark(trees: Trees) -> Array:
    swims = trees.swims
    ahead = RAYS[np.minimum(swims.origin, FISH - 1), swims.heading, 0]
    found: Array = (swims.origin != NOWHERE) & (ahead == trees.fed.shark[swims.nodes])
    return found


def _swaps_back(trees: Trees) -> Array:
    other = trees.swims.other
    found: Array = np.take_along_axis(other, np.minimum(other, FISH - 1), axis=0) == np.arange(FISH)[:, None]
    back: Array = found & (other != NOBODY)
    return back


def _stands_still(trees: Trees) -> Array:
    same: Array = (trees.fed.board == trees.swum.board).all(axis=0) & (trees.choices > 0)
    return same


EVENTS: dict[str, Metric[Trees]] = {
    "ends-at-once": Metric(
        Phrase("the game ends with the first fish"), lambda trees: ~trees.moved & (trees.choices == 0)
    ),
    "ends-facing-gaps": Metric(
        Phrase("the best line ends with only empty cells ahead of the shark"),
        _on_best_line(lambda trees: (trees.choices == 0) & trees.gaps_ahead[0]),
    ),
    "all-eaten": Metric(Phrase("the shark can eat every fish"), lambda trees: trees.depth == FISH),
    "best-lines-tie": Metric(
        Phrase("different choices lead to the same best sum"), lambda trees: trees.best & ~trees.decisive
    ),
    "longer-line-loses": Metric(
        Phrase("a line eats more fish than the best line does"),
        lambda trees: ~trees.best & (trees.depth > trees.most(trees.depth * trees.best)[trees.case]),
    ),
    "gap-passed": Metric(
        Phrase("on the best line, the shark passes an empty cell"),
        _on_best_line(lambda trees: gaps_passed(trees) > 0),
    ),
    "two-gaps-passed": Metric(
        Phrase("on the best line, the shark passes two empty cells in one move"),
        _on_best_line(lambda trees: gaps_passed(trees) == 2),
    ),
    "fish-passed": Metric(
        Phrase("on the best line, the shark passes a fish"),
        _on_best_line(lambda trees: trees.nearer(trees.moved) > 0),
    ),
    "two-fish-passed": Metric(
        Phrase("on the best line, the shark passes two fish in one move"),
        _on_best_line(lambda trees: trees.nearer(trees.moved) == 2),
    ),
    "longest-move": Metric(
        Phrase("on the best line, the shark crosses the whole grid in one move"),
        _on_best_line(lambda trees: trees.distance == SIZE - 1),
    ),
    "stops-short": Metric(
        Phrase("on the best line, the shark stops short of another fish"),
        _on_best_line(lambda trees: trees.farther(trees.moved) > 0),
    ),
    "not-greedy": Metric(
        Phrase("on the best line, the shark passes up a higher number"),
        _on_best_line(lambda trees: outweighed(trees) > 0),
    ),
    "lowest-of-three": Metric(
        Phrase("on the best line, the shark takes the lowest of three numbers"),
        _on_best_line(lambda trees: outweighed(trees) == 2),
    ),
    "same-heading": Metric(
        Phrase("on the best line, the shark eats a fish with its own heading"),
        _on_best_line(lambda trees: trees.moved & (trees.fed.course == trees.fed.course[trees.parent])),
    ),
    "back-at-start": Metric(
        Phrase("on the best line, the shark comes back to the top left cell"),
        _on_best_line(lambda trees: trees.moved & (trees.fed.shark == 0)),
    ),
    "fish-faces-shark": Metric(
        Phrase("on the best line, a fish has the shark straight ahead"), _in_swim(_faces_shark)
    ),
    "six-turns": Metric(
        Phrase("on the best line, a fish turns six times before it can move"),
        _in_swim(lambda trees: trees.swims.turns == 6),
    ),
    "fish-enters-gap": Metric(
        Phrase("on the best line, a fish moves into an empty cell"),
        _in_swim(lambda trees: (trees.swims.other == NOBODY) & (trees.swims.origin != NOWHERE)),
    ),
    "swapped-twice": Metric(
        Phrase("on the best line, two fish swap with the same fish in one swim"),
        _in_swim(lambda trees: pushes(trees) > 1),
    ),
    "swapped-back": Metric(
        Phrase("on the best line, two fish swap with each other twice in one swim"), _in_swim(_swaps_back)
    ),
    "swim-moves-nothing": Metric(
        Phrase("on the best line, a swim leaves every fish where it was"), _on_best_line(_stands_still)
    ),
    "twin-by-score": Metric(
        Phrase("a worse line matches the best one in the shark's cell and heading, and in the sum"),
        lambda trees: collisions(trees, score, shark, shark_heading),
    ),
    "twin-by-gaps": Metric(
        Phrase("a worse line matches the best one in the shark's cell and heading, and in the empty cells"),
        lambda trees: collisions(trees, gaps, shark, shark_heading),
    ),
    "twin-by-eaten": Metric(
        Phrase("a worse line matches the best one in the shark's cell and heading, and in the fish eaten"),
        lambda trees: collisions(trees, eaten, shark, shark_heading),
    ),
    "twin-by-places": Metric(
        Phrase("a worse line matches the best one in the cell of every fish"),
        lambda trees: collisions(trees, places),
    ),
}
