"""Changing a declaration in C or C++: a wider type, a larger array, a first value.

One build cannot hold these beside the original, so each costs a build of its own. They are therefore
proposed only for the variables on a line that a sanitizer has named.
"""

import re
from collections.abc import Iterator, Sequence

from sharkcheck.repair.edit import Proposal, Replacement
from sharkcheck.repair.names import assignments
from sharkcheck.repair.nodes import Node, indexed
from sharkcheck.repair.writing import Writer, instead_of
from sharkcheck.report import Fault

MOST = 4


def for_faults(code: Writer, faults: Sequence[Fault]) -> list[Proposal]:
    """Return the few that are worth a build, the likeliest first."""
    found: list[Proposal] = []
    for fault in faults if code.grammar in ("c", "cpp") else ():
        names = [name for name in code.find("name") if code.line_at(name.start) == fault.line]
        if "signed integer overflow" in fault.message:
            found += _wider(code, names)
        elif index := re.search(r"index (\d+) out of bounds for type '.*?\[(\d+)]", fault.message):
            found += _larger(code, names, int(index[1]), int(index[2]))
        else:
            found += _initialised(
                code, [name for name in names if re.search(rf"\b{name.text}\b", fault.message)]
            )
    return list(dict.fromkeys(found))[:MOST]


def _wider(code: Writer, names: Sequence[Node]) -> Iterator[Proposal]:
    """Make an `int` of the line a `long long`: alone, and then with one that it is stored in."""
    declared = {node: None for name in names if (node := _declaring(code, name))}
    own = [node for node in declared if node.statement.is_statement or node.statement.parent is code.root]
    onward = [
        (name, other)
        for name in own[:1]
        for target, value in assignments(code)
        if name.text in (use.text for use in value.find("name"))
        for use in target.find("name")[:1]
        if (other := _declaring(code, use)) and other.statement is not name.statement
    ]
    for chosen in (*([name] for name in own[:2]), *onward):
        statements = [name.statement for name in chosen]
        types = [
            node
            for each in statements
            for node in (each["type"] or each).walk()
            if node.text == "int" and not node.children
        ]
        widened = {
            name.text for each in statements for name in each.find("name") if name in code.names.declaring
        }
        if types:
            wider = (instead_of(node, "long long") for node in types)
            yield code.propose("number", 1, types[0], *sorted([*wider, *_formats(code, widened)]))


def _formats(code: Writer, widened: set[str]) -> Iterator[Replacement]:
    """Yield `%lld` for each `%d` that reads or prints one of these variables."""
    for given in code.find("arguments"):
        if given.children and (form := given.children[0]).kind == "string":
            for mark, value in zip(re.finditer(r"%\d*(\w)", form.text), given.children[1:], strict=False):
                if mark[1] == "d" and widened & {name.text for name in value.find("name")[:1]}:
                    yield Replacement(form.start + mark.start(1), form.start + mark.end(1), "lld")


def _larger(code: Writer, names: Sequence[Node], index: int, size: int) -> Iterator[Proposal]:
    arrays = [name for name in names if name.parent and indexed(name.parent)[0] is name]
    declared = [node for name in arrays if (node := _declaring(code, name))]
    sizes = [
        around["size"]
        for name in declared
        for around in name.ancestors()
        if around.type == "array_declarator"
    ]
    for node in sizes:
        if node and node.value in (None, size) and index >= size:
            for factor in (1, 10):  # the largest index that was seen need not be the largest
                text = (
                    str(size * factor + 1)
                    if node.value
                    else f"{node.text} + 1"
                    if factor == 1
                    else f"10 * ({node.text})"
                )
                yield code.rewrite("number", 1, node, text)


def _initialised(code: Writer, names: Sequence[Node]) -> Iterator[Proposal]:
    for declared in filter(None, (_declaring(code, name) for name in names)):
        whole = next(
            node
            for node in (declared, *declared.ancestors())
            if node.parent is None or node.parent.type != "array_declarator"
        )
        if whole.parent and whole.parent.kind == "declaration":
            yield code.rewrite("insert", 1, whole, whole.text + (" = 0" if whole is declared else " = {0}"))


def _declaring(code: Writer, use: Node) -> Node | None:
    """Return the name in the nearest declaration of a variable before a use of it."""
    earlier = (name for name in code.names.declaring if name.text == use.text and name.start <= use.start)
    around = set(use.ancestors())
    in_scope = (
        name for name in earlier if name.statement.kind == "declaration" and name.statement.parent in around
    )
    return max(in_scope, key=lambda name: name.start, default=None)
