"""A state as a picture, and the one way to compare two states.

A picture is named grids and named values, and knows no problem:

    Picture(grids={"map": ["#..", ".#."]}, values={"time": 3})

The suite, the diagnosis, the tracer and the replay all find what is wrong by calling `differences` on two
pictures. `sharkcheck.drawing` puts the result in words, and draws it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, fields, is_dataclass
from functools import partial
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from sharkcheck.problem.phrase import Phrase, Words

Direction = tuple[int, int]
"""Rows down and columns right: one of the eight steps to a neighbouring cell."""
Name = Words


class Icon(NamedTuple):
    """A small drawing for the HTML page."""

    path: str
    """SVG path data."""
    width: int
    height: int
    filled: bool = True


class Kind(NamedTuple):
    """A kind of thing that stands in cells, and how it is drawn."""

    name: Name
    style: Literal["piece", "figure", "tint", "step"] = "piece"
    """A piece is one of many. A figure is drawn large. A tint colours its cell. Steps are labelled 1, 2, ...
    and are joined by a line from where the figure last was."""
    symbol: str = ""
    """Stands for it in text, and on the page if it has no icon."""
    icon: Icon | None = None


class Item(NamedTuple):
    """One thing in a cell, for a cell that needs more than a string or a number."""

    kind: Kind
    label: str = ""
    direction: Direction | None = None
    many: int | None = None


Cell = str | tuple[Item, ...]
"""The empty cell is "". The order of a cell's items matters only to how it is drawn."""
Grid = tuple[tuple[Cell, ...], ...]


@dataclass(frozen=True, init=False)
class Picture:
    """What a state looks like. It copies what it is given, so the state may change afterwards."""

    grids: Mapping[Name, Grid]
    values: Mapping[Name, str]
    origin: int
    """The number of the first row and of the first column."""
    legend: Mapping[Item, Name] = field(compare=False, repr=False)
    """Examples of items, each with what it means."""

    def __init__(
        self,
        grids: Mapping[Any, Iterable[Any]] | None = None,
        values: Mapping[Any, object] | None = None,
        *,
        origin: int = 0,
        legend: Mapping[Item, Name] | None = None,
    ) -> None:
        """Take grids as rows of cells. A cell is a string, a number, None, an Item, or a list of these."""
        vars(self).update(
            grids={_name(name): _grid(rows) for name, rows in (grids or {}).items()},
            values={_name(name): _text(value) for name, value in (values or {}).items()},
            origin=int(origin),
            legend=dict(legend or {}),
        )

    def __hash__(self) -> int:
        return hash((frozenset(self.grids.items()), frozenset(self.values.items())))

    @classmethod
    def of(cls, state: object) -> Picture:
        """Return a picture of any state, for a problem that does not say how to draw one.

        The parts of a dict, a named tuple or an object keep their names. A part that is rows of equal length
        becomes a grid, and any other a value.
        """
        if isinstance(state, Picture):
            return state
        parts = {name: _plain(part) for name, part in (_parts(state) or {"state": state}).items()}
        grids = {name: part for name, part in parts.items() if _is_table(part)}
        return cls(grids, {name: part for name, part in parts.items() if name not in grids})


class Difference(NamedTuple):
    """One cell or one value in which two pictures differ. A picture that lacks it has None."""

    name: Name
    """Of the grid or the value."""
    at: tuple[int, int] | None
    """The row and column, numbered from the picture's origin. None for a value."""
    expected: Cell | None
    got: Cell | None

    @property
    def missing(self) -> list[Item]:
        """The items that only the expected cell has."""
        return list((_items(self.expected) - _items(self.got)).elements())

    @property
    def extra(self) -> list[Item]:
        """The items that only the other cell has."""
        return list((_items(self.got) - _items(self.expected)).elements())


def differences(expected: Picture, got: Picture) -> list[Difference]:
    """List everything in which two pictures differ: each grid's cells row by row, and then the values."""
    found = [
        Difference(name, at, one, other)
        for name in {**expected.grids, **got.grids}
        for at, one, other in _unequal(expected.grids.get(name, ()), got.grids.get(name, ()), expected.origin)
    ]
    for name in {**expected.values, **got.values}:
        if expected.values.get(name) != got.values.get(name):
            found.append(Difference(name, None, expected.values.get(name), got.values.get(name)))
    return found


def _unequal(left: Grid, right: Grid, origin: int) -> Iterator[tuple[tuple[int, int], Any, Any]]:
    for row, (ones, others) in enumerate(zip_longest(left, right, fillvalue=()), origin):
        if ones == others:
            continue
        for column, (one, other) in enumerate(zip_longest(ones, others), origin):
            if one != other and not _is_reordering(one, other):
                yield (row, column), one, other


def _is_reordering(one: Cell | None, other: Cell | None) -> bool:
    is_possible = isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other) > 1
    return is_possible and _items(one) == _items(other)


def _items(cell: Cell | None) -> Counter[Item]:
    return Counter(cell if isinstance(cell, tuple) else ())


def _name(name: object) -> Name:
    return name if isinstance(name, Phrase) else str(name)


def _plain(value: Any) -> Any:
    """Turn a numpy array or number into Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def _grid(given: Iterable[Any]) -> Grid:
    """Take a text as its lines, a line as its characters, and a flat list as one row."""
    rows: list[Any] = given.splitlines() if isinstance(given, str) else list(_plain(given))
    if any(isinstance(row, Item) or not isinstance(row, Iterable) for row in rows):
        rows = [rows]
    return tuple(tuple(map(_cell, row)) for row in rows)


def _cell(value: Any) -> Cell:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, int):
        return str(int(value))
    if isinstance(value, Item):
        return (value,)
    if isinstance(value, list | tuple):
        if all(isinstance(part, Item) for part in value):
            return tuple(value) or ""
        return " ".join(map(_text, value))
    return "" if value is None else _text(value)


def _text(given: Any, within: tuple[int, ...] = ()) -> str:
    """Write a value so that equal values read the same, whatever a set's order or an object's address."""
    if id(given) in within:  # it holds itself
        return "..."
    value, inner = _plain(given), partial(_text, within=(*within, id(given)))
    if isinstance(value, Mapping):
        return "{" + ", ".join(sorted(f"{inner(key)}: {inner(part)}" for key, part in value.items())) + "}"
    if isinstance(value, Set):
        return "{" + ", ".join(sorted(map(inner, value))) + "}"
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        inside = ", ".join(map(inner, value))
        return f"({inside})" if isinstance(value, tuple) else f"[{inside}]"
    if repr(value) == object.__repr__(value):
        return f"{type(value).__name__}{inner(_parts(value))}"
    return repr(value) if within else str(value)


def _parts(state: Any) -> Mapping[Any, Any]:
    if isinstance(state, Mapping):
        return state if all(isinstance(name, str) for name in state) else {}
    if is_dataclass(state):
        return {part.name: getattr(state, part.name) for part in fields(state)}
    if hasattr(state, "_asdict"):
        return dict(state._asdict())
    return {name: part for name, part in getattr(state, "__dict__", {}).items() if not name.startswith("_")}


def _is_table(value: object) -> bool:
    if not isinstance(value, list | tuple) or not all(type(row) in (list, tuple, str) for row in value):
        return False
    return len(set(map(len, value))) == 1
