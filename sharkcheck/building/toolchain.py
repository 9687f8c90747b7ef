"""Finding a language's real compiler or runtime, behind any shim, and remembering it.

CC, CXX and JAVA_HOME come before PATH. One that is set but names nothing usable is an error, since the user
would otherwise get the verdict of another toolchain than they chose.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from sharkcheck.building import cache
from sharkcheck.building.languages import PYTHON, Language, Locator, Tool
from sharkcheck.errors import CannotCheck
from sharkcheck.home import plainly_spelt
from sharkcheck.i18n import _
from sharkcheck.interrupts import DETACHED

_PROBE_SECONDS = 60
_LAUNCHERS = ("ccache", "sccache", "distcc", "icecc")
"""They may stand before a compiler, but need the home folder or the network, and change no result."""


class Installed(NamedTuple):
    """A compiler or runtime that was found on this machine."""

    program: Path
    version: str
    stamp: str
    """Changes when the program is replaced, or its flags change."""
    language: Language
    flags: tuple[str, ...] = ()
    """What follows the program in CC or CXX."""

    @property
    def visible(self) -> tuple[Path, ...]:
        """The folders that it must see: its installation, and what flags like `-I/opt/include` name."""
        named = [Path(flag[flag.index("/") :]) for flag in self.flags if re.match(r"(-[\w-]+=?)?/", flag)]
        return (*installation_of(self.program), *(path for path in named if not is_personal(path)))


def require(language: Language) -> Installed:
    """Return a language's toolchain, or raise CannotCheck with the way to get it."""
    installed = find(language)
    if installed is None:
        raise CannotCheck(missing(language))
    return installed


def missing(language: Language) -> str:
    """Return why `find` finds nothing, and what would help."""
    tool = language.tool
    if (limit := memory_limit()) and any(_candidates(tool)):
        message = _(
            "{command} does not start under this machine's limit on memory ({limit}). Raise the limit."
        )
        return message.format(command=choice(tool) or tool.commands[0], limit=limit)
    if chosen := choice(tool):
        message = (
            _("{choice} names no folder with a working bin/{command}. Correct the variable, or unset it.")
            if tool.home_variable
            else _("{choice} names no working compiler such as {command}. Correct the variable, or unset it.")
        )
        return message.format(choice=chosen, command=tool.commands[0])
    installers = tool.installers
    how = {"win32": installers.windows, "darwin": installers.macos}.get(sys.platform, installers.linux)
    return _("{language} needs {command}, which is missing here or does not start. To get it: {how}").format(
        language=language.name, command=tool.commands[0], how=how
    )


def find(language: Language) -> Installed | None:
    """Return a language's toolchain, or None."""
    if language is PYTHON:
        base = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
        return Installed(base, sys.version.split()[0], stamp_of(base), language)
    for command, flags in _candidates(language.tool):
        if found := _real_program(plainly_spelt(command), flags, language.tool):
            program, version = found
            return Installed(program, version, shlex.join([stamp_of(program), *flags]), language, flags)
    return None


def choice(tool: Tool) -> str | None:
    """Return the variable that chooses this tool, as in `CXX=clang++`, or None if it is not set."""
    value = _value_of(variable := tool.command_variable or tool.home_variable)
    return f"{variable}={value}" if value else None


def memory_limit() -> str | None:
    """Return this machine's limit on a process's memory, as in `ulimit -v 500000`, or None."""
    if sys.platform != "win32":
        import resource

        for option, which in (("-v", resource.RLIMIT_AS), ("-d", resource.RLIMIT_DATA)):
            if (size := resource.getrlimit(which)[0]) != resource.RLIM_INFINITY:
                return f"ulimit {option} {size >> 10}"
    return None


def words_of(command: str, *, windows: bool) -> list[str]:
    """Split as a shell would, or raise ValueError. On Windows only double quotes have a meaning."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if windows:
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)


def which(name: str) -> str | None:
    """Return the program that a shell would start. Before 3.12, Python adds no .exe to a path."""
    name = os.path.expanduser(name)  # noqa: PTH111 - a Path would lose the ./ of ./a.out
    return shutil.which(name) or shutil.which(f"{name}.exe")


def unshimmed(command: Path) -> Path:
    """Return what a shim of pyenv, rbenv, asdf or mise would start. The shim itself needs the home folder."""
    if command.parent.name != "shims":
        return command
    root = command.parents[1]
    name = root.name.lstrip(".")
    manager = shutil.which(name, path=root / "bin") or shutil.which(name)
    answer = _ask(Path(manager), ("which", command.name)).partition("\n")[0] if manager else ""
    return Path(shutil.which(answer) or command)


def installation_of(program: Path) -> tuple[Path, ...]:
    """Return the folders that a program is installed in, but never one that holds the user's files."""

    def installation(path: Path) -> Path:
        folders = [path.parent.parent, path.parent] if path.parent.name == "bin" else [path.parent]
        return next((folder for folder in folders if not is_personal(folder)), path)

    return tuple(dict.fromkeys(map(installation, (program, program.resolve()))))


