"""How a value holds a crowd of things on a grid. Nothing here knows a problem.

Every layout is the same idea: read the value as a table (`values.py`), and give its columns their meanings.
A grid of lists, counts by cell and heading, a list of objects, a Counter and a table by number differ only
in the route to their records and in which column is which.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from properties.frame import Direction
from sharkcheck.tracing.facts import Cell, Entry, Fact, Facts, View
from sharkcheck.tracing.values import Route, Row, Value

MARGINS = (0, 1, 2)
"""What the top left cell may be called: more than 0 if it is counted from 1, or the grid is padded."""


class Sea(NamedTuple):
    rows: int
    columns: int
    headings: tuple[Direction, ...]
    """In the order in which they turn."""

    @property
    def groups(self) -> dict[int, int]:
        """A flat list may hold a count for each heading of each cell, or a pair for each cell."""
        cells, headings = self.rows * self.columns, len(self.headings)
        return {cells * headings: headings, 2 * cells: 2, 2 * self.columns: 2}


@dataclass(frozen=True)
class Place:
    """The columns that give a cell."""

    first: int
    span: int
    corner: Row
    """What they hold for the cell one down and one across from the top left, which tells numberings apart."""
    transposed: bool
    cells: Mapping[Row, Cell] = field(compare=False)

    @property
    def margin(self) -> int | None:
        return (self.corner[0] or 0) - 1 if self.span == 2 else None

    def mirrored(self) -> "Place":
        """With row and column exchanged."""
        cells = {key[::-1]: cell for key, cell in self.cells.items()}
        return replace(self, transposed=not self.transposed, cells=cells)

    def key(self, row: Row) -> Row:
        return row[self.first : self.first + self.span]

    def cell(self, row: Row) -> Cell | None:
        return self.cells.get(row[self.first : self.first + self.span])


class Compass(NamedTuple):
    """What a program's values for headings mean."""

    meanings: tuple[tuple[Row, Direction], ...]
    wraps: bool = False
    """Whether a number out of range is taken modulo the number of headings."""

    def heading(self, value: Row) -> Direction | None:
        if self.wraps and value and value[0] is not None:
            return self.meanings[(value[0] - (self.meanings[0][0][0] or 0)) % len(self.meanings)][1]
        return next((heading for known, heading in self.meanings if known == value), None)


_NO_COMPASS = Compass(())


class Weight(NamedTuple):
    """The column that says how many there are, or whether there is one."""

    column: int
    flags_dead: bool = False


@dataclass(frozen=True, eq=False)
class Layout:
    route: Route
    place: Place | None = None
    weight: Weight | None = None
    number: tuple[int, int] | None = None
    """Its column, and what must be added to it."""
    heading: slice | None = None
    compass: Compass = _NO_COMPASS

    @cached_property
    def view(self) -> View:
        return View("fish", self.place is not None, self.heading is not None, self.number is not None)

    @property
    def shape(self) -> object:
        """All but the compass."""
        heading = self.heading and (self.heading.start, self.heading.stop)
        return self.route, self.place, self.weight, self.number, heading

    def read(self, value: Value) -> Facts:
        if self not in value.readings:
            facts: dict[Fact, int] = {}
            for fact, many, _ in self.entries(value):
                facts[fact] = facts.get(fact, 0) + many
            value.readings[self] = facts
        return value.readings[self]  # type: ignore[no-any-return]

    def entries(self, value: Value) -> Iterator[tuple[Fact, int, Row]]:
        """A row that makes no sense is no fish: it is padding, an empty cell or a mark for the shark."""
        for row in value.table(self.route):
            cell = heading = number = None
            many = weight_of(row, self.weight)
            if many <= 0:
                continue
            if self.place and (cell := self.place.cell(row)) is None:
                continue
            if self.heading and (heading := self.compass.heading(row[self.heading])) is None:
                continue
            if self.number:
                if (number := at(row, self.number[0])) is None:
                    continue
                number += self.number[1]
            yield Fact(cell, heading, number), many, row

    def parse(self, value: Value) -> Iterator[Entry]:
        """The rows that `entries` reads, and also those that it leaves out although they are not empty."""
        keys = value.keys(self.route)
        for row in value.table(self.route):
            if many := weight_of(row, self.weight):
                fact = self._fact(row)
                code = row[self.heading] if self.heading else ()
                if self.place and not fact.cell:
                    yield Entry(fact, 0, self.place.key(row))
                elif many < 0 or (self.heading and not fact.heading):
                    yield Entry(fact, 0, (*code, min(many, 0)))
                else:
                    yield Entry(fact, many, code, self._rest(row, keys))

    def _fact(self, row: Row) -> Fact:
        number = at(row, self.number[0]) if self.number else None
        return Fact(
            self.place.cell(row) if self.place else None,
            self.compass.heading(row[self.heading]) if self.heading else None,
            number + self.number[1] if self.number and number is not None else None,
        )

    def _rest(self, row: Row, keys: int) -> Row:
        """The columns that are given no meaning. The last key only tells records apart."""
        used = [keys - 1, *(each[0] for each in (self.weight, self.number) if each)]
        used += range(self.place.first, self.place.first + self.place.span) if self.place else ()
        used += range(len(row))[self.heading] if self.heading else ()
        return tuple(number for column, number in enumerate(row) if column not in used)


def at(row: Row, column: int) -> int | None:
    return row[column] if column < len(row) else None


def weight_of(row: Row, weight: Weight | None) -> int:
    if weight is None:
        return 1
    many = at(row, weight.column)
    return int(many == 0) if weight.flags_dead else many or 0


@cache
def _places(width: int, sea: Sea) -> list[Place]:
    """Two columns side by side, in either order; or one, which counts along the rows of the grid."""
    cells = [(row, column) for row in range(sea.rows) for column in range(sea.columns)]
    found = []
    for margin, way in product(MARGINS, (1, -1)):
        pairs: dict[Row, Cell] = {(r + margin, c + margin)[::way]: (r, c) for r, c in cells}
        found += [Place(first, 2, (margin + 1, margin + 1), way < 0, pairs) for first in range(width - 1)]
    for margin, padding in ((0, 0), (1, 1), (1, 2)):
        stride = sea.columns + padding
        flat: dict[Row, Cell] = {((r + margin) * stride + c + margin,): (r, c) for r, c in cells}
        found += [Place(first, 1, ((margin + 1) * (stride + 1),), False, flat) for first in range(width)]
    return found


def reached(table: Sequence[Row], sea: Sea) -> Iterator[tuple[Place, set[Cell]]]:
    """Each way to read cells from the table, and the cells that it then names."""
    keys: dict[tuple[int, int], set[Row]] = {}
    for place in _places(max(map(len, table), default=0), sea):
        first, span = columns = place.first, place.span
        if columns not in keys:
            keys[columns] = {row[first : first + span] for row in table}
        yield place, {place.cells[key] for key in place.cells.keys() & keys[columns]}
