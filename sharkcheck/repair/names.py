"""A program's variables: where each can be used, roughly what type it has, and what it is computed from.

This only keeps hopeless edits from being proposed, so it may guess. Every number has the type "int". In
Python, where nothing is declared, a variable that is indexed twice somewhere has the type "int[][]".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sharkcheck.repair.nodes import Code, Node, arguments, called, indexed, receiver, sides

_NUMERIC = re.compile(
    r"\b(?:(?:unsigned|signed|long|short|int|char|byte|float|double"
    r"|size_t|u?int\d+_t|u?ll|Integer|Long)\b ?)+"
)
_LOOP_MACRO = re.compile(r"(?!for|while|do)\w+\s*\(\s*(\w+)\s*,")
_QUALIFIER = re.compile(r"\b(?:const|struct|static|final)\b|std::|&")
_CONTAINER = re.compile(r"\w+<(.*?)(?:,\w+)?>")
_PYTHON_SCOPES = ("function", "lambda", "list_comprehension", "generator_expression", "set_comprehension")
_OF_A_CONTAINER = ("len", "sum", "sorted", "enumerate", "deepcopy", "set", "list", "zip", "any", "all")
_TAKING = ("get", "front", "back", "top", "peek", "poll")
_MAKING = ("list", "set", "deque")
_COUNTING = ("size", "length", "len", "sum", "abs", "min", "max", "int", "parseInt", "nextInt", "count")


class Variable(NamedTuple):
    name: str
    type: str
    scope: Node
    start: int
    """Where it comes into being."""


class Names:
    def __init__(self, code: Code) -> None:
        self._code = code
        self.fields: dict[str, str] = {}
        """The type of each field of any class."""
        self.fields_of: dict[str, dict[str, str]] = defaultdict(dict)
        """The same, by the class's name."""
        self._returns: dict[str, str] = {}
        self._in_scope: dict[Node, list[Variable]] = defaultdict(list)
        self._visible: dict[Node, dict[str, str]] = {}
        self.declaring: set[Node] = set()
        """The names that declare a variable, and so cannot be replaced by another."""
        for variable in self._bound() if code.is_python else self._declared():
            self._in_scope[variable.scope].append(variable)
            self._visible.clear()
        self.all = {variable.name for variables in self._in_scope.values() for variable in variables}
        self.origins = self._origins()
        """For `nx = x + dx[d]`, the origin of "nx" is "x"."""
        stored = [(target, value) for target, value in assignments(code) if target.kind in ("name", "row")]
        self.tables = {target.text for target, value in stored if _is_table(value)}
        """Those that are written out, as a table of directions is."""
        self.places = {
            target.text for target, value in stored if value.kind == "row" and len(value.children) == 2
        }
        """Those that hold a row and a column together."""
        read = ((target, value) for target, value in stored if value.kind in ("index", "member", "call"))
        self.looked_up = {
            name.text: value
            for target, value in read
            if indexed(value)[0].text not in self.tables and "input" not in value.text
            for name in target.find("name")
        }
        """Those that are read from an array, a field or a function, each with that place."""

    def visible(self, node: Node) -> dict[str, str]:
        """Return the type of each variable that the statement at a node can use."""
        if node not in self._visible:
            found: dict[str, str] = {}
            is_own = True
            for scope in node.ancestors():
                for variable in self._in_scope.get(scope, ()):
                    if variable.start <= node.start or not is_own:
                        found.setdefault(variable.name, variable.type)
                is_own = is_own and (scope.kind != "function" or self._code.grammar in ("c", "cpp"))
            self._visible[node] = found
        return self._visible[node]

    def uses(self, node: Node) -> list[Node]:
        """Return the names under a node that stand for variables."""
        return [
            name
            for name in node.find("name")
            if name.role not in ("attribute", "field", "function", "name")
            and name not in self.declaring
            and name.text in self.visible(name)
        ]

    def type_of(self, node: Node) -> str:
        """Return the type of an expression, or "" if it cannot be told."""
        node = node.bare
        match node.kind:
            case "name":
                return self.visible(node).get(node.text, "")
            case "compare" | "logic" | "not" | "truth":
                return "bool"
            case "number" | "sign" | "step":
                return "int"
            case "arithmetic":
                is_numeric = all(self.type_of(side) in ("int", "bool") for side in node.children)
                return "int" if is_numeric else ""
            case "choice" | "cast_expression":
                return self.type_of(node.children[-1])
            case "index":
                return element(self.type_of(node.children[0]))
            case "member":
                name = node.children[-1].text
                if self._code.is_python or name == "length":
                    return "int"
                return self.fields.get(name) or _part(self.type_of(node.children[0]), name)
            case "call":
                if (owner := receiver(node)) and called(node) in _TAKING:
                    return element(self.type_of(owner))
                return self._returns.get(called(node), "int" if called(node) in _COUNTING else "")
        return ""

    def _declared(self) -> Iterator[Variable]:
        yield from (Variable(macro[1], "int", self._code.root, macro.end()) for macro in self._code.macros())
        for node in self._code.nodes:
            if node.kind == "loop" and (macro := _LOOP_MACRO.match(node.text)):
                yield Variable(macro[1], "int", node, node.start)  # rep(i, n)
            if not (written := node["type"]) or node.parent is None:
                continue
            for declarator in node.children:
                if declarator.role in ("declarator", "name") and (name := _declared_name(declarator)):
                    self.declaring.add(name)
                    declared = self._declared_type(written, declarator)
                    start = written.end if node.kind == "loop" else declarator.end
                    if node.kind == "function" or declarator.type == "function_declarator":
                        self._returns[name.text] = declared
                    elif bindings := declarator.find("structured_binding_declarator"):
                        self.declaring.update(bindings[0].children)
                        yield from (
                            Variable(each.text, "int", _scope(node), start) for each in bindings[0].children
                        )
                    else:
                        if node.type == "field_declaration":
                            self.fields[name.text] = declared
                            owner = node.parent.parent and node.parent.parent["name"]
                            self.fields_of[owner.text if owner else ""][name.text] = declared
                        yield Variable(name.text, declared, _scope(node), start)

    def _declared_type(self, written: Node, declarator: Node) -> str:
        text = _NUMERIC.sub("int", _QUALIFIER.sub("", written.text)).replace("boolean", "bool")
        text = re.sub(r"\s", "", text)
        both = sides(declarator)
        if text in ("auto", "var"):
            over = declarator.parent and (declarator.parent["right"] or declarator.parent["value"])
            return self.type_of(both[1]) if both else element(self.type_of(over)) if over else ""
        head = declarator.text[: both[1].start - declarator.start] if both else declarator.text
        return text + "[]" * len(re.findall(r"\[[^]]*]|\*", head.partition("(")[0]))

    def _bound(self) -> Iterator[Variable]:
        types = _python_types(self._code)
        shared = {
            (node.inside("function"), name.text)
            for node in self._code.find("global_statement", "nonlocal_statement")
            for name in node.children
        }
        for node in self._code.nodes:
            if node.kind in ("parameters", "lambda_parameters"):
                names = [
                    each if each.kind == "name" else each.children[0]
                    for each in node.children
                    if each.text[-1:] not in "*/"
                ]
            elif node.kind in ("assign", "loop", "for_in_clause") and (target := node["left"]):
                names = [name for name in target.find("name") if not name.inside("index", "member")]
            else:
                continue
            if node.kind != "assign":
                self.declaring.update(names)
            for name in names:
                scope = node.inside(*_PYTHON_SCOPES)
                if scope is None or (scope, name.text) in shared:
                    scope = self._code.root
                start = {"assign": node.end, "for_in_clause": scope.start}.get(node.kind, name.end)
                if name.text.strip("_") and name.text not in ("self", "input", "print"):
                    yield Variable(name.text, types[name.text], scope, start)
        self.declaring.update(
            name
            for node in self._code.find("global_statement", "nonlocal_statement")
            for name in node.children
        )
        members = [node for node in self._code.find("member") if node.role != "function"]
        self.fields = {node.children[-1].text: "int" for node in members if node.role == "left"}

    def _origins(self) -> dict[str, str]:
        origins: dict[str, str] = {}
        for target, value in assignments(self._code):
            scalars = (use for use in self.uses(value) if self.type_of(use) == "int")
            first = next(
                (use for use in scalars if use.bracketed.role not in ("index", "subscript", "indices")), None
            )
            if target.kind == "name" and first and first.text != target.text and self.type_of(value) == "int":
                origins.setdefault(target.text, first.text)
        return origins


