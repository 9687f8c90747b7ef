"""Laws that are written about one step, or about the end of a run. Each returns whether it holds."""

from collections.abc import Callable, Iterator
from functools import wraps
from itertools import pairwise
from typing import Generic, TypeVar

from sharkcheck.problem.law import Breach, Law, TracedRun
from sharkcheck.problem.trace import Step

Case = TypeVar("Case")
State = TypeVar("State")


class Laws(list[Law], Generic[Case, State]):
    """A problem's laws. Its decorators add to it."""

    def __init__(self, parse: Callable[[str], Case]) -> None:
        super().__init__()
        self._parse = parse

    def after(self, *phases: str) -> Callable[[Callable[[Case, State, State, int], bool]], None]:
        """Add a law of these phases, or of all. It takes the case, the old state, the new, and the round."""

        def add(holds: Callable[[Case, State, State, int], bool]) -> None:
            @wraps(holds)
            def breaches(run: TracedRun) -> Iterator[Breach]:
                case = self._parse(run.input or "")
                for at, (old, new) in enumerate(pairwise(run.trace), 1):
                    if (new.phase in phases or not phases) and not holds(
                        case, old.state, new.state, new.round
                    ):
                        yield at, f"not so from {old.phase} to {new.phase}"
                        return

            self.append(Law(breaches))

        return add

    def at_the_end(self, holds: Callable[[Case, Step[State], list[int]], bool]) -> None:
        """Add a law of the case, the last step and the numbers of the answer. A part of a run passes it."""

        @wraps(holds)
        def breaches(run: TracedRun) -> Iterator[Breach]:
            if run.answer is None or not run.trace:
                return
            numbers = list(map(int, run.answer.split()))
            if not holds(self._parse(run.input or ""), run.trace[-1], numbers):
                yield run.end, f"not so at the end, with the answer {' '.join(map(str, numbers))}"

        self.append(Law(breaches))
