"""What the user asked of a check."""

import math
import os
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sharkcheck.building.languages import LANGUAGES, Language
from sharkcheck.cases.lookup import ProblemName, problem_named
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem

DEFAULT_SECONDS = 8.0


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
    is_seed_given: bool = False

    def __post_init__(self) -> None:
        for name in ("jobs", "time", "cases", "time_limit", "memory_limit"):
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
    inputs: Sequence[str | os.PathLike[str]] = (),
    **others: Any,
) -> Options:
    return Options(
        None if problem is None else problem_named(problem),
        None if language is None else _language_named(language),
        random.SystemRandom().randrange(1_000_000) if seed is None else seed,
        _usable_cores() if jobs is None else jobs,
        tuple(map(Path, inputs)),
        is_seed_given=seed is not None,
        **others,
    )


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
