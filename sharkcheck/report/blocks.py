"""Blocks of text, and joining them into a report.

Parts of the text carry a role, such as "heading" or "verdict". `str(report)` drops the roles, and the
terminal's renderer gives each a colour.
"""

from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from textwrap import indent

from rich.console import Console
from rich.text import Text

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import excerpt
from sharkcheck.report.quoting import Row

Block = list[Text]
"""Lines that belong together. One that is `no_wrap` is printed exactly as it is."""

LONGEST_SOURCE_LINE = 200


def joined(blocks: Iterable[Block], width: int) -> Text:
    console = Console(file=StringIO())  # rich wants one to wrap text with
    return Text("\n\n").join(
        Text("\n").join(line for text in block for line in _wrapped(text, width, console))
        for block in blocks
        if block
    )


def _wrapped(text: Text, width: int, console: Console) -> Iterator[Text]:
    """Wrap prose with a hanging indent, and without the trailing spaces that padding would add."""
    if text.no_wrap:
        yield text
        return
    margin = len(text.plain) - len(text.plain.lstrip(" -"))
    for index, line in enumerate(text[margin:].wrap(console, max(20, width - margin))):
        line.rstrip()
        yield Text(" " * margin if index else text.plain[:margin]) + line


def prose(text: str, style: str = "") -> Block:
    return [Text(plain(text), style)] if text else []


def verbatim(text: str, margin: str = "") -> Block:
    return [Text(indent(plain(text.rstrip("\n").expandtabs(4), keep="\n"), margin), no_wrap=True)]


def listed(title: str, items: Sequence[str]) -> Block:
    return (
        [*prose(title, "heading"), *(line for item in items for line in prose(f"- {item}"))] if items else []
    )


def quoted(rows: Sequence[Row]) -> Block:
    """The named line has an arrow. If it is known which lines ran, the others are dimmed."""
    width, is_known = len(str(rows[-1].line)) if rows else 0, any(row.has_run for row in rows)
    return [
        Text.assemble(
            (f"  {'>' if row.is_named else ' '} {row.line:{width}} |", "named" if row.is_named else "aside"),
            (
                f" {plain(excerpt(row.text, LONGEST_SOURCE_LINE))}".rstrip(),
                "named" if row.is_named else "aside" if is_known and not row.has_run else "",
            ),
            no_wrap=True,
        )
        for row in rows
    ]
