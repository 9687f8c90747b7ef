"""Flatten a recorded value into tables of numbers.

However a program nests its containers, its data can be listed as rows: the indices and keys that lead to an
item, and then the item's own numbers. With the selector (EACH, EACH), the value `[[5], [(6, 7)]]` gives the
rows (0, 0, 5) and (1, 0, 6, 7). A tracer then only has to work out what each column means.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sharkcheck.problem.tracer import Data, Pairs, Value

Row = tuple[int | None, ...]

Selector = tuple[int | None, ...]
"""The steps from a value down to the items that become rows.

An index takes one item, and EACH takes them all. A step of -n cuts a flat list into groups of n, or a number
into two digits in base n.
"""
EACH = None

_LONGEST_SELECTOR = 4
_LONGEST_ITEM = 10
_MAX_ROWS = 520
_BASES = (8, 10, 16)
"""The bases in which two small numbers may be packed into one."""
_FEW = 3


def selectors_of(value: Value, groups: Mapping[int, int]) -> list[Selector]:
    """Return the selectors that are worth trying on a value.

    `groups` maps the length of a flat list to the size of the groups that it may be cut into. The result is
    cached, so give the same `groups` each time.
    """
    if selectors_of not in value.cache:
        value.cache[selectors_of] = [each for each in _selectors([value.data], (), groups) if EACH in each]
    selectors: list[Selector] = value.cache[selectors_of]
    return selectors


def table_of(value: Value, selector: Selector) -> list[Row]:
    """Return a row for each small item that is selected: its indices and keys, then its own numbers."""
    if selector not in value.cache:
        items = ((keys, numbers(item)) for keys, item in _walk(value.data, selector) if _is_small(item))
        value.cache[selector] = [keys + own for keys, own in items if 0 < len(own) <= _LONGEST_ITEM]
    table: list[Row] = value.cache[selector]
    return table


def key_count(value: Value, selector: Selector) -> int:
    """Return how many of the table's first columns are indices and keys."""
    return max((len(keys) for keys, _ in _walk(value.data, selector)), default=0)


def _is_small(data: Data) -> bool:
    """Return whether the data could be one row. This spares listing the numbers of a whole grid."""
    if not isinstance(data, tuple):
        return True
    return len(data) <= _LONGEST_ITEM and _depth(data) <= 2


def numbers(data: Data) -> Row:
    """Return all the numbers in the data, depth first."""
    if not isinstance(data, tuple):
        return (data,)
    if tuple not in (kinds := set(map(type, data))) and Pairs not in kinds:
        return tuple(data)
    return tuple(number for item in data for number in numbers(item))


def _walk(data: Data, selector: Selector) -> list[tuple[Row, Data]]:
    found: list[tuple[Row, Data]] = [((), data)]
    for step in selector:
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


def _selectors(items: Sequence[Data], selector: Selector, groups: Mapping[int, int]) -> Iterator[Selector]:
    yield selector
    if len({item for item in items if type(item) is int and item > _BASES[-1]}) > _BASES[0]:
        yield from ((*selector, -base) for base in _BASES)
    containers = [item for item in items if isinstance(item, tuple)]
    children = [child for item in containers for _, child in _children(item)]
    if not children or len(selector) == _LONGEST_SELECTOR:
        return
    if len(children) <= _MAX_ROWS:
        yield from _selectors(children, (*selector, EACH), groups)
    length = min(map(len, containers))
    if length in groups and all(type(child) is int for child in children):
        size = groups[length]
        yield from _selectors([_grouped(item, size) for item in containers], (*selector, -size), groups)
    for index in range(_selectable(containers[0], length, is_top=not selector)):
        if _is_mixed(containers[0]) or any(isinstance(item[index], tuple) for item in containers):
            yield from _selectors([item[index] for item in containers], (*selector, index), groups)


def _selectable(data: tuple[Any, ...], length: int, is_top: bool) -> int:
    """Return how many of a container's first items are worth selecting one at a time."""
    if isinstance(data, Pairs):
        return 0
    if length <= _FEW or _is_mixed(data):
        return length
    return 2 if is_top and _depth(data) > _FEW else 0  # perhaps a list of successive states


def _depth(data: Data) -> int:
    return 1 + _depth(data[0] if data else None) if isinstance(data, tuple) else 0


def _is_mixed(data: tuple[Any, ...]) -> bool:
    """Return whether it has a container among its numbers, such as (grid, row, column, score)."""
    return len(data) <= _LONGEST_ITEM and {int, tuple} <= set(map(type, data))
