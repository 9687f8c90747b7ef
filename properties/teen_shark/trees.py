"""Many games of BOJ 19236 as one table, with a row for each node of each tree of choices."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from impls.teen_shark import counts_tensor as tensor
from impls.teen_shark.counts_tensor import NOBODY, NOWHERE, RAYS, Frontier
from oracles.teen_shark.model import FISH, HEADINGS, SIZE, Case
from properties.sharks.metrics import Array


class Swims(NamedTuple):
    """What each fish does in its turn, by fish and node."""

    nodes: Array
    origin: Array
    heading: Array
    """Before it turns."""
    turns: Array
    other: Array
    """The fish that it swaps with, or NOBODY."""


class Trees:
    """The last axis of every array is the node.

    A fault shows only if it changes the answer. So most metrics look at the *decisive* nodes alone: those
    through which every best line passes.
    """

    def __init__(self, cases: Sequence[Case]) -> None:
        played = zip(*tensor.play(tensor.openings(cases)), strict=True)
        self.fed, self.swum = (
            Frontier(*(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True)))
            for parts in played
        )
        self.cases = len(cases)
        self.case, self.parent, self.score = self.fed.case, self.fed.parent, self.fed.score
        self.node: Array = np.arange(len(self.case))
        self.depth: Array = self.fed.meal.max(axis=0).astype(np.intp)
        self._levels = [np.flatnonzero(self.depth == depth) for depth in range(2, FISH + 1)]

        self.answer = self.most(self.score)
        self.best: Array = self.score == self.answer[self.case]
        self.decisive: Array = self.below(self.best) == self.total(self.best)[self.case]

        self.moved: Array = self.parent >= 0
        self.prey: Array = self.score - self.score[self.parent] * self.moved
        """The number just eaten."""
        rows, columns = (abs(axis - axis[self.parent]) for axis in np.divmod(self.fed.shark, SIZE))
        self.distance: Array = np.maximum(rows, columns) * self.moved
        self.choices: Array = np.bincount(self.parent[self.moved], minlength=len(self.node))

    # Over each tree. Values are never negative.

    def most(self, values: Array) -> Array:
        largest = np.zeros(self.cases, np.intp)
        np.maximum.at(largest, self.case, values.astype(np.intp))
        return largest

    def total(self, values: Array) -> Array:
        sums = np.zeros(self.cases, np.intp)
        np.add.at(sums, self.case, values.astype(np.intp))
        return sums

    def least_at_best(self, values: Array) -> Array:
        ceiling: int = values.max()
        return ceiling - self.most((ceiling - values) * self.best)

    # For each node.

    def along(self, values: Array) -> Array:
        """Return the sum from the root to here, by the last axis."""
        sums = values.astype(np.intp)
        for level in self._levels:
            sums[..., level] += sums[..., self.parent[level]]
        return sums

    def below(self, values: Array) -> Array:
        """Return the sum over this node and all that follow from it."""
        sums = values.astype(np.intp)
        for level in reversed(self._levels):
            np.add.at(sums, self.parent[level], sums[level])
        return sums

    def siblings(self, values: Array) -> Array:
        """Return the values of this node and its sibling choices, by distance less one. 0 for no choice."""
        table = np.zeros((SIZE - 1, len(self.node) + 1), np.intp)
        table[self.distance - 1, self.parent] = values * self.moved
        return table.take(self.parent, axis=1)

    def nearer(self, values: Array) -> Array:
        """Return the sum over the nearer choices."""
        sums: Array = (self.siblings(values) * (np.arange(1, SIZE)[:, None] < self.distance)).sum(axis=0)
        return sums

    def farther(self, values: Array) -> Array:
        sums: Array = (self.siblings(values) * (np.arange(1, SIZE)[:, None] > self.distance)).sum(axis=0)
        return sums

    @cached_property
    def size(self) -> Array:
        return self.below(np.ones_like(self.node))

    @cached_property
    def near_first(self) -> Array:
        """Return the place, from 1, in a depth-first search that tries the nearest choice first."""
        return self.along(1 + self.nearer(self.size))

    @cached_property
    def far_first(self) -> Array:
        return self.along(1 + self.farther(self.size))

    @cached_property
    def level(self) -> Array:
        """Return a number that is the same for nodes of the same tree and depth."""
        number: Array = self.case * FISH + self.depth - 1
        return number

    @cached_property
    def rival(self) -> Array:
        """Return the decisive node of the same tree and depth, or else the node itself."""
        of_level = np.full(self.cases * FISH, -1)
        of_level[self.level[self.decisive]] = self.node[self.decisive]
        return np.where(of_level[self.level] < 0, self.node, of_level[self.level])

    @cached_property
    def swims(self) -> Swims:
        """Return the swims that the answer rests on: those of decisive nodes at which the game goes on."""
        nodes = np.flatnonzero(self.decisive & (self.choices > 0))
        before = self.fed.only(nodes)
        origin, other = np.empty((2, FISH, len(nodes)), np.int8)
        cell = before.cell
        for fish, after in enumerate(tensor.turns(before)):
            origin[fish], other[fish] = cell[fish], after.board[cell[fish], np.arange(len(nodes))]
            cell = after.cell.copy()
        turns = (after.heading - before.heading)[:FISH] % HEADINGS
        return Swims(nodes, origin, before.heading[:FISH], turns, other)

    def in_swims(self, values: Array) -> Array:
        """Turn values by swim into values by node."""
        by_node = np.zeros((*values.shape[:-1], len(self.node)), values.dtype)
        by_node[..., self.swims.nodes] = values
        return by_node

    @cached_property
    def ahead(self) -> Array:
        """Return, by distance less one, the cells ahead of the shark."""
        cells: Array = RAYS[self.fed.shark, self.fed.course].T
        return cells

    @cached_property
    def gaps_ahead(self) -> Array:
        gaps: Array = (self.ahead != NOWHERE) & (self.swum.board[self.ahead, self.node] == NOBODY)
        return gaps
