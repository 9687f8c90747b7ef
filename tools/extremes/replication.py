"""The goals and situations of BOJ 23290."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from random import Random

import numpy as np

from impls.replication.counts_tensor import BATCH, CELLS, HEADINGS, KINDS, ROUTES, by_cell
from oracles.replication.model import CAP, MAX_FISH, MAX_ROUNDS, Case
from properties.replication import BOJ, CODETREE, PACMAN, REPLICATION, generators
from properties.replication.events import EVENTS, anywhere, kinds, tied
from properties.replication.quantities import QUANTITIES, SIZES
from properties.replication.round_table import RoundTable
from properties.replication.search import CHEAP_WORK, populations
from properties.sharks.metrics import Array
from properties.sharks.streams import batches
from tools.extremes.space import Goal, Scored, SearchSpace, Stream

STREAMS = (
    Stream(REPLICATION, BOJ, costly=False, length=500),
    Stream(REPLICATION, BOJ, costly=True, length=200),
    Stream(PACMAN, CODETREE, costly=False, length=400),
    Stream(PACMAN, CODETREE, costly=True, length=150),
)
ROUNDS_AFTER = (1, 4)
"""A situation counts only if play follows in which a mistake can reach the answer, and twice if much does."""

_BOUNDS = np.array(sorted([2**7, 2**8, 2**15, 2**16, *(10**power for power in range(2, 6))]))


def _goals(games: RoundTable) -> Iterator[tuple[str, float, Array]]:
    """Yield each goal's name, its weight, and its scores by row."""
    for name, quantity in QUANTITIES.items():
        yield name, 16 if name == "population" else 3 if name in SIZES else 1.5, quantity.read(games)
    for name, event in EVENTS.items():
        happens = event.read(games)
        yield f"often {name}", 0.15, games.total(happens)
        yield f"late {name}", 0.15, games.most(games.round * happens)
        yield f"crowded {name}", 0.15, games.most(games.before * happens)
        yield f"ended {name}", 0.15, games.broken_streak(happens)
        yield f"late first {name}", 0.1, games.most(games.round * happens * (games.total(happens) == 1))

    changes = {"growth": games.growth, "catch": games.eaten, "shark": games.shark}
    for name, values in changes.items():
        for period in (1, 2, 3, 6):
            yield f"{name} with period {period}", 0.3, games.broken_streak(games.unchanged(values, period))
    in_input = kinds(games.fish[games.first_rows])[games.case]
    for least in range(2, MAX_FISH + 1):
        yield f"rounds from {least} kinds", 0.4, games.round * (in_input >= least)
    for least in (MAX_FISH + 1, 1_000, 100_000):
        yield f"rounds with {least} fish", 1, games.total(games.before >= least)
    for now in (15, 18, 25, 32, 40, 64, MAX_ROUNDS):
        yield f"fish in round {now}", 1 if now > 25 else 0.4, games.most(games.after * (games.round == now))

    in_cell = by_cell(games.cloned)
    for cell in range(CELLS):
        yield f"fish in cell {cell}", 0.1, games.most(in_cell[:, cell])
        yield f"fish ever in cell {cell}", 0.1, games.total(games.prey[:, cell])
    for heading, many in enumerate(np.einsum("nch->hn", games.cloned)):
        yield f"fish with heading {heading}", 0.1, games.most(many)

    runner_up = anywhere(np.where(games.best_routes, 0, games.catches))
    guides = {
        "rounds from a full input": games.round * (games.before[games.first_rows] == MAX_FISH)[games.case],
        "late growth": games.most(games.round * (games.growth > 0)),
        "rounds of growth": games.total(games.growth > 0),
        "late growth after a pause": games.most(
            games.round * (games.growth > 0) * games.earlier(games.growth == 0)
        ),
        "cells that got smell": games.total((games.smell == 1).sum(axis=1)),
        "different scenes": games.total(games.first_alike(games.shark, games.before) == games.row),
        "close call": games.most(games.eaten // np.maximum(games.eaten - runner_up, 1)),
        "power of two in a meal": games.most(anywhere(games.meals & -games.meals)),
        "trapped cells": games.most((games.trapped > 0).sum(axis=1)),
        "fish in the emptiest cell": games.most(in_cell.min(axis=1)),
        "fish under the shark": games.most(games.under_shark(by_cell(games.fish))),
        "rounds of shrinking growth": games.total(games.growth < games.earlier(games.growth)),
        "runner-up": games.most(runner_up),
    }
    yield from ((name, 0.6, scores) for name, scores in guides.items())


def _first_rounds(games: RoundTable) -> Array:
    """Return, by case and situation, the first round in which it arises."""

    def table(rows: Array, *axes: tuple[Array, int]) -> Array:
        values, sizes = zip(*axes, strict=True)
        first = np.full((len(games.first_rows), np.prod(sizes)), np.iinfo(np.int8).max, np.int8)
        places = games.case[rows] * first.shape[1] + np.ravel_multi_index(values, sizes)
        np.minimum.at(first.ravel(), places, games.round[rows].astype(np.int8))
        return first

    route = (games.best_routes.argmax(axis=1), ROUTES.shape[1])
    contest = (np.where(games.eaten == 0, 2, tied(games)), 3)
    meals = ((games.meals > 0) @ 2 ** np.arange(3), 2**3)
    blocked = np.flatnonzero(games.turns)
    turned_rows, turned_kinds = np.divmod(blocked, KINDS)
    landed = turned_rows * KINDS + games.landings.take(blocked)
    survives = games.cloned.take(landed) > games.fish.take(landed)
    stuck_rows, stuck_kinds = np.nonzero((games.present & (games.trapped > 0)[:, :, None]).reshape(-1, KINDS))
    tables = [
        table(games.row, (games.shark, CELLS), route, contest),
        table(games.row, (games.shark, CELLS), meals),
        table(turned_rows, (turned_kinds, KINDS), (games.turns.take(blocked), HEADINGS), (survives, 2)),
        table(stuck_rows, (stuck_kinds, KINDS)),
    ]
    for counts in (anywhere(games.prey), anywhere(games.cloned), games.eaten, games.after):
        rows, bound = np.nonzero((counts[:, None] >= _BOUNDS) & (counts[:, None] <= _BOUNDS + _BOUNDS // 100))
        tables.append(table(rows, (bound, len(_BOUNDS))))
    return np.hstack(tables)


def evaluate(cases: Sequence[Case]) -> list[Scored]:
    """Score the cases for each stream. Each is played once, and cut at the last round that one allows."""
    games = RoundTable([case._replace(rounds=MAX_ROUNDS) for case in cases])
    goals, first_rounds = list(_goals(games)), _first_rounds(games)
    costly = games.after * games.round > CHEAP_WORK
    costs = 20 + games.round + games.total(games.before) // 100

    def fitted(stream: Stream) -> Scored:
        allowed = (games.after <= CAP) & (games.round <= stream.codec.max_rounds) & (stream.costly | ~costly)
        rounds = np.bincount(games.case[allowed])
        rows = games.first_rows + rounds - 1
        return Scored(
            case=lambda nth: cases[nth]._replace(rounds=int(rounds[nth])),
            fits=costly[rows] == stream.costly,
            goals={
                name: Goal(weight, scores[rows])
                for name, weight, scores in goals
                if stream.costly or name not in SIZES
            },
            situations=np.hstack(
                [first_rounds <= (rounds - more).astype(np.int8)[:, None] for more in ROUNDS_AFTER]
            ),
            costs=costs[rows] + (CAP // 100 if stream.costly else 0),
        )

    return [fitted(stream) for stream in STREAMS]


def _exactly_full(rng: Random) -> Iterator[Case]:
    """Yield cases that reach the cap to the fish, until one does so in time for every judge.

    No slope leads there, so this tries many. Repeating every fish doubles the chances at no cost.
    """
    halves = (generators.scattered(rng, MAX_FISH // 2, MAX_ROUNDS) for _ in count())
    for batch in batches(halves, BATCH):
        table = populations(batch, CAP)
        for copies in (1, 2):
            for nth, now in np.argwhere(table * copies == CAP).tolist():
                yield batch[nth]._replace(fish=batch[nth].fish * copies)
                if now < CODETREE.max_rounds:
                    return


def _evaluate_growth(cases: Sequence[Case]) -> list[Scored]:
    """Score by the populations alone, to find the few games that neither stall for good nor explode."""
    table = populations([case._replace(rounds=MAX_ROUNDS) for case in cases], CAP)
    rounds = np.arange(1, MAX_ROUNDS + 1)
    grows = np.diff(table, prepend=[[len(case.fish)] for case in cases]) > 0
    last_growth = np.maximum.accumulate(rounds * grows, axis=1)
    scores = {
        "rounds of growth": grows.sum(axis=1),
        "late growth": last_growth[:, -1],
        "pause": np.diff(last_growth, prepend=0).max(axis=1),
        "sum of populations": table.sum(axis=1),
        "rounds with a crowd": (table > 1_000).sum(axis=1),
        "rounds before the cap": np.count_nonzero(table, axis=1) * (table[:, -1] == 0),
        **{f"fish in round {now}": table[:, now - 1] for now in (40, 64, MAX_ROUNDS)},
    }
    goals = {name: Goal(1, values) for name, values in scores.items()}
    every = np.ones(len(cases), bool)
    return [Scored(cases.__getitem__, every, goals, np.zeros((len(cases), 0), bool), every)]


_FIRST_STAGE = SearchSpace(
    streams=STREAMS[1:2],
    evaluate=_evaluate_growth,
    uniform=lambda rng: generators.uniform(rng, rng.randint(1, MAX_ROUNDS)),
    fresh=lambda rng: rng.choice((generators.uniform, generators.steered))(rng, MAX_ROUNDS),
    varied=generators.varied,
    batch=512,
    offspring=120_000,
)
SPACE = _FIRST_STAGE._replace(
    streams=STREAMS,
    evaluate=evaluate,
    offspring=100_000,
    enumerated=lambda rng: chain(
        generators.every(1, MAX_ROUNDS), generators.every(2, MAX_ROUNDS), _exactly_full(rng)
    ),
    first_stage=_FIRST_STAGE,
)
