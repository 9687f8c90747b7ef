"""Shrinking a case of a problem that is made of programs.

There are three steps, and each keeps the input legal in its own way:

1. Many more inputs are drawn, and the smallest that fails is kept.
2. The generator is replayed with smaller choices, as Hypothesis does with a strategy.
3. The text is edited, and the validator has the last word. This gets below the generator's least size.

Shrink Ray and Hypothesis's own shrinker try one candidate at a time. Here each takes four programs, which are
only quick on a batch, and the useful edits change a count and its items together.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile
from random import Random

from sharkcheck.cases import shrinking as in_python
from sharkcheck.cases.shrinking import FirstFailing
from sharkcheck.i18n import _
from sharkcheck.problem.search import TestCase
from sharkcheck.programs import choice_edits, inputs, text_edits
from sharkcheck.programs.edits import applied
from sharkcheck.programs.inputs import Draft
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.programs.skips import Origin, Skip
from sharkcheck.running.program import Call

DRAWS = (100, 400, 1000)
"""From each generator, in rounds. After each round the smallest failure so far is the one to beat."""
DRAW_SECONDS = 1.0
"""For each round."""
REPLAY_SECONDS = 4.0
"""If edits of the text are still to come."""
FRESH_TAILS = 30
MOST_HELD = 32 * 1024 * 1024
LONGEST_EDITED = 1024 * 1024
"""Characters. The tokens of a longer text would take too much memory."""
LARGEST_BATCH = 64


def shrink(
    problem: ProgramProblem, case: TestCase, first_failing: FirstFailing, has_time: Callable[[], bool]
) -> TestCase:
    """Return the smallest failing case that is found, starting from one that fails."""
    shrinking, base = _Shrinking(problem, case, first_failing, has_time), problem.tools.base
    if base:
        shrinking.through_base()
    if not (base and base.shrinker):
        shrinking.by_drawing()
        shrinking.by_replaying(_before(REPLAY_SECONDS) if problem.validate else has_time)
        if problem.validate and not inputs.accepts_nonsense(problem.tools):
            shrinking.by_editing()
    return shrinking.best


def _size(text: str) -> tuple[int, str]:
    return len(text), text


def _before(seconds: float) -> Callable[..., bool]:
    deadline = time.monotonic() + seconds
    return lambda *_item: time.monotonic() < deadline


class _Shrinking:
    def __init__(
        self,
        problem: ProgramProblem,
        case: TestCase,
        first_failing: FirstFailing,
        has_time: Callable[[], bool],
    ) -> None:
        self.best = case
        self._problem, self._tools = problem, problem.tools
        self._first_failing, self._has_time = first_failing, has_time
        self._tried: set[int] = set()
        self._choices: choice_edits.Choices = ()
        self._saying: str | None = None

    def through_base(self) -> None:
        base, start = self._tools.base, self.best
        assert base

        def first_failing(cases: Sequence[TestCase]) -> TestCase | None:
            results = self._answered(Draft(case.input, Origin(base.id)) for case in cases)
            if (
                failing := self._first_failing([each for each in results if isinstance(each, TestCase)])
            ) is None:
                return None
            case = cases[results.index(failing)]
            found[case.input] = failing
            return case

        found = {start.input: start}
        origin = start.origin.in_base if isinstance(start.origin, Origin) else None
        smallest = in_python.shrink(
            base, replace(start, origin=origin), first_failing, has_time=self._has_time
        )
        self.best = found[smallest.input]

    def by_drawing(self) -> None:
        streams = [
            inputs.generated(self._tools, index, -1) for index in range(len(self._tools.parts.generators))
        ]
        for count in DRAWS:
            held: list[Draft] = []
            room = MOST_HELD
            for stream in streams:
                for draft in takewhile(
                    _before(DRAW_SECONDS / len(streams)), islice(stream, count * self._has_time())
                ):
                    if isinstance(draft, Draft) and len(draft.text) <= min(room, len(self.best.input)):
                        held.append(draft)
                        room -= len(draft.text)
            self._take_first(sorted(held, key=lambda draft: _size(draft.text)))

    def by_replaying(self, has_time: Callable[[], bool]) -> None:
        origin = self.best.origin
        if not isinstance(origin, Origin) or origin.generator is None or not self._has_time():
            return
        [recorded] = inputs.replayed(self._tools, origin, [(origin.seed, ())])
        if self.best.input not in (recorded.text, inputs.tidied(recorded.text)):
            return  # it has some other source of chance
        self._choices, rng = recorded.choices, Random(0)

        def replays(plans: Iterable[tuple[int, choice_edits.Choices]]) -> Iterator[Draft]:
            return inputs.replayed(self._tools, origin, takewhile(lambda _plan: has_time(), plans))

        def edited(edits_of: choice_edits.Pass, start: int) -> Iterator[Draft]:
            choices, seed = self._choices, self.best.origin.seed
            return replays(
                (seed, applied(choices, edits)) for edits in islice(edits_of(choices), start, None)
            )

        def fresh(start: int) -> Iterator[Draft]:
            """Keep the first choices, with the last of them lowered, and leave the rest to chance."""
            choices = self._choices
            heads = [applied(choices, edits)[: edits[0][1]] for edits in choice_edits.lowered_early(choices)]
            plans = ((rng.randrange(1, 10**9), head) for head in heads for _tail in range(FRESH_TAILS))
            return replays(islice(plans, start, None))

        passes = [partial(edited, each) for each in choice_edits.PASSES]
        self._until_stuck([passes[0], fresh, *passes[1:]] if self._choices else [])

    def by_editing(self) -> None:
        origin = Origin(_("an edit of a failing input"))
        if validator := self._tools.parts.validator:
            self._saying = self._tools.pool(validator).once(Call(self.best.input)).output

        def edited(edits_of: text_edits.Pass, start: int) -> Iterator[Draft]:
            text = self.best.input
            every = edits_of(text_edits.parsed(text)) if len(text) <= LONGEST_EDITED else ()
            return (Draft(applied(text, edits), origin) for edits in islice(every, start, None))

        self._until_stuck([partial(edited, each) for each in text_edits.PASSES])

    def _until_stuck(self, passes: Sequence[Callable[[int], Iterator[Draft]]]) -> None:
        """Run the passes until none helps. After a success, a pass goes on from the same place."""
        before = None
        while before is not self.best and self._has_time():
            before = self.best
            for candidates in passes:
                start = 0
                while (index := self._take_first(candidates(start))) is not None:
                    start += index

    def _take_first(self, drafts: Iterable[Draft]) -> int | None:
        """Make the first smaller draft that fails the best, and return its index; or return None."""
        numbered = takewhile(lambda _each: self._has_time(), enumerate(drafts))
        new = (each for each in numbered if self._is_new(each[1].text))
        size = 2
        while batch := list(islice(new, max(1, min(size, LONGEST_EDITED // len(self.best.input))))):
            results = self._answered(draft for _index, draft in batch)
            failing = self._first_failing([each for each in results if isinstance(each, TestCase)])
            tried = batch[: results.index(failing) + 1] if failing else batch
            self._tried.update(hash(draft.text) for _index, draft in tried)
            if failing:
                self.best, self._choices = failing, tried[-1][1].choices
                return tried[-1][0]
            size = min(2 * size, LARGEST_BATCH)
        return None

    def _is_new(self, text: str) -> bool:
        return bool(text.strip()) and _size(text) < _size(self.best.input) and hash(text) not in self._tried

    def _answered(self, drafts: Iterable[Draft]) -> list[TestCase | Skip]:
        return list(
            self._problem.trusted.answered(inputs.legal(self._tools, drafts, saying=self._saying), hasty=True)
        )
