"""For each law of 19236, a run that breaks it."""

from itertools import islice

import pytest

from oracles.teen_shark import model, rules
from oracles.teen_shark.model import CELLS, Fish
from properties.teen_shark.laws import LAWS
from sharkcheck.problem.law import TracedRun, broken

CASE = model.parse("7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n")
RIGHT = TracedRun(list(rules.trace(CASE)), model.write(CASE), "33")
ROOT, SWUM = (step.state for step in RIGHT.trace[:2])
FIRST, SECOND, THIRD = (at for at, step in enumerate(RIGHT.trace) if step[:2] == (2, "hunt"))


def changed(at, **parts):
    trace = list(RIGHT.trace)
    trace[at] = trace[at]._replace(state=trace[at].state._replace(**parts))
    return RIGHT._replace(trace=trace), at


def made_of(*stretches):
    return RIGHT._replace(trace=[step for stretch in stretches for step in RIGHT.trace[stretch]])


def emptied(board, cell):
    return tuple(None if place == cell else fish for place, fish in zip(CELLS, board, strict=True))


def turning_clockwise():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rules, "anticlockwise", lambda heading: (heading - 2) % 8 + 1)
        return RIGHT._replace(trace=list(islice(rules.trace(CASE), 2))), 1


BREAKS = {
    "the shark first eats the top left fish": [changed(0, heading=1)],
    "a trace is a tree of meals each followed by one swim": [
        (made_of(slice(1), slice(2, None)), 1),
        (made_of(slice(-1)), len(RIGHT.trace) - 2),
        (made_of(slice(None), slice(2)), len(RIGHT.trace)),
    ],
    "eaten and remaining numbers sum to 136": [
        changed(FIRST, score=ROOT.score),
        changed(1, board=emptied(SWUM.board, (3, 3))),
    ],
    "each fish has a cell of its own and none is under the shark": [
        changed(1, board=(None, SWUM.board[2], *SWUM.board[2:])),
        changed(1, board=(SWUM.board[1], None, *SWUM.board[2:])),
    ],
    "a swim leaves the shark as it was": [changed(1, heading=1)],
    "every fish can always move and does so in turn": [
        changed(1, board=ROOT.board),
        changed(1, board=(None, SWUM.board[2], SWUM.board[1], *SWUM.board[3:])),
    ],
    "a fish takes the first free heading": [turning_clockwise()],
    "the choices are exactly the fish ahead nearest first": [
        (made_of(slice(THIRD)), FIRST),
        (made_of(slice(FIRST), slice(SECOND, None), slice(FIRST, SECOND)), FIRST),
    ],
    "the shark takes the number and the heading of its prey": [
        changed(FIRST, heading=ROOT.heading),
        changed(SECOND, eaten=(7, 12)),
    ],
    "one choice does not disturb its siblings": [
        changed(SECOND, board=emptied(RIGHT.trace[SECOND].state.board, (1, 1))),
        changed(
            SECOND, board=tuple(fish and Fish(fish.number, 1) for fish in RIGHT.trace[SECOND].state.board)
        ),
    ],
    "the answer is the sum of the best path": [(RIGHT._replace(answer="32"), len(RIGHT.trace) - 1)],
}


def test_the_run_is_lawful_until_it_is_changed():
    assert broken(LAWS, RIGHT) == []


@pytest.mark.parametrize("law", LAWS, ids=lambda law: law.sentence)
def test_a_broken_trace_violates(law):
    for run, at in BREAKS[law.sentence]:
        assert [breach.at for breach in broken([law], run)] == [at]