def is_personal(folder: Path) -> bool:
    """Return whether a folder holds the user's own files, which a sandbox must not show."""
    home, folder = Path.home().resolve(), folder.resolve()
    return home.is_relative_to(folder) or folder in (home / ".local", home / ".cargo")


def stamp_of(program: Path) -> str:
    """Return a string that changes when a program is replaced."""
    status = program.stat()
    return f"{program.resolve()} {status.st_size} {status.st_mtime_ns}"


def _value_of(variable: str | None) -> str:
    return os.environ.get(variable, "").strip() if variable else ""


def _candidates(tool: Tool) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """Yield the commands that exist, each with its flags, best first."""
    if command := _value_of(tool.command_variable):
        yield from _splittings(command)
    elif home := _value_of(tool.home_variable):
        yield from _named([os.path.join(home.strip("\"';"), "bin", tool.commands[0])])  # noqa: PTH118
    else:
        for name in tool.commands:
            yield from _named([name])


def _splittings(command: str) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """Yield each way to split a command into a program and flags. A path may have unquoted spaces."""
    yield from _named([command])
    try:
        words = words_of(command, windows=sys.platform == "win32")
    except ValueError:
        return
    words = list(dropwhile(lambda word: Path(word).stem in _LAUNCHERS, words))
    for end in range(1, len(words) + 1):
        yield from _named([" ".join(words[:end]), *words[end:]])


def _named(words: list[str]) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """Yield the program that the first word names, if there is one, with the other words."""
    name = words[0]
    found = which(name)
    # One that is merely in the working folder may be among a class's unread files.
    if found and (Path(found).is_absolute() or Path(name).name != name):
        yield Path(found).absolute(), tuple(words[1:])


def _real_program(command: Path, flags: tuple[str, ...], tool: Tool) -> tuple[Path, str] | None:
    """Return the working program that `command` starts and its version, or None."""
    name = cache.digest([str(command), stamp_of(command), *flags]) + ".json"
    if remembered := _remembered(name):
        return remembered
    program = plainly_spelt(
        (_locate(command, tool.locator) or command) if tool.locator else unshimmed(command)
    )
    without_packager = re.sub(r"\(.*?\)", "", _ask(program, (*flags, *tool.version_arguments)))
    version = re.search(r"\d+\.\d+(?:\.\d+)?|(?<=javac )\d+", without_packager)
    if version is None:
        return None
    cache.remember(name, json.dumps([str(program), version[0], stamp_of(program)]))
    return program, version[0]


def _remembered(name: str) -> tuple[Path, str] | None:
    try:
        program, version, stamp = json.loads(cache.recall(name))
        return (Path(program), version) if stamp_of(Path(program)) == stamp else None
    except (OSError, ValueError, TypeError):
        return None


def _locate(command: Path, locator: Locator) -> Path | None:
    for answer in re.finditer(locator.answer, _ask(command, locator.arguments), re.MULTILINE):
        path = Path(answer[1].strip(), locator.below)
        for program in (path, Path(f"{path}.exe")):
            if program.is_absolute() and os.access(program, os.X_OK) and program.is_file():
                return program.resolve()
    return None


def _ask(command: Path, arguments: tuple[str, ...]) -> str:
    """Return what a command prints, or "" if it fails.

    It runs in the home folder, since a version file beside a solution could name any program.
    """
    try:
        # Not pipes, which any process that the command leaves behind would hold open.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            subprocess.run(
                [command, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                cwd=Path.home() if Path.home().is_dir() else command.parent,
                env={**os.environ, "LC_ALL": "C.UTF-8"},  # or a JDK in a Korean folder cannot find itself
                timeout=_PROBE_SECONDS,
                check=True,
                **DETACHED,
            )
            output.seek(0)
            errors.seek(0)
            return (output.read() + errors.read()).decode("utf-8", "replace").replace("\r", "")
    except (OSError, subprocess.SubprocessError):
        return ""
