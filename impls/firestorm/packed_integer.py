"""BOJ 20058 on one integer with a byte for each cell, so that a shift or a sum acts on all cells at once.

To turn a square is to move its four quarters round and then to turn each of them: level L is L rounds of four
masked shifts. A set of cells has 1 in their bytes. A spare column without ice keeps the rows apart.
"""

from collections.abc import Iterator
from functools import cache

from oracles.firestorm.model import Answer, Case, Grid, State, Step

BYTE = 8


def _packed(grid: Grid) -> int:
    return int.from_bytes(b"\0".join(map(bytes, grid)), "little")


def _unpacked(ice: int, side: int) -> Grid:
    data = ice.to_bytes(side * (side + 1), "little")
    return tuple(tuple(data[first : first + side]) for first in range(0, len(data), side + 1))


def _row_bits(side: int) -> int:
    return BYTE * (side + 1)


@cache
def _everywhere(side: int) -> int:
    return _packed(((1,) * side,) * side)


@cache
def _top_left_quarters(side: int, half: int) -> int:
    return _packed(tuple(tuple(0 if (r | c) & half else 0xFF for c in range(side)) for r in range(side)))


def _turned(ice: int, side: int, level: int) -> int:
    for scale in range(level):
        mask = _top_left_quarters(side, 1 << scale)
        right, down = BYTE << scale, _row_bits(side) << scale
        ice = (
            (ice & mask) << right
            | (ice & mask << right) << down
            | (ice & mask << right + down) >> right
            | (ice & mask << down) >> down
        )
    return ice


def _at_least(least: int, amounts: int, side: int) -> int:
    """Every amount is below 128. Adding 128 - least carries into the top bit of those that are enough."""
    ones = _everywhere(side)
    return (amounts + (128 - least) * ones) >> 7 & ones


def _neighbour_counts(cells: int, side: int) -> int:
    down = _row_bits(side)
    return (cells << BYTE) + (cells >> BYTE) + (cells << down) + (cells >> down)


def _melted(ice: int, side: int) -> int:
    icy = _at_least(1, ice, side)
    return ice - (icy & ~_at_least(3, _neighbour_counts(icy, side), side))


def _lump_sizes(icy: int, side: int) -> Iterator[int]:
    while icy:
        before, wave = icy, icy & -icy
        while wave:
            icy ^= wave
            wave = icy & _at_least(1, _neighbour_counts(wave, side), side)
        yield (before ^ icy).bit_count()


def _play(case: Case) -> Iterator[tuple[int, str, int, int | None]]:
    ice, side = _packed(case.ice), len(case.ice)
    yield 0, "start", ice, None
    for number, level in enumerate(case.levels, 1):
        ice = _turned(ice, side, level)
        yield number, "turn", ice, level
        ice = _melted(ice, side)
        yield number, "melt", ice, level


def answer(case: Case) -> Answer:
    *_, (_, _, ice, _) = _play(case)
    side = len(case.ice)
    return sum(map(sum, _unpacked(ice, side))), max(_lump_sizes(_at_least(1, ice, side), side), default=0)


def trace(case: Case) -> Iterator[Step[State]]:
    for number, phase, ice, level in _play(case):
        yield Step(number, phase, State(_unpacked(ice, len(case.ice)), level))
