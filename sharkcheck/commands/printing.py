"""Running a session, and printing one solution's report, or JSON."""

import json

import click

from sharkcheck.checking.session import Session
from sharkcheck.commands.common import complain
from sharkcheck.render.progress import progress
from sharkcheck.render.terminal import console
from sharkcheck.report import Report

SETTLED_PARTS = {"explaining": 1, "repairing": 2, "done": 3}
"""How many of a report's parts no longer change, by the check's stage."""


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
    """Print each part of the report as soon as it is settled."""
    [check] = session.checks
    shown = 0

    def show_up_to(settled: int, report: Report) -> None:
        nonlocal shown
        # Imported on use: rich takes longer to load than a short check.
        from sharkcheck.render.report import show_report
        from sharkcheck.report.text import PARTS

        show_report(report, console(), PARTS[shown:settled])
        shown = settled

    def on_tick() -> None:
        if check.stage != "done" and (settled := SETTLED_PARTS.get(check.stage, 0)) > shown:
            with display.paused():
                show_up_to(settled, check.report)
        display.update()

    with progress(session.checks) as display:
        [report] = session.reports(on_tick)
    if report.verdict == "not-checked":
        for note in report.notes[:2]:
            complain(f"{report.path}: {note}")
    else:
        show_up_to(SETTLED_PARTS["done"], report)
    return [report]
