"""Inserting a statement that was forgotten. It is always made from one that the program has."""

from collections.abc import Iterator
from itertools import product

from sharkcheck.repair.cells import are_alike
from sharkcheck.repair.edit import Proposal
from sharkcheck.repair.names import assignments
from sharkcheck.repair.nodes import (
    Node,
    arguments,
    body,
    called,
    function_name,
    indexed,
    receiver,
    recurses,
    sides,
)
from sharkcheck.repair.writing import Writer, prints, reads_input, siblings

NEARBY_LINES = 10
_FLIPPED = {"True": "False", "False": "True", "true": "false", "false": "true", "0": "1", "1": "0"}
_UNDOING = {"append": "pop()", "push_back": "pop_back()", "push": "pop()"}


def like_one_nearby(code: Writer) -> Iterator[Proposal]:
    """Copy a statement to the end of a block nearby, or beside itself, as it is or for another cell."""
    actions = _actions(code)
    for model in actions:
        versions = list(_versions(code, model))
        for anchor in code.statements:
            distance = abs(code.line_at(anchor.start) - code.line_at(model.start))
            if distance > NEARBY_LINES or anchor.inside("function") is not model.inside("function"):
                continue
            block = siblings(anchor)
            is_last = anchor is block[-1] and anchor.inside("if", "loop", "function") is not None
            if not (is_last or anchor is model or recurses(anchor)):
                continue
            is_other_branch = _are_branches(anchor, model)
            closeness = 4 if is_other_branch else 1 / (1 + distance / 5)
            for text, weight in versions:
                if (text != model.text or model not in block) and code.can_use(text, model, anchor):
                    yield code.propose("insert", weight * closeness, anchor, code.at_end(anchor, text))


def undone(code: Writer) -> Iterator[Proposal]:
    """After a recursive call, take back what was done before it."""
    for call in filter(recurses, code.statements):
        function = call.inside("function")
        for model in _actions(code):
            if model.inside("function") is function and model.start < call.start:
                for text in _undoings(code, model):
                    for anchor in filter(None, [call, call.inside("if"), call.inside("loop")]):
                        if anchor.is_statement and code.can_use(text, model, anchor):
                            weight = 0.6 if model in siblings(anchor) else 0.1
                            yield code.propose("insert", weight, anchor, code.after(anchor, text))


def resets(code: Writer) -> Iterator[Proposal]:
    """Give a variable its first value again, before a statement in a loop or a function uses it."""
    for name, text, first in _first_values(code):
        users = [use for use in code.names.uses(code.root) if use.text == name]
        using = {function_name(use.inside("function")) for use in users} - {""}
        users += [call for call in code.find("call") if called(call) in using]
        anchors = {node for use in users for node in (use, *use.ancestors()) if node.is_statement}
        for anchor in sorted(anchors, key=lambda node: node.start):
            block = siblings(anchor)
            is_first = not any(other in anchors for other in block[: block.index(anchor)])
            is_repeated = anchor.inside("loop", "function") is not None and anchor.kind != "function"
            is_a_use = anchor is not first and anchor.kind != "global_statement"
            can_be_there = name in code.names.visible(anchor) and code.can_use(text, first, anchor)
            if is_first and is_repeated and is_a_use and can_be_there:
                weight = 0.25 if anchor.kind == "loop" or anchor.expression.kind == "call" else 0.04
                yield code.propose("insert", weight, anchor, code.before(anchor, text))


