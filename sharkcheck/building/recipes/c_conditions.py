"""Which lines of C a judge's preprocessor leaves out, so that no note mentions them."""

import re

from sharkcheck.building.working_copy import WorkingCopy

_DEFINED_ON_JUDGE = frozenset({"ONLINE_JUDGE", "BOJ", "__GNUC__", "__linux__", "__cplusplus"})


def skipped_lines(copy: WorkingCopy) -> set[int]:
    """Return the lines that are left out. A condition on more than one macro skips nothing."""
    defined = set(_DEFINED_ON_JUDGE)
    conditions: list[bool | None] = []
    skipped = set()
    for number, line in enumerate(copy.code.split("\n"), 1):
        found = re.match(r"\s*#\s*(\w+)(.*)", line)
        directive, rest = (found[1], found[2].strip()) if found else ("", "")
        if directive in ("if", "ifdef", "ifndef"):
            conditions.append(_holds(directive, rest, defined))
        elif directive in ("else", "elif") and conditions:
            conditions[-1] = False if conditions[-1] else None
        elif directive == "endif" and conditions:
            conditions.pop()
        elif False in conditions:
            skipped.add(number)
        elif directive == "define":
            defined.update(re.findall(r"\w+", rest)[:1])
    return skipped


def _holds(directive: str, condition: str, defined: set[str]) -> bool | None:
    found = re.fullmatch(r"(!?)\s*(defined\b)?[\s(]*(\w+)[\s)]*", condition)
    if found is None:
        return None
    negated, name = bool(found[1]) or directive == "ifndef", found[3]
    if directive == "if" and not found[2] and name in defined - _DEFINED_ON_JUDGE:
        return None  # its value decides
    return (name in defined or (name.isdecimal() and name != "0")) != negated
