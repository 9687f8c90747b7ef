"""Cases for questioning a wrong program."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from impls.teen_shark.immutable_state import RULES
from oracles.teen_shark.model import FISH, HEADINGS, Case, Fish
from properties.sharks.codec import Codec
from properties.teen_shark.shrinker import INTO_THE_GRID
from sharkcheck.problem.misreading import Probes


def _board(rng: Random, first_headings: Sequence[int]) -> Case:
    first, *others = rng.sample(range(1, FISH + 1), FISH)
    return Fish(first, rng.choice(first_headings)), *(
        Fish(number, rng.randint(1, HEADINGS)) for number in others
    )


def _steps(case: Case, at_most: int) -> int:
    return sum(1 for _ in islice(RULES.explore(RULES, RULES.enter(case)), at_most))


def small(rng: Random) -> Case:
    if rng.random() < 1 / 8:
        return _board(rng, range(1, HEADINGS + 1))
    return min((_board(rng, INTO_THE_GRID) for _ in range(6)), key=lambda case: _steps(case, 24))


def full(rng: Random) -> Case:
    return _board(rng, range(1, HEADINGS + 1) if rng.random() < 1 / 4 else INTO_THE_GRID)


def vary(rng: Random, case: Case) -> Case:
    board = list(case)
    one, other = rng.sample(range(FISH), 2)
    if rng.random() < 1 / 2:
        board[one] = Fish(case[one].number, rng.randint(1, HEADINGS))
    else:
        board[one] = Fish(case[other].number, case[one].heading)
        board[other] = Fish(case[one].number, case[other].heading)
    return tuple(board)


def probes_for(codec: Codec[Case]) -> Probes:
    return Probes(
        small=codec.giving_text(small),
        full=codec.giving_text(full),
        large=None,
        vary=lambda rng, text: codec.write(vary(rng, codec.parse(text))),
    )
