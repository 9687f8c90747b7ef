"""Where a built-in problem's typed cases meet sharkcheck's text.

Inside `oracles/`, `impls/` and `properties/`, a case is the record that the problem's `model` defines.
sharkcheck sees only its text. A Codec converts between the two, for one judge's format.
"""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial, wraps
from typing import Any, Generic, TypeVar

from sharkcheck.problem import corpus
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import PROJECT, Problem, Variant
from sharkcheck.problem.search import Shrinker

Case = TypeVar("Case", bound=Hashable)
T = TypeVar("T")

REMEMBERED = 4_000
REMEMBERED_CHARACTERS = 4_000_000
"""So many inputs are kept with their cases, since most are read soon after they are written."""


class Codec(Generic[Case]):
    def __init__(
        self,
        folder: str,
        parse: Callable[[str], Case],
        write: Callable[[Case], str],
        max_rounds: int = 0,
        original: "Codec[Case] | None" = None,
    ) -> None:
        """`folder` is the problem's name in each tree. `original` is the format that the corpus is in.

        `max_rounds` is for a search that has seed cases, of which each limit has its own.
        """
        self.folder, self.max_rounds, self.original = folder, max_rounds, original or self
        self.corpus = PROJECT / "corpus" / folder
        self._parse, self._write = parse, write
        self._cases: dict[str, Case] = {}
        self._characters = 0

    def parse(self, text: str) -> Case:
        """Return the case of a text, unchecked if `write` made it. Raises IllegalInput."""
        return self._cases.get(text) or self._remembered(text, self._parse(text))

    def write(self, case: Case) -> str:
        text = self._write(case)
        self._remembered(text, case)
        return text

    def checked(self, text: str) -> Case:
        """Return the case of a text. Raise IllegalInput for all that can be seen without playing it."""
        return self._parse(text)

    def normalize(self, text: str) -> str:
        return self.write(self._parse(text))

    def taking_text(self, function: Callable[[Case], T]) -> Callable[[str], T]:
        return lambda text: function(self.parse(text))

    def solver(self, answer: Callable[[Case], object]) -> Callable[[str], object]:
        """Adapt a module's `answer`. One number stays an int, and several become lines of text."""

        @wraps(answer)
        def solve(text: str) -> object:
            found = answer(self.parse(text))
            return found if isinstance(found, int) else printed(found)

        return solve

    def giving_text(self, function: Callable[..., Case]) -> Callable[..., str]:
        return lambda *arguments: self.write(function(*arguments))

    def neighbours(self, function: Callable[[Case], Iterable[Case]]) -> Callable[[str], Iterable[str]]:
        """Adapt a function from a case to other cases."""
        return lambda text: map(self.write, function(self.parse(text)))

    def shrinker(
        self,
        size: Callable[[Case], tuple[Any, ...]],
        is_smaller: Callable[[Case, Case], bool],
        near: Callable[[Case], Iterable[Case]],
        far: Callable[[Case], Iterable[Case]],
    ) -> Shrinker:
        return Shrinker(
            self.taking_text(size),
            lambda text, other: is_smaller(self.parse(text), self.parse(other)),
            self.neighbours(near),
            self.neighbours(far),
        )

    def variant(self, problem: Problem) -> Variant:
        """Return how this format relates to that of `problem`, which is the original."""
        original = self.original
        return Variant(problem, partial(_converted, self, original), partial(_converted, original, self))

    def samples(self) -> dict[str, object]:
        """Return the corpus's published cases that are within this format's limits."""
        samples: dict[str, object] = {}
        for entry in corpus.load(self.corpus)[0].values():
            with suppress(IllegalInput):
                if entry.kind == "published":
                    samples[self.normalize(_converted(self.original, self, entry.input))] = entry.answer
        return samples

    def _remembered(self, text: str, case: Case) -> Case:
        if len(self._cases) >= REMEMBERED or self._characters >= REMEMBERED_CHARACTERS:
            self._cases, self._characters = {}, 0
        self._characters += len(text)
        self._cases[text] = case
        return case


def printed(answer: object) -> str:
    """Return an answer as a program prints it. It goes through `repr`, so that only an int is right."""
    return "\n".join(map(repr, answer if isinstance(answer, tuple) else [answer]))


def _converted(source: Codec[Case], target: Codec[Case], text: str) -> str:
    return target.write(source.parse(text))
