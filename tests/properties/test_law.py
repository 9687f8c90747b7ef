from random import Random

import pytest

from benchmarks.built_in import TUNED
from sharkcheck.problem.law import NO_STEP, Law, TracedRun, as_law, broken
from tests.faults import sample


@pytest.mark.parametrize("problem", TUNED, ids=lambda problem: problem.id)
def test_no_change_to_a_trace_escapes_the_laws(problem):
    """A lawful run may stand in for the oracle's only because of this."""
    text = sample(problem)
    right = list(problem.trace(text))
    rng = Random(0)
    wrong = [right[:at] + right[at + 1 :] for at in range(len(right))]
    for at, step in enumerate(right):
        for part in step.state._fields:
            donor = rng.choice(
                [other for other in right if getattr(other.state, part) != getattr(step.state, part)]
            )
            state = step.state._replace(**{part: getattr(donor.state, part)})
            wrong.append([*right[:at], step._replace(state=state), *right[at + 1 :]])
    assert [trace for trace in wrong if not broken(problem.laws, TracedRun(trace, text))] == []


@pytest.mark.parametrize("problem", TUNED, ids=lambda problem: problem.id)
@pytest.mark.parametrize("is_resumed", [False, True], ids=["from the start", "resumed"])
def test_no_part_of_a_trace_is_lawful_but_the_whole(problem, is_resumed):
    text = sample(problem)
    right = list(problem.trace(text))
    how_far = (right[-1].round,) if problem.id == "23290" else ()
    run = TracedRun(right, resumed=(right[0].state, *how_far)) if is_resumed else TracedRun(right, text)
    parts = [right[:at] for at in range(len(right) + 1)] + [right[at:] for at in range(1, len(right))]
    assert [part for part in parts if not broken(problem.laws, run._replace(trace=part))] == [right]


def fails_late(run):
    yield 7, "later still"
    yield 5, "late"


def fails_early(run):
    yield 2, "early"


def matches_the_other_run(run):
    if run.trace != run.other:
        yield 0, f"{run.other} is another"


def test_the_earliest_breach_comes_first():
    found = broken([Law(fails_late), Law(fails_early)], TracedRun([]))
    assert [(at, law.sentence, detail) for at, law, detail in found] == [
        (2, "fails early", "early"),
        (5, "fails late", "late"),
    ]


def test_a_law_of_two_runs_is_judged_only_if_there_is_a_second():
    law = Law(matches_the_other_run, related=lambda case: case - 1 or None)
    assert broken([law], TracedRun([3], 3), lambda case: [case]) == [(0, law, "[2] is another")]
    assert broken([law], TracedRun([3], 3)) == []
    assert broken([law], TracedRun([3], 3), lambda case: None) == []
    assert broken([law], TracedRun([1], 1), lambda case: [case]) == []
    assert broken([law], TracedRun([3]), lambda case: [case]) == []


def asserts(text, answer):
    assert answer == text, "they differ"


def returns_a_bool(text, answer):
    return answer == text


def reads_the_trace(text, answer, trace):
    return trace == [answer]


@pytest.mark.parametrize("function", [asserts, returns_a_bool, reads_the_trace])
def test_a_plain_function_is_a_law(function):
    law = as_law(function)
    assert (law.name, law.reads_trace) == (function.__name__, function is reads_the_trace)
    assert broken([law], TracedRun(["1"], "1", "1")) == []
    assert [breach.at for breach in broken([law], TracedRun(["1"], "1", "2"))] == [NO_STEP]
    assert broken([law], TracedRun(["1"], resumed=("a state",))) == []


def test_a_plain_law_that_yields_does_not_pass_unjudged():
    def yields(text, answer):
        yield False

    with pytest.raises(TypeError, match="not yield"):
        broken([as_law(yields)], TracedRun([], "1", "1"))
