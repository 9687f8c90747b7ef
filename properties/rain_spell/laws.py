"""What is true of every right run of BOJ 21610."""

from itertools import chain

from oracles.grids import DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT, Cell, at, cells, moved
from oracles.rain_spell.model import Case, State, parse
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


def _gains(old: State, new: State) -> dict[Cell, int]:
    gains = {cell: at(new.water, cell) - at(old.water, cell) for cell in cells(len(old.water))}
    return {cell: gain for cell, gain in gains.items() if gain}


@LAWS.after("drift")
def the_clouds_keep_their_shape(case: Case, old: State, new: State, now: int) -> bool:
    size, (heading, distance) = len(case.water), case.moves[now - 1]
    down = (heading in (6, 7, 8)) - (heading in (2, 3, 4))
    right = (heading in (4, 5, 6)) - (heading in (8, 1, 2))
    back = [
        ((row - down * distance) % size, (column - right * distance) % size) for row, column in new.clouds
    ]
    return sorted(back) == list(old.clouds) and not _gains(old, new)


@LAWS.after("rain")
def each_cloud_gives_1_to_its_cell(case: Case, old: State, new: State, now: int) -> bool:
    return _gains(old, new) == dict.fromkeys(old.clouds, 1) and new.wet == old.clouds


@LAWS.after("boost")
def only_wet_cells_gain_and_no_more_than_they_have_corners(
    case: Case, old: State, new: State, now: int
) -> bool:
    edges = (0, len(case.water) - 1)
    return all(
        (row, column) in old.wet and 0 < gain <= (2 - (row in edges)) * (2 - (column in edges))
        for (row, column), gain in _gains(old, new).items()
    )


@LAWS.after("boost")
def wet_cells_that_touch_at_a_corner_boost_each_other(case: Case, old: State, new: State, now: int) -> bool:
    wet, gains = set(old.wet), _gains(old, new)
    corners = (UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT)
    return all(gains.get(cell, 0) >= sum(moved(cell, way) in wet for way in corners) for cell in wet)


@LAWS.after("form")
def a_new_cloud_costs_2_and_is_never_over_a_wet_cell(case: Case, old: State, new: State, now: int) -> bool:
    is_paid = _gains(old, new) == dict.fromkeys(new.clouds, -2) and min(chain(*new.water)) >= 0
    return is_paid and set(new.clouds).isdisjoint(old.wet)


@LAWS.after("form")
def a_dry_cell_with_no_cloud_has_less_than_2(case: Case, old: State, new: State, now: int) -> bool:
    return all(at(new.water, cell) < 2 for cell in set(cells(len(case.water))) - {*old.wet, *new.clouds})


@LAWS.at_the_end
def the_answer_is_the_water_after_the_last_clouds_form(
    case: Case, end: Step[State], answer: list[int]
) -> bool:
    return end[:2] == (len(case.moves), "form") and answer == [sum(chain(*end.state.water))]
