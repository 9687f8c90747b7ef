"""BOJ 21611, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator
from itertools import groupby

from oracles.blizzard.model import Case, State, Strike
from oracles.grids import DOWN, LEFT, RIGHT, UP, Grid, at, changed, filled, moved, spiral
from sharkcheck.problem.trace import Step, last

AHEAD = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}

Line = list[int]
"""Marbles in the order of the spiral, with no gaps."""


def line_of(marbles: Grid) -> Line:
    return [at(marbles, cell) for cell in spiral(len(marbles)) if at(marbles, cell)]


def laid(line: Line, size: int) -> Grid:
    """Lay marbles from the spiral's cell 1, which is next to the centre. Any past its end are dropped."""
    values = dict(zip(spiral(size)[1:], line, strict=False))
    return filled(size, lambda cell: values.get(cell, 0))


def runs(line: Line) -> list[Line]:
    """The longest stretches of equal marbles."""
    return [list(run) for _value, run in groupby(line)]


def strike(state: State, blow: Strike) -> State:
    """1. The cells 1 to `distance` steps from the centre are emptied. This scores nothing."""
    centre = (len(state.marbles) // 2, len(state.marbles) // 2)
    hit = [moved(centre, AHEAD[blow.heading], steps) for steps in range(1, blow.distance + 1)]
    return state._replace(marbles=changed(state.marbles, dict.fromkeys(hit, 0)))


def slide(state: State) -> State:
    """2. The marbles close up towards cell 1."""
    return state._replace(marbles=laid(line_of(state.marbles), len(state.marbles)))


def is_long(run: Line) -> bool:
    return len(run) >= 4


def burst_once(line: Line) -> tuple[Line, Line]:
    """All runs of four or more go at once. Return the marbles that are left, and those that burst."""
    left: Line = []
    gone: Line = []
    for run in runs(line):
        (gone if is_long(run) else left).extend(run)
    return left, gone


def worth(gone: Line) -> int:
    """Each marble scores its value."""
    return sum(gone)


def burst(state: State) -> State:
    """3. Burst and slide, again and again, until no run of four is left."""
    line, score = line_of(state.marbles), state.score
    while True:
        line, gone = burst_once(line)
        if not gone:
            return State(laid(line, len(state.marbles)), score)
        score += worth(gone)


def pair(run: Line) -> Line:
    return [len(run), run[0]]


def regroup(state: State) -> State:
    """4. Each run becomes two marbles: its length, and then its value."""
    line = [marble for run in runs(line_of(state.marbles)) for marble in pair(run)]
    return state._replace(marbles=laid(line, len(state.marbles)))


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(0, "start", state := State(case.marbles, score=0))
    for now, blow in enumerate(case.strikes, 1):
        yield Step(now, "strike", state := strike(state, blow))
        yield Step(now, "slide", state := slide(state))
        yield Step(now, "burst", state := burst(state))
        yield Step(now, "regroup", state := regroup(state))


def answer(case: Case) -> int:
    """The total score."""
    return last(trace(case)).state.score
