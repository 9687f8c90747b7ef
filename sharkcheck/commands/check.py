"""`sharkcheck check`."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

import click

from sharkcheck import interrupts
from sharkcheck.building.command import split
from sharkcheck.checking.folders import solutions_in, without
from sharkcheck.checking.options import DEFAULT_SECONDS, REPAIR_SECONDS, Options, options_from
from sharkcheck.checking.session import Session
from sharkcheck.commands import classroom, printing
from sharkcheck.commands.common import FAULT, INTERRUPTED, NOT_CHECKED, complain
from sharkcheck.commands.report_file import ReportFile, force_option
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.problem.discovery import built_ins
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.render.spreadsheet import spreadsheet
from sharkcheck.report import Report

PATH = click.Path(path_type=Path, readable=False)

Render = Callable[[Sequence[Report]], str | bytes | None]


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
@click.option("--watch", is_flag=True, help=_("Check again whenever the file is saved. Ctrl-C ends that."))
@force_option
def command(watch: bool, **arguments: Any) -> int:
    return _check(**arguments)


def _check(
    paths: Sequence[Path],
    as_json: bool,
    html: Path | None,
    csv: Path | None,
    patch: Path | None,
    repair: bool | None,
    force: bool,
    **asked: Any,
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
    is_class = len(solutions) > 1 or (bool(paths) and solutions[0] != paths[0])
    if patch and (repair is False or len(solutions) > 1 or options.cmd):
        raise CannotCheck(
            _("--patch writes the fix of one file, so it does not go with several, --cmd or --no-repair.")
        )
    options = replace(
        options, repair=bool(patch or not (is_class or options.cmd)) if repair is None else repair
    )
    files = _report_files(
        {"--csv": csv, "--html": html, "--patch": patch}, list(_files_read(solutions, options)), force
    )
    renderers: dict[str, Render] = {
        "--csv": spreadsheet,
        "--html": partial(_page, options, asked["problem"]),
        "--patch": _patch,
    }
    session = Session(solutions, options)
    with suppress(KeyboardInterrupt), interrupts.deferred():  # so that a second Ctrl-C loses no report
        show = printing.json_lines if as_json else classroom.show if is_class else printing.show
        reports = show(session)
        written = [_write(file, renderers[option], reports) for option, file in files.items()]
        return NOT_CHECKED if empty_folders or not all(written) else max(map(_status, reports))
    return INTERRUPTED


def _report_files(
    paths: Mapping[str, Path | None], read: Sequence[Path], force: bool
) -> dict[str, ReportFile]:
    files = {option: ReportFile(path, read, force) for option, path in paths.items() if path}
    for one, other in combinations(files, 2):
        if files[one].collides_with(files[other]):
            raise CannotCheck(
                _("{one} and {other} name the same file; give each its own.").format(one=one, other=other)
            )
    return files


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


def _patch(reports: Sequence[Report]) -> bytes | None:
    repair = reports[0].repair or reports[0].slow_repair
    if repair and repair.patch is None:
        raise CannotCheck(
            _("No patch was written: the changed lines were not found in the file as it was saved.")
        )
    if repair is None:
        complain(_("No patch was written, since there is no change to make."))
    return repair.patch if repair else None


def _page(options: Options, typed: str | None, reports: Sequence[Report]) -> str:
    """`typed` is what was given with -p."""
    # Imported on use: rich and jinja2 together take longer to load than a short check.
    from sharkcheck.render.class_page import report_page
    from sharkcheck.render.page import Replayable

    given = options.problem.tools.base if isinstance(options.problem, ProgramProblem) else options.problem
    if options.parts.trusted or (options.problem and not given):  # no rules give the answers
        return report_page(reports)
    if given and typed and not given.is_built_in:
        path = subprocess.list2cmdline([typed]) if sys.platform == "win32" else shlex.quote(typed)
        return report_page(reports, [Replayable(given, path)])
    return report_page(reports, [Replayable(problem, problem.id) for problem in built_ins()])


def _write(file: ReportFile, render: Render, reports: Sequence[Report]) -> bool:
    """Write the file, if there is anything to put in it. If that fails, say why and return False."""
    try:
        if (content := render(reports)) is not None:
            file.write(content)
    except CannotCheck as error:
        complain(str(error))
        return False
    return True
