"""What the program has answered, and what a set of misreadings would have."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import TypeVar

from sharkcheck.cases.answers import agrees, is_integer
from sharkcheck.cases.mistakes import mistake, quoted
from sharkcheck.cases.search import search_of
from sharkcheck.i18n import _
from sharkcheck.problem.misreading import Catalogue, Misreading
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase

Ask = Callable[[Sequence[TestCase]], list[str | None]]
"""Runs the program on cases. Returns each answer's tokens, joined by spaces, or None for no answer."""

FaultSet = frozenset[Misreading]
NO_FAULTS: FaultSet = frozenset()

BATCH = 32
WORK_OF_A_CALL = 20

T = TypeVar("T")


class OutOfTime(Exception):
    """Raised by an `Ask` once the program has used too long."""


@dataclass(frozen=True, eq=False)
class Observation:
    """What the program answered to one input."""

    case: TestCase
    got: str | None
    fails: bool
    work: int
    """What the right run costs, which is a measure of the case's size."""

    @property
    def input(self) -> str:
        return self.case.input

    @property
    def error(self) -> int | None:
        """By how much it is too high, if both answers are whole numbers."""
        if self.got is None or not (is_integer(self.got) and is_integer(self.case.answer)):
            return None
        return int(self.got) - int(self.case.answer)


class Simulator:
    """Plays candidates, and counts the work. Searches are bounded by that count, so that they repeat."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.work = 0
        self._rules = lru_cache(maxsize=256)(catalogue.rules)
        self._answers: dict[tuple[FaultSet, str], str | None] = {}
        self._verdicts: dict[tuple[FaultSet, Observation], bool] = {}

    def answer(self, faults: FaultSet, text: str) -> str | None:
        if (faults, text) not in self._answers:
            self._answers[faults, text] = self._play(faults, text, None)
        return self._answers[faults, text]

    def explains(self, faults: FaultSet, seen: Observation) -> bool:
        if not faults:
            return not seen.fails
        if (faults, seen) not in self._verdicts:
            self._verdicts[faults, seen] = seen.got == (
                self._answers[faults, seen.input]
                if (faults, seen.input) in self._answers
                else self._play(faults, seen.input, seen.got or "")
            )
        return self._verdicts[faults, seen]

    def fits(self, faults: FaultSet, observations: Iterable[Observation]) -> bool:
        return all(self.explains(faults, seen) for seen in observations)

    def within(self, work: float, items: Iterable[T]) -> Iterator[T]:
        """Yield the items until this much more work has been done."""
        end = self.work + work
        return takewhile(lambda _: self.work < end, items)

    def _play(self, faults: FaultSet, text: str, looked_for: str | None) -> str | None:
        answer, work = self.catalogue.played(self._rules(faults), text, looked_for)
        self.work += work + WORK_OF_A_CALL
        return answer


class Evidence:
    """Asks the program each case once, and keeps all that it has answered."""

    def __init__(self, problem: Problem, catalogue: Catalogue, ask: Ask) -> None:
        self._problem, self._catalogue = problem, catalogue
        self._ask = ask
        self._seen: dict[str, Observation] = {}

    def __contains__(self, text: str) -> bool:
        return text in self._seen

    def __len__(self) -> int:
        return len(self._seen)

    @property
    def all(self) -> list[Observation]:
        """The smallest first."""
        return sorted(self._seen.values(), key=lambda seen: seen.work)

    @property
    def failing(self) -> list[Observation]:
        return [seen for seen in self.all if seen.fails]

    @property
    def passing(self) -> list[Observation]:
        return [seen for seen in self.all if not seen.fails]

    def ask(self, inputs: Iterable[str], may_time_out: bool = False) -> list[Observation]:
        """Return what the program answers to those of the inputs that are legal, and not left open.

        Where a slow program may time out, getting no answer says nothing, and is not kept.
        """
        inputs = list(dict.fromkeys(inputs))
        new = [text for text in inputs if text not in self._seen]
        for first in range(0, len(new), BATCH):
            legal = filter(None, search_of(self._problem).cases(new[first : first + BATCH]))
            cases = [case for case in legal if not self._problem.left_open(case.input)]
            for case, got in zip(cases, self._ask(cases) if cases else (), strict=True):
                if got is not None or not may_time_out:
                    self._seen[case.input] = self._observation(case, got)
        return [self._seen[text] for text in inputs if text in self._seen]

    def _observation(self, case: TestCase, got: str | None) -> Observation:
        problem, catalogue = self._problem, self._catalogue
        right, work = catalogue.played(catalogue.right, case.input)
        if right is None or not agrees(problem, case.input, case.answer, right):
            sentence = _("With no misreading, play answers {got} to the input {input}, not {answer}.").format(
                got=quoted(right or ""), input=quoted(case.input), answer=quoted(case.answer)
            )
            raise mistake(problem, catalogue.play, sentence)
        return Observation(case, got, got is None or not agrees(problem, case.input, case.answer, got), work)
