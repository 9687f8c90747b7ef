"""The conditions that a program might lack: its own, about other cells, and those that any grid has."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sharkcheck.repair.cells import Pair
from sharkcheck.repair.names import assignments, element
from sharkcheck.repair.nodes import Node, arguments, called, condition, function_name, indexed
from sharkcheck.repair.writing import Writer


class Guess(NamedTuple):
    text: str
    opposite: str
    weight: float


class Guesses:
    def __init__(self, code: Writer) -> None:
        self._code = code
        ranges = [
            node
            for node in code.find("logic")
            if _is_about_bounds(node) and not _is_about_bounds(node.parent or node)
        ]
        tests = [node for node in atoms(code) if (node.inside("loop", "if") or node).type != "for_statement"]
        plain = (
            node for node in (*ranges, *tests) if len(node.text) < 90 and not node.find("step", "assign")
        )
        self._written = {node: self._cell_in(node) for node in {node.text: node for node in plain}.values()}
        self._marks: dict[str, dict[str, None]] = defaultdict(dict)
        """By array or field, the constants that are stored in it, such as -1 for a fish that was eaten."""
        for target, value in assignments(code):
            for part in value.children if value.kind == "row" and target.kind != "name" else [value]:
                if (
                    part.kind in ("number", "none", "null_literal")
                    or part.text.isupper()
                    or part.text in code.constants
                ):
                    self._marks[_owner(target)][part.text] = None
        wholes = (
            node
            for node in code.find("index", "member")
            if (node.parent or node).kind not in ("index", "member")
        )
        cells = (
            (node, self._cell_in(node))
            for node in wholes
            if node.role != "function" and len(indexed(node)[1]) != 1
        )
        self._cells = {
            re.sub(r"\[[^\d\]][^]]*]", "[]", node.text): (node, cell) for node, cell in cells if cell
        }
        """One of each form in which a grid's cell is read, such as `board[r][c][0]`."""

    def about(self, at: Node, subjects: Sequence[Node]) -> list[Guess]:
        """Return tests of what some code reads and writes, for use at a node. The likeliest come first."""
        code = self._code
        found: dict[frozenset[str], Guess] = {}
        visible = code.names.visible(at)
        used = list(
            dict.fromkeys(
                name.text for each in subjects for name in each.find("name") if name.text in visible
            )
        )
        pairs = [
            pair for pair in code.cells.pairs_at(at) if all(name.partition(".")[0] in used for name in pair)
        ]
        pairs = sorted(pairs, key=lambda pair: used.index(pair[0].partition(".")[0]))[:2]
        guesses = [*self._of_values(at, subjects), *self._borrowed(at, pairs, used)]
        for nth, cell in enumerate(pairs):
            about_it = (
                *self._of_bounds(at, cell),
                *self._of_the_place(at, cell),
                *self._of_the_contents(at, cell),
            )
            guesses += [guess._replace(weight=guess.weight / (1 + 2 * nth)) for guess in about_it]
        for guess in sorted(guesses, key=lambda guess: -guess.weight):
            found.setdefault(frozenset(guess[:2]), guess)
        return list(found.values())

    def _of_bounds(self, at: Node, cell: Pair) -> Iterator[Guess]:
        code, (row, column), words = self._code, cell, self._code.words
        for function in code.find("function"):
            returned = [each.children[0].bare for each in function.find("jump") if each.children]
            call = f"{function_name(function)}({row}, {column})"
            if (
                function.text.partition(")")[0].count(",") == 1
                and any(each.kind in ("logic", "truth", "not") for each in returned)
                and code.can_use(call, at, at)
            ):
                yield Guess(call, code.words.negation + call, 0.3)
        if not any(_is_about_bounds(test) and test.kind == "logic" for test in self._written):
            for size in _sizes(code):
                inside = f" {words.both} ".join(f"0 <= {name} {words.both} {name} < {size}" for name in cell)
                outside = f" {words.either} ".join(
                    f"{name} < 0 {words.either} {name} >= {size}" for name in cell
                )
                yield Guess(inside, outside, 0.2)

    def _of_the_place(self, at: Node, cell: Pair) -> Iterator[Guess]:
        """Yield whether a cell is the same as another, or among some."""
        code, (row, column) = self._code, cell
        others = [(other, 0.15) for other in code.cells.pairs_at(at) if not {*cell} & {*other}]
        for name, its_type in code.names.visible(at).items():
            if its_type == "pair<int,int>":
                others.append(((f"{name}.first", f"{name}.second"), 0.15))
            elif f"{name}[0]" in code.text and f"{name}[1]" in code.text and its_type == "int[]":
                others.append(((f"{name}[0]", f"{name}[1]"), 0.12))
            elif code.is_python and name in code.names.places:
                yield Guess(
                    f"({row}, {column}) == tuple({name})", f"({row}, {column}) != tuple({name})", 0.12
                )
            elif code.is_python and its_type == "int[]" and name not in code.names.tables:
                yield Guess(f"({row}, {column}) in {name}", f"({row}, {column}) not in {name}", 0.06)
        for (a, b), weight in others:
            if code.is_python:
                yield Guess(f"({row}, {column}) == ({a}, {b})", f"({row}, {column}) != ({a}, {b})", weight)
            else:
                yield Guess(f"{row} == {a} && {column} == {b}", f"{row} != {a} || {column} != {b}", weight)

    def _of_the_contents(self, at: Node, cell: Pair) -> Iterator[Guess]:
        code = self._code
        for node, its_cell in self._cells.values():
            text = code.renamed(node, dict(zip(its_cell, cell, strict=True)))
            if code.can_use(text, node, at):
                yield from self._of_a_value(text, node, code.names.type_of(node), 0.12)
        for grid, its_type in code.names.visible(at).items():
            if its_type.endswith("[][]") and grid not in code.names.tables:
                text = f"{grid}[{cell[0]}][{cell[1]}]"
                yield from (Guess(*both, 0.1) for both in _is_empty(code, text, element(element(its_type))))

    def _of_values(self, at: Node, subjects: Sequence[Node]) -> Iterator[Guess]:
        """Yield whether something that the subjects read is empty, or has a special value."""
        code, visible = self._code, self._code.names.visible(at)
        for node in (node for each in subjects for node in each.find("index", "member", "name")):
            around, its_type = node.bracketed.parent or node, code.names.type_of(node)
            is_part = around.kind in ("index", "member") and around.children[0] is node
            if node.kind == "name":
                its_type = visible.get(node.text, "") if node.text in code.names.looked_up else ""
            if (
                not its_type
                or node.role == "function"
                or indexed(node)[0].text in code.names.tables
                or (is_part and its_type.endswith("[]"))
            ):
                continue
            if all(name.text in visible for name in code.names.uses(node)):
                is_new = node.kind == "name" and node in subjects[0].find("name")
                is_an_index = around.kind == "index" and not is_part  # which an empty cell cannot be
                weight = 0.16 if is_new or is_an_index else 0.08
                yield from self._of_a_value(
                    node.text, code.names.looked_up.get(node.text, node), its_type, weight
                )
        for name, its_type in visible.items():
            if its_type == "bool":
                yield Guess(name, code.words.negation + name, 0.06)

    def _of_a_value(self, text: str, source: Node, its_type: str, weight: float) -> Iterator[Guess]:
        for mark in list(self._marks[_owner(source)])[:3] or ["-1"] * (
            source.kind == "call" and its_type == "int"
        ):
            yield Guess(f"{text} == {mark}", f"{text} != {mark}", weight * (1.5 if mark not in "01" else 0.5))
        yield from (Guess(*both, weight) for both in _is_empty(self._code, text, its_type))

    def _borrowed(self, at: Node, pairs: Sequence[Pair], used: Sequence[str]) -> Iterator[Guess]:
        code = self._code
        for test, cell in self._written.items():
            versions = (
                [(code.renamed(test, dict(zip(cell, other, strict=True))), 0.15) for other in pairs]
                if cell
                else []
            )
            is_related = any(use.text in used for use in code.names.uses(test))
            for text, weight in (*versions, (test.text, 0.04 if is_related else 0.008)):
                if code.can_use(text, test, at):
                    yield Guess(text, code.negated(test, text), weight)

    def _cell_in(self, node: Node) -> Pair | None:
        used = [use.text for use in node.find("name", "member")]
        pairs = self._code.cells.pairs
        return next((pair for name in used for pair in pairs if pair[0] == name and pair[1] in used), None)


