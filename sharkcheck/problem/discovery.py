"""Finding the built-in problems. A package in `properties/` that has `PROBLEMS` needs no registering."""

import unicodedata
from functools import cache
from importlib import import_module
from pathlib import Path

from sharkcheck.problem.record import PROJECT, Problem


def built_ins() -> list[Problem]:
    """Load and return every built-in problem, by number, each followed by its other judges' formats."""
    problems = (problem for folder in _folders() for problem in _problems_in(folder))
    return sorted(problems, key=lambda problem: problem.original.id)


def originals() -> list[Problem]:
    """Return every built-in problem in its first judge's format."""
    return [problem for problem in built_ins() if problem.variant_of is None]


def named(name: str) -> Problem | None:
    """Return the built-in problem with this id or name, or None. Those that mention it are loaded first."""
    wanted = squeezed(name)
    for folder in sorted(_folders(), key=lambda folder: wanted not in _words_in(folder)):
        for problem in _problems_in(folder):
            if wanted in map(squeezed, (problem.id, *problem.names)):
                return problem
    return None


def squeezed(text: str) -> str:
    """Return the letters and digits, in one case and composed: macOS stores Korean file names decomposed."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _folders() -> list[Path]:
    return sorted(path.parent for path in (PROJECT / "properties").glob("*/__init__.py"))


@cache
def _words_in(folder: Path) -> str:
    return squeezed((folder / "__init__.py").read_text(encoding="utf-8"))


@cache
def _problems_in(folder: Path) -> tuple[Problem, ...]:
    # A user's project may have a module of one of these names. It stays theirs, and gains our submodules.
    for package in ("oracles", "impls", "properties"):
        paths = vars(import_module(package)).setdefault("__path__", [])
        if str(PROJECT / package) not in paths:
            paths.append(str(PROJECT / package))
    return tuple(getattr(import_module(f"properties.{folder.name}"), "PROBLEMS", ()))
