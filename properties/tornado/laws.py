"""What is true of every right run of BOJ 20057."""

from oracles.grids import Cell, at, changed, is_inside, moved
from oracles.tornado.model import Case, State, parse
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


def _all_sand(state: State) -> int:
    return sum(map(sum, state.sand)) + state.carried + state.lost


@LAWS.after()
def sand_is_conserved(case: Case, old: State, new: State, step: int) -> bool:
    return _all_sand(new) == _all_sand(old)


@LAWS.after("lift")
def the_tornado_goes_on_or_turns_left_and_empties_its_cell(
    case: Case, old: State, new: State, step: int
) -> bool:
    down, right = old.direction
    is_on_course = (
        new.direction in (old.direction, (-right, down)) and moved(old.tornado, new.direction) == new.tornado
    )
    return is_on_course and new.sand == changed(old.sand, {new.tornado: 0})


@LAWS.after("scatter")
def the_shares_are_45_percent_less_what_nine_roundings_lose(
    case: Case, old: State, new: State, step: int
) -> bool:
    return 0 <= 45 * old.carried - 100 * (old.carried - new.carried) < 900


@LAWS.after("scatter", "drop")
def sand_lands_within_two_steps_and_alike_on_both_sides(
    case: Case, old: State, new: State, step: int
) -> bool:
    (row, column), size = new.tornado, len(new.sand)
    near = {
        (row + down, column + right)
        for down in range(-2, 3)
        for right in range(-2, 3)
        if abs(down) + abs(right) <= 2
    }
    gains = {cell: at(new.sand, cell) - at(old.sand, cell) for cell in near if is_inside(size, cell)}

    def mirrored(cell: Cell) -> Cell:
        return (cell[0], 2 * column - cell[1]) if new.direction[0] else (2 * row - cell[0], cell[1])

    is_near = new.sand == changed(old.sand, {cell: at(new.sand, cell) for cell in gains})
    return is_near and all(0 <= gain == gains.get(mirrored(cell), gain) for cell, gain in gains.items())


@LAWS.at_the_end
def the_tornado_ends_at_the_top_left_after_a_step_to_every_cell(
    case: Case, end: Step[State], answer: list[int]
) -> bool:
    return (end.round, end.state.tornado, answer) == (len(case.sand) ** 2 - 1, (0, 0), [end.state.lost])
