"""The properties: what must be true of a problem's oracle and of each of its implementations.

`pytest --problem NAME` runs them, each once for every implementation or law that it applies to. A test is
given a `CrossChecker` for its problem, whose `assert_` methods fail with who is wrong, and where. Hypothesis
makes the small inputs, and the problem's search the large and the rare.
"""

from random import Random

import hypothesis
from hypothesis import event, given, target
from hypothesis import strategies as st
from hypothesis.stateful import run_state_machine_as_test

from sharkcheck.problem.law import Law
from sharkcheck.suite.budget import examples, share_of
from sharkcheck.suite.checker import CrossChecker
from sharkcheck.suite.fault import ORACLE
from sharkcheck.suite.machine import machine_for
from sharkcheck.suite.parameters import each_implementation, each_law, each_problem, on_the_corpus


def steer(checker: CrossChecker, text: str) -> None:
    """Lead Hypothesis towards inputs that make the problem's quantities large, and count its events."""
    quantities, events = checker.measure(text)
    for name, size in quantities.items():
        target(size, label=name)
    for name in events:
        event(name)


@each_implementation()
@examples(450)
@given(data=st.data())
def test_agrees_with_the_oracle(checker: CrossChecker, implementation: str, data: st.DataObject) -> None:
    """On any legal input, an implementation passes through the oracle's states and gives its answer."""
    text = data.draw(checker.inputs | checker.related_inputs)
    checker.assert_agrees(implementation, text)
    steer(checker, text)


@each_law()
@examples(60)
@given(data=st.data())
def test_the_oracle_obeys(checker: CrossChecker, law: Law, data: st.DataObject) -> None:
    """On any legal input, the oracle's run obeys the law."""
    text = data.draw(checker.inputs)
    checker.assert_obeys(law, text)
    steer(checker, text)


@each_problem()
@examples(100)
@given(data=st.data())
def test_every_input_is_legal_and_has_an_answer(checker: CrossChecker, data: st.DataObject) -> None:
    """The strategy draws only what the validator accepts, and the oracle answers all of it."""
    checker.assert_solvable(data.draw(checker.inputs))


@on_the_corpus
@each_implementation(and_oracle=True)
def test_passes_the_corpus(checker: CrossChecker, implementation: str) -> None:
    """No fault that was once found has come back, and the samples and other stored cases pass."""
    checker.assert_agrees_on_all_in_reach(implementation, checker.corpus.inputs(found=True), seconds=10)
    checker.assert_agrees_on_all_in_reach(implementation, checker.corpus.inputs(found=False), seconds=1)


@on_the_corpus
@each_problem()
def test_every_corpus_file_is_readable_legal_and_right(checker: CrossChecker) -> None:
    checker.assert_corpus_is_sound()


@each_implementation(and_oracle=True, if_problem=lambda problem: problem.search)
def test_passes_rare_cases(checker: CrossChecker, implementation: str) -> None:
    """The search's cheap cases show what a random input seldom does. The first ones are the most telling."""
    rng = Random(checker.seed)
    for nth, text in enumerate(checker.searched(lambda search: search.cheap(checker.seed), share_of(1500))):
        luck = rng.random()
        if luck < 0.03 or not nth:
            checker.assert_agrees(implementation, text)
        elif (luck < 0.25 or nth < share_of(200)) and implementation != ORACLE:
            checker.assert_same_answer(implementation, text)


@each_implementation(and_oracle=True, if_problem=lambda problem: problem.search or problem.largest)
def test_passes_extreme_cases(checker: CrossChecker, implementation: str) -> None:
    """These reach every event and every limit. A slow implementation gets as far as its time allows."""
    if checker.problem.search and checker.problem.search.is_tuned:
        inputs = list(checker.searched(lambda search: search.coverage_cases(), 100))
        costly = list(checker.searched(lambda search: search.costly(checker.seed), share_of(300)))
        inputs += costly[: share_of(10)] + Random(checker.seed).sample(costly, min(share_of(15), len(costly)))
    else:
        inputs = list(checker.searched(lambda search: search.costly(checker.seed), share_of(5)))
    checker.assert_agrees_on_all_in_reach(implementation, inputs, seconds=4)


@each_implementation(having=lambda implementation: implementation.solve_many)
def test_answers_a_batch_as_it_answers_each_input(checker: CrossChecker, implementation: str) -> None:
    """Inputs of all sizes share a batch, and none disturbs another."""
    inputs = list(checker.searched(lambda search: search.cheap(checker.seed), share_of(400)))
    rng = Random(checker.seed)
    pool = rng.choices(inputs, k=50) + list(checker.problem.samples)
    for size in (0, 1, 2, 3, 17, share_of(600)):
        checker.assert_answers_batch(implementation, rng.choices(pool, k=size))


@each_problem(if_problem=lambda problem: problem.resumption)
def test_all_agree_from_the_middle_of_a_run(checker: CrossChecker) -> None:
    """A state machine pauses, rewinds and disturbs a run, while the oracle and the implementations follow."""
    machine = hypothesis.seed(checker.seed)(machine_for(checker))
    run_state_machine_as_test(machine, settings=examples(80, stateful_step_count=6))
