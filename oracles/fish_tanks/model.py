"""BOJ 23291: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.reading import Numbers, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_TANKS = 100
MAX_SPREAD = 10
MAX_FISH = 10_000


class Case(NamedTuple):
    spread: int
    """K. The rounds go on while the fullest tank has more than this over the emptiest."""
    tanks: tuple[int, ...]


class State(NamedTuple):
    """A trace is "start" in round 0, and then "feed", "roll", "share", "flatten", "fold", "share-again" and
    "flatten-again" for each round, from 1."""

    layers: tuple[tuple[int, ...], ...]
    """The fish in each tank. The top layer is first, and the left edges are in line. A row is one layer."""


def parse(text: str) -> Case:
    numbers = Numbers(text)
    count = numbers.take(Phrase("the number of tanks N"), 4, MAX_TANKS)
    if count % 4:
        raise numbers.illegal(
            Phrase("the number of tanks N is {found}, but must be a multiple of 4", found=count)
        )
    spread = numbers.take(Phrase("the difference K"), 0, MAX_SPREAD)
    tanks = tuple(
        numbers.take(Phrase("the number of fish in tank {number}", number=n), 1, MAX_FISH)
        for n in range(1, count + 1)
    )
    numbers.end()
    return Case(spread, tanks)


def write(case: Case) -> str:
    return written([len(case.tanks), case.spread], case.tanks)
