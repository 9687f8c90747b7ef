"""The ways in which a variable can store fish.

Every layout is the same idea: flatten the value into a table (`sharkcheck.tracing.tables`), and say which
columns hold the cell, the count, the number and the heading. A grid of lists, counts by cell and heading, a
list of objects, a Counter and a table by number differ only in the selector and in which column is which.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from properties.sharks.board import Direction
from properties.sharks.tracer.facts import Cell, Fact, Facts, TableEntry, View
from sharkcheck.problem.tracer import Value
from sharkcheck.tracing.tables import Row, Selector, key_count, table_of

MARGINS = (0, 1, 2)
"""The index that the top row may have: more than 0 if it is counted from 1, or the grid is padded."""


class Geometry(NamedTuple):
    """The size of a problem's grid, and its headings."""

    rows: int
    columns: int
    headings: tuple[Direction, ...]
    """In the order in which a fish turns."""

    @property
    def groups(self) -> dict[int, int]:
        """The group size for each length of flat list: a count for each heading, or a pair for each cell."""
        cells, headings = self.rows * self.columns, len(self.headings)
        return {cells * headings: headings, 2 * cells: 2, 2 * self.columns: 2}


@dataclass(frozen=True)
class CellColumns:
    """The columns that give a cell."""

    first: int
    span: int
    corner: Row
    """What they hold for the cell (1, 1). It tells two numberings apart."""
    transposed: bool
    cells: Mapping[Row, Cell] = field(compare=False)

    @property
    def margin(self) -> int | None:
        return (self.corner[0] or 0) - 1 if self.span == 2 else None

    def mirrored(self) -> "CellColumns":
        """Return the same columns with row and column exchanged."""
        cells = {key[::-1]: cell for key, cell in self.cells.items()}
        return replace(self, transposed=not self.transposed, cells=cells)

    def key(self, row: Row) -> Row:
        return row[self.first : self.first + self.span]

    def cell(self, row: Row) -> Cell | None:
        return self.cells.get(row[self.first : self.first + self.span])


class HeadingMap(NamedTuple):
    """Which direction each of a program's heading values means."""

    meanings: tuple[tuple[Row, Direction], ...]
    wraps: bool = False
    """Whether a number out of range is taken modulo the number of headings."""

    def heading(self, value: Row) -> Direction | None:
        if self.wraps and value and value[0] is not None:
            return self.meanings[(value[0] - (self.meanings[0][0][0] or 0)) % len(self.meanings)][1]
        return next((heading for known, heading in self.meanings if known == value), None)


_NO_HEADINGS = HeadingMap(())


class CountColumn(NamedTuple):
    """The column that holds how many fish a row stands for, or a flag that says that the fish is dead."""

    column: int
    flags_dead: bool = False


@dataclass(frozen=True, eq=False)
class FishLayout:
    """How one value stores fish: where its rows are, and what their columns mean."""

    selector: Selector
    place: CellColumns | None = None
    counter: CountColumn | None = None
    number: tuple[int, int] | None = None
    """The column of a fish's number, and what must be added to it."""
    heading: slice | None = None
    heading_map: HeadingMap = _NO_HEADINGS

    @cached_property
    def view(self) -> View:
        return View("fish", self.place is not None, self.heading is not None, self.number is not None)

    @property
    def shape(self) -> object:
        """Everything but the heading map, as a key."""
        heading = self.heading and (self.heading.start, self.heading.stop)
        return self.selector, self.place, self.counter, self.number, heading

    def read(self, value: Value) -> Facts:
        if self not in value.cache:
            facts: dict[Fact, int] = {}
            for fact, many, _ in self.entries(value):
                facts[fact] = facts.get(fact, 0) + many
            value.cache[self] = facts
        return value.cache[self]  # type: ignore[no-any-return]

    def entries(self, value: Value) -> Iterator[tuple[Fact, int, Row]]:
        """Yield the fact, count and row of each fish, skipping padding, empty cells and the shark's mark."""
        for row in table_of(value, self.selector):
            cell = heading = number = None
            many = count_of(row, self.counter)
            if many <= 0:
                continue
            if self.place and (cell := self.place.cell(row)) is None:
                continue
            if self.heading and (heading := self.heading_map.heading(row[self.heading])) is None:
                continue
            if self.number:
                if (number := at(row, self.number[0])) is None:
                    continue
                number += self.number[1]
            yield Fact(cell, heading, number), many, row

    def parse(self, value: Value) -> Iterator[TableEntry]:
        """Yield the rows that `entries` reads, and also those that it skips although they are not empty."""
        keys = key_count(value, self.selector)
        for row in table_of(value, self.selector):
            if many := count_of(row, self.counter):
                fact = self._fact(row)
                code = row[self.heading] if self.heading else ()
                if self.place and not fact.cell:
                    yield TableEntry(fact, 0, self.place.key(row))
                elif many < 0 or (self.heading and not fact.heading):
                    yield TableEntry(fact, 0, (*code, min(many, 0)))
                else:
                    yield TableEntry(fact, many, code, self._rest(row, keys))

    def _fact(self, row: Row) -> Fact:
        number = at(row, self.number[0]) if self.number else None
        return Fact(
            self.place.cell(row) if self.place else None,
            self.heading_map.heading(row[self.heading]) if self.heading else None,
            number + self.number[1] if self.number and number is not None else None,
        )

    def _rest(self, row: Row, keys: int) -> Row:
        """Return the columns that have no meaning in this layout, but for the last key, a mere position."""
        used = [keys - 1, *(each[0] for each in (self.counter, self.number) if each)]
        used += range(self.place.first, self.place.first + self.place.span) if self.place else ()
        used += range(len(row))[self.heading] if self.heading else ()
        return tuple(number for column, number in enumerate(row) if column not in used)


def at(row: Row, column: int) -> int | None:
    return row[column] if column < len(row) else None


def count_of(row: Row, counter: CountColumn | None) -> int:
    if counter is None:
        return 1
    many = at(row, counter.column)
    return int(many == 0) if counter.flags_dead else many or 0


@cache
def _places(width: int, geometry: Geometry) -> list[CellColumns]:
    """Return every way to store a cell: two adjacent columns in either order, or one row-major index."""
    cells = [(row, column) for row in range(geometry.rows) for column in range(geometry.columns)]
    found = []
    for margin, way in product(MARGINS, (1, -1)):
        pairs: dict[Row, Cell] = {(r + margin, c + margin)[::way]: (r, c) for r, c in cells}
        found += [
            CellColumns(first, 2, (margin + 1, margin + 1), way < 0, pairs) for first in range(width - 1)
        ]
    for margin, padding in ((0, 0), (1, 1), (1, 2)):
        stride = geometry.columns + padding
        flat: dict[Row, Cell] = {((r + margin) * stride + c + margin,): (r, c) for r, c in cells}
        found += [
            CellColumns(first, 1, ((margin + 1) * (stride + 1),), False, flat) for first in range(width)
        ]
    return found


def cell_readings(table: Sequence[Row], geometry: Geometry) -> Iterator[tuple[CellColumns, set[Cell]]]:
    """Yield each way to read cells from the table, with the cells that it then holds."""
    keys: dict[tuple[int, int], set[Row]] = {}
    for place in _places(max(map(len, table), default=0), geometry):
        first, span = columns = place.first, place.span
        if columns not in keys:
            keys[columns] = {row[first : first + span] for row in table}
        yield place, {place.cells[key] for key in place.cells.keys() & keys[columns]}
