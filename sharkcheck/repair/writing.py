"""Writing new code in a program's own language and layout."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sharkcheck.repair.cells import Cells
from sharkcheck.repair.edit import Edit, Kind, Proposal, Replacement, applied
from sharkcheck.repair.names import Names
from sharkcheck.repair.nodes import Code, Node, Token, called, function_name
from sharkcheck.source.syntax import Grammar

_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "is": "is not"}
_OPPOSITES |= {opposite: operator for operator, opposite in _OPPOSITES.items()}
_REST_OF_LINE = re.compile(r"[ \t]*(?:(?:#|//).*|/\*.*\*/[ \t]*)?$", re.MULTILINE)
_READING = re.compile(
    r"\b(?:input|stdin|cin|scanf|readLine|readline|nextToken|nextInt|sync_with_stdio|setrecursionlimit)\b"
)


class Words(NamedTuple):
    both: str
    either: str
    negation: str
    true: str
    false: str
    end: str
    """Of a statement."""


_WORDS = {
    "python": Words("and", "or", "not ", "True", "False", ""),
    "c": Words("&&", "||", "!", "1", "0", ";"),
    "cpp": Words("&&", "||", "!", "true", "false", ";"),
    "java": Words("&&", "||", "!", "true", "false", ";"),
}


class Writer(Code):
    """A program, with all that a kind of edit needs to know about it."""

    def __init__(self, text: str, grammar: Grammar) -> None:
        super().__init__(text, grammar)
        self.names = Names(self)
        self.cells = Cells(self, self.names)
        self.words = _WORDS[grammar]
        steps = [
            self.margin(block.children[0]).removeprefix(self.margin(block.parent))
            for block in self.find("block")
            if block.parent and block.children and self.starts_its_line(block.children[0])
        ]
        self.step = max(sorted(set(steps) - {""}) or ["    "], key=steps.count)
        """One level of indentation."""
        functions = set(map(function_name, self.find("function"))) if grammar in ("c", "cpp") else set()
        self._first_named = {
            name.text: name.start for name in self.find("name")[::-1] if name.text in functions
        }

    def edit(self, at: Node, *replacements: Replacement, stand_in: Replacement | None = None) -> Edit:
        return Edit(self.line_of(at), replacements, (stand_in,) if stand_in else ())

    def propose(self, kind: Kind, weight: float, at: Node, *replacements: Replacement) -> Proposal:
        return Proposal(kind, weight, (self.edit(at, *replacements),))

    def rewrite(self, kind: Kind, weight: float, node: Node, text: str) -> Proposal:
        return self.propose(kind, weight, node, instead_of(node, text))

    def margin(self, node: Node) -> str:
        """Return the indentation of the line on which a node starts."""
        line = self.text[self.line_starts[self.line_at(node.start) - 1] : node.start]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def starts_its_line(self, node: Node) -> bool:
        return node.start == self.line_starts[self.line_at(node.start) - 1] + len(self.margin(node))

    def without_margin(self, node: Node) -> str:
        """Return a statement's text, as it would be if it were not indented."""
        return node.text.replace("\n" + self.margin(node), "\n")

    def line_end(self, node: Node) -> int | None:
        """Return where the line ends, if only a comment follows the node on it."""
        rest = _REST_OF_LINE.match(self.text, node.end)
        return rest.end() if rest else None

    def after(self, statement: Node, new: str) -> Replacement:
        """Return the replacement that puts a statement after another."""
        end = self.line_end(statement)
        if self._is_on_lines_of_its_own(statement) and end is not None:
            return Replacement(end, end, _indented("\n" + new, self.margin(statement)))
        return self._in_one_line(statement, statement.text, new)

    def before(self, statement: Node, new: str) -> Replacement:
        if self._is_on_lines_of_its_own(statement):
            return Replacement(
                statement.start, statement.start, _indented(new + "\n", self.margin(statement))
            )
        return self._in_one_line(statement, new, statement.text)

    def at_end(self, last: Node, new: str) -> Replacement:
        """Return the replacement that makes a statement the last of its block to run."""
        return self.before(last, new) if last.kind == "jump" else self.after(last, new)

    def emptying(self, cell: Node, text: str) -> str:
        """Return a statement that empties a cell, which is written as `text`."""
        its_type = self.names.type_of(cell)
        if its_type.endswith(">") and not its_type.startswith(("pair", "tuple")):
            return f"{text}.clear();"
        other = {"python": "[]", "java": "null", "cpp": "{}"}.get(self.grammar, "0")
        value = {"int": "0", "bool": self.words.false}.get(its_type, other)
        return f"{text} = {value}{self.words.end}"

    def over(self, statement: Node, new: str) -> Replacement:
        """Return the replacement of a statement by one that may have several lines."""
        return instead_of(statement, _indented(new, self.margin(statement)))

    def continuing(self, weight: float, node: Node, branch: str) -> Proposal:
        """Propose one more branch, such as an `else`, for an `if` or a loop that starts its line."""
        text = _indented("\n" + branch, self.margin(node))
        if self.is_python:
            end = self.line_end(node) or node.end
            return self.propose("insert", weight, node, Replacement(end, end, text))
        last = Replacement(node.end - 1, node.end, node.text[-1] + text)
        return Proposal(
            "insert", weight, (self.edit(node, last, stand_in=instead_of(node, node.text + text)),)
        )

    def deleting(self, statement: Node) -> Replacement:
        is_needed = len(siblings(statement)) == 1 and (self.is_python or not _is_in_block(statement))
        return instead_of(statement, ("pass" if self.is_python else "{}") * is_needed)

    def guarded(self, test: str, statement: str) -> str:
        """Return an `if` around a simple statement."""
        return f"if {test}:\n{self.step}{statement}" if self.is_python else f"if ({test}) {statement}"

    def negated(self, test: Node, text: str | None = None) -> str:
        """Return the opposite of a condition. `text` is the condition with other names, if it is given."""
        text = text or test.text
        if test.kind == "not":
            inner = text[len(test.operator) :].strip()
            return (
                inner[1:-1]
                if test.children[0].kind == "brackets" and test.children[0].bare.kind != "logic"
                else inner
            )
        if (
            test.kind == "compare"
            and len(test.tokens) == 1
            and text.count(test.operator) == 1
            and test.operator in _OPPOSITES
        ):
            return text.replace(test.operator, _OPPOSITES[test.operator])
        is_tight = test.kind in ("name", "index", "call", "member")
        return self.words.negation + (text if is_tight else f"({text})")

    def renamed(self, node: Node, names: Mapping[str, str]) -> str:
        """Return a node's text with other variables."""
        uses = [
            use
            for use in node.find("name", "member")
            if use.text in names and use.role not in ("attribute", "field")
        ]
        outermost = [use for use in uses if not any(around in uses for around in use.ancestors())]
        return applied(node.text, [instead_of(use, names[use.text]) for use in outermost], node.start)

    def can_use(self, text: str, node: Node, at: Node) -> bool:
        """Return whether all that is named in `text`, a version of `node`, exists at the statement `at`."""
        here, there = self.names.visible(at), self.names.visible(node)
        words = set(re.findall(r"(?<![.\w])[^\W\d]\w*", text))
        new = (words & self.names.all) - {name.text for name in node.find("name")}
        is_too_early = any(self._first_named.get(word, 0) > at.start for word in words)
        return (
            not is_too_early
            and new <= here.keys()
            and all(here.get(word) == there[word] for word in words & there.keys())
        )

    def _is_on_lines_of_its_own(self, statement: Node) -> bool:
        return _is_in_block(statement) and self.starts_its_line(statement)

    def _in_one_line(self, statement: Node, first: str, second: str) -> Replacement:
        if self.is_python:
            return instead_of(statement, f"{first}; {second}")
        return instead_of(
            statement, f"{first} {second}" if _is_in_block(statement) else f"{{ {first} {second} }}"
        )


def instead_of(old: Node | Token, text: str) -> Replacement:
    return Replacement(old.start, old.end, text)


def siblings(statement: Node) -> list[Node]:
    """Return the statements of the same block, this one included."""
    return statement.parent.children if statement.parent and _is_in_block(statement) else [statement]


def reads_input(node: Node) -> bool:
    return bool(_READING.search(node.text))


def prints(statement: Node) -> bool:
    """Return whether a simple statement writes to standard output."""
    call = statement.expression
    is_print = called(call) in ("print", "println", "printf", "pprint", "puts", "putchar", "write")
    return statement.kind == "action" and (is_print or bool(re.match(r"(?:std::)?cout\b", statement.text)))


def _is_in_block(statement: Node) -> bool:
    return statement.parent is not None and statement.parent.kind == "block"


def _indented(text: str, margin: str) -> str:
    return text.replace("\n", "\n" + margin)
