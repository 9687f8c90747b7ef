"""Reordering a table of directions, whether it is a list of pairs or two lists side by side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations

from sharkcheck.repair.edit import Edit, Proposal
from sharkcheck.repair.nodes import Node
from sharkcheck.repair.writing import Writer, instead_of

Entry = tuple[int | None, ...]
Table = Sequence[tuple[Node, ...]]
"""For each entry, its numbers."""

_COMPASS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
LONGEST = 12


def reordered(code: Writer) -> Iterator[Proposal]:
    """Tables with the same entries are also changed all at once, since each function may have its own."""
    alike: dict[tuple[Entry, ...], list[Table]] = defaultdict(list)
    for table in _tables(code):
        alike[tuple(tuple(node.value for node in entry) for entry in table)].append(table)
    for entries, tables in alike.items():
        first = int(len(entries) % 4 == 1 and not any(entries[0]))  # directions that count from 1
        for order, weight in _orders(entries[first:]):
            edits = tuple(_edit(code, table[first:], order) for table in tables)
            moved = sum(old != new for old, new in zip(entries[first:], order, strict=True))
            if moved:
                weight *= 1 - moved / 100
                yield Proposal("table", weight, edits)
                if len(edits) > 1:
                    yield from (Proposal("table", weight / 3, (edit,)) for edit in edits)


def _tables(code: Writer) -> Iterator[Table]:
    rows = [row for row in code.find("row", "dictionary") if 2 < len(row.children) <= LONGEST]
    lists = [
        row for row in rows if _are_numbers(row.children) and len({each.value for each in row.children}) > 1
    ]
    for row in rows:
        entries = [each.children[-1] if each.kind == "pair" else each for each in row.children]
        numbers = [tuple(part for part in each.children if part.value is not None) for each in entries]
        if all(each.kind == "row" for each in entries) and all(len(each) == 2 for each in numbers):
            yield numbers
    paired: set[Node] = set()
    for one, other in pairwise(lists):
        is_beside = code.line_at(other.start) - code.line_at(one.end) <= 2
        if is_beside and len(one.children) == len(other.children) and one not in paired:
            paired |= {one, other}
            yield list(zip(one.children, other.children, strict=True))
    yield from ([(each,) for each in row.children] for row in lists if row not in paired)


def _are_numbers(nodes: Sequence[Node]) -> bool:
    return all(node.value is not None for node in nodes)


def _orders(entries: Sequence[Entry]) -> Iterator[tuple[Sequence[Entry], float]]:
    if len(entries[0]) == 2:
        yield [entry[::-1] for entry in entries], 0.8
        yield [(-(row or 0), column) for row, column in entries], 0.8
        yield [(row, -(column or 0)) for row, column in entries], 0.8
        if len(entries) == len(_COMPASS):  # also right if an entry is missing or there twice
            for ring in (_COMPASS, _COMPASS[::-1]):
                yield from ((ring[turn:] + ring[:turn], 0.5) for turn in range(len(ring)))
    if len(entries) <= 4:
        yield from ((order, 0.6) for order in permutations(entries))
    yield entries[::-1], 0.3
    for one, other in combinations(range(len(entries)), 2):
        order = list(entries)
        order[one], order[other] = order[other], order[one]
        yield order, 0.15
        for column in range(2 * (len(entries[0]) == 2 and other == one + 1)):
            mixed = [
                old[:column] + new[column : column + 1] + old[column + 1 :]
                for old, new in zip(entries, order, strict=True)
            ]
            yield mixed, 0.15


def _edit(code: Writer, table: Table, order: Sequence[Entry]) -> Edit:
    changes = [
        instead_of(node, str(value))
        for nodes, entry in zip(table, order, strict=True)
        for node, value in zip(nodes, entry, strict=True)
        if node.value != value
    ]
    return code.edit(table[0][0], *changes)


KINDS = (reordered,)
