from dataclasses import replace
from itertools import chain, cycle, islice

import pytest

from oracles.reading import IllegalInput
from properties import kept, registry
from properties.crosscheck import ORACLE, crosscheck, crosscheck_batch, crosscheck_from, players
from properties.replication import REPLICATION
from properties.search import Trial
from properties.watchdog import limited
from tests.suite.faults import astray, player, sample, spin, tampering


@pytest.fixture(params=registry.PROBLEMS, ids=lambda problem: problem.id)
def problem(request):
    return request.param


def blamed(verdict):
    return [found[:4] for found in verdict.discrepancies]


def judged(problem, suspect, **options):
    return crosscheck(problem, sample(problem), {ORACLE: problem.oracle, "suspect": suspect}, **options)


def test_right_players_agree(problem):
    verdict = crosscheck(problem, sample(problem), players(problem), related=True)
    assert verdict.discrepancies == []
    assert verdict.reference.trace == list(problem.oracle.trace(sample(problem)))


def test_the_first_step_that_differs_is_named_with_the_laws_that_it_breaks(problem):
    for now, phase, _ in islice(problem.oracle.trace(sample(problem)), 7):
        [found] = judged(problem, astray(problem, now, phase)).discrepancies
        assert found[:4] == ("suspect", "differs", now, phase)
        assert found.got.state.shark != found.expected.state.shark
        assert found.laws


def test_a_wrong_oracle_is_blamed_and_nobody_else(problem):
    verdict = crosscheck(problem, sample(problem), players(problem) | {ORACLE: astray(problem, 2, "swim")})
    assert blamed(verdict) == [(ORACLE, "differs", 2, "swim")]
    assert verdict.reference.answer == problem.answer(sample(problem))


def test_a_mistake_that_everyone_shares_breaks_a_law(problem):
    verdict = crosscheck(
        problem, sample(problem), dict.fromkeys([ORACLE, "twin"], astray(problem, 2, "swim"))
    )
    assert [found[:2] for found in blamed(verdict)] == [(ORACLE, "breaks a law"), ("twin", "breaks a law")]
    assert verdict.reference is None


