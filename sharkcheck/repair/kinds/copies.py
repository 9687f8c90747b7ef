"""A copy where something is shared, and a reference where something is copied."""

import re
from collections.abc import Iterator

from sharkcheck.repair.edit import Edit, Proposal, Replacement
from sharkcheck.repair.nodes import Node, arguments, called, function_name
from sharkcheck.repair.writing import Writer, instead_of

_SHALLOW = re.compile(
    r"\[(\w+)(?:\[:]|\.copy\(\))? for \1 in (?P<name>.+)]|(?P<sliced>.+)(?:\[:]|\.copy\(\)|\.clone\(\))"
)
_ONLY_READING = ("len", "print", "sum", "deepcopy", "range", "enumerate", "max", "min")


def in_python(code: Writer) -> Iterator[Proposal]:
    for node in filter(_is_kept, code.nodes if code.is_python else ()):
        depth = code.names.type_of(node).count("[]")
        if shallow := _copied(node):
            yield from _deep_copies(code, node, shallow, 1.5)
        elif node.kind in ("name", "index") and depth:
            yield code.rewrite("copy", 0.4 if depth == 1 else 0.1, node, f"{node.text}[:]")
            yield code.rewrite("copy", 0.15 if depth == 1 else 0.05, node, f"{node.text}.copy()")
            yield from _deep_copies(code, node, node.text, 0.1 if depth == 1 else 0.4)
        elif node.kind in ("name", "index", "member") and node.role == "right":  # its type is only guessed
            yield from _deep_copies(code, node, node.text, 0.05)


def own_rows(code: Writer) -> Iterator[Proposal]:
    """`[[0] * 4] * 4` holds one row four times."""
    for node in code.find("arithmetic") if code.is_python else ():
        row, count = node.children[0], node.children[-1]
        holds_one = row.type == "list" and len(row.children) == 1
        if node.operator == "*" and holds_one and row.children[0].find("row", "call"):
            yield code.rewrite("copy", 3, node, f"[{row.children[0].text} for _ in range({count.bare.text})]")


def in_java(code: Writer) -> Iterator[Proposal]:
    for node in filter(_is_kept, code.nodes if code.grammar == "java" else ()):
        shared = node["object"] if _copied(node) else node
        if shared is None or shared.kind not in ("name", "index", "member", "call"):
            continue
        its_type, text = code.names.type_of(shared), shared.text
        if its_type.endswith("[][]"):
            row = its_type[:-2].replace("bool[", "boolean[")
            yield code.rewrite(
                "copy", 0.6, node, f"java.util.Arrays.stream({text}).map({row}::clone).toArray({row}[]::new)"
            )
        elif its_type.endswith("[]"):
            yield code.rewrite("copy", 0.6, node, f"{text}.clone()")
        elif re.match(r"(?:Array)?List<", its_type):
            yield code.rewrite("copy", 0.6, node, f"new ArrayList<>({text})")
        for names in _constructors(code, its_type):
            values = [text] if names is None else [f"{text}.{name}" for name in names]
            yield code.rewrite("copy", 0.6, node, f"new {its_type}({', '.join(values)})")


def references(code: Writer) -> Iterator[Proposal]:
    """In C++, take the `&` from a variable or a parameter, or give it to a variable."""
    for node in code.find("reference_declarator") if code.grammar == "cpp" else ():
        sign = Replacement(
            node.start, node.start + 1, " " * (code.text[node.start - 1] != " " != node.text[1])
        )
        if node.parent and node.parent.type == "parameter_declaration":
            if copies := _copied_arguments(code, node.parent):
                yield Proposal(
                    "copy",
                    0.6,
                    (
                        Edit(
                            code.line_of(copies[0]),
                            (sign,),
                            tuple(instead_of(each, f"sharkcheck_copy({each.text})") for each in copies),
                        ),
                    ),
                )
        else:
            yield code.propose("copy", 0.4, node, sign)
    for name in sorted(code.names.declaring, key=lambda name: name.start) if code.grammar == "cpp" else ():
        around = name.parent or name
        is_element = around.type == "for_range_loop" or (
            around.kind == "declarator" and around.children[-1].kind == "index"
        )
        if is_element and name.inside("function"):
            is_number = around.kind == "declarator" and code.names.type_of(around.children[-1]) == "int"
            yield code.rewrite("copy", 0.1 if is_number else 0.6, name, f"&{name.text}")


def _is_kept(node: Node) -> bool:
    """Return whether a value is stored, handed on or returned."""
    parent = node.parent or node
    if parent.kind == "arguments":
        return called(parent.parent or parent) not in _ONLY_READING
    is_stored = node.role in ("right", "value") and parent.operator == "="
    return is_stored or parent.kind == "jump" or (parent.kind == "row" and parent.role != "left")


def _copied(node: Node) -> str | None:
    """Return what a node is a shallow copy of, or None."""
    given = arguments(node)
    if (
        called(node) in ("list", "dict", "copy")
        and len(given) == 1
        and given[0].kind in ("name", "index", "member")
    ):
        return given[0].text
    found = _SHALLOW.fullmatch(node.text)
    return found and (found["name"] or found["sliced"])


def _deep_copies(code: Writer, node: Node, text: str, weight: float) -> Iterator[Proposal]:
    yield code.rewrite("copy", weight, node, f"[row[:] for row in {text}]")
    if re.search(r"^from copy import .*deepcopy", code.text, re.MULTILINE):
        yield code.rewrite("copy", weight, node, f"deepcopy({text})")
    elif re.search(r"^import .*\bcopy\b", code.text, re.MULTILINE):
        yield code.rewrite("copy", weight, node, f"copy.deepcopy({text})")
    else:
        first = next(each for each in code.root.children if each.type != "future_import_statement")
        imported = code.before(first, "import copy")
        yield code.propose("copy", weight * 0.9, node, imported, instead_of(node, f"copy.deepcopy({text})"))


def _constructors(code: Writer, its_type: str) -> Iterator[list[str] | None]:
    """Yield the fields that each constructor of a class takes, or None for one that takes another object."""
    fields = code.names.fields_of.get(its_type, {})
    for function in code.find("function") if fields else ():
        if function_name(function) == its_type and (given := function["parameters"]) and given.children:
            names = [each.children[-1].text for each in given.children]
            if given.children[0].children[0].text == its_type:
                yield None
            elif len(names) <= len(fields):
                yield names if set(names) <= fields.keys() else list(fields)[: len(names)]


def _copied_arguments(code: Writer, parameter: Node) -> list[Node]:
    """Return what each call gives for a parameter. Copying these does what passing by value would."""
    name = function_name(parameter.inside("function"))
    nth = (parameter.parent or parameter).children.index(parameter)
    return [
        given[nth]
        for call in code.find("call")
        if name and called(call) == name and nth < len(given := arguments(call))
    ]


KINDS = (in_python, own_rows, in_java, references)
