"""Showing inputs and outputs that may be long, or of many lines."""

from collections.abc import Sequence

from sharkcheck.drawing.lines import excerpt, first_unequal
from sharkcheck.i18n import _

MOST_LINES = 40
MOST_CHARACTERS = 2000
LONGEST_LINE = 70
AROUND = 3
"""How many lines are shown before and after the one that differs."""


def lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").rstrip("\n").split("\n")


def shortened(text: str) -> tuple[str, str]:
    """Return the start of a long text and a sentence that says so, or a short text and no sentence."""
    lines = lines_of(text)
    whole = "\n".join(lines)
    if len(lines) <= MOST_LINES and len(whole) <= MOST_CHARACTERS:
        return whole, ""
    sentence = _("This is cut short. In all it has {characters:,} characters, which --json gives.")
    start = [excerpt(line, LONGEST_LINE) for line in lines[: MOST_LINES // 2]]
    return "\n".join(start + ["..."] * (len(start) < len(lines))), sentence.format(characters=len(text))


def first_lines_apart(expected: str, got: str) -> tuple[int, int] | None:
    """Return the index of the line, in each output, of the first token that differs. None if none does.

    An output that has ended by then gets the index past its last token's line.
    """
    at = first_unequal(expected.split(), got.split())
    return None if at is None else (_line_of_token(expected, at), _line_of_token(got, at))


def _line_of_token(text: str, token: int) -> int:
    lines = lines_of(text.rstrip()) if text.strip() else []
    for index, line in enumerate(lines):
        token -= len(line.split())
        if token < 0:
            return index
    return len(lines)


def differing_lines(expected: str, got: str, most: int = LONGEST_LINE) -> tuple[str, str]:
    """Return the first line that differs in each output, cut to the part that differs."""
    one, other = (
        "".join(lines_of(text)[index : index + 1])
        for text, index in zip((expected, got), first_lines_apart(expected, got) or (0, 0), strict=True)
    )
    return excerpt(one, most, other), excerpt(other, most, one)


def where_apart(expected: str, got: str) -> str:
    """Say where an output first leaves an expected one of several lines. Otherwise return ""."""
    apart = first_lines_apart(expected, got)
    if apart is None or len(lines_of(expected)) < 2 or not got.strip():
        return ""
    if apart[1] == len(lines_of(got.rstrip())):
        return _("The output ends too soon, after line {line:,}.").format(line=apart[1])
    return _("The first difference is on line {line:,} of the output.").format(line=apart[1] + 1)


def numbered(lines: Sequence[str], marked: int, instead: str) -> list[str]:
    """Return the lines around one, with their numbers. That one is marked, and shown as `instead`."""
    shown = range(max(0, marked - AROUND), min(len(lines), marked + AROUND + 1))
    width = len(str(shown.stop))
    rows = [
        f"> {index + 1:>{width}} | {instead}"
        if index == marked
        else f"  {index + 1:>{width}} | {excerpt(lines[index], LONGEST_LINE)}"
        for index in shown
    ]
    return (
        ["  ..."] * (shown.start > 0) + [row.rstrip() for row in rows] + ["  ..."] * (shown.stop < len(lines))
    )
