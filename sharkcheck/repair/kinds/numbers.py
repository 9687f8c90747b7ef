"""Another constant, a value that is one more or one less, and a missing remainder."""

from collections import Counter
from collections.abc import Iterator

from sharkcheck.repair.edit import Edit, Proposal, Replacement
from sharkcheck.repair.names import assignments
from sharkcheck.repair.nodes import Node, arguments, called, indexed, sides
from sharkcheck.repair.writing import Writer, instead_of, reads_input

LARGE = 1_000_000_000

_OFFSETS = {"compare": 0.05, "arguments": 0.05}


def constants(code: Writer) -> Iterator[Proposal]:
    numbers = [
        (node, node.value) for node in code.find("number") if node.value is not None and not _is_setting(node)
    ]
    usual = [value for value, _count in Counter(value for _node, value in numbers).most_common(8)]
    for node, value in numbers:
        parent = node.parent or node
        is_in_table = (
            parent.kind == "row"
            and len(parent.children) > 1
            and all(each.kind == "number" for each in parent.children)
        )
        is_stored = node.role in ("right", "value") and parent.kind in ("assign", "declarator")
        damping = 0.3 if is_in_table else 1.5 if is_stored and value > 1 else 1
        others = {
            value + 2: 0.05,
            value - 2: 0.05,
            -value: 0.4 if is_in_table else 0.1,
            value + 1: 0.5,
            value - 1: 0.5,
        }
        if abs(value) >= 50:
            others |= {10 * value: 0.4, 2 * value: 0.1, (LARGE if value > 0 else -LARGE): 0.4}
        for other, weight in (dict.fromkeys(() if is_in_table else usual, 0.015) | others).items():
            if abs(other) < max(2**31, abs(value)) and (
                other >= 0 or parent.kind not in ("arithmetic", "sign")
            ):
                yield code.rewrite("number", weight * damping, node, str(other))


def macros(code: Writer) -> Iterator[Proposal]:
    for macro in code.macros():
        for other in (int(macro[2]) + 1, int(macro[2]) - 1):
            edit = Edit(code.line_at(macro.start()), (Replacement(*macro.span(2), str(other)),))
            yield Proposal("number", 0.6, (edit,))


def best_so_far(code: Writer) -> Iterator[Proposal]:
    """Start a running maximum or minimum beyond every score, so that the first score always replaces it."""
    tests = [node for node in code.find("compare") if node.operator in ("<", "<=", ">", ">=")]
    compared = {
        side.text
        for node in tests
        if (node.inside("if", "loop") or node).kind == "if"
        for side in node.children
    }
    compared |= {
        each.text for call in code.find("call") if called(call) in ("min", "max") for each in arguments(call)
    }
    compared |= {text.partition("[")[0] for text in compared}
    stored = list(assignments(code))
    updated = {indexed(target)[0].text for target, value in stored if value.kind != "number"} & compared
    for target, whole in stored:
        is_filled = whole.operator == "*" and len(whole.children[0].children) == 1  # [0] * 64
        value = whole.children[0].children[0] if is_filled else whole
        if (
            target.text in updated
            and value.value is not None
            and (target.parent or target).operator[1:] != "="
        ):
            for other, weight in ((-1, 2), (-LARGE, 0.4), (LARGE, 0.4), (0, 0.3)):
                yield code.rewrite("number", weight, value, str(other))


def offsets(code: Writer) -> Iterator[Proposal]:
    for node in _whole_values(code):
        has_offset = (
            node.kind == "arithmetic" and node.operator in "+-" and node.children[-1].kind == "number"
        )
        if has_offset or node.kind == "number":
            continue
        parent = node.bracketed.parent or node
        is_bound = parent.parent is not None and called(parent.parent) == "range"
        weight = 1 if reads_input(node) else 0.5 if is_bound else _OFFSETS.get(parent.kind, 0.08)
        for offset in ("+ 1", "- 1"):
            yield code.rewrite("number", weight, node, f"{node.text} {offset}")


def shifted_inputs(code: Writer) -> Iterator[Proposal]:
    """Count from 0 what the input counts from 1."""
    for statement in code.statements:
        if statement.kind == "action" and reads_input(statement):
            read = (sides(statement.expression) or [statement])[0]
            for name in read.find("name"):
                if name.text not in ("cin", "scanf", "input") and not name.inside("index", "member"):
                    new = f"{name.text} -= 1" if code.is_python else f"{name.text}--;"
                    if code.is_python or code.names.type_of(name) == "int":
                        yield code.propose("number", 0.3, statement, code.after(statement, new))


