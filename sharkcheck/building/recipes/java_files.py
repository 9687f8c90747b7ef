"""Java that reads its input from a file, or writes its answer to one."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from sharkcheck.building import compiler, proposals
from sharkcheck.building.working_copy import MOST_OF_A_KIND, Edit, WorkingCopy, is_sample

_SUPPORT = "StandardStreams"
_PACKAGES = re.compile(r"\s|\bjava\.(?:io|util|nio\.file)\.")
_INPUT, _OUTPUT = f"new {_SUPPORT}.Input()", f"new {_SUPPORT}.Output()"
_READERS = {
    "new FileInputStream": _INPUT,
    "new FileReader": f"new {_SUPPORT}.Reader()",
    "Files.newInputStream": _INPUT,
    "Files.newBufferedReader": f"{_SUPPORT}.reader()",
    "Files.readAllBytes": f"{_SUPPORT}.bytes()",
    "Files.readString": f"new String({_SUPPORT}.bytes())",
    "Files.readAllLines": f"{_SUPPORT}.lines()",
    "Files.lines": f"{_SUPPORT}.lines().stream()",
    "getResourceAsStream": "System.in",
    "getSystemResourceAsStream": "System.in",
}
_STRING_READERS = {
    "StringReader": f"{_SUPPORT}.text()",
    "ByteArrayInputStream": f"{_SUPPORT}.array()",
    "Scanner": "new java.util.Scanner(System.in)",
}
_WRITERS = {
    "FileOutputStream": _OUTPUT,
    "FileWriter": f"new {_SUPPORT}.Writer()",
    "PrintStream": f"new java.io.PrintStream({_OUTPUT})",
    "PrintWriter": f"new java.io.PrintWriter({_OUTPUT})",
}


class Call(NamedTuple):
    start: int
    end: int
    arguments: list[Node]


class Usage:
    """A file's variables, and its calls by callee, such as "new Scanner", "Files.lines" or "setErr"."""

    def __init__(self, copy: WorkingCopy) -> None:
        self._copy, tree = copy, copy.tree
        self.calls: defaultdict[str, list[Call]] = defaultdict(list)
        for node in tree.find("object_creation_expression", "method_invocation"):
            calls, arguments = self.calls[self._callee(node)], node.child_by_field_name("arguments")
            if arguments and not arguments.has_error and len(calls) < MOST_OF_A_KIND:
                calls.append(Call(node.start_byte, arguments.end_byte, arguments.named_children))
        self._values: defaultdict[str, list[Node]] = defaultdict(list)
        for node in tree.find("variable_declarator", "resource", "assignment_expression"):
            name = tree.field(node, "name") or tree.field(node, "left").removeprefix("this.")
            self._values[name] += node.children_by_field_name("value") or node.children_by_field_name("right")
        self._files = {
            tree.field(variable, "name")
            for node in tree.nodes
            if node.child_by_field_name("type") and self._unqualified(node, "type") in ("File", "Path")
            for variable in node.children_by_field_name("declarator") or [node]
        }

    def is_file(self, node: Node) -> bool:
        """Return whether an expression is a File or a Path."""
        name = self._copy.tree.of(node)
        return name in self._files or any(map(self._makes_file, [node, *self._values[name]]))

    def holds_sample(self, node: Node) -> bool:
        if self._copy.tree.field(node, "name") == "getBytes":
            node = node.named_children[0]
        values = self._values[self._copy.tree.of(node)] if node.type == "identifier" else [node]
        return bool(values) and all(is_sample(self._copy.text[slice(*each.byte_range)]) for each in values)

    def _makes_file(self, node: Node) -> bool:
        return self._callee(node) in ("new File", "Paths.get", "Path.of", "toFile", "toPath")

    def _callee(self, node: Node) -> str:
        if node.type == "object_creation_expression":
            return f"new {self._unqualified(node, 'type')}"
        owner, name = self._unqualified(node, "object"), self._copy.tree.field(node, "name")
        return f"{owner}.{name}" if owner in ("Files", "Paths", "Path") else name

    def _unqualified(self, node: Node, field: str) -> str:
        """Return a field that names a class, without the library's package. Anything long is cut short."""
        start, end = (node.child_by_field_name(field) or node).byte_range
        return _PACKAGES.sub("", self._copy.code[start : min(end, start + 100)])


def redirect(copy: WorkingCopy, package: str) -> dict[str, str]:
    """Propose the standard streams in place of files. Return the files to compile beside the solution."""
    usage = Usage(copy)
    edits = [*_inputs(copy, usage), *_samples(copy, usage), *_outputs(copy, usage)]
    copy.apply(edits)
    if not any(_SUPPORT in edit.text for edit in edits):
        return {}
    name = f"{_SUPPORT}.java"
    return {name: (f"package {package};" if package else "") + compiler.support(name)}


def _inputs(copy: WorkingCopy, usage: Usage) -> Iterator[Edit]:
    files = [
        (call, replacement)
        for callee, replacement in _READERS.items()
        for call in usage.calls[callee]
        if "FileDescriptor" not in copy.code[call.start : call.end]
    ]
    scanners = [
        (call, f"new java.util.Scanner({_INPUT})")
        for call in usage.calls["new Scanner"]
        if call.arguments and usage.is_file(call.arguments[0])
    ]
    for call, replacement in (*files, *scanners):
        if proposals.input_from_file(copy, copy.line_at(call.start)):
            yield Edit(call.start, call.end, replacement)


def _samples(copy: WorkingCopy, usage: Usage) -> Iterator[Edit]:
    """Yield the edits that read standard input in place of a sample in a string."""
    for kind, replacement in _STRING_READERS.items():
        for call in usage.calls[f"new {kind}"]:
            holds_sample = call.arguments and usage.holds_sample(call.arguments[0])
            if holds_sample and proposals.input_from_string(copy, copy.line_at(call.start)):
                yield Edit(call.start, call.end, replacement)


def _answers_in_file(copy: WorkingCopy) -> bool:
    """Return whether a file that is written gets the answer, and is not a log."""
    prints = copy.is_helper or copy.first(r"\bSystem\s*\.\s*out\b")
    return bool(copy.first(r"\bsetOut\b")) or not prints


def _outputs(copy: WorkingCopy, usage: Usage) -> Iterator[Edit]:
    error_streams = [range(call.start, call.end) for call in usage.calls["setErr"]]
    for kind, replacement in _WRITERS.items():
        for call in usage.calls[f"new {kind}"]:
            if not call.arguments or not _opens_file(copy, usage, kind, call.arguments[0]):
                continue
            line, path = copy.line_at(call.start), call.arguments[0]
            is_log = not _answers_in_file(copy) or any(call.start in span for span in error_streams)
            if proposals.output_to_file(copy, line, "output" if is_log else "run"):
                yield Edit(call.start, call.end, replacement)
            elif is_log and proposals.log_elsewhere(copy, line):
                yield Edit.of(path, f'"{proposals.LOG}"')


def _opens_file(copy: WorkingCopy, usage: Usage, kind: str, target: Node) -> bool:
    if kind.startswith("File"):
        return "FileDescriptor" not in copy.tree.of(target)
    return copy.code[target.start_byte] == '"' or usage.is_file(target)
