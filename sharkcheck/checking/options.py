"""What the user asked of a check."""

import math
import os
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sharkcheck.building.languages import LANGUAGES, Language
from sharkcheck.cases.lookup import ProblemName
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.parts import PartFile, Parts
from sharkcheck.problem.record import Problem
from sharkcheck.programs.compiling import naming
from sharkcheck.programs.lookup import find_problem
from sharkcheck.programs.problem import completed, of_options
from sharkcheck.source.reading import read_source

DEFAULT_SECONDS = 8.0
REPAIR_SECONDS = 20.0

StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Options:
    """The options of a check, named as the command's are."""

    problem: Problem | None
    language: Language | None
    seed: int
    jobs: int
    inputs: tuple[Path, ...]
    time: float | None = None
    cases: int | None = None
    exhaustive: bool = False
    cmd: str | None = None
    cold: bool = False
    time_limit: float | None = None
    memory_limit: int | None = None
    reached: bool = False
    repair: bool = False
    repair_time: float = REPAIR_SECONDS
    is_of_a_repair: bool = False
    """Whether the file is a proposed fix. Its failure blames nobody, so it is not studied or stored."""
    is_seed_given: bool = False
    problem_name: str | None = None
    """What to give with -p for `problem`, if it was named."""
    parts: Parts = field(default_factory=Parts)
    """What completes a problem that is told from a solution. `problem` has them already."""

    def __post_init__(self) -> None:
        for name in ("jobs", "time", "cases", "time_limit", "memory_limit", "repair_time"):
            value = getattr(self, name)
            if value is not None and not 0 < value < math.inf:
                option = "--" + name.replace("_", "-")
                raise CannotCheck(
                    _("{option} must be above 0, not {value}.").format(option=option, value=value)
                )
        if self.seed < 0:
            raise CannotCheck(_("--seed must not be negative."))
        if self.inputs and self.exhaustive:
            raise CannotCheck(_("Give either --input or --exhaustive, not both."))

    @property
    def budget(self) -> float | None:
        """Return how long to search, or None if the search ends when its cases do."""
        if self.cases is not None:
            return None
        if self.time is None and not (self.inputs or self.exhaustive):
            return DEFAULT_SECONDS
        return self.time


def options_from(
    problem: ProblemName | None = None,
    language: str | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    inputs: Sequence[StrPath] = (),
    against: StrPath | None = None,
    generators: Sequence[StrPath] = (),
    validator: StrPath | None = None,
    checker: StrPath | None = None,
    tolerance: float | None = None,
    **others: Any,
) -> Options:
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise CannotCheck(_("--tolerance must be 0 or more, not {value}.").format(value=tolerance))
    if tolerance is not None and checker is not None:
        raise CannotCheck(_("Give either --checker or --tolerance, not both."))
    parts = Parts(
        trusted=() if against is None else (_program(against),),
        generators=tuple(dict.fromkeys(map(_program, generators))),
        validator=None if validator is None else _program(validator),
        checker=None if checker is None else _program(checker),
        tolerance=tolerance,
    )
    found = None if problem is None else find_problem(problem)
    return Options(
        completed(found, parts) if found else _of_options(parts, inputs),
        None if language is None else _language_named(language),
        random.SystemRandom().randrange(1_000_000) if seed is None else seed,
        _usable_cores() if jobs is None else jobs,
        tuple(map(Path, inputs)),
        is_seed_given=seed is not None,
        problem_name=_name_of(problem),
        parts=parts,
        **others,
    )


def _name_of(problem: ProblemName | None) -> str | None:
    if isinstance(problem, Problem):
        return problem.id if problem.is_built_in else problem.defined_at.file
    return None if problem is None else str(problem)


def input_files(paths: Sequence[StrPath]) -> tuple[PartFile, ...]:
    """Return the files that `--input` names: for a folder, its *.in files."""
    return tuple(PartFile(file, is_option=True) for path in paths for file in _input_files(Path(path)))


def _input_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := sorted((file for file in path.iterdir() if file.name.lower().endswith(".in")), key=str):
        return files
    raise CannotCheck(_("There are no *.in files in {path}.").format(path=path))


def _of_options(parts: Parts, inputs: Sequence[StrPath]) -> Problem | None:
    """Return the problem that the options make by themselves, or None if a solution must tell it."""
    if not (parts.trusted and (parts.generators or inputs)):
        return None
    return of_options(parts if parts.generators else replace(parts, fixed=input_files(inputs)))


def _program(path: StrPath) -> PartFile:
    file = PartFile(Path(path), is_option=True)
    with naming(file):
        read_source(file.path)
    return file


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _language_named(name: str) -> Language:
    for language in LANGUAGES:
        if name.lower() in (language.id, language.name.lower()):
            return language
    names = ", ".join(language.id for language in LANGUAGES)
    raise CannotCheck(
        _("There is no language called {name!r}. Use one of: {names}.").format(name=name, names=names)
    )
