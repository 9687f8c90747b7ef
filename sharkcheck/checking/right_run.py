"""A few pictures of what the rules do on a counterexample, for a report that can name no cause."""

from itertools import pairwise

from sharkcheck.cases import traces
from sharkcheck.checking.causes import with_rules
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, say
from sharkcheck.problem.narration import Frame
from sharkcheck.problem.picture import Item, Picture
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.replay import has_trace, replay_of
from sharkcheck.report import RightRun, Scene

MOST_SCENES, FEWEST_SCENES = 8, 2
MOST_ROWS = 40
"""Of all the grids that are shown."""


def right_run(checked: Problem, case: TestCase) -> RightRun | None:
    """Return the start and the last phases that change anything: a shrunk input fails near its end."""
    problem = with_rules(checked)
    if problem is None or case.is_costly or not has_trace(problem):
        return None
    try:
        replay = replay_of(problem, case.input)
    except CannotCheck:  # the verdict stands without it, and `explain` says what is wrong
        return None
    start, *later = (replay.moments[index].frame for index in replay.line(replay.focus))
    changes = [now for before, now in pairwise([start, *later]) if _changes(before.picture, now.picture)]
    rows = sum(map(len, start.picture.grids.values())) + len(start.picture.values)
    room = max(FEWEST_SCENES, min(MOST_SCENES, MOST_ROWS // max(rows, 1) // 2 * 2)) - 1
    title = _("By the rules, on the best line of play") if replay.branches else _("By the rules")
    if len(changes) > room or not replay.is_whole:
        title = _("{title} (some phases are left out)").format(title=title)
    return RightRun(title, tuple(_scene(problem, frame) for frame in (start, *changes[-room:])))


def _changes(before: Picture, now: Picture) -> bool:
    """That the marks of the phase before are gone is no change."""
    unmarked = {
        name: [[cell if isinstance(cell, str) else _without_steps(cell) for cell in row] for row in grid]
        for name, grid in before.grids.items()
    }
    return now not in (before, Picture(unmarked, before.values, origin=before.origin))


def _without_steps(cell: tuple[Item, ...]) -> list[Item]:
    return [item for item in cell if item.kind.style != "step"]


def _scene(problem: Problem, frame: Frame) -> Scene:
    when = traces.when(problem, frame.round, frame.phase)
    return Scene(f"{when}. {say(frame.caption)}".strip(), frame.picture)
