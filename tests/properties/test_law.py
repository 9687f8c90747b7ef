from random import Random

import pytest

from properties import kept, registry
from properties.law import Law, Run, broken


@pytest.mark.parametrize("problem", registry.PROBLEMS, ids=lambda problem: problem.id)
def test_no_change_to_a_trace_escapes_the_laws(problem):
    """A lawful run may stand in for the oracle's only because of this."""
    case = next(each.case for each in kept.published(problem) if 15 < each.entry.answer < 40)
    right = list(problem.oracle.trace(case))
    rng = Random(0)
    wrong = [right[:at] + right[at + 1 :] for at in range(len(right))]
    for at, step in enumerate(right):
        for part in step.state._fields:
            donor = rng.choice(
                [other for other in right if getattr(other.state, part) != getattr(step.state, part)]
            )
            state = step.state._replace(**{part: getattr(donor.state, part)})
            wrong.append([*right[:at], step._replace(state=state), *right[at + 1 :]])
    assert [trace for trace in wrong if not broken(problem.laws, Run(trace, case))] == []


@pytest.mark.parametrize("problem", registry.PROBLEMS, ids=lambda problem: problem.id)
@pytest.mark.parametrize("is_resumed", [False, True], ids=["from the start", "resumed"])
def test_no_part_of_a_trace_is_lawful_but_the_whole(problem, is_resumed):
    case = next(each.case for each in kept.published(problem) if 15 < each.entry.answer < 40)
    right = list(problem.oracle.trace(case))
    how_far = (right[-1].round,) if problem.id == "23290" else ()
    run = Run(right, resumed=(right[0].state, *how_far)) if is_resumed else Run(right, case)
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
    found = broken([Law(fails_late), Law(fails_early)], Run([]))
    assert found == [(2, "fails early", "early"), (5, "fails late", "late")]


def test_a_law_of_two_runs_is_judged_only_if_there_is_a_second():
    law = Law(matches_the_other_run, related=lambda case: case - 1 or None)
    assert broken([law], Run([3], 3), lambda case: [case]) == [(0, "matches the other run", "[2] is another")]
    assert broken([law], Run([3], 3)) == []
    assert broken([law], Run([3], 3), lambda case: None) == []
    assert broken([law], Run([1], 1), lambda case: [case]) == []
    assert broken([law], Run([3]), lambda case: [case]) == []
