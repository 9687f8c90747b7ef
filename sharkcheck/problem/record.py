"""`Problem`, the one record through which sharkcheck sees a problem.

Inputs and answers are text. Only `id`, `inputs` and `solve` are required. The other fields come in tiers,
and whatever needs a tier that a problem lacks is skipped.
"""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from sharkcheck.problem.lazy import Lazy, Part
from sharkcheck.problem.phrase import Words

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

    from sharkcheck.problem.implementation import Implementation, Resumption
    from sharkcheck.problem.law import Law, PlainLaw
    from sharkcheck.problem.misreading import Catalogue
    from sharkcheck.problem.narration import Narration
    from sharkcheck.problem.package import Package
    from sharkcheck.problem.picture import Picture
    from sharkcheck.problem.search import Search, Shrinker
    from sharkcheck.problem.trace import Step
    from sharkcheck.problem.tracer import Tracer

Solver = Callable[[str], object]
"""Takes the text of an input. Returns the text of its answer, or a number."""

PROJECT = Path(__file__).parents[2]
"""The folder that holds `sharkcheck`, and beside it the built-in problems and their corpus."""


class SourceLine(NamedTuple):
    file: str
    line: int


def _caller() -> SourceLine:
    frame = sys._getframe(2)  # past this function and the dataclass's __init__
    return SourceLine(frame.f_code.co_filename, frame.f_lineno)


@dataclass(frozen=True, eq=False, repr=False)
class Problem:
    """A contest problem."""

    id: str
    """Letters, digits, hyphens and underscores. It names the problem in reports, tests and folders."""
    inputs: Part[SearchStrategy[str]] = Part()
    """A Hypothesis strategy of legal inputs."""
    solve: Part[Solver] = Part()
    """The oracle. It may be slow, but it is taken to be right."""

    _: KW_ONLY

    # What the statement says
    title: Words = ""
    samples: Part[Mapping[str, object]] = Part(Lazy(dict))
    """The statement's inputs, each with its answer. `solve` must agree with them."""
    seconds: float | None = None
    """The judge's time limit."""
    extra_time: bool = False
    """Whether the judge gives slower languages more than `seconds`, as BOJ usually does."""
    memory_mb: int | None = None
    validate: Callable[[str], object] | None = None
    """Returns False, or raises ValueError or AssertionError, for an illegal input."""
    compare: Callable[[str, str, str], bool] | None = None
    """Given an input, the oracle's answer and another, says whether the other is right too.

    Without it, two answers must have the same tokens.
    """
    largest: Callable[[Random], str] | None = None
    """Makes one of the largest legal inputs, which Hypothesis never does."""

    # For the cross-checks
    implementations: Part[Mapping[str, Solver | Implementation]] = Part(Lazy(dict))
    """Independent ways to solve it, by name."""
    laws: Part[Sequence[PlainLaw | Law]] = Part(())
    """What is true of every right answer, or of every right trace."""
    resumption: Part[Resumption | None] = Part(None)

    # For replay
    trace: Part[Callable[[str], Iterable[Step[Any]]] | None] = Part(None)
    """The oracle's state after every phase."""
    picture: Part[Callable[[Step[Any]], Picture] | None] = Part(None)
    """Draws a step. Without it, the picture is made from the parts of the state: see `Picture.of`."""
    narration: Part[Narration | None] = Part(None)
    """Adds captions, totals and a tree of choices to a replay."""

    # For naming a cause
    misreadings: Part[Catalogue | None] = Part(None)

    # For speed and reach
    fast_solve: Part[Solver | None] = Part(None)
    """Gives the answers in bulk. An answer that is shown as expected is still the oracle's."""
    search: Part[Search | None] = Part(None)
    """Replaces `inputs` and `largest` as the source of a check's cases."""
    shrinker: Part[Shrinker | None] = Part(None)
    """Replaces shrinking through `inputs`."""
    tracer: Part[Tracer | None] = Part(None)
    """Compares a solution's own variables with the trace."""
    package: Part[Package | None] = Part(None)

    # For a problem that ships with sharkcheck
    names: Sequence[str] = ()
    """What people call it, besides its id."""
    signs: Sequence[str] = ()
    """Patterns that are all found in most of its solutions, and not all in those of other problems."""
    normalize: Callable[[str], str] | None = None
    """Returns an input laid out as the judge would give it. Raises IllegalInput if it cannot be read."""
    left_open: Callable[[str], Words | None] = lambda _text: None
    """For a legal input on which programs that the judge accepts differ, says why. Nobody fails on it."""
    max_input_bytes: int = 64 * 1024 * 1024
    corpus: Path | None = None
    """The folder of the cases that come with it."""
    has_exact_laws: bool = False
    """Whether its laws allow only one run for an input, so that such a run can stand in for the oracle's."""
    variant_of: Variant | None = None

    defined_at: SourceLine = field(default_factory=_caller)

    def __post_init__(self) -> None:
        if not isinstance(self.id, str) or not re.fullmatch(r"\w[\w-]{0,63}", self.id):
            raise ValueError(f"id must be up to 64 letters, digits, hyphens and underscores, not {self.id!r}")
        for name in ("seconds", "memory_mb"):
            limit = getattr(self, name)
            if limit is not None and not (isinstance(limit, int | float) and 0 < limit < math.inf):
                raise ValueError(f"{name} must be a number above 0, not {limit!r}")

    @property
    def name(self) -> Words:
        """What to call it in a sentence."""
        return self.title or self.id

    @cached_property
    def is_built_in(self) -> bool:
        return Path(self.defined_at.file).is_relative_to(PROJECT / "properties")

    @property
    def has_own_search(self) -> bool:
        """Whether its search was written for it, and so knows its answers' form and each case's cost."""
        return self.search is not None

    @property
    def files(self) -> list[Path]:
        """The files that define it."""
        return [Path(self.defined_at.file)]

    def in_use(self, jobs: int = 1) -> AbstractContextManager[None]:
        """Return a context after which none of its programs is left running, if it is made of any."""
        return nullcontext()

    def prepare(self) -> None:
        """Build its programs, if it is made of any."""

    @property
    def original(self) -> Problem:
        return self.variant_of.original if self.variant_of else self

    def __repr__(self) -> str:
        return f"Problem({self.id!r})"


@dataclass(frozen=True)
class Variant:
    """How another judge's format of a problem relates to the original. The two share one corpus."""

    original: Problem
    to_original: Callable[[str], str]
    from_original: Callable[[str], str]
    """The result may be past this judge's limits."""
