"""`sharkcheck solve`."""

from pathlib import Path

import click

from sharkcheck.cases.lookup import answer_to, read_unchecked
from sharkcheck.commands.common import input_argument, problem_argument
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem


@click.command(help=_("Print the right answer to an input.\n\nWithout INPUT, standard input is read."))
@problem_argument
@input_argument
def command(problem: Problem, path: Path) -> None:
    click.echo(str(answer_to(problem, read_unchecked(problem, path), path)).rstrip())