def test_a_wrong_count_is_not_blamed_on_the_implementations(problem):
    miscounting = replace(problem, answer=lambda case: 1)
    verdict = crosscheck(miscounting, sample(problem), players(problem))
    assert blamed(verdict) == [(ORACLE, "gives a wrong answer", None, "problem.answer")]
    verdict = crosscheck(replace(problem, answer=lambda case: 1 // 0), sample(problem), players(problem))
    assert blamed(verdict) == [(ORACLE, "raises", None, "problem.answer")]


@pytest.mark.parametrize("spoil", [lambda answer: answer + 1, float, str, lambda answer: None])
@pytest.mark.parametrize("first", [True, False])
def test_a_wrong_answer_counts_though_the_trace_is_right(problem, spoil, first):
    among = [
        ("suspect", player(problem, answer=lambda case: spoil(problem.answer(case)))),
        ("a", player(problem)),
    ]
    verdict = crosscheck(problem, sample(problem), dict(among if first else reversed(among)))
    assert blamed(verdict) == [("suspect", "gives a wrong answer", None, "answer")]


@pytest.mark.parametrize("error", [KeyError("lost"), SystemExit("lost"), IllegalInput("lost")])
def test_a_player_that_raises_is_placed_at_the_step_that_was_due(problem, error):
    def change(step):
        if step[:2] == (2, "swim"):
            raise error
        return step

    [found] = judged(problem, tampering(problem, change)).discrepancies
    assert found[:4] == ("suspect", "raises", 2, "swim")
    assert "lost" in found.detail


def test_a_player_that_never_ends_is_stopped():
    stuck = tampering(REPLICATION, lambda step: limited(spin, 0.01) if step.phase == "hunt" else step)
    assert blamed(judged(REPLICATION, stuck)) == [("suspect", "does not end", 1, "hunt")]
    verdict = judged(REPLICATION, player(REPLICATION, answer=spin), only="suspect", seconds=0.2)
    assert blamed(verdict) == [("suspect", "does not end", None, "answer")]


def test_a_trace_must_have_the_right_length(problem):
    right = list(problem.oracle.trace(sample(problem)))
    [short] = judged(problem, player(problem, trace=lambda case: right[:-1])).discrepancies
    assert (short.got, short.expected) == (None, right[-1])
    [endless] = judged(problem, player(problem, trace=lambda case: cycle(right))).discrepancies
    assert (endless.got, endless.expected) == (right[0], None)


@pytest.mark.parametrize("junk", [None, (1, 2), (1, "hunt", None), (1, "hunt", [])], ids=repr)
def test_a_trace_of_junk_is_a_discrepancy(problem, junk):
    among = {"suspect": player(problem, trace=lambda case: [junk]), ORACLE: problem.oracle}
    assert [found.culprit for found in crosscheck(problem, sample(problem), among).discrepancies] == [
        "suspect"
    ]


def test_only_the_named_player_is_judged(problem):
    among = {"one": astray(problem, 1, "swim"), "two": astray(problem, 1, "hunt"), ORACLE: problem.oracle}
    assert blamed(crosscheck(problem, sample(problem), among, only="two")) == [("two", "differs", 1, "hunt")]


def test_a_game_is_judged_from_its_middle(problem):
    state = problem.strategies.pauses(list(problem.oracle.trace(sample(problem))))[1]
    how_far = (2,) if problem is REPLICATION else ()
    assert crosscheck_from(problem, state, how_far, players(problem)).discrepancies == []
    suspect = player(problem, resume=lambda *start: list(problem.oracle.resume(*start))[:-1])
    [found] = crosscheck_from(problem, state, how_far, players(problem) | {"suspect": suspect}).discrepancies
    assert found.culprit == "suspect"


def test_an_empty_trace_breaks_a_law_even_if_everyone_gives_it(problem):
    among = dict.fromkeys([ORACLE, "twin"], player(problem, trace=lambda case: []))
    verdict = crosscheck(problem, sample(problem), among)
    assert blamed(verdict) == [(name, "breaks a law", None, "trace") for name in among]


@pytest.mark.parametrize("part", [slice(0), slice(5), slice(-2, None)], ids=["none", "first", "last"])
def test_part_of_a_resumed_game_is_never_the_reference(problem, part):
    state = next(iter(problem.oracle.trace(sample(problem)))).state
    how_far = (2,) if problem is REPLICATION else ()
    cut = player(problem, resume=lambda *start: list(problem.oracle.resume(*start))[part])
    verdict = crosscheck_from(problem, state, how_far, {ORACLE: cut, "right": player(problem)})
    assert [found.culprit for found in verdict.discrepancies] == [ORACLE]


def test_a_player_that_gives_no_trace_of_a_related_case_is_caught():
    def trace(case):
        return REPLICATION.oracle.trace(case) if case == sample(REPLICATION) else []

    [found] = judged(REPLICATION, player(REPLICATION, trace=trace), related=True).discrepancies
    assert [law.sentence for law in found.laws] == [law.sentence for law in REPLICATION.laws if law.related]


def test_the_oracle_gets_no_costly_case_and_no_illegal_one():
    near_cap = max(kept.published(REPLICATION), key=lambda each: each.entry.answer).case
    never = player(REPLICATION, trace=pytest.fail, answer=pytest.fail)
    among = {ORACLE: never, "suspect": astray(REPLICATION, 20, "hunt"), "right": player(REPLICATION)}
    verdict = crosscheck(REPLICATION, near_cap, among)
    assert blamed(verdict) == [("suspect", "differs", 20, "hunt")]
    assert verdict.discrepancies[0].reference == "right"
    with pytest.raises(IllegalInput):
        crosscheck(REPLICATION, near_cap._replace(rounds=100), among)


def test_related_runs_are_compared_on_request():
    def trace(case):  # loses a fish if the first line is not that of the sample
        lost = case.fish[0] != sample(REPLICATION).fish[0]
        return REPLICATION.oracle.trace(case._replace(fish=case.fish[lost:]))

    assert judged(REPLICATION, player(REPLICATION, trace=trace)).discrepancies == []
    [found] = judged(REPLICATION, player(REPLICATION, trace=trace), related=True).discrepancies
    assert [law.sentence for law in found.laws] == ["the order of the fish is irrelevant"]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (list, None),
        (sorted, (0, "gives a wrong answer")),
        (lambda cases: [3, 1, 1], (2, "gives a wrong answer")),
        (lambda cases: chain(cases, [0]), (0, "gives a wrong answer")),
        (lambda cases: cases[5], (0, "raises")),
    ],
)
def test_a_batch_is_judged_place_by_place(answers, expected):
    failure = crosscheck_batch("suspect", answers, [Trial(3, 3), Trial(1, 1), Trial(2, 2)], seconds=5)
    assert (failure and (failure[0], failure[1].kind)) == expected
