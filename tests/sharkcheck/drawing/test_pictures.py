import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from sharkcheck.drawing.lines import paragraph
from sharkcheck.drawing.pictures import side_by_side
from sharkcheck.drawing.words import describe
from sharkcheck.problem.picture import Item, Kind, Picture, differences

TITLES = ("oracle", "mine")


def test_plain_cells_that_differ_are_in_brackets_and_values_are_starred():
    left = Picture({"map": ["#.", "*."]}, {"time": 3, "fuel": 1})
    right = Picture({"map": ["#.", ".."]}, {"time": 4, "fuel": 1})
    assert side_by_side(left, right, TITLES).splitlines() == [
        "oracle                                  mine",
        "   0  1                                    0  1",
        "0| #  .                                 0| #  .",
        "1|[*] .                                 1|[.] .",
        "* time: 3                               * time: 4",
        "fuel: 1                                 fuel: 1",
        "[ ] = the two differ here   * = the two differ here",
    ]
    assert describe(differences(left, right)) == [
        "In map at (1, 0): expected `*`, got `.`.",
        "For time: expected 3, got 4.",
    ]


def test_of_a_large_grid_the_part_that_differs_is_drawn():
    rows = [[0] * 200 for _ in range(100)]
    left = Picture({"map": rows})
    rows[99][150] = 7
    text = side_by_side(left, Picture({"map": rows}), TITLES)
    assert "[  7]" in text
    assert "Only rows 80-99 and columns 147-153 are shown, of 100 x 200." in text


def test_a_further_grid_is_drawn_only_if_it_differs():
    left, right = (Picture({"map": ["."], "walls": ["#"], "dust": [[dust]]}) for dust in (1, 2))
    text = side_by_side(left, right, TITLES)
    assert [name in text for name in ("map:", "walls:", "dust:")] == [True, False, True]


def test_of_a_long_value_the_part_that_differs_is_shown():
    left, right = (Picture(values={"queue": [*range(500), last]}) for last in (1111, 2222))
    for text in (side_by_side(left, right, TITLES), *describe(differences(left, right))):
        assert "1111]" in text
        assert "2222]" in text
        assert len(text) < 400


def test_words_name_only_the_items_that_differ_and_count_what_is_left_out():
    ant, dust = Item(Kind("ant"), "7", (0, 1)), Item(Kind("dust", "tint", "~"), "2")
    found = differences(Picture({"g": [[[ant, dust], ant, ant]]}), Picture({"g": [[ant, "", ""]]}))
    assert describe(found, most=1) == [
        "In g at (0, 0): expected dust ~2, got no such thing.",
        "There are 2 more differences.",
    ]


texts = st.text(max_size=3) | st.sampled_from(["\x1b[2J", "상어", "x" * 90, "a b\n" * 9])
grids = st.lists(st.lists(texts, max_size=30), max_size=3)
pictures = st.builds(
    Picture, st.dictionaries(texts, grids, max_size=2), st.dictionaries(texts, texts, max_size=2)
)


@pytest.mark.slow
@pytest.mark.parametrize("arrows", [True, False])
@given(pictures, pictures)
def test_any_two_pictures_fit_the_width_and_carry_no_control_code(arrows, left, right):
    lines = side_by_side(left, right, TITLES, arrows).split("\n")
    assert max(map(cell_len, lines)) <= 78
    assert "\x1b" not in "".join([*lines, *describe(differences(left, right))])


def test_korean_titles_stand_over_their_boards():
    titles = ("규칙대로 움직인 물고기와 상어와 냄새의 모습입니다", "프로그램")
    first, second, *_ = side_by_side(Picture({"map": ["."]}), Picture({"map": ["."]}), titles).splitlines()
    assert cell_len(first.removesuffix("프로그램")) == 40
    assert second == "모습입니다"


def test_a_title_cannot_carry_a_control_code():
    assert "\x1b" not in side_by_side(Picture({"map": ["."]}), Picture({"map": ["."]}), ("\x1b[2J", "b"))


def test_a_cell_is_not_split_between_lines():
    assert paragraph("It goes from (3, 2).", 17) == ["It goes from", "(3, 2)."]
