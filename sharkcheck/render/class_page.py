"""A class's reports as one HTML page, and one student's as a page to hand out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sharkcheck.i18n import _, ngettext
from sharkcheck.render.html import render
from sharkcheck.render.page import Gallery, Replayable, solution_page
from sharkcheck.report import Report, classroom, verdicts
from sharkcheck.report.classroom import NO_ROSTER, Roster, Skipped
from sharkcheck.report.common_faults import common_faults, counted

LONGEST_CAUSE = 140
"""Characters."""


class Tally(NamedTuple):
    name: str
    detail: str
    tone: str
    number: int


class Card(NamedTuple):
    title: str
    whole: int
    """What a full bar stands for."""
    tallies: list[Tally]
    unit: str = ""


def report_page(
    reports: Sequence[Report], problems: Iterable[Replayable] = (), roster: Roster = NO_ROSTER
) -> str:
    """Return one solution's report, or a class's table followed by every report."""
    if len(reports) == 1 and roster == NO_ROSTER:
        return solution_page(reports[0], problems)
    title = counted(len(reports), NO_ROSTER)
    if roster.students:
        title = f"{counted(len(roster.students), roster)}, {title}"
    cards = [_verdicts(reports), _warnings(reports), _faults(reports, roster)]
    return _page(title, reports, problems, roster, cards if len(reports) > 1 else [])


def student_page(
    name: str, reports: Sequence[Report], skipped: Sequence[Skipped], problems: Iterable[Replayable] = ()
) -> str:
    """Return a page of these reports alone, with each one open."""
    if len(reports) == 1 and not skipped:
        return solution_page(reports[0], problems)
    return _page(name, reports, problems, Roster((), tuple(skipped)), [])


def _page(
    title: str,
    reports: Sequence[Report],
    problems: Iterable[Replayable],
    roster: Roster,
    cards: Sequence[Card],
) -> str:
    gallery = Gallery(problems)
    solutions = [gallery.solution(report) for report in reports]
    return render(
        "class.html",
        pictures=gallery.pictures,
        solutions=solutions,
        reports=reports,
        summary=title,
        cards=cards,
        grid=classroom.grid(reports, roster.students) if roster.students else None,
        short_names=lambda indexes: classroom.short_names([reports[index] for index in indexes]),
        cases=_cases,
        cause=_cause,
        skipped=classroom.skipped_by_reason(roster.skipped),
    )


def _cause(report: Report) -> str:
    """Return a cause cut to fit a cell. A `name` that the cut falls in is closed, so it is still code."""
    whole = verdicts.cause_or_warnings(report)
    if len(whole) <= LONGEST_CAUSE:
        return whole
    start = whole[:LONGEST_CAUSE].rsplit(" ", 1)[0]
    return start + "..." + "`" * (start.count("`") % 2 and "`" in whole[len(start) :])


def _cases(report: Report) -> str:
    return ngettext("{count:,} case", "{count:,} cases", report.cases).format(count=report.cases)


def _verdicts(reports: Sequence[Report]) -> Card:
    counts = Counter((verdicts.verdict_name(report), verdicts.tone(report)) for report in reports)
    tallies = [Tally(name, "", tone, count) for (name, tone), count in counts.most_common()]
    return Card(_("Verdicts"), len(reports), tallies)


def _warnings(reports: Sequence[Report]) -> Card:
    tallies = [Tally(title, "", "warned", count) for title, count in verdicts.warning_counts(reports)]
    return Card(_("Warnings"), len(reports), tallies)


def _faults(reports: Sequence[Report], roster: Roster) -> Card:
    tallies = [
        Tally(kind.title, kind.detail, "misread" if kind.is_one_fault else "not-checked", count)
        for kind, count in common_faults(reports, roster)
    ]
    unit = _("Each student is counted once.") if roster.students else ""
    return Card(_("The commonest faults"), len(roster.students or reports), tallies, unit)
