"""Where an edit of C, C++ or Java can be switched on while the program runs.

A site is the smallest piece of code around an edit that the language lets one choose between versions of: a
statement, a condition or a value. The edit's alternative is the whole text of that piece, as it would be.
"""

import re
from bisect import bisect
from typing import Literal, NamedTuple

from sharkcheck.repair.edit import Edit, Replacement, applied
from sharkcheck.repair.nodes import Code, Node, condition

LONGEST_ALTERNATIVE = 2000

Form = Literal["gap", "statement", "condition", "value", "effect", "macro"]
"""A gap lies between two statements. An effect is an expression in the head of a `for`."""

_CONSTRUCTOR_CALL = "explicit_constructor_invocation"
_NO_STATEMENTS = ("declaration", "case_statement", _CONSTRUCTOR_CALL, "function")
_AT_COMPILE_TIME = (
    "array_declarator",
    "template_argument_list",
    "case_statement",
    "switch_label",
    "enumerator",
)


class Site(NamedTuple):
    start: int
    end: int
    form: Form

    def holds(self, other: "Site | Replacement") -> bool:
        is_beside = other.start == other.end and other.start in (self.start, self.end)
        return self[:2] == other[:2] or (
            self.start <= other.start and other.end <= self.end and not is_beside
        )


class Sites:
    def __init__(self, code: Code) -> None:
        self._code = code
        self._constants = _needed_by_the_compiler(code)
        self._macros = {macro.span(2): macro[1] for macro in code.macros()}
        self._found: dict[tuple[int, int], Site | None] = {}

    def alternatives(self, edit: Edit) -> dict[Site, str] | None:
        """Return the text that an edit gives each of its sites, or None if it cannot be switched."""
        replacements = edit.stand_in or edit.replacements
        sites = [site for start, end, _text in replacements if (site := self.around(start, end))]
        if len(sites) < len(replacements):
            return None
        texts = {
            site: applied(
                self._code.text[site.start : site.end], filter(site.holds, replacements), site.start
            )
            for site in sites
            if not any(other != site and other.holds(site) for other in sites)
        }
        return texts if max(map(len, texts.values())) <= LONGEST_ALTERNATIVE else None

    def around(self, start: int, end: int) -> Site | None:
        if (start, end) not in self._found:
            self._found[start, end] = self._around(start, end)
        return self._found[start, end]

    def _around(self, start: int, end: int) -> Site | None:
        if name := self._macros.get((start, end)):
            return None if name in self._constants else Site(start, end, "macro")
        node = _covering(self._code.root, start, end)
        if start == end:
            is_too_early = any(each.type == _CONSTRUCTOR_CALL and each.start >= end for each in node.children)
            return Site(start, end, "gap") if node.kind == "block" and not is_too_early else None
        declarator = node.inside("declarator")
        if declarator and declarator.children[0].text in self._constants:
            return None
        for around in (node, *node.ancestors()):
            if form := _form(around):
                return Site(around.start, around.end, form)
        return None


def _covering(node: Node, start: int, end: int) -> Node:
    """Return the smallest node that holds a range. An empty range at a node's edge is outside it."""
    while nth := bisect(node.children, start - (start == end), key=lambda child: child.start):
        if node.children[nth - 1].end < end + (start == end):
            break
        node = node.children[nth - 1]
    return node


def _form(node: Node) -> Form | None:
    parent, around = node.parent, node.bracketed.parent
    if parent is None or around is None:
        return None
    if node.kind == "block" or (node.is_statement and node.kind not in _NO_STATEMENTS):
        has_result = parent.type == "method_declaration" and (parent["type"] or parent).text != "void"
        return None if has_result or re.search("switch|lambda|constructor", parent.type) else "statement"
    if around.kind == "logic" or condition(around) is node:
        # Another operator may group a chain in another way, so only a whole chain is a site.
        return None if node.kind == parent.kind == "logic" else "condition"
    if parent.type == "for_statement" and node.role in ("initializer", "init", "update"):
        return None if node.kind == "declaration" else "effect"
    is_value = node.role in ("value", "right") and parent.kind in ("declarator", "loop")
    is_argument = parent.kind == "arguments" and parent.role == "value"
    is_declared = node.statement.kind in ("declaration", "loop")
    return (
        "value"
        if (is_value or is_argument or parent.kind == "row")
        and is_declared
        and node.kind not in ("row", "arguments")
        else None
    )


def _needed_by_the_compiler(code: Code) -> set[str]:
    """Return the constants whose values must be known before the program runs, such as an array's size."""
    needed = {
        word for body in re.findall(r"#\s*define\s+\w+(.*)", code.text) for word in re.findall(r"\w+", body)
    }
    for name in code.find("name", "type_identifier"):
        is_global = code.grammar != "java" and name.role != "declarator" and not name.inside("function")
        owner = name.inside(*_AT_COMPILE_TIME, "action", "block")
        if is_global or (owner and owner.kind in _AT_COMPILE_TIME):
            needed.add(name.text)
    return needed & code.constants
