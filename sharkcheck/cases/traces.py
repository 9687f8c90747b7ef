"""Asking a problem about its traces, with a default for each optional part that it lacks."""

from collections.abc import Sequence
from typing import Any

from sharkcheck.drawing.words import describe
from sharkcheck.i18n import _, say
from sharkcheck.problem.misreading import DivergingSteps
from sharkcheck.problem.narration import Frame
from sharkcheck.problem.picture import Picture, differences
from sharkcheck.problem.record import Problem
from sharkcheck.problem.trace import Step, Trace


def picture(problem: Problem, step: Step[Any]) -> Picture:
    """Return the picture of a step: the problem's own, or else one made from the parts of its state."""
    return problem.picture(step) if problem.picture else Picture.of(step.state)


def frames(problem: Problem, trace: Trace) -> Sequence[Frame]:
    """Return one frame for each step."""
    if problem.narration and trace:
        return problem.narration.frames(trace)
    return [Frame(step.round, step.phase, picture(problem, step)) for step in trace]


def is_start(round: int, phase: str) -> bool:
    return not round and phase in ("start", "")


def when(problem: Problem, round: int, phase: str) -> str:
    """Name a step by its round and phase. Round 0 is the start, or all of a run that has no rounds."""
    if is_start(round, phase):
        return _("Start")
    name = say(problem.narration.phases.get(phase, phase) if problem.narration else phase)
    if not round:
        return name
    return (_("Round {round}, {phase}") if name else _("Round {round}")).format(round=round, phase=name)


def divergence(problem: Problem, right: Trace, misread: Trace, answer: str | None) -> DivergingSteps | None:
    """Return the first steps at which a misread trace leaves the right one, or None.

    `answer` is the misread run's. The catalogue may know which differences matter, and how to word them.
    """
    if problem.misreadings and problem.misreadings.divergence:
        return problem.misreadings.divergence(right, misread, answer)
    for one, other in zip(right, misread, strict=False):
        if one[:2] != other[:2]:
            return DivergingSteps(one, other, _("The program goes on to another phase here."))
        if found := differences(picture(problem, one), picture(problem, other)):
            return DivergingSteps(one, other, " ".join(describe(found, most=1)))
    if not right or not misread or len(right) == len(misread):
        return None
    if len(misread) > len(right):
        return DivergingSteps(
            right[-1], misread[len(right)], _("The run ends here, but the program goes on.")
        )
    if answer is None:
        return DivergingSteps(
            right[len(misread)], misread[-1], _("The program crashes or hangs in this phase.")
        )
    return DivergingSteps(right[len(misread)], misread[-1], _("The program stops before this phase."))
