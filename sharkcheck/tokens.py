"""The tokens and lines of a text, a chunk at a time.

`str.split` on an output of 30 MB would need over ten times as much memory.
"""

import re
from collections.abc import Iterator
from itertools import chain, zip_longest

_TOKEN_CHUNK = re.compile(r"(?s).{1,65536}\S*")
_LINE_CHUNK = re.compile(r"(?s).{1,65536}[^\n]*\n?")


def tokens(text: str, start: int = 0) -> Iterator[str]:
    """Yield what `text[start:].split()` holds."""
    return chain.from_iterable(chunk[0].split() for chunk in _TOKEN_CHUNK.finditer(text, start))


def lines(text: str) -> Iterator[str]:
    """Yield the lines without their ends, be they LF or CRLF. An empty text has none."""
    chunks = (chunk[0].replace("\r\n", "\n") for chunk in _LINE_CHUNK.finditer(text))
    return chain.from_iterable(chunk.removesuffix("\n").split("\n") for chunk in chunks)


def unequal_tokens(one: str, other: str) -> Iterator[tuple[str, str]]:
    """Yield each pair of tokens that differ. Past the end of one text, its token is ""."""
    start = _equal_until(one, other)
    pairs = zip_longest(tokens(one, start), tokens(other, start), fillvalue="")
    return (pair for pair in pairs if pair[0] != pair[1])


def _equal_until(one: str, other: str) -> int:
    """Return a place between tokens up to which two texts are the same. It is quicker than splitting."""
    for chunk in _TOKEN_CHUNK.finditer(one):
        start, end = chunk.span()
        if one[start : end + 1] != other[start : end + 1]:
            return start
    return len(one)


def same_tokens(one: str, other: str) -> bool:
    return one == other or not any(unequal_tokens(one, other))
