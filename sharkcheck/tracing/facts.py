"""A state as bags of facts, so that a variable that holds only part of it can still be compared with it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from properties.frame import Board, Direction, Tile
from properties.watch import Thing

Cell = tuple[int, int]
"""Row and column, counted from 0."""


class Fact(NamedTuple):
    cell: Cell | None = None
    heading: Direction | None = None
    number: int | None = None


Facts = Mapping[Fact, int]
"""How many there are of each. No count is zero."""


class Entry(NamedTuple):
    """One record of a variable: what it is read as, and the numbers on which that reading rests."""

    fact: Fact
    many: int
    """0 if the record cannot be read. Then `fact` has only the parts that can."""
    code: tuple[int | None, ...] = ()
    """The numbers that were read as a heading; or those that keep the record from being read."""
    rest: tuple[int | None, ...] = ()
    """What the reading passes over, though it might say that the record stands for something else."""


def counted(entries: Iterable[Entry]) -> Facts:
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
        return self.thing == other.thing and all(
            mine or not theirs for mine, theirs in zip(self[1:], other[1:], strict=True)
        )

    def of(self, fact: Fact) -> Fact:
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
    facts: Counter[Fact] = Counter()
    for fact, many in _all_about(board, view.thing):
        facts[view.of(fact)] += many
    return dict(facts)


def narrowed(facts: Facts, view: View) -> Facts:
    """The same facts, with only the parts that are in the view."""
    return counted(Entry(view.of(fact), many) for fact, many in facts.items())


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


def beyond(these: Facts, those: Facts) -> Facts:
    """What the first has more of than the second."""
    return {fact: many - those.get(fact, 0) for fact, many in these.items() if many > those.get(fact, 0)}


def size(facts: Facts) -> int:
    return sum(facts.values())


def likeness(these: Facts, those: Facts) -> float:
    """From 0, with nothing in common, to 1."""
    only_these = size(beyond(these, those))
    return (size(these) - only_these) / (size(those) + only_these or 1)
