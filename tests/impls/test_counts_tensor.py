"""What the tensors do beyond the cross-checks: batches, and counts of any size."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from impls.replication import counts_tensor as replication
from impls.teen_shark import counts_tensor as teen_shark
from oracles.replication.model import BOJ, CAP, opening, population
from oracles.teen_shark import rules
from properties.replication import fast_count, generators
from properties.teen_shark import boards

SAMPLE = BOJ.parse("10 100  1 1 1  1 1 2  1 1 3  1 1 4  1 1 5  1 1 6  1 1 7  1 1 8  2 1 1  2 1 1  2 1")


@pytest.mark.parametrize("tensor", [replication, teen_shark])
def test_no_cases_have_no_answers(tensor):
    assert tensor.answers([]) == []


def test_cases_of_different_lengths_share_batches(monkeypatch):
    monkeypatch.setattr(replication, "BATCH", 16)
    rng = Random(0)
    cases = [generators.uniform(rng, rng.randint(1, 12)) for _ in range(40)]
    answers = replication.answers(cases)
    assert answers == [fast_count.answer(case) for case in cases]
    assert {type(answer) for answer in answers} == {int}


def test_answers_stay_exact_past_64_bits_whatever_else_is_in_the_batch():
    cases = [SAMPLE._replace(rounds=rounds) for rounds in (25, 38, 39, 45, 86, 100)]
    counted = list(islice(fast_count.populations(SAMPLE), 100))
    assert replication.answers(cases) == [counted[case.rounds - 1] for case in cases]
    assert counted[-1] == 1172979502354464511868


@pytest.mark.parametrize("copies", [2**23 - 1, 2**30, 2**31, 2**63, 10**30])
def test_a_resumed_state_may_hold_any_number_of_fish(copies):
    few = opening(SAMPLE)._replace(fish=tuple((kind, 1) for kind in generators.KINDS))
    many = few._replace(fish=tuple((kind, copies) for kind in generators.KINDS))
    for small, large in zip(replication.resume(few, 3), replication.resume(many, 3), strict=True):
        assert population(large.state.fish) == copies * population(small.state.fish)


def test_a_run_stops_with_the_round_that_passes_the_cap():
    counted = list(islice(fast_count.populations(SAMPLE), 27))
    assert counted[25] <= CAP < counted[26]
    assert replication.answers([SAMPLE], CAP) == [counted[26]]
    assert replication.answers([SAMPLE._replace(rounds=3)], CAP) == [counted[2]]
    assert replication.answers([SAMPLE], counted[25]) == [counted[26]]
    assert replication.answers([SAMPLE], counted[25] - 1) == [counted[25]]


def test_a_wide_frontier_is_played_in_parts(monkeypatch):
    monkeypatch.setattr(teen_shark, "WIDEST", 3)
    rng = Random(0)
    cases = [boards.lively(rng) for _ in range(10)]
    assert max(len(nodes.case) for nodes, _ in teen_shark.play(teen_shark.openings(cases))) == 3
    assert teen_shark.answers(cases) == [rules.answer(case) for case in cases]
    for case in cases:
        assert list(teen_shark.trace(case)) == list(rules.trace(case))


def test_a_swim_leaves_its_frontier_alone():
    roots = teen_shark.openings([boards.lively(Random(0))])
    before = [field.copy() for field in roots]
    teen_shark.swim(roots)
    assert all(map(np.array_equal, roots, before))
