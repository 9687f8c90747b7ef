"""Which edits to try first. A proposal's own weight is multiplied by what is known about the fault."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from sharkcheck.repair.edit import Kind, Proposal
from sharkcheck.repair.nodes import Code, Node, called, function_name
from sharkcheck.report import Fault

NOT_RUN = 0.02
"""For a line that the failing case does not run. Coverage is rough, so it is not ruled out."""
NEARBY_LINES = 3

_SUGGESTED: dict[str, tuple[Kind, ...]] = {
    r"ties?|clockwise|order|direction|table": ("table", "operator"),
    r"lasts|range|late|early|one|two|three|stays|catch|shifted|many": ("number", "operator"),
    r"not|never|unscored|skipped|vanish|keeps": ("insert", "tighten"),
    r"forbidden|stops|avoids?|cleared": ("loosen", "delete"),
    r"twice|empty": ("tighten", "delete"),
    r"shares?": ("copy", "insert"),
    r"before|after": ("move",),
}
"""The kinds of edit that undo a misreading, by the words in its id."""


class Clues(NamedTuple):
    """What the check found out about the fault."""

    faults: Sequence[Fault] = ()
    """What a runtime or a sanitizer said."""
    traced_line: int | None = None
    """The line after which the program's state was first wrong."""
    misreadings: Collection[str] = ()


def with_clues(code: Code, proposals: Sequence[Proposal], clues: Clues) -> list[Proposal]:
    """Return the proposals with new weights, the likeliest first."""
    words = {word for name in clues.misreadings for word in name.split("-")}
    kinds = {
        kind
        for pattern, kinds in _SUGGESTED.items()
        if any(re.fullmatch(pattern, word) for word in words)
        for kind in kinds
    }
    factors = dict.fromkeys(_phase(code, clues.traced_line) if clues.traced_line else (), 2.5)
    for line in filter(None, (fault.line for fault in clues.faults)):
        factors |= {near: max(3, factors.get(near, 0)) for near in range(line - NEARBY_LINES, line + 1)} | {
            line: 6
        }

    def weight(proposal: Proposal) -> float:
        place = max(factors.get(edit.line, 1) for edit in proposal.edits)
        return proposal.weight * place * (2.5 if proposal.kind in kinds else 1)

    return sorted((each._replace(weight=weight(each)) for each in proposals), key=lambda each: -each.weight)


def suspicion(failing: frozenset[int], passing: Sequence[frozenset[int]]) -> dict[int, float]:
    """Return a factor for each line that a failing case runs. One that passing cases seldom run gets more."""
    return {
        line: 1 + 3 * sum(line not in lines for lines in passing) / (len(passing) + 1) for line in failing
    }


def _phase(code: Code, line: int) -> Iterator[int]:
    """Yield the lines of the statement that ends at a line, and of all the functions that it calls."""
    spanning = [
        node for node in code.statements if code.line_at(node.start) <= line <= code.line_at(node.end)
    ]
    ending = [node for node in spanning if line in (code.line_at(node.start), code.line_at(node.end))]
    functions = {function_name(node): node for node in code.find("function")}
    reached: list[Node] = ending[:1] or spanning[-1:]
    for node in reached:
        yield from range(code.line_at(node.start), code.line_at(node.end) + 1)
        reached += [
            functions.pop(name) for name in dict.fromkeys(map(called, node.find("call"))) if name in functions
        ]
