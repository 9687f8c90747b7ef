"""`sharkcheck export`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from sharkcheck.commands.common import problem_argument, writing
from sharkcheck.drawing.escaping import plain
from sharkcheck.export.choose import choose
from sharkcheck.export.folder import write_folder
from sharkcheck.export.formats import FORMATS
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem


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
    problem.prepare()
    cases, missed = choose(problem)
    with writing(folder):
        files, advice = FORMATS[tool](problem, cases, folder)
    write_folder(folder, files, f"sharkcheck-{problem.id}-{tool}")  # with a dot, oj would take it for a test
    wrote = _("Wrote {count} cases to {folder}.").format(count=len(cases), folder=folder)
    for sentence in (wrote, *_strength(problem, missed), *advice):
        click.echo(plain(sentence))


def _strength(problem: Problem, missed: Sequence[str]) -> Iterator[str]:
    if missed:
        yield _("They do not show: {names}.").format(names=", ".join(missed))
    elif problem.misreadings:
        if problem.search and problem.search.is_tuned:
            sentence = _("They expose all {count} listed misreadings, and reach every known extreme.")
        else:
            sentence = _("They expose all {count} listed misreadings.")
        yield sentence.format(count=len(problem.misreadings.listed))
    if problem.compare:
        yield _("Each holds one right answer. The other tool needs a checker of its own to accept the rest.")
