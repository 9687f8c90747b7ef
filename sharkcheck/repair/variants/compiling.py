"""Building a schema. Edits that do not compile are left out, a round of them at a time."""

import re
import shutil
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sharkcheck.building import compiler, toolchain
from sharkcheck.building.built import Built
from sharkcheck.building.languages import PYTHON
from sharkcheck.building.recipes.c_errors import errors_in
from sharkcheck.repair.edit import Edit, Proposal
from sharkcheck.repair.nodes import Code, Node
from sharkcheck.repair.variants.schema import Schema
from sharkcheck.repair.variants.sites import Site, Sites
from sharkcheck.repair.variants.trial import DRIVERS, OutOfTime
from sharkcheck.running import runners
from sharkcheck.running.program import Limits, Run

MOST_EDITS = 4000
MOST_CHARACTERS = 75_000
"""Of alternatives in one function. A Java method holds at most 64 KB of code."""
MOST_ROUNDS = 6

# An index out of range ends a trial, since the sanitizers would reject that version in the end.
_C_FLAGS = (
    "-O0",
    "-w",
    "-fmax-errors=0",
    "-D_GLIBCXX_ASSERTIONS",
    "-fsanitize=bounds",
    "-fsanitize-undefined-trap-on-error",
)
_CLANG_FLAGS = ("-ferror-limit=0", "-fbracket-depth=2048")
_JAVA_FLAGS = ("-Xmaxerrs", "10000", "-J-Xss256m", "-XDstringConcat=inline", "-g:none")
_WITH_ALL_MESSAGES = (
    "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], stderr=subprocess.STDOUT))"
)
"""Only the two ends of standard error are kept, and every error is needed."""

_UNKNOWN_NAME = re.compile(
    r"'(\w+)' (?:was not declared|undeclared)|undefined (?:reference to|symbol:?) [`']?(\w+)"
)

Switches = dict[Edit, dict[Site, str]]


class CannotBuild(Exception):
    """No schema of this program compiles."""


def compiled_schema(
    built: Built, code: Code, proposals: Sequence[Proposal], folder: Path, deadline: float
) -> tuple[Schema, Switches]:
    """Compile the likeliest edits in `folder`, and return those that are in the build."""
    assert built.compilation
    shutil.copytree(built.compilation.folder, folder, dirs_exist_ok=True)
    is_java, suffix = code.grammar == "java", built.language.suffixes[0]
    main, driver = (
        ("Main.java", "sharkcheck/Driver.java")
        if is_java
        else (f"main{suffix}", f"sharkcheck/driver{suffix}")
    )
    (folder / driver).parent.mkdir(exist_ok=True)
    shutil.copyfile(DRIVERS / ("Driver.java" if is_java else "driver.c"), folder / driver)
    switches = _likeliest(code, proposals)
    for rounds_left in reversed(range(MOST_ROUNDS)):
        schema = Schema(code, switches)
        (folder / main).write_text(schema.text, encoding="utf-8", newline="\n")
        run = _compile(built, driver, folder, deadline)
        if run.ending == "finished":
            return schema, switches
        wrong = _blamed(code, schema, switches, _errors(run.output, is_java))
        if not wrong or rounds_left == 1:  # another operator or number is all but sure to compile
            wrong |= {edit for edit in switches if not _is_plain(edit)}
        if not wrong:
            break
        switches = {edit: switches[edit] for edit in switches if edit not in wrong}
    raise CannotBuild


def _likeliest(code: Code, proposals: Sequence[Proposal]) -> Switches:
    sites, functions = Sites(code), code.find("function")
    switches: Switches = {}
    sizes: Counter[Node | None] = Counter()
    for edit in (edit for proposal in proposals for edit in proposal.edits):
        if len(switches) < MOST_EDITS and (alternatives := sites.alternatives(edit)):
            function = _function_at(functions, edit.replacements[0].start)
            sizes[function] += sum(20 + len(" ".join(text.split())) for text in alternatives.values())
            if sizes[function] <= MOST_CHARACTERS or code.grammar != "java":
                switches[edit] = alternatives
    return switches


def _compile(built: Built, driver: str, folder: Path, deadline: float) -> Run:
    assert built.compilation
    installed, python = toolchain.require(built.language), toolchain.require(PYTHON)
    if built.language.grammar == "java":
        flags: tuple[str, ...] = _JAVA_FLAGS
    else:
        flags = _C_FLAGS + ("-fgnu89-inline",) * (built.language.grammar == "c")
        flags += (
            _CLANG_FLAGS if "clang" in installed.program.resolve().name or sys.platform == "darwin" else ()
        )
    program = compiler.as_program(
        installed, (driver, *built.compilation.arguments, *flags), {}, python.visible
    )
    program = replace(
        program, launcher=(str(python.program), "-I", "-S", "-c", _WITH_ALL_MESSAGES, *program.launcher)
    )
    limits = Limits(deadline - time.monotonic(), compiler.LIMITS.memory_mb, output_bytes=64 << 20)
    if (
        limits.seconds <= 0
        or (run := runners.run_once(program, "", limits, writable=folder)).ending == "time"
    ):
        raise OutOfTime
    return run


def _errors(messages: str, is_java: bool) -> set[tuple[int | None, str]]:
    """Return each error's line in the schema, and its message. A linker's has no line."""
    if is_java:
        found = re.findall(r"^Main\.java:(\d+): error: (.*)", messages, re.MULTILINE)
        return {(int(line), message) for line, message in found}
    in_macros = re.findall(r"^main\.c(?:pp)?:(\d+):\d+: note: in expansion of macro", messages, re.MULTILINE)
    errors = {(error.line, error.message) for error in errors_in(messages)}
    return errors | {(int(line), "") for line in in_macros}


def _blamed(code: Code, schema: Schema, switches: Switches, errors: set[tuple[int | None, str]]) -> set[Edit]:
    """Return the edits on the lines with errors. If those have none, return the edits of their functions.

    GCC tells of an unknown name only once in a scope, so every edit that brings it in is blamed.
    It also tells of only one value of the wrong type in a chain of `?:`.
    """
    wrong = {
        edit for line, text in errors if line for edit in schema.edits_on(line, of_its_site="?:" in text)
    }
    is_unexplained, functions = not wrong, code.find("function")
    by_function: dict[Node | None, list[Edit]] = defaultdict(list)
    for edit in switches:
        by_function[_function_at(functions, edit.replacements[0].start)].append(edit)
    for line, message in errors:
        inside = by_function[_function_at(functions, schema.offset_of(line))] if line else list(switches)
        if unknown := _UNKNOWN_NAME.match(message):
            wrong.update(
                edit for edit in inside if _brings_in(code, switches[edit], unknown[1] or unknown[2])
            )
        elif is_unexplained and line:
            wrong.update(inside[len(inside) // 2 :] if "too large" in message else inside)
    return wrong


def _brings_in(code: Code, alternatives: Mapping[Site, str], name: str) -> bool:
    word = re.compile(rf"\b{name}\b")
    return any(
        word.search(text) and not word.search(code.text, *site[:2]) for site, text in alternatives.items()
    )


def _is_plain(edit: Edit) -> bool:
    return all(re.fullmatch(r"[-+<>=!&|\d]+", replacement.text) for replacement in edit.replacements)


def _function_at(functions: Sequence[Node], offset: int) -> Node | None:
    return next((node for node in reversed(functions) if node.start <= offset < node.end), None)
