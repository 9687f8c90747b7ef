"""Inputs of BOJ 20056: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator

from oracles.fireballs.model import MAX_MASS, MAX_ROUNDS, MAX_SIDE, MAX_SPEED, MIN_SIDE, Case, Fireball
from oracles.fireballs.rules import AHEAD
from oracles.grids import moved
from properties.sharks.dice import Dice
from properties.sharks.shrinking import fewer


def case(dice: Dice) -> Case:
    """Fireballs that are spread over a large grid seldom meet, so most are aimed at a few cells."""
    size = dice.size(MIN_SIDE, highs=(5, 8, MAX_SIDE, MAX_SIDE))
    count = min(dice.size(0, highs=(6, 30, 60, MAX_SIDE**2)), size * size)
    rounds = dice.size(1, highs=(4, 10, MAX_ROUNDS, MAX_ROUNDS))
    mass, speed = dice.amounts(1, MAX_MASS, MAX_MASS, 60, 12), dice.amounts(1, MAX_SPEED, 3, 12)
    style = dice.style("spread", "spread", "parallel", *["aimed", "spread", "aimed"] * 4)
    places = [divmod(place, size) for place in dice.rng.sample(range(size * size), count)]
    flights = [(speed(), dice.rng.randrange(8)) for _ in places]
    if style == "parallel":  # they never meet, so all stay to be moved
        flights = flights[:1] * count
    elif style == "aimed":
        targets = places[: 1 + count // dice.rng.randint(2, 6)]
        places = [moved(dice.rng.choice(targets), AHEAD[way], -far) for far, way in flights]
    by_cell = {
        (row % size + 1, column % size + 1): flight
        for (row, column), flight in zip(places, flights, strict=True)
    }
    return Case(size, rounds, tuple(Fireball(*cell, mass(), *flight) for cell, flight in by_cell.items()))


def work(case: Case, _answer: str) -> int:
    return case.rounds * (2 * case.size**2 + 20 * len(case.fireballs))


def smaller(case: Case) -> Iterator[Case]:
    return (case._replace(fireballs=fireballs) for fireballs in fewer(case.fireballs))
