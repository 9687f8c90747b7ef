"""BOJ 20056: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.reading import SIDE, Numbers, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MIN_SIDE, MAX_SIDE = 4, 50
MAX_ROUNDS = 1000
MAX_MASS = MAX_SPEED = 1000
MAX_BYTES = 128 * 1024


class Fireball(NamedTuple):
    row: int
    column: int
    """Both count from 1, as in the input."""
    mass: int
    speed: int
    heading: int
    """0 to 7 are ↑ ↗ → ↘ ↓ ↙ ← ↖."""


class Case(NamedTuple):
    size: int
    rounds: int
    fireballs: tuple[Fireball, ...]


class State(NamedTuple):
    """A trace is "start" in round 0, and then "fly", "split" and "vanish" for every round, from 1."""

    size: int
    fireballs: tuple[Fireball, ...]
    """Sorted. After "split", those of mass 0 are still here."""


def parse(text: str) -> Case:
    numbers = Numbers(text, MAX_BYTES)
    size = numbers.take(SIDE, MIN_SIDE, MAX_SIDE)
    count = numbers.take(Phrase("the number of fireballs M"), 0, size * size)
    rounds = numbers.take(Phrase("the number of moves K"), 1, MAX_ROUNDS)

    def fireball(number: int) -> Fireball:
        row = numbers.take(Phrase("the row of fireball {number}", number=number), 1, size)
        column = numbers.take(Phrase("the column of fireball {number}", number=number), 1, size)
        numbers.only_once(Phrase("the cell {cell}", cell=(row, column)))
        mass = numbers.take(Phrase("the mass of fireball {number}", number=number), 1, MAX_MASS)
        speed = numbers.take(Phrase("the speed of fireball {number}", number=number), 1, MAX_SPEED)
        heading = numbers.take(Phrase("the heading of fireball {number}", number=number), 0, 7)
        return Fireball(row, column, mass, speed, heading)

    fireballs = tuple(map(fireball, range(1, count + 1)))
    numbers.end()
    return Case(size, rounds, fireballs)


def write(case: Case) -> str:
    return written([case.size, len(case.fireballs), case.rounds], *case.fireballs)
