"""Draw what a program holds beside what it should hold, and choose one difference to put in words.

The two boards are drawn so that they can differ only in the view that was read. The differences between their
pictures are therefore exactly the program's errors, and the sentence is about a cell that the report marks.
"""

from collections.abc import Iterable, Set
from math import dist
from typing import NamedTuple

from properties.sharks.board import Board, Swimmer, Tile, picture_of
from properties.sharks.tracer.facts import (
    SHARK_CELL,
    SHARK_HEADING,
    SMELL,
    Cell,
    Fact,
    Facts,
    View,
    excess,
    tiles,
)
from properties.sharks.tracer.game_tree import Checkpoint
from sharkcheck.problem.picture import Item, Picture, differences


class FactCount(NamedTuple):
    fact: Fact
    many: int
    """0 says that there is none."""


class Comparison(NamedTuple):
    """Two pictures, and the difference to quote: what was `found`, where the rules give `wanted`."""

    view: View
    found: FactCount
    wanted: FactCount
    expected: Picture
    got: Picture
    checkpoint: Checkpoint


def compare(checkpoint: Checkpoint, view: View, facts: Facts, unseen: Set[View] = frozenset()) -> Comparison:
    """Compare a program's facts, which must be wrong, with the checkpoint's.

    What is `unseen` is left off both boards. Everything else outside the view is drawn as the rules have it.
    """
    # A wrong shark is drawn among the fish that it chose from.
    behind = checkpoint.before if view == SHARK_CELL and checkpoint.before else checkpoint
    hidden = {each for each in unseen if each.thing != view.thing}
    expected, got = (
        picture_of(_without(draw(checkpoint, view, each, behind), hidden))
        for each in (checkpoint.facts(view), facts)
    )
    unequal = differences(expected, got)
    cells = [((each.at[0] - got.origin, each.at[1] - got.origin), each) for each in unequal if each.at]
    found = _facts(view, ((cell, item) for cell, each in cells for item in each.extra))
    wanted = _facts(view, ((cell, item) for cell, each in cells for item in each.missing))
    return Comparison(view, *_clearest(found, wanted), expected, got, checkpoint)


def _facts(view: View, items: Iterable[tuple[Cell, Item]]) -> Facts:
    """Return the facts that these items of a picture show. A fish's label is its number."""
    return {
        view.of(Fact(cell, item.direction, int(item.label) if view.number else None)): item.many or 1
        for cell, item in items
    }


def _without(board: Board, hidden: Set[View]) -> Board:
    def bare(tile: Tile) -> Tile:
        shark = Swimmer(None) if tile.shark and SHARK_HEADING in hidden else tile.shark
        return tile._replace(
            shark=None if SHARK_CELL in hidden else shark, smell=None if SMELL in hidden else tile.smell
        )

    return Board(tuple(tuple(map(bare, row)) for row in board.tiles), board.origin)


def _clearest(got: Facts, expected: Facts) -> tuple[FactCount, FactCount]:
    """Return the same fish in two places if there seems to be one, or else one fact with its two counts."""
    extra, missing = excess(got, expected), excess(expected, got)
    pairs = [
        (one, other)
        for one in extra
        for other in missing
        if one.number == other.number and got[one] == extra[one] == missing[other] == expected[other]
    ]
    if pairs:
        one, other = min(pairs, key=lambda pair: _remoteness(*pair))
        return FactCount(one, got[one]), FactCount(other, expected[other])
    fact = min(missing if any(fact.number for fact in missing) else extra or missing)
    return FactCount(fact, got.get(fact, 0)), FactCount(fact, expected.get(fact, 0))


def _remoteness(one: Fact, other: Fact) -> tuple[float, ...]:
    """Return a sort key for pairs. A fish that turned wrongly is likelier the cause than one pushed aside."""
    if one.number is not None:
        return one.heading == other.heading, one.number
    return (dist(one.cell or (0, 0), other.cell or (0, 0)),)


def draw(checkpoint: Checkpoint, view: View, facts: Facts, behind: Checkpoint) -> Board:
    """Return the board of `behind`, with these facts in place of what it shows in their view."""
    board = checkpoint.frame.board
    fish_cells = {fact.number: fact.cell for fact in checkpoint.facts(View("fish", cell=True, number=True))}
    shark_cell = next((fact.cell for fact in checkpoint.facts(View("shark", cell=True))), None)
    is_hunt = any(tile.marks for _, tile in tiles(board)) and not checkpoint.numbered

    def tile(cell: Cell) -> Tile:
        plain = behind.frame.board.tiles[cell[0]][cell[1]]._replace(marks=())
        if view.thing == "fish":
            plain = Tile() if is_hunt else plain  # the program's shark may have gone another way
            here = sorted(fact for fact in facts if (fact.cell or fish_cells.get(fact.number)) == cell)
            return plain._replace(
                fish=tuple(Swimmer(each.heading, facts[each], each.number) for each in here)
            )
        if view.thing == "shark":
            wrong_first = sorted(facts, key=lambda fact: fact in checkpoint.facts(view))  # a tile holds one
            sharks = (Swimmer(fact.heading) for fact in wrong_first if (fact.cell or shark_cell) == cell)
            return plain._replace(shark=next(sharks, None))
        return Tile(shark=plain.shark, smell=_age(checkpoint, cell) if Fact(cell) in facts else None)

    rows = (tuple(tile((r, c)) for c in range(len(row))) for r, row in enumerate(board.tiles))
    return Board(tuple(rows), board.origin)


def _age(checkpoint: Checkpoint, cell: Cell) -> int:
    """Return the age to draw. Smell that should have gone has aged on, and smell never made is new."""
    for earlier in checkpoint.history():
        if (age := earlier.frame.board.tiles[cell[0]][cell[1]].smell) is not None:
            return age + checkpoint.frame.round - earlier.frame.round
    return 1
