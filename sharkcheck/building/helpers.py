"""Helper files: the modules, headers and classes that lie beside a solution and that it refers to.

They are copied into the build, so a program never sees the folder that it came from.
"""

import posixpath
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from sharkcheck.building.draft import Draft
from sharkcheck.building.source import read_source
from sharkcheck.errors import CannotCheck

MOST_HELPERS = 50


def beside(draft: Draft, name: str) -> Draft | None:
    """Return the file at this path from the solution's folder, or None.

    Neither `..` nor a link leads out of that folder: a solution must not read its way into other files.
    """
    own, relative = draft.source.path, Path(name)
    path = own.parent / relative
    try:
        is_inside = path.resolve().is_relative_to(own.parent.resolve())
        if relative.anchor or ".." in relative.parts or not is_inside or path.resolve() == own.resolve():
            return None
        return Draft(read_source(path), draft.language)
    except (CannotCheck, OSError, RuntimeError, ValueError):  # the last two: a loop of links, a bad name
        return None


def neighbours(draft: Draft) -> Iterator[tuple[str, Draft]]:
    """Yield the other files of the solution's language in its folder, by name."""
    try:
        paths = sorted(draft.source.path.parent.iterdir())
    except OSError:
        return
    for path in paths:
        if path.suffix in draft.language.suffixes and (neighbour := beside(draft, path.name)):
            yield path.name, neighbour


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
