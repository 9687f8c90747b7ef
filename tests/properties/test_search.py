from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest

from benchmarks.built_in import CODECS
from properties.replication import BOJ, CODETREE, PACMAN, REPLICATION, fast_count
from properties.sharks import seed_cases
from properties.teen_shark import TEEN_SHARK
from sharkcheck.cases.answers import answer
from sharkcheck.problem.search import mixed

PROBLEMS = pytest.mark.parametrize("problem", [REPLICATION, PACMAN, TEEN_SHARK], ids=lambda p: p.id)
CHEAP, COSTLY = 200, 100
"""A default check of a quick program runs many times as many."""


@cache
def first_cases(problem):
    search = problem.search
    return list(islice(search.cheap(0), CHEAP)), list(islice(search.costly(0), COSTLY))


def reached(problem, cases):
    measures = problem.search.measure([case.input for case in cases])
    return {name: max(measure[name] for measure in measures) for name in measures[0]}


def missed(problem, cases):
    found = reached(problem, cases)
    needed = dict.fromkeys(problem.search.events, 1) | problem.search.extremes
    return {name: found[name] for name, least in needed.items() if found[name] < least}


@PROBLEMS
def test_the_default_search_soon_shows_every_event_and_reaches_every_extreme(problem):
    cheap, costly = first_cases(problem)
    assert problem.search.extremes.keys() == problem.search.quantities.keys()
    assert missed(problem, cheap + costly) == {}


@PROBLEMS
def test_cheap_cases_alone_show_every_event(problem):
    assert not missed(problem, first_cases(problem)[0]).keys() & problem.search.events.keys()


@PROBLEMS
def test_a_few_coverage_cases_do_so_too(problem):
    coverage_cases = problem.search.coverage_cases()
    assert len(coverage_cases) <= 30
    assert missed(problem, coverage_cases) == {}
    assert [answer(problem, case.input) for case in coverage_cases] == [
        case.answer for case in coverage_cases
    ]


@pytest.mark.parametrize(
    ("problem", "limits"),
    [
        (REPLICATION, {"population": 1_000_000, "rounds": 100, "smelly-cells": 6, "occupied-cells": 16}),
        (PACMAN, {"population": 1_000_000, "rounds": 25, "smelly-cells": 6, "occupied-cells": 16}),
        (TEEN_SHARK, {"score": 136, "depth": 16}),
    ],
)
def test_the_extremes_are_the_limits_where_the_rules_set_one(problem, limits):
    assert {name: problem.search.extremes[name] for name in limits} == limits


def test_a_slow_program_meets_the_largest_sizes_within_three_large_cases():
    large = [case for case in first_cases(REPLICATION)[1][:5] if int(case.answer) > 10_000]
    found = reached(REPLICATION, large[:3])
    assert found["population"] == 1_000_000
    for name in ("clones", "fish-in-cell", "swum-of-kind", "eaten-in-round", "fish-ever"):
        assert found[name] >= 0.9 * REPLICATION.search.extremes[name]


@PROBLEMS
def test_each_stream_has_legal_cases_of_its_own_cost_with_right_answers(problem):
    search = problem.search
    for costly, stream in enumerate((search.cheap, search.costly)):
        cases = list(islice(stream(1), 260 if costly else 1250))
        assert all(
            case.is_costly == search.case(case.input, case.answer).is_costly == costly for case in cases
        )
        assert len(set(cases)) >= 0.95 * len(cases)
        for case in Random(0).sample(cases, min(len(cases), 15)):
            assert CODECS[problem].checked(case.input) == CODECS[problem].parse(case.input)
            assert answer(problem, case.input) == case.answer


@pytest.mark.parametrize("problem", CODECS, ids=lambda p: p.id)
def test_a_seed_fixes_the_mixed_cases(problem):
    first, again, other = (list(islice(mixed(problem.search, seed), 60)) for seed in (5, 5, 6))
    assert first == again != other
    assert len(set(first)) == len(first)
    assert sum(case.is_costly for case in first) == (problem.original is REPLICATION)


def test_the_cheap_stream_begins_with_the_smallest_cases():
    cases = [BOJ.parse(case.input) for case in first_cases(REPLICATION)[0][:16]]
    assert (len(cases[0].fish), cases[0].rounds) == (1, 1)
    assert [case.rounds for case in cases] == sorted(case.rounds for case in cases)


def test_an_input_past_the_cap_has_no_answer():
    [full] = [BOJ.parse(one.input) for one in REPLICATION.search.coverage_cases() if one.answer == "1000000"][
        :1
    ]
    longer = [BOJ.write(full._replace(rounds=rounds)) for rounds in (full.rounds, full.rounds + 1, 100)]
    assert REPLICATION.search.answers(longer) == ["1000000", None, None]


@PROBLEMS
def test_no_cases_have_no_answers_and_no_measures(problem):
    assert problem.search.answers([]) == problem.search.measure([]) == []


@pytest.mark.slow
def test_exhaustive_is_every_legal_one_fish_input_cheapest_first():
    answered = [(BOJ.parse(case.input), int(case.answer)) for case in REPLICATION.search.exhaustive()]
    assert len({case for case, _ in answered}) == len(answered) == 168_185
    assert all(one <= other for one, other in pairwise(case.rounds * fish for case, fish in answered))
    for case, fish in [*Random(0).sample(answered, 20), answered[-1]]:
        assert (len(case.fish), fast_count.answer(case)) == (1, fish)


@pytest.mark.slow
def test_exhaustive_keeps_to_the_judges_limit():
    assert max(CODETREE.parse(case.input).rounds for case in PACMAN.search.exhaustive()) == 25


@PROBLEMS
def test_the_file_of_seed_cases_is_as_the_tool_writes_it(problem):
    codec = CODECS[problem]
    assert seed_cases.dumps(seed_cases.load(codec)) == seed_cases.path(codec).read_text(encoding="utf-8")
