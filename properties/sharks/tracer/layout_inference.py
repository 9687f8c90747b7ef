"""Infer from examples the layouts in which a value holds the fish.

This takes two steps. First the columns for cell, count and number are found by trying each against the
oracle's fish; such a layout without headings is an outline. Then, in the rows whose heading the oracle knows,
each other column votes on which direction its values mean.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product, zip_longest
from statistics import mean
from typing import NamedTuple

from properties.sharks.board import Direction
from properties.sharks.tracer.facts import FISH, FISH_CELLS, FISH_NUMBERS, similarity, size
from properties.sharks.tracer.game_tree import Checkpoint
from properties.sharks.tracer.layouts import (
    CellColumns,
    CountColumn,
    FishLayout,
    Geometry,
    HeadingMap,
    cell_readings,
    count_of,
)
from sharkcheck.problem.tracer import Value
from sharkcheck.tracing.tables import Row, Selector, selectors_of, table_of

_AGREEMENT = 0.75
_STARTS = 4
_NEAR_CELLS, _NEAR_HEADED = 0.5, 0.3
"""The similarity that is well beyond chance, for cells alone and for cells with headings."""


class Example(NamedTuple):
    """A value, and the checkpoint whose fish it may hold."""

    value: Value
    checkpoint: Checkpoint


def infer_layouts(
    examples: Sequence[Example], geometry: Geometry, is_wanted: Callable[[Selector], bool]
) -> Iterator[FishLayout]:
    """Yield the layouts that fit at least two examples.

    The program may be wrong in some examples, so each of the first few is used as a starting point.
    """
    tried = set()
    for example in examples[:_STARTS]:
        outlines = _numbered if example.checkpoint.numbered else _counted
        for selector in filter(is_wanted, selectors_of(example.value, geometry.groups)):
            if len(table_of(example.value, selector)) < len(example.checkpoint.facts(FISH_CELLS)):
                continue
            for outline in outlines(selector, example, geometry):
                if outline.shape not in tried and _holds(outline, example):
                    tried.add(outline.shape)
                    fitting = [each for each in examples if _holds(outline, each)]
                    if len(fitting) > 1:
                        yield outline
                        yield from _with_headings(outline, fitting, geometry)


def approximate_layouts(examples: Sequence[Example], geometry: Geometry) -> Iterator[FishLayout]:
    """Yield the layouts in which the examples hold many of their fish, for counted fish that never match."""
    for selector in selectors_of(examples[0].value, geometry.groups):
        table = table_of(examples[0].value, selector)
        columns = range(max(map(len, table), default=0))
        for counter in (None, *map(CountColumn, columns)):
            living = [row for row in table if count_of(row, counter) > 0]
            for place, cells in cell_readings(living, geometry):
                outline = FishLayout(selector, place, counter)
                if len(cells) > 1 and _is_near(outline, examples):
                    headings = product(
                        (slice(first, first + 1) for first in columns), _rotations(geometry.headings)
                    )
                    layouts = (
                        replace(outline, heading=one, heading_map=heading_map)
                        for one, heading_map in headings
                    )
                    yield from (layout for layout in layouts if _is_near(layout, examples))


def _is_near(layout: FishLayout, examples: Sequence[Example]) -> bool:
    """Return whether the examples are similar to their fish. The first alone rules out most layouts."""
    alike = (similarity(layout.read(value), checkpoint.facts(layout.view)) for value, checkpoint in examples)
    near = _NEAR_HEADED if layout.heading else _NEAR_CELLS
    return next(alike) >= near / 2 and mean(alike) >= near


def _numbered(selector: Selector, example: Example, geometry: Geometry) -> Iterator[FishLayout]:
    """Yield the outlines for fish that have numbers."""
    table = table_of(example.value, selector)
    wanted = [fact.number or 0 for fact in example.checkpoint.facts(FISH_NUMBERS)]
    numberings = [
        (index, added)
        for index, column in enumerate(zip_longest(*table))
        for added in (0, 1)
        if all(number - added in column for number in wanted)
    ]
    yield from (FishLayout(selector, number=number) for number in numberings)
    for place in _covering(table, example, geometry):
        yield from (FishLayout(selector, place, number=number) for number in (None, *numberings))


def _counted(selector: Selector, example: Example, geometry: Geometry) -> Iterator[FishLayout]:
    """Yield the outlines for fish that are only counted."""
    table = table_of(example.value, selector)
    population = size(example.checkpoint.facts(FISH_CELLS))
    counters: list[CountColumn | None] = [None] if len(table) >= population else []
    for index, column in enumerate(zip_longest(*table)):
        if sum(many for many in column if many and many > 0) == population:
            counters.append(CountColumn(index))
        if column.count(0) == population:
            counters.append(CountColumn(index, flags_dead=True))
    for counter in counters:
        living = [row for row in table if count_of(row, counter) > 0] if counter else table
        yield from (FishLayout(selector, place, counter) for place in _covering(living, example, geometry))


def _covering(table: Sequence[Row], example: Example, geometry: Geometry) -> Iterator[CellColumns]:
    occupied = {fact.cell for fact in example.checkpoint.facts(FISH_CELLS)}
    for place, cells in cell_readings(table, geometry):
        if occupied == cells or (occupied < cells and example.checkpoint.numbered):
            yield place


def _holds(outline: FishLayout, example: Example) -> bool:
    found, wanted = outline.read(example.value), example.checkpoint.facts(outline.view)
    return wanted.keys() <= found.keys() if example.checkpoint.numbered else wanted == found


def _with_headings(
    outline: FishLayout, examples: Sequence[Example], geometry: Geometry
) -> Iterator[FishLayout]:
    """Yield the outline with each column, or pair of columns, that consistently gives the headings."""
    view = outline.view
    known: list[tuple[Row, Direction]] = []
    for example in examples:
        headings = defaultdict(set)
        for fact in example.checkpoint.facts(FISH):
            headings[view.of(fact)].add(fact.heading)
        for fact, _, row in outline.entries(example.value):
            if len(headings[fact]) == 1 and (heading := next(iter(headings[fact]))):
                known.append((row, heading))
    width = max((len(row) for row, _ in known), default=0)
    for columns in (slice(first, first + span) for span in (1, 2) for first in range(width - span + 1)):
        for heading_map in _heading_maps([(row[columns], heading) for row, heading in known], geometry):
            yield replace(outline, heading=columns, heading_map=heading_map)


def _heading_maps(votes: Sequence[tuple[Row, Direction]], geometry: Geometry) -> Iterator[HeadingMap]:
    """Yield the heading maps that the votes support: vectors, a rotation, or the program's own order."""
    totals = Counter(value for value, _ in votes)
    agreed = {
        value: heading
        for (value, heading), count in Counter(votes).items()
        if count >= _AGREEMENT * totals[value] and value and None not in value
    }
    count = len(geometry.headings)
    if len(set(agreed.values())) < _AGREEMENT * count or len(agreed) > count + 1:
        return
    if len(next(iter(agreed))) == 2:
        for flip in (1, -1):
            vectors = {heading[::flip]: heading for heading in geometry.headings}
            if agreed.items() <= vectors.items():
                yield HeadingMap(tuple(vectors.items()))
        return
    for rotation in _rotations(geometry.headings):
        if all(rotation.heading(value) == heading for value, heading in agreed.items()):
            yield rotation
            break
    if len(set(agreed.values())) == count:
        yield HeadingMap(tuple(sorted(agreed.items())))


def _rotations(headings: Sequence[Direction]) -> Iterator[HeadingMap]:
    """Yield every way to number the headings in order, from any start and in either direction."""
    count = len(headings)
    for start in range(count):
        for way in (1, -1):
            yield HeadingMap(
                tuple(((nth,), headings[(start + way * nth) % count]) for nth in range(count)), True
            )
