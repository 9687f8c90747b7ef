"""A class's reports as a table in the terminal, with a summary."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from sharkcheck.i18n import _, ngettext
from sharkcheck.render.columns import GAP, filled, padded, shown, span, words
from sharkcheck.render.report import verdict_text
from sharkcheck.report import Report
from sharkcheck.report.classroom import NO_ROSTER, Roster, Skipped, grid, short_names, skipped_by_reason
from sharkcheck.report.common_faults import common_faults, counted
from sharkcheck.report.verdicts import cause_heading, cause_or_warnings, verdict_name, warning_counts

NARROWEST_CAUSE = 22
"""Columns. With fewer left, a cause goes below its row."""
USUAL_WIDTHS = (15, 5, 0)
"""Of a verdict and a problem, in lines that are printed before the widest is known."""
INDENT = 4

Row = tuple[str, Sequence[Text]]


def show_table(reports: Sequence[Report], console: Console, roster: Roster = NO_ROSTER) -> None:
    width = console.width
    if roster.students:
        blocks = [*_by_student(reports, roster, width), _causes(reports, width)]
    else:
        blocks = [_by_file(reports, width)]
    blocks += [_skipped(roster.skipped, width), _common_faults(reports, roster, width)]
    blocks += [[Text(line) for each in _summary(reports, roster) for line in filled(words(each), width)]]
    for nth, lines in enumerate(filter(None, map(list, blocks))):
        for line in [Text()] * bool(nth) + lines:
            console.print(line, soft_wrap=True)


def verdict_line(report: Report, width: int) -> Text:
    """Return the line for a check that has ended. The path comes last, and goes below if it is long."""
    cells, path = [_mark(report), Text(shown(report.problem or ""))], shown(report.path)
    if (whole := padded([*cells, Text(path)], USUAL_WIDTHS)).cell_len <= width:
        return whole
    below = (Text(" " * GAP + line) for line in filled([path], width - GAP))
    return Text("\n").join([padded(cells, USUAL_WIDTHS[:2]), *below])


def _by_file(reports: Sequence[Report], width: int) -> Iterator[Text]:
    digits = max(cell_len(_("Cases")), *(len(f"{report.cases:,}") for report in reports))
    rows: list[Row] = [(_("File"), [Text(_("Problem")), Text(_("Verdict")), Text(_("Cases"))])]
    for report in reports:
        cells = [Text(shown(report.problem or "")), verdict_text(report), Text(f"{report.cases:>{digits},}")]
        rows.append((shown(report.path), cells))
    widths = _widths(rows, width)
    start = span(widths) + GAP
    is_beside = width - start >= NARROWEST_CAUSE
    causes = [cause_heading(reports) if is_beside else "", *map(cause_or_warnings, reports)]
    for nth, (row, cause) in enumerate(zip(rows, causes, strict=True)):
        lines = _row(row, widths, width)
        indent = start if is_beside else INDENT
        why = filled(words(cause), width - indent) if cause else []
        if why and is_beside:
            lines[-1] = padded([lines[-1], Text(why.pop(0))], [span(widths), 0])
        lines += [Text(" " * indent + line) for line in why]
        yield from lines if nth else _heading(lines, width)


def _by_student(reports: Sequence[Report], roster: Roster, width: int) -> Iterator[Iterable[Text]]:
    """Yield a table for as many problems at a time as fit, and then the key."""
    headings, students = grid(reports, roster.students)
    names = [_("Student"), *(shown(name) for name, _cells in students)]
    columns = [
        [[Text(shown(heading))], *(_cell([reports[index] for index in row[nth]]) for _name, row in students)]
        for nth, heading in enumerate(headings)
    ]
    sizes = [max(line.cell_len for cell in column for line in cell) for column in columns]
    first = _name_width(names, width - max(sizes) - GAP)
    while columns:
        fit = max(1, sum(span([first, *sizes[: nth + 1]]) <= width for nth in range(len(sizes))))
        yield _students_table(names, columns[:fit], [first, *sizes[:fit]], width)
        columns, sizes = columns[fit:], sizes[fit:]
    key = [_("In brackets: the number of cases that a pass rests on.")] * any(each.passed for each in reports)
    key += [_("A * marks a pass with warnings.")] * any(each.warnings for each in reports)
    yield map(Text, filled(words(" ".join(key)), width) if key else [])


def _students_table(
    names: Sequence[str], columns: Sequence[Sequence[Sequence[Text]]], widths: Sequence[int], width: int
) -> Iterator[Text]:
    for nth, (name, *cells) in enumerate(zip(names, *columns, strict=True)):
        lines: list[Text] = []
        for level in range(max(map(len, cells))):
            across = [cell[level] if level < len(cell) else Text() for cell in cells]
            lines += _row(("" if level else name, across), widths, width)
        yield from lines if nth else _heading(lines, span(widths))


def _cell(reports: Sequence[Report]) -> list[Text]:
    """Return the lines for one student's solutions to one problem. If there are several, each is named."""
    if len(reports) < 2:
        return list(map(_mark, reports)) or [Text("-", "dim")]
    names = map(shown, short_names(reports))
    return [Text.assemble(f"{name}: ", _mark(each)) for name, each in zip(names, reports, strict=True)]


