"""A state as a multiset of facts, such as "two fish head north at (1, 3)".

A variable often holds only part of the state: the fish's cells without their headings, say. A view names that
part. Projecting the oracle's state onto the same view makes the two comparable.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from properties.sharks.board import Board, Direction, Tile
from properties.sharks.tracer.game import Thing

Cell = tuple[int, int]
"""Row and column, counted from 0."""


class Fact(NamedTuple):
    """One fish, shark or smell. The parts that are outside the view are None."""

    cell: Cell | None = None
    heading: Direction | None = None
    number: int | None = None


Facts = Mapping[Fact, int]
"""How many there are of each. No count is zero."""


class TableEntry(NamedTuple):
    """One row of a variable's table: the fact that it was read as, and the raw numbers behind that."""

    fact: Fact
    many: int
    """How many the row stands for. If it cannot be read this is 0, and `fact` has only the readable parts."""
    code: tuple[int | None, ...] = ()
    """The numbers that were read as a heading, or else those that made the row unreadable."""
    rest: tuple[int | None, ...] = ()
    """The columns that the layout ignores. One of them could be a flag such as "dead"."""


def tally(entries: Iterable[TableEntry]) -> Facts:
    """Return the facts that the readable entries add up to."""
    facts: dict[Fact, int] = {}
    for fact, many, _, _ in entries:
        if many:
            facts[fact] = facts.get(fact, 0) + many
    return facts


class View(NamedTuple):
    """Which parts of a thing a variable holds."""

    thing: Thing
    cell: bool = False
    heading: bool = False
    number: bool = False

    @property
    def parts(self) -> int:
        return self.cell + self.heading + self.number

    def covers(self, other: "View") -> bool:
        """Return whether this view has every part that the other has."""
        return self.thing == other.thing and all(
            mine or not theirs for mine, theirs in zip(self[1:], other[1:], strict=True)
        )

    def of(self, fact: Fact) -> Fact:
        """Return the fact with only the parts that are in this view."""
        return Fact(
            fact.cell if self.cell else None,
            fact.heading if self.heading else None,
            fact.number if self.number else None,
        )


FISH = View("fish", cell=True, heading=True, number=True)
FISH_CELLS = View("fish", cell=True)
FISH_NUMBERS = View("fish", number=True)
SHARK_CELL = View("shark", cell=True)
SHARK_HEADING = View("shark", heading=True)
SMELL = View("smell", cell=True)


def facts_of(board: Board, view: View) -> Facts:
    """Return what the board shows in this view."""
    facts: Counter[Fact] = Counter()
    for fact, many in _all_about(board, view.thing):
        facts[view.of(fact)] += many
    return dict(facts)


def project(facts: Facts, view: View) -> Facts:
    """Return the facts with only the parts that are in the view."""
    return tally(TableEntry(view.of(fact), many) for fact, many in facts.items())


def tiles(board: Board) -> Iterator[tuple[Cell, Tile]]:
    return (((r, c), tile) for r, row in enumerate(board.tiles) for c, tile in enumerate(row))


def _all_about(board: Board, thing: Thing) -> Iterator[tuple[Fact, int]]:
    for cell, tile in tiles(board):
        if thing == "fish":
            yield from ((Fact(cell, fish.direction, fish.number), fish.many) for fish in tile.fish)
        elif thing == "shark" and tile.shark:
            yield Fact(cell, tile.shark.direction), 1
        elif thing == "smell" and tile.smell is not None:
            yield Fact(cell), 1


def excess(these: Facts, those: Facts) -> Facts:
    """Return the multiset difference: what `these` has more of than `those`."""
    return {fact: many - those.get(fact, 0) for fact, many in these.items() if many > those.get(fact, 0)}


def size(facts: Facts) -> int:
    return sum(facts.values())


def similarity(these: Facts, those: Facts) -> float:
    """Return the Jaccard index of two multisets: 0 if they share nothing, 1 if they are equal."""
    only_these = size(excess(these, those))
    return (size(these) - only_these) / (size(those) + only_these or 1)
