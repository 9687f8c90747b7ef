from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sharkcheck.problem.picture import Difference, Item, Kind, Picture, differences

ANT = Kind("ant")
UP, DOWN = Item(ANT, direction=(-1, 0)), Item(ANT, direction=(1, 0))

names = st.sampled_from("ab")
grids = st.lists(st.lists(st.integers(0, 1), min_size=1, max_size=2), min_size=1, max_size=2)
pictures = st.builds(Picture, st.dictionaries(names, grids), st.dictionaries(names, st.integers(0, 1)))


@given(pictures, pictures)
def test_pictures_have_differences_exactly_when_they_are_unequal(one, other):
    found = differences(one, other)
    assert bool(found) == (one != other)
    assert set(differences(other, one)) == {(name, at, got, expected) for name, at, expected, got in found}
    assert differences(one, one) == []


@pytest.mark.parametrize(
    "rows",
    [["10", "01"], "10\n01\n", [[1, 0], (0, 1)], [[True, False], [False, True]], np.eye(2, dtype=np.int8)],
)
def test_a_grid_may_be_given_in_any_usual_form(rows):
    assert {Picture({"map": rows}), Picture({"map": [["1", "0"], ["0", "1"]]})} == {Picture({"map": rows})}


def test_a_flat_list_is_one_row_and_a_cell_may_hold_a_list():
    assert Picture({"belt": [3, None, 4]}).grids["belt"] == (("3", "", "4"),)
    assert Picture({"trees": [[[1, 2], []]]}).grids["trees"] == (("1 2", ""),)


def test_a_picture_does_not_change_with_the_state():
    rows, queue = [[0]], [1]
    picture = Picture({"map": rows}, {"queue": queue})
    rows[0][0] = queue[0] = 9
    assert picture == Picture({"map": [[0]]}, {"queue": [1]})


def test_equal_values_do_not_differ_by_their_order_or_their_address():
    class Robot:
        def __init__(self):
            self.fuel = 2

    robots = Robot(), Robot()
    one = Picture(values={"seen": {8, 0}, "cost": {1: 2, 3: 4}, "robot": robots[0]})
    assert one == Picture(values={"robot": robots[1], "cost": {3: 4, 1: 2}, "seen": {0, 8}})


def test_differences_are_numbered_from_the_origin_and_cover_what_one_side_lacks():
    expected = Picture({"map": ["ab"]}, {"time": 1}, origin=1)
    got = Picture({"map": ["ax", "c"]}, {"fuel": 0}, origin=1)
    assert differences(expected, got) == [
        Difference("map", (1, 2), "b", "x"),
        Difference("map", (2, 1), None, "c"),
        Difference("time", None, "1", None),
        Difference("fuel", None, None, "0"),
    ]


def test_cells_differ_in_their_items_and_not_in_the_order_of_these():
    [found] = differences(
        Picture({"g": [[[UP, DOWN], [UP, UP]]]}), Picture({"g": [[[DOWN, UP], [DOWN, UP]]]})
    )
    assert (found.at, found.missing, found.extra) == ((0, 1), [UP], [DOWN])


def test_any_state_has_a_picture():
    class Named(NamedTuple):
        map: list
        time: int

    @dataclass
    class Record:
        map: list
        time: int

    wanted = Picture({"map": ["#.", ".."]}, {"time": 3})
    for state in (wanted, {"map": ["#.", ".."], "time": 3}, Named(["#.", ".."], 3), Record(["#.", ".."], 3)):
        assert Picture.of(state) == wanted
    assert Picture.of([[1, 2]]) == Picture({"state": [[1, 2]]})
    assert Picture.of([1, 2]) == Picture(values={"state": [1, 2]})
    assert Picture.of(None) == Picture(values={"state": None})
