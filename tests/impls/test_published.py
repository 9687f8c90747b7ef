"""What the statements and their solvers have published, in the oracle and in every implementation."""

import pytest

from oracles.replication.model import population
from oracles.teen_shark.model import CELLS, Fish
from properties.replication import REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck.problem.discovery import originals
from tests.faults import right


def with_the_oracle(problem):
    return {"oracle": right(problem), **problem.implementations}


def each_of(problem):
    return pytest.mark.parametrize(
        "implementation", with_the_oracle(problem).values(), ids=with_the_oracle(problem)
    )


def marks(name, answer):
    """The oracle moves each of half a million fish on its own."""
    return [pytest.mark.slow] if name == "oracle" and int(answer.split()[0]) > 100_000 else []


def published(problem, answer):
    [text] = [text for text, given in problem.samples.items() if given == str(answer)]
    return text


@pytest.mark.parametrize(
    ("implementation", "text", "answer"),
    [
        pytest.param(
            implementation, text, answer, id=f"{problem.id}-{name}-{answer}", marks=marks(name, answer)
        )
        for problem in originals()
        for name, implementation in with_the_oracle(problem).items()
        for text, answer in problem.samples.items()
    ],
)
def test_a_published_case(implementation, text, answer):
    assert str(implementation.solve(text)) == answer


@each_of(REPLICATION)
def test_the_inside_of_the_first_samples_of_23290(implementation):
    after = {(now, phase): state for now, phase, state in implementation.trace(published(REPLICATION, 17))}
    assert after[1, "hunt"].route == ((3, 2), (2, 2), (1, 2))
    assert after[1, "hunt"].smell == (((3, 2), 0),)
    assert after[2, "hunt"].route == ((1, 3), (1, 4), (2, 4))
    assert after[2, "hunt"].shark == (2, 4)
    assert ((2, 4), 0) in after[2, "hunt"].smell
    assert after[3, "hunt"].route == ((2, 3), (2, 2), (1, 2))
    assert population(after[3, "swim"].fish) - population(after[3, "hunt"].fish) == 9
    assert (3, 2) in dict(after[3, "hunt"].smell)
    assert (3, 2) not in dict(after[3, "fade"].smell)
    assert [population(after[now, "clone"].fish) for now in (1, 2, 3)] == [9, 13, 17]


@each_of(TEEN_SHARK)
def test_the_inside_of_the_first_sample_of_19236(implementation):
    first, swum, *later = implementation.trace(published(TEEN_SHARK, 33))
    assert (first.state.eaten, first.state.heading) == ((7,), 6)
    assert {Fish(1, 8), Fish(2, 4), Fish(3, 4)} <= set(swum.state.board)
    assert [step.state.eaten[-1] for step in later if step[:2] == (2, "hunt")] == [12, 15, 8]


@each_of(TEEN_SHARK)
def test_the_first_three_moves_of_the_first_sample_of_19236(implementation):
    """A trace shows no single move. Fish move lowest first, so the same fish alone make the same moves."""
    opening = next(iter(implementation.trace(published(TEEN_SHARK, 33)))).state

    def places_after_a_swim_of(*numbers):
        board = tuple(fish if fish and fish.number in numbers else None for fish in opening.board)
        _, swum, *_ = implementation.resume(opening._replace(board=board))
        return {fish.number: cell for cell, fish in zip(CELLS, swum.state.board, strict=True) if fish}

    start = {fish.number: cell for cell, fish in zip(CELLS, opening.board, strict=True) if fish}
    assert places_after_a_swim_of(1) == {1: start[15]}
    assert places_after_a_swim_of(2) == {2: start[3]}
    # Fish 2 takes the place of fish 3, which then turns and takes it back.
    assert places_after_a_swim_of(1, 2, 3) == {1: start[15], 2: start[2], 3: start[3]}
