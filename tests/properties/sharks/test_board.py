import re

import pytest
from rich.cells import cell_len

from properties.sharks.board import Board, Swimmer, Tile, picture_of
from sharkcheck.drawing.pictures import side_by_side
from sharkcheck.drawing.signs import ARROWS, without_arrows
from sharkcheck.drawing.words import describe
from sharkcheck.problem.picture import differences

TITLES = ("By the rules", "The program")


def board(first, size=4, origin=1):
    rows = [[Tile()] * size for _ in range(size)]
    rows[0][0] = first
    return picture_of(Board(tuple(map(tuple, rows)), origin))


def crowd(many):
    return Tile(tuple(Swimmer(way, many) for way in ARROWS), Swimmer(None), smell=2, marks=(1, 3))


def test_only_the_cells_that_differ_are_starred():
    shark = Tile(shark=Swimmer((1, 1)))
    left = Board(((Tile((Swimmer((0, -1), number=12),)), shark),), 0)
    right = Board(((Tile((Swimmer((1, 0), number=12),)), shark),), 0)
    assert side_by_side(picture_of(left), picture_of(right), TITLES).splitlines() == [
        "By the rules                            The program",
        "          0                 1                     0                 1",
        " +-----------------+-----------------+   +-----------------+-----------------+",
        "0|      * 12←      |       S↘        |  0|      * 12↓      |       S↘        |",
        " +-----------------+-----------------+   +-----------------+-----------------+",
        "7↗ = fish 7, heading up and right   S = the shark   * = the two differ here",
    ]


@pytest.mark.parametrize("arrows", [True, False])
@pytest.mark.parametrize(("many", "size"), [(1, 4), (999_999, 4), (1_000_000, 4), (10**14, 4), (25, 10)])
def test_crowded_boards_fit_and_lose_no_count(many, size, arrows):
    text = side_by_side(board(crowd(many), size), board(Tile(), size), TITLES, arrows)
    assert max(map(cell_len, text.splitlines())) <= 78
    signs = text.replace("|", " ").split()
    headings = [arrow if arrows else without_arrows(arrow) for arrow in ARROWS.values()]
    assert len({f"{heading}{many}" for heading in headings} & set(signs)) == 8
    assert text.isascii() != arrows


def test_a_count_wider_than_any_cell_is_broken_and_not_cut():
    text = side_by_side(board(Tile((Swimmer(None, int("7" * 31)),))), board(Tile()), TITLES)
    assert text.count("7") == 31
    assert max(map(cell_len, text.splitlines())) <= 78


def test_a_difference_in_smell_is_drawn_and_said():
    left, right = board(Tile(smell=1)), board(Tile(smell=2))
    assert re.findall(r"\* ~\d", side_by_side(left, right, TITLES)) == ["* ~1", "* ~2"]
    assert describe(differences(left, right)) == ["In the board at (1, 1): expected smell ~1, got smell ~2."]


def test_tiles_differ_in_what_they_hold_and_not_in_its_order():
    up, down = Swimmer((-1, 0)), Swimmer((1, 0))
    left = Board(((Tile((up, down)), Tile((up,)), Tile(smell=1), Tile()),), 0)
    right = Board(((Tile((down, up)), Tile((up._replace(many=2),)), Tile(smell=2), Tile()),), 0)
    assert [found.at for found in differences(picture_of(left), picture_of(right))] == [(0, 1), (0, 2)]
