"""`sharkcheck export`."""

from pathlib import Path

import click

from properties.problem import Problem
from sharkcheck.commands.common import problem_argument, writing
from sharkcheck.export.choose import choose
from sharkcheck.export.folder import write_folder
from sharkcheck.export.formats import FORMATS
from sharkcheck.i18n import _
from sharkcheck.render.terminal import plain


@click.command(help=_("Write a small, strong set of tests for another tool."))
@problem_argument
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--format",
    "tool",
    type=click.Choice(list(FORMATS)),
    required=True,
    help=_("For online-judge-tools, as an ICPC problem package, or for Competitive Programming Helper."),
)
def command(problem: Problem, folder: Path, tool: str) -> None:
    cases, missed = choose(problem)
    with writing(folder):
        files, advice = FORMATS[tool](problem, cases, folder)
    write_folder(folder, files, f"sharkcheck-{problem.id}-{tool}")  # with a dot, oj would take it for a test
    if missed:
        strength = _("They do not show: {names}.").format(names=", ".join(missed))
    else:
        strength = _("They expose all {count} listed misreadings, and reach every known extreme.")
        strength = strength.format(count=len(problem.misreadings.listed))
    wrote = _("Wrote {count} cases to {folder}.").format(count=len(cases), folder=folder)
    for sentence in (wrote, strength, *advice):
        click.echo(plain(sentence))
