"""A class's reports as one table in the terminal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from sharkcheck.drawing.escaping import plain
from sharkcheck.i18n import _, ngettext
from sharkcheck.render.report import verdict_text
from sharkcheck.report import Report
from sharkcheck.report.verdicts import cause_heading, cause_or_warnings, verdict_name, warning_counts


def show_table(reports: Sequence[Report], console: Console) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(_("File"), overflow="fold")
    table.add_column(_("Problem"), no_wrap=True)
    table.add_column(_("Verdict"), no_wrap=True)
    table.add_column(_("Cases"), justify="right", no_wrap=True)
    table.add_column(cause_heading(reports), overflow="fold")
    for report in reports:
        name, why = Text(plain(report.path)), Text(plain(cause_or_warnings(report)))
        table.add_row(name, report.problem, verdict_text(report), f"{report.cases:,}", why)
    console.print(table)
    console.print()
    for line in _summary(reports):
        console.print(line)


def _summary(reports: Sequence[Report]) -> list[str]:
    counts = _listed(Counter(map(verdict_name, reports)).most_common())
    total = ngettext("{total} solution: {counts}.", "{total} solutions: {counts}.", len(reports))
    lines = [total.format(total=len(reports), counts=counts)]
    if warnings := warning_counts(reports):
        lines.append(_("Warnings of what a judge might reject: {counts}.").format(counts=_listed(warnings)))
    if any(report.passed for report in reports):
        lines.append(_("A pass is evidence, not proof."))
    if any(report.isolated is False for report in reports):
        lines.append(_("The runs were not isolated. 'sharkcheck doctor' says why."))
    if any(report.counterexample or report.warnings or report.notes for report in reports):
        lines.append(_("For failing inputs, warnings and notes, check one file, or add --html FILE."))
    return lines


def _listed(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts)
