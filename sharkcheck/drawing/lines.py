"""Fitting text into lines. Widths are in a terminal's columns, of which a Korean letter takes two."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells

WIDTH = 78
"""80 columns, less an indent of 2."""
GAP = 2
HALF = (WIDTH - GAP) // 2

_WORD = re.compile(r"\S*\(\d+, \d+\)\S*|\S+")  # a cell, such as (3, 2), is one word


def paragraph(text: str, width: int) -> list[str]:
    """Wrap prose."""
    return wrap(_WORD.findall(text), width)


def wrap(words: Iterable[str], width: int, between: str = " ") -> list[str]:
    """Return lines of at most `width` columns. A word is broken only if it is longer than a line."""
    lines = [""]
    for word in words:
        joined = lines[-1] + between + word if lines[-1] else word
        if cell_len(joined) <= width:
            lines[-1] = joined
        else:
            lines = [*filter(None, lines), *chop_cells(word, width)]
    return lines


def hanging(text: str, width: int, margin: str) -> list[str]:
    """Wrap a line, with `margin` before each later one. No word is broken, so a path can still be copied."""
    first, *others = re.findall(r" *[^ ]+", text) or [""]
    lines = [first]
    for word in others:
        if cell_len(lines[-1] + word) <= width:
            lines[-1] += word
        else:
            lines.append(margin + word.lstrip(" "))
    return lines


def centred(text: str, width: int) -> str:
    return f"{text:^{width - cell_len(text) + len(text)}}"


def flush_right(text: str, width: int) -> str:
    return " " * (width - cell_len(text)) + text


def beside(blocks: Sequence[Sequence[str]]) -> list[str]:
    """Put two blocks of lines side by side, each in half of the width."""
    return [
        "".join(line + " " * (HALF + GAP - cell_len(line)) for line in lines).rstrip()
        for lines in zip_longest(*blocks, fillvalue="")
    ]


def first_unequal(one: Iterable[object], other: Iterable[object]) -> int | None:
    """Return the first index at which two sequences differ or one of them ends. None if they are equal."""
    return next((at for at, (left, right) in enumerate(zip_longest(one, other)) if left != right), None)


def excerpt(text: str, most: int, other: str = "") -> str:
    """Cut a text to about `most` characters, around the first place where it differs from `other`."""
    same = first_unequal(text, other) or 0
    start = 0 if same < most * 3 // 4 or max(len(text), len(other)) <= most else same - most // 2
    return "..." * (start > 0) + text[start : start + most] + "..." * (start + most < len(text))


def one_line(text: str, most: int, other: str = "") -> str:
    """Return an `excerpt` of a text, with a slash for each line break."""
    text = text if other else text[: 2 * most + 2]  # it may have millions of lines
    return excerpt(" / ".join(text.splitlines()), most, " / ".join(other.splitlines()))
