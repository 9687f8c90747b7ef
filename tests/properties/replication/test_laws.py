"""For each law of 23290, a run that breaks it."""

import pytest

from oracles.replication import model, rules
from oracles.replication.model import Fish, State, Step
from properties.replication.laws import LAWS
from sharkcheck.problem.law import TracedRun, broken

CASE = model.BOJ.parse("5 3\n4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n")
TEXT = model.BOJ.write(CASE)
RIGHT = TracedRun(list(rules.trace(CASE)), TEXT, "17")

CORNERED = State(((Fish((1, 1), 3), 2),), (4, 4), (((1, 2), 1), ((2, 1), 1), ((2, 2), 2)))
TRAPPED = TracedRun([Step(0, "start", CORNERED), *rules.resume(CORNERED, 1)], resumed=(CORNERED, 1))


def state(now, phase):
    return next(step.state for step in RIGHT.trace if step[:2] == (now, phase))


def changed(now, phase, run=RIGHT, **parts):
    trace = [
        step._replace(state=step.state._replace(**parts)) if step[:2] == (now, phase) else step
        for step in run.trace
    ]
    return run._replace(trace=trace), (now, phase)


def doubled(fish):
    return tuple((kind, 2 * count) for kind, count in fish)


def turned(fish):
    return tuple((kind._replace(heading=kind.heading % 8 + 1), count) for kind, count in fish)


BREAKS = {
    "a run is its opening and then five phases to a round": [
        changed(0, "start", shark=(1, 1)),
        (RIGHT._replace(trace=RIGHT.trace[:-1]), (3, "fade")),
        (RIGHT._replace(trace=[step for step in RIGHT.trace if step.phase != "fade"]), (1, "clone")),
        (RIGHT._replace(input=model.BOJ.write(CASE._replace(rounds=2))), (3, "cast")),
    ],
    "a phase changes only its own part of the state": [changed(1, "swim", shark=(1, 1))],
    "a cast remembers every fish and forgets the route": [
        changed(2, "cast", remembered=state(2, "cast").fish[1:]),
        changed(2, "cast", route=state(1, "hunt").route),
    ],
    "fish are conserved": [changed(1, "swim", fish=state(1, "swim").fish[1:])],
    "a trapped fish is unchanged": [changed(1, "swim", TRAPPED, fish=turned(CORNERED.fish))],
    "a fish takes the first free heading": [changed(1, "swim", fish=turned(state(1, "swim").fish))],
    "the route is a best one and the first of those": [
        changed(1, "hunt", route=((4, 1), (3, 1), (2, 1))),  # eats less
        changed(1, "hunt", TRAPPED, route=((4, 3), (3, 3), (2, 3))),  # eats as much, but comes later
        changed(1, "hunt", route=((3, 2), (2, 2))),
        (changed(1, "swim", shark=(0, 0))[0], (1, "hunt")),
    ],
    "the shark follows its route and eats all on it": [
        changed(1, "hunt", shark=CASE.shark),
        changed(1, "hunt", fish=state(1, "swim").fish),
    ],
    "smell appears exactly where fish were eaten": [
        changed(1, "hunt", smell=(((2, 2), 0), ((3, 2), 0))),
        changed(1, "hunt", smell=()),
    ],
    "smell blocks exactly two swims": [
        changed(2, "fade", smell=(((2, 4), 1),)),
        changed(3, "fade", smell=tuple(sorted([*state(3, "fade").smell, ((3, 2), 3)]))),
        changed(1, "swim", TRAPPED, fish=((Fish((2, 2), 6), 2),)),
    ],
    "the clones are exactly the remembered fish": [
        changed(1, "clone", fish=turned(state(1, "clone").fish)),
        changed(1, "clone", remembered=state(1, "cast").fish),
    ],
    "a round leaves twice the fish less those eaten": [
        changed(1, "clone", fish=doubled(state(1, "hunt").fish))
    ],
    "the answer is the last count": [(RIGHT._replace(answer="18"), (3, "clone"))],
    "the order of the fish is irrelevant": [changed(2, "hunt", shark=(1, 1))],
    "repeating every fish k times multiplies every count by k": [
        changed(2, "clone", fish=doubled(state(2, "clone").fish))
    ],
    "a shorter run is a prefix of a longer one": [changed(1, "fade", smell=())],
}


def play(text):
    return list(rules.trace(model.BOJ.parse(text)))


@pytest.mark.parametrize("run", [RIGHT, TRAPPED], ids=["sample", "trapped"])
def test_the_runs_are_lawful_until_they_are_changed(run):
    assert broken(LAWS, run, play) == []


@pytest.mark.parametrize("law", LAWS, ids=lambda law: law.sentence)
def test_a_broken_trace_violates(law):
    for run, where in BREAKS[law.sentence]:
        [breach] = broken([law], run, play)
        assert run.trace[breach.at][:2] == where


@pytest.mark.parametrize("law", [law for law in LAWS if law.related], ids=lambda law: law.sentence)
def test_a_related_trace_must_have_every_step_and_no_more(law):
    whole = play(law.related(TEXT))
    for other in (*(whole[:length] for length in range(len(whole))), [*whole, whole[-1]]):
        [breach] = broken([law], RIGHT, lambda text, other=other: other)
        assert f"there are {len(other)} steps and not {len(whole)}" in breach.detail
    assert broken([law], RIGHT._replace(trace=[]), lambda text: [])
