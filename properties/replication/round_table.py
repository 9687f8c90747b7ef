"""Many games of BOJ 23290 as one table, with a row for each round of each case."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from impls.replication import counts_tensor as tensor
from impls.replication.counts_tensor import FADED, KINDS, ROUTES, Seas
from oracles.replication.model import CAP, Case
from properties.sharks.metrics import Array

_IS_PADDING = np.pad((ROUTES[:, 1:] == ROUTES[:, :-1]).all(axis=2), ((0, 0), (1, 0)))


class RoundTable:
    """The first axis of every array is the row. Rows go by case, and then by round.

    A case that passes the cap ends with the round in which it does.
    """

    def __init__(self, cases: Sequence[Case]) -> None:
        rounds = np.array([case.rounds for case in cases])
        played: dict[str, list[Seas]] = {"cast": [], "swim": [], "clone": []}
        playing = []
        for still, step in tensor.play(tensor.openings(cases), rounds, CAP):
            if step.phase in played:
                played[step.phase].append(step.state)
            if step.phase == "cast":
                playing.append(still)
        order = np.argsort(np.concatenate(playing), kind="stable")

        def column(phase: str, field: str) -> Array:
            return np.concatenate([getattr(seas, field) for seas in played[phase]]).take(order, axis=0)

        self.case: Array = np.concatenate(playing)[order]
        self.first_rows: Array = np.searchsorted(self.case, np.arange(len(cases)))
        self.last_rows: Array = np.append(self.first_rows[1:], len(order)) - 1
        self.row: Array = np.arange(len(order))
        self.round: Array = self.row - self.first_rows[self.case] + 1

        # As the round begins.
        self.fish, self.shark, self.smell = (column("cast", field) for field in ("fish", "shark", "smell"))
        self.before = tensor.populations(self.fish)
        self.present: Array = self.fish > 0
        self.smelly: Array = self.smell < FADED
        # After the swim.
        self.swum = column("swim", "fish")
        self.prey = tensor.by_cell(self.swum)
        # As the round ends.
        self.route, self.cloned = column("clone", "route"), column("clone", "fish")
        self.after = tensor.populations(self.cloned)
        self.growth: Array = self.after - self.before
        self.eaten: Array = self.before - self.growth

    @cached_property
    def landings(self) -> Array:
        """Return, by cell and heading, the kind that the swim makes of such a fish."""
        return tensor.landings(Seas(self.fish, self.shark, self.smell, self.fish, self.route))

    @cached_property
    def trapped(self) -> Array:
        """Return how many fish cannot move, by cell."""
        stays = self.landings[:, :, 0] == np.arange(0, KINDS, tensor.HEADINGS)
        stuck: Array = tensor.by_cell(self.fish) * stays
        return stuck

    @cached_property
    def turns(self) -> Array:
        """Return, by cell and heading, how many times such a fish turns. 0 where there is none."""
        turned: Array = (np.arange(KINDS, dtype=np.uint8).reshape(self.fish.shape[1:]) - self.landings) & 7
        turned *= self.present
        return turned

    @cached_property
    def meals(self) -> Array:
        """Return, by step of the route, how many fish the swim left in that cell."""
        return self.on_route(self.prey)

    @cached_property
    def catches(self) -> Array:
        """Return, by route, how many fish it would eat. -1 where the shark's cell has no such route."""
        return np.where(_IS_PADDING[self.shark], -1, tensor.catches(self.prey, self.shark))

    @cached_property
    def best_routes(self) -> Array:
        best: Array = self.catches == self.eaten[:, None]
        return best

    @cached_property
    def route_number(self) -> Array:
        """Return a number for the route, which is the same for the same cells in the same order."""
        number: Array = self.route @ tensor.CELLS ** np.arange(3)
        return number

    def on_route(self, by_cell: Array) -> Array:
        return np.take_along_axis(by_cell, self.route, axis=1)

    def under_shark(self, by_cell: Array) -> Array:
        found: Array = by_cell[self.row, self.shark]
        return found

    # Along each game. Values are never negative.

    def total(self, values: Array) -> Array:
        """Return the sum so far."""
        sums = np.cumsum(values, dtype=np.int64)
        so_far: Array = sums - (sums - values)[self.first_rows][self.case]
        return so_far

    def most(self, values: Array) -> Array:
        """Return the largest so far."""
        lift = self.case.astype(np.int64) << 40
        so_far: Array = np.maximum.accumulate(values + lift) - lift
        return so_far

    def earlier(self, values: Array, rounds: int = 1) -> Array:
        """Return the value so many rounds ago, or 0 before the game began."""
        shifted: Array = np.roll(values, rounds) * (self.round > rounds)
        return shifted

    def unchanged(self, values: Array, rounds: int = 1) -> Array:
        same: Array = (values == np.roll(values, rounds)) & (self.round > rounds)
        return same

    def streak(self, holds: Array) -> Array:
        """Return for how many rounds in a row it has held."""
        length: Array = self.round - self.most(self.round * ~holds)
        return length

    def broken_streak(self, holds: Array) -> Array:
        """Return the longest streak that has ended. A program that took it for endless is wrong by now."""
        return self.most(self.earlier(self.streak(holds)) * ~holds)

    def first_alike(self, *keys: Array) -> Array:
        """Return the first row of this game that is like this row in every key."""
        order = np.lexsort((*keys, self.case))
        opens = np.zeros(len(order), bool)
        for key in (*keys, self.case):
            opens[1:] |= np.diff(key[order]) != 0
        first = np.empty_like(order)
        first[order] = order[np.maximum.accumulate(self.row * opens)]
        return first
