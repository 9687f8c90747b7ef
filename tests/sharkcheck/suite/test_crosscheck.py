"""Who is blamed, and for what."""

from dataclasses import replace
from itertools import chain, cycle, islice

import pytest

from benchmarks.built_in import TUNED
from properties.replication import BOJ, REPLICATION
from sharkcheck.cases.watchdog import limited
from sharkcheck.problem.discovery import named
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.suite.checker import CrossChecker
from sharkcheck.suite.crosscheck import (
    case_of,
    check,
    check_answer,
    check_batch,
    check_resumed,
    implementations_of,
)
from sharkcheck.suite.fault import FAST, ORACLE, CrossCheckFault
from tests.faults import astray, right, sample, spin, tampering, with_only

NEAR_CAP = max(REPLICATION.samples, key=lambda text: int(REPLICATION.samples[text]))


@pytest.fixture(params=TUNED, ids=lambda problem: problem.id)
def problem(request):
    return request.param


def fault_of(problem, name="suspect", text=None, **options):
    with pytest.raises(CrossCheckFault) as caught:
        check(problem, name, case_of(problem, text or sample(problem)), **options)
    return caught.value


def blame(fault):
    step = fault.expected or fault.got
    return (fault.culprit, fault.kind, *(step[:2] if step else ()))


def test_right_implementations_agree(problem):
    checker = CrossChecker(problem)
    for name in (ORACLE, *implementations_of(problem)):
        checker.assert_agrees(name, sample(problem))
    assert (checker.faults, checker.ran) == ([], {sample(problem)})


def test_the_oracle_is_never_an_implementation(problem):
    assert (FAST in implementations_of(problem)) == (problem is REPLICATION)
    assert FAST not in implementations_of(replace(problem, fast_solve=problem.solve))


def test_the_first_step_that_differs_is_named_with_the_laws_that_it_breaks(problem):
    for now, phase, _ in islice(problem.trace(sample(problem)), 7):
        fault = fault_of(with_only(problem, suspect=astray(problem, now, phase)))
        assert blame(fault) == ("suspect", "differs", now, phase)
        assert fault.got.state.shark != fault.expected.state.shark
        assert fault.laws


def test_a_wrong_oracle_is_blamed_and_nobody_else(problem):
    wrong = with_only(problem, astray(problem, 2, "swim"), sound=right(problem))
    for name in (ORACLE, "sound"):
        assert blame(fault_of(wrong, name))[:2] == (ORACLE, "breaks a law")


def test_a_mistake_that_all_share_breaks_a_law(problem):
    shared = with_only(problem, astray(problem, 2, "swim"), twin=astray(problem, 2, "swim"))
    assert blame(fault_of(shared, ORACLE)) == (ORACLE, "breaks a law", 2, "swim")


