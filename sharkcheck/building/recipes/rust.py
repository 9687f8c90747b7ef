"""Rust, in whichever edition compiles."""

import re
from collections.abc import Iterator

from sharkcheck.building import compiler, helpers, offers, remarks
from sharkcheck.building.draft import Draft, Edit, Rejected
from sharkcheck.building.toolchain import Installed
from sharkcheck.running.program import Program

_EDITIONS = ("2021", "2024", "2015")
_ERROR = re.compile(r"^(?:main\.rs:(\d+):\d+: )?error(?:\[\w+\])?: (?!aborting)(.*)", re.MULTILINE)
_SUPPORT = "standard_streams"


def build(draft: Draft, installed: Installed) -> Program:
    edits = [*_inputs(draft), *_outputs(draft)]
    draft.apply(edits)
    files = {**helpers.texts(_helpers(draft)), "main.rs": draft.text}
    if edits:
        files |= {
            "main.rs": f"{draft.text}mod {_SUPPORT};\n",
            f"{_SUPPORT}.rs": compiler.support(f"{_SUPPORT}.rs"),
        }
    failures = []
    for edition in _EDITIONS:
        flags = ("--edition", edition, "--error-format=short", "--cap-lints=allow", "-Cstrip=debuginfo")
        arguments = (*draft.language.compile_flags, *flags, "main.rs", "-o", compiler.EXECUTABLE)
        outcome = compiler.compiled(installed, arguments, files)
        if outcome.succeeded:
            return compiler.native(outcome, installed)
        failures.append(outcome.messages)
    if "`main` function not found" in failures[0]:
        raise Rejected([remarks.nowhere_to_start(draft)])
    raise Rejected((message, int(line) if line else None) for line, message in _ERROR.findall(failures[0]))


def _inputs(draft: Draft) -> Iterator[Edit]:
    copy = f"crate::{_SUPPORT}::input_path"
    for call in draft.calls(r"\bFile::open|\bfs::read\b|(?<![.\w])read_to_string|\binclude_str!"):
        if not call.arguments or "stdin" in draft.code[call.arguments[0]]:
            continue
        line = draft.line_at(call.start)
        if "include_str" in call.head[0]:
            if offers.input_from_file(draft, line, "build"):
                yield Edit(call.start, call.end, f"crate::{_SUPPORT}::input_text()")
        elif offers.input_from_file(draft, line):
            yield Edit(call.head.end(), call.end - 1, f"{copy}()")


def _outputs(draft: Draft) -> Iterator[Edit]:
    if draft.first(r"\bprint(ln)?!|\bstdout\b"):
        return
    for call in draft.calls(r"(?:\b\w+::)*\bFile::create"):
        if offers.output_to_file(draft, draft.line_at(call.start)):
            yield Edit(call.start, call.end, "std::io::Result::Ok(std::io::stdout())")


def _helpers(draft: Draft) -> dict[str, Draft]:
    needed: dict[str, Draft] = {}
    for module in draft.find(r"\bmod\s+(\w+)\s*;"):
        found = helpers.gather(draft, [f"{module[1]}.rs", f"{module[1]}/mod.rs"])
        if offers.helper_files(draft, draft.line_at(module.start()), found, "build"):
            needed |= found
    return needed
