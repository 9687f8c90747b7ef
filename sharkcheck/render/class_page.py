"""A class's reports as one HTML page."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sharkcheck.i18n import _, ngettext
from sharkcheck.render.html import render
from sharkcheck.render.page import Gallery, Replayable, solution_page
from sharkcheck.report import Report, verdicts

MOST_FAULTS = 6


class Tally(NamedTuple):
    name: str
    detail: str
    tone: str
    solutions: int


def report_page(reports: Sequence[Report], problems: Iterable[Replayable] = ()) -> str:
    """Return one solution's report, or a class's table followed by every report."""
    if len(reports) == 1:
        return solution_page(reports[0], problems)
    gallery = Gallery(problems)
    solutions = [gallery.solution(report) for report in reports]
    return render(
        "class.html",
        pictures=gallery.pictures,
        solutions=solutions,
        cause_heading=verdicts.cause_heading(reports),
        summary=ngettext("{count} solution", "{count} solutions", len(reports)).format(count=len(reports)),
        tallies=[
            (_("Verdicts"), _verdicts(reports)),
            (_("Warnings"), _warnings(reports)),
            (_("The commonest faults"), _faults(reports)),
        ],
    )


def _verdicts(reports: Sequence[Report]) -> list[Tally]:
    counts = Counter((verdicts.verdict_name(report), verdicts.tone(report)) for report in reports)
    return [Tally(name, "", tone, count) for (name, tone), count in counts.most_common()]


def _warnings(reports: Sequence[Report]) -> list[Tally]:
    return [Tally(title, "", "warned", count) for title, count in verdicts.warning_counts(reports)]


def _faults(reports: Sequence[Report]) -> list[Tally]:
    counts = Counter(
        (f"{explanation.id} ({report.problem})", explanation.does)
        for report in reports
        if report.diagnosis and report.diagnosis.misreadings
        for explanation in report.diagnosis.explanations
    )
    return [Tally(name, does, "misread", count) for (name, does), count in counts.most_common(MOST_FAULTS)]
