"""Statements that a program's own shape says are missing, such as a column's beside a row's."""

from collections import Counter
from collections.abc import Iterator

from sharkcheck.repair.edit import Proposal
from sharkcheck.repair.kinds.conditions import is_skip
from sharkcheck.repair.names import assignments
from sharkcheck.repair.nodes import Node, body, condition, function_name, indexed, sides
from sharkcheck.repair.writing import Writer, reads_input, siblings


def mirrored(code: Writer) -> Iterator[Proposal]:
    """Do to the column what is done to the row: `y += dy[d]` after `x += dx[d]`."""
    for node in code.statements:
        if node.kind == "action" and "\n" not in node.text and not reads_input(node):
            for text in code.cells.mirrors(node.text):
                if all(text != each.text for each in siblings(node)) and code.can_use(text, node, node):
                    has_a_cell = any(len(indexed(each)[1]) > 1 for each in node.expression.children[:1])
                    yield code.propose("insert", 0.03 if has_a_cell else 0.5, node, code.after(node, text))


def uncalled(code: Writer) -> Iterator[Proposal]:
    """Call a function that nothing else calls, with the variables that have its parameters' names."""
    for function in code.unused_functions:
        given = next(iter(function.find("parameters", "parameter_list", "formal_parameters")), None)
        names = [each.find("name")[0].text for each in given.children if each.find("name")] if given else []
        text = f"{function_name(function)}({', '.join(names)}){code.words.end}"
        for anchor in code.statements if "print" not in text.lower() else ():
            is_among_calls = any(
                each.expression.find("call") for each in siblings(anchor) if each.kind == "action"
            )
            can_be_there = anchor.inside("function") is not function and anchor.inside("loop", "function")
            if (
                can_be_there
                and set(names) <= code.names.visible(anchor).keys()
                and code.can_use(text, anchor, anchor)
            ):
                weight = 0.3 if is_among_calls else 0.05
                if anchor is siblings(anchor)[0]:
                    yield code.propose("insert", weight, anchor, code.before(anchor, text))
                if anchor.kind != "jump":
                    yield code.propose("insert", weight, anchor, code.after(anchor, text))


def marked(code: Writer) -> Iterator[Proposal]:
    """Once a cell has been tested, empty it, mark it or count it down."""
    for node in code.find("if"):
        test, inner = condition(node), body(node)
        if not (test and inner):
            continue
        places = (each for each in test.find("index", "member") if each.role != "function")
        cells = {each.text: each for each in places if (each.parent or each).kind != "index"}
        for cell in (each for each in cells.values() if indexed(each)[0].text not in code.names.tables):
            for text, weight in _changes(code, cell):
                if is_skip(node) and node.is_statement:
                    yield code.propose("insert", weight, node, code.after(node, text))
                    continue
                yield code.propose("insert", weight, inner[-1], code.at_end(inner[-1], text))
                if len(inner) > 1 and code.words.true in text:
                    yield code.propose("insert", weight, inner[0], code.before(inner[0], text))


def marked_first(code: Writer) -> Iterator[Proposal]:
    """Mark the cell that a search starts from, as it marks the others."""
    for target, value in assignments(code):
        cell = tuple(each.text for each in indexed(target)[1])
        if cell not in code.cells.pairs or value.kind not in ("truth", "number") or not target.inside("loop"):
            continue
        function = target.inside("function")
        earlier = (
            each
            for each in code.statements
            if each.start < target.start and each.inside("function") is function
        )
        for anchor in (
            each for each in earlier if each.kind in ("action", "declaration") and each.find("call")
        ):
            used = {name.text for name in anchor.find("name")}
            for other in filter(used.issuperset, code.cells.pairs_at(anchor)):
                place = code.renamed(target, dict(zip(cell, other, strict=True)))
                if code.can_use(text := f"{place} = {value.text}{code.words.end}", target, anchor):
                    yield code.propose("insert", 0.2, anchor, code.after(anchor, text))


def counted(code: Writer) -> Iterator[Proposal]:
    """Count with a variable that gets a number and then never changes."""
    stored = list(assignments(code))
    writes = Counter(
        target.text
        for target, value in stored
        if value.kind != "number" or (target.parent and target.parent.operator not in "=")
    )
    writes.update(node.children[0].text for node in code.find("step"))
    for target, value in {target.text: (target, value) for target, value in stored}.values():
        if (
            target.kind != "name"
            or value.value not in (0, 1)
            or writes[target.text]
            or target.text in code.constants
        ):
            continue
        text = f"{target.text} += 1" if code.is_python else f"{target.text}++;"
        for anchor in code.statements:
            is_last = anchor is siblings(anchor)[-1] and anchor.inside("loop", "function") is not None
            if is_last and target.text in code.names.visible(anchor):
                yield code.propose("insert", 0.3, anchor, code.at_end(anchor, text))


def _changes(code: Writer, cell: Node) -> Iterator[tuple[str, float]]:
    end, its_type = code.words.end, code.names.type_of(cell)
    stored = {
        both[1].text: None
        for node in code.find("assign")
        if (both := sides(node)) and _is_like(both[0], cell)
    }
    yield code.emptying(cell, cell.text), 0.2
    if its_type in ("int", "bool"):
        yield f"{cell.text} = {code.words.true if its_type == 'bool' or code.is_python else 1}{end}", 0.15
    if its_type == "int":
        yield f"{cell.text} -= 1{end}", 0.08
    for text in list(stored)[:3]:
        if code.can_use(text, cell, cell):
            yield f"{cell.text} = {text}{end}", 0.08


def _is_like(place: Node, cell: Node) -> bool:
    return (
        place.kind == cell.kind
        and indexed(place)[0].text == indexed(cell)[0].text
        and len(indexed(place)[1]) == len(indexed(cell)[1])
    )


KINDS = (mirrored, uncalled, marked, marked_first, counted)
