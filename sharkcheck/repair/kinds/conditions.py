"""Dropping a condition, adding one, and putting a statement under one."""

from collections.abc import Iterator
from typing import NamedTuple

from sharkcheck.repair.edit import Kind, Proposal, Replacement
from sharkcheck.repair.kinds.variables import pairs_at
from sharkcheck.repair.names import Pair, element
from sharkcheck.repair.nodes import Node, body, condition, indexed
from sharkcheck.repair.writing import Writer, instead_of, prints, reads_input, siblings

MOST_TESTS = 28


class Test(NamedTuple):
    """A condition that could be added."""

    text: str
    opposite: str
    weight: float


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
    for test in _atoms(code):
        if test.kind != "compare":
            yield code.rewrite("operator", 0.4, test, code.negated(test))


def unconditional(code: Writer) -> Iterator[Proposal]:
    """Remove an `if`, and keep what it holds."""
    for node in code.statements:
        test, inner = condition(node), body(node)
        if node.kind != "if" or node["alternative"] or not test or not inner or inner[-1].kind == "jump":
            continue
        cuts = [Replacement(node.start, inner[0].start, "")]
        if code.starts_its_line(inner[0]):
            margin, extra = code.margin(node), code.margin(inner[0]).removeprefix(code.margin(node))
            first, last = code.line_at(node.start), code.line_at(inner[-1].end)
            header = code.line_end_of(
                code.line_at(
                    (node["consequence"] or node).start
                    if not code.is_python and inner[0].role != "consequence"
                    else test.end
                )
            )
            cuts = [Replacement(node.start, header, "")]
            starts = [code.line_starts[line] for line in range(max(first, code.line_at(header)), last)]
            cuts += [
                Replacement(start + len(margin), start + len(margin + extra), "")
                for start in starts
                if extra
                and code.text.startswith(margin + extra, start)
                and code.text[start : code.text.find("\n", start)].strip()
            ]
        if node.end > inner[-1].end:
            cuts.append(Replacement(node.end - 1, node.end, ""))
        yield Proposal("loosen", 0.4, (code.edit(node, *cuts, stand_in=instead_of(test, code.words.true)),))


def added(code: Writer) -> Iterator[Proposal]:
    tests = _Tests(code)
    for node in code.find("if", "loop"):
        test = condition(node)
        if test is None or (node.type == "for_statement" and not node.find("truth")):
            continue
        usual = test.operator if test.kind == "logic" else _usual_joint(code, node)
        for joint in (code.words.both, code.words.either):
            damping = (1 if joint == usual else 0.1) * (0.3 if node.type == "for_statement" else 1)
            kind: Kind = "tighten"
            for new in tests.near(test):
                for text in new[:2]:
                    if text not in test.text:
                        yield code.propose(kind, new.weight * damping, node, _joined(code, test, joint, text))


def guards(code: Writer) -> Iterator[Proposal]:
    """Run a statement, or the rest of a loop's body, only if a condition holds."""
    tests = _Tests(code)
    for node in code.statements:
        if (
            node.kind not in ("action", "if")
            or reads_input(node)
            or prints(node)
            or not (loop := node.inside("loop", "function"))
        ):
            continue
        rest = siblings(node)[siblings(node).index(node) :]
        can_skip = loop.kind == "loop" and (len(rest) > 1 or node.kind == "if") and code.starts_its_line(node)
        for new in tests.near(condition(node) or node):
            for text in new[:2]:
                if (
                    node.kind == "action"
                    and "\n" not in node.text
                    and (code.starts_its_line(node) or not code.is_python)
                ):
                    yield code.propose(
                        "tighten", new.weight * 0.4, node, code.over(node, code.guarded(text, node.text))
                    )
                if can_skip:
                    skip = code.guarded(text, "continue" + code.words.end)
                    yield code.propose("tighten", new.weight * 0.4, node, code.before(node, skip))


