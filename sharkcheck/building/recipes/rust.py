"""Rust, in whichever edition compiles."""

import re
from collections.abc import Iterator

from sharkcheck.building import common_messages, compiler, helpers, proposals
from sharkcheck.building.toolchain import Installed
from sharkcheck.building.working_copy import Edit, Rejected, WorkingCopy
from sharkcheck.running.program import Program

_EDITIONS = ("2021", "2024", "2015")
_ERROR = re.compile(r"^(?:main\.rs:(\d+):\d+: )?error(?:\[\w+\])?: (?!aborting)(.*)", re.MULTILINE)
_SUPPORT = "standard_streams"


def build(copy: WorkingCopy, installed: Installed) -> Program:
    edits = [*_inputs(copy), *_outputs(copy)]
    copy.apply(edits)
    files = {**helpers.texts(_helpers(copy)), "main.rs": copy.text}
    if edits:
        files |= {
            "main.rs": f"{copy.text}mod {_SUPPORT};\n",
            f"{_SUPPORT}.rs": compiler.support(f"{_SUPPORT}.rs"),
        }
    failures = []
    for edition in _EDITIONS:
        flags = ("--edition", edition, "--error-format=short", "--cap-lints=allow", "-Cstrip=debuginfo")
        arguments = (*copy.language.compile_flags, *flags, "main.rs", "-o", compiler.EXECUTABLE)
        compilation = compiler.compiled(installed, arguments, files)
        if compilation.succeeded:
            return compiler.native(compilation, installed)
        failures.append(compilation.messages)
    if "`main` function not found" in failures[0]:
        raise Rejected([common_messages.unreachable_main(copy)])
    raise Rejected((message, int(line) if line else None) for line, message in _ERROR.findall(failures[0]))


def _inputs(copy: WorkingCopy) -> Iterator[Edit]:
    input_path = f"crate::{_SUPPORT}::input_path"
    for call in copy.calls(r"\bFile::open|\bfs::read\b|(?<![.\w])read_to_string|\binclude_str!"):
        if not call.arguments or "stdin" in copy.code[call.arguments[0]]:
            continue
        line = copy.line_at(call.start)
        if "include_str" in call.head[0]:
            if proposals.input_from_file(copy, line, "build"):
                yield Edit(call.start, call.end, f"crate::{_SUPPORT}::input_text()")
        elif proposals.input_from_file(copy, line):
            yield Edit(call.head.end(), call.end - 1, f"{input_path}()")


def _outputs(copy: WorkingCopy) -> Iterator[Edit]:
    if copy.first(r"\bprint(ln)?!|\bstdout\b"):
        return
    for call in copy.calls(r"(?:\b\w+::)*\bFile::create"):
        if proposals.output_to_file(copy, copy.line_at(call.start)):
            yield Edit(call.start, call.end, "std::io::Result::Ok(std::io::stdout())")


def _helpers(copy: WorkingCopy) -> dict[str, WorkingCopy]:
    needed: dict[str, WorkingCopy] = {}
    for module in copy.find(r"\bmod\s+(\w+)\s*;"):
        found = helpers.gather(copy, [f"{module[1]}.rs", f"{module[1]}/mod.rs"])
        if proposals.helper_files(copy, copy.line_at(module.start()), found, "build"):
            needed |= found
    return needed
