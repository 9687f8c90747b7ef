"""The search of any problem: its own, or else one made of its strategy and its largest inputs."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from random import Random

from sharkcheck.cases import answers
from sharkcheck.cases.mistakes import mistake, quoted
from sharkcheck.i18n import _, say
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import Search, Seen, TestCase

CHEAP_CHARACTERS = 2000
"""A longer input counts as costly."""

FIRST_BATCH, LARGEST_BATCH = 100, 3200
CONCLUSIVE_BATCH = 800
"""If a batch of this size has no new input, the strategy is taken to have run out."""
BATCH_CHARACTERS = 40_000
"""A batch is cut short here, so that a strategy of long inputs does not keep the check waiting."""
MOST_REPEATS = 20


@lru_cache(maxsize=64)
def search_of(problem: Problem) -> Search:
    return problem.search or Search(
        answers=partial(_answers, problem),
        cost=_cost,
        cheap=partial(_from_strategy, problem),
        costly=partial(_largest, problem),
        coverage_cases=lambda: list(islice(_largest(problem, 0), 5)),
    )


def published(problem: Problem) -> list[TestCase]:
    """Return the problem's samples as cases, with the answers that the statement gives."""
    return [search_of(problem).case(text, str(answer).rstrip()) for text, answer in problem.samples.items()]


def generated(problem: Problem, text: str, source: str = "inputs") -> TestCase:
    """Return the case of an input that the problem made itself. If that is illegal, raise ProblemError."""
    try:
        answer = answers.answer(problem, text)
    except IllegalInput as error:
        sentence = _("{name} gave {input}, which validate rejects: {reason}.")
        sentence = sentence.format(name=source, input=quoted(text), reason=say(error.phrase))
        raise mistake(problem, problem.validate, sentence) from None
    return TestCase(text, answer, _cost(text, answer))


def _answers(problem: Problem, inputs: Sequence[str]) -> list[str | None]:
    def answer(text: str) -> str | None:
        try:
            return answers.answer(problem, text)
        except IllegalInput:
            return None

    return list(map(answer, inputs))


def _cost(text: str, _answer: str) -> int:
    return len(text) if len(text) > CHEAP_CHARACTERS else 0


def _from_strategy(problem: Problem, seed: int) -> Iterator[TestCase]:
    """Batches grow while most of their inputs are repeats, since Hypothesis repeats none within a batch."""
    from sharkcheck.cases.generation import Batch, drawn  # Hypothesis takes 0.2 s to import

    rng, seen, size = Random(seed), Seen(), FIRST_BATCH
    while True:
        batch = Batch(rng.getrandbits(64), size)
        with closing(drawn(problem, batch)) as inputs:
            texts = list(_within(BATCH_CHARACTERS, inputs))
        new = sorted(filter(seen.add, texts), key=len)
        yield from (replace(generated(problem, text), origin=batch) for text in new)
        if not new and (len(texts) < size or size >= CONCLUSIVE_BATCH):
            return
        if 2 * len(new) < len(texts):
            size = min(2 * size, LARGEST_BATCH)


def _within(characters: int, inputs: Iterator[str]) -> Iterator[str]:
    """Hypothesis begins every batch with its simplest input, so that one is not counted."""
    yield from islice(inputs, 1)
    for text in inputs:
        yield text
        if (characters := characters - len(text)) < 0:
            return


def _largest(problem: Problem, seed: int) -> Iterator[TestCase]:
    rng, seen, repeats = Random(seed), Seen(), 0
    while problem.largest and repeats < MOST_REPEATS:
        text = problem.largest(rng)
        repeats = 0 if seen.add(text) else repeats + 1
        if not repeats:
            yield replace(generated(problem, text, "largest"), cost=len(text) + 1)
