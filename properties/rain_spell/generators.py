"""Inputs of BOJ 21610: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator

from oracles.rain_spell.model import MAX_DISTANCE, MAX_ROUNDS, MAX_SIDE, MAX_WATER, Case, Move
from properties.sharks.dice import Dice, grid_of
from properties.sharks.shrinking import cropped, fewer


def case(dice: Dice) -> Case:
    """Little water leaves dry diagonals, cells of exactly 2, and rounds with no clouds."""
    size = dice.size(2, highs=(3, 6, MAX_SIDE, MAX_SIDE))
    rounds = dice.size(1, highs=(3, 10, MAX_ROUNDS, MAX_ROUNDS))
    water, distance = (
        dice.amounts(0, MAX_WATER, 1, 2, 3, 8),
        dice.amounts(1, MAX_DISTANCE, 2, min(2 * size, MAX_DISTANCE)),
    )
    return Case(grid_of(size, water), tuple(Move(dice.rng.randint(1, 8), distance()) for _ in range(rounds)))


def work(case: Case, _answer: str) -> int:
    return 6 * len(case.water) ** 2 * len(case.moves)


def smaller(case: Case) -> Iterator[Case]:
    yield from (case._replace(moves=moves) for moves in fewer(case.moves))
    yield from (case._replace(water=water) for water in cropped(case.water))
