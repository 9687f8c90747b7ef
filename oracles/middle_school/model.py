"""BOJ 21609: the case, the state, the limits, and the input's format."""

from typing import NamedTuple

from oracles.grids import Cell as Cell
from oracles.grids import Grid as Grid
from oracles.reading import SIDE, Numbers, written
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

MAX_SIDE = 20
MAX_COLOURS = 5

EMPTY, BLACK, RAINBOW = -2, -1, 0
"""The colours count from 1."""


class Case(NamedTuple):
    colours: int
    blocks: Grid


class State(NamedTuple):
    """A trace is "start" in round 0, and then "pick", "clear", "fall", "turn" and "fall-again" for each
    group that is removed, from round 1."""

    blocks: Grid
    score: int
    group: tuple[Cell, ...] = ()
    """After "pick", the cells of the chosen group, sorted. Empty after the other phases."""


def parse(text: str) -> Case:
    numbers = Numbers(text)
    size = numbers.take(SIDE, 1, MAX_SIDE)
    colours = numbers.take(Phrase("the number of colours M"), 1, MAX_COLOURS)
    blocks = numbers.grid(size, BLACK, colours)
    numbers.end()
    return Case(colours, blocks)


def write(case: Case) -> str:
    return written([len(case.blocks), case.colours], *case.blocks)