def atoms(code: Writer) -> Iterator[Node]:
    """Yield the conditions that are not made of others by `and` and `or`."""
    for node in code.nodes:
        for test in node.children if node.kind == "logic" else filter(None, [condition(node)]):
            if test.bare.kind not in ("logic", "truth", "number"):
                yield test.bare


def _owner(place: Node) -> str:
    """Return the name of the field or the array that a place is in."""
    return place.children[-1].text if place.kind == "member" else indexed(place)[0].text.rpartition(".")[2]


def _is_about_bounds(node: Node) -> bool:
    if node.kind == "logic":
        return all(_is_about_bounds(child.bare) for child in node.children)
    return node.kind == "compare" and node.operator[0] in "<>" and not node.find("index", "call")


def _sizes(code: Writer) -> list[str]:
    """Return the commonest end of a loop, which is likely to be the grid's size."""
    ends = [
        test.children[-1] for loop in code.find("loop") if (test := condition(loop)) and test.operator == "<"
    ]
    ends += [
        given[0]
        for call in code.find("call")
        if called(call) == "range" and len(given := arguments(call)) == 1
    ]
    return [text for text, _count in Counter(end.text for end in ends).most_common(1)]


def _is_empty(code: Writer, value: str, its_type: str) -> Iterator[tuple[str, str]]:
    """Yield ways to ask whether something is empty, each with its opposite."""
    if its_type == "int":
        yield (f"not {value}", value) if code.is_python else (f"{value} == 0", f"{value} != 0")
        yield f"{value} <= 0", f"{value} > 0"
    elif its_type == "bool":
        yield code.words.negation + value, value
    elif code.is_python:
        yield f"not {value}", value
        yield f"sum({value}) == 0", f"sum({value}) > 0"
    elif its_type.endswith(">") and not its_type.startswith(("pair", "tuple")):
        call = f"{value}.isEmpty()" if code.grammar == "java" else f"{value}.empty()"
        yield call, f"!{call}"
    elif code.grammar == "java" and its_type:
        yield f"{value} == null", f"{value} != null"
