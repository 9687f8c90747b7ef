"""The kinds of edit: the changes that contestants make to wrong programs, each with how likely it is.

A kind is a function from a program to proposals. It may propose what does not compile, or changes nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from sharkcheck.repair.edit import Edit, Proposal, overlap, replacements_of
from sharkcheck.repair.kinds import (
    conditions,
    containers,
    copies,
    insertions,
    numbers,
    omissions,
    operators,
    statements,
    tables,
    uncounted,
    variables,
)
from sharkcheck.repair.nodes import Node
from sharkcheck.repair.writing import Writer

_MODULES = (
    operators,
    numbers,
    variables,
    conditions,
    uncounted,
    statements,
    insertions,
    omissions,
    tables,
    copies,
    containers,
)
MOST_REPEATS = 4


def proposals(code: Writer, go_on: Callable[[], None] = lambda: None) -> list[Proposal]:
    """Return all that is worth trying on a program, the likeliest first. `go_on` may raise, to stop this."""
    found = []
    for proposal in (proposal for module in _MODULES for kind in module.KINDS for proposal in kind(code)):
        go_on()
        start = proposal.edits[0].replacements[0].start
        if not any(function.start < start <= function.end for function in code.unused_functions):
            found.append(proposal)
    distinct: dict[object, Proposal] = {}
    for proposal in sorted([*found, *_repeated(code, found)], key=lambda proposal: -proposal.weight):
        replacements = replacements_of(proposal.edits)
        is_change = any(code.text[start:end] != text for start, end, text in replacements)
        if is_change and not overlap(replacement[:2] for replacement in replacements):
            distinct.setdefault(tuple(replacements), proposal)
    return list(distinct.values())


def _repeated(code: Writer, found: Iterable[Proposal]) -> Iterator[Proposal]:
    """Yield the same edit in all the like statements of a function: a slip is often copied and pasted."""
    statements_at = {code.line_at(node.start): node for node in reversed(code.statements)}
    groups: dict[object, dict[Edit, Proposal]] = defaultdict(dict)
    for proposal in found:
        [edit, *others] = proposal.edits
        [(start, end, text), *more] = edit.replacements
        if proposal.weight >= 0.2 and end > start and not (others or more) and edit.line in statements_at:
            statement = statements_at[edit.line]
            like = statement.inside("function"), _shape(statement), code.text[start:end], text
            groups[like][edit] = proposal
    for group in groups.values():
        if 1 < len(group) <= MOST_REPEATS:
            first = next(iter(group.values()))
            yield first._replace(weight=0.6 * first.weight, edits=tuple(group))


def _shape(statement: Node) -> tuple[str, ...]:
    """Return what like statements share: the kinds of their first few nodes."""
    return tuple(node.kind for node, _nth in zip(statement.walk(), range(4), strict=False))
