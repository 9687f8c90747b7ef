"""BOJ 21609 with one bitboard for each kind of block, and a spare bit after each row so that none wraps.

A group grows by shifting in all four directions at once, and all blocks with a gap under them drop a cell
together. The boards never turn: the view of them does, and gravity with it.
"""

from collections.abc import Iterator
from itertools import chain, product

from oracles.middle_school.model import BLACK, EMPTY, RAINBOW, Case, State, Step

Boards = dict[int, int]
"""By kind of block, `EMPTY` included."""
View = list[tuple[int, ...]]
"""The bit that is seen at each row and column."""


def _shifted(board: int, offset: int) -> int:
    return board << max(offset, 0) >> max(-offset, 0)


def _flood(group: int, allowed: int, width: int) -> int:
    while fringe := (group << 1 | group >> 1 | group << width | group >> width) & allowed & ~group:
        group |= fringe
    return group


def _groups(boards: Boards, view: View, width: int) -> Iterator[tuple[int, int, int, int]]:
    """Each group's blocks, rainbows, anchor and board. Reading order comes to a group at its anchor."""
    rainbows = boards[RAINBOW]
    for colour in boards.keys() - {EMPTY, BLACK, RAINBOW}:
        unseen = boards[colour]
        for anchor, bit in enumerate(chain(*view)):
            if bit & unseen:
                group = _flood(bit, unseen | rainbows, width)
                unseen &= ~group
                if group != bit:
                    yield group.bit_count(), (group & rainbows).bit_count(), anchor, group


def _cleared(boards: Boards, group: int) -> Boards:
    return {kind: board & ~group for kind, board in boards.items()} | {EMPTY: boards[EMPTY] | group}


def _fallen(boards: Boards, down: int) -> Boards:
    loose = boards.keys() - {EMPTY, BLACK}
    boards = dict(boards)
    while falling := sum(boards[kind] for kind in loose) & _shifted(boards[EMPTY], -down):
        for kind in loose:
            moved = boards[kind] & falling
            swap = moved | _shifted(moved, down)
            boards[kind] ^= swap
            boards[EMPTY] ^= swap
    return boards


def _phases(case: Case) -> Iterator[tuple[int, str, Boards, View, int, int]]:
    """The round, the phase, the boards, the view, the chosen group and the score."""
    side = range(len(case.blocks))
    width = len(side) + 1
    view = [tuple(1 << row * width + column for column in side) for row in side]
    boards = dict.fromkeys([EMPTY, RAINBOW, *chain(*case.blocks)], 0)
    for row, column in product(side, side):
        boards[case.blocks[row][column]] |= view[row][column]
    down, right = width, 1
    time = score = 0
    yield time, "start", boards, view, 0, score
    while groups := list(_groups(boards, view, width)):
        time += 1
        blocks, _, _, group = max(groups)
        yield time, "pick", boards, view, group, score
        boards = _cleared(boards, group)
        score += blocks**2
        yield time, "clear", boards, view, 0, score
        boards = _fallen(boards, down)
        yield time, "fall", boards, view, 0, score
        view = [tuple(bits[column] for bits in view) for column in reversed(side)]
        down, right = -right, down
        yield time, "turn", boards, view, 0, score
        boards = _fallen(boards, down)
        yield time, "fall-again", boards, view, 0, score


def _kind(boards: Boards, bit: int) -> int:
    return next(kind for kind, board in boards.items() if board & bit)


def answer(case: Case) -> int:
    return max(score for *_, score in _phases(case))


def trace(case: Case) -> Iterator[Step[State]]:
    for time, phase, boards, view, group, score in _phases(case):
        blocks = tuple(tuple(_kind(boards, bit) for bit in bits) for bits in view)
        cells = tuple(divmod(place, len(view)) for place, bit in enumerate(chain(*view)) if bit & group)
        yield Step(time, phase, State(blocks, score, cells))
