"""Showing inputs and outputs that may be long, or of many lines."""

from functools import lru_cache
from itertools import islice

from sharkcheck.drawing.lines import excerpt, first_unequal
from sharkcheck.i18n import _
from sharkcheck.tokens import lines, tokens

MOST_LINES = 40
MOST_CHARACTERS = 2000
LONGEST_LINE = 70
AROUND = 3
"""How many lines are shown before and after the one that differs."""


def line_count(text: str) -> int:
    """Count the lines, without empty ones at the end. An empty text has one."""
    return text.rstrip("\r\n").count("\n") + 1


def line_at(text: str, index: int) -> str:
    return next(islice(lines(text), index, None), "")


def is_long(text: str) -> bool:
    return line_count(text) > MOST_LINES or len(text.rstrip("\r\n")) > MOST_CHARACTERS


def shortened(text: str) -> tuple[str, str]:
    """Return the start of a long text and a sentence that says so, or a short text and no sentence."""
    count = line_count(text)
    if not is_long(text):
        return "\n".join(islice(lines(text), count)), ""
    sentence = _("This is cut short. In all it has {characters:,} characters.")
    start = [excerpt(line, LONGEST_LINE) for line in islice(lines(text), min(count, MOST_LINES // 2))]
    return "\n".join(start + ["..."] * (len(start) < count)), sentence.format(characters=len(text))


@lru_cache(maxsize=1)
def first_lines_apart(expected: str, got: str) -> tuple[int, int] | None:
    """Return the index of the line, in each output, of the first token that differs. None if none does.

    An output that has ended by then gets the index past its last token's line.
    """
    at = first_unequal(tokens(expected), tokens(got))
    return None if at is None else (_line_of_token(expected, at), _line_of_token(got, at))


def _line_of_token(text: str, token: int) -> int:
    index = -1
    for index, line in enumerate(lines(text.rstrip())):
        token -= len(line.split()) if len(line) < MOST_CHARACTERS else sum(1 for _each in tokens(line))
        if token < 0:
            return index
    return index + 1


def differing_lines(expected: str, got: str, most: int = LONGEST_LINE) -> tuple[str, str]:
    """Return the first line that differs in each output, cut to the part that differs."""
    one, other = map(line_at, (expected, got), first_lines_apart(expected, got) or (0, 0))
    return excerpt(one, most, other), excerpt(other, most, one)


def where_apart(expected: str, got: str) -> str:
    """Say where an output first leaves an expected one of several lines. Otherwise return ""."""
    apart = first_lines_apart(expected, got)
    if apart is None or line_count(expected) < 2 or not got.strip():
        return ""
    if apart[1] == line_count(got.rstrip()):
        return _("The output ends too soon, after line {line:,}.").format(line=apart[1])
    return _("The first difference is on line {line:,} of the output.").format(line=apart[1] + 1)


def around_the_difference(expected: str, got: str) -> tuple[str, str]:
    """Return the lines of each output around the first that differs, with their numbers."""
    one, other = first_lines_apart(expected, got) or (0, 0)
    its_line, other_line = differing_lines(expected, got)
    return _numbered(expected, one, its_line), _numbered(got, other, other_line)


def _numbered(text: str, marked: int, instead: str) -> str:
    """The marked line is shown as `instead`."""
    count = line_count(text)
    shown = range(max(0, marked - AROUND), min(count, marked + AROUND + 1))
    width = len(str(shown.stop))
    rows = [
        f"> {index + 1:>{width}} | {instead}"
        if index == marked
        else f"  {index + 1:>{width}} | {excerpt(line, LONGEST_LINE)}"
        for index, line in zip(shown, islice(lines(text), shown.start, None), strict=False)
    ]
    return "\n".join(
        ["  ..."] * (shown.start > 0) + [*map(str.rstrip, rows)] + ["  ..."] * (shown.stop < count)
    )
