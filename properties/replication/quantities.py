"""What a program for BOJ 23290 might size a buffer, a type or a loop by.

Each quantity reads, in every row, the value that it would have if the run ended with that round.
"""

from impls.replication.counts_tensor import by_cell
from properties.replication.events import anywhere, kinds, tied
from properties.replication.round_table import RoundTable
from properties.sharks.metrics import Array, Metric
from sharkcheck.problem.phrase import Phrase


def _near_tie(games: RoundTable) -> Array:
    return games.most(games.eaten * anywhere(games.catches == games.eaten[:, None] - 1))


SIZES: dict[str, Metric[RoundTable]] = {
    "population": Metric(Phrase("fish on the grid"), lambda games: games.after),
    "clones": Metric(Phrase("clones made in one round"), lambda games: games.before),
    "fish-in-cell": Metric(
        Phrase("fish in one cell"), lambda games: games.most(anywhere(by_cell(games.cloned)))
    ),
    "fish-of-kind": Metric(
        Phrase("fish with the same cell and heading"), lambda games: games.most(anywhere(games.cloned))
    ),
    "swum-to-cell": Metric(
        Phrase("fish in one cell after a swim"), lambda games: games.most(anywhere(games.prey))
    ),
    "swum-of-kind": Metric(
        Phrase("fish with the same cell and heading after a swim"),
        lambda games: games.most(anywhere(games.swum)),
    ),
    "eaten-in-round": Metric(Phrase("fish eaten in one round"), lambda games: games.most(games.eaten)),
    "eaten-in-cell": Metric(
        Phrase("fish eaten in one step"), lambda games: games.most(anywhere(games.meals))
    ),
    "eaten-in-all": Metric(Phrase("fish eaten in all"), lambda games: games.total(games.eaten)),
    "fish-ever": Metric(
        Phrase("fish that ever lived, eaten or not"), lambda games: games.total(games.eaten) + games.after
    ),
    "growth": Metric(Phrase("fish gained in one round"), lambda games: games.most(games.growth)),
    "trapped": Metric(
        Phrase("fish with nowhere to go in one round"), lambda games: games.most(games.trapped.sum(axis=1))
    ),
}
"""Those that grow with the population."""

QUANTITIES: dict[str, Metric[RoundTable]] = {
    **SIZES,
    "rounds": Metric(Phrase("rounds"), lambda games: games.round),
    "crowded-rounds": Metric(
        Phrase("rounds that begin with at least a hundred fish"),
        lambda games: games.total(games.before >= 100),
    ),
    "pause": Metric(
        Phrase("rounds on end without growth, before the fish increase"),
        lambda games: games.broken_streak(games.growth == 0),
    ),
    "steady-growth": Metric(
        Phrase("rounds on end with the same growth, before it changes"),
        lambda games: games.broken_streak(games.unchanged(games.growth) & (games.growth > 0)),
    ),
    "steady-routes": Metric(
        Phrase("rounds on end with the route of six rounds before, until the shark takes another"),
        lambda games: games.broken_streak(games.unchanged(games.route_number, 6)),
    ),
    "fast": Metric(
        Phrase("rounds on end without a catch, before the shark eats"),
        lambda games: games.broken_streak(games.eaten == 0),
    ),
    "smelly-cells": Metric(Phrase("cells with smell"), lambda games: games.most(games.smelly.sum(axis=1))),
    "occupied-cells": Metric(
        Phrase("cells with fish"), lambda games: games.most((by_cell(games.cloned) > 0).sum(axis=1))
    ),
    "kinds": Metric(
        Phrase("different pairs of cell and heading among the fish"),
        lambda games: games.most(kinds(games.cloned)),
    ),
    "tied-routes": Metric(
        Phrase("routes that tie for a catch"),
        lambda games: games.most(games.best_routes.sum(axis=1) * (games.eaten > 0)),
    ),
    "tied-catch": Metric(
        Phrase("fish in a catch for which routes tie"), lambda games: games.most(games.eaten * tied(games))
    ),
    "near-tied-catch": Metric(Phrase("fish in a catch that beats another route by one"), _near_tie),
}