def _mark(report: Report) -> Text:
    verdict = verdict_text(report)
    if not report.passed:
        return verdict
    return Text.assemble((_("passed") + "*" * bool(report.warnings), verdict.style), f" ({report.cases:,})")


def _widths(rows: Sequence[Row], width: int) -> list[int]:
    columns = zip(*(cells for _name, cells in rows), strict=True)
    others = [max(cell.cell_len for cell in column) for column in columns]
    return [_name_width([name for name, _cells in rows], width - span(others) - GAP), *others]


def _name_width(names: Iterable[str], room: int) -> int:
    return max((size for size in map(cell_len, names) if size <= room), default=0)


def _row(row: Row, widths: Sequence[int], width: int) -> list[Text]:
    """Return a row's lines. A name that is too long for its column stands above the other cells."""
    name, cells = row
    if cell_len(name) <= widths[0]:
        return [padded([Text(name), *cells], widths)]
    return [*map(Text, filled([name], width, GAP)), padded([Text(), *cells], widths)]


def _heading(lines: Iterable[Text], width: int) -> list[Text]:
    return [*(Text(line.plain, "bold") for line in lines), Text("-" * width, "dim")]


def _section(title: str, items: Sequence[Sequence[str]], width: int) -> list[Text]:
    """Return a title and a paragraph for each item's pieces, or nothing if there are no items."""
    lines = [Text(line) for pieces in items for line in filled(pieces, width, INDENT)]
    return [Text(title, "bold"), *lines] if lines else []


def _causes(reports: Sequence[Report], width: int) -> list[Text]:
    items = [
        [f"- {shown(report.path)}: ", *words(cause)]
        for report in reports
        if (cause := cause_or_warnings(report))
    ]
    return _section(cause_heading(reports), items, width)


def _skipped(skipped: Sequence[Skipped], width: int) -> list[Text]:
    items = [[*words(f"- {title}:"), *_paths(paths)] for title, paths in skipped_by_reason(skipped)]
    return _section(_("Skipped"), items, width)


def _paths(paths: Iterable[PurePath]) -> list[str]:
    """Return pieces that name every path. Several in one folder are written as class/kim/{a.hwp, b.pdf}."""
    by_folder: dict[PurePath, list[str]] = defaultdict(list)
    for path in paths:
        by_folder[path.parent].append(shown(path.name))
    pieces = []
    for folder, names in by_folder.items():
        start = shown(folder).removesuffix(os.sep) + os.sep if folder.parts else ""
        if start and len(names) > 1:
            names[0], names[-1] = "{" + names[0], names[-1] + "}"
        pieces += [start + names[0], *names[1:]]
    return [*(f"{piece}, " for piece in pieces[:-1]), pieces[-1]]


def _common_faults(reports: Sequence[Report], roster: Roster, width: int) -> list[Text]:
    items = [
        words(f"- {counted(count, roster)}: {kind.title}" + ("" if kind.is_one_fault else f". {kind.detail}"))
        for kind, count in common_faults(reports, roster)
    ]
    return _section(_("The commonest faults"), items, width)


def _summary(reports: Sequence[Report], roster: Roster) -> list[str]:
    counts = _listed(Counter(map(verdict_name, reports)).most_common())
    total = ngettext("{total} solution: {counts}.", "{total} solutions: {counts}.", len(reports))
    lines = [total.format(total=len(reports), counts=counts)]
    if roster.students:
        lines[0] = f"{counted(len(roster.students), roster)}, {lines[0]}"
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
