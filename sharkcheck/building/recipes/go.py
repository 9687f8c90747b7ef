"""Go, in a package of any name."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sharkcheck.building import cache, compiler, helpers, offers, remarks
from sharkcheck.building.draft import Draft, Edit, Rejected
from sharkcheck.building.toolchain import Installed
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


def build(draft: Draft, installed: Installed) -> Program:
    _into_main_package(draft)
    edits = list(_redirections(draft))
    draft.apply(edits)
    files = {"main.go": draft.text, **({_SUPPORT: compiler.support(_SUPPORT)} if edits else {})}
    outcome = _compiled(draft, installed, files)
    if needed := _helpers(draft, outcome.messages):
        outcome = _compiled(draft, installed, {**files, **needed})
    if outcome.succeeded:
        return compiler.native(outcome, installed)
    if "function main is undeclared" in outcome.messages:
        raise Rejected([(remarks.no_main(), None)])
    errors: list[tuple[str, int | None]] = [
        (message, int(line)) for line, message in _ERROR.findall(outcome.messages)
    ]
    raise Rejected(errors or [(outcome.messages, None)])


def _compiled(draft: Draft, installed: Installed, files: dict[str, str]) -> compiler.Outcome:
    arguments = ("build", *draft.language.compile_flags, "-ldflags=-s -w")

    def finish(folder: Path) -> None:
        _compile(installed, arguments, [folder / name for name in files])

    return compiler.outcome_in(cache.folder_with(files, [installed.stamp, arguments], finish))


def _helpers(draft: Draft, messages: str) -> dict[str, str]:
    """Return the files beside the solution that have no main, and declare a name which is undefined."""
    undefined = re.findall(r"main\.go:(\d+):\d+: undefined: (\w+)", messages)
    needed: dict[str, str] = {}
    for file, helper in helpers.neighbours(draft) if undefined else ():
        lines = [line for line, name in undefined if helper.first(rf"^(?:func|type|var|const)\s+{name}\b")]
        if lines and not helper.first(r"^func\s+main\b"):
            offers.helper_files(draft, int(lines[0]), [file], "judge")
            _into_main_package(helper)
            needed[f"helper{len(needed)}.go"] = helper.text
    return needed


def _compile(installed: Installed, arguments: tuple[str, ...], sources: list[Path]) -> None:
    """Go compiles its library on first use, which takes long, so builds share its own cache.

    That is safe: without cgo, building runs none of a solution's code.
    """
    folder, shared = sources[0].parent, cache.shared_folder("go")
    with tempfile.TemporaryDirectory(dir=shared) as work:
        executable = Path(work, compiler.EXECUTABLE)
        environment = {**_OFFLINE, "GOCACHE": str(shared / "cache"), "GOTMPDIR": work, "GOMAXPROCS": "2"}
        command = (*arguments, "-o", str(executable), *map(str, sources))
        run = compiler.run_compiler(installed, command, shared, environment, visible=(folder,))
        if executable.exists():
            shutil.move(executable, folder)
    compiler.keep(run, folder)


def _into_main_package(draft: Draft) -> None:
    found = draft.first(r"\A\s*package\s+(\w+)")
    if found and found[1] != "main":
        note = _("Line {line} names the package {name}. It was read as package main, which a judge needs.")
        draft.warn(note, draft.line_at(found.start(1)), name=found[1])
        draft.apply([Edit(*found.span(1), "main")])


def _redirections(draft: Draft) -> Iterator[Edit]:
    """Each stand-in is handed the function that it replaces, since Go rejects an import that is not used."""
    stand_ins = {r"os\.Open": "openStandardInput", r"(?:os|ioutil)\.ReadFile": "readStandardInput"}
    if not draft.first(r"\bfmt\.Print|\bos\.Stdout\b") or draft.first(r"\bos\.Stdout\s*(?:,\s*\w+\s*)?=[^=]"):
        stand_ins[r"os\.Create"] = "createStandardOutput"
    for callee, stand_in in stand_ins.items():
        for call in draft.calls(rf"\b({callee})"):
            offer = offers.output_to_file if "Create" in callee else offers.input_from_file
            if offer(draft, draft.line_at(call.start)):
                yield Edit(call.start, call.head.end(), f"{stand_in}({call.head[1]}, ")
