"""Headers and source files beside a C or C++ solution. They are brought if it does not build alone."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from sharkcheck.building import helpers, offers
from sharkcheck.building.draft import Draft
from sharkcheck.building.recipes import c_headers
from sharkcheck.building.recipes.c_conditions import skipped_lines
from sharkcheck.building.recipes.c_errors import Error
from sharkcheck.building.suspicions import could_stand_alone

_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".c", ".cc", ".cpp", ".cxx")
_OURS = ("main.c", "main.cpp")


def included(draft: Draft) -> dict[str, Draft]:
    """Return the headers beside the file that it includes on a judge, and all that they include."""
    needed: dict[str, Draft] = {}
    skipped = skipped_lines(draft)
    for directive, header in c_headers.includes(draft):
        if directive[1].startswith('"') and (line := draft.line_at(directive.start())) not in skipped:
            found = with_includes(draft, [header])
            offers.helper_files(draft, line, found, "judge")
            needed |= found
    return needed


def defining(draft: Draft, headers: dict[str, Draft], errors: list[Error]) -> list[str]:
    """Return the source files that go with the headers, if the linker misses something.

    They are those named like one, as board.cpp is. Failing that, it is the nearest file that has no main,
    includes one and holds a missing name. One at a time, since a folder may have a backup of each.
    """
    missing = [error.subject for error in errors if error.message.startswith("undefined")]
    if not missing:
        return []
    stems = [posixpath.splitext(header)[0] for header in headers]
    names = [stem + suffix for stem in stems for suffix in draft.language.suffixes]
    found = [name for name in helpers.gather(draft, names) if name not in (*headers, *_OURS)]
    found = found or list(islice(_including(draft, headers, missing), 1))
    if found:
        own = (
            directive
            for directive, header in c_headers.includes(draft)
            if posixpath.normpath(header) in headers
        )
        offers.helper_files(draft, draft.line_at(next(own).start()), found, "judge")
    return found


def _including(draft: Draft, headers: dict[str, Draft], missing: list[str | None]) -> Iterator[str]:
    for name, file in helpers.neighbours(draft, helpers.entries(draft)) if headers else ():
        included = map(posixpath.normpath, _references(file, posixpath.dirname(name)))
        is_new = name not in (*headers, *_OURS) and headers.keys() & included and not could_stand_alone(file)
        if is_new and any(file.first(rf"\b{re.escape(each or '')}\b") for each in missing):
            yield name


def with_includes(draft: Draft, names: Iterable[str]) -> dict[str, Draft]:
    return helpers.gather(draft, filter(_may_be_included, names), _references)


def _references(helper: Draft, folder: str) -> Iterator[str]:
    quoted = (header for directive, header in c_headers.includes(helper) if directive[1].startswith('"'))
    return filter(_may_be_included, (posixpath.join(folder, header) for header in quoted))


def _may_be_included(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and name not in _OURS
