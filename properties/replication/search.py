"""The search of BOJ 23290."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice, takewhile
from random import Random

import numpy as np

from impls.replication import counts_tensor as tensor
from oracles.replication.model import CAP, MAX_FISH, Case
from properties.replication import fast_count, generators
from properties.replication.events import EVENTS
from properties.replication.quantities import QUANTITIES
from properties.replication.round_table import RoundTable
from properties.sharks import seed_cases
from properties.sharks.codec import Codec
from properties.sharks.metrics import Array, by_case, described
from properties.sharks.streams import batches, front_loaded, interleave
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.search import Search, TestCase

BUILT_ON = tensor

Count = Callable[[Sequence[Case], int], Array]

CHEAP_WORK = 40_000
"""A case is cheap if its answer times its rounds is at most this."""

SMALL_ROUNDS = 12

MEASURED = 32
"""Measuring keeps every round, at up to 0.7 MB a case, so it takes few cases at a time."""


def cost(case: Case, answer: int) -> int:
    return answer if answer * case.rounds > CHEAP_WORK else 0


def _test_case(codec: Codec[Case], case: Case, answer: int) -> TestCase:
    return TestCase(codec.write(case), str(answer), cost(case, answer))


def answers(cases: Sequence[Case]) -> list[str | None]:
    return [None if answer > CAP else str(answer) for answer in tensor.answers(cases, CAP)]


def populations(cases: Sequence[Case], ceiling: int) -> Array:
    """Return the fish by case and round less one.

    It is 0 after the case's last round, and from the first that passes `ceiling`.
    """
    rounds = np.array([case.rounds for case in cases])
    table = np.zeros((len(cases), rounds.max()), np.int64)
    for playing, step in tensor.play(tensor.openings(cases), rounds, ceiling):
        if step.phase == "clone":
            table[playing, step.round - 1] = tensor.populations(step.state.fish)
    return np.where(table > ceiling, 0, table)


def _counted(cases: Sequence[Case], ceiling: int) -> Array:
    """Return the same as `populations`, without the tensor."""
    table = np.zeros((len(cases), max(case.rounds for case in cases)), np.int64)
    for row, case in zip(table, cases, strict=True):
        counts = list(takewhile(ceiling.__ge__, islice(fast_count.populations(case), case.rounds)))
        row[: len(counts)] = counts
    return table


def measure(cases: Sequence[Case]) -> list[dict[str, int]]:
    measures = []
    for batch in batches(cases, MEASURED):
        games = RoundTable(batch)
        events = {name: games.total(event.read(games)) for name, event in EVENTS.items()}
        quantities = {name: quantity.read(games) for name, quantity in QUANTITIES.items()}
        measures += by_case({name: so_far[games.last_rows] for name, so_far in (events | quantities).items()})
    return measures


def _cut(codec: Codec[Case], cases: Sequence[Case], table: Array) -> Iterator[TestCase]:
    """Yield each case with the most rounds for which the table still has a population."""
    longest = np.count_nonzero(table, axis=1)
    found = table[np.arange(len(cases)), longest - 1]
    for case, rounds, answer in zip(cases, longest.tolist(), found.tolist(), strict=True):
        yield _test_case(codec, Case(case.fish, rounds, case.shark), answer)


def _cut_to_cheap(codec: Codec[Case], cases: Iterable[Case], count: Count) -> Iterator[TestCase]:
    for batch in batches(cases, tensor.BATCH, first=16):
        table = count(batch, CHEAP_WORK // 8)  # no run passes this in 8 rounds
        yield from _cut(codec, batch, table * (table * np.arange(1, table.shape[1] + 1) <= CHEAP_WORK))


def _cut_to_legal(codec: Codec[Case], cases: Iterable[Case], count: Count) -> Iterator[TestCase]:
    for batch in batches(cases, tensor.BATCH, first=16):
        yield from _cut(codec, batch, count(batch, CAP))


def _drawn(rng: Random, draw: Callable[[Random, int], Case], rounds: Sequence[int]) -> Iterator[Case]:
    while True:
        yield draw(rng, rng.choice(rounds))


def _near(codec: Codec[Case], lines: Sequence[str], rng: Random, rounds: int) -> Case:
    return generators.varied(rng, seed_cases.case(codec, rng.choice(lines)))._replace(rounds=rounds)


def _small(rng: Random) -> Iterator[Case]:
    """Yield every one-fish input of up to SMALL_ROUNDS rounds. Each lap has every start, and S counts up."""
    every = list(generators.every(1, 1))
    rng.shuffle(every)
    for lap in range(SMALL_ROUNDS):
        for nth, case in enumerate(every, lap):
            yield case._replace(rounds=1 + nth % SMALL_ROUNDS)


def cheap(codec: Codec[Case], lines: Sequence[str], seed: int, count: Count) -> Iterator[TestCase]:
    rng = Random(seed)
    # A game shows nearly all that a shorter one does, so half are as long as is cheap if the fish grow.
    rounds = [*range(1, 21), *[20] * 18, codec.max_rounds, codec.max_rounds - 1]
    tiny = (generators.scattered(rng, fish, short) for short in (1, 2, 3, 4) for fish in (1, 2, 3, MAX_FISH))
    fresh = interleave(
        (1, _small(rng)),
        (2, _drawn(rng, generators.uniform, rounds)),
        (3, _drawn(rng, generators.steered, rounds)),
        (2, _drawn(rng, partial(_near, codec, lines), [*rounds, *[codec.max_rounds] * 8])),
    )
    return _cut_to_cheap(codec, chain(tiny, front_loaded(seed_cases.cases(codec, lines), fresh)), count)


def costly(codec: Codec[Case], lines: Sequence[str], seed: int, count: Count) -> Iterator[TestCase]:
    rng = Random(seed)
    rounds = [*range(14, 26), *[codec.max_rounds] * 36]
    fresh = interleave(
        (1, _drawn(rng, generators.uniform, rounds)),
        (1, _drawn(rng, generators.steered, rounds)),
        (2, _drawn(rng, partial(_near, codec, lines), rounds)),
    )
    legal = _cut_to_legal(codec, front_loaded(seed_cases.cases(codec, lines), fresh), count)
    return (case for case in legal if case.is_costly)


def exhaustive(codec: Codec[Case]) -> Iterator[TestCase]:
    """Yield every legal one-fish input, by its answer times its rounds."""
    cases = list(generators.every(1, codec.max_rounds))
    table = np.vstack([populations(batch, CAP) for batch in batches(cases, tensor.BATCH)])
    work = (table * np.arange(1, codec.max_rounds + 1)).ravel()
    for place in np.argsort(work, kind="stable")[np.count_nonzero(work == 0) :]:
        nth, earlier_rounds = divmod(int(place), codec.max_rounds)
        yield _test_case(
            codec, cases[nth]._replace(rounds=earlier_rounds + 1), int(table[nth, earlier_rounds])
        )


def _search(
    codec: Codec[Case],
    found: seed_cases.SeedCases,
    count: Count,
    answered: Callable[[Sequence[Case]], list[str | None]],
) -> Search:
    return Search(
        answers=lambda inputs: answered(list(map(codec.parse, inputs))),
        cheap=partial(cheap, codec, found.cheap, count=count),
        costly=partial(costly, codec, found.costly, count=count),
        cost=lambda text, answer: cost(codec.parse(text), int(answer)),
        coverage_cases=lambda: list(
            _cut_to_legal(codec, seed_cases.cases(codec, found.coverage_cases), count)
        ),
    )


def search_for(codec: Codec[Case]) -> Search:
    found = seed_cases.load(codec)
    return replace(
        _search(codec, found, populations, answers),
        exhaustive=partial(exhaustive, codec),
        measure=lambda inputs: measure(list(map(codec.parse, inputs))),
        events=described(EVENTS),
        quantities=described(QUANTITIES),
        extremes=found.extremes,
        describe=lambda case: Phrase(
            "{fish:,} fish by round {rounds}", fish=int(case.answer), rounds=codec.parse(case.input).rounds
        ),
    )


def _answer(case: Case) -> str | None:
    counts = fast_count.legal_answers(case, case.rounds)
    return str(counts[-1]) if len(counts) == case.rounds else None


def independent_search_for(codec: Codec[Case]) -> Search:
    """Return a slower search that never runs the tensor, with which to test the tensor."""
    return _search(codec, seed_cases.load(codec), _counted, lambda cases: list(map(_answer, cases)))
