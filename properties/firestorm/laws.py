"""What is true of every right run of BOJ 20058."""

from collections import Counter
from itertools import chain, groupby

from oracles.firestorm.model import Case, State, parse
from oracles.grids import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Grid,
    at,
    cells,
    moved,
)
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


@LAWS.after("turn")
def each_square_keeps_its_own_ice(case: Case, old: State, new: State, now: int) -> bool:
    level = case.levels[now - 1]

    def by_square(ice: Grid) -> Counter[tuple[int, int, int]]:
        return Counter((row >> level, column >> level, ice[row][column]) for row, column in cells(len(ice)))

    return by_square(new.ice) == by_square(old.ice)


@LAWS.after("turn")
def a_column_read_upwards_becomes_a_row(case: Case, old: State, new: State, now: int) -> bool:
    width = 2 ** case.levels[now - 1]
    return all(
        new.ice[nth][:width] == tuple(row[nth] for row in old.ice[:width])[::-1] for nth in range(width)
    )


@LAWS.after("melt")
def a_cell_loses_1_at_most_and_never_goes_below_0(case: Case, old: State, new: State, now: int) -> bool:
    return all(
        is_now in (was, max(was - 1, 0)) for was, is_now in zip(chain(*old.ice), chain(*new.ice), strict=True)
    )


@LAWS.after("melt")
def ice_melts_if_two_of_its_four_sides_are_bare(case: Case, old: State, new: State, now: int) -> bool:
    icy = {cell for cell in cells(len(old.ice)) if at(old.ice, cell)}
    bare = Counter(cell for cell in icy for way in (UP, DOWN, LEFT, RIGHT) if moved(cell, way) not in icy)
    return all((at(new.ice, cell) < at(old.ice, cell)) == (bare[cell] >= 2) for cell in icy)


@LAWS.at_the_end
def a_lump_has_at_least_the_longest_icy_stretch_and_at_most_all_the_ice(
    case: Case, end: Step[State], answer: list[int]
) -> bool:
    ice = end.state.ice
    longest = max(sum(run) for line in (*ice, *zip(*ice, strict=True)) for _, run in groupby(map(bool, line)))
    return answer[0] == sum(chain(*ice)) and longest <= answer[1] <= sum(map(bool, chain(*ice)))
