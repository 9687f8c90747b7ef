"""Java that reads its input from a file, or writes its answer to one."""

import re
from collections.abc import Iterator

from sharkcheck.building import compiler, offers
from sharkcheck.building.draft import Call, Draft, Edit, is_sample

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


def redirect(draft: Draft, package: str) -> dict[str, str]:
    """Returns the files to compile beside the solution."""
    edits = [*_inputs(draft), *_samples(draft), *_outputs(draft)]
    draft.apply(edits)
    if not any(_SUPPORT in edit.text for edit in edits):
        return {}
    name = f"{_SUPPORT}.java"
    return {name: (f"package {package};" if package else "") + compiler.support(name)}


def _inputs(draft: Draft) -> Iterator[Edit]:
    files = [
        (call, replacement)
        for callee, replacement in _READERS.items()
        for call in draft.calls(callee)
        if "FileDescriptor" not in draft.code[call.start : call.end]
    ]
    scanners = [
        (call, f"new java.util.Scanner({_INPUT})")
        for call in draft.calls(_NEW + "Scanner")
        if call.arguments and _is_file(draft, draft.code[call.arguments[0]])
    ]
    for call, replacement in (*files, *scanners):
        if offers.input_from_file(draft, draft.line_at(call.start)):
            yield Edit(call.start, call.end, replacement)


def _is_file(draft: Draft, argument: str) -> bool:
    argument = argument.strip()
    if argument.isidentifier():
        return bool(draft.first(rf"\b(?:File|Path)\s+{argument}\b"))
    return bool(re.match(rf"{_NEW}File\s*\(|(?:java\.nio\.file\.)?Paths?\s*\.\s*(?:get|of)\b", argument))


def _samples(draft: Draft) -> Iterator[Edit]:
    """A sample pasted into the source, in a string that the reader is pointed at."""
    for kind, replacement in _STRING_READERS.items():
        for call in draft.calls(_NEW + kind):
            holds_sample = call.arguments and _holds_sample(draft, draft.text[call.arguments[0]])
            if holds_sample and offers.input_from_string(draft, draft.line_at(call.start)):
                yield Edit(call.start, call.end, replacement)


def _holds_sample(draft: Draft, argument: str) -> bool:
    value = argument.partition(".getBytes")[0].strip()
    if not value.isidentifier():
        return is_sample(value)
    given = [draft.text[slice(*found.span(1))] for found in draft.find(rf"\b{value}\s*=([^;]*);")]
    return bool(given) and all(map(is_sample, given))


def _answers_in_file(draft: Draft) -> bool:
    """As against a log, which is written beside the answer."""
    prints = draft.is_helper or draft.first(r"\bSystem\s*\.\s*out\b")
    return bool(draft.first(r"\bsetOut\b")) or not prints


def _outputs(draft: Draft) -> Iterator[Edit]:
    error_streams = [range(call.start, call.end) for call in draft.calls(r"\bsetErr")]
    for kind, replacement in _WRITERS.items():
        for call in draft.calls(_NEW + kind):
            if not call.arguments or not _opens_file(draft, kind, call):
                continue
            line, path = draft.line_at(call.start), call.arguments[0]
            is_log = not _answers_in_file(draft) or any(call.start in span for span in error_streams)
            if offers.output_to_file(draft, line, "output" if is_log else "run"):
                yield Edit(call.start, call.end, replacement)
            elif is_log and offers.log_elsewhere(draft, line):
                yield Edit(path.start, path.stop, f'"{offers.LOG}"')


def _opens_file(draft: Draft, kind: str, call: Call) -> bool:
    target = draft.code[call.arguments[0]].strip() if call.arguments else ""
    if kind.startswith("File"):
        return "FileDescriptor" not in target
    return target.startswith('"') or _is_file(draft, target)
