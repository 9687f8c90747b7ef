"""BOJ 21611 with the spiral unrolled into a byte string, and its runs found by regular expressions.

The spiral is never walked. Ring k has 4k² at its bottom right corner, and the numbers rise by one a step
from there round the top right, and fall round the bottom left. Sliding is deleting the zero bytes.
"""

import re
from collections.abc import Iterator

from oracles.blizzard.model import Case, State, Step, Strike

DIRECTIONS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
RUN = re.compile(rb"\x01+|\x02+|\x03+")
LONG_RUN = re.compile(rb"(.)\1\1\1+")


def _number(down: int, right: int) -> int:
    """Of the cell that is so far from the centre, whose number is 0."""
    ring = max(abs(down), abs(right))
    steps = 2 * ring - down - right
    return 4 * ring**2 + (steps if right >= down else -steps)


def _numbers(size: int) -> list[list[int]]:
    offsets = [place - size // 2 for place in range(size)]
    return [[_number(down, right) for right in offsets] for down in offsets]


def _unrolled(case: Case) -> bytes:
    numbers = _numbers(len(case.marbles))
    line = {
        number: case.marbles[row][column]
        for row, each in enumerate(numbers)
        for column, number in enumerate(each)
    }
    return bytes(line[number] for number in range(1, len(line)))


def _struck(line: bytes, strike: Strike) -> bytes:
    down, right = DIRECTIONS[strike.heading]
    for distance in range(1, strike.distance + 1):
        number = _number(down * distance, right * distance)
        line = line[: number - 1] + b"\0" + line[number:]
    return line


def _burst(line: bytes) -> bytes:
    while (shorter := LONG_RUN.sub(b"", line)) != line:
        line = shorter
    return line


def _regrouped(line: bytes) -> bytes:
    return bytes(marble for run in RUN.findall(line) for marble in (len(run), run[0]))


def _phases(case: Case) -> Iterator[tuple[int, str, bytes, int]]:
    """The line starts at cell 1, and may stop short: the cells after it are empty."""
    line, score = _unrolled(case), 0
    cells = len(line)
    yield 0, "start", line, score
    for time, strike in enumerate(case.strikes, 1):
        line = _struck(line, strike)
        yield time, "strike", line, score
        line = line.replace(b"\0", b"")
        yield time, "slide", line, score
        left = _burst(line)
        score += sum(line) - sum(left)
        yield time, "burst", left, score
        line = _regrouped(left)[:cells]
        yield time, "regroup", line, score


def answer(case: Case) -> int:
    return max(score for *_, score in _phases(case))


def trace(case: Case) -> Iterator[Step[State]]:
    numbers = _numbers(len(case.marbles))
    for time, phase, line, score in _phases(case):
        marbles = dict(enumerate(line, 1))
        grid = tuple(tuple(marbles.get(number, 0) for number in row) for row in numbers)
        yield Step(time, phase, State(grid, score))