def stored_back(code: Writer) -> Iterator[Proposal]:
    """Where `d = fish.d` is read and changed, write it back: `fish.d = nd`."""
    for target, value in _reads(code):
        function = target.inside("function")
        copies = {target.text} | {
            name for name, origin in code.names.origins.items() if origin == target.text
        }
        for anchor in code.statements:
            block = siblings(anchor)
            is_edge = anchor is block[0] or anchor is block[-1] or anchor.kind == "loop"
            is_later = 0 < code.line_at(anchor.start) - code.line_at(target.start) <= 4 * NEARBY_LINES
            if not (is_edge and is_later and anchor.inside("function") is function):
                continue
            for name in sorted(copies & code.names.visible(anchor).keys()):
                if name != target.text or _is_changed(code, target):
                    text = f"{value} = {name}{code.words.end}"
                    owner = anchor.inside("if", "loop")
                    weight = 0.2 if owner and owner.kind == "if" else 0.05
                    if code.can_use(value, target.statement, anchor) and anchor.kind != "declaration":
                        is_before = anchor is block[0] and anchor.kind != "loop"
                        insertion = code.before(anchor, text) if is_before else code.at_end(anchor, text)
                        yield code.propose("insert", weight, anchor, insertion)


def otherwise(code: Writer) -> Iterator[Proposal]:
    """Add an `else` that does much as its `if` does: what cannot move stays where it was."""
    for node in code.statements:
        has_break = (
            code.is_python
            and node.kind == "loop"
            and any(jump.operator == "break" and jump.inside("loop") is node for jump in node.find("jump"))
        )
        if node["alternative"] or not (node.kind == "if" or has_break) or not code.starts_its_line(node):
            continue
        models = [each for each in _actions(code) if node.start < each.start < node.end]
        for model in models if len(models) < 6 else ():
            for text, weight in _versions(code, model):
                if text != model.text and code.can_use(text, model, node):
                    branch = f"else:\n{code.step}{text}" if code.is_python else f"else {text}"
                    yield code.continuing(weight * (8 if has_break else 1.5), node, branch)


def made_global(code: Writer) -> Iterator[Proposal]:
    for function in code.find("function") if code.is_python else ():
        outer = code.names.visible(code.root.children[-1]).keys()
        own = {name.text for name in function.find("name") if name in code.names.declaring}
        assigned = {
            target.text for target, _value in assignments(code) if target.inside("function") is function
        }
        for name in sorted((assigned & outer) - own):
            first = body(function)[0]
            yield code.propose("insert", 0.4, first, code.before(first, f"global {name}"))


def _actions(code: Writer) -> list[Node]:
    return [
        node
        for node in code.statements
        if node.kind == "action"
        and "\n" not in node.text
        and node.expression.kind != "string"
        and not (reads_input(node) or prints(node))
    ]


def _are_branches(one: Node, other: Node) -> bool:
    """Return whether two statements are in different branches of the same `if`."""
    return (
        one.parent is not other.parent and one.inside("if", "loop") is other.inside("if", "loop") is not None
    )


def _versions(code: Writer, model: Node) -> Iterator[tuple[str, float]]:
    """Yield a statement, and what it would be for another cell or with another value, with their weights."""
    used = {use.text for use in code.names.uses(model)}
    origins = {
        name: origin
        for name, origin in code.names.origins.items()
        if name in used and origin in code.names.visible(model)
    }
    cell = {
        name: origin for name, origin in origins.items() if any(name in pair for pair in code.cells.pairs)
    }
    onward = {
        origin: name
        for name, origin in code.names.origins.items()
        if origin in used and name in code.names.visible(model) and are_alike(name, origin)
    }
    both, end = sides(model.expression), code.words.end
    for names in [{}, *filter(None, [origins, cell, onward])]:
        yield code.renamed(model, names), 0.04
        if both and both[0].kind == "index":
            target = code.renamed(both[0], names)
            flipped = _FLIPPED.get(both[1].text)
            yield (f"{target} = {flipped}{end}" if flipped else code.emptying(both[0], target)), 0.04
            if names and model.expression.operator == "=" and code.names.type_of(both[0]) == "int":
                yield f"{target} += {both[1].text}{end}", 0.03
    if both and cell and both[0].kind != "name":  # the other party of an exchange goes the other way
        owners = [use.text for use in code.names.uses(both[0]) if use.text not in cell]
        others = [
            name for name in code.names.looked_up if name in code.names.visible(model) and name not in used
        ]
        for owner, other in product(owners[-1:], others[-3:]):
            yield code.renamed(model, cell | {owner: other}), 0.04
    yield from ((text, 0.02) for text in _undoings(code, model))
    for source in (both[1:] if both else arguments(model.expression))[:1]:  # what was taken is cleared
        if source.kind == "index":
            yield code.emptying(source, source.text), 0.08


