"""Which of a program's variables are a row and a column, as far as their use and their spelling tell."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise, product

from sharkcheck.repair.names import Names
from sharkcheck.repair.nodes import Code, Node, called, indexed

Pair = tuple[str, str]

MOST_PAIRS = 8

_AXES = [each.split() for each in ("row col", "row column", "first second", "x y", "r c", "i j", "n m")]
_NOT_ALWAYS_AXES = ("i j n m N M", "n m N M", "")
"""`i` may be a row, or only a counter."""


class Cells:
    def __init__(self, code: Code, names: Names) -> None:
        self._code, self._names = code, names
        self._mirrors = _mirrors({*names.all, *names.fields, "first", "second"})
        self.pairs = Counter(pair for node in code.nodes for pair in self.pairs_in(node))
        """Each with how often it is used as one."""
        self.pairs.update(list(self._pairs_by_name()))

    def pairs_in(self, node: Node) -> Iterator[Pair]:
        """Yield the names that this node itself uses as a row and a column."""
        if (both := coordinates(node)) and all(self._names.type_of(each) == "int" for each in both):
            yield both[0].text, both[1].text

    def pairs_at(self, node: Node) -> list[Pair]:
        """Return the rows and columns that can be used at a node, the commonest first."""
        visible = self._names.visible(node)

        def exists(name: str) -> bool:
            return visible.get(name) == "int" or ("." in name and name.partition(".")[0] in visible)

        return [pair for pair, _count in self.pairs.most_common() if all(map(exists, pair))][:MOST_PAIRS]

    def mirrors(self, text: str) -> list[str]:
        """Return the ways to write some code with rows for columns, and columns for rows."""

        def swapped(word: re.Match[str], kept: str) -> str:
            return word[0] if word[0] in kept.split() else self._mirrors.get(word[0], word[0])

        versions = [re.sub(r"\w+", partial(swapped, kept=kept), text) for kept in _NOT_ALWAYS_AXES]
        versions += [re.sub(r"\[([01])]", lambda index: f"[{1 - int(index[1])}]", each) for each in versions]
        return [each for each in dict.fromkeys(versions) if each != text]

    def _pairs_by_name(self) -> Iterator[Pair]:
        """Yield those that are spelt as a pair, such as `sr, sc` and `shark.r, shark.c`."""
        rows = "".join(row * count for (row, _column), count in self.pairs.items())
        letters = ("r", "i", "f", "y" if rows.count("y") > rows.count("x") else "x")
        members = (node.text for node in self._code.find("member") if node.children[0].kind == "name")
        for name in dict.fromkeys([*sorted(self._names.all), *members]):
            owner, dot, last = name.rpartition(".")
            other = owner + dot + self._mirrors.get(last, last)
            letter = next((a.lower() for a, b in zip(name, other, strict=False) if a != b), "")
            if letter in letters and {(name, other), (other, name)}.isdisjoint(self.pairs):
                yield name, other


def coordinates(node: Node) -> tuple[Node, Node] | None:
    """Return the two variables of `grid[r][c]`, or two like ones that open a call or a tuple, or None."""
    if node.kind == "index":
        parts = indexed(node)[1] if len(indexed(node)[1]) == 2 else []
    elif node.kind == "arguments" and called(node.parent or node) not in ("range", "min", "max", "print"):
        parts = node.children
    else:
        parts = node.children if node.kind == "row" else []
    for one, other in pairwise(parts[:3]):
        if {one.kind, other.kind} <= {"name", "member"}:
            is_pair = one.text != other.text and (node.kind == "index" or are_alike(one.text, other.text))
            return (one, other) if is_pair else None
    return None


@cache
def are_alike(one: str, other: str) -> bool:
    """Return whether two names are easy to mix up: `ci` and `cj`, `x` and `nx`, `board` and `new_board`."""
    short, long = sorted((one.lower(), other.lower()), key=len)
    if len(short) == len(long) and sum(a != b for a, b in zip(short, long, strict=True)) <= 1:
        return True
    if any(long.replace(*words) == short.replace(*words) for words in (("col", "row"), ("max", "min"))):
        return True
    is_a_part = long.startswith(short) or long.endswith(short)
    return is_a_part and (len(short) > 2 or len(long) <= len(short) + 1)


def _mirrors(names: set[str]) -> dict[str, str]:
    """Return the column's name for each row's, and the row's for each column's."""
    found: dict[str, str] = {}
    for (one, other), name in product(_AXES, sorted(names)):
        for part in re.finditer(one, name, re.IGNORECASE):
            new = other.upper() if part[0].isupper() else other.title() if part[0].istitle() else other
            mirror = name[: part.start()] + new + name[part.end() :]
            if mirror in names and found.keys().isdisjoint((name, mirror)):
                found |= {name: mirror, mirror: name}
    return found
