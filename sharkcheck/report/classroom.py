"""What is known of a class besides its reports: whose each one is, and what was not checked."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import Literal, NamedTuple

from sharkcheck.i18n import _
from sharkcheck.report.data import Report

SkipReason = Literal[
    "no-solution", "not-source", "not-unpacked", "link", "helper", "of-the-problem", "environment", "hidden"
]


class Skipped(NamedTuple):
    """A file or a folder that has no report."""

    path: PurePath
    reason: SkipReason


class Student(NamedTuple):
    name: str
    solutions: tuple[int, ...] = ()
    """Indexes into the class's reports."""
    skipped: tuple[Skipped, ...] = ()


class Roster(NamedTuple):
    students: tuple[Student, ...] = ()
    """Empty unless there is a folder or a zip for each. Otherwise every report is exactly one student's."""
    skipped: tuple[Skipped, ...] = ()

    def owners(self) -> dict[int, str]:
        """Return the student's name for each report's index."""
        return {index: student.name for student in self.students for index in student.solutions}


NO_ROSTER = Roster()


class Grid(NamedTuple):
    """Students by problems."""

    headings: list[str]
    rows: list[tuple[str, list[list[int]]]]
    """A student's name, and under each heading the indexes of their reports."""


def grid(reports: Sequence[Report], students: Iterable[Student]) -> Grid:
    """Return the table. Solutions whose problem is unknown have the last column."""
    problems = sorted(
        {report.problem for report in reports}, key=lambda name: (not name, len(name or ""), name)
    )
    rows = [
        (name, [[index for index in own if reports[index].problem == problem] for problem in problems])
        for name, own, _skipped in students
    ]
    return Grid([problem or _("Unknown problem") for problem in problems], rows)


def short_names(reports: Sequence[Report]) -> list[str]:
    """Return as many of the last parts of the reports' paths as it takes to tell them apart."""
    paths = [PurePath(report.path).parts for report in reports]
    for length in range(1, max(map(len, paths), default=0)):
        if len(set(names := [str(PurePath(*parts[-length:])) for parts in paths])) == len(paths):
            return names
    return [report.path for report in reports]


def skipped_by_reason(skipped: Sequence[Skipped]) -> list[tuple[str, list[PurePath]]]:
    """Return a title and the paths for each reason. Those that may hide somebody's work come first."""
    titles: dict[SkipReason, str] = {
        "no-solution": _("No solution inside"),
        "not-source": _("Not named as source files"),
        "not-unpacked": _("Could not be unpacked"),
        "link": _("Links to folders"),
        "helper": _("Helper files, checked only with a solution that uses them"),
        "of-the-problem": _("The problem's own files"),
        "environment": _("Virtual environments and installed packages"),
        "hidden": _("Hidden files and caches"),
    }
    return [
        (title, paths)
        for reason, title in titles.items()
        if (paths := [each.path for each in skipped if each.reason == reason])
    ]