def assignments(code: Code) -> Iterator[tuple[Node, Node]]:
    """Yield the target and the value of each assignment. `a, b = 1, 2` gives two."""
    for node in code.find("assign", "declarator"):
        if both := sides(node):
            target, value = both
            if target.kind == value.kind == "row" and len(target.children) == len(value.children):
                yield from zip(target.children, value.children, strict=True)
            else:
                yield target, value


def element(container: str) -> str:
    """Return the type of what a container holds, or ""."""
    if container.endswith("[]"):
        return container[:-2]
    if re.match(r"\w*[mM]ap<", container):
        return container[:-1].rpartition(",")[2]
    return found[1] if (found := _CONTAINER.fullmatch(container)) else "int" * (container == "string")


def _is_table(value: Node) -> bool:
    numbers = [each.text for each in value.find("number")]
    return value.kind in ("row", "dictionary") and len(numbers) > 3 and len(set(numbers)) > 1


def _declared_name(declarator: Node) -> Node | None:
    return next((node for node in declarator.walk() if node.type in ("identifier", "field_identifier")), None)


def _scope(declaration: Node) -> Node:
    if declaration.kind == "loop":
        return declaration
    kinds = ("block", "loop", "function", "lambda_expression", "class_body", "field_declaration_list", "file")
    scope = declaration.inside(*kinds) or declaration
    is_in_prototype = "parameter" in declaration.type and scope.kind not in ("function", "lambda_expression")
    return declaration if is_in_prototype else scope