def _undoings(code: Writer, model: Node) -> Iterator[str]:
    action, end = model.expression, code.words.end
    if (both := sides(action)) and action.operator == "=" and both[1].text in _FLIPPED:
        yield f"{both[0].text} = {_FLIPPED[both[1].text]}{end}"
    elif both and action.operator == "=":
        saved = [
            target
            for target, value in assignments(code)
            if value.text == both[0].text and target.kind == "name"
        ]
        yield from (f"{both[0].text} = {target.text}{end}" for target in saved)
    elif action.kind in ("assign", "step") and action.operator in ("+=", "-=", "++", "--"):
        yield model.text.replace(action.operator, action.operator.translate({43: "-", 45: "+"}), 1)
    elif called(action) in _UNDOING and (owner := receiver(action)):
        yield f"{owner.text}.{_UNDOING[called(action)]}{end}"


def _first_values(code: Writer) -> Iterator[tuple[str, str, Node]]:
    """Yield each variable that changes, with a statement that resets it, and the node that this is from."""
    first: dict[str, Node] = {}
    changed = {indexed(node.children[0])[0].text for node in code.find("step")}
    for target, value in assignments(code):
        name = indexed(target)[0].text
        changed |= {name} & first.keys() if target.kind == "name" else {name}
        if target.kind == "name":
            first.setdefault(name, value)
    filled = {
        owner.text: call
        for call in code.find("call")
        if called(call) in ("append", "add", "push_back", "insert", "offer", "put")
        and (owner := receiver(call))
        and owner.kind == "name"
    }
    for name, value in first.items():
        is_fresh = value.kind in ("number", "truth", "array_creation_expression") or (
            code.is_python
            and value.kind in ("row", "list_comprehension", "arithmetic", "dictionary", "call")
            and not value.find("index")
        )
        if (
            name in (changed | filled.keys()) - code.constants
            and is_fresh
            and not reads_input(value)
            and "\n" not in value.text
        ):
            yield name, f"{name} = {value.text}{code.words.end}", value.statement
    for name, call in filled.items():
        yield name, f"{name}.clear(){code.words.end}", call
    for name in sorted(changed - first.keys()) if code.grammar != "python" else ():
        for use in [use for use in code.names.uses(code.root) if use.text == name][:1]:
            its_type = code.names.type_of(use)
            if its_type == "int":
                yield from ((name, f"{name} = {value};", use) for value in (0, -1))
            elif (
                its_type.startswith(("int[", "bool["))
                and code.grammar != "java"
                and any(header in code.text for header in ("string.h", "cstring", "stdc++"))
            ):
                yield name, f"memset({name}, 0, sizeof({name}));", use


def _reads(code: Writer) -> Iterator[tuple[Node, str]]:
    """Yield each variable that is read from a field or an array, with the text of that place."""
    for target, value in assignments(code):
        if value.kind in ("index", "member") and not reads_input(value):
            if target.kind == "name" and code.names.type_of(value) == "int":
                yield target, value.text
            elif target.kind == "row":
                yield from ((each, f"{value.text}[{nth}]") for nth, each in enumerate(target.children))


def _is_changed(code: Writer, target: Node) -> bool:
    scope = target.inside("function") or code.root
    return any(
        node.start > target.end and node.children[0].text == target.text
        for node in scope.find("assign", "step")
    )


KINDS = (like_one_nearby, undone, resets, stored_back, otherwise, made_global)
