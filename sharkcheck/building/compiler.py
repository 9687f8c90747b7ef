"""Running a compiler: contained, and only once for the same files and flags."""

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

_OUTCOME = "outcome.json"
_MACHINE_TROUBLE = re.compile(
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


class Outcome(NamedTuple):
    folder: Path
    succeeded: bool
    messages: str


def compiled(
    installed: Installed,
    arguments: Sequence[str],
    files: Mapping[str, str],
    environment: Mapping[str, str] | None = None,
) -> Outcome:
    """Failures are kept too, so that a chain of repairs costs nothing the second time."""

    def finish(folder: Path) -> None:
        run = run_compiler(installed, arguments, folder, environment or {})
        if run.status and installed.language.recipe in ("c", "rust"):
            _confirm_that_it_works(installed)
        keep(run, folder)

    return outcome_in(cache.folder_with(files, [installed.stamp, arguments], finish))


def run_compiler(
    installed: Installed,
    arguments: Sequence[str],
    folder: Path,
    environment: Mapping[str, str],
    visible: tuple[Path, ...] = (),
) -> Run:
    from sharkcheck.running.runners import run_once

    path = os.pathsep.join([str(installed.program.parent), os.environ.get("PATH", os.defpath)])
    program = Program(
        (str(installed.program), *installed.flags, *arguments),
        visible=(*installed.visible, *visible),
        environment={"PATH": path, **dict(installed.language.tool.environment), **environment},
    )
    run = run_once(program, "", LIMITS, writable=folder)
    if run.ending == "time" and toolchain.memory_limit():  # Node waits for threads that could not start
        raise _broken(installed, _("it did not finish"))
    if run.ending in ("time", "memory"):
        message = _("The compiler was stopped: this file takes it over {seconds} s or {memory} MB.")
        raise CannotCheck(message.format(seconds=LIMITS.seconds, memory=LIMITS.memory_mb))
    if run.ending != "finished" and (trouble := _own_trouble(run)):
        raise _broken(installed, trouble)
    return run


def keep(run: Run, folder: Path) -> None:
    """Store what `run_compiler` returned."""
    messages = _messages(run).replace(f"{folder}{os.sep}", "")
    (folder / _OUTCOME).write_text(json.dumps([run.ending == "finished", messages]), encoding="utf-8")


def outcome_in(folder: Path) -> Outcome:
    return Outcome(folder, *json.loads((folder / _OUTCOME).read_text(encoding="utf-8")))


def _messages(run: Run) -> str:
    return (run.errors + run.output).replace("\r", "")


def _own_trouble(run: Run) -> str | None:
    """Why a compiler failed, unless the file is why. One that says nothing of the file has itself failed."""
    messages = _messages(run)
    own_words = _ABOUT_A_LINE.sub("", _ECHO.sub("", messages))
    if trouble := _MACHINE_TROUBLE.search(_ECHO.sub("", messages)):
        return trouble[0]
    if lines := [line for line in own_words.splitlines() if _OUT_OF_MEMORY.search(line)]:
        return lines[0].strip("# ")
    if run.status < 0 or not (_ABOUT_A_LINE.search(messages) or _WITHOUT_A_LINE.search(messages)):
        return _first_complaint(run)
    return None


def _first_complaint(run: Run) -> str:
    lines = [line.strip("# ") for line in _messages(run).splitlines() if line.strip("# ")]
    errors = [line for line in lines if re.search("(?i)error|undefined", line)]
    return (errors or lines or [_("it ended with status {status}").format(status=run.status)])[0]


def _confirm_that_it_works(installed: Installed) -> None:
    """Raise CannotCheck unless it builds a tiny program. Missing libraries look like errors in the file."""
    name = f"main{installed.language.suffixes[0]}"

    def finish(folder: Path) -> None:
        run = run_compiler(installed, (*installed.language.compile_flags, name, "-o", EXECUTABLE), folder, {})
        if run.ending != "finished":
            raise _broken(installed, _first_complaint(run))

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


def native(outcome: Outcome, installed: Installed) -> Program:
    """The toolchain stays in sight for the sake of its shared libraries."""
    libraries = {"PATH": str(installed.program.parent)} if sys.platform == "win32" else {}
    return Program(
        (str(outcome.folder / EXECUTABLE),),
        warm="native",
        visible=(outcome.folder, *installed.visible),
        environment=libraries,
    )


def support(name: str) -> str:
    """A file that is compiled beside a solution that needs it."""
    return (Path(__file__).with_name("support") / name).read_text(encoding="utf-8")
