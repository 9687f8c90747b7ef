"""Another operator, or its like: `<=` for `<`, `+=` for `=`, `max` for `min`."""

from collections.abc import Iterator

from sharkcheck.repair.edit import Proposal, Replacement
from sharkcheck.repair.nodes import arguments, callee, sides
from sharkcheck.repair.writing import Writer, instead_of

_FOR_ANY_TYPE = {
    "==": {"!=": 0.5},
    "!=": {"==": 0.5},
    "in": {"not in": 0.4},
    "not in": {"in": 0.4},
    "is": {"==": 0.4, "is not": 0.3},
    "is not": {"!=": 0.4, "is": 0.3},
    "and": {"or": 0.4},
    "or": {"and": 0.4},
    "&&": {"||": 0.4},
    "||": {"&&": 0.4},
}
_FOR_NUMBERS = {
    "<": {"<=": 1, ">": 0.3, ">=": 0.15, "==": 0.08, "!=": 0.08},
    "<=": {"<": 1, ">=": 0.3, ">": 0.15, "==": 0.1, "!=": 0.04},
    ">": {">=": 1, "<": 0.3, "<=": 0.15, "==": 0.1, "!=": 0.1},
    ">=": {">": 1, "<=": 0.3, "<": 0.15, "==": 0.1, "!=": 0.04},
    "==": {">=": 0.3, "<=": 0.3, ">": 0.12, "<": 0.12},
    "!=": {">": 0.2, "<": 0.2, ">=": 0.03, "<=": 0.03},
    "+": {"-": 0.4, "*": 0.06},
    "-": {"+": 0.4},
    "*": {"+": 0.1, "/": 0.04, "//": 0.04},
    "/": {"//": 0.8, "%": 0.1, "*": 0.1},
    "//": {"%": 0.1, "*": 0.1, "/": 0.1},
    "%": {"/": 0.05, "//": 0.05},
    "<<": {">>": 0.1},
    ">>": {"<<": 0.1},
    "&": {"|": 0.1, "^": 0.1},
    "|": {"&": 0.1, "^": 0.1, "+": 0.1},
    "^": {"&": 0.1, "|": 0.1},
    "+=": {"=": 0.4, "-=": 0.3},
    "-=": {"+=": 0.4, "=": 0.2},
    "*=": {"=": 0.2, "+=": 0.2},
    "%=": {"=": 0.1},
    "|=": {"=": 0.3, "&=": 0.1, "^=": 0.1},
    "++": {"--": 0.3},
    "--": {"++": 0.4},
}
_FUNCTIONS = [
    ("min", "max"),
    ("sum", "max"),
    ("list", "sorted"),
    ("any", "all"),
    ("floor", "ceil"),
    ("front", "back"),
    ("lower_bound", "upper_bound"),
    ("bisect_left", "bisect_right"),
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("append", "extend"),
    ("push_back", "push_front"),
    ("pop_back", "pop_front"),
    ("addFirst", "addLast"),
    ("pollFirst", "pollLast"),
    ("permutations", "combinations"),
]


def operators(code: Writer) -> Iterator[Proposal]:
    for node in code.find("compare", "logic", "arithmetic", "assign", "step"):
        types = {code.names.type_of(child) for child in node.children}
        is_numeric = (
            code.is_python or types <= {"int"} or (types == {"int", ""} and node.operator not in ("<<", ">>"))
        )
        is_in_header = node.parent is not None and node.parent.type == "for_statement"
        for token in node.tokens:
            others = _FOR_ANY_TYPE.get(token.text, {}) | (
                _FOR_NUMBERS.get(token.text, {}) if is_numeric else {}
            )
            for other, weight in others.items():
                if code.is_python or other != "//":
                    damping = 0.3 if is_in_header and weight < 1 else 1
                    yield code.propose("operator", weight * damping, node, instead_of(token, other))


def accumulations(code: Writer) -> Iterator[Proposal]:
    """Add to a value where it is overwritten, or keep the larger or the smaller of the two."""
    for node in code.find("assign"):
        both = sides(node)
        is_plain = node.operator == "=" and (node.parent or node).kind == "action"
        if not (is_plain and both) or both[0].kind == "row":
            continue
        target, value = both
        if not code.is_python and code.names.type_of(target) != "int":
            continue
        weight = (1.5 if target.kind == "index" else 0.3) * (0.3 if value.kind in ("number", "truth") else 1)
        yield code.propose("accumulate", weight, node, instead_of(node.tokens[0], "+="))
        yield code.propose("accumulate", weight / 8, node, instead_of(node.tokens[0], "-="))
        prefix = {"java": "Math.", "cpp": "", "python": ""}.get(code.grammar)
        if prefix is not None and (code.is_python or value.kind == "name"):
            weight = 0.15 if target.kind == "name" == value.kind else 0.03
            for function in ("max", "min"):
                yield code.rewrite(
                    "accumulate", weight, value, f"{prefix}{function}({target.text}, {value.text})"
                )


def reversed_assignments(code: Writer) -> Iterator[Proposal]:
    """Restore a value where it is saved once more, or the other way about."""
    for target, value in filter(None, map(sides, code.find("assign"))):
        are_places = {target.kind, value.kind} <= {"name", "index", "member"}
        if are_places and target.statement.expression.operator == "=":
            exchanged = instead_of(target, value.text), instead_of(value, target.text)
            yield code.propose("variable", 0.1, target, *exchanged)


def mistyped_assignments(code: Writer) -> Iterator[Proposal]:
    """`==` as a statement, and `=` as a condition."""
    for node in code.find("compare", "assign"):
        is_statement = node.parent is not None and node.parent.kind == "action"
        if node.operator == "==" and is_statement:
            yield code.propose("operator", 3, node, instead_of(node.tokens[0], "="))
        elif node.operator == "=" and node.bracketed.role == "condition":
            yield code.propose("operator", 3, node, instead_of(node.tokens[0], "=="))


def operands(code: Writer) -> Iterator[Proposal]:
    """Drop an operand or a sign, or exchange the operands."""
    for node in code.find("arithmetic"):
        if len(node.children) == 2 and (code.is_python or code.names.type_of(node) == "int"):
            left, right = node.children
            is_offset = node.operator in "+-" and right.kind == "number"
            yield code.propose(
                "number", 0.5 if is_offset else 0.08, node, Replacement(left.end, node.end, "")
            )
            yield code.propose("number", 0.04, node, Replacement(node.start, right.start, ""))
            if node.operator in ("-", "/", "//", "%") and left.kind != "arithmetic":
                yield code.propose(
                    "operator", 0.06, node, instead_of(left, right.text), instead_of(right, left.text)
                )
    for node in code.find("sign"):
        yield code.rewrite("operator", 0.4, node, node.children[0].text)


def truths(code: Writer) -> Iterator[Proposal]:
    for node in code.find("truth"):
        other = {"True": "False", "False": "True", "true": "false", "false": "true"}.get(node.text)
        if other:
            yield code.rewrite("number", 0.5, node, other)


def functions(code: Writer) -> Iterator[Proposal]:
    for call in code.find("call"):
        if name := callee(call):
            for pair in _FUNCTIONS:
                if name.text in pair and (code.is_python or pair[0] != "pop"):
                    yield code.rewrite(
                        "operator", 0.4 if pair[0] == "min" else 0.1, name, pair[name.text == pair[0]]
                    )
            if code.is_python and name.text == "pop" and (given := call["arguments"]):
                yield code.rewrite("operator", 0.2, given, "()" if arguments(call) else "(0)")


KINDS = (operators, accumulations, reversed_assignments, mistyped_assignments, operands, truths, functions)
