"""Another variable: `cj` for `ci`, `new_board` for `board`, `(x, y)` for `(nx, ny)`."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from sharkcheck.repair.cells import are_alike, coordinates
from sharkcheck.repair.edit import Proposal
from sharkcheck.repair.nodes import Node, called
from sharkcheck.repair.writing import Writer, instead_of, reads_input, siblings

NEARBY_LINES = 3
MOST_STRANGERS = 6


def namesakes(code: Writer) -> Iterator[Proposal]:
    names, uses = code.names, code.names.uses(code.root)
    lines: dict[str, set[int]] = defaultdict(set)
    for name in code.find("name"):
        lines[name.text].add(code.line_at(name.start))
    partners = {*code.cells.pairs, *(pair[::-1] for pair in code.cells.pairs)}
    for use in uses:
        visible, line = names.visible(use), code.line_at(use.start)
        near = set(range(line - NEARBY_LINES, line + NEARBY_LINES + 1))
        damping = 0.3 if use.role == "left" and use.parent and use.parent.kind == "assign" else 1
        is_written = (
            use.parent is not None and use.parent.kind in ("assign", "step") and use is use.parent.children[0]
        )
        strangers = 0
        for other, its_type in visible.items():
            if other == use.text or its_type != visible[use.text] or (is_written and other in code.constants):
                continue
            is_near = not near.isdisjoint(lines[other])
            if (use.text, other) in partners or _is_derived(code, use.text, other):
                weight = 0.25 if is_near else 0.12
            elif are_alike(use.text, other):
                weight = (0.15 if is_near else 0.05) * (0.4 if len(other) == len(use.text) == 1 else 1)
            elif is_near:
                weight = 0.03 if its_type == "int" else 0.08
            else:
                weight, strangers = 0.004 if its_type == "int" else 0.03, strangers + 1
                if strangers > MOST_STRANGERS and its_type == "int":
                    continue
            yield code.rewrite("variable", weight * damping, use, other)


def throughout(code: Writer) -> Iterator[Proposal]:
    """Replace a variable wherever a statement, or two in a row, has it."""
    simple = [
        node for node in code.statements if node.kind in ("action", "declaration") and not reads_input(node)
    ]
    groups = [[node] for node in simple] + [
        [*both] for both in pairwise(simple) if both[1] in siblings(both[0])
    ]
    for group in groups:
        uses: dict[str, list[Node]] = defaultdict(list)
        for use in (use for statement in group for use in code.names.uses(statement)):
            uses[use.text].append(use)
        visible = code.names.visible(group[0])
        for name, places in uses.items():
            if len(places) > 1 and places[0].statement is group[0] and places[-1].statement is group[-1]:
                for other, its_type in visible.items():
                    if (
                        its_type == visible.get(name)
                        and len(other) + len(name) > 2
                        and are_alike(name, other)
                    ):
                        yield code.propose(
                            "variable", 0.08, group[0], *(instead_of(use, other) for use in places)
                        )


def cells(code: Writer) -> Iterator[Proposal]:
    """Exchange a row and a column, or take those of another cell."""
    for node in code.nodes:
        both = coordinates(node)
        if not both or both[0] in code.names.declaring:
            continue
        row, column = both
        if code.names.type_of(row) != code.names.type_of(column):
            continue
        yield code.propose("variable", 0.25, node, instead_of(row, column.text), instead_of(column, row.text))
        if any(code.cells.pairs_in(node)):
            for other in code.cells.pairs_at(node):
                if row.text not in other and column.text not in other:
                    weight = 0.3 if _is_derived(code, row.text, other[0]) else 0.08
                    yield code.propose("variable", weight, node, *map(instead_of, both, other))


def fields(code: Writer) -> Iterator[Proposal]:
    types = code.names.fields | {"first": "part", "second": "part"}
    for node in code.find("member"):
        name = node.children[-1]
        owner = code.names.type_of(node.children[0])
        others = (
            types
            if code.is_python or name.text in ("first", "second")
            else code.names.fields_of.get(owner, {})
        )
        if name.text in types and node.role != "function":
            for other, its_type in others.items():
                if its_type == types[name.text]:
                    is_partner = are_alike(name.text, other) or its_type == "part"
                    yield code.rewrite("variable", 0.25 if is_partner else 0.04, name, other)


def for_constants(code: Writer) -> Iterator[Proposal]:
    """Put a variable where a number is stored, or 1 where a variable is added."""
    for node in code.find("assign"):
        value = node.children[-1]
        if (value.kind == "number" and node.children[0].kind != "name") or (
            node.operator == "+=" and value.value == 1
        ):
            for other, its_type in list(code.names.visible(node).items())[:10]:
                if its_type == "int":
                    yield code.rewrite("variable", 0.02, value, other)
        elif node.operator == "+=" and code.names.type_of(value) == "int" and not called(value):
            yield code.rewrite("number", 0.03, value, "1")


def constants_for(code: Writer) -> Iterator[Proposal]:
    """Put 0 for the last index, as when items are taken from the front, and 1 for what is added."""
    for use in code.names.uses(code.root):
        parent = use.bracketed.parent or use
        if code.names.type_of(use) == "int" and use.bracketed is parent.children[-1]:
            if parent.kind == "index" and (parent.parent or parent).kind != "index":
                yield code.rewrite("number", 0.06, use, "0")
            elif parent.kind == "arithmetic" and parent.operator in ("+", "-"):
                yield code.rewrite("number", 0.1, use, "1")


def _is_derived(code: Writer, one: str, other: str) -> bool:
    """Return whether either variable is computed from the other."""
    return code.names.origins.get(one) == other or code.names.origins.get(other) == one


KINDS = (namesakes, throughout, cells, fields, for_constants, constants_for)
