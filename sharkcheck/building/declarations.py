"""What a C, C++ or Java file declares, read from its syntax tree."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node

    from sharkcheck.source.syntax import Tree

_NAMED = (
    *("alias_declaration", "enumerator", "namespace_definition"),
    *("class_specifier", "enum_specifier", "struct_specifier", "union_specifier"),
)


def mains(tree: Tree) -> list[Node]:
    """Return the definitions of main. Java's `main()` counts only if none takes the arguments."""
    if tree.grammar != "java":
        functions = tree.find("function_definition")
        return [each for each in functions if any(_is_main(tree, name) for name in c_names([each]))]
    found = [
        (method, tree.field(method, "parameters"))
        for method in tree.find("method_declaration")
        if (tree.field(method, "type"), tree.field(method, "name")) == ("void", "main")
    ]
    usual = [method for method, parameters in found if "String" in parameters and "," not in parameters]
    return usual or [method for method, parameters in found if not parameters.strip("( \t\n)")]


def _is_main(tree: Tree, name: Node) -> bool:
    return name.type == "identifier" and tree.of(name) in ("main", "_tmain")


def c_names(nodes: Iterable[Node]) -> Iterator[Node]:
    """Yield the names that these nodes declare, of variables, functions and types."""
    for node in nodes:
        if node.type in _NAMED:
            yield from node.children_by_field_name("name")
        elif not node.type.endswith("_declarator"):
            yield from map(_name_in, node.children_by_field_name("declarator"))


def _name_in(declarator: Node) -> Node:
    while declarator.type.endswith("_declarator") and declarator.named_child_count:
        declarator = declarator.child_by_field_name("declarator") or declarator.named_children[-1]
    return declarator
