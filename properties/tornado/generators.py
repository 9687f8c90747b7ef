"""Inputs of BOJ 20057: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator

from oracles.grids import changed
from oracles.tornado.model import MAX_SAND, MAX_SIDE, Case
from properties.sharks.dice import Dice, grid_of
from properties.sharks.shrinking import spans


def case(dice: Dice) -> Case:
    half = dice.size(1, highs=(2, 4, 12, MAX_SIDE // 2))
    sand = dice.amounts(0, MAX_SAND, MAX_SAND, 120, 20)
    source = dice.style(sand, lambda: MAX_SAND, sand, lambda: sand() * dice.chance(1 / 5), sand, sand)
    return Case(changed(grid_of(2 * half + 1, source), {(half, half): 0}))


def work(case: Case, _answer: str) -> int:
    return 30 * len(case.sand) ** 2


def smaller(case: Case) -> Iterator[Case]:
    """Yield the middle of the grid, and then the grid without its middle."""
    half = len(case.sand) // 2
    for rings in dict.fromkeys(len(span) for span in spans(half) if len(span) < half):
        yield Case(tuple(row[rings:-rings] for row in case.sand[rings:-rings]))
        kept = [nth for nth in range(len(case.sand)) if not 0 < abs(nth - half) <= rings]
        yield Case(tuple(tuple(case.sand[row][column] for column in kept) for row in kept))
