"""Loading a problem from a user's Python file."""

import hashlib
import linecache
import sys
import sysconfig
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from sharkcheck import home
from sharkcheck.cases import guard
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem, SourceLine


@lru_cache(maxsize=64)
def problem_in(path: Path, source: str) -> Problem:
    """Run a file's text, and return its PROBLEM. Raise ProblemError, with the line, if that fails."""
    # A file without the word may be a solution, which must not run here.
    problem = _variables_of(path, source).get("PROBLEM") if "PROBLEM" in source else None
    if not isinstance(problem, Problem):
        message = _("{path} is not a problem's file: it needs a line such as {example}")
        example = 'PROBLEM = Problem("name", inputs=inputs, solve=solve)'
        raise CannotCheck(message.format(path=path, example=example))
    return problem


def _variables_of(path: Path, source: str) -> dict[str, Any]:
    _prepare_hypothesis()
    _allow_imports_from(path.parent)
    module = ModuleType(f"sharkcheck_problem_{hashlib.sha256(bytes(path)).hexdigest()[:12]}")
    vars(module).update(__file__=str(path), print=_print_aside)
    sys.modules[module.__name__] = module
    # A traceback would decode the file as UTF-8, however it was saved.
    linecache.cache[str(path)] = (len(source), None, source.splitlines(keepends=True), str(path))

    def run() -> None:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))

    guard.Guard(run, lambda: _("The file"), SourceLine(str(path), 1)).result(guard.SECONDS)
    return vars(module)


def _prepare_hypothesis() -> None:
    """Keep its caches out of the working folder, unless the caller is using Hypothesis already."""
    is_in_use = "hypothesis" in sys.modules
    from hypothesis.configuration import set_hypothesis_home_dir

    if not is_in_use:
        set_hypothesis_home_dir(home.cache_folder() / "hypothesis")


def _allow_imports_from(folder: Path) -> None:
    """Put it after the standard library: a folder of solutions may well hold a queue.py or a string.py."""
    if str(folder) not in sys.path:
        place = len(sys.path)
        with suppress(ValueError):
            place = sys.path.index(sysconfig.get_path("purelib"))
        sys.path.insert(place, str(folder))


def _print_aside(*values: object, **options: Any) -> None:
    """Print to standard error, so that a debug print spoils no answer and no JSON."""
    print(*values, **{"file": sys.stderr, **options})
