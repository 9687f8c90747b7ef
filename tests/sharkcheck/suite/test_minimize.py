"""From a fault to its smallest input and its description."""

from dataclasses import replace

import pytest

from benchmarks.built_in import TUNED
from properties.replication import BOJ, REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck.cases.watchdog import limited
from sharkcheck.suite import minimize
from sharkcheck.suite.checker import CrossChecker
from sharkcheck.suite.fault import DIFFERS, FAST, ORACLE, CrossCheckFault, description
from sharkcheck.suite.minimize import minimized, right_answer
from tests.faults import astray, right, sample, spin, tampering, with_only


@pytest.fixture(autouse=True)
def few_of_the_simplest(monkeypatch):
    monkeypatch.setattr(minimize, "MOST_FAR", 60)
    monkeypatch.setattr(minimize, "MOST_SEARCHED", 0)


def smallest(problem, name="suspect", text=None, known=()):
    checker = CrossChecker(problem)
    with pytest.raises(CrossCheckFault):
        checker.assert_agrees(name, text or sample(problem))
    return minimized(problem, checker.faults, known)


def described(**parts):
    suspect = tampering(REPLICATION, lambda step: step._replace(state=step.state._replace(**parts)))
    problem = with_only(REPLICATION, suspect=suspect)
    return description(problem, smallest(problem))


@pytest.mark.parametrize("problem", TUNED, ids=lambda problem: problem.id)
def test_a_fault_is_shrunk_named_and_drawn(problem):
    problem = with_only(problem, suspect=astray(problem, 1, "swim"))
    fault, shrinker = smallest(problem), problem.shrinker
    text = description(problem, fault)
    assert text.startswith(f"suspect ({problem.id}) differs from oracle in round 1, phase swim.")
    assert any(line.split() == ["oracle", "suspect"] for line in text.splitlines())
    assert not [near for near in shrinker.near(fault.input) if shrinker.is_smaller(near, fault.input)]
    assert right_answer(problem, fault) == str(problem.solve(fault.input))


def test_a_fault_that_one_fish_shows_ends_at_one_fish_though_no_step_leads_there():
    lone = list(REPLICATION.shrinker.far(sample(REPLICATION)))[40]
    problem = with_only(
        REPLICATION, suspect=lambda text: REPLICATION.solve(text) + (text in (lone, sample(REPLICATION)))
    )
    assert smallest(problem).input == lone


@pytest.mark.slow
def test_a_fault_that_needs_a_long_run_ends_at_one_fish(monkeypatch):
    monkeypatch.setattr(minimize, "MOST_SEARCHED", 1000)
    crowded = "6 20\n1 1 1\n1 1 1\n1 1 5\n1 1 6\n2 1 1\n2 1 1\n2 1\n"
    problem = with_only(REPLICATION, suspect=lambda text: REPLICATION.fast_solve(text) % 10_000)
    assert len(BOJ.parse(smallest(problem, text=crowded).input).fish) == 1


def test_a_difference_in_smell_is_drawn():
    text = described(smell=())
    assert any("*" in line and "~0" in line for line in text.splitlines())
    assert "smell" in text and "((" not in text.partition("Broken law")[0]


def test_what_the_board_does_not_show_is_drawn_too():
    text = described(remembered=())
    assert "remembered fish" in text.partition("Broken law")[0]
    assert "Broken law: a cast remembers every fish" in text


def test_a_state_that_cannot_be_drawn_is_still_reported():
    problem = with_only(REPLICATION, suspect=tampering(REPLICATION, lambda step: step._replace(state=None)))
    assert "state: None" in description(problem, smallest(problem))


def test_states_that_look_alike_are_written_out():
    def as_lists(step):
        return step._replace(state=step.state._replace(fish=list(step.state.fish)))

    problem = with_only(REPLICATION, suspect=tampering(REPLICATION, as_lists))
    assert "heading=" in description(problem, smallest(problem))


@pytest.mark.parametrize("side", ["got", "expected"])
def test_a_step_that_only_one_trace_has_is_drawn(side):
    step = next(TEEN_SHARK.trace(sample(TEEN_SHARK)))
    assert description(TEEN_SHARK, CrossCheckFault("culprit", DIFFERS, **{side: step})).count("16↑") == 1


def test_a_wrong_oracle_is_drawn_beside_a_lawful_run():
    problem = with_only(REPLICATION, astray(REPLICATION, 1, "hunt"), sound=right(REPLICATION))
    text = description(problem, smallest(problem, "sound"))
    assert text.startswith("oracle (23290) breaks a law in round 1, phase hunt.")
    assert any(line.split() == ["sound", "oracle"] for line in text.splitlines())


def test_a_wrong_oracle_does_not_put_its_answer_in_the_corpus():
    problem = with_only(REPLICATION, right(REPLICATION, solve=lambda text: 99), sound=right(REPLICATION))
    fault = smallest(problem, ORACLE)
    assert right_answer(problem, fault) == str(REPLICATION.solve(fault.input)) != "99"


@pytest.mark.slow
def test_the_oracle_confirms_a_costly_answer_before_an_implementation_is_blamed():
    costly = next(case.input for case in REPLICATION.search.coverage_cases() if 0 < case.cost < 50_000)
    count = REPLICATION.fast_solve
    problem = replace(
        with_only(REPLICATION, sound=count.__wrapped__),
        fast_solve=lambda text: count(text) + (text == costly),
    )
    assert smallest(problem, "sound", costly).culprit == FAST


def test_a_fault_is_reported_even_if_shrinking_fails():
    problem = with_only(REPLICATION, suspect=astray(REPLICATION, 1, "swim"))
    problem = replace(problem, shrinker=replace(problem.shrinker, near=lambda text: 1 // 0))
    assert smallest(problem).input == sample(problem)


def test_an_input_from_an_earlier_run_is_used_but_only_if_it_still_fails():
    problem = with_only(
        REPLICATION, early=astray(REPLICATION, 1, "hunt"), late=astray(REPLICATION, 3, "hunt")
    )
    known = "1 2\n2 2 2\n4 2\n"
    assert smallest(problem, "early", known=[known]).input == known
    assert smallest(problem, "late", known=[known]).input.startswith("1 3")


def test_a_stored_input_that_is_too_large_for_the_culprit_does_not_replace_its_fault():
    near_cap = max(REPLICATION.samples, key=lambda text: int(REPLICATION.samples[text]))
    problem = with_only(REPLICATION, suspect=lambda text: limited(spin, 0.01) if text == near_cap else -1)
    assert smallest(problem, known=[near_cap]).kind == "gives a wrong answer"


def test_a_fault_that_needs_a_batch_is_shown_with_the_least_of_it():
    def solve_many(inputs):  # runs every case for as long as the longest
        cases = list(map(BOJ.parse, inputs))
        rounds = max(case.rounds for case in cases)
        return [REPLICATION.solve(BOJ.write(case._replace(rounds=rounds))) for case in cases]

    problem = with_only(REPLICATION, suspect=right(REPLICATION, solve_many=solve_many))
    batch = [BOJ.write(BOJ.parse(sample(problem))._replace(rounds=rounds)) for rounds in (3, 3, 1, 2, 3)]
    checker = CrossChecker(problem)
    with pytest.raises(CrossCheckFault):
        checker.assert_answers_batch("suspect", batch)
    fault = minimized(problem, checker.faults)
    assert "of a batch of 2" in description(problem, fault)
    assert problem.shrinker.is_smaller(fault.input, batch[2])
    assert right_answer(problem, fault) is None
