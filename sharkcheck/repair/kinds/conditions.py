"""Dropping a condition, adding one, and putting a statement under one."""

from collections.abc import Iterator
from itertools import product

from sharkcheck.repair.edit import Proposal, Replacement
from sharkcheck.repair.kinds.guesses import Guesses, atoms
from sharkcheck.repair.kinds.statements import ways_out
from sharkcheck.repair.nodes import Node, body, condition, sides
from sharkcheck.repair.writing import Writer, instead_of, prints, reads_input, siblings

MOST_GUESSES = 24
LEAST_WEIGHT = 0.015

_SKIPPING = {"continue": 0.7, "break": 0.15}


def dropped(code: Writer) -> Iterator[Proposal]:
    for node in code.find("logic"):
        neutral = code.words.true if node.operator in ("and", "&&") else code.words.false
        for operand in node.children:
            if operand.operator != node.operator:
                edit = code.edit(node, without_operand(operand), stand_in=instead_of(operand.bare, neutral))
                yield Proposal("loosen", 0.5, (edit,))
    for node in code.find("compare"):
        if len(node.children) == 3:  # 0 <= r < 4
            first, middle, last = node.children
            yield code.propose("loosen", 0.05, node, Replacement(first.start, middle.start, ""))
            yield code.propose("loosen", 0.05, node, Replacement(middle.end, last.end, ""))


def without_operand(operand: Node) -> Replacement:
    """Return the replacement that takes one side out of an `and` or an `or`."""
    left, right = (operand.parent or operand).children
    return (
        Replacement(left.end, right.end, "") if operand is right else Replacement(left.start, right.start, "")
    )


def bounds_first(code: Writer) -> Iterator[Proposal]:
    """Look into an array only after the tests beside it, which may be those of its bounds."""
    for whole in code.find("logic"):
        parts = [whole] if whole.parent and whole.parent.operator != whole.operator else []
        while parts and parts[0].operator == whole.operator:
            parts[:1] = parts[0].children
        ordered = sorted(parts, key=lambda part: bool(part.find("index")))
        if ordered != parts:
            yield code.rewrite("move", 0.3, whole, f" {whole.operator} ".join(part.text for part in ordered))


def negated(code: Writer) -> Iterator[Proposal]:
    for test in atoms(code):
        if test.kind != "compare":
            yield code.rewrite("operator", 0.4, test, code.negated(test))


def unconditional(code: Writer) -> Iterator[Proposal]:
    """Remove an `if`, and keep what it holds."""
    for node in code.statements:
        test, inner = condition(node), body(node)
        if node.kind == "if" and not node["alternative"] and test and inner and inner[-1].kind != "jump":
            edit = code.edit(node, *_unwrapping(code, node, test), stand_in=instead_of(test, code.words.true))
            yield Proposal("loosen", 0.4, (edit,))


def _unwrapping(code: Writer, node: Node, test: Node) -> Iterator[Replacement]:
    """Yield the cuts that take away the head of an `if`, its body's indentation, and a closing brace."""
    first, last = body(node)[0], body(node)[-1]
    if code.starts_its_line(first):
        has_brace = not code.is_python and first.role != "consequence"
        head = code.line_at((node["consequence"] or node).start if has_brace else test.end)
        yield Replacement(node.start, code.line_end_of(head), "")
        margin, inner_margin = code.margin(node), code.margin(first)
        for line in range(head + 1, code.line_at(last.end) + 1) if len(inner_margin) > len(margin) else ():
            start = code.line_starts[line - 1]
            if (text := code.text[start : code.line_end_of(line)]).strip() and text.startswith(inner_margin):
                yield Replacement(start + len(margin), start + len(inner_margin), "")
    else:
        yield Replacement(node.start, first.start, "")
    if node.end > last.end:
        yield Replacement(node.end - 1, node.end, "")


def mirrored(code: Writer) -> Iterator[Proposal]:
    """Ask of the column what is asked of the row."""
    others = (each.bare for node in code.find("jump", "not") for each in node.children)
    for test in (each for each in (*atoms(code), *others) if each.kind == "compare"):
        whole, around = condition(test.statement) or test.statement, test.parent or test
        if (whole.parent or whole).type == "for_statement":
            continue
        for text, joint in product(code.cells.mirrors(test.text), (code.words.both, code.words.either)):
            if text not in whole.text and code.can_use(text, test, test):
                both, needs_brackets = (
                    f"{test.text} {joint} {text}",
                    around.kind == "logic" and around.operator != joint,
                )
                yield code.rewrite("tighten", 0.4, test, f"({both})" if needs_brackets else both)


