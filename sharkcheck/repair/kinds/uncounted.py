"""A condition that skips too much: it should keep something from being counted, and not from being done.

A search that refuses a marked cell, where it should only not score it again, is the usual case.
"""

from collections.abc import Iterator
from textwrap import indent

from sharkcheck.repair.edit import Edit, Proposal, Replacement, applied
from sharkcheck.repair.kinds.conditions import is_skip, without_operand
from sharkcheck.repair.nodes import Node, body, condition, sides
from sharkcheck.repair.writing import Writer, instead_of, siblings


def only_uncounted(code: Writer) -> Iterator[Proposal]:
    """Take a test out of `if ...: continue`, and put a later `+=` under its opposite."""
    for guard in filter(is_skip, code.statements):
        for test in _marks_in(guard, code.words.either):
            for later in _after(guard):
                if later.expression.operator in ("+=", "++") and code.starts_its_line(later):
                    counting = code.over(later, code.guarded(code.negated(test), later.text))
                    yield Proposal("loosen", 0.4, (_dropping(code, guard, test), code.edit(later, counting)))


def taken_when_skipped(code: Writer) -> Iterator[Proposal]:
    """Before going on to the next choice, take this one with nothing added to the score."""
    for guard in filter(is_skip, code.statements):
        for test in _marks_in(guard, code.words.either) if body(guard)[0].operator == "continue" else ():
            for lines in _without_a_gain(code, _after(guard), test):
                branch = _branch(code, "if", test.text, [*lines, f"continue{code.words.end}"])
                if test is condition(guard):
                    yield code.propose("insert", 0.5, guard, code.over(guard, branch))
                else:
                    yield Proposal(
                        "insert",
                        0.5,
                        (_dropping(code, guard, test), code.edit(guard, code.after(guard, branch))),
                    )


def taken_otherwise(code: Writer) -> Iterator[Proposal]:
    """Add an `else` that takes the step of its `if` with nothing added to the score."""
    for node in code.statements:
        whole = condition(node)
        if node.kind != "if" or node["alternative"] or not whole or not code.starts_its_line(node):
            continue
        for test in _marks_in(node, code.words.both):
            rest = (
                "" if test is whole else applied(whole.text, [without_operand(test.bracketed)], whole.start)
            )
            keyword = "else" if not rest else "elif" if code.is_python else "else if"
            for lines in _without_a_gain(code, body(node), test):
                yield code.continuing(0.5, node, _branch(code, keyword, rest, lines))


def _after(statement: Node) -> list[Node]:
    block = siblings(statement)
    return block[block.index(statement) + 1 :]


def _marks_in(node: Node, joint: str) -> list[Node]:
    """Return the parts of a condition, joined by this operator, that look something up."""
    parts = [test] if (test := condition(node)) else []
    for part in parts:
        parts += [child.bare for child in part.children if part.operator == joint]
    return [part for part in parts if part.kind != "logic" and (part.find("index") or " in " in part.text)]


def _dropping(code: Writer, guard: Node, test: Node) -> Edit:
    if test is condition(guard):
        return code.edit(guard, code.deleting(guard))
    return code.edit(guard, without_operand(test.bracketed), stand_in=instead_of(test, code.words.false))


def _without_a_gain(code: Writer, statements: list[Node], test: Node) -> Iterator[list[str]]:
    """Yield the statements that do not set the tested mark, with a sum that one hands on cut short."""
    mark = (test.find("index") or test.children or [test])[0 if test.find("index") else -1].text
    kept = [node for node in statements if not _sets(node, mark)]
    for action in (node for node in kept if node.kind == "action"):
        for total in action.find("arithmetic"):
            is_handed_on = total.parent is not None and total.parent.kind in ("arguments", "row")
            if is_handed_on and total.operator == "+" and total.children[-1].kind not in ("number", "row"):
                cut = applied(action.text, [Replacement(total.children[0].end, total.end, "")], action.start)
                yield [cut if node is action else code.without_margin(node) for node in kept]


def _sets(statement: Node, mark: str) -> bool:
    both = sides(statement.expression)
    return both[0].text == mark if both else statement.text.startswith(f"{mark}.")


def _branch(code: Writer, keyword: str, test: str, lines: list[str]) -> str:
    inner = indent("\n".join(lines), code.step)
    if code.is_python:
        return f"{keyword} {test}".rstrip() + f":\n{inner}"
    return f"{keyword} ({test}) {{\n{inner}\n}}" if test else f"{keyword} {{\n{inner}\n}}"


KINDS = (only_uncounted, taken_when_skipped, taken_otherwise)
