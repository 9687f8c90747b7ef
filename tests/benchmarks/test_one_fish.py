from random import Random

import pytest

from benchmarks.one_fish import disagreement, traces
from properties.replication import BOJ, REPLICATION, fast_count, generators

CASE = BOJ.parse("1 10  1 1 1  4 4")
ANSWERS = fast_count.legal_answers(CASE, CASE.rounds)


@pytest.mark.slow
def test_the_implementations_agree_on_a_sample_of_the_longest_one_fish_runs():
    for opening in Random(0).sample(list(generators.every(1, 1)), 4):
        answers = fast_count.legal_answers(opening)
        case = opening._replace(rounds=len(answers))
        assert disagreement(traces(), case, answers) is None


def test_a_disagreement_names_the_phase_and_who_differs():
    def astray(text):
        for step in REPLICATION.trace(text):
            yield step._replace(state=step.state._replace(smell=())) if step[:2] == (9, "fade") else step

    players = {"one": REPLICATION.trace, "odd": astray, "two": REPLICATION.trace}
    assert disagreement(players, CASE, ANSWERS) == "round 9, fade: one and two against odd"


def test_the_answers_of_the_search_are_compared_too():
    assert (
        disagreement({"oracle": REPLICATION.trace}, CASE, [0, *ANSWERS[1:]])
        == "the search gives other answers"
    )
