import pytest
from hypothesis import Phase, find, given, settings

from oracles.replication import rules
from properties.replication import strategies as replication
from properties.teen_shark import strategies as teen_shark
from sharkcheck.cases.answers import is_legal
from sharkcheck.problem.discovery import originals


@pytest.mark.parametrize("problem", originals(), ids=lambda problem: problem.id)
def test_cases_are_legal_and_varied(problem):
    drawn = []

    @settings(max_examples=50)
    @given(problem.inputs)
    def draw(text):
        drawn.append(text)

    draw()
    assert all(is_legal(problem, text) and problem.normalize(text) == text for text in drawn)
    assert len(set(drawn)) >= 40


def has_a_trapped_fish(state):
    before, after, *_ = (step.state for step in rules.resume(state, 1))
    return state.fish and before.fish == after.fish


@pytest.mark.parametrize(
    ("strategy", "wanted"),
    [
        pytest.param(replication.cases(), lambda case: len(case.fish) >= 8, id="many fish"),
        pytest.param(replication.cases(), lambda case: case.rounds > 50, id="many rounds"),
        pytest.param(
            replication.states(), lambda state: len(set(dict(state.smell).values())) == 2, id="ages"
        ),
        pytest.param(replication.states().flatmap(replication.disturbed), has_a_trapped_fish, id="trapped"),
        pytest.param(teen_shark.states(), lambda state: 8 < state.board.count(None) < 16, id="gaps"),
    ],
)
def test_the_strategies_reach(strategy, wanted):
    assert wanted(find(strategy, wanted, settings=settings(max_examples=500, phases=[Phase.generate])))
