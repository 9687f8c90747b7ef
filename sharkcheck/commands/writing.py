"""The files that a check writes: what `--csv`, `--html`, `--patch` and `--pages` ask for."""

from __future__ import annotations

import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sharkcheck.checking.options import Options
from sharkcheck.checking.students import file_names, possible_names
from sharkcheck.checking.submissions import Submissions
from sharkcheck.commands.common import complain
from sharkcheck.commands.report_file import ReportFile
from sharkcheck.commands.report_folder import ReportFolder, page_names
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.problem.discovery import built_ins
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.render.spreadsheet import spreadsheet
from sharkcheck.report import Report
from sharkcheck.report.classroom import Roster, Student

# The pages' modules are imported on use: rich and jinja2 together take longer to load than a short check.
if TYPE_CHECKING:
    from sharkcheck.render.page import Replayable


class Destinations(NamedTuple):
    csv: Path | None
    html: Path | None
    patch: Path | None
    pages: Path | None


class Writer:
    def __init__(self, to: Destinations, found: Submissions, read: Sequence[Path], force: bool) -> None:
        """Raise CannotCheck now, before the work, if a file could not or may not be written."""
        paths = {"--csv": to.csv, "--html": to.html, "--patch": to.patch}
        self._files = {option: ReportFile(path, read, force) for option, path in paths.items() if path}
        for one, other in combinations(self._files, 2):
            if self._files[one].collides_with(self._files[other]):
                raise _same_file(one, other)
        self._names = file_names(each.path for each in found.solutions) or ["solution"]
        self._folder = ReportFolder(to.pages, read, force) if to.pages else None
        if self._folder:
            # Whether there are students is known only after the work, so every name it may need is tried.
            names = {name for each in (self._names, *possible_names(found)) for name in page_names(each)}
            if option := self._folder.collision(sorted(names), self._files):
                raise _same_file(option, "--pages")

    def write(self, reports: Sequence[Report], roster: Roster, options: Options) -> bool:
        """Write every file that can be. Return whether all were."""
        renderers: dict[str, Callable[[], str | bytes | None]] = {
            "--csv": lambda: spreadsheet(reports, roster),
            "--html": lambda: _page(reports, roster, _replayable(options)),
            "--patch": lambda: _patch(reports[0]),
        }
        jobs = [partial(_write, file, renderers[option]) for option, file in self._files.items()]
        if self._folder:
            problems = _replayable(options)
            students = roster.students or [Student(name, (nth,)) for nth, name in enumerate(self._names)]
            names = page_names(student.name for student in students)
            for name, student in zip(names, students, strict=True):
                jobs.append(partial(_hand_out, self._folder, name, student, reports, problems))
        return all(list(map(_succeeds, jobs)))


def _same_file(one: str, other: str) -> CannotCheck:
    return CannotCheck(
        _("{one} and {other} name the same file; give each its own.").format(one=one, other=other)
    )


def _succeeds(job: Callable[[], None]) -> bool:
    try:
        job()
    except CannotCheck as error:
        complain(str(error))
        return False
    return True


def _write(file: ReportFile, render: Callable[[], str | bytes | None]) -> None:
    if (content := render()) is not None:
        file.write(content)


def _hand_out(
    folder: ReportFolder,
    name: str,
    student: Student,
    reports: Sequence[Report],
    problems: Iterable[Replayable],
) -> None:
    from sharkcheck.render.class_page import student_page

    own = [reports[index] for index in student.solutions]
    folder.write(name, student_page(student.name, own, student.skipped, problems))
    if len({report.problem for report in own}) < len(own):
        message = _("{name} has several solutions to one problem. Hand it out only if all are one student's.")
        complain(message.format(name=name))


def _page(reports: Sequence[Report], roster: Roster, problems: Iterable[Replayable]) -> str:
    from sharkcheck.render.class_page import report_page

    return report_page(reports, problems, roster)


def _patch(report: Report) -> bytes | None:
    repair = report.repair or report.slow_repair
    if repair and repair.patch is None:
        raise CannotCheck(
            _("No patch was written: the changed lines were not found in the file as it was saved.")
        )
    if repair is None:
        complain(_("No patch was written, since there is no change to make."))
    return repair.patch if repair else None


def _replayable(options: Options) -> list[Replayable]:
    """Return the problems whose counterexamples a page may replay."""
    from sharkcheck.render.page import Replayable

    given = options.problem.tools.base if isinstance(options.problem, ProgramProblem) else options.problem
    if options.parts.trusted or (options.problem and not given):  # no rules give the answers
        return []
    if given and (typed := options.problem_name) and not given.is_built_in:
        path = subprocess.list2cmdline([typed]) if sys.platform == "win32" else shlex.quote(typed)
        return [Replayable(given, path)]
    return [Replayable(problem, problem.id) for problem in built_ins()]
