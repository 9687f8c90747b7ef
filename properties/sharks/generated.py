"""A problem's strategy, search and probes, all made from its `generators` module.

That module has `case(dice)`, which builds a legal case, and `work(case, answer)`, which estimates the steps
that a plain solution takes.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, count, cycle, islice, repeat
from random import Random
from typing import TYPE_CHECKING, Any

from properties.sharks.codec import Codec
from properties.sharks.dice import Dice, Scale
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.misreading import Probes
from sharkcheck.problem.search import Search, TestCase

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

CHEAP_WORK = 50_000
"""About ten milliseconds of Python."""
FIRST_TINY = 60
CHEAP_SCALES = (*[Scale.TINY, Scale.SMALL] * 3, Scale.SMALL, Scale.WIDE)
FIRST_LARGEST = 3
"""As many as a generator has styles for them."""
OTHERS_FOR_EACH_LARGEST = 5
CHANGE_TRIES = 30


class Generated:
    def __init__(self, codec: Codec[Any], generators: Any, solve: Callable[[str], object]) -> None:
        """`solve` is the quickest way to an answer."""
        self._codec, self._generators, self._solve = codec, generators, solve

    def text(self, rng: Random, scale: Scale, nth: int = 0) -> str:
        return self._codec.write(self._generators.case(Dice(rng, scale, nth)))

    def strategy(self) -> "SearchStrategy[str]":
        """Hypothesis chooses the scale and a seed, and the problem's shrinker cuts a failure down.

        If it made each choice itself, most inputs would be the same few, on which nothing happens.
        """
        from hypothesis import strategies as st  # it takes 0.2 s to import, and a check does without

        scales = st.sampled_from((Scale.SMALL, Scale.TINY))
        return st.builds(self.text, st.randoms(use_true_random=True), scales)

    def search(self) -> Search:
        return Search(
            answers=lambda inputs: list(map(self._answer, inputs)),
            cost=self._cost,
            cheap=self._cheap,
            costly=self._costly,
            coverage_cases=lambda: list(islice(self._costly(0), FIRST_LARGEST)),
        )

    def probes(self) -> Probes:
        return Probes(
            small=partial(self.text, scale=Scale.TINY),
            full=lambda rng: next(self._cheap_at(rng, map(rng.choice, repeat(CHEAP_SCALES)))).input,
            large=None,
            vary=self._changed,
        )

    def tiny(self) -> Iterator[str]:
        """Yield the same tiny inputs every time, without end."""
        return map(self.text, repeat(Random(0)), repeat(Scale.TINY))

    def _answer(self, text: str) -> str | None:
        try:
            self._codec.checked(text)
        except IllegalInput:
            return None
        return str(self._solve(text))

    def _cost(self, text: str, answer: str) -> int:
        work: int = self._generators.work(self._codec.parse(text), answer)
        return work if work > CHEAP_WORK else 0

    def _case(self, text: str) -> TestCase:
        answer = str(self._solve(text))
        return TestCase(text, answer, self._cost(text, answer))

    def _cheap(self, seed: int) -> Iterator[TestCase]:
        return self._cheap_at(Random(seed), chain([Scale.TINY] * FIRST_TINY, cycle(CHEAP_SCALES)))

    def _cheap_at(self, rng: Random, scales: Iterator[Scale]) -> Iterator[TestCase]:
        cases = (self._case(self.text(rng, scale)) for scale in scales)
        return (case for case in cases if not case.is_costly)

    def _costly(self, seed: int) -> Iterator[TestCase]:
        rng = Random(seed)
        for nth in count():
            largest = self._case(self.text(rng, Scale.LARGEST, nth))
            yield replace(largest, cost=max(largest.cost, 1))  # even if it ends early
            for _ in range(OTHERS_FOR_EACH_LARGEST if nth + 1 >= FIRST_LARGEST else 0):
                if (case := self._case(self.text(rng, Scale.ANY))).is_costly:
                    yield case

    def _changed(self, rng: Random, text: str) -> str:
        """Return a legal input in which one number is another, or two of a line have changed places."""
        for _ in range(CHANGE_TRIES):
            lines = [list(map(int, line.split())) for line in text.splitlines()]
            line = rng.choice(lines)
            one, other = rng.randrange(len(line)), rng.randrange(len(line))
            if rng.random() < 1 / 2:
                line[one], line[other] = line[other], line[one]
            else:
                line[one] += rng.choice((-2, -1, 1, 2))
            with suppress(IllegalInput):
                changed = self._codec.normalize(" ".join(map(str, chain(*lines))))
                if changed != text:
                    return changed
        return self.text(rng, Scale.TINY)
