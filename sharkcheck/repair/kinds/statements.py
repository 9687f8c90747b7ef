"""Deleting a statement, moving it, and leaving a loop in another way."""

from collections import defaultdict
from collections.abc import Iterator

from sharkcheck.repair.edit import Proposal, Replacement
from sharkcheck.repair.nodes import Node, body, sides
from sharkcheck.repair.writing import Writer, instead_of, reads_input, siblings

FARTHEST_MOVE = 3


def deleted(code: Writer) -> Iterator[Proposal]:
    for node in _movable(code):
        owner = node.inside("if", "loop", "function", "else_clause")
        is_all_of_it = owner and body(owner) == [node] and owner.is_statement and not owner["alternative"]
        if not is_all_of_it:  # or else deleting the owner does the same
            weight = {"loop": 0.05, "if": 0.3}.get(node.kind, 0.4)
            yield code.propose("delete", weight, node, code.deleting(node))


def unmarked(code: Writer) -> Iterator[Proposal]:
    """Delete both the setting of a mark and its clearing."""
    marks: dict[object, list[Node]] = defaultdict(list)
    for node in _movable(code):
        if (
            (both := sides(node.expression))
            and both[0].kind == "index"
            and both[1].kind in ("truth", "number")
        ):
            marks[node.inside("function"), both[0].text].append(node)
    for nodes in marks.values():
        if len(nodes) == 2:
            yield Proposal("delete", 0.4, tuple(code.edit(node, code.deleting(node)) for node in nodes))


def reordered(code: Writer) -> Iterator[Proposal]:
    for node in _movable(code):
        block = siblings(node)
        at = block.index(node)
        for other in block[max(0, at - FARTHEST_MOVE) : at + FARTHEST_MOVE + 1]:
            distance = abs(block.index(other) - at)
            is_short = len(node.text) <= len(other.text) or distance > 1
            if other is node or not is_short or other.kind in ("function", "jump") or "import" in other.type:
                continue
            are_phases = {node.expression.kind, other.expression.kind} <= {"call", "loop"}
            put = code.after if other.start > node.start else code.before
            weight = 0.3 / distance if are_phases else 0.08 / distance**2
            yield from _moved(code, weight, node, put(other, code.without_margin(node)), other)


def reindented(code: Writer) -> Iterator[Proposal]:
    """Move a statement out of its block, or into the block beside it."""
    for node in _movable(code):
        block, text = siblings(node), code.without_margin(node)
        at = block.index(node)
        owner = node.inside("if", "loop", "function")
        if owner and owner.kind != "function" and len(block) > 1:
            owner = _whole_statement(owner)
            if at == len(block) - 1:
                yield from _moved(code, 0.3, node, code.after(owner, text), owner)
            yield from _moved(code, 0.15 if at == 0 else 0.02, node, code.before(owner, text), owner)
        inner = body(block[at - 1]) if at > 0 and block[at - 1].kind in ("if", "loop") else []
        if inner and inner[-1].kind != "jump":
            yield from _moved(code, 0.25, node, code.after(inner[-1], text), inner[-1])
        for later in block[at + 1 : at + 1 + FARTHEST_MOVE]:
            if later.kind in ("if", "loop") and (inner := body(later)):
                yield from _moved(code, 0.15, node, code.before(inner[0], text), inner[0])


def jumps(code: Writer) -> Iterator[Proposal]:
    end = code.words.end
    for node in code.find("jump"):
        for text, weight in ways_out(code, node):
            yield code.rewrite(
                "operator",
                0.6 if weight > 0.2 and node.operator != "return" else weight / 2,
                node,
                text + end,
            )
    for node in code.statements:
        owner = node.inside("if", "else_clause", "loop", "function")
        if siblings(node)[-1] is node and node.kind != "jump" and owner and owner.kind != "function":
            for text, weight in ways_out(code, node):
                if owner.kind != "loop" or text != "continue":
                    damping = 0.2 if owner.kind == "loop" else 1
                    yield code.propose("insert", weight * damping, node, code.after(node, text + end))


def keywords(code: Writer) -> Iterator[Proposal]:
    """`while` for `if`, and joining or parting two `if`s."""
    for node in code.find("if", "loop"):
        keyword = node.tokens[0]
        if keyword.text in ("if", "while") and node.is_statement and not node["alternative"]:
            is_if = keyword.text == "if"
            if not (is_if and node.find("jump")):
                yield code.propose("operator", 0.08, node, instead_of(keyword, "while" if is_if else "if"))
        block = siblings(node)
        previous = block[block.index(node) - 1] if block[0] is not node else None
        if keyword.text == "if" and previous and previous.kind == "if":
            joint = Replacement(
                previous.end - 1,
                keyword.end,
                code.text[previous.end - 1 : keyword.start] + ("elif" if code.is_python else "else if"),
            )
            yield code.propose("tighten", 0.2, node, joint)
        if keyword.text == "elif":
            yield code.propose("loosen", 0.2, node, instead_of(keyword, "if"))


def _movable(code: Writer) -> list[Node]:
    return [
        node
        for node in code.statements
        if node.kind in ("action", "jump", "if", "loop")
        and not reads_input(node)
        and node.expression.kind != "string"
    ]


def _moved(
    code: Writer, weight: float, node: Node, insertion: Replacement, beside: Node
) -> Iterator[Proposal]:
    can_be_there = node.kind != "jump" or beside.inside("loop") is not None
    if can_be_there and (code.is_python or _has_its_variables(code, node, beside)):
        outer = beside if beside.start < node.start < beside.end else node
        yield code.propose("move", weight, outer, code.deleting(node), insertion)


def _has_its_variables(code: Writer, node: Node, beside: Node) -> bool:
    return code.can_use(node.text, node, beside)


def _whole_statement(node: Node) -> Node:
    """Return the first `if` of a chain."""
    while node.parent and (node.role == "alternative" or node.parent.type == "else_clause"):
        node = node.parent
    return node


def ways_out(code: Writer, node: Node) -> Iterator[tuple[str, float]]:
    """Yield the jumps that could stand at a node, with their weights."""
    around = node.inside("loop", "function")
    if around and around.kind == "loop":
        yield from (("break", 0.5), ("continue", 0.25))
    if function := node.inside("function"):
        returns = [each for each in function.find("jump") if each.operator == "return" and each.children]
        values = {each.children[0].text for each in returns if each.children[0].kind in ("number", "truth")}
        if any(code.names.type_of(each.children[0]) == "int" for each in returns):
            values.add("-1")
        yield from ((f"return {value}", 0.15) for value in sorted(values))
        if not returns:
            yield "return", 0.15


KINDS = (deleted, unmarked, reordered, reindented, jumps, keywords)
