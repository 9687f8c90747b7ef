"""Transpositions: nodes of the game tree that a memoizing solution could confuse.

A cache whose key leaves out part of the state gives one node the result of another. That changes the answer
only if the other is the decisive node of its depth, so every node is compared with that one.
"""

from collections.abc import Callable

import numpy as np

from impls.teen_shark.counts_tensor import NOBODY, NOWHERE, Frontier
from oracles.teen_shark.model import FISH
from properties.sharks.metrics import Array
from properties.teen_shark.trees import Trees

Part = Callable[[Frontier], Array]
"""Gives one part of a cache's key, as numbers with the nodes along the last axis."""


def shark(nodes: Frontier) -> Array:
    return nodes.shark[None]


def shark_heading(nodes: Frontier) -> Array:
    return nodes.course[None]


def score(nodes: Frontier) -> Array:
    return nodes.score[None]


def eaten(nodes: Frontier) -> Array:
    gone: Array = nodes.cell[:FISH] == NOWHERE
    return gone


def gaps(nodes: Frontier) -> Array:
    empty: Array = nodes.board[:FISH] == NOBODY
    return empty


def places(nodes: Frontier) -> Array:
    return nodes.cell[:FISH]


def headings(nodes: Frontier) -> Array:
    return np.where(eaten(nodes), np.int8(-1), nodes.heading[:FISH])


def differences(trees: Trees, nodes: Frontier, part: Part) -> Array:
    """Return in how many numbers of a part each node differs from the decisive node of its depth."""
    numbers = part(nodes)
    many: Array = (numbers != numbers.take(trees.rival, axis=1)).sum(axis=0, dtype=np.int8)
    return many


def misleading(trees: Trees) -> Array:
    """Return a mask of the nodes that score as much as the decisive node of their depth, but are not it."""
    found: Array = (trees.rival != trees.node) & (trees.score >= trees.score[trees.rival])
    return found


def collisions(trees: Trees, *key: Part) -> Array:
    """Return a mask of the misleading nodes that have the decisive node's key, just after the meal."""
    alike: Array = misleading(trees)
    for part in key:
        alike &= differences(trees, trees.fed, part) == 0
    return alike
