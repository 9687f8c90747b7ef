"""Helper files: the modules, headers and classes that lie beside a solution and that it refers to.

They are copied into the build, so a program never sees the folder that it came from.
"""

import os
import posixpath
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from sharkcheck.building.working_copy import WorkingCopy
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.source.reading import NotSourceText, read_source

MOST_HELPERS = 50


def beside(copy: WorkingCopy, name: str, *, is_needed: bool = False) -> WorkingCopy | None:
    """Return the file at this path from the solution's folder, or None.

    Raise CannotCheck if a file that is needed cannot be decoded, or the solution would get the blame.
    """
    path = _inside(copy, name)
    try:
        return WorkingCopy(read_source(path), copy.language) if path else None
    except NotSourceText:
        if is_needed:
            message = _("The helper file {name} is not text in a known encoding. Save it as UTF-8.")
            raise CannotCheck(message.format(name=name)) from None
        return None
    except CannotCheck:
        return None


def require_readable(copy: WorkingCopy, name: str) -> None:
    """Raise CannotCheck if this helper exists but cannot be decoded."""
    beside(copy, name, is_needed=True)


def is_folder_beside(copy: WorkingCopy, name: str) -> bool:
    path = _inside(copy, name)
    return path is not None and os.path.isdir(path)  # noqa: PTH112 - never raises


def _inside(copy: WorkingCopy, name: str) -> Path | None:
    """Return the path, or None if `..` or a link leads out of the folder. Those files are private."""
    own, relative = copy.source.path, Path(name)
    path = own.parent / relative
    try:
        is_inside = path.resolve().is_relative_to(own.parent.resolve()) and path.resolve() != own.resolve()
    except (OSError, RuntimeError, ValueError):  # the last two: a loop of links, a bad name
        return None
    return path if is_inside and not relative.anchor and ".." not in relative.parts else None


def entries(copy: WorkingCopy, folder: str = "") -> list[str]:
    """Return what is in the solution's folder, or in one below it, as paths from the first."""
    path = _inside(copy, folder)
    try:
        return sorted(posixpath.join(folder, entry.name) for entry in path.iterdir()) if path else []
    except OSError:
        return []


def neighbours(copy: WorkingCopy, subfolders: Iterable[str] = ()) -> Iterator[tuple[str, WorkingCopy]]:
    """Yield the other files of the solution's language in its folder and in these below it, by name."""
    for folder in ("", *subfolders):
        for name in entries(copy, folder):
            if Path(name).suffix in copy.language.suffixes and (neighbour := beside(copy, name)):
                yield name, neighbour


def gather(
    copy: WorkingCopy,
    names: Iterable[str],
    references: Callable[[WorkingCopy, str], Iterable[str]] | None = None,
) -> dict[str, WorkingCopy]:
    """Return those of `names` that exist, and the files that they refer to in turn, by their paths.

    `references` is given a helper and its folder, and returns the paths that it may mean.
    """
    found: dict[str, WorkingCopy] = {}
    pending = list(names)
    for name in map(posixpath.normpath, pending):
        if name in found or len(found) >= MOST_HELPERS:
            continue
        if helper := beside(copy, name, is_needed=True):
            found[name] = helper
            pending += references(helper, posixpath.dirname(name)) if references else ()
    return found


def texts(helpers: dict[str, WorkingCopy]) -> dict[str, str]:
    return {name: helper.text for name, helper in helpers.items()}
