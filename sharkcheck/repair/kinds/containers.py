"""A set for a list, a list for a tuple, another order, and the like."""

import re
from collections.abc import Iterator

from sharkcheck.repair.edit import Proposal, Replacement
from sharkcheck.repair.nodes import arguments, called, callee, indexed, receiver
from sharkcheck.repair.writing import Writer, instead_of, reads_input

_AS_LIST = {"set()": "[]", "set": "list"}
_AS_SET = {"[]": "set()", "list": "set", "list()": "set()"}
_OTHER_TYPES = {
    "java": [{"Set": "List", "HashSet": "ArrayList"}, {"List": "Set", "ArrayList": "HashSet"}],
    "cpp": [{"set": "multiset"}, {"multiset": "set"}],
}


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
        name, value = indexed(node.children[0])[0].text, node.children[-1]
        for others, old, new, weight in ((_AS_LIST, "add", "append", 0.5), (_AS_SET, "append", "add", 0.25)):
            empty = [each for each in value.walk() if each.text in others and each.role != "function"]
            calls = [call for call in code.find("call") if empty and called(call) == old]
            adding = [
                callee(call) or call for call in calls if indexed(receiver(call) or call)[0].text == name
            ]
            if adding:
                methods = (instead_of(each, new) for each in adding)
                yield code.propose(
                    "copy", weight, node, instead_of(empty[0], others[empty[0].text]), *methods
                )
    for node in code.find("set", "set_comprehension", "list_comprehension"):
        inner, is_set = node.text[1:-1], node.kind.startswith("set")
        yield code.rewrite("copy", 0.5 if is_set else 0.1, node, f"[{inner}]" if is_set else f"{{{inner}}}")


def other_types(code: Writer) -> Iterator[Proposal]:
    """The same for a local variable in C++ and Java."""
    for node in code.find("declaration"):
        for others in _OTHER_TYPES.get(code.grammar, ()):
            words = re.finditer(rf"\b(?:{'|'.join(others)})(?=<)", node.text)
            changes = [
                Replacement(node.start + word.start(), node.start + word.end(), others[word[0]])
                for word in words
            ]
            if changes:
                yield code.propose("copy", 0.4, node, *changes)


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


KINDS = (collections, lists_for_sets, other_types, tuples_for_lists)
