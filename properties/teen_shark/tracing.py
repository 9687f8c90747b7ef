"""What the tracer needs to know about BOJ 19236: its phases, inputs to calibrate on, and wrong set-ups."""

from collections.abc import Iterator
from functools import cache
from random import Random

from oracles.teen_shark import rules
from oracles.teen_shark.model import CELLS, FISH, Case, Fish, State, Step, parse, write
from properties.sharks.codec import Codec
from properties.sharks.tracer import SharkTracer
from properties.sharks.tracer.game import Phase, SharkGame, WrongSetup
from properties.teen_shark.frames import NARRATION, frames
from sharkcheck.problem.phrase import Phrase

PHASES = (
    Phase("hunt", changes=("fish", "shark"), shows=("fish",)),
    Phase("swim", changes=("fish",), shows=("fish", "shark")),
)


def _steps(case: Case) -> list[Step[State]]:
    return list(rules.trace(case))


_TURNED = Phrase(
    "The first swim goes as if every heading were turned by the same angle. "
    "Compare how the headings are read with the table of directions."
)
_ELSEWHERE = Phrase(
    "The first swim goes as if the shark had begun, or eaten, on another cell. "
    "Check the first meal, and which cell the fish keep out of."
)


def _playing(advice: Phrase, state: State) -> WrongSetup:
    def answer() -> int:
        return max(step.state.score for step in rules.resume(state))

    return WrongSetup(advice, answer)


def _wrong_setups(case: Case) -> Iterator[WrongSetup]:
    """Yield the games with every heading turned alike, then those that begin or eat on another cell."""
    turned = case
    for _ in range(len(rules.AHEAD) - 1):
        turned = tuple(Fish(number, rules.anticlockwise(heading)) for number, heading in turned)
        yield _playing(_TURNED, rules.enter(turned))
    start = rules.enter(case)
    for cell, meal in zip(CELLS[1:], case[1:], strict=True):
        others = tuple(None if fish == meal else fish for fish in case)
        fed = State(others, cell, meal.heading, (meal.number,), meal.number)
        for state in (fed, fed._replace(shark=start.shark), start._replace(shark=cell)):
            yield _playing(_ELSEWHERE, state)


def _boards(random: Random) -> Iterator[Case]:
    while True:
        numbers = random.sample(range(1, FISH + 1), FISH)
        yield tuple(Fish(number, random.choice(list(rules.AHEAD))) for number in numbers)


def _unblocked(case: Case) -> Case:
    """Return the case with each fish already facing the way that it will go in the first swim."""
    headings = dict(fish for fish in rules.swim(rules.enter(case)).board if fish)
    return tuple(Fish(number, headings.get(number, heading)) for number, heading in case)


def _with_rounds(boards: Iterator[Case], least: int, most: int) -> Case:
    return next(case for case in boards if least <= len(_steps(case)) // len(PHASES) <= most)


@cache
def _calibration_cases() -> tuple[Case, ...]:
    """Return five short games in which no fish turns in the first swim, then three in which they may."""
    boards = _boards(Random(19236))
    easy = map(_unblocked, boards)
    return (
        *(_with_rounds(easy, *rounds) for rounds in ((1, 1), (3, 5), (4, 8), (4, 8), (4, 8))),
        *(_with_rounds(boards, *rounds) for rounds in ((1, 1), (5, 9), (5, 9))),
    )


def tracer_for(codec: Codec[Case]) -> SharkTracer:
    return SharkTracer(
        SharkGame(
            PHASES,
            NARRATION.phases,
            headings=tuple(rules.AHEAD.values()),
            frames=lambda text: frames(_steps(parse(text))),
            answer=lambda text: rules.answer(parse(text)),
            calibration_inputs=lambda: list(map(write, _calibration_cases())),
            wrong_setups=lambda text: _wrong_setups(parse(text)),
        )
    )
