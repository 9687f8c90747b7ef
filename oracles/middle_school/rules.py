"""BOJ 21609, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator

from oracles.grids import DOWN, Cell, Grid, at, cells, changed, distances, is_inside, moved, neighbours
from oracles.middle_school.model import BLACK, EMPTY, RAINBOW, Case, State
from sharkcheck.problem.trace import Step, last

Group = tuple[Cell, ...]
"""In reading order."""


def is_coloured(block: int) -> bool:
    return block not in (EMPTY, BLACK, RAINBOW)


def joins(block: int, colour: int) -> bool:
    return block in (colour, RAINBOW)


def reach(blocks: Grid, first: Cell) -> Group:
    """A coloured block, with all that it reaches through its own colour and rainbows."""

    def onward(cell: Cell) -> list[Cell]:
        around = neighbours(len(blocks), cell)
        return [other for other in around if joins(at(blocks, other), at(blocks, first))]

    return tuple(sorted(distances(first, onward)))


def is_large_enough(group: Group) -> bool:
    return len(group) >= 2


def groups(blocks: Grid) -> list[Group]:
    """A rainbow may be in several."""
    found = [reach(blocks, cell) for cell in cells(len(blocks)) if is_coloured(at(blocks, cell))]
    return list(filter(is_large_enough, found))


def anchor(blocks: Grid, group: Group) -> Cell:
    """Its first block, with the rainbows put last."""
    return min(group, key=lambda cell: (at(blocks, cell) == RAINBOW, cell))


def rank(blocks: Grid, group: Group) -> tuple[int, int, int, int]:
    """The highest is best: more blocks, more rainbows, a higher row of the anchor, a higher column."""
    rainbows = sum(at(blocks, cell) == RAINBOW for cell in group)
    return len(group), rainbows, *anchor(blocks, group)


def pick(state: State, found: list[Group]) -> State:
    """1. Take the best group."""
    return state._replace(group=max(found, key=lambda group: rank(state.blocks, group)))


def clear(state: State) -> State:
    """2. Its cells become empty. A group of B blocks scores B²."""
    blocks = changed(state.blocks, dict.fromkeys(state.group, EMPTY))
    return State(blocks, state.score + len(state.group) ** 2)


def can_drop(blocks: Grid, cell: Cell) -> bool:
    below = moved(cell, DOWN)
    return (
        at(blocks, cell) not in (EMPTY, BLACK)
        and is_inside(len(blocks), below)
        and at(blocks, below) == EMPTY
    )


def fall(state: State) -> State:
    """3 and 5. Every block but a black one drops, until it rests on a block or on the bottom edge."""
    blocks = state.blocks
    for cell in reversed(cells(len(blocks))):
        while can_drop(blocks, cell):
            blocks = changed(blocks, {cell: EMPTY, moved(cell, DOWN): at(blocks, cell)})
            cell = moved(cell, DOWN)
    return state._replace(blocks=blocks)


def turn(state: State) -> State:
    """4. The whole grid turns 90° anticlockwise."""
    size = len(state.blocks)
    turned = {(size - 1 - column, row): state.blocks[row][column] for row, column in cells(size)}
    return state._replace(blocks=changed(state.blocks, turned))


def fall_again(state: State) -> State:
    return fall(state)


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(now := 0, "start", state := State(case.blocks, score=0))
    while found := groups(state.blocks):
        now += 1
        yield Step(now, "pick", state := pick(state, found))
        yield Step(now, "clear", state := clear(state))
        yield Step(now, "fall", state := fall(state))
        yield Step(now, "turn", state := turn(state))
        yield Step(now, "fall-again", state := fall_again(state))


def answer(case: Case) -> int:
    """The total score."""
    return last(trace(case)).state.score
