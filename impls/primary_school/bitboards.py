"""BOJ 21608 on bitboards: a set of seats is one integer, with its bits in reading order.

No seat is ever rated alone. Four shifts and a bit-sliced counter count the neighbours of all seats at once,
each rule narrows the candidates, and the lowest bit left wins. A spare column keeps the rows apart.
"""

from collections.abc import Iterator

from oracles.primary_school.model import Case, Grid, Pupil, State, Step

POINTS = (0, 1, 10, 100, 1000)

Seating = dict[int, int]
"""The bitboard of the seat of each pupil who has one."""


def _stride(size: int) -> int:
    return size + 1


def _shifts(seats: int, stride: int) -> tuple[int, ...]:
    return seats << 1, seats >> 1, seats << stride, seats >> stride


def _with_most_neighbours(candidates: int, among: int, stride: int) -> int:
    ones = twos = fours = 0
    for shifted in _shifts(among, stride):
        carry = ones & shifted
        ones, twos, fours = ones ^ shifted, twos ^ carry, fours | twos & carry
    for digit in (fours, twos, ones):
        candidates = candidates & digit or candidates
    return candidates


def _liked(pupil: Pupil, seating: Seating) -> int:
    return sum(seating.get(number, 0) for number in pupil.likes)


def _points(pupil: Pupil, seating: Seating, stride: int) -> int:
    around = sum(_shifts(seating[pupil.number], stride))
    return POINTS[(around & _liked(pupil, seating)).bit_count()]


def _play(case: Case) -> Iterator[tuple[int, str, Seating, int]]:
    stride = _stride(case.size)
    empty = sum(((1 << case.size) - 1) << row * stride for row in range(case.size))
    seating: Seating = {}
    yield 0, "start", seating, 0
    for pupil in case.pupils:
        best = _with_most_neighbours(empty, _liked(pupil, seating), stride)
        best = _with_most_neighbours(best, empty, stride)
        seating[pupil.number] = seat = best & -best
        empty ^= seat
        yield len(seating), "seat", seating, 0
    yield len(seating), "score", seating, sum(_points(pupil, seating, stride) for pupil in case.pupils)


def _seats(seating: Seating, size: int) -> Grid:
    pupils = {divmod(seat.bit_length() - 1, _stride(size)): number for number, seat in seating.items()}
    return tuple(tuple(pupils.get((row, column), 0) for column in range(size)) for row in range(size))


def answer(case: Case) -> int:
    *_, (_, _, _, score) = _play(case)
    return score


def trace(case: Case) -> Iterator[Step[State]]:
    for number, phase, seating, score in _play(case):
        yield Step(number, phase, State(_seats(seating, case.size), score))
