"""Asking a problem about its traces, with a default for each optional part that it lacks."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from sharkcheck.drawing.words import describe
from sharkcheck.i18n import _, say
from sharkcheck.problem.misreading import DivergingSteps
from sharkcheck.problem.narration import Frame
from sharkcheck.problem.picture import Picture, differences
from sharkcheck.problem.record import Problem
from sharkcheck.problem.trace import Step, Trace

MOST_CELLS = 2_000_000
"""In all the pictures of one replay. The run of a large input may have far more."""
FEWEST_STEPS = 7

Steps = Iterable[Step[Any]]


class Excerpt(NamedTuple):
    """The same stretch of a right run and of a misread one."""

    right: Trace
    misread: Trace
    is_whole: bool


def picture(problem: Problem, step: Step[Any]) -> Picture:
    """Return the picture of a step: the problem's own, or else one made from the parts of its state."""
    return problem.picture(step) if problem.picture else Picture.of(step.state)


def is_same(problem: Problem, one: Step[Any] | None, other: Step[Any] | None) -> bool:
    """A built-in problem's states have one form. A user's may be arrays, or objects that have no `==`."""
    if problem.is_built_in or one is None or other is None:
        return one == other
    return one[:2] == other[:2] and not differences(Picture.of(one.state), Picture.of(other.state))


def leading(problem: Problem, steps: Steps, cells: int = MOST_CELLS) -> Iterator[Step[Any]]:
    """Yield the first steps of a run, until their pictures would have about this many cells."""
    rest = iter(steps)
    for first in islice(rest, 1):
        size = sum(len(row) for grid in picture(problem, Step(*first)).grids.values() for row in grid)
        yield first
        yield from islice(rest, max(FEWEST_STEPS, cells // max(size, 1)) - 1)


def excerpt(problem: Problem, right: Steps, misread: Steps | None = None) -> Excerpt:
    """Return whole runs if they can be drawn; or else their start, or the part where they first differ."""
    right = iter(right)
    start = list(leading(problem, right))
    if not (more := list(islice(right, 1))):
        return Excerpt(start, list(leading(problem, misread or ())), is_whole=True)
    if misread is None:
        return Excerpt(start, [], is_whole=False)
    pairs = zip_longest(chain(start, more, right), misread)
    first_pairs = list(islice(pairs, len(start)))
    kept = deque(first_pairs, maxlen=len(start))
    if all(is_same(problem, *pair) for pair in first_pairs):
        for pair in pairs:
            kept.append(pair)
            if not is_same(problem, *pair):
                kept.extend(islice(pairs, len(start) // 2))
                break
        else:
            kept = deque(first_pairs)
    return Excerpt([one for one, _ in kept if one], [other for _, other in kept if other], is_whole=False)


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
