"""Which lines of the solution a report quotes and marks. The terminal and the page share it."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from sharkcheck.i18n import _
from sharkcheck.report.data import Listing, Report

MARGIN = 4
"""The most that is shown of the indentation that all rows share."""


class Row(NamedTuple):
    line: int
    text: str
    is_named: bool
    has_run: bool


def quote(listing: Listing | None, line: int | None, around: int, ran: Collection[int] = ()) -> list[Row]:
    """Return a line with so many on either side, or nothing if the source has no such line."""
    if listing is None or line is None or not 1 <= line <= len(listing.lines):
        return []
    near = range(max(1, line - around), min(len(listing.lines), line + around) + 1)
    with_text = [number for number in near if listing.lines[number - 1].strip() or number == line]
    numbers = range(with_text[0], with_text[-1] + 1)
    texts = dedented(listing.lines[number - 1] for number in numbers)
    return [Row(nth, text, nth == line, nth in ran) for nth, text in zip(numbers, texts, strict=True)]


def dedented(lines: Iterable[str]) -> list[str]:
    texts = [line.expandtabs(4).rstrip() for line in lines]
    cut = max(0, min((len(text) - len(text.lstrip()) for text in texts if text), default=0) - MARGIN)
    return [text[cut:] for text in texts]


def note_line(report: Report, note: str) -> int | None:
    return report.listing.note_lines.get(note) if report.listing else None


def phase_lines(report: Report) -> tuple[int, ...]:
    difference = report.diagnosis and report.diagnosis.first_difference
    return difference.phase_lines if difference else ()


def named_lines(report: Report) -> set[int]:
    """Return every line that some part of the report names."""
    repair, difference = (
        report.repair or report.slow_repair,
        report.diagnosis and report.diagnosis.first_difference,
    )
    parts = (*report.faults, *report.warnings, *(repair.edits if repair else ()), difference, report.slowness)
    lines = [part.line for part in parts if part] + [note_line(report, note) for note in report.notes]
    return set(filter(None, lines))


def about_the_traced_line(line: int) -> str:
    sentence = _(
        "Line {line} is where the fault first shows. The mistake may be in a line that ran before it."
    )
    return sentence.format(line=line)


def about_the_phase(report: Report) -> str:
    """Say which lines ran in the traced phase, or return "" if that is not known."""
    if not (report.listing and (lines := phase_lines(report))):
        return ""
    return _("These lines ran in that phase: {lines}.").format(lines=_ranges(lines, report.listing.lines))


def _ranges(numbers: Sequence[int], lines: Sequence[str]) -> str:
    """A range goes on over lines that cannot run, such as blank ones."""
    code = [
        number
        for number, text in enumerate(lines, 1)
        if number in numbers or text.partition("#")[0].strip() not in ("", "else:")
    ]
    runs = (list(group) for has_run, group in groupby(code, numbers.__contains__) if has_run)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
