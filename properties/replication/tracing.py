"""What the tracer needs to know about BOJ 23290: its phases, and the inputs to calibrate on."""

from collections.abc import Iterator
from functools import cache
from itertools import product, takewhile
from random import Random

from oracles.replication import rules
from oracles.replication.model import (
    BOJ,
    MAX_FISH,
    PACMAN,
    SIZE,
    Case,
    Fish,
    State,
    Step,
    opening,
    population,
)
from properties.replication import fast_count
from properties.replication.frames import NARRATION, frames
from properties.sharks.codec import Codec
from properties.sharks.tracer import SharkTracer
from properties.sharks.tracer.game import Phase, SharkGame

PHASES = (
    Phase("cast", changes=(), shows=("fish",)),
    Phase("swim", changes=("fish",), shows=("fish", "shark", "smell")),
    Phase("hunt", changes=("fish", "shark", "smell"), shows=("fish", "shark")),
    Phase("fade", changes=("smell",), shows=()),
    Phase("clone", changes=("fish",), shows=("fish",)),
)

_MAX_RECORDED_FISH = 4000
"""Beyond this, a program with one object for each fish is too slow to record."""
_CELLS = list(product(range(1, SIZE + 1), range(1, SIZE + 1)))


def _steps(case: Case) -> list[Step[State]]:
    """Return the oracle's steps from round 1 on, for as long as there are few enough fish to record.

    They end with one more cast, since the top of a program's loop is reached once more than its body.
    """
    played = list(
        takewhile(lambda step: population(step.state.fish) <= _MAX_RECORDED_FISH, rules.trace(case))
    )[1:]
    last = played[-1]
    return [*played, Step(last.round + 1, "cast", last.state)] if last.phase == "clone" else played


def _openings(random: Random) -> Iterator[Case]:
    while True:
        *cells, shark = random.sample(_CELLS, MAX_FISH + 1)
        yield Case(tuple(Fish(cell, random.choice(list(rules.AHEAD))) for cell in cells), 1, shark)


def _unblocked(case: Case) -> Case:
    """Return the case with each fish already facing the way that it will swim."""

    def turned(fish: Fish) -> Fish:
        _, swim, *_ = rules.resume(opening(case._replace(fish=(fish,))), 1)
        ((swum, _),) = swim.state.fish
        return fish._replace(heading=swum.heading)

    return case._replace(fish=tuple(map(turned, case.fish)))


def _has_plain_hunt(case: Case) -> bool:
    """Return whether one route is best however routes are scored, and eats at each of its three steps."""
    _, swim, hunt, *_ = (step.state for step in rules.resume(opening(case), 1))
    cells = [fish.cell for fish, many in swim.fish for _ in range(many)]
    catches = sorted(sum(map(cells.count, route)) for route in rules.routes(case.shark))
    return len(hunt.smell) == 3 and catches[-2] < sum(map(cells.count, hunt.route))


def _crosses_empty_cell(case: Case) -> bool:
    """Return whether the first route has a cell without fish, so that smell and route differ."""
    _, _, hunt, *_ = (step.state for step in rules.resume(opening(case), 1))
    return len(hunt.smell) < len(set(hunt.route))


def _stacked(case: Case) -> Case:
    """Return the case with two fish in one cell, which tells a list of fish from a single fish."""
    first, second, *others = case.fish
    return case._replace(fish=(first, second._replace(cell=first.cell), *others))


@cache
def _calibration_cases() -> tuple[Case, ...]:
    """Return five cases in which no fish turns at first and the first hunt is plain, then three harder."""
    openings = _openings(Random(23290))
    easy = filter(_has_plain_hunt, map(_unblocked, openings))
    sparse = filter(_crosses_empty_cell, openings)
    return (
        *(next(easy)._replace(rounds=rounds) for rounds in (2, 2, 4, 5, 5)),
        *(next(kind)._replace(rounds=4) for kind in (map(_stacked, openings), sparse, sparse)),
    )


def tracer_for(codec: Codec[Case]) -> SharkTracer:
    judge = BOJ if codec is codec.original else PACMAN
    return SharkTracer(
        SharkGame(
            PHASES,
            NARRATION.phases,
            headings=tuple(rules.AHEAD[heading] for heading in judge.headings),
            frames=lambda text: frames(_steps(judge.parse(text))),
            answer=lambda text: fast_count.answer(judge.parse(text)),
            calibration_inputs=lambda: list(map(judge.write, _calibration_cases())),
        )
    )
