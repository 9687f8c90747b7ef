"""Inputs of BOJ 20058: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator

from oracles.firestorm.model import MAX_EXPONENT, MAX_ICE, MAX_ROUNDS, Case, exponent_of
from properties.sharks.dice import Dice, grid_of
from properties.sharks.shrinking import fewer


def case(dice: Dice) -> Case:
    """Thin ice runs out, which splits lumps and starts chains of melting. Thick ice stays one large lump."""
    exponent = dice.size(2, highs=(2, 3, MAX_EXPONENT, MAX_EXPONENT))
    rounds = dice.size(1, highs=(3, 8, 40, MAX_ROUNDS))
    ice = dice.amounts(0, MAX_ICE, MAX_ICE, 1, 2, 3, 8)
    source = dice.style(ice, lambda: MAX_ICE, lambda: max(ice(), 1), ice, lambda: max(ice(), 1))
    levels = tuple(dice.rng.randint(0, exponent) for _ in range(rounds))
    return Case(grid_of(2**exponent, source), levels)


def work(case: Case, _answer: str) -> int:
    return 5 * len(case.ice) ** 2 * (len(case.levels) + 1)


def smaller(case: Case) -> Iterator[Case]:
    half, levels = len(case.ice) // 2, tuple(min(level, exponent_of(case.ice) - 1) for level in case.levels)
    for top, left in ((0, 0), (0, half), (half, 0), (half, half)):
        yield Case(tuple(row[left : left + half] for row in case.ice[top : top + half]), levels)
    yield from (case._replace(levels=levels) for levels in fewer(case.levels))
