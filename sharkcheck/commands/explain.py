"""`sharkcheck explain`."""

from pathlib import Path

import click

from sharkcheck.cases.lookup import read_input
from sharkcheck.commands.common import input_argument, problem_argument
from sharkcheck.commands.report_file import ReportFile, force_option
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem
from sharkcheck.render.replay import show_replay
from sharkcheck.render.terminal import console
from sharkcheck.replay import misreading_named, replay_of, require_trace


@click.command(help=_("Show a run phase by phase.\n\nWithout INPUT, standard input is read."))
@problem_argument
@input_argument
@click.option(
    "--as",
    "names",
    metavar="MISREADING",
    multiple=True,
    help=_("Put the run with this misreading beside the right one. May be repeated."),
)
@click.option(
    "--html",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help=_("Also write a page with every phase."),
)
@force_option
def command(problem: Problem, path: Path, names: tuple[str, ...], html: Path | None, force: bool) -> None:
    page = ReportFile(html, [path, *problem.files], force) if html else None
    require_trace(problem)  # before waiting for the input
    misreadings = [misreading_named(problem, name) for name in names]
    replay = replay_of(problem, read_input(problem, path), misreadings)
    show_replay(replay, console())
    if page:
        from sharkcheck.render.page import replay_page

        page.write(replay_page(replay))
