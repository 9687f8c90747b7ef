"""What the commands share.

A command's module is imported only once the language is chosen, so its help may call `_` at import:
`@click.command(help=_("..."))`. This module is imported before that, and may not.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from sharkcheck.cases.lookup import STANDARD_INPUT
from sharkcheck.drawing.escaping import plain
from sharkcheck.errors import CannotCheck, reason
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem
from sharkcheck.programs.lookup import find_problem

FAULT = 1
NOT_CHECKED = 2
INTERRUPTED = 130
"""Exit statuses. A command returns its status, or None for 0."""


def problem_for(context: click.Context, name: str) -> Problem:
    """Return a problem that is in use until the command ends."""
    problem = find_problem(name)
    context.with_resource(problem.in_use())
    return problem


problem_argument = click.argument(
    "problem", callback=lambda context, _parameter, name: problem_for(context, name)
)
"""Gives the command `problem: Problem`."""

input_argument = click.argument(
    "path", metavar="[INPUT]", default=STANDARD_INPUT, type=click.Path(path_type=Path, readable=False)
)
"""Gives the command `path: Path`, for `sharkcheck.cases.lookup.read_input`."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn an OSError into a CannotCheck that names the path. A loop of symbolic links is found on entry."""
    try:
        with suppress(FileNotFoundError, NotADirectoryError):
            path.stat()
        yield
    except OSError as error:
        message = _("Cannot write {path}: {reason}")
        raise CannotCheck(message.format(path=path, reason=reason(error))) from error


def complain(message: str) -> None:
    say_wrapped(f"sharkcheck: {message}", "  ", err=True)


def say_wrapped(line: str, margin: str, *, err: bool = False) -> None:
    """Print a line: whole in a pipe, and in a terminal wrapped at words, with `margin` before the rest."""
    line = plain(line)
    if (sys.stderr if err else sys.stdout).isatty():
        # Imported on use: rich takes longer to load than `solve` takes to run.
        from sharkcheck.drawing.lines import hanging
        from sharkcheck.render.terminal import console

        line = "\n".join(hanging(line, console().width - 1, margin))
    click.echo(line, err=err)
