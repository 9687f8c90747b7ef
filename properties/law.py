"""A law is a sentence that is true of every right run. It reads traces only, so it can judge anyone's."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from properties.problem import Case, Trace


class Run(NamedTuple):
    trace: Trace
    case: Case = None
    """None if the run began in the middle of a game."""
    answer: int | None = None
    other: Trace = ()
    """The trace of the law's related case."""
    resumed: tuple[Any, ...] = ()
    """If the run began in the middle of a game, the arguments of `resume`: a state, and how far to play."""

    def nearest(self, at: int) -> int:
        """The index of that step, or of the last one if the trace ends before it."""
        return max(min(at, len(self.trace) - 1), 0)

    @property
    def end(self) -> int:
        return self.nearest(len(self.trace))


Breach = tuple[int, str]
"""The index of the step at which a law fails, and what is wrong there. In an empty trace the index is 0."""


@dataclass(frozen=True)
class Law:
    breaches: Callable[[Run], Iterator[Breach]]
    """Its name is the law."""
    related: Callable[[Case], Case | None] | None = None
    """For a law that compares two runs: the second case, or None if there is none."""

    @property
    def sentence(self) -> str:
        return self.breaches.__name__.replace("_", " ")


class Broken(NamedTuple):
    at: int
    sentence: str
    detail: str


def broken(laws: Iterable[Law], run: Run, play: Callable[[Case], Trace | None] | None = None) -> list[Broken]:
    """The first breach of each law that `run` breaks, earliest first.

    Laws that compare two runs are judged only where `play` gives the trace of the related case.
    """
    found = []
    for law in laws:
        if law.related:
            related = law.related(run.case) if play and run.case is not None else None
            other = play(related) if play and related is not None else None
            if other is None:
                continue
            run = run._replace(other=other)
        if breach := min(law.breaches(run), key=lambda breach: breach[0], default=None):
            found.append(Broken(breach[0], law.sentence, breach[1]))
    return sorted(found, key=lambda breach: breach.at)
