"""Running a compiler within limits, and only once for the same files and flags.

A compiler can fail because of the file, or because of the machine: a full disk, a missing library, too little
memory. The second kind raises CannotCheck and is never cached, so no solution is blamed for it.
"""

import json
import os
import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sharkcheck.building import cache, toolchain
from sharkcheck.building.toolchain import Installed
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.running.program import Limits, Program, Run

LIMITS = Limits(seconds=60, memory_mb=2048)
EXECUTABLE = "main.exe" if sys.platform == "win32" else "main"

_RESULT_FILE = "outcome.json"
_MACHINE_FAILURE = re.compile(
    r"No space left on device|Disk quota exceeded|Killed signal|Resource temporarily unavailable"
    r"|[Cc]annot allocate memory|internal compiler error.*"
    r"|fatal error: '?(?:stdio|stdlib|features|bits/c\+\+config)\.h.*"
    r"|cannot find \w*crt\w*\.o|linking with .*"
)
_OUT_OF_MEMORY = re.compile(
    r"out of memory|memory exhausted|insufficient memory|OutOfMemoryError|std::bad_alloc|memory allocation of"
    r"|(?:cannot|could not|failed to|unable to) (?:allocate|reserve|map segment|create [\w ]*thread)",
    re.IGNORECASE,
)
_ABOUT_A_LINE = re.compile(
    r"^(?:file:///?)?(?:[^\s:][^:\n]*|\w:[^:\n]*)\.\w+:\d+(?::\d+)?(?:: .*|$)", re.MULTILINE
)
_ECHO = re.compile(r"^ *\d* \| .*|^.*\n[ \t~]*\^[ ~^]*$", re.MULTILINE)
"""A line of the solution, which a compiler shows under its message."""
_WITHOUT_A_LINE = re.compile(
    r"[Uu]ndefined (?:reference|symbol)|multiple definition|duplicate symbol|relocation"
    r"|cannot find -l|unable to find library|library .*not found|`main` function not found|function main is"
    r"|error: (?:unrecognized|invalid value).*-std="
)
"""What a recipe can read, or try again without: the linker's errors, and a standard that is too new."""


class Compilation(NamedTuple):
    """A finished run of a compiler, and the folder that holds what it made."""

    folder: Path
    succeeded: bool
    messages: str
    arguments: tuple[str, ...] = ()


def compiled(
    installed: Installed, arguments: Sequence[str], files: Mapping[str, str], under: Path | None = None
) -> Compilation:
    """Compile `files`, or return the cached result. A failure that is the file's fault is cached too."""

    def finish(folder: Path) -> None:
        run = run_compiler(installed, arguments, folder, {})
        if run.status and installed.language.recipe in ("c", "rust"):
            _confirm_that_it_works(installed)
        save(run, folder)

    folder = cache.folder_with(files, [installed.stamp, arguments], finish, under=under)
    return compilation_in(folder)._replace(arguments=tuple(arguments))


def run_compiler(
    installed: Installed,
    arguments: Sequence[str],
    folder: Path,
    environment: Mapping[str, str],
    visible: tuple[Path, ...] = (),
) -> Run:
    """Run a compiler in `folder`. Raise CannotCheck if it fails for a reason other than the file."""
    from sharkcheck.running.runners import run_once

    run = run_once(as_program(installed, arguments, environment, visible), "", LIMITS, writable=folder)
    if run.ending == "time" and toolchain.memory_limit():  # Node waits for threads that could not start
        raise _broken(installed, _("it did not finish"))
    if run.ending in ("time", "memory"):
        message = _("The compiler was stopped: this file takes it over {seconds} s or {memory} MB.")
        raise CannotCheck(message.format(seconds=LIMITS.seconds, memory=LIMITS.memory_mb))
    if run.ending != "finished" and (trouble := _compiler_failure(run)):
        raise _broken(installed, trouble)
    return run


def as_program(
    installed: Installed, arguments: Sequence[str], environment: Mapping[str, str], visible: tuple[Path, ...]
) -> Program:
    """Return a call of a compiler, with what it needs in the sandbox."""
    path = os.pathsep.join([str(installed.program.parent), os.environ.get("PATH", os.defpath)])
    return Program(
        (str(installed.program), *installed.flags, *arguments),
        visible=(*installed.visible, *visible),
        environment={"PATH": path, **dict(installed.language.tool.environment), **environment},
    )


def save(run: Run, folder: Path) -> None:
    """Store what `run_compiler` returned, for `compilation_in` to read."""
    messages = _messages(run).replace(f"{folder}{os.sep}", "")
    (folder / _RESULT_FILE).write_text(json.dumps([run.ending == "finished", messages]), encoding="utf-8")


def compilation_in(folder: Path) -> Compilation:
    return Compilation(folder, *json.loads((folder / _RESULT_FILE).read_text(encoding="utf-8")))


def _messages(run: Run) -> str:
    return (run.errors + run.output).replace("\r", "")


def _compiler_failure(run: Run) -> str | None:
    """Return why the compiler itself failed, or None if its messages blame the file."""
    messages = _messages(run)
    own_words = _ABOUT_A_LINE.sub("", _ECHO.sub("", messages))
    if trouble := _MACHINE_FAILURE.search(_ECHO.sub("", messages)):
        return trouble[0]
    if lines := [line for line in own_words.splitlines() if _OUT_OF_MEMORY.search(line)]:
        return lines[0].strip("# ")
    if run.status < 0 or not (_ABOUT_A_LINE.search(messages) or _WITHOUT_A_LINE.search(messages)):
        return _first_error(run)
    return None


def _first_error(run: Run) -> str:
    lines = [line.strip("# ") for line in _messages(run).splitlines() if line.strip("# ")]
    errors = [line for line in lines if re.search("(?i)error|undefined", line)]
    return (errors or lines or [_("it ended with status {status}").format(status=run.status)])[0]


def _confirm_that_it_works(installed: Installed) -> None:
    """Raise CannotCheck unless it builds a tiny program. Missing libraries look like errors in the file."""
    name = f"main{installed.language.suffixes[0]}"

    def finish(folder: Path) -> None:
        run = run_compiler(installed, (*installed.language.compile_flags, name, "-o", EXECUTABLE), folder, {})
        if run.ending != "finished":
            raise _broken(installed, _first_error(run))

    cache.folder_with({name: installed.language.hello}, [installed.stamp, toolchain.memory_limit()], finish)


def _broken(installed: Installed, reason: str) -> CannotCheck:
    choice, limit = toolchain.choice(installed.language.tool), toolchain.memory_limit()
    if limit:
        message = _("The compiler does not work under this machine's limit on memory ({limit}): {reason}")
    elif choice:
        message = _("The compiler chosen by {choice} does not work here: {reason}")
    else:
        message = _("The compiler does not work here: {reason}")
    return CannotCheck(message.format(choice=choice, limit=limit, reason=reason[:200]))


def native(compilation: Compilation, installed: Installed) -> Program:
    """Return the compiled program. The toolchain stays visible to it, for its shared libraries."""
    libraries = {"PATH": str(installed.program.parent)} if sys.platform == "win32" else {}
    return Program(
        (str(compilation.folder / EXECUTABLE),),
        warm="native",
        visible=(compilation.folder, *installed.visible),
        environment=libraries,
    )


def support(name: str) -> str:
    """Return the text of a file in support/, which is compiled beside a solution that needs it."""
    return (Path(__file__).with_name("support") / name).read_text(encoding="utf-8")
