"""Java that reads its input from a file, or writes its answer to one."""

import re
from collections.abc import Iterator

from sharkcheck.building import compiler, proposals
from sharkcheck.building.working_copy import Call, Edit, WorkingCopy, is_sample

_SUPPORT = "StandardStreams"
_NEW = r"\bnew\s+(?:java\.(?:io|util)\.)?"
_FILES = r"\b(?:java\.nio\.file\.)?Files\s*\.\s*"
_INPUT, _OUTPUT = f"new {_SUPPORT}.Input()", f"new {_SUPPORT}.Output()"
_READERS = {
    _NEW + "FileInputStream": _INPUT,
    _NEW + "FileReader": f"new {_SUPPORT}.Reader()",
    _FILES + "newInputStream": _INPUT,
    _FILES + "newBufferedReader": f"{_SUPPORT}.reader()",
    _FILES + "readAllBytes": f"{_SUPPORT}.bytes()",
    _FILES + "readString": f"new String({_SUPPORT}.bytes())",
    _FILES + "readAllLines": f"{_SUPPORT}.lines()",
    _FILES + "lines": f"{_SUPPORT}.lines().stream()",
    r"(?<![\w.])(?:\w++(?:\(\))?\.){1,8}get(?:System)?ResourceAsStream": "System.in",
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


def redirect(copy: WorkingCopy, package: str) -> dict[str, str]:
    """Propose the standard streams in place of files. Return the files to compile beside the solution."""
    edits = [*_inputs(copy), *_samples(copy), *_outputs(copy)]
    copy.apply(edits)
    if not any(_SUPPORT in edit.text for edit in edits):
        return {}
    name = f"{_SUPPORT}.java"
    return {name: (f"package {package};" if package else "") + compiler.support(name)}


def _inputs(copy: WorkingCopy) -> Iterator[Edit]:
    files = [
        (call, replacement)
        for callee, replacement in _READERS.items()
        for call in copy.calls(callee)
        if "FileDescriptor" not in copy.code[call.start : call.end]
    ]
    scanners = [
        (call, f"new java.util.Scanner({_INPUT})")
        for call in copy.calls(_NEW + "Scanner")
        if call.arguments and _is_file(copy, copy.code[call.arguments[0]])
    ]
    for call, replacement in (*files, *scanners):
        if proposals.input_from_file(copy, copy.line_at(call.start)):
            yield Edit(call.start, call.end, replacement)


def _is_file(copy: WorkingCopy, argument: str) -> bool:
    argument = argument.strip()
    if argument.isidentifier():
        return bool(copy.first(rf"\b(?:File|Path)\s+{argument}\b"))
    return bool(re.match(rf"{_NEW}File\s*\(|(?:java\.nio\.file\.)?Paths?\s*\.\s*(?:get|of)\b", argument))


def _samples(copy: WorkingCopy) -> Iterator[Edit]:
    """Yield the edits that read standard input in place of a sample in a string."""
    for kind, replacement in _STRING_READERS.items():
        for call in copy.calls(_NEW + kind):
            holds_sample = call.arguments and _holds_sample(copy, copy.text[call.arguments[0]])
            if holds_sample and proposals.input_from_string(copy, copy.line_at(call.start)):
                yield Edit(call.start, call.end, replacement)


def _holds_sample(copy: WorkingCopy, argument: str) -> bool:
    value = argument.partition(".getBytes")[0].strip()
    if not value.isidentifier():
        return is_sample(value)
    given = [copy.text[slice(*found.span(1))] for found in copy.find(rf"\b{value}\s*=([^;]*);")]
    return bool(given) and all(map(is_sample, given))


def _answers_in_file(copy: WorkingCopy) -> bool:
    """Return whether a file that is written gets the answer, and is not a log."""
    prints = copy.is_helper or copy.first(r"\bSystem\s*\.\s*out\b")
    return bool(copy.first(r"\bsetOut\b")) or not prints


def _outputs(copy: WorkingCopy) -> Iterator[Edit]:
    error_streams = [range(call.start, call.end) for call in copy.calls(r"\bsetErr")]
    for kind, replacement in _WRITERS.items():
        for call in copy.calls(_NEW + kind):
            if not call.arguments or not _opens_file(copy, kind, call):
                continue
            line, path = copy.line_at(call.start), call.arguments[0]
            is_log = not _answers_in_file(copy) or any(call.start in span for span in error_streams)
            if proposals.output_to_file(copy, line, "output" if is_log else "run"):
                yield Edit(call.start, call.end, replacement)
            elif is_log and proposals.log_elsewhere(copy, line):
                yield Edit(path.start, path.stop, f'"{proposals.LOG}"')


def _opens_file(copy: WorkingCopy, kind: str, call: Call) -> bool:
    target = copy.code[call.arguments[0]].strip() if call.arguments else ""
    if kind.startswith("File"):
        return "FileDescriptor" not in target
    return target.startswith('"') or _is_file(copy, target)
