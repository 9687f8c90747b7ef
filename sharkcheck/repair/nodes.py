"""One vocabulary for the syntax of Python, C, C++ and Java, so that each kind of edit is written once."""

from __future__ import annotations

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from sharkcheck.source import lexing
from sharkcheck.source.syntax import Grammar, Tree

_TYPES = {
    "name": "identifier",
    "number": "integer number_literal decimal_integer_literal",
    "truth": "true false",
    "string": "string string_literal char_literal character_literal concatenated_string",
    "compare": "comparison_operator",
    "logic": "boolean_operator",
    "not": "not_operator",
    "arithmetic": "binary_operator binary_expression",
    "sign": "unary_operator unary_expression",
    "assign": "assignment augmented_assignment assignment_expression",
    "step": "update_expression",
    "index": "subscript subscript_expression array_access",
    "member": "attribute field_expression field_access",
    "call": "call call_expression method_invocation",
    "arguments": "argument_list",
    "row": "list tuple expression_list pattern_list tuple_pattern initializer_list array_initializer",
    "brackets": "parenthesized_expression condition_clause subscript_argument_list",
    "choice": "conditional_expression ternary_expression",
    "block": "module block compound_statement constructor_body",
    "if": "if_statement elif_clause",
    "loop": "for_statement while_statement do_statement for_range_loop enhanced_for_statement",
    "function": "function_definition method_declaration constructor_declaration",
    "declaration": "declaration local_variable_declaration field_declaration",
    "declarator": "init_declarator variable_declarator",
    "action": "expression_statement delete_statement",
    "jump": "break_statement continue_statement return_statement",
}
_KINDS = {name: kind for kind, names in _TYPES.items() for name in names.split()}
_BY_OPERATOR = {
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "!="), "compare"),
    **dict.fromkeys(("&&", "||", "and", "or"), "logic"),
    **dict.fromkeys(("!", "not"), "not"),
}
_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,18})")
_CONSTANT = re.compile(r"^[^=]*\b(?:const|constexpr|final)\b")
_NUMBER_MACRO = re.compile(
    r"^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+([0-9]{1,18})[ \t]*(?:/[/*].*)?$", re.MULTILINE
)


class Token(NamedTuple):
    start: int
    end: int
    text: str


@dataclass(eq=False, repr=False, slots=True)
class Node:
    kind: str
    """A key of `_TYPES`, or else the grammar's own name."""
    type: str
    """The grammar's name."""
    start: int
    end: int
    text: str
    parent: Node | None
    role: str | None
    """The field of its parent that it fills."""
    children: list[Node] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    """Its own operators, keywords and brackets."""
    _found: dict[tuple[str, ...], list[Node]] = field(default_factory=dict)

    def __getitem__(self, role: str) -> Node | None:
        return next((child for child in self.children if child.role == role), None)

    @property
    def operator(self) -> str:
        return self.tokens[0].text if self.tokens else ""

    @property
    def value(self) -> int | None:
        """The value of a whole number in decimal, or None."""
        return int(self.text) if self.kind == "number" and _INTEGER.fullmatch(self.text) else None

    @property
    def bare(self) -> Node:
        """The expression inside any brackets."""
        node = self
        while node.kind == "brackets" and len(node.children) == 1:
            node = node.children[0]
        return node

    @property
    def bracketed(self) -> Node:
        """The expression with any brackets around it."""
        node = self
        while node.parent and node.parent.kind == "brackets" and len(node.parent.children) == 1:
            node = node.parent
        return node

    @property
    def is_statement(self) -> bool:
        if self.parent is None or self.kind in ("block", "empty"):
            return False
        is_body = self.role in ("body", "consequence", "alternative") and self.parent.kind in ("if", "loop")
        is_in_list = self.parent.type in ("else_clause", "case_statement", "switch_block_statement_group")
        is_simple = self.kind in ("action", "jump", "loop") or self.type == "if_statement"
        return self.parent.kind == "block" or (is_simple and (is_body or is_in_list))

    @property
    def statement(self) -> Node:
        """The nearest statement or declaration that holds it, itself included."""
        around = (self, *self.ancestors())
        return next((node for node in around if node.is_statement or node.kind == "declaration"), self)

    @property
    def expression(self) -> Node:
        """What an expression statement evaluates. Of any other node, the node itself."""
        return self.children[0] if self.type == "expression_statement" and self.children else self

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def find(self, *kinds: str) -> list[Node]:
        if kinds not in self._found:
            self._found[kinds] = [node for node in self.walk() if node.kind in kinds]
        return self._found[kinds]

    def ancestors(self) -> Iterator[Node]:
        node = self
        while node.parent:
            yield (node := node.parent)

    def inside(self, *kinds: str) -> Node | None:
        """Return the nearest ancestor of one of these kinds, or None."""
        return next((node for node in self.ancestors() if node.kind in kinds), None)


