"""JavaScript on Node, as a script or as an ES module."""

import posixpath
import re
import sys
from collections.abc import Iterator

from sharkcheck.building import compiler, helpers, lexing, offers, remarks
from sharkcheck.building.draft import Call, Draft, Edit, Purpose, Rejected
from sharkcheck.building.languages import JAVASCRIPT
from sharkcheck.building.toolchain import Installed
from sharkcheck.i18n import _
from sharkcheck.running.program import Program

_MODULE_SYNTAX = r'^[ \t]*(?:import\s*(?:"|[{*]|\s\w[^(\n]*\bfrom\b)|export\s)|\bimport\.meta\b'
_REQUIRE = (
    r"^[ \t]*(?:const|let|var)\s+(\w+|\{[\w\s,:]*\})\s*=\s*require\s*\((\s*\"\s*\"\s*)\)[ \t]*;?[ \t]*$"
)
_WINDOWS_LINE_END = re.compile(r"""\s*(["'`/])\\r(\\n)?\1\s*""")
_BUILT_IN = re.compile(
    r"(node:.*|assert|buffer|child_process|cluster|console|constants|crypto|dgram|dns|domain|events|fs"
    r"|http2?|https|module|net|os|path|perf_hooks|process|querystring|readline|stream|string_decoder"
    r"|timers|tty|url|util|v8|vm|worker_threads|zlib)(/.*)?"
)


def build(draft: Draft, installed: Installed) -> Program:
    is_module = bool(draft.first(_MODULE_SYNTAX)) or (
        draft.source.path.suffix == ".mjs" and not draft.first(r"\brequire\s*\(")
    )
    draft.apply([*_inputs(draft), *_outputs(draft), *_line_ends(draft), *_unused_modules(draft)])
    if sys.platform != "linux":  # the judge's
        platforms = draft.find(r"\bprocess\.platform\b(?!\s*=[^=])")
        draft.apply(Edit(*found.span(), '"linux"') for found in platforms)
    script = "main.mjs" if is_module else "main.cjs"
    files = helpers.texts(_helpers(draft))
    if files and is_module:
        files["package.json"] = '{"type": "module"}'
    outcome = compiler.compiled(installed, ("--check", script), {**files, script: draft.text})
    if not outcome.succeeded:
        line = re.search(r"main\.[cm]js:(\d+)", outcome.messages)
        message = re.search(r"^\w*Error\b.*", outcome.messages, re.MULTILINE)
        raise Rejected([(message[0] if message else outcome.messages, int(line[1]) if line else None)])
    return Program(
        (str(installed.program), *draft.language.run_flags),
        entry=str(outcome.folder / script),
        warm=None if is_module else "node",
        visible=(outcome.folder, *installed.visible),
    )


def _inputs(draft: Draft) -> Iterator[Edit]:
    for call in draft.calls(r"\b(?:readFileSync|readFile(?=[^;]*(?:=>|function)))"):
        if not _is_defined(draft, call) and _offer_the_case(draft, call):
            yield Edit(call.arguments[0].start, call.arguments[0].stop, "0")
    for call in draft.calls(r'(?:\brequire\s*\(\s*"\s*"\s*\)\s*\.\s*|\b\w+\s*\.\s*)?\bcreateReadStream'):
        if _offer_the_case(draft, call):
            yield Edit(call.start, call.end, "process.stdin")


def _is_defined(draft: Draft, call: Call) -> bool:
    return draft.first(rf"\bfunction\s+{call.head[0].rstrip('( ')}\b") is not None


def _offer_the_case(draft: Draft, call: Call) -> bool:
    """A path that a judge has gets no note. Windows has no /dev/stdin, and only BOJ a ./dev/stdin."""
    path = draft.text[call.arguments[0]].strip() if call.arguments else "0"
    if path == "0":
        return False
    if path.isidentifier():
        choices = draft.find(rf"\b{path}\s*=(?:[^;\n]|\n(?=\s*[?:])|(?<==)\n)*")
        path = " ".join(draft.text[slice(*choice.span())] for choice in choices)
    line = draft.line_at(call.head.end())
    is_the_judges = re.search(r"""["'`](?:\./)?dev/stdin""", path) or (
        sys.platform != "linux" and "stdin" in path
    )
    return draft.offer("", line, "input") if is_the_judges else offers.input_from_file(draft, line)


def _outputs(draft: Draft) -> Iterator[Edit]:
    if draft.first(r"\bconsole\s*\.\s*log\b|\bstdout\b"):
        return
    for call in draft.calls(r"\b(?:write|append)FileSync"):
        is_file = call.arguments and draft.text[call.arguments[0]].strip() != "1"
        if is_file and offers.output_to_file(draft, draft.line_at(call.start)):
            yield Edit(call.arguments[0].start, call.arguments[0].stop, "1")


def _line_ends(draft: Draft) -> Iterator[Edit]:
    note = _("Line {line} splits at a Windows line end, which a judge does not send. It was mended.")
    for place in (call.arguments[0] for call in draft.calls(r"\.\s*split") if call.arguments):
        if _WINDOWS_LINE_END.fullmatch(draft.text[place]) and draft.offer(note, draft.line_at(place.start)):
            yield Edit(place.start, place.stop, r'"\n"')


def _unused_modules(draft: Draft) -> Iterator[Edit]:
    """Editors add these unasked."""
    for found in draft.find(_REQUIRE):
        module, line = draft.text[slice(*found.span(2))].strip()[1:-1], draft.line_at(found.start())
        if _BUILT_IN.fullmatch(module):
            continue
        if all(len(draft.find(rf"(?<![\w.]){name}\b")) == 1 for name in re.findall(r"\w+", found[1])):
            if offers.unused_import(draft, line, module):
                yield Edit(*found.span(), ";")
        elif not helpers.gather(draft, _files(module, ""), _references):
            draft.suspicions.append(remarks.foreign_module(line, module))


def _helpers(draft: Draft) -> dict[str, Draft]:
    needed: dict[str, Draft] = {}
    for offset, module in _loaded(draft):
        purpose: Purpose = "run" if lexing.depth(draft.code, offset) else "judge"
        found = helpers.gather(draft, _files(module, ""), _references)
        if offers.helper_files(draft, draft.line_at(offset), found, purpose):
            needed |= found
    return needed


def _loaded(draft: Draft) -> Iterator[tuple[int, str]]:
    for found in draft.find(r'\b(?:require\s*\(|from|import)\s*("\s*")'):
        yield found.start(), draft.text[slice(*found.span(1))][1:-1]


def _files(module: str, folder: str) -> list[str]:
    names = (module, f"{module}.js", f"{module}/index.js") if module.startswith(".") else ()
    return [posixpath.join(folder, name) for name in names if name.endswith(JAVASCRIPT.suffixes)]


def _references(helper: Draft, folder: str) -> list[str]:
    return [name for _offset, module in _loaded(helper) for name in _files(module, folder)]
