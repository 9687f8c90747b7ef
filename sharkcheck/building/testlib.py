"""Building a generator, a validator or a checker that includes testlib.h.

The header is not sharkcheck's to ship, so the user's own copy is used. Parsing it is most of the compiler's
work, so it is precompiled once, with the hooks that `generators` describes.
"""

import os
import re
import sys
import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sharkcheck.building import cache, compiler, helpers, toolchain
from sharkcheck.building.built import Built, CompileError
from sharkcheck.building.languages import CPP
from sharkcheck.building.recipes import c, c_headers, c_helpers
from sharkcheck.building.recipes.c_errors import errors_in
from sharkcheck.building.toolchain import Installed
from sharkcheck.building.working_copy import WorkingCopy, fault_at
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.source.reading import Source, read_source

HEADER = "testlib.h"

_INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*)["<](?:[^">\n]*/)?testlib\.h[">]', re.MULTILINE)
_SYSTEM = (Path("/usr/local/include"), Path("/usr/include"))
# -O1 compiles in half the time of -O2. FOR_LINUX keeps a validator on Windows from asking for CRLF.
# The statuses are testlib's own, which DOMjudge's version of it changes.
_FLAGS = (
    *("-O1", "-w", "-DFOR_LINUX", "-DOK_EXIT_CODE=0", "-DWA_EXIT_CODE=1", "-DPE_EXIT_CODE=2"),
    *("-DDIRT_EXIT_CODE=4", "-DUNEXPECTED_EOF_EXIT_CODE=8"),
)
_OLDER_STANDARD = "-std=gnu++17"
_HOOKS = {
    r"\bint next\(int n\)\s*\{": "int next(int n) { return (int) sharkcheckChoices.choose(drawn(n), n); }"
    " int drawn(int n) {",
    r"\blong long next\(long long n\)\s*\{": "long long next(long long n) {"
    " return sharkcheckChoices.choose(drawn(n), n); } long long drawn(long long n) {",
    r"\bdouble next\(\)\s*\{": "double next() { const long long all = 1LL << 53;"
    " return sharkcheckChoices.choose((long long) (drawn() * all), all) / (double) all; } double drawn() {",
}

_precompiling = threading.Lock()


class Header(NamedTuple):
    text: str
    """With the hooks."""

    @property
    def is_domjudges(self) -> bool:
        """Whether a checker built with it takes the input and the answer, and reads the output from stdin."""
        return bool(re.search(r"^\s*ouf\.init\(stdin, _output\);\s+ouf\.skipBom", self.text, re.MULTILINE))


def is_included_by(source: Source) -> bool:
    return bool(_INCLUDE.search(source.text))


def header_for(path: Path, other_folders: Iterable[Path] = ()) -> Header:
    """Return the testlib.h beside a file or above it, or else in other folders. Raise CannotCheck if none."""
    for folder in (*path.resolve().parents, *other_folders, *_SYSTEM):
        for found in (folder / HEADER, folder / "third_party" / "testlib" / HEADER):
            if os.path.isfile(found):  # noqa: PTH113 - never raises
                return _hooked(read_source(found).text)
    message = _(
        "It includes testlib.h, which was not found. Put a copy beside it: "
        "https://github.com/MikeMirzayanov/testlib has one."
    )
    raise CannotCheck(message)


@lru_cache(maxsize=4)
def _hooked(text: str) -> Header:
    before, opening, after = text.partition("\nclass random_t {")
    for pattern, replacement in _HOOKS.items():
        after = re.sub(pattern, replacement, after, count=1)
    return Header(f"{before}\n{compiler.support('choices.h')}{opening}{after}" if opening else text)


def build(source: Source, header: Header, flags: Sequence[str] = ()) -> Built:
    """Compile a source as it is, with the headers beside it. Raise CompileError if that fails."""
    installed = toolchain.require(CPP)
    copy = WorkingCopy(source, CPP)
    named = (name for _directive, name in c_headers.includes(copy) if not name.endswith(HEADER))
    files = {**helpers.texts(c_helpers.with_includes(copy, named)), "main.cpp": copy.text}
    files = {name: _INCLUDE.sub(rf"\1<{HEADER}>", text) for name, text in files.items()}
    flags, linking = (*_FLAGS, *(flags or [c.NEWER_STANDARD])), c.STATIC
    compilation = _compiled(installed, header, flags, linking, files)
    if not compilation.succeeded and "-std=" in compilation.messages:
        flags = (*_FLAGS, _OLDER_STANDARD)
        compilation = _compiled(installed, header, flags, linking, files)
    if not compilation.succeeded and "cannot find -l" in compilation.messages:
        compilation = _compiled(installed, header, flags, (), files)
    if not compilation.succeeded:
        error = errors_in(compilation.messages)[0]
        raise CompileError((fault_at(source, {}, error.message, error.line),), ())
    return Built(source, CPP, compiler.native(compilation, installed))


def _compiled(
    installed: Installed, header: Header, flags: Sequence[str], linking: Sequence[str], files: dict[str, str]
) -> compiler.Compilation:
    # With -fwhole-program, GCC makes no code for the many functions that a program does not call.
    only_used = ["-fwhole-program"] if _is_gcc(installed) else []
    arguments = [*flags, *only_used, "main.cpp", "-o", compiler.EXECUTABLE, *linking, *c.STACK]

    def finish(folder: Path) -> None:
        included = _precompiled(installed, header, [*flags, *only_used])
        run = compiler.run_compiler(installed, [f"-I{included}", *arguments], folder, {}, (included,))
        compiler.save(run, folder)

    return compiler.compilation_in(
        cache.folder_with(files, [installed.stamp, header.text, arguments], finish)
    )


def _precompiled(installed: Installed, header: Header, flags: Sequence[str]) -> Path:
    """Return a folder with the header. GCC takes the .gch file there instead, if it could be made."""

    def finish(folder: Path) -> None:
        if _is_gcc(installed):
            compiler.run_compiler(
                installed, [*flags, "-xc++-header", HEADER, "-o", f"{HEADER}.gch"], folder, {}
            )

    with _precompiling:
        return cache.folder_with({HEADER: header.text}, [installed.stamp, flags], finish)


def _is_gcc(installed: Installed) -> bool:
    return sys.platform != "darwin" and "clang" not in installed.program.resolve().name
