"""Classes in the files beside a Java solution."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePath

from sharkcheck.building import helpers
from sharkcheck.building.draft import Draft, Edit
from sharkcheck.building.recipes import java_names

Owners = dict[str, tuple[str, Draft]]
"""For each class beside a solution, the name and the text of its file."""


def declaring(draft: Draft, names: Iterable[str], owners: Owners) -> dict[str, Draft]:
    """Return the files that declare these classes, and those that they name in turn."""
    found: dict[str, Draft] = {}
    known = {declared.name for declared in java_names.types(draft)}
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


def owners_beside(draft: Draft, imported: Iterable[str]) -> Owners:
    """Read every Java file in the folder, and in the subfolders that its imports may mean.

    A file that has a main of its own is somebody's solution, and counts only if it is named after the class.
    """
    owners: Owners = {}
    packages = [name.split(".")[:-1] for name in imported]
    subfolders = {"/".join(parts[start:]) for parts in packages for start in range(len(parts))}
    for file, neighbour in helpers.neighbours(draft, sorted(subfolders)):
        declared = java_names.types(neighbour)
        for outer in (each for each in declared if len(java_names.around(declared, each.start)) == 1):
            if outer.name == PurePath(file).stem:
                owners[outer.name] = file, neighbour
            elif not neighbour.first(java_names.MAIN) and outer.name not in java_names.PACKAGE_OF:
                owners.setdefault(outer.name, (file, neighbour))
    return owners


def files(found: dict[str, Draft], package: str) -> dict[str, str]:
    """Return the helpers as they are compiled: in the solution's package, and under names of ours."""
    return {f"Helper{number}.java": _moved(helper, package) for number, helper in enumerate(found.values())}


def _moved(helper: Draft, package: str) -> str:
    """Only a public class must be named as its file is."""
    copy = Draft(replace(helper.source, text=helper.text), helper.language)
    own = copy.first(java_names.PACKAGE)
    edits = [Edit(*found.span(1), "") for found in java_names.public_types(copy)]
    copy.apply([*edits, *([Edit(*own.span(1), "")] if own else [])])
    return (f"package {package};" if package else "") + copy.text
