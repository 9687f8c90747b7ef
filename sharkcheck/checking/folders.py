"""The solutions in the files and folders that a user names."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from sharkcheck.building.build import CompileError, build
from sharkcheck.building.languages import language_of
from sharkcheck.building.likely_causes import could_stand_alone
from sharkcheck.building.working_copy import WorkingCopy
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.source.reading import read_source

P = TypeVar("P", bound=Path | None)

NOT_SOLUTIONS = {
    "__pycache__",
    "__MACOSX",
    "node_modules",
    "__init__.py",
    "module-info.java",
    "package-info.java",
}
OTHER_LANGUAGES = {".cs", ".kt", ".php", ".rb", ".scala", ".swift", ".ts"}
"""These get a "not-checked" row, so that nobody's work is left out in silence."""


def solutions_in(paths: Sequence[Path]) -> tuple[list[Path], list[str]]:
    """Return the solutions, and a sentence for each folder that has none. Raise if none has any.

    A file is taken as it is, so that whatever is wrong with it gets a report.
    """
    found: dict[Path, None] = {}
    empty = []
    for path in paths:
        files = sorted(_walk(path), key=_natural) if os.path.isdir(path) else [path]  # noqa: PTH112 - never raises
        files = _without_helpers(files) if len(files) > 1 else files
        if not files:
            empty.append(_("There are no solutions in {path}.").format(path=path))
        found |= dict.fromkeys(files)
    if not found:
        raise CannotCheck(empty[0])
    return list(found), empty


def _walk(top: Path) -> Iterator[Path]:
    unreadable: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=unreadable.append):
        is_environment = "pyvenv.cfg" in files
        folders[:] = [] if is_environment else filter(_is_wanted, folders)
        yield from (Path(folder, name) for name in filter(_is_wanted, files) if _is_source(Path(name)))
    yield from (Path(error.filename) for error in unreadable)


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


def _is_source(path: Path) -> bool:
    return bool(language_of(path)) or path.suffix.lower() in OTHER_LANGUAGES


def _is_wanted(name: str) -> bool:
    return not name.startswith(".") and name not in NOT_SOLUTIONS


def _natural(path: Path) -> list[tuple[str, int]]:
    """Return a sort key by which 2 comes before 10."""
    return [(words, int(number or 0)) for words, number in re.findall(r"([^0-9]*)([0-9]*)", str(path))]


def without(solutions: Sequence[P], problem_files: Iterable[Path]) -> list[P]:
    """Leave out a problem's own files, which may lie among its solutions, unless there is nothing else."""
    own = set(map(os.path.realpath, problem_files))
    return [path for path in solutions if not path or os.path.realpath(str(path)) not in own] or list(
        solutions
    )
