"""Helper files: the modules, headers and classes that lie beside a solution and that it refers to.

They are copied into the build, so a program never sees the folder that it came from.
"""

import os
import posixpath
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from sharkcheck.building.draft import Draft
from sharkcheck.building.source import read_source
from sharkcheck.errors import CannotCheck

MOST_HELPERS = 50


def beside(draft: Draft, name: str) -> Draft | None:
    """Return the file at this path from the solution's folder, or None."""
    path = _inside(draft, name)
    try:
        return Draft(read_source(path), draft.language) if path else None
    except CannotCheck:
        return None


def is_folder_beside(draft: Draft, name: str) -> bool:
    path = _inside(draft, name)
    return path is not None and os.path.isdir(path)  # noqa: PTH112 - never raises


def _inside(draft: Draft, name: str) -> Path | None:
    """Neither `..` nor a link leads out of its folder: a solution must not read its way into other files."""
    own, relative = draft.source.path, Path(name)
    path = own.parent / relative
    try:
        is_inside = path.resolve().is_relative_to(own.parent.resolve()) and path.resolve() != own.resolve()
    except (OSError, RuntimeError, ValueError):  # the last two: a loop of links, a bad name
        return None
    return path if is_inside and not relative.anchor and ".." not in relative.parts else None


def entries(draft: Draft, folder: str = "") -> list[str]:
    """Return what is in the solution's folder, or in one below it, as paths from the first."""
    path = _inside(draft, folder)
    try:
        return sorted(posixpath.join(folder, entry.name) for entry in path.iterdir()) if path else []
    except OSError:
        return []


def neighbours(draft: Draft, subfolders: Iterable[str] = ()) -> Iterator[tuple[str, Draft]]:
    """Yield the other files of the solution's language in its folder and in these below it, by name."""
    for folder in ("", *subfolders):
        for name in entries(draft, folder):
            if Path(name).suffix in draft.language.suffixes and (neighbour := beside(draft, name)):
                yield name, neighbour


def gather(
    draft: Draft, names: Iterable[str], references: Callable[[Draft, str], Iterable[str]] | None = None
) -> dict[str, Draft]:
    """Return those of `names` that exist, and the files that they refer to in turn, by their paths.

    `references` is given a helper and its folder, and returns the paths that it may mean.
    """
    found: dict[str, Draft] = {}
    pending = list(names)
    for name in map(posixpath.normpath, pending):
        if name not in found and len(found) < MOST_HELPERS and (helper := beside(draft, name)):
            found[name] = helper
            pending += references(helper, posixpath.dirname(name)) if references else ()
    return found


def texts(helpers: dict[str, Draft]) -> dict[str, str]:
    return {name: helper.text for name, helper in helpers.items()}