class _Tests:
    """The conditions that a program might lack: its own, about other cells, and a few that any grid has."""

    def __init__(self, code: Writer) -> None:
        self._code = code
        ranges = [
            node
            for node in code.find("logic")
            if _is_about_bounds(node) and not (node.parent and _is_about_bounds(node.parent))
        ]
        atoms = [node for node in _atoms(code) if (node.inside("loop", "if") or node).type != "for_statement"]
        self._written = list(
            {
                node.text: node
                for node in [*ranges, *atoms]
                if len(node.text) < 90 and not node.find("step", "assign")
            }.values()
        )
        self._cells = {node: self._cell_in(node) for node in self._written}

    def near(self, node: Node) -> list[Test]:
        """Return tests about the cells and the variables that a node has, the likeliest first."""
        code = self._code
        found: dict[frozenset[str], Test] = {}
        used = {use.text for use in code.names.uses(node)}
        own = [pair for pair in pairs_at(code, node) if {name.partition(".")[0] for name in pair} <= used][:2]
        for test in (*self._about_cells(node, own), *self._borrowed(node, own, used), *self._flags(node)):
            found.setdefault(frozenset(test[:2]), test)
        return sorted(found.values(), key=lambda test: -test.weight)[:MOST_TESTS]

    def _about_cells(self, node: Node, own: list[Pair]) -> Iterator[Test]:
        code = self._code
        for cell in own:
            for other in pairs_at(code, node):
                if not {*cell} & {*other}:
                    yield Test(*_same_cell(code, cell, other), 0.12 if node.kind != "action" else 0.03)
            for grid, its_type in code.names.visible(node).items():
                if element(element(its_type)) and (code.grammar != "java" or its_type.endswith("[][]")):
                    weight = 0.15 if grid in node.text else 0.1
                    yield from (
                        Test(*both, weight)
                        for both in _is_empty(
                            code, f"{grid}[{cell[0]}][{cell[1]}]", element(element(its_type))
                        )
                    )
        for cell_node in node.find("index"):
            if (
                cell_node.bracketed.role in ("subscript", "index", "indices")
                or len(indexed(cell_node)[1]) > 1
            ):
                its_type = code.names.type_of(cell_node)
                if its_type.endswith("[]") and cell_node.parent and cell_node.parent.kind == "index":
                    continue
                weight = (
                    0.06 if (cell_node.bracketed.parent or node).kind != "index" else 0.2
                )  # an empty cell is no index
                yield from (Test(*both, weight) for both in _is_empty(code, cell_node.text, its_type))

    def _borrowed(self, node: Node, own: list[Pair], used: set[str]) -> Iterator[Test]:
        code = self._code
        for test in self._written:
            cell = self._cells[test]
            versions = (
                [(code.renamed(test, dict(zip(cell, other, strict=True))), 0.15) for other in own]
                if cell
                else []
            )
            is_related = any(use.text in used for use in code.names.uses(test))
            versions.append((test.text, 0.04 if is_related else 0.008))
            for text, weight in versions:
                if code.can_use(text, test, node):
                    yield Test(
                        f"({text})" if test.kind == "logic" else text, code.negated(test, text), weight
                    )

    def _flags(self, node: Node) -> Iterator[Test]:
        for name, its_type in self._code.names.visible(node).items():
            if its_type == "bool":
                yield Test(name, f"not {name}" if self._code.is_python else f"!{name}", 0.05)

    def _cell_in(self, test: Node) -> Pair | None:
        used = [use.text for use in self._code.names.uses(test)]
        return next(
            (pair for name in used for pair in self._code.names.pairs if pair[0] == name and pair[1] in used),
            None,
        )


def _atoms(code: Writer) -> Iterator[Node]:
    """Yield the conditions that are not made of others by `and` and `or`."""
    for node in code.nodes:
        for test in node.children if node.kind == "logic" else filter(None, [condition(node)]):
            if test.bare.kind not in ("logic", "truth", "number"):
                yield test.bare


def _is_about_bounds(node: Node) -> bool:
    if node.kind == "logic":
        return all(_is_about_bounds(child.bare) for child in node.children)
    return node.kind == "compare" and node.operator[0] in "<>" and not node.find("index", "call")


def _usual_joint(code: Writer, node: Node) -> str:
    """A test that skips something lacks an `or`, and one that does something lacks an `and`."""
    inner = body(node)
    return (
        code.words.either
        if node.kind == "if" and len(inner) == 1 and inner[0].kind == "jump"
        else code.words.both
    )


def _joined(code: Writer, test: Node, joint: str, new: str) -> Replacement:
    if (" && " in new and joint == "||") or (" || " in new and joint == "&&"):
        new = new if new.startswith(("(", "!(")) else f"({new})"
    if test.kind == "logic" and test.operator == joint:
        return instead_of(test.children[-1], f"{test.children[-1].text} {joint} {new}")
    return instead_of(
        test,
        f"({test.text}) {joint} {new}" if test.kind in ("logic", "choice") else f"{test.text} {joint} {new}",
    )


def _same_cell(code: Writer, cell: Pair, other: Pair) -> tuple[str, str]:
    (a, b), (c, d) = cell, other
    if code.is_python:
        return f"({a}, {b}) == ({c}, {d})", f"({a}, {b}) != ({c}, {d})"
    return f"{a} == {c} && {b} == {d}", f"{a} != {c} || {b} != {d}"


def _is_empty(code: Writer, cell: str, its_type: str) -> Iterator[tuple[str, str]]:
    """Yield ways to ask whether a cell is empty, each with its opposite."""
    if its_type == "int":
        yield f"{cell} == 0", f"{cell} != 0"
        yield f"{cell} <= 0", f"{cell} > 0"
    elif code.is_python:
        yield f"not {cell}", cell
        yield f"sum({cell}) == 0", f"sum({cell}) > 0"
    elif its_type == "bool":
        yield f"!{cell}", cell
    elif its_type.endswith(">") and not its_type.startswith(("pair", "tuple")):
        call = f"{cell}.isEmpty()" if code.grammar == "java" else f"{cell}.empty()"
        yield call, f"!{call}"
    elif code.grammar == "java" and its_type:
        yield f"{cell} == null", f"{cell} != null"


KINDS = (dropped, bounds_first, negated, unconditional, added, guards)
