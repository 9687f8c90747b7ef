"""Inputs of BOJ 21609: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator

from oracles.middle_school.model import BLACK, MAX_COLOURS, MAX_SIDE, Case
from properties.sharks.dice import Dice, grid_of
from properties.sharks.shrinking import cropped


def case(dice: Dice) -> Case:
    """Several colours make small groups, and so the ties in which a wrong choice shows."""
    size = dice.size(1, highs=(4, 7, 11, MAX_SIDE))
    if size < 3 and dice.chance(3 / 4):
        size += 2
    colours = dice.style(MAX_COLOURS, MAX_COLOURS, 1, 2, 2, 3, 3, 4)
    black, rainbow = dice.style((0, 0), (2, 2), (0, 2), (2, 4), (4, 2), (1, 1), (2, 0))
    blocks = dice.mixture(range(BLACK, colours + 1), [black, rainbow, *[3] * colours])
    return Case(colours, grid_of(size, blocks))


def work(case: Case, _answer: str) -> int:
    return 3 * len(case.blocks) ** 4


def smaller(case: Case) -> Iterator[Case]:
    return (case._replace(blocks=blocks) for blocks in cropped(case.blocks))
