"""`sharkcheck check`."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from sharkcheck import interrupts
from sharkcheck.building.command import split
from sharkcheck.checking.folders import solutions_in, without
from sharkcheck.checking.options import DEFAULT_SECONDS, Options, options_from
from sharkcheck.checking.session import Session
from sharkcheck.commands.common import FAULT, INTERRUPTED, NOT_CHECKED, complain
from sharkcheck.commands.report_file import ReportFile, force_option
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.problem.discovery import built_ins
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.render.progress import progress
from sharkcheck.render.spreadsheet import spreadsheet
from sharkcheck.render.terminal import console
from sharkcheck.report import Report

PATH = click.Path(path_type=Path, readable=False)


@click.command(help=_("Check solutions: files, or folders of them."))
@click.argument("paths", metavar="PATH...", nargs=-1, type=PATH)
@click.option(
    "-p",
    "--problem",
    metavar="PROBLEM",
    help=_("The problem's name, file or folder, if the solution does not tell it."),
)
@click.option(
    "--against", type=PATH, metavar="FILE", help=_("A trusted solution, which gives the expected answers.")
)
@click.option(
    "--generator",
    "generators",
    multiple=True,
    type=PATH,
    metavar="FILE",
    help=_("A program that prints one random input. It gets a seed as its first argument. May be repeated."),
)
@click.option(
    "--validator",
    type=PATH,
    metavar="FILE",
    help=_("A program that reads an input, and ends with status 0 if it is legal."),
)
@click.option(
    "--checker",
    type=PATH,
    metavar="FILE",
    help=_("A program that judges an output, as in testlib, if several can be right."),
)
@click.option(
    "--tolerance", type=float, metavar="EPS", help=_("Numbers match within this absolute or relative error.")
)
@click.option(
    "--time",
    type=float,
    metavar="SECONDS",
    help=_("How long to search each solution. The default is {seconds:g}.").format(seconds=DEFAULT_SECONDS),
)
@click.option("--cases", type=int, metavar="N", help=_("Run N cases instead."))
@click.option("--seed", type=int, metavar="N", help=_("Repeat a search. The default is a fresh seed."))
@click.option(
    "--input",
    "inputs",
    multiple=True,
    type=PATH,
    help=_("Search only this input, or this folder's *.in files. May be repeated."),
)
@click.option(
    "--exhaustive", is_flag=True, help=_("Run every input of the smallest kind, if the problem lists them.")
)
@click.option(
    "-j", "--jobs", type=int, metavar="N", help=_("Runs at once. The default is the number of cores.")
)
@click.option("--cmd", metavar="COMMAND", help=_("Run this command instead of building a file."))
@click.option("--language", metavar="NAME", help=_("The programming language, if not the file's: pypy, say."))
@click.option("--cold", is_flag=True, help=_("Start a new process for every case."))
@click.option("--time-limit", type=float, metavar="SECONDS", help=_("Replace the judge's time limit."))
@click.option("--memory-limit", type=int, metavar="MB", help=_("Replace the judge's memory limit."))
@click.option("--reached", is_flag=True, help=_("Also report which events and extremes the cases reached."))
@click.option("--json", "as_json", is_flag=True, help=_("Print one JSON object for each solution."))
@click.option("--html", type=PATH, metavar="FILE", help=_("Also write a page that replays each fault."))
@click.option("--csv", type=PATH, metavar="FILE", help=_("Also write a table for a spreadsheet."))
@force_option
def command(
    paths: Sequence[Path], as_json: bool, html: Path | None, csv: Path | None, force: bool, **asked: Any
) -> int:
    options = options_from(**asked)
    solutions, empty_folders = _solutions(paths, has_command=options.cmd is not None)
    # A problem's files may lie among its solutions. A trusted solution that is named is checked too.
    parts = options.problem.tools.parts if isinstance(options.problem, ProgramProblem) else options.parts
    named = {os.path.realpath(file.path) for file in parts.trusted} & set(map(os.path.realpath, paths))
    solutions = without(
        solutions, [path for path in _problem_files(options) if os.path.realpath(path) not in named]
    )
    for sentence in empty_folders:
        complain(sentence)
    table = ReportFile(csv, _files_read(solutions, options), force) if csv else None
    page = ReportFile(html, _files_read(solutions, options), force) if html else None
    if table and page and table.collides_with(page):
        raise CannotCheck(_("--csv and --html name the same file; give each its own."))
    session = Session(solutions, options)
    is_class = len(solutions) > 1 or (bool(paths) and solutions[0] != paths[0])
    with suppress(KeyboardInterrupt), interrupts.deferred():  # so that a second Ctrl-C loses no report
        reports = _run(session, as_json=as_json, is_class=is_class)
        written = [
            _write(table, spreadsheet, reports),
            _write(page, partial(_page, options, asked["problem"]), reports),
        ]
        return NOT_CHECKED if empty_folders or not all(written) else max(map(_status, reports))
    return INTERRUPTED


def _run(session: Session, *, as_json: bool, is_class: bool) -> list[Report]:
    """Check every solution, and print the reports."""
    reports = []
    with progress(session.checks) as display:
        for report in session.reports(display.update):
            reports.append(report)
            if as_json:
                with display.paused():
                    click.echo(json.dumps(report.to_dict()))
    if not is_class and reports[0].verdict == "not-checked":
        for note in reports[0].notes[:2]:
            complain(f"{reports[0].path}: {note}")
    elif as_json:
        for report in reports:
            if report.verdict == "not-checked" and report.notes:
                complain(f"{report.path}: {report.notes[0]}")
    else:
        _show(reports, is_class)
    return reports


def _solutions(paths: Sequence[Path], *, has_command: bool) -> tuple[Sequence[Path | None], list[str]]:
    if has_command and len(paths) > 1:
        raise CannotCheck(_("--cmd runs one program, so it goes with at most one PATH."))
    if has_command:
        return paths or [None], []
    if not paths:
        raise CannotCheck(_("Give a file or a folder to check, or --cmd."))
    return solutions_in(paths)


def _problem_files(options: Options) -> list[Path]:
    return options.problem.files if options.problem else list(options.parts.paths())


def _files_read(solutions: Sequence[Path | None], options: Options) -> Iterator[Path]:
    """Yield every file that the check may read: solutions, inputs, the problem, and what `--cmd` names."""
    yield from filter(None, solutions)
    yield from _problem_files(options)
    for path in options.inputs:
        yield from path.glob("*.[iI][nN]") if os.path.isdir(path) else [path]  # noqa: PTH112 - never raises
    if options.cmd is not None:
        words = split(options.cmd, windows=sys.platform == "win32")
        values = [word.partition("=")[2] for word in words]
        for name in filter(None, [shutil.which(words[0]), *words, *values]):
            yield Path(os.path.expanduser(name))  # noqa: PTH111 - never raises


def _status(report: Report) -> int:
    return 0 if report.passed else NOT_CHECKED if report.verdict == "not-checked" else FAULT


# The renderers are imported on use: rich and jinja2 together take longer to load than a short check.


def _show(reports: Sequence[Report], is_class: bool) -> None:
    from sharkcheck.render.report import show_report
    from sharkcheck.render.table import show_table

    if is_class:
        show_table(reports, console())
    else:
        show_report(reports[0], console())


def _page(options: Options, typed: str | None, reports: Sequence[Report]) -> str:
    """`typed` is what was given with -p."""
    from sharkcheck.render.page import Replayable, report_page

    given = options.problem.tools.base if isinstance(options.problem, ProgramProblem) else options.problem
    if options.parts.trusted or (options.problem and not given):  # no rules give the answers
        return report_page(reports)
    if given and typed and not given.is_built_in:
        path = subprocess.list2cmdline([typed]) if sys.platform == "win32" else shlex.quote(typed)
        return report_page(reports, [Replayable(given, path)])
    return report_page(reports, [Replayable(problem, problem.id) for problem in built_ins()])


def _write(
    file: ReportFile | None, render: Callable[[Sequence[Report]], str], reports: Sequence[Report]
) -> bool:
    """Write the file, if one was asked for. If that fails, say why and return False."""
    try:
        if file:
            file.write(render(reports))
    except CannotCheck as error:
        complain(str(error))
        return False
    return True
