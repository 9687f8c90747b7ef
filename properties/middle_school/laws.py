"""What is true of every right run of BOJ 21609."""

from itertools import pairwise

from oracles.grids import Grid, at, cells, neighbours
from oracles.middle_school.model import BLACK, EMPTY, RAINBOW, Case, State, parse
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


@LAWS.after("pick")
def a_group_is_one_colour_with_rainbows_and_cannot_grow(case: Case, old: State, new: State, now: int) -> bool:
    kinds = {at(new.blocks, cell) for cell in new.group} | {RAINBOW}
    border = {other for cell in new.group for other in neighbours(len(new.blocks), cell)} - set(new.group)
    is_whole = not any(at(new.blocks, cell) in kinds for cell in border)
    return len(new.group) >= 2 and len(kinds) == 2 and min(kinds) == RAINBOW and is_whole


@LAWS.after("clear")
def the_score_rises_by_the_square_of_the_blocks_that_go(case: Case, old: State, new: State, now: int) -> bool:
    gone = [cell for cell in cells(len(old.blocks)) if at(old.blocks, cell) != at(new.blocks, cell) == EMPTY]
    return gone == list(old.group) and new.score - old.score == len(gone) ** 2


@LAWS.after("fall", "fall-again")
def falling_keeps_the_order_of_a_column_and_the_places_of_black_blocks(
    case: Case, old: State, new: State, now: int
) -> bool:
    def kept(blocks: Grid) -> list[list[tuple[int, int]]]:
        return [
            [(block, row if block == BLACK else 0) for row, block in enumerate(column) if block != EMPTY]
            for column in zip(*blocks, strict=True)
        ]

    return kept(new.blocks) == kept(old.blocks)


@LAWS.after("fall", "fall-again")
def only_black_blocks_hang_in_the_air(case: Case, old: State, new: State, now: int) -> bool:
    columns = zip(*new.blocks, strict=True)
    return all(
        above in (EMPTY, BLACK) for column in columns for above, below in pairwise(column) if below == EMPTY
    )


@LAWS.after("turn")
def the_right_column_becomes_the_top_row(case: Case, old: State, new: State, now: int) -> bool:
    return new.blocks == tuple(zip(*old.blocks, strict=True))[::-1]


@LAWS.at_the_end
def no_two_neighbours_could_form_a_group(case: Case, end: Step[State], answer: list[int]) -> bool:
    blocks = end.state.blocks
    pairs = [sorted(pair) for line in (*blocks, *zip(*blocks, strict=True)) for pair in pairwise(line)]
    return not any(high > RAINBOW and low in (RAINBOW, high) for low, high in pairs) and answer == [
        end.state.score
    ]
