"""Inputs of BOJ 21608: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator, Sequence

from oracles.primary_school.model import LIKES, MAX_SIDE, Case, Pupil
from properties.sharks.dice import Dice


def case(dice: Dice) -> Case:
    """Pupils who like at random seldom get three or four liked neighbours. Those in small circles do."""
    size = dice.size(3, highs=(3, 5, 8, MAX_SIDE))
    order = dice.shuffled(range(1, size * size + 1))
    circle = dice.style(len(order), LIKES + 1, 8, len(order))
    friends = dice.style(order, order, dice.shuffled(order))

    def pupil(number: int) -> Pupil:
        first = min(friends.index(number) // circle * circle, len(order) - circle)
        others = [other for other in friends[first : first + circle] if other != number]
        return Pupil(number, tuple(dice.rng.sample(others, LIKES)))

    return Case(size, tuple(map(pupil, order)))


def work(case: Case, _answer: str) -> int:
    return 8 * case.size**4


def smaller(case: Case) -> Iterator[Case]:
    for size in range(3, case.size + 1):
        yield _renumbered(size, case.pupils[: size * size])
        yield _renumbered(size, case.pupils[-size * size :])


def _renumbered(size: int, pupils: Sequence[Pupil]) -> Case:
    """Number these pupils in their order. A liked pupil who is gone is replaced by the lowest other."""
    numbers = {pupil.number: new for new, pupil in enumerate(pupils, 1)}

    def renumbered(pupil: Pupil) -> Pupil:
        own = numbers[pupil.number]
        likes = [numbers[other] for other in pupil.likes if other in numbers]
        likes += [other for other in range(1, 2 * LIKES + 1) if other not in (own, *likes)]
        return Pupil(own, tuple(sorted(likes[:LIKES])))

    return Case(size, tuple(map(renumbered, pupils)))
