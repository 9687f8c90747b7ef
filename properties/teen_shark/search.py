"""The search of BOJ 19236. No case is costly: the largest known tree has a few hundred nodes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count, islice
from random import Random

import numpy as np

from impls.teen_shark import counts_tensor as tensor
from oracles.teen_shark import rules
from oracles.teen_shark.model import FISH, HEADINGS, Case
from properties.sharks import seed_cases
from properties.sharks.codec import Codec
from properties.sharks.metrics import by_case, described
from properties.sharks.streams import batches, front_loaded, interleave
from properties.teen_shark import boards
from properties.teen_shark.events import EVENTS
from properties.teen_shark.quantities import QUANTITIES
from properties.teen_shark.trees import Trees
from sharkcheck.problem.search import Search, TestCase

BUILT_ON = tensor

BATCH = 256
SIFTED, DEEPEST = 1024, 96
"""Of so many uniform boards, so many count as long games."""


def measure(cases: Sequence[Case]) -> list[dict[str, int]]:
    measures = []
    for batch in batches(cases, BATCH):
        trees = Trees(batch)
        events = {name: trees.total(event.read(trees)) for name, event in EVENTS.items()}
        measures += by_case(events | {name: quantity.read(trees) for name, quantity in QUANTITIES.items()})
    return measures


def _answered(codec: Codec[Case], cases: Iterable[Case]) -> Iterator[TestCase]:
    for batch in batches(cases, BATCH, first=16):
        yield from map(TestCase, map(codec.write, batch), map(str, tensor.answers(batch)))


def _long_games(rng: Random) -> Iterator[Case]:
    """Yield the boards on which the shark can eat most fish."""
    while True:
        noise = np.frombuffer(rng.randbytes(2 * SIFTED * FISH * 4), "<u4").reshape(2, SIFTED, FISH)
        numbers, headings = 1 + noise[0].argsort(kind="stable"), 1 + noise[1] % HEADINGS
        headings[:, 0] = np.take(boards.INWARD, noise[1, :, 0] % len(boards.INWARD))
        depth = np.zeros(SIFTED, np.int8)
        for nodes, _ in tensor.play(tensor.enter(numbers, headings)):
            np.maximum.at(depth, nodes.case, nodes.meal.max(axis=0))
        deepest = np.argsort(-depth, kind="stable")[:DEEPEST]
        yield from map(boards.board, numbers[deepest].tolist(), headings[deepest].tolist())


def _boards(
    codec: Codec[Case], lines: Sequence[str], seed: int, long_games: Callable[[Random], Iterator[Case]]
) -> Iterator[Case]:
    rng = Random(seed)
    plain = boards.plain()
    tiny = chain(islice(plain, 8), (boards.uniform(rng) for _ in range(8)))
    fresh = interleave(
        (1, plain),
        (1, (boards.uniform(rng) for _ in count())),
        (2, (boards.lively(rng) for _ in count())),
        (3, long_games(rng)),
        (3, (boards.varied(rng, seed_cases.case(codec, rng.choice(lines))) for _ in count())),
    )
    return chain(tiny, front_loaded(seed_cases.cases(codec, lines), fresh))


def _search(
    codec: Codec[Case],
    found: seed_cases.SeedCases,
    answered: Callable[[Iterable[Case]], Iterator[TestCase]],
    long_games: Callable[[Random], Iterator[Case]],
) -> Search:
    return Search(
        answers=lambda inputs: [case.answer for case in answered(map(codec.parse, inputs))],
        cheap=lambda seed: answered(_boards(codec, found.cheap, seed, long_games)),
        costly=lambda seed: iter(()),
        cost=lambda text, answer: 0,
        coverage_cases=lambda: list(answered(seed_cases.cases(codec, found.coverage_cases))),
    )


def search_for(codec: Codec[Case]) -> Search:
    found = seed_cases.load(codec)
    return replace(
        _search(codec, found, partial(_answered, codec), _long_games),
        measure=lambda inputs: measure(list(map(codec.parse, inputs))),
        events=described(EVENTS),
        quantities=described(QUANTITIES),
        extremes=found.extremes,
    )


def independent_search_for(codec: Codec[Case]) -> Search:
    """Return a search that never runs the tensor, with which to test the tensor.

    Sifting would take the oracle too long, so its long games are only the seed cases and their variations.
    """

    def answered(cases: Iterable[Case]) -> Iterator[TestCase]:
        return (TestCase(codec.write(case), str(rules.answer(case))) for case in cases)

    return _search(codec, seed_cases.load(codec), answered, lambda rng: iter(()))