def added(code: Writer) -> Iterator[Proposal]:
    guesses = Guesses(code)
    tests = [(test, node) for node in code.find("if", "loop", "if_clause") if (test := condition(node))]
    tests += [
        (node.children[0], node)
        for node in code.find("jump")
        if node.children and node.children[0].kind in ("logic", "compare")
    ]
    for test, node in tests:
        if node.type == "for_statement" and not node.find("truth"):
            continue
        usual = test.operator if test.kind == "logic" else _usual_joint(code, node)
        found = guesses.about(test, [test, *_guarded_by(node)])[:MOST_GUESSES]
        for joint in (code.words.both, code.words.either):
            damping = (1 if joint == usual else 0.1) * (0.3 if node.type == "for_statement" else 1)
            for text, weight in ((text, guess.weight) for guess in found for text in guess[:2]):
                if text not in test.text:
                    yield code.propose("tighten", weight * damping, node, _joined(code, test, joint, text))


def guards(code: Writer) -> Iterator[Proposal]:
    """Run a statement only if a condition holds."""
    guesses = Guesses(code)
    for node in code.statements:
        is_simple = node.kind == "action" and "\n" not in node.text
        can_be_wrapped = is_simple and (code.starts_its_line(node) or not code.is_python)
        if can_be_wrapped and node.inside("loop", "function") and not (reads_input(node) or prints(node)):
            damping = 0.1 if _defines(node) else 0.4
            for guess in guesses.about(node, [node])[: MOST_GUESSES // 2]:
                for text in guess[:2]:
                    guarded = code.over(node, code.guarded(text, node.text))
                    yield code.propose("tighten", guess.weight * damping, node, guarded)


def skips(code: Writer) -> Iterator[Proposal]:
    """Skip the rest of a loop's body or a function if a condition holds, above all once a value is found."""
    guesses = Guesses(code)
    for node in filter(code.starts_its_line, code.statements):
        block = siblings(node)
        at = block.index(node)
        follows_a_value = at and (_defines(block[at - 1]) or is_skip(block[at - 1]))
        is_usual = not at or (follows_a_value and (not _defines(node) or node.find("index", "member")))
        ways = [text for text, _weight in ways_out(code, node)]
        jumps = [(text, _SKIPPING.get(text, 0.1 if "break" in ways else 0.5)) for text in ways]
        if not is_usual:
            jumps = [
                (text, weight / 5) for text, weight in jumps if text == "continue" and node is not block[-1]
            ]
        found = [each for each in block[max(0, at - 3) : at] if _defines(each)][::-1]
        subjects = [*found[:2], *(condition(each) or each for each in block[at : at + 2])]
        for guess in guesses.about(node, subjects)[:MOST_GUESSES] if jumps and not reads_input(node) else ():
            for (jump, damping), text in product(jumps, guess[:2]):
                if (weight := guess.weight * damping) >= LEAST_WEIGHT:
                    yield code.propose(
                        "tighten", weight, node, code.before(node, code.guarded(text, jump + code.words.end))
                    )


def is_skip(node: Node) -> bool:
    """Return whether a statement is an `if` that only leaves."""
    inner = body(node) if node.kind == "if" and not node["alternative"] else []
    return len(inner) == 1 and inner[0].kind == "jump"


def _defines(statement: Node) -> bool:
    both = sides(statement.expression)
    return statement.kind == "declaration" or bool(both and both[0].kind in ("name", "row"))


def _guarded_by(node: Node) -> list[Node]:
    """Return the first statements that depend on a condition."""
    if node.kind != "if":
        return []
    block = siblings(node)
    return [
        condition(each) or each
        for each in (block[block.index(node) + 1 :] if is_skip(node) else body(node))[:2]
    ]


def _usual_joint(code: Writer, node: Node) -> str:
    """A test that skips something lacks an `or`, and one that does something lacks an `and`."""
    return code.words.either if is_skip(node) else code.words.both


def _joined(code: Writer, test: Node, joint: str, new: str) -> Replacement:
    other = code.words.either if joint == code.words.both else code.words.both
    if f" {other} " in new and not new.startswith(("!(", "not (")):
        new = f"({new})"
    if test.kind == "logic" and test.operator == joint:
        return instead_of(test.children[-1], f"{test.children[-1].text} {joint} {new}")
    return instead_of(
        test,
        f"({test.text}) {joint} {new}" if test.kind in ("logic", "choice") else f"{test.text} {joint} {new}",
    )


KINDS = (dropped, bounds_first, negated, unconditional, mirrored, added, guards, skips)
