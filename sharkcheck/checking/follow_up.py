"""The commands with which a user can go on from a counterexample, ready to paste."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sharkcheck.checking.causes import with_rules
from sharkcheck.checking.options import Options
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem
from sharkcheck.replay import has_trace, traces_misreadings
from sharkcheck.report import Command, Report
from sharkcheck.shell import command_line


def commands(
    report: Report, problem: Problem, solution: Path | None, options: Options, file: Path
) -> tuple[Command, ...]:
    """`file` holds the counterexample's input."""
    ids = report.diagnosis.misreadings if report.diagnosis else ()
    replayed = None if report.slowness else with_rules(problem)
    return (*_explain(replayed, options, file, ids), *(() if ids else _check_alone(solution, options, file)))


def _explain(problem: Problem | None, options: Options, file: Path, ids: Sequence[str]) -> Iterator[Command]:
    if problem is None or not has_trace(problem):
        return
    ids = ids if traces_misreadings(problem) else ()
    name = problem.id if problem.is_built_in else options.problem_name or problem.defined_at.file
    words = ["explain", _argument(name), str(file), *(word for id in ids for word in ("--as", id))]
    purpose = (
        _("To see it beside the right run, phase by phase")
        if ids
        else _("To see the right run, phase by phase")
    )
    yield from _command(purpose, words)


def _check_alone(solution: Path | None, options: Options, file: Path) -> Iterator[Command]:
    parts = options.parts
    given = [
        ("-p", options.problem_name),
        *(("--against", each.path) for each in parts.trusted),
        *(("--generator", each.path) for each in parts.generators),
        ("--validator", parts.validator and parts.validator.path),
        ("--checker", parts.checker and parts.checker.path),
        ("--tolerance", parts.tolerance),
        ("--cmd", options.cmd),
        ("--language", options.language and options.language.id),
        ("--time-limit", options.time_limit),
        ("--memory-limit", options.memory_limit),
        ("--input", file),
    ]
    words = ["check", *([_argument(solution)] if solution else [])]
    words += [word for name, value in given if value is not None for word in (name, str(value))]
    yield from _command(_("To check this input alone"), words)


def _argument(path: Path | str) -> str:
    return f".{os.sep}{path}" if str(path).startswith("-") else str(path)


def _command(purpose: str, words: Sequence[str]) -> Iterator[Command]:
    if (line := command_line(["sharkcheck", *words])) is not None:
        yield Command(purpose, line)
