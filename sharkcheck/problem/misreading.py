"""Misreadings: the known ways to get a problem's rules wrong.

A problem writes its rules as a NamedTuple of small functions, one for each step, and a function that plays
an input by such a record. A misreading replaces one step. So any set of misreadings gives a new record, and
with it the answers of a program that has just those faults.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import islice
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from sharkcheck.problem.phrase import Words
from sharkcheck.problem.trace import Step, Trace

LONGEST_TRACE = 20_000

Instead = Callable[..., Any]
"""Takes the step that it stands in for, and then that step's own arguments."""


class NoAnswer(Exception):
    """Raised by a misreading where the program would crash or never end."""


class Crash(NoAnswer):
    """Raised where it would surely crash, so that the misreading is not offered as the cause of a hang."""


@dataclass(frozen=True, eq=False)
class Misreading:
    id: str
    does: Words = field(repr=False)
    rule: Words = field(repr=False)
    step: str = field(repr=False)
    """A field of the rules, such as "swimming.tries"."""
    instead: Instead = field(repr=False)
    also: Misreading | None = field(default=None, repr=False)
    """For the rare one that changes a second step."""
    title: Words | None = field(default=None, repr=False)

    @property
    def heading(self) -> Words:
        """The title, or else the id as words."""
        return self.title or self.id.replace("-", " ").capitalize()


def misreads(
    step: str, rule: Words, does: Words, title: Words | None = None
) -> Callable[[Instead], Misreading]:
    """Make a misreading of the decorated function, whose name is its id.

    `step` is the field of the rules that it replaces. `rule` says what is right, and `does` what it does.
    `title` names it in a few words, for headings and tables.
    """
    return lambda instead: Misreading(
        instead.__name__.replace("_", "-"), does, rule, step, instead, title=title
    )


def variant_of(misreading: Misreading, step: str | None = None) -> Callable[[Instead], Misreading]:
    """Make another way to program the same misreading, with other answers. It has the same id and words."""
    return lambda instead: replace(misreading, step=step or misreading.step, instead=instead)


def defined_in(*modules: ModuleType) -> list[Misreading]:
    return [value for module in modules for value in vars(module).values() if isinstance(value, Misreading)]


class Played(NamedTuple):
    answer: str | None
    """Its tokens, with one space between them. None if the program would crash or never end."""
    work: int
    """What it cost to find, in units of about a microsecond. It depends on nothing but the run."""


class DivergingSteps(NamedTuple):
    """The first steps at which two runs can be seen to differ."""

    right: Step[Any]
    misread: Step[Any]
    sentence: Words
    leads_to: tuple[int, str] | None = None
    """The round and phase at fault, if these steps agree and the choices made from them do not."""


@dataclass(frozen=True)
class Probes:
    """Cases for questioning a wrong program. All but `large` stay cheap, whatever it misreads."""

    small: Callable[[Random], str]
    """So little happens that one misreading among several often acts alone."""
    full: Callable[[Random], str]
    """Crowded, long, or otherwise eventful."""
    large: Callable[[Random], str] | None
    """Not cheap: counts outgrow a narrow type."""
    vary: Callable[[Random, str], str]
    """A small change, which may make the case illegal."""
    shorter: Callable[[str], Sequence[str]] = lambda _text: ()
    """The same case stopped after round 1, 2, ... and its last. Empty where a run has no set length."""


@dataclass(frozen=True, eq=False)
class Catalogue:
    """A problem's misreadings, and how to play an input under them."""

    right: Any
    """The record of rules."""
    play: Callable[[Any, str], object]
    """Returns the answer to an input by a record of rules, or raises NoAnswer."""
    written: Sequence[Misreading]
    """Those that have a function each, variants included."""
    _: KW_ONLY
    steps: Callable[[str, Any], Iterable[Step[Any]]] | None = None
    """Gives the trace of an input by a record of rules."""
    families: Sequence[Misreading] = ()
    """Those that are generated, less any that equals a listed one."""
    metered: Callable[[Any, str, str | None], Played] | None = None
    """Replaces `play`, and counts its work. Given an answer to look for, it may stop once it is sure of
    another, and give any other."""
    divergence: Callable[[Trace, Trace, str | None], DivergingSteps | None] | None = None
    """From the right trace, a misread one, and the misread answer. None if nothing differs.

    Without it, the runs diverge where their pictures first differ.
    """
    probes: Probes | None = None
    """Without them, the problem's own inputs serve."""

    def __post_init__(self) -> None:
        for misreading in self.written:
            if not hasattr(self.right, step := misreading.step.partition(".")[0]):
                raise ValueError(f"{misreading.id} replaces {step!r}, but the rules have no such step")

    @cached_property
    def listed(self) -> tuple[Misreading, ...]:
        return tuple(one for one in self.written if self.named(one.id) is one)

    @cached_property
    def members(self) -> tuple[Misreading, ...]:
        """All of them, in the order in which they are applied: a later one wraps an earlier one."""
        return (*self.families, *self.written)

    def named(self, id: str) -> Misreading | None:
        return self._by_id.get(id)

    def in_order(self, misreadings: Iterable[Misreading]) -> list[Misreading]:
        return sorted(misreadings, key=self._rank.__getitem__)

    def rules(self, misreadings: Iterable[Misreading]) -> Any:
        rules = self.right
        for misreading in self.in_order(misreadings):
            rules = _applied(misreading, rules, misreading.step)
            if misreading.also:
                rules = _applied(misreading.also, rules, misreading.also.step)
        return rules

    def played(self, rules: Any, text: str, looked_for: str | None = None) -> Played:
        if self.metered:
            return self.metered(rules, text, looked_for)
        try:
            answer = " ".join(str(self.play(rules, text)).split())
        except NoAnswer:
            answer = None
        return Played(answer, 10 + len(text))

    def answer(self, misreadings: Iterable[Misreading], text: str) -> str | None:
        """Return what a program with these misreadings prints, or None if it would crash or never end."""
        return self.played(self.rules(misreadings), text).answer

    def run(self, misreadings: Iterable[Misreading], text: str) -> Iterator[Step[Any]]:
        """Yield its steps, as far as a crash, a hang, or LONGEST_TRACE."""
        with suppress(NoAnswer):
            yield from islice(self.steps(text, self.rules(misreadings)) if self.steps else (), LONGEST_TRACE)

    def trace(self, misreadings: Iterable[Misreading], text: str) -> Trace:
        return list(self.run(misreadings, text))

    @cached_property
    def _by_id(self) -> dict[str, Misreading]:
        return {one.id: one for one in reversed((*self.written, *self.families))}

    @cached_property
    def _rank(self) -> dict[Misreading, int]:
        return {one: rank for rank, one in enumerate(self.members)}


def _applied(misreading: Misreading, record: Any, path: str) -> Any:
    name, _, rest = path.partition(".")
    before = getattr(record, name)
    after = _applied(misreading, before, rest) if rest else _wrapped(misreading, before)
    return record._replace(**{name: after})


@cache
def _wrapped(misreading: Misreading, before: Instead) -> Instead:
    """The same function each time, so that all the rules that have this step share what is memoized."""
    return partial(misreading.instead, before)
