"""Misreadings that replace a function of the oracle itself, in a private copy of its module.

The oracle stays plain, with no flags, and every one of its functions is a step that can be misread:

    @misreads("is_wall", RULE, Phrase("A fish of the shark's own size is a wall."))
    def equal_fish_are_walls(before: Before[bool], state: State, cell: Cell) -> bool: ...

The copy's other functions call the replacement, so any two misreadings compose.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from importlib.util import module_from_spec
from itertools import islice
from types import CodeType, ModuleType
from typing import Any, Generic, TypeVar

from properties.sharks.codec import Codec, printed
from sharkcheck.problem.misreading import (
    Catalogue,
    Crash,
    Misreading,
    NoAnswer,
    Played,
    Probes,
    defined_in,
)
from sharkcheck.problem.trace import Step

T = TypeVar("T", covariant=True)

USUAL_STEPS = 4100
"""A longer right run has fewer steps than its case has characters."""


@dataclass(frozen=True)
class Before(Generic[T]):
    """The function that a misreading replaces."""

    function: Callable[..., T]
    rules: Any
    """The copy of the module, through which a misreading calls the other steps."""

    def __call__(self, *arguments: object) -> T:
        return self.function(*arguments)


class _OfOracle(Catalogue):
    def rules(self, misreadings: Iterable[Misreading]) -> Any:
        copy: Any = _copy_of(self.right)
        for one in self.in_order(misreadings):
            setattr(copy, one.step, partial(one.instead, Before(getattr(copy, one.step), copy)))
        copy.trace = partial(_bounded, copy.trace)
        return copy


def _bounded(trace: Callable[[Any], Iterable[Step[Any]]], case: object) -> Iterator[Step[Any]]:
    """Raise NoAnswer once a run is longer than any right one, since misreadings may make it endless."""
    steps = iter(trace(case))
    yield from islice(steps, USUAL_STEPS)
    for step in islice(steps, 1):
        yield step
        yield from islice(steps, len(repr(case)))
    if next(steps, None):
        raise NoAnswer


def catalogue(
    codec: Codec[Any],
    oracle: ModuleType,
    misreadings: ModuleType,
    work: Callable[[Any, str], int],
    probes: Probes,
) -> Catalogue:
    """`work` estimates the steps of a case with a given answer."""

    def play(rules: Any, text: str) -> str:
        with _crash_as_no_answer():
            return " ".join(printed(rules.answer(codec.parse(text))).split())

    def steps(text: str, rules: Any) -> Iterator[Step[Any]]:
        with _crash_as_no_answer():
            yield from rules.trace(codec.parse(text))

    def metered(rules: Any, text: str, _looked_for: str | None) -> Played:
        try:
            answer = play(rules, text)
        except NoAnswer:
            return Played(None, work(codec.parse(text), "1"))
        return Played(answer, work(codec.parse(text), answer))

    return _OfOracle(oracle, play, defined_in(misreadings), steps=steps, metered=metered, probes=probes)


@contextmanager
def _crash_as_no_answer() -> Iterator[None]:
    """A misreading may lead the oracle where the rules never do, such as to a shark with no move."""
    try:
        yield
    except (LookupError, ValueError) as error:
        raise Crash from error


def _copy_of(module: ModuleType) -> ModuleType:
    assert module.__spec__
    copy = module_from_spec(module.__spec__)
    exec(_code_of(module), vars(copy))
    return copy


@cache
def _code_of(module: Any) -> CodeType:
    code: CodeType = module.__loader__.get_code(module.__name__)
    return code
