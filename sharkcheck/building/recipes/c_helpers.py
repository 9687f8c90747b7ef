"""Headers and source files beside a C or C++ solution. They are built in if it does not build alone."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from sharkcheck.building import helpers, proposals
from sharkcheck.building.likely_causes import could_stand_alone
from sharkcheck.building.recipes import c_headers
from sharkcheck.building.recipes.c_conditions import skipped_lines
from sharkcheck.building.recipes.c_errors import Error
from sharkcheck.building.working_copy import WorkingCopy

_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".c", ".cc", ".cpp", ".cxx")
_RESERVED = ("main.c", "main.cpp")


def included(copy: WorkingCopy) -> dict[str, WorkingCopy]:
    """Return the headers beside the file that it includes on a judge, and all that they include."""
    needed: dict[str, WorkingCopy] = {}
    skipped = skipped_lines(copy)
    for directive, header in c_headers.includes(copy):
        if directive[1].startswith('"') and (line := copy.line_at(directive.start())) not in skipped:
            found = with_includes(copy, [header])
            proposals.helper_files(copy, line, found, "judge")
            needed |= found
    return needed


def defining(copy: WorkingCopy, headers: dict[str, WorkingCopy], errors: list[Error]) -> list[str]:
    """Return the source files that go with the headers, if the linker misses something.

    They are those named like one, as board.cpp is. Failing that, it is the nearest file that has no main,
    includes one and holds a missing name. One at a time, since a folder may have a backup of each.
    """
    missing = [error.subject for error in errors if error.message.startswith("undefined")]
    if not missing:
        return []
    stems = [posixpath.splitext(header)[0] for header in headers]
    names = [stem + suffix for stem in stems for suffix in copy.language.suffixes]
    found = [name for name in helpers.gather(copy, names) if name not in (*headers, *_RESERVED)]
    found = found or list(islice(_including(copy, headers, missing), 1))
    if found:
        own = (
            directive
            for directive, header in c_headers.includes(copy)
            if posixpath.normpath(header) in headers
        )
        proposals.helper_files(copy, copy.line_at(next(own).start()), found, "judge")
    return found


def _including(
    copy: WorkingCopy, headers: dict[str, WorkingCopy], missing: list[str | None]
) -> Iterator[str]:
    for name, file in helpers.neighbours(copy, helpers.entries(copy)) if headers else ():
        included = map(posixpath.normpath, _references(file, posixpath.dirname(name)))
        is_new = (
            name not in (*headers, *_RESERVED) and headers.keys() & included and not could_stand_alone(file)
        )
        if is_new and any(file.first(rf"\b{re.escape(each or '')}\b") for each in missing):
            yield name


def with_includes(copy: WorkingCopy, names: Iterable[str]) -> dict[str, WorkingCopy]:
    return helpers.gather(copy, filter(_may_be_included, names), _references)


def _references(helper: WorkingCopy, folder: str) -> Iterator[str]:
    quoted = (header for directive, header in c_headers.includes(helper) if directive[1].startswith('"'))
    return filter(_may_be_included, (posixpath.join(folder, header) for header in quoted))


def _may_be_included(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES) and name not in _RESERVED
