"""Edits, as replacements of ranges of a text, and how to make them."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple

Kind = Literal[
    "operator",
    "accumulate",
    "number",
    "variable",
    "loosen",
    "tighten",
    "delete",
    "insert",
    "move",
    "table",
    "copy",
]

_GONE = "\0"
_EMPTIED_LINE = re.compile(rf"^[ \t]*{_GONE}[ \t{_GONE}]*(?:\n|\Z)", re.MULTILINE)


class Replacement(NamedTuple):
    """New text for a range. An empty range lies between statements, and its text is a statement."""

    start: int
    end: int
    text: str


class Edit(NamedTuple):
    """Replacements that make sense only together."""

    line: int
    """It changes nothing in a run that does not reach this line."""
    replacements: tuple[Replacement, ...]
    stand_in: tuple[Replacement, ...] = ()
    """Smaller replacements with the same effect, for a build that holds many edits."""


class Proposal(NamedTuple):
    """One thing to try: an edit, or the same edit in several places."""

    kind: Kind
    weight: float
    """How likely it is to be the fix, where changing `<` to `<=` has 1."""
    edits: tuple[Edit, ...]


Candidate = frozenset[Edit]
"""A version of the program."""


def replacements_of(edits: Iterable[Edit]) -> list[Replacement]:
    return sorted(replacement for edit in edits for replacement in edit.replacements)


def applied(text: str, replacements: Iterable[Replacement], offset: int = 0) -> str:
    """Return a text, which begins at `offset`, with the replacements. A line that they empty is removed."""
    pieces, done = [], 0
    for start, end, new in sorted(replacements):
        pieces += [text[done : start - offset], new or _GONE]
        done = end - offset
    changed = "".join(pieces) + text[done:]
    return _EMPTIED_LINE.sub("", changed).replace(_GONE, "") if _GONE in changed else changed


def overlap(ranges: Iterable[tuple[int, int]]) -> bool:
    """Return whether any two ranges share a character, or are the same empty range."""
    return any(one[1] > other[0] or one == other for one, other in pairwise(sorted(ranges)))
