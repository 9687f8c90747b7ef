"""A repair as the rows of a diff, which the terminal and the page share."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from sharkcheck.i18n import ngettext
from sharkcheck.report.data import Listing, Repair
from sharkcheck.report.quoting import dedented


class Row(NamedTuple):
    line: int
    sign: Literal["-", "+", " "]
    text: str


def title(repair: Repair, is_slow: bool) -> str:
    if is_slow:
        sentence = ngettext(
            "A change that leaves no wrong answer ({count:,} case)",
            "A change that leaves no wrong answer ({count:,} cases)",
            repair.cases,
        )
    else:
        sentence = ngettext(
            "A change that makes it pass ({count:,} case)",
            "A change that makes it pass ({count:,} cases)",
            repair.cases,
        )
    return sentence.format(count=repair.cases)


def rows(repair: Repair, listing: Listing | None = None) -> list[Row]:
    """Return the rows of every edit, and from a listing the line on either side of each."""
    found = list(_edited(repair))
    lines, edited = listing.lines if listing else [], {edit.line for edit in repair.edits}
    near = {line + step for line in edited for step in (-1, 0, 1) if 0 < line + step <= len(lines)}
    near = {line for line in near if lines[line - 1].strip()} | edited
    near |= {line + 1 for line in near if lines and line + 2 in near}  # a gap of one line would be missed
    found += [Row(line, " ", lines[line - 1]) for line in near - edited]
    found = _in_hunks(sorted(found, key=lambda row: row.line))
    return [
        row._replace(text=text) for row, text in zip(found, dedented(row.text for row in found), strict=True)
    ]


def _in_hunks(found: Sequence[Row]) -> list[Row]:
    """Among changed lines that adjoin, put the old ones before the new ones."""
    hunks: list[list[Row]] = []
    for before, row in zip([None, *found], found, strict=False):
        if not before or " " in (before.sign, row.sign) or row.line > before.line + 1:
            hunks.append([])
        hunks[-1].append(row)
    return [row for hunk in hunks for row in sorted(hunk, key=lambda row: row.sign == "+")]


def _edited(repair: Repair) -> Iterator[Row]:
    for edit in repair.edits:
        new = edit.after.split("\n") if edit.after else []
        if edit.before not in new:
            yield Row(edit.line, "-", edit.before)
        kept = new.index(edit.before) if edit.before in new else None
        yield from (Row(edit.line, " " if nth == kept else "+", text) for nth, text in enumerate(new))
