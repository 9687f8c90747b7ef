"""`sharkcheck check`."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from sharkcheck import interrupts
from sharkcheck.building.command import split
from sharkcheck.checking.options import DEFAULT_SECONDS, REPAIR_SECONDS, Options, options_from
from sharkcheck.checking.session import Session
from sharkcheck.checking.students import roster_of
from sharkcheck.checking.submissions import Submission, Submissions, submissions_in
from sharkcheck.commands import classroom, printing
from sharkcheck.commands.common import FAULT, INTERRUPTED, NOT_CHECKED, complain
from sharkcheck.commands.report_file import force_option, is_report
from sharkcheck.commands.writing import Destinations, Writer
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.report import Report

PATH = click.Path(path_type=Path, readable=False)


@click.command(help=_("Check solutions: files, or folders or zips of them."))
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
@click.option(
    "--repair/--no-repair",
    default=None,
    help=_("Seek a small change that makes a wrong program pass. The default is to do so for one file."),
)
@click.option(
    "--repair-time",
    type=float,
    default=REPAIR_SECONDS,
    metavar="SECONDS",
    help=_("How long to seek that change. The default is {seconds:g}.").format(seconds=REPAIR_SECONDS),
)
@click.option("--patch", type=PATH, metavar="FILE", help=_("Also write that change as a unified diff."))
@click.option("--json", "as_json", is_flag=True, help=_("Print one JSON object for each solution."))
@click.option("--html", type=PATH, metavar="FILE", help=_("Also write a page that replays each fault."))
@click.option("--csv", type=PATH, metavar="FILE", help=_("Also write a table for a spreadsheet."))
@click.option(
    "--pages", type=PATH, metavar="FOLDER", help=_("Also write a page for each student, to hand out.")
)
@click.option("--watch", is_flag=True, help=_("Check again whenever the file is saved. Ctrl-C ends that."))
@force_option
def command(watch: bool, **arguments: Any) -> int:
    if not watch:
        return _check(lambda: None, **arguments)[0]
    from sharkcheck.commands import watching  # watchfiles takes long to load

    if len(arguments["paths"]) != 1:
        raise CannotCheck(_("--watch goes with one solution's file."))
    return watching.watch(arguments["paths"][0], partial(_check, **arguments))


def _check(
    tick: Callable[[], None],
    paths: Sequence[Path],
    as_json: bool,
    html: Path | None,
    csv: Path | None,
    patch: Path | None,
    pages: Path | None,
    repair: bool | None,
    force: bool,
    **asked: Any,
) -> tuple[int, Sequence[Report]]:
    """Return the exit status and the reports. `tick` is called while the checks run, and may raise."""
    options = options_from(**asked)
    with _submissions(paths, options, pages) as found:
        solutions = found.solutions
        if paths and not solutions:
            classroom.complain_of_skipped(found.skipped)
            raise CannotCheck(found.complaints[0])
        for sentence in found.complaints:
            complain(sentence)
        is_class = len(solutions) > 1 or (bool(paths) and solutions[0].path != paths[0])
        if patch and (repair is False or len(solutions) > 1 or options.cmd):
            raise CannotCheck(
                _("--patch writes the fix of one file, so it does not go with several, --cmd or --no-repair.")
            )
        options = replace(
            options, repair=bool(patch or not (is_class or options.cmd)) if repair is None else repair
        )
        session = Session(solutions or [None], options, tick)
        read = list(_files_read(found, options))
        writer = Writer(Destinations(csv, html, patch, pages), found, read, force)
        with suppress(KeyboardInterrupt), interrupts.deferred():  # so that a second Ctrl-C loses no report
            run = printing.json_lines if as_json else classroom.announce if is_class else printing.show
            reports = run(session)
            roster = roster_of(found, reports)
            if is_class and not as_json:
                classroom.show(reports, roster)
            else:
                classroom.complain_of_skipped(roster.skipped)
            is_written = writer.write(reports, roster, options)
            is_whole = is_written and not found.complaints
            return max(map(_status, reports)) if is_whole else NOT_CHECKED, reports
    return INTERRUPTED, ()


def _submissions(
    paths: Sequence[Path], options: Options, pages: Path | None
) -> AbstractContextManager[Submissions]:
    if options.cmd is not None:
        if len(paths) > 1:
            raise CannotCheck(_("--cmd runs one program, so it goes with at most one PATH."))
        return nullcontext(Submissions([Submission(path, path) for path in paths]))
    if not paths:
        raise CannotCheck(_("Give a file or a folder to check, or --cmd."))
    # A problem's files may lie among its solutions. A trusted solution that is named is checked too.
    parts = options.problem.tools.parts if isinstance(options.problem, ProgramProblem) else options.parts
    named = {os.path.realpath(file.path) for file in parts.trusted} & set(map(os.path.realpath, paths))
    own = [path for path in _problem_files(options) if os.path.realpath(path) not in named]
    return submissions_in(paths, own, is_report, pages)


def _problem_files(options: Options) -> list[Path]:
    return options.problem.files if options.problem else list(options.parts.paths())


def _files_read(found: Submissions, options: Options) -> Iterator[Path]:
    """Yield every file that the check may read: solutions, inputs, the problem, and what `--cmd` names."""
    yield from (each.path for each in found.solutions)
    yield from found.zips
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
