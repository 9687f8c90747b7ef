"""Turning `--cmd` into a `Program` that still works in a scratch folder, with the home folder hidden."""

import os
import re
import shutil
import sys
from pathlib import Path

from sharkcheck.building import toolchain
from sharkcheck.errors import CannotCheck
from sharkcheck.home import plainly_spelt
from sharkcheck.i18n import _
from sharkcheck.running.program import Program

_SHELL_OPERATORS = frozenset({"<", ">", ">>", "2>", "2>&1", "|", "||", "&", "&&", ";"})
_CLASS_PATH_OPTIONS = ("-cp", "-classpath", "--class-path")
_NOT_FOR_FILES = ("-m", "-c", "-e", "-o")
_FILE_NAME = re.compile(r"[\w./\\~][\w./\\-]*\.[a-z]{1,5}")


def command_program(command: str) -> Program:
    """Return the program for a command line, or raise CannotCheck with what is wrong with it."""
    name, *arguments = split(command, windows=sys.platform == "win32")
    executable = _executable(name)
    if executable.stem == "java" and not {*_CLASS_PATH_OPTIONS, "-jar"} & {*arguments}:
        arguments = ["-cp", ".", *arguments]  # Java's default, which must not come to mean the scratch folder
    words, visible = [str(executable)], list(_needed_by(executable))
    for option, argument in zip(["", *arguments], arguments, strict=False):
        if option not in _NOT_FOR_FILES and _FILE_NAME.fullmatch(argument) and not _exists(argument):
            raise CannotCheck(_("The command names {name}, but there is no such file.").format(name=argument))
        word, paths = _with_absolute_paths(argument, is_path_list=option in _CLASS_PATH_OPTIONS)
        words.append(word)
        visible += [seen for path in paths for seen in _visible_with(path)]
    search_path = os.pathsep.join([str(executable.parent), os.environ.get("PATH", os.defpath)])
    environment = {"PATH": search_path, "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    if "-m" in arguments:  # Python looks for the module in the working folder
        environment["PYTHONPATH"] = str(Path.cwd())
        visible += _visible_with(Path.cwd())
    return Program(tuple(words), visible=tuple(dict.fromkeys(visible)), environment=environment)


def split(command: str, *, windows: bool) -> list[str]:
    """Return the words of a command. Raise CannotCheck if it is not one program and its arguments."""
    try:
        words = toolchain.words_of(command, windows=windows)
    except ValueError:
        raise CannotCheck(_("The command has a quotation mark that is not closed.")) from None
    if not words:
        raise CannotCheck(_("The command is empty."))
    if operators := [word for word in words if word in _SHELL_OPERATORS]:
        raise CannotCheck(
            _(
                "The command is not run by a shell, so {operator} has no meaning. "
                "Give one program and its arguments."
            ).format(operator=operators[0])
        )
    return words


def _executable(name: str) -> Path:
    found = toolchain.which(name)
    if found is None and Path(name).is_file():
        raise CannotCheck(
            _("{name} cannot be started like that. Write ./{name}, or put its interpreter before it.").format(
                name=name.removeprefix("./")
            )
            if os.access(name, os.X_OK) and sys.platform != "win32"  # which says so of any file
            else _("{name} is not executable. Put its interpreter before it.").format(name=name)
        )
    if found is None:
        raise CannotCheck(_("The command {name} was not found.").format(name=name))
    return plainly_spelt(toolchain.unshimmed(Path(found).absolute()))


def _needed_by(executable: Path) -> tuple[Path, ...]:
    """Return the folders that a program needs: its installation, and its interpreter's if it is a script."""
    needed = toolchain.installation_of(executable)
    try:
        with executable.open("rb") as file:
            first_line = file.readline(256)
    except OSError:
        return needed
    if first_line.startswith(b"#!") and (words := os.fsdecode(first_line[2:]).split()):
        interpreter = shutil.which(words[-1] if Path(words[0]).name == "env" else words[0])
        if interpreter:
            needed += toolchain.installation_of(toolchain.unshimmed(Path(interpreter)))
    return needed


def _with_absolute_paths(argument: str, *, is_path_list: bool) -> tuple[str, list[Path]]:
    """Return the argument with any path in it made absolute, and those paths."""
    if is_path_list:
        paths = [plainly_spelt(Path(part).absolute()) for part in argument.split(os.pathsep)]
        return os.pathsep.join(map(str, paths)), [path for path in paths if path.exists()]
    option, equals, value = argument.partition("=") if argument.startswith("-") else ("", "", argument)
    # A bare word such as the `run` of `go run` may happen to be a folder's name too.
    if not _exists(value) or (value.isidentifier() and Path(value).is_dir()):
        return argument, []
    path = plainly_spelt(Path(os.path.normpath(Path(value).expanduser().absolute())))
    return f"{option}{equals}{path}", [path]


def _exists(word: str) -> bool:
    try:
        return bool(word) and Path(word).expanduser().exists()
    except (OSError, RuntimeError):  # too long for a name, or a ~ that is nobody's home
        return False


def _visible_with(path: Path) -> list[Path]:
    """Return what the sandbox must show for a path: its folder too, unless that is the user's home."""
    folder = path if path.is_dir() else path.parent
    if not toolchain.is_personal(folder):
        return list(dict.fromkeys([folder, path.resolve()]))
    return [path] if path.is_file() else list(path.glob("*.class"))
