"""Running a class's session, and printing its table."""

from sharkcheck.checking.session import Session
from sharkcheck.render.progress import progress
from sharkcheck.render.terminal import console
from sharkcheck.report import Report


def show(session: Session) -> list[Report]:
    from sharkcheck.render.report import show_repair
    from sharkcheck.render.table import show_table

    with progress(session.checks) as display:
        reports = list(session.reports(display.update))
    show_table(reports, console())
    for report in reports:
        show_repair(report, console(), report.path)
    return reports
