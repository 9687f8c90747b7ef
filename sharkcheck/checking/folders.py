"""The solutions in the files and folders that a user names."""

import os
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from sharkcheck.building.build import CompileError, build
from sharkcheck.building.detection import unsupported_language
from sharkcheck.building.languages import language_of
from sharkcheck.building.likely_causes import could_stand_alone
from sharkcheck.building.working_copy import WorkingCopy
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.report.classroom import Skipped, SkipReason
from sharkcheck.source.reading import read_source

ENVIRONMENT_MARK = "pyvenv.cfg"

_UNWANTED: dict[str, SkipReason] = {
    "__pycache__": "hidden",
    "__MACOSX": "hidden",
    "Thumbs.db": "hidden",
    "desktop.ini": "hidden",
    "node_modules": "environment",
    ENVIRONMENT_MARK: "environment",
    "__init__.py": "helper",
    "module-info.java": "helper",
    "package-info.java": "helper",
}
_HEADERS = {".h", ".hh", ".hpp"}


class Contents(NamedTuple):
    """All that is in a folder, at every depth."""

    solutions: list[Path]
    others: list[Path]
    """The files that are not source files."""
    skipped: list[Skipped]
    folders: list[Path]
    """Those below it that were searched."""


def solutions_in(paths: Sequence[Path]) -> tuple[list[Path], list[str]]:
    """Return the solutions, and a sentence for each folder that has none. Raise if none has any.

    A file is taken as it is, so that whatever is wrong with it gets a report. No zip is opened.
    """
    found: dict[Path, None] = {}
    empty = []
    for path in paths:
        files = contents(path).solutions if os.path.isdir(path) else [path]  # noqa: PTH112 - never raises
        if not files:
            empty.append(no_solutions_in(path))
        found |= dict.fromkeys(files)
    if not found:
        raise CannotCheck(empty[0])
    return list(found), empty


def no_solutions_in(path: Path) -> str:
    return _("There are no solutions in {path}.").format(path=path)


def contents(top: Path) -> Contents:
    """Search a folder. One that cannot be read is among the solutions, so that it gets a report."""
    found = Contents([], [], [], [])
    unreadable: list[OSError] = []
    for name, folders, files in os.walk(top, onerror=unreadable.append):
        folder, is_environment = Path(name), ENVIRONMENT_MARK in files
        if is_environment and folder != top and not any(is_source(Path(file)) for file in files):
            found.skipped.append(Skipped(folder, "environment"))
            folders.clear()
            continue
        found.folders.extend([folder] if folder != top else [])
        for path in [folder / each for each in folders]:
            if reason := "environment" if is_environment else _why_not_searched(path):
                found.skipped.append(Skipped(path, reason))
                folders.remove(path.name)
        for path in (folder / each for each in files):
            if reason := "helper" if path.suffix.lower() in _HEADERS else why_unwanted(path.name):
                found.skipped.append(Skipped(path, reason))
            else:
                (found.solutions if is_source(path) else found.others).append(path)
    sources = sorted([*found.solutions, *(Path(error.filename) for error in unreadable)], key=natural)
    solutions = _without_helpers(sources) if len(sources) > 1 else sources
    found.skipped.extend(Skipped(path, "helper") for path in set(sources).difference(solutions))
    return found._replace(solutions=solutions)


def why_unwanted(name: str) -> SkipReason | None:
    """Return why a file or a folder of this name is passed over, or None if it is not."""
    return "hidden" if name.startswith(".") else _UNWANTED.get(name)


def _why_not_searched(folder: Path) -> SkipReason | None:
    return why_unwanted(folder.name) or ("link" if os.path.islink(folder) else None)  # noqa: PTH114 - never raises


def _without_helpers(files: list[Path]) -> list[Path]:
    """Leave out each file that is no solution by itself and that another is built with and so reports."""
    copies = {path: copy for path in files if (copy := _copy_of(path))}
    parts = [path for path, copy in copies.items() if not could_stand_alone(copy)]
    helpers: set[Path] = set()
    for path, copy in copies.items():
        near = (part for part in parts if part.is_relative_to(path.parent) and part != path)
        if any(_may_use(copy, part.relative_to(path.parent), copies[part]) for part in near):
            with suppress(CannotCheck, CompileError):
                helpers |= {path.parent / name for name in build(copy.source).helpers}
    left = [path for path in files if not (path in helpers and path in parts)]
    return left or files


def _may_use(copy: WorkingCopy, name: Path, part: WorkingCopy) -> bool:
    """Return whether one file may use the other, by a quick look at the text.

    A header's functions may be defined in a file of any name that includes it too.
    """
    headers = re.findall(r'#\s*include\s*"(?:[^"\n]*/)?([^"\n]+)"', part.text)
    return any(word in copy.text for word in (name.with_suffix("").parts[0], *headers))


def _copy_of(path: Path) -> WorkingCopy | None:
    with suppress(CannotCheck):
        if language := language_of(path):
            return WorkingCopy(read_source(path), language)
    return None


def is_source(path: Path) -> bool:
    """A file in a language that is not supported counts, so that it gets a "not-checked" row."""
    return bool(language_of(path) or unsupported_language(path))


def natural(path: PurePath) -> list[tuple[str, int]]:
    """Return a sort key by which 2 comes before 10, and Korean from macOS sorts with the rest."""
    text = unicodedata.normalize("NFC", str(path))
    return [(words, int(number or 0)) for words, number in re.findall(r"([^0-9]*)([0-9]*)", text)]


def without(solutions: Sequence[Path], problem_files: Iterable[Path]) -> list[Path]:
    """Leave out a problem's own files, which may lie among its solutions, unless there is nothing else."""
    own = set(map(os.path.realpath, problem_files))
    return [path for path in solutions if os.path.realpath(path) not in own] or list(solutions)