def _part(pair: str, name: str) -> str:
    """Return the type of `first` or `second`."""
    found = re.fullmatch(r"pair<(\w+(?:<.*>)?),(\w+(?:<.*>)?)>", pair)
    return found[1 + (name == "second")] if found and name in ("first", "second") else ""


def _python_types(code: Code) -> dict[str, str]:
    depths: Counter[str] = Counter()
    for node in code.find("name", "index"):
        array, indices = indexed(node)
        if array.kind == "name":
            depths[array.text] = max(depths[array.text], len(indices) + _is_used_as_container(node))
    truths = set()
    for target, value in assignments(code):
        if value.kind in ("row", "list_comprehension", "dictionary") or called(value) in _MAKING:
            depths[target.text] = max(depths[target.text], 1)
        elif value.kind == "truth":
            truths.add(target.text)
    types: dict[str, str] = defaultdict(lambda: "int")
    types |= {name: "int" + "[]" * depth for name, depth in depths.items()}
    return types | {name: "bool" for name in truths if not depths[name]}


def _is_used_as_container(node: Node) -> bool:
    parent = node.parent
    if parent is None or parent.parent is None:
        return False
    if parent.kind == "member":
        return node.role == "object" and parent.role == "function"
    if parent.kind == "arguments":
        return called(parent.parent) in _OF_A_CONTAINER and arguments(parent.parent)[0] is node
    if parent.kind == "compare":
        return parent.operator.endswith("in") and parent.children[-1] is node
    is_unpacked = parent.kind == "assign" and parent.children[0].kind == "row"
    return node.role == "right" and (is_unpacked or parent.kind in ("loop", "for_in_clause"))
