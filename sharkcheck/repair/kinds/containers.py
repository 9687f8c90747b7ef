"""A copy where a list is shared, a set for a list, and the like. Java has a few of these, Python all."""

import re
from collections.abc import Iterator

from sharkcheck.repair.edit import Proposal, Replacement
from sharkcheck.repair.nodes import Node, arguments, called, receiver
from sharkcheck.repair.writing import Writer, instead_of, reads_input

_SHALLOW = re.compile(
    r"\[(\w+)(?:\[:]|\.copy\(\))? for \1 in (?P<name>.+)]|(?P<sliced>.+)(?:\[:]|\.copy\(\))"
)


def copies(code: Writer) -> Iterator[Proposal]:
    for node in code.nodes:
        parent = node.parent
        is_kept = parent and (
            (node.role in ("right", "value") and parent.operator == "=")
            or parent.kind == "arguments"
            or (parent.kind == "row" and parent.role != "left")
        )
        if (
            not is_kept
            or not parent
            or (
                parent.parent
                and called(parent.parent) in ("len", "print", "sum", "deepcopy", "range", "enumerate")
            )
        ):
            continue
        if code.is_python and (shallow := _copied(node)):
            yield from _deep_copies(code, node, shallow, 1.5)
        elif node.kind in ("name", "index") and code.names.type_of(node).endswith("[]"):
            is_flat = code.names.type_of(node).count("[]") == 1
            if code.is_python:
                yield code.rewrite("copy", 0.4 if is_flat else 0.1, node, f"{node.text}[:]")
                yield from _deep_copies(code, node, node.text, 0.05 if is_flat else 0.4)
            elif code.grammar == "java" and is_flat:
                yield code.rewrite("copy", 0.6, node, f"{node.text}.clone()")


def own_rows(code: Writer) -> Iterator[Proposal]:
    """`[[0] * 4] * 4` holds one row four times."""
    for node in code.find("arithmetic") if code.is_python else ():
        row, count = node.children[0], node.children[-1]
        if (
            node.operator == "*"
            and row.type == "list"
            and len(row.children) == 1
            and row.children[0].find("row", "call")
        ):
            yield code.rewrite("copy", 3, node, f"[{row.children[0].text} for _ in range({count.bare.text})]")


def collections(code: Writer) -> Iterator[Proposal]:
    """Go over a list without its repeats, in another order, or without its first or last item."""
    for node in code.find("loop", "for_in_clause", "compare") if code.is_python else ():
        items = node["right"] or (node.children[-1] if node.operator.endswith("in") else None)
        if items is None or called(items) in ("range", "enumerate", "zip") or reads_input(items):
            continue
        forms = {"{}[1:]": 0.15, "{}[:-1]": 0.1}
        if node.kind != "compare":
            forms |= {"set({})": 0.4, "list({})": 0.2, "sorted({})": 0.15, "reversed({})": 0.08}
        yield from (
            code.rewrite("copy", weight, items, form.format(items.text)) for form, weight in forms.items()
        )
    for call in code.find("call") if code.is_python else ():
        if called(call) in ("set", "sorted", "reversed") and len(arguments(call)) == 1:
            yield code.rewrite("copy", 0.4, call, arguments(call)[0].text)
        if (
            called(call) in ("sort", "sorted")
            and (given := call["arguments"])
            and "reverse" not in given.text
        ):
            more = ", " * bool(given.children) + "reverse=True)"
            yield code.propose("operator", 0.3, call, Replacement(given.end - 1, given.end, more))


def lists_for_sets(code: Writer) -> Iterator[Proposal]:
    """Make a set a list, which keeps repeats, or a list a set."""
    for node in code.find("assign") if code.is_python else ():
        target, value = node.children[0], node.children[-1]
        other = {"set()": ("[]", "add", "append"), "[]": ("set()", "append", "add")}.get(value.text)
        adding = [
            call
            for call in code.find("call")
            if other and called(call) == other[1] and (owner := receiver(call)) and owner.text == target.text
        ]
        if other and adding:
            methods = [instead_of((call["function"] or call).children[-1], other[2]) for call in adding]
            yield code.propose(
                "copy", 0.5 if value.kind == "call" else 0.2, node, instead_of(value, other[0]), *methods
            )


def tuples_for_lists(code: Writer) -> Iterator[Proposal]:
    """A tuple never equals a list."""
    for node in code.find("row") if code.is_python else ():
        if (
            node.type in ("list", "tuple")
            and len(node.children) > 1
            and node.parent
            and not node.find("number")[1:]
        ):
            inner = node.text[1:-1]
            weight = 0.4 if node.parent.kind == "compare" else 0.08
            yield code.rewrite("copy", weight, node, f"({inner})" if node.type == "list" else f"[{inner}]")


def _copied(node: Node) -> str | None:
    """Return what a node is a shallow copy of, or None."""
    if (
        called(node) in ("list", "dict", "copy")
        and len(arguments(node)) == 1
        and arguments(node)[0].kind in ("name", "index")
    ):
        return arguments(node)[0].text
    found = _SHALLOW.fullmatch(node.text)
    return found and (found["name"] or found["sliced"])


def _deep_copies(code: Writer, node: Node, text: str, weight: float) -> Iterator[Proposal]:
    if re.search(r"^from copy import .*deepcopy", code.text, re.MULTILINE):
        yield code.rewrite("copy", weight, node, f"deepcopy({text})")
    elif re.search(r"^import .*\bcopy\b", code.text, re.MULTILINE):
        yield code.rewrite("copy", weight, node, f"copy.deepcopy({text})")
    else:
        first = next(each for each in code.root.children if each.type != "future_import_statement")
        yield code.propose(
            "copy",
            weight * 0.9,
            node,
            code.before(first, "import copy"),
            instead_of(node, f"copy.deepcopy({text})"),
        )
    yield code.rewrite("copy", weight, node, f"[row[:] for row in {text}]")


KINDS = (copies, own_rows, collections, lists_for_sets, tuples_for_lists)
