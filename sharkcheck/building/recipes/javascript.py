"""JavaScript on Node, as a script or as an ES module."""

import posixpath
import re
import sys
from collections.abc import Iterator

from sharkcheck.building import common_messages, compiler, helpers, proposals
from sharkcheck.building.languages import JAVASCRIPT
from sharkcheck.building.toolchain import Installed
from sharkcheck.building.working_copy import Call, Edit, Purpose, Rejected, WorkingCopy
from sharkcheck.i18n import _
from sharkcheck.running.program import Program
from sharkcheck.source import lexing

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


def build(copy: WorkingCopy, installed: Installed) -> Program:
    is_module = bool(copy.first(_MODULE_SYNTAX)) or (
        copy.source.path.suffix == ".mjs" and not copy.first(r"\brequire\s*\(")
    )
    copy.apply([*_inputs(copy), *_outputs(copy), *_line_ends(copy), *_unused_modules(copy)])
    if sys.platform != "linux":  # the judge's
        platforms = copy.find(r"\bprocess\.platform\b(?!\s*=[^=])")
        copy.apply(Edit(*found.span(), '"linux"') for found in platforms)
    script = "main.mjs" if is_module else "main.cjs"
    files = helpers.texts(_helpers(copy))
    if files and is_module:
        files["package.json"] = '{"type": "module"}'
    compilation = compiler.compiled(installed, ("--check", script), {**files, script: copy.text})
    if not compilation.succeeded:
        line = re.search(r"main\.[cm]js:(\d+)", compilation.messages)
        message = re.search(r"^\w*Error\b.*", compilation.messages, re.MULTILINE)
        raise Rejected([(message[0] if message else compilation.messages, int(line[1]) if line else None)])
    return Program(
        (str(installed.program), *copy.language.run_flags),
        entry=str(compilation.folder / script),
        warm=None if is_module else "node",
        visible=(compilation.folder, *installed.visible),
    )


def _inputs(copy: WorkingCopy) -> Iterator[Edit]:
    for call in copy.calls(r"\b(?:readFileSync|readFile(?=[^;]*(?:=>|function)))"):
        if not _is_defined(copy, call) and _propose_stdin(copy, call):
            yield Edit(call.arguments[0].start, call.arguments[0].stop, "0")
    for call in copy.calls(r'(?:\brequire\s*\(\s*"\s*"\s*\)\s*\.\s*|\b\w+\s*\.\s*)?\bcreateReadStream'):
        if _propose_stdin(copy, call):
            yield Edit(call.start, call.end, "process.stdin")


def _is_defined(copy: WorkingCopy, call: Call) -> bool:
    return copy.first(rf"\bfunction\s+{call.head[0].rstrip('( ')}\b") is not None


def _propose_stdin(copy: WorkingCopy, call: Call) -> bool:
    """Propose to read standard input. A path that a judge has, such as BOJ's ./dev/stdin, gets no note."""
    path = copy.text[call.arguments[0]].strip() if call.arguments else "0"
    if path == "0":
        return False
    if path.isidentifier():
        choices = copy.find(rf"\b{path}\s*=(?:[^;\n]|\n(?=\s*[?:])|(?<==)\n)*")
        path = " ".join(copy.text[slice(*choice.span())] for choice in choices)
    line = copy.line_at(call.head.end())
    is_the_judges = re.search(r"""["'`](?:\./)?dev/stdin""", path) or (
        sys.platform != "linux" and "stdin" in path
    )
    return copy.propose("", line, "input") if is_the_judges else proposals.input_from_file(copy, line)


def _outputs(copy: WorkingCopy) -> Iterator[Edit]:
    if copy.first(r"\bconsole\s*\.\s*log\b|\bstdout\b"):
        return
    for call in copy.calls(r"\b(?:write|append)FileSync"):
        is_file = call.arguments and copy.text[call.arguments[0]].strip() != "1"
        if is_file and proposals.output_to_file(copy, copy.line_at(call.start)):
            yield Edit(call.arguments[0].start, call.arguments[0].stop, "1")


def _line_ends(copy: WorkingCopy) -> Iterator[Edit]:
    note = _("Line {line} splits at a Windows line end, which a judge does not send. It was mended.")
    for place in (call.arguments[0] for call in copy.calls(r"\.\s*split") if call.arguments):
        if _WINDOWS_LINE_END.fullmatch(copy.text[place]) and copy.propose(note, copy.line_at(place.start)):
            yield Edit(place.start, place.stop, r'"\n"')


def _unused_modules(copy: WorkingCopy) -> Iterator[Edit]:
    """Yield the edits that drop an unused `require`, which editors add by themselves."""
    for found in copy.find(_REQUIRE):
        module, line = copy.text[slice(*found.span(2))].strip()[1:-1], copy.line_at(found.start())
        if _BUILT_IN.fullmatch(module):
            continue
        if all(len(copy.find(rf"(?<![\w.]){name}\b")) == 1 for name in re.findall(r"\w+", found[1])):
            if proposals.unused_import(copy, line, module):
                yield Edit(*found.span(), ";")
        elif not helpers.gather(copy, _files(module, ""), _references):
            copy.likely_causes.append(common_messages.foreign_module(line, module))


def _helpers(copy: WorkingCopy) -> dict[str, WorkingCopy]:
    needed: dict[str, WorkingCopy] = {}
    for offset, module in _loaded(copy):
        purpose: Purpose = "run" if lexing.depth(copy.code, offset) else "judge"
        found = helpers.gather(copy, _files(module, ""), _references)
        if proposals.helper_files(copy, copy.line_at(offset), found, purpose):
            needed |= found
    return needed


def _loaded(copy: WorkingCopy) -> Iterator[tuple[int, str]]:
    for found in copy.find(r'\b(?:require\s*\(|from|import)\s*("\s*")'):
        yield found.start(), copy.text[slice(*found.span(1))][1:-1]


def _files(module: str, folder: str) -> list[str]:
    names = (module, f"{module}.js", f"{module}/index.js") if module.startswith(".") else ()
    return [posixpath.join(folder, name) for name in names if name.endswith(JAVASCRIPT.suffixes)]


def _references(helper: WorkingCopy, folder: str) -> list[str]:
    return [name for _offset, module in _loaded(helper) for name in _files(module, folder)]
