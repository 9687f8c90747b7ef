"""A problem of any kind by what the user calls it: built in, a Python file, a folder, or in a library."""

import os
from pathlib import Path

from sharkcheck.cases.lookup import ProblemName, problem_named
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.library.folder import Folder, is_problem, read_folder
from sharkcheck.problem import discovery
from sharkcheck.problem.record import Problem

MOST_NAMED = 6


def find_problem(name: ProblemName) -> Problem:
    """Return the problem, or raise CannotCheck. A built-in problem wins over a folder of the same name."""
    folder = None if isinstance(name, Problem) else _folder(str(name) if isinstance(name, int) else name)
    if folder is None:
        return problem_named(name)
    from sharkcheck.programs.problem import of_folder  # it imports the runners, which a `solve` may not need

    return of_folder(folder)


def _folder(name: str | os.PathLike[str]) -> Folder | None:
    text = os.fspath(name)
    is_folder = os.path.isdir(text)  # noqa: PTH112 - never raises
    if is_folder and (not isinstance(name, str) or Path(text).name != text):
        return read_folder(Path(text))
    if (text.lower().endswith(".py") and not is_folder) or discovery.named(text):
        return None
    # A folder of solutions is often named after their problem.
    if is_folder and is_problem(os.listdir(text)):  # noqa: PTH208
        return read_folder(Path(text))
    from sharkcheck.library import index  # it takes 20 ms to import, and a built-in problem needs none of it

    found = index.named(text, index.entries())
    if len(found) > 1:
        names = ", ".join(entry.id if entry.id.isdigit() else str(entry.path) for entry in found[:MOST_NAMED])
        message = _("Several problems are called {name!r}. Use one of these: {names}.")
        raise CannotCheck(message.format(name=text, names=names))
    return found[0].read() if found else read_folder(Path(text)) if is_folder else None
