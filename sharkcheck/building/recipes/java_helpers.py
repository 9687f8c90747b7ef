"""Classes in the files beside a Java solution."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import itemgetter
from pathlib import PurePath

from sharkcheck.building import declarations, helpers
from sharkcheck.building.recipes import java_names
from sharkcheck.building.working_copy import Edit, WorkingCopy

Owners = dict[str, tuple[str, WorkingCopy]]
"""For each class beside a solution, the name and the text of its file."""


def declaring(copy: WorkingCopy, names: Iterable[str], owners: Owners) -> dict[str, WorkingCopy]:
    """Return the files that declare these classes, and those that they name in turn."""
    found: dict[str, WorkingCopy] = {}
    known = {declared.name for declared in java_names.types(copy)}
    pending = list(names)
    for each in pending:
        if each in owners and each not in known and len(found) < helpers.MOST_HELPERS:
            file, helper = owners[each]
            found[file] = helper
            known |= {declared.name for declared in java_names.types(helper)}
            pending += sorted(
                {word[0] for word in helper.find(java_names.NAME)} - java_names.PACKAGE_OF.keys()
            )
    return found


def owners_beside(copy: WorkingCopy, imported: Sequence[str]) -> Owners:
    """Read every Java file in the folder, and in the subfolders that its imports may mean.

    As in Java, a class that is imported by its name comes first, and then one from the solution's folder.
    A file that has a main of its own is somebody's solution, and counts only if it is named after the class.
    """
    packages = [name.split(".")[:-1] for name in imported]
    subfolders = {"/".join(parts[start:]) for parts in packages for start in range(len(parts))}
    ranked = []
    for file, neighbour in helpers.neighbours(copy, sorted(subfolders)):
        path, has_main = PurePath(file), bool(declarations.mains(neighbour.tree))
        is_below, dotted = len(path.parts) > 1, ".".join(["", *path.with_suffix("").parts])
        is_imported = is_below and any(f".{name}".endswith(dotted) for name in imported)
        for outer in java_names.types(neighbour, top_level=True):
            is_named = outer.name == path.stem
            if is_named or not (has_main or outer.name in java_names.PACKAGE_OF):
                rank = (not (is_imported and is_named), is_below, not is_named)
                ranked.append((rank, outer.name, file, neighbour))
    owners: Owners = {}
    for _rank, name, file, neighbour in sorted(ranked, key=itemgetter(0)):
        owners.setdefault(name, (file, neighbour))
    return owners


def files(found: dict[str, WorkingCopy], package: str) -> dict[str, str]:
    """Return the helpers as they are compiled: in the solution's package, and under names of ours."""
    return {f"Helper{number}.java": _moved(helper, package) for number, helper in enumerate(found.values())}


def _moved(helper: WorkingCopy, package: str) -> str:
    """Return a helper's text in this package, with no public class, so that its file may have any name."""
    moved = WorkingCopy(replace(helper.source, text=helper.text), helper.language)
    own = moved.first(java_names.PACKAGE)
    edits = [edit for _name, edit in java_names.public_types(helper)]
    moved.apply([*edits, *([Edit(*own.span(1), "")] if own else [])])
    return (f"package {package};" if package else "") + moved.text
