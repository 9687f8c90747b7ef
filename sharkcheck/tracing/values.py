"""A variable's value, and the tables of numbers that it can be read as."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from sharkcheck.tracing.recorder import MOST_DEPTH

Data = int | tuple[Any, ...] | None
Row = tuple[int | None, ...]

Route = tuple[int | None, ...]
"""The way from a value down to its records. A step takes one item; EACH takes them all; and a negative step
cuts a flat list into groups of that many, or a number into two digits in that base."""
EACH = None

_LONGEST_ROUTE = 4
_LONGEST_RECORD = 10
_MOST_RECORDS = 520
_BASES = (8, 10, 16)
"""In which two small numbers may be packed into one."""
_FEW = 3


class Pairs(tuple[tuple[Data, Data], ...]):
    """A dictionary."""


def frozen(data: object, depth: int = 0) -> Data:
    if depth > 2 * MOST_DEPTH:
        return None
    if isinstance(data, list):
        return tuple([item if type(item) is int else frozen(item, depth + 1) for item in data])
    if isinstance(data, dict):
        return Pairs((frozen(key, depth + 1), frozen(item, depth + 1)) for key, item in data["pairs"])
    return data if type(data) is int else None


class Value:
    """Many visits see the same value, so it keeps what has been worked out about it."""

    __slots__ = ("_routes", "_tables", "data", "readings")

    def __init__(self, data: Data) -> None:
        self.data = data
        self.readings: dict[Hashable, Any] = {}
        self._tables: dict[Route, list[Row]] = {}
        self._routes: list[Route] | None = None

    def routes(self, groups: Mapping[int, int]) -> list[Route]:
        """`groups` says, for the length of a flat list, into groups of how many it may be cut."""
        if self._routes is None:
            self._routes = [route for route in _routes([self.data], (), groups) if EACH in route]
        return self._routes

    def table(self, route: Route) -> list[Row]:
        """A row for each record: the indices and keys that lead to it, and then its own numbers."""
        if route not in self._tables:
            records = ((keys, numbers(item)) for keys, item in _walk(self.data, route) if _is_small(item))
            self._tables[route] = [keys + own for keys, own in records if 0 < len(own) <= _LONGEST_RECORD]
        return self._tables[route]

    def keys(self, route: Route) -> int:
        """How many of the table's columns are indices and keys."""
        return max((len(keys) for keys, _ in _walk(self.data, route)), default=0)


def _is_small(data: Data) -> bool:
    """A quick test that spares counting the numbers of a whole grid."""
    if not isinstance(data, tuple):
        return True
    return len(data) <= _LONGEST_RECORD and _depth(data) <= 2


def numbers(data: Data) -> Row:
    if not isinstance(data, tuple):
        return (data,)
    if tuple not in (kinds := set(map(type, data))) and Pairs not in kinds:
        return tuple(data)
    return tuple(number for item in data for number in numbers(item))


def _walk(data: Data, route: Route) -> list[tuple[Row, Data]]:
    found: list[tuple[Row, Data]] = [((), data)]
    for step in route:
        containers = [(keys, item) for keys, item in found if isinstance(item, tuple)]
        if step is EACH:
            found = [(keys + key, child) for keys, item in containers for key, child in _children(item)]
        elif step < 0:
            found = [(keys, _grouped(item, -step)) for keys, item in found]
        else:
            found = [(keys, item[step]) for keys, item in containers if step < len(item)]
    return found


def _grouped(data: Data, size: int) -> Data:
    if not isinstance(data, tuple):
        return None if data is None else divmod(data, size)
    return tuple(data[start : start + size] for start in range(0, len(data), size))


def _children(data: tuple[Any, ...]) -> Iterator[tuple[Row, Data]]:
    if isinstance(data, Pairs):
        return ((numbers(key), item) for key, item in data)
    return (((index,), item) for index, item in enumerate(data))


def _routes(items: Sequence[Data], route: Route, groups: Mapping[int, int]) -> Iterator[Route]:
    yield route
    if len({item for item in items if type(item) is int and item > _BASES[-1]}) > _BASES[0]:
        yield from ((*route, -base) for base in _BASES)
    containers = [item for item in items if isinstance(item, tuple)]
    children = [child for item in containers for _, child in _children(item)]
    if not children or len(route) == _LONGEST_ROUTE:
        return
    if len(children) <= _MOST_RECORDS:
        yield from _routes(children, (*route, EACH), groups)
    length = min(map(len, containers))
    if length in groups and all(type(child) is int for child in children):
        size = groups[length]
        yield from _routes([_grouped(item, size) for item in containers], (*route, -size), groups)
    for index in range(_choices(containers[0], length, is_top=not route)):
        if _is_mixed(containers[0]) or any(isinstance(item[index], tuple) for item in containers):
            yield from _routes([item[index] for item in containers], (*route, index), groups)


def _choices(data: tuple[Any, ...], length: int, is_top: bool) -> int:
    """How many of a container's first items may each be something of their own."""
    if isinstance(data, Pairs):
        return 0
    if length <= _FEW or _is_mixed(data):
        return length
    return 2 if is_top and _depth(data) > _FEW else 0  # a board for every round


def _depth(data: Data) -> int:
    return 1 + _depth(data[0] if data else None) if isinstance(data, tuple) else 0


def _is_mixed(data: tuple[Any, ...]) -> bool:
    """Whether it is a record with a container among its numbers, such as (board, row, column, score)."""
    return len(data) <= _LONGEST_RECORD and {int, tuple} <= set(map(type, data))
