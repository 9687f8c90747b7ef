"""Running a class's session, and printing its verdicts, its table and what was skipped."""

from collections.abc import Sequence

from sharkcheck.checking.session import Session
from sharkcheck.commands.common import complain
from sharkcheck.i18n import _
from sharkcheck.render.progress import progress
from sharkcheck.render.terminal import console
from sharkcheck.report import Report
from sharkcheck.report.classroom import Roster, Skipped, skipped_by_reason


def announce(session: Session) -> list[Report]:
    """Show each verdict as it is reached. Return the reports in the session's order."""
    from sharkcheck.render.table import verdict_line

    reports, width = {}, console().width
    with progress(session.checks) as display:
        for index, report in session.as_finished(display.update):
            reports[index] = report
            if len(session.checks) > 1:
                display.announce(verdict_line(report, width))
    return [reports[index] for index in sorted(reports)]


def show(reports: Sequence[Report], roster: Roster) -> None:
    from sharkcheck.render.report import show_repair
    from sharkcheck.render.table import show_table

    output = console()
    if len(reports) > 1 and not output.is_terminal:  # the verdicts' lines stand above
        output.print()
    show_table(reports, output, roster)
    for report in reports:
        show_repair(report, output, report.path)


def complain_of_skipped(skipped: Sequence[Skipped]) -> None:
    for title, paths in skipped_by_reason(skipped):
        complain(_("Skipped. {reason}: {paths}").format(reason=title, paths=", ".join(map(str, paths))))
