"""What can happen in a round of BOJ 23290. Each event reads as true or false in every row."""

import numpy as np

from impls.replication.counts_tensor import CELLS, FADED, KINDS, NEIGHBOUR, ROUTES, by_cell
from oracles.replication.model import MAX_FISH
from properties.replication.round_table import RoundTable
from properties.sharks.metrics import Array, Metric
from sharkcheck.problem.phrase import Phrase

_FACES = np.equal.outer(np.arange(CELLS), NEIGHBOUR)
"""By cell, the kinds of fish that have it straight ahead."""


def anywhere(by_kind: Array) -> Array:
    found: Array = np.max(by_kind.reshape(len(by_kind), -1), axis=1)
    return found


def kinds(fish: Array) -> Array:
    many: Array = np.einsum("nk->n", (fish > 0).reshape(-1, KINDS).view(np.uint8))
    return many.astype(np.int64)


def tied(games: RoundTable) -> Array:
    """Return whether some fish are eaten, and a route that eats as many ends elsewhere."""
    ends_elsewhere = ROUTES[:, :, -1].astype(np.int8)[games.shark] != games.route[:, -1:].astype(np.int8)
    found: Array = anywhere(games.best_routes & ends_elsewhere) & (games.eaten > 0)
    return found


def _faces_smell(games: RoundTable) -> Array:
    smelly = np.pad(games.smelly, ((0, 0), (0, 1)))
    return anywhere(smelly.take(NEIGHBOUR, axis=1) & games.present)


def _returns(games: RoundTable) -> Array:
    back: Array = games.route[:, 1] == games.shark
    return back


def _renews(games: RoundTable, age: int) -> Array:
    return anywhere((games.meals > 0) & (games.on_route(games.smell) == age))


def _packed(by_cell: Array) -> Array:
    number: Array = by_cell @ (FADED + 1) ** np.arange(CELLS, dtype=np.int64)
    return number


def _repeats(games: RoundTable, *keys: Array) -> Array:
    """Return whether the fish and the keys are as in an earlier round. As many fish means the same fish."""
    again: Array = games.first_alike(games.before, *keys) < games.row
    return again


def _false_repeat(games: RoundTable, *keys: Array) -> Array:
    """Return whether the fish increase although, by the keys alone, the game had entered a cycle."""
    misled: Array = (games.growth > 0) & (games.most(_repeats(games, *keys) * games.before) == games.before)
    return misled


def _same_scene_other_route(games: RoundTable) -> Array:
    occupied = np.packbits(games.present.reshape(-1, KINDS), axis=1).view(np.int64)
    first = games.first_alike(*occupied.T, games.shark, _packed(games.smell))
    differs: Array = games.route_number != games.route_number[first]
    return differs


EVENTS: dict[str, Metric[RoundTable]] = {
    "full-input": Metric(
        Phrase("the input has as many fish as it may"),
        lambda games: (games.round == 1) & (games.before == MAX_FISH),
    ),
    "equal-fish-in-input": Metric(
        Phrase("two fish of the input have the same cell and heading"),
        lambda games: (games.round == 1) & (kinds(games.fish) < games.before),
    ),
    "fish-starts-on-shark": Metric(
        Phrase("a fish of the input is in the shark's cell"),
        lambda games: (games.round == 1) & (games.under_shark(by_cell(games.fish)) > 0),
    ),
    "fish-faces-shark": Metric(
        Phrase("a fish has the shark straight ahead"),
        lambda games: anywhere(_FACES[games.shark] & games.present),
    ),
    "fish-faces-smell": Metric(Phrase("a fish has smell straight ahead"), _faces_smell),
    "seven-turns": Metric(
        Phrase("a fish finds a free cell only with the last heading that it tries"),
        lambda games: anywhere(games.turns) == 7,
    ),
    "fish-merge": Metric(
        Phrase("fish that differed have the same cell and heading after the swim"),
        lambda games: kinds(games.swum) < kinds(games.fish),
    ),
    "trapped-fish": Metric(Phrase("a fish has nowhere to go"), lambda games: anywhere(games.trapped) > 0),
    "trapped-under-shark": Metric(
        Phrase("a fish in the shark's cell has nowhere to go"),
        lambda games: games.under_shark(games.trapped) > 0,
    ),
    "all-trapped": Metric(
        Phrase("no fish can move"), lambda games: games.trapped.sum(axis=1) == games.before
    ),
    "no-catch": Metric(Phrase("no route eats anything"), lambda games: games.eaten == 0),
    "tie": Metric(Phrase("routes that end in different cells tie for the most fish"), tied),
    "route-revisits": Metric(
        Phrase("the shark's route enters a cell twice"), lambda games: games.route[:, 0] == games.route[:, 2]
    ),
    "route-returns": Metric(Phrase("the shark's route comes back to its starting cell"), _returns),
    "meal-at-start": Metric(
        Phrase("the shark comes back to its starting cell and eats there"),
        lambda games: _returns(games) & (games.meals[:, 1] > 0),
    ),
    "spared-at-start": Metric(
        Phrase("the shark leaves fish uneaten in its starting cell"),
        lambda games: ~_returns(games) & (games.under_shark(games.prey) > 0),
    ),
    "fullest-cell-spared": Metric(
        Phrase("the shark eats, but not in the fullest cell"),
        lambda games: (games.eaten > 0) & (anywhere(games.meals) < anywhere(games.prey)),
    ),
    "smell-renewed": Metric(
        Phrase("the shark eats in a cell where it ate in the round before"), lambda games: _renews(games, 1)
    ),
    "old-smell-renewed": Metric(
        Phrase("the shark eats in a cell whose smell is about to go"), lambda games: _renews(games, 2)
    ),
    "smell-crossed": Metric(
        Phrase("the shark steps into a cell with smell and no fish"),
        lambda games: anywhere((games.meals == 0) & games.on_route(games.smelly)),
    ),
    "no-growth": Metric(Phrase("the shark eats every fish but the clones"), lambda games: games.growth == 0),
    "cycle": Metric(
        Phrase("a round begins exactly as an earlier one did"),
        lambda games: _repeats(games, games.shark, _packed(games.smell)),
    ),
    "repeat-but-for-smell": Metric(
        Phrase("the fish and the shark are as in an earlier round, and yet the fish increase"),
        lambda games: _false_repeat(games, games.shark),
    ),
    "repeat-but-for-shark": Metric(
        Phrase("the fish and the smell are as in an earlier round, and yet the fish increase"),
        lambda games: _false_repeat(games, _packed(games.smell)),
    ),
    "repeat-but-for-age": Metric(
        Phrase("all but the age of the smell is as in an earlier round, and yet the fish increase"),
        lambda games: _false_repeat(games, games.shark, _packed(games.smelly)),
    ),
    "repeat-but-for-counts": Metric(
        Phrase("all but the numbers of fish is as in an earlier round, and the shark takes another route"),
        _same_scene_other_route,
    ),
}