class Code:
    """A program's text, as nodes."""

    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self.grammar = text, grammar
        self.is_python = grammar == "python"
        syntax = lexing.JAVA if grammar == "java" else lexing.C
        parsed = text if self.is_python else lexing.for_parser(lexing.code_of(text, syntax), syntax)
        self.root = _converted(Tree(parsed, grammar), text)
        self._lines: dict[Node, int] = {}
        self.nodes = list(self.root.walk())
        self.statements = [node for node in self.nodes if node.is_statement]
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def find(self, *kinds: str) -> list[Node]:
        return self.root.find(*kinds)

    def macros(self) -> list[re.Match[str]]:
        """Return each `#define NAME 12`, with the name and the number as its groups."""
        return list(_NUMBER_MACRO.finditer(self.text)) if self.grammar in ("c", "cpp") else []

    @cached_property
    def constants(self) -> set[str]:
        """The names that cannot be assigned to."""
        declared = (node for node in self.find("declarator") if _CONSTANT.search(node.statement.text))
        names = (name for node in declared for name in node.find("name")[:1])
        return {*(name.text for name in names), *(macro[1] for macro in self.macros())}

    @cached_property
    def unused_functions(self) -> list[Node]:
        """Those that nothing names. A method may be called without being named, and is not among them."""
        named = Counter(name.text for name in self.find("name"))
        named.update(re.findall(r"\w+", " ".join(re.findall(r"#\s*define.*", self.text))))
        heads = ((node, node.text.partition("(")[0]) for node in self.find("function"))
        free = (
            node
            for node, head in heads
            if (node.parent is self.root or "static " in head) and "operator" not in head
        )
        return [node for node in free if (name := function_name(node)) != "main" and named[name] == 1]

    def line_at(self, offset: int) -> int:
        return bisect(self.line_starts, offset)

    def line_end_of(self, line: int) -> int:
        return self.line_starts[line] - 1

    def line_of(self, node: Node) -> int:
        """Return the line that runs a node: the first of its statement."""
        if node not in self._lines:
            self._lines[node] = self.line_at(node.statement.start)
        return self._lines[node]


def callee(call: Node) -> Node | None:
    """Return the last name of what is called: `append` in `cells.append(x)`."""
    function = call["name"] or call["function"]
    is_dotted = function and (function.kind == "member" or function.type == "qualified_identifier")
    return function.children[-1] if function and is_dotted and function.children else function


def called(node: Node) -> str:
    """Return the text of `callee`, or "" if the node is no call."""
    name = callee(node) if node.kind == "call" else None
    return name.text if name else ""


def function_name(function: Node | None) -> str:
    head = function and (function["name"] or function["declarator"])
    return next((name.text for name in head.walk() if name.type.endswith("identifier")), "") if head else ""


def recurses(statement: Node) -> bool:
    """Return whether a simple statement calls the function that it is in."""
    name = function_name(statement.inside("function"))
    return bool(name) and statement.kind == "action" and name in map(called, statement.find("call"))


def receiver(call: Node) -> Node | None:
    """Return the object whose method is called, or None."""
    function = call["function"]
    return function.children[0] if function and function.kind == "member" else call["object"]


def arguments(call: Node) -> list[Node]:
    given = call["arguments"]
    return given.children if given and given.kind == "arguments" else []


def indexed(node: Node) -> tuple[Node, list[Node]]:
    """Return the array and the indices of `a[i][j]`. Any other node has no indices."""
    indices: list[Node] = []
    while node.kind == "index" and len(node.children) == 2:
        indices.insert(0, node.children[1].bare)
        node = node.children[0]
    return node, indices


def sides(node: Node) -> tuple[Node, Node] | None:
    """Return the target and the value of an assignment or an initialised declarator."""
    has_both = node.kind in ("assign", "declarator") and len(node.children) > 1
    return (node.children[0], node.children[-1]) if has_both and (node["right"] or node["value"]) else None


def body(node: Node) -> list[Node]:
    """Return the statements that a loop, a function, an `if` or an `else` runs."""
    inner = node["body"] or node["consequence"] or (node.children[-1] if node.type == "else_clause" else node)
    return inner.children if inner.kind == "block" else [inner]


def condition(node: Node) -> Node | None:
    """Return what an `if`, a loop or a conditional expression tests, without its brackets."""
    if node.kind not in ("if", "loop", "choice", "if_clause"):
        return None
    test = node["condition"]
    if test is None and node.kind in ("choice", "if_clause"):  # Python's have no fields
        test = node.children[len(node.children) // 2]
    return test.bare if test and test.bare.kind not in ("declaration", "brackets") else None


def _converted(tree: Tree, text: str) -> Node:
    root = Node(_KINDS.get(tree.root.type, "file"), tree.root.type, 0, len(text), text, None, None)
    waiting = [(tree.root, root)]
    while waiting:
        theirs, ours = waiting.pop()
        for nth, child in enumerate(theirs.children):
            span = child.start_byte, child.end_byte, text[child.start_byte : child.end_byte]
            if not child.is_named:
                ours.tokens.append(Token(*span))
            elif "comment" not in child.type and child.type != "line_continuation":
                kind = "empty" if tree.of(child) == ";" else _KINDS.get(child.type, child.type)
                ours.children.append(Node(kind, child.type, *span, ours, theirs.field_name_for_child(nth)))
                if kind != "string":
                    waiting.append((child, ours.children[-1]))
        if ours.kind in ("arithmetic", "sign"):
            ours.kind = _BY_OPERATOR.get(ours.operator, ours.kind)
        if ours.kind == "sign" and _INTEGER.fullmatch(ours.text):
            ours.kind, ours.children = "number", []
    for node in reversed(list(root.walk()) if tree.grammar == "python" else []):
        if (
            node.parent and node.children and (node.kind == "block" or node.children[-1].kind == "block")
        ) or (node.children and node.children[-1].type.endswith("_clause") and node.is_statement):
            _end_with_last_child(node)
    return root


def _end_with_last_child(node: Node) -> None:
    """Cut off the comments that follow a Python block, which the grammar counts as part of it."""
    node.end = node.children[-1].end
    node.text = node.text[: node.end - node.start]
