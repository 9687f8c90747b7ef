"""Inputs of BOJ 21611: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator
from itertools import takewhile

from oracles.blizzard.model import MAX_ROUNDS, MAX_SIDE, MAX_VALUE, Case, State, Strike
from oracles.blizzard.rules import Line, laid, line_of, strike
from oracles.grids import at, spiral
from properties.sharks.dice import Dice, Scale, grid_of
from properties.sharks.shrinking import fewer

VALUES = range(1, MAX_VALUE + 1)


def case(dice: Dice) -> Case:
    half = dice.size(1, highs=(2, 4, MAX_SIDE // 2, MAX_SIDE // 2)) + (
        dice.scale <= Scale.SMALL and dice.chance(1 / 2)
    )
    size, rounds = 2 * half + 1, dice.size(1, highs=(2, 8, MAX_ROUNDS, MAX_ROUNDS))
    is_full = dice.scale == Scale.LARGEST or dice.chance(1 / 2)
    count = size * size - 1 if is_full else dice.number(0, size * size - 1)
    strikes = tuple(
        Strike(dice.rng.randint(1, 4), max(dice.number(1, half), dice.number(1, half))) for _ in range(rounds)
    )
    left = strike(State(grid_of(size, lambda: 1), 0), strikes[0]).marbles
    struck = {nth for nth, cell in enumerate(spiral(size)[1:]) if not at(left, cell)}
    return Case(laid(_line(dice, count, struck), size), strikes)


def _line(dice: Dice, count: int, struck: set[int]) -> Line:
    """Random marbles seldom burst. So after a struck one, the runs mostly mirror those before it.

    A line of single marbles doubles in regrouping, and overflows a full grid.
    """
    length = dice.mixture((1, 2, 3), dice.style((0, 1, 1), (1, 0, 0), (1, 1, 1), (0, 1, 1), (1, 3, 1)))
    line: Line = []
    unmatched: list[int] = []
    is_mirroring = False
    while len(line) < count:
        value = dice.rng.choice([value for value in VALUES if [value] != line[-1:]])
        if len(line) in struck:
            line, is_mirroring = [*line, value], True
            continue
        is_mirroring = is_mirroring and unmatched[-1:] not in ([], line[-1:]) and dice.chance(5 / 6)
        if is_mirroring:
            value = unmatched.pop()
        else:
            unmatched.append(value)
        line += [
            value for _ in takewhile(lambda nth: nth not in struck, range(len(line), len(line) + length()))
        ]
    return line[:count]


def work(case: Case, _answer: str) -> int:
    return 8 * len(case.marbles) ** 2 * len(case.strikes)


def smaller(case: Case) -> Iterator[Case]:
    line, size = line_of(case.marbles), len(case.marbles)
    yield from (case._replace(strikes=strikes) for strikes in fewer(case.strikes))
    for side in range(3, size, 2):
        strikes = (Strike(heading, min(distance, side // 2)) for heading, distance in case.strikes)
        yield Case(laid(line, side), tuple(strikes))
    yield from (case._replace(marbles=laid(list(shorter), size)) for shorter in fewer(line))