def remainders(code: Writer) -> Iterator[Proposal]:
    """Wrap a value around, by a modulus that the program has or by the length of a table."""
    divisions = [node for node in code.find("arithmetic", "assign") if node.operator in ("%", "%=")]
    lengths = [
        str(len(row.children) // 4 * 4) for row in code.find("row") if len(row.children) in (4, 5, 8, 9)
    ]
    used = [node.children[-1] for node in divisions if node.children[-1].kind in ("number", "name")]
    moduli = [text for text, _count in Counter([*(each.text for each in used), *lengths]).most_common(4)]

    def moduli_at(node: Node) -> list[str]:
        return [each for each in moduli if each.isdecimal() or each in code.names.visible(node)]

    for node in _whole_values(code):
        is_sum = node.kind == "arithmetic" and node.operator in "+-*"
        if is_sum or (node.kind == "name" and (node.bracketed.parent or node).kind in ("index", "assign")):
            for modulus in moduli_at(node):
                wrapped = _wrapped(code, node.text, node.operator, modulus)
                yield code.rewrite("number", 0.25 if is_sum else 0.02, node, wrapped)
    for node in code.find("assign", "step"):
        is_update = node.operator in ("+=", "-=", "++", "--", "*=") and (node.parent or node).kind == "action"
        if is_update and code.names.type_of(node.children[0]) == "int":
            target, amount = node.children[0].text, "1" if node.kind == "step" else node.children[-1].text
            for modulus in moduli_at(node):
                wrapped = _wrapped(code, f"{target} {node.operator[0]} {amount}", node.operator[0], modulus)
                yield code.rewrite("number", 0.15, node, f"{target} = {wrapped}")
    for node in divisions:
        dividend, divisor = node.children[0].bare, node.children[-1]
        if not code.is_python and dividend.operator == "-" and node.kind == "arithmetic":
            yield code.propose("number", 1, node, instead_of(dividend, f"{dividend.text} + {divisor.text}"))


def turned_back(code: Writer) -> Iterator[Proposal]:
    """Go round the other way: `(d + 7) % 8` for `(d + 1) % 8`, and `(d - i + 8) % 8` for `(d + i) % 8`."""
    for node in code.find("arithmetic"):
        total, modulus = node.children[0].bare, node.children[-1]
        if node.operator == "%" and total.operator == "+" and total.kind == "arithmetic":
            start, step = total.children[0], total.children[-1]
            if step.value and modulus.value:
                yield code.rewrite("number", 0.5, step, str(modulus.value - step.value))
            elif not code.is_python:
                yield code.rewrite("operator", 0.5, total, f"{start.text} - {step.text} + {modulus.text}")


def wide_products(code: Writer) -> Iterator[Proposal]:
    """Multiply in 64 bits."""
    for node in code.find("arithmetic") if not code.is_python else ():
        if node.operator == "*" != node.children[0].operator and not node.inside("index"):
            yield code.rewrite(
                "number", 0.1, node, f"{'1L' if code.grammar == 'java' else '1LL'} * {node.text}"
            )


def _is_setting(number: Node) -> bool:
    call = number.inside("call")
    return call is not None and called(call) in ("tie", "sync_with_stdio", "setrecursionlimit", "exit")


def _wrapped(code: Writer, total: str, operator: str, modulus: str) -> str:
    if operator == "-" and not code.is_python:  # where a remainder may be negative
        total += f" + {modulus}"
    return f"({total}) % {modulus}" if operator else f"{total} % {modulus}"


def _whole_values(code: Writer) -> Iterator[Node]:
    """Yield the numeric expressions that something can be added to without brackets."""
    for node in code.find("name", "index", "member", "call", "arithmetic"):
        whole = node.bracketed
        parent = whole.parent or node
        is_index = parent.kind == "index" and whole is parent.children[-1]
        is_stored = parent.kind in ("assign", "declarator") and whole.role in ("right", "value")
        is_listed = parent.kind in ("arguments", "compare", "jump", "slice") or (
            parent.kind == "row" and parent.role != "left"
        )
        is_number = code.names.type_of(node) == "int" and node.operator not in ("<<", ">>", "&", "|", "^")
        if (is_index or is_stored or is_listed) and is_number and node not in code.names.declaring:
            yield node


KINDS = (constants, macros, best_so_far, offsets, shifted_inputs, remainders, turned_back, wide_products)
