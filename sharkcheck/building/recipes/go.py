"""Go, in a package of any name."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sharkcheck.building import cache, common_messages, compiler, helpers, proposals
from sharkcheck.building.toolchain import Installed
from sharkcheck.building.working_copy import Edit, Rejected, WorkingCopy
from sharkcheck.i18n import _
from sharkcheck.running.program import Program

_ERROR = re.compile(r"^\S*main\.go:(\d+)(?::\d+)?: (.*)", re.MULTILINE)
_SUPPORT = "standard_streams.go"
_OFFLINE = {
    "CGO_ENABLED": "0",
    "GO111MODULE": "on",
    "GOWORK": "off",
    "GOPROXY": "off",
    "GOTOOLCHAIN": "local",
}


def build(copy: WorkingCopy, installed: Installed) -> Program:
    _into_main_package(copy)
    edits = list(_redirections(copy))
    copy.apply(edits)
    files = {"main.go": copy.text, **({_SUPPORT: compiler.support(_SUPPORT)} if edits else {})}
    compilation = _compiled(copy, installed, files)
    if needed := _helpers(copy, compilation.messages):
        compilation = _compiled(copy, installed, {**files, **needed})
    if compilation.succeeded:
        return compiler.native(compilation, installed)
    if "function main is undeclared" in compilation.messages:
        raise Rejected([(common_messages.no_main(), None)])
    errors: list[tuple[str, int | None]] = [
        (message, int(line)) for line, message in _ERROR.findall(compilation.messages)
    ]
    raise Rejected(errors or [(compilation.messages, None)])


def _compiled(copy: WorkingCopy, installed: Installed, files: dict[str, str]) -> compiler.Compilation:
    arguments = ("build", *copy.language.compile_flags, "-ldflags=-s -w")

    def finish(folder: Path) -> None:
        _compile(installed, arguments, [folder / name for name in files])

    return compiler.compilation_in(cache.folder_with(files, [installed.stamp, arguments], finish))


def _helpers(copy: WorkingCopy, messages: str) -> dict[str, str]:
    """Return the files beside the solution that have no main, and declare a name which is undefined."""
    undefined = re.findall(r"main\.go:(\d+):\d+: undefined: (\w+)", messages)
    needed: dict[str, str] = {}
    for file, helper in helpers.neighbours(copy) if undefined else ():
        lines = [line for line, name in undefined if helper.first(rf"^(?:func|type|var|const)\s+{name}\b")]
        if lines and not helper.first(r"^func\s+main\b"):
            proposals.helper_files(copy, int(lines[0]), [file], "judge")
            _into_main_package(helper)
            needed[f"helper{len(needed)}.go"] = helper.text
    return needed


def _compile(installed: Installed, arguments: tuple[str, ...], sources: list[Path]) -> None:
    """Compile with one Go cache for all builds, since Go compiles its library on first use.

    Sharing is safe: without cgo, building runs none of a solution's code.
    """
    folder, shared = sources[0].parent, cache.shared_folder("go")
    with tempfile.TemporaryDirectory(dir=shared) as work:
        executable = Path(work, compiler.EXECUTABLE)
        environment = {**_OFFLINE, "GOCACHE": str(shared / "cache"), "GOTMPDIR": work, "GOMAXPROCS": "2"}
        command = (*arguments, "-o", str(executable), *map(str, sources))
        run = compiler.run_compiler(installed, command, shared, environment, visible=(folder,))
        if executable.exists():
            shutil.move(executable, folder)
    compiler.save(run, folder)


def _into_main_package(copy: WorkingCopy) -> None:
    found = copy.first(r"\A\s*package\s+(\w+)")
    if found and found[1] != "main":
        note = _("Line {line} names the package {name}. It was read as package main, which a judge needs.")
        copy.warn(note, copy.line_at(found.start(1)), name=found[1])
        copy.apply([Edit(*found.span(1), "main")])


def _redirections(copy: WorkingCopy) -> Iterator[Edit]:
    """Yield edits from files to streams. Each passes on the old function: Go rejects an unused import."""
    stand_ins = {r"os\.Open": "openStandardInput", r"(?:os|ioutil)\.ReadFile": "readStandardInput"}
    if not copy.first(r"\bfmt\.Print|\bos\.Stdout\b") or copy.first(r"\bos\.Stdout\s*(?:,\s*\w+\s*)?=[^=]"):
        stand_ins[r"os\.Create"] = "createStandardOutput"
    for callee, stand_in in stand_ins.items():
        for call in copy.calls(rf"\b({callee})"):
            propose = proposals.output_to_file if "Create" in callee else proposals.input_from_file
            if propose(copy, copy.line_at(call.start)):
                yield Edit(call.start, call.head.end(), f"{stand_in}({call.head[1]}, ")
