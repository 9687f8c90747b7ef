"""The syntax tree of a Python, C, C++ or Java text, from tree-sitter.

tree-sitter counts bytes, and the rest of sharkcheck counts characters. So the parser is given a copy in which
each character outside ASCII is one letter: a node's `start_byte` and `end_byte` are then offsets in the text,
and `Tree.of` reads the real characters. Any text has a tree. What does not parse is under an ERROR node.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from importlib import import_module
from typing import Literal

from tree_sitter import Language, Node, Parser

Grammar = Literal["python", "c", "cpp", "java"]


class Tree:
    """A text and its syntax."""

    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text = text
        self.grammar = grammar
        self.root = Parser(_language(grammar)).parse(re.sub(r"[^\x00-\x7f]", "x", text).encode()).root_node

    def of(self, node: Node | None) -> str:
        """Return a node's text. That of a missing node is empty."""
        return "" if node is None else self.text[node.start_byte : node.end_byte]

    def field(self, node: Node, name: str) -> str:
        """Return the text of a node's field, such as the "name" of a class."""
        return self.of(node.child_by_field_name(name))

    def find(self, *types: str) -> list[Node]:
        """Return the nodes of these types, in the order of the text."""
        return [node for node in self.nodes if node.type in types]

    def outside(self, *types: str, under: Node | None = None) -> Iterator[Node]:
        """Yield the nodes in the order of the text, except those of these types and all inside them."""
        waiting = [under or self.root]
        while waiting:
            yield (node := waiting.pop())
            waiting += (part for part in reversed(parts(node)) if part.type not in types)

    @cached_property
    def nodes(self) -> list[Node]:
        return list(walk(self.root))


def walk(node: Node) -> Iterator[Node]:
    """Yield a node and every named node under it, in the order of the text. Comments are left out."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(parts(node))


def parts(node: Node | None) -> list[Node]:
    """Return a node's named children, without comments."""
    return [] if node is None else [child for child in node.named_children if "comment" not in child.type]


def ancestors(node: Node) -> Iterator[Node]:
    """Yield the nodes around this one, the nearest first."""
    while (parent := node.parent) is not None:
        yield (node := parent)


def enclosing(node: Node, *types: str) -> Node | None:
    """Return the nearest node around this one that has one of these types, or None."""
    return next((ancestor for ancestor in ancestors(node) if ancestor.type in types), None)


@cache
def _language(grammar: Grammar) -> Language:
    return Language(import_module(f"tree_sitter_{grammar}").language())
