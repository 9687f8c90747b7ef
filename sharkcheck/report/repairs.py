"""A repair as the rows of a diff, which the terminal and the page share."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from sharkcheck.i18n import ngettext
from sharkcheck.report.data import Repair

MARGIN = 4
"""The most that is shown of the indentation that all rows share."""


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


def rows(repair: Repair) -> list[Row]:
    found = [row._replace(text=row.text.expandtabs(4).rstrip()) for row in _rows(repair)]
    margins = (len(row.text) - len(row.text.lstrip()) for row in found if row.text)
    cut = max(0, min(margins, default=0) - MARGIN)
    return [row._replace(text=row.text[cut:]) for row in found]


def _rows(repair: Repair) -> Iterator[Row]:
    for edit in repair.edits:
        new = edit.after.split("\n") if edit.after else []
        if edit.before not in new:
            yield Row(edit.line, "-", edit.before)
        kept = new.index(edit.before) if edit.before in new else None
        yield from (Row(edit.line, " " if nth == kept else "+", text) for nth, text in enumerate(new))