def test_a_wrong_fast_solve_is_not_blamed_on_the_implementations(problem):
    for fast_solve, kind in ((lambda text: 1, "gives a wrong answer"), (lambda text: 1 // 0, "raises")):
        checker = CrossChecker(replace(with_only(problem, sound=right(problem)), fast_solve=fast_solve))
        with pytest.raises(CrossCheckFault) as caught:
            checker.assert_same_answer("sound", sample(problem))
        assert blame(caught.value) == (FAST, kind)


@pytest.mark.parametrize("spoil", [lambda answer: answer + 1, float, str, lambda answer: None])
def test_a_wrong_answer_counts_though_the_trace_is_right(problem, spoil):
    suspect = right(problem, solve=lambda text: repr(spoil(problem.solve(text))))
    assert blame(fault_of(with_only(problem, suspect=suspect))) == ("suspect", "gives a wrong answer")


@pytest.mark.parametrize("error", [KeyError("lost"), SystemExit("lost"), IllegalInput("lost")])
def test_an_exception_is_placed_at_the_step_that_was_due(problem, error):
    def change(step):
        if step[:2] == (2, "swim"):
            raise error
        return step

    fault = fault_of(with_only(problem, suspect=tampering(problem, change)))
    assert blame(fault) == ("suspect", "raises", 2, "swim")
    assert "lost" in fault.detail


def test_an_implementation_that_never_ends_is_stopped():
    stuck = tampering(REPLICATION, lambda step: limited(spin, 0.01) if step.phase == "hunt" else step)
    assert blame(fault_of(with_only(REPLICATION, suspect=stuck))) == ("suspect", "does not end", 1, "hunt")
    assert blame(fault_of(with_only(REPLICATION, suspect=spin), seconds=0.2)) == ("suspect", "does not end")


def test_a_trace_must_have_the_right_length(problem):
    steps = list(problem.trace(sample(problem)))
    short = fault_of(with_only(problem, suspect=right(problem, trace=lambda text: steps[:-1])))
    assert (short.got, short.expected) == (None, steps[-1])
    endless = fault_of(with_only(problem, suspect=right(problem, trace=lambda text: cycle(steps))))
    assert (endless.got, endless.expected) == (steps[0], None)


@pytest.mark.parametrize("junk", [None, (1, 2), (1, "hunt", None), (1, "hunt", [])], ids=repr)
def test_a_trace_of_junk_is_the_implementations_fault(problem, junk):
    assert (
        fault_of(with_only(problem, suspect=right(problem, trace=lambda text: [junk]))).culprit == "suspect"
    )


@pytest.mark.parametrize("part", [slice(0), slice(5), slice(-2, None)], ids=["none", "first", "last"])
@pytest.mark.parametrize("culprit", [ORACLE, "suspect"])
def test_a_resumed_run_must_be_whole(problem, part, culprit):
    state = next(iter(problem.trace(sample(problem)))).state
    arguments = (2,) if problem is REPLICATION else ()
    assert check_resumed(problem, state, arguments)[0].state == state
    cut = right(problem, resume=lambda *start: list(problem.resumption.resume(*start))[part])
    with pytest.raises(CrossCheckFault) as caught:
        check_resumed(with_only(problem, **{"suspect": right(problem), culprit: cut}), state, arguments)
    assert (caught.value.culprit, caught.value.resumed) == (culprit, (state, *arguments))


def test_an_empty_trace_breaks_a_law(problem):
    fault = fault_of(with_only(problem, right(problem, trace=lambda text: [])), ORACLE)
    assert blame(fault) == (ORACLE, "breaks a law")


def test_the_oracles_related_runs_are_compared():
    def trace(text):  # loses a fish if the first line is not that of the sample
        case = BOJ.parse(text)
        lost = case.fish[0] != BOJ.parse(sample(REPLICATION)).fish[0]
        return REPLICATION.trace(BOJ.write(case._replace(fish=case.fish[lost:])))

    fault = fault_of(with_only(REPLICATION, right(REPLICATION, trace=trace)), ORACLE)
    assert [breach.law.sentence for breach in fault.laws] == ["the order of the fish is irrelevant"]


def test_the_oracle_gets_no_costly_case_and_no_illegal_one():
    tensor = REPLICATION.implementations["counts-tensor"]
    suspect = tensor._replace(trace=lambda text: (step for step in tensor.trace(text) if step.round != 20))
    problem = with_only(
        REPLICATION, right(REPLICATION, trace=pytest.fail, solve=pytest.fail), suspect=suspect
    )
    assert blame(fault_of(problem, text=NEAR_CAP))[:3] == ("suspect", "breaks a law", 21)
    with pytest.raises(IllegalInput):
        case_of(problem, BOJ.write(BOJ.parse(NEAR_CAP)._replace(rounds=100)))


def test_a_slow_implementation_is_spared_the_largest_cases_and_a_wrong_one_is_not():
    def on_large(fail):
        return lambda text: fail() if text == NEAR_CAP else REPLICATION.solve(text)

    checker = CrossChecker(with_only(REPLICATION, slow=on_large(spin), wrong=on_large(int)))
    checker.assert_agrees_on_all_in_reach("slow", [NEAR_CAP, sample(REPLICATION)], seconds=0.1)
    assert (checker.faults, checker.out_of_reach) == ([], 1)
    with pytest.raises(CrossCheckFault, match="wrong gives a wrong answer"):
        checker.assert_agrees_on_all_in_reach("wrong", [NEAR_CAP], seconds=60)


def test_the_tensor_neither_chooses_nor_steers_the_inputs_that_test_it(problem, monkeypatch):
    for name in ("play", "answers"):
        monkeypatch.setattr(f"impls.{problem.corpus.name}.counts_tensor.{name}", pytest.fail)
    checker = CrossChecker(problem, "counts-tensor")
    inputs = list(
        checker.searched(lambda search: chain(search.coverage_cases(), islice(search.costly(1), 5)), 50)
    )
    assert len([*inputs, *checker.searched(lambda search: search.cheap(1), 300)]) > 300
    assert checker.measure(inputs[0]) == ({"length of the input": len(inputs[0])}, [])


def test_other_implementations_are_steered_by_the_problems_quantities(problem):
    quantities, events = CrossChecker(problem, "board-of-lists").measure(sample(problem))
    assert quantities.keys() == problem.search.quantities.keys()
    assert events


@pytest.mark.parametrize(
    ("change", "place", "kind"),
    [
        (sorted, 0, "gives a wrong answer"),
        (lambda answers: [*answers[:2], 0], 2, "gives a wrong answer"),
        (lambda answers: chain(answers, [0]), 0, "gives a wrong answer"),
        (lambda answers: answers[5], 0, "raises"),
    ],
)
def test_a_batch_is_judged_place_by_place(change, place, kind):
    batch = [f"1 {rounds}\n1 1 1\n4 4\n" for rounds in (3, 1, 2)]
    suspect = right(REPLICATION, solve_many=lambda inputs: change(list(map(REPLICATION.solve, inputs))))
    with pytest.raises(CrossCheckFault) as caught:
        check_batch(
            with_only(REPLICATION, suspect=suspect), "suspect", [case_of(REPLICATION, text) for text in batch]
        )
    assert (caught.value.input, caught.value.kind, caught.value.batch) == (batch[place], kind, batch)


def test_an_implementation_that_gives_the_bulk_answers_is_blamed_for_them_and_no_other_is():
    def one_too_high(text):
        return rain.solve(text) + 1

    rain = named("21610")
    problem = with_only(replace(rain, fast_solve=one_too_high), bulk=one_too_high, sound=rain.solve)
    for name in ("bulk", "sound"):
        with pytest.raises(CrossCheckFault) as caught:
            check_answer(problem, name, case_of(problem, sample(rain)))
        assert blame(caught.value) == ("bulk", "gives a wrong answer")
