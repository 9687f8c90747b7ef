"""Running a session, and printing one solution's report, or JSON."""

import json

import click

from sharkcheck.checking.session import Session
from sharkcheck.commands.common import complain
from sharkcheck.render.progress import progress
from sharkcheck.render.terminal import console
from sharkcheck.report import Report


def json_lines(session: Session) -> list[Report]:
    reports = []
    with progress(session.checks) as display:
        for report in session.reports(display.update):
            reports.append(report)
            with display.paused():
                click.echo(json.dumps(report.to_dict()))
    for report in reports:
        if report.verdict == "not-checked":
            for note in report.notes[: 2 if len(reports) == 1 else 1]:
                complain(f"{report.path}: {note}")
    return reports


def show(session: Session) -> list[Report]:
    from sharkcheck.render.report import show_report

    with progress(session.checks) as display:
        [report] = session.reports(display.update)
    if report.verdict == "not-checked":
        for note in report.notes[:2]:
            complain(f"{report.path}: {note}")
    else:
        show_report(report, console())
    return [report]
