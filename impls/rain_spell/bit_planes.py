"""BOJ 21610 on bitboards, with the water bit-sliced: plane i is the set of cells whose amount has bit i.

Adding 1 to a set of cells is one ripple of carries through the planes, and drifting is two rotations of bits.
The bits are in reading order. A spare column without water keeps the boost from wrapping round.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from oracles.rain_spell.model import Case, Cell, Move, State, Step

HEADINGS = {1: (0, -1), 2: (-1, -1), 3: (-1, 0), 4: (-1, 1), 5: (0, 1), 6: (1, 1), 7: (1, 0), 8: (1, -1)}

Planes = list[int]


def _stride(size: int) -> int:
    return size + 1


def _plus_one(planes: Planes, cells: int) -> Planes:
    low, *high = planes or [0]
    return [low ^ cells, *_plus_one(high, cells & low)] if cells else planes


def _minus_one(planes: Planes, cells: int) -> Planes:
    return [planes[0] ^ cells, *_minus_one(planes[1:], cells & ~planes[0])] if cells else planes


def _above_zero(planes: Planes) -> int:
    return reduce(or_, planes, 0)


def _drifted(clouds: int, move: Move, size: int) -> int:
    stride = _stride(size)
    down, right = (step * move.distance % size for step in HEADINGS[move.heading])
    first_column = sum(1 << row * stride for row in range(size))
    stay = clouds & first_column * ((1 << size - right) - 1)
    clouds = stay << right | (clouds ^ stay) >> size - right
    wrap, stay = divmod(clouds, 1 << (size - down) * stride)
    return stay << down * stride | wrap


def _play(case: Case) -> Iterator[tuple[int, str, Planes, int, int]]:
    """Yield the round, the phase, the water, the clouds and the wet cells."""
    size = len(case.water)
    stride = _stride(size)
    amounts = [(r * stride + c, n) for r, line in enumerate(case.water) for c, n in enumerate(line)]
    depth = max(map(max, case.water)).bit_length()
    water = [sum((n >> plane & 1) << bit for bit, n in amounts) for plane in range(depth)]
    clouds = (0b11 << stride | 0b11) << (size - 2) * stride
    yield 0, "start", water, clouds, 0
    for number, move in enumerate(case.moves, 1):
        wet = _drifted(clouds, move, size)
        yield number, "drift", water, wet, 0
        water = _plus_one(water, wet)
        yield number, "rain", water, wet, wet
        yield number, "clear", water, 0, wet
        filled = _above_zero(water)
        for diagonal in (stride - 1, stride + 1):
            water = _plus_one(_plus_one(water, wet & filled << diagonal), wet & filled >> diagonal)
        yield number, "boost", water, 0, wet
        ones, *pairs = water
        clouds = _above_zero(pairs) & ~wet
        water = [ones, *_minus_one(pairs, clouds)]
        yield number, "form", water, clouds, 0


def _cells(board: int, size: int) -> tuple[Cell, ...]:
    return tuple(divmod(bit, _stride(size)) for bit in range(board.bit_length()) if board >> bit & 1)


def _state(water: Planes, clouds: int, wet: int, size: int) -> State:
    grid = [[0] * size for _ in range(size)]
    for plane, board in enumerate(water):
        for row, column in _cells(board, size):
            grid[row][column] += 1 << plane
    return State(tuple(map(tuple, grid)), _cells(clouds, size), _cells(wet, size))


def answer(case: Case) -> int:
    *_, (_, _, water, _, _) = _play(case)
    return sum(board.bit_count() << plane for plane, board in enumerate(water))


def trace(case: Case) -> Iterator[Step[State]]:
    for number, phase, water, clouds, wet in _play(case):
        yield Step(number, phase, _state(water, clouds, wet, len(case.water)))
