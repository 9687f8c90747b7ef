"""Find the probes for the shark.

The shark is a few scalars: variables of their own, or items of a short tuple or an object. So every such
number is tabulated against the oracle's row, column and heading, and those that match most often are tried.
With numbered fish, the shark may also be an entry among them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, product

from properties.sharks.board import Direction
from properties.sharks.tracer.facts import (
    FISH_NUMBERS,
    SHARK_CELL,
    SHARK_HEADING,
    Cell,
    Fact,
    Facts,
    TableEntry,
    View,
    tally,
)
from properties.sharks.tracer.game_tree import Checkpoint
from properties.sharks.tracer.layouts import MARGINS, Geometry, HeadingMap, at
from properties.sharks.tracer.probes import CalibrationRun, Parser, Probe, Reader, Score, best_of, score_of
from sharkcheck.problem.tracer import Value
from sharkcheck.tracing.tables import Row, numbers

_LONGEST = 8
_MOSTLY = 0.75
_RIVALS = 3
_LEAST_HITS = 3

Slot = tuple[str, int]
"""A variable's name, and the index of one of its numbers."""
Column = dict[Checkpoint, int]
"""What a slot held at each checkpoint."""


def probes(
    runs: Sequence[CalibrationRun],
    sites: Sequence[int],
    phase: str,
    geometry: Geometry,
    heading_maps: Sequence[HeadingMap],
    fish: Sequence[Probe],
) -> list[Probe]:
    """Return the best probes for the shark after a phase. `fish` are that phase's probes for the fish."""
    loose = (probe for site in sites for probe in _candidates(runs, site, phase, geometry, heading_maps))
    marked = (probe for each in fish if each.view.number for probe in _marks(each, runs))
    right = {checkpoint for run in runs for checkpoint in run.right()}
    outlived = {
        each.parent.checkpoints[phase]
        for run in runs
        for each in run.played
        if each.parent and each.checkpoints.get(phase) in right
    }
    scores = {
        probe: score
        for probe in chain(loose, marked)
        if _is_mostly_right(probe.view, score := score_of(probe, runs), right)
        or (_starts_right(probe.view, score, len(runs)) and score.missed(outlived) <= 1)
    }
    return best_of(scores)


def _is_mostly_right(view: View, score: Score, among: set[Checkpoint]) -> bool:
    hits = [checkpoint for _, checkpoint in score.hits if checkpoint in among]
    if sum(nth == 0 for nth, _ in score.hits) < _LEAST_HITS:  # such as what is left of the last route
        return False
    return _varied(view, hits) and len(hits) >= _MOSTLY * (len(hits) + score.missed(among))


def _starts_right(view: View, score: Score, runs: int) -> bool:
    """Return whether the first round is right in every run, as it is if the shark is never updated."""
    hits = [checkpoint for nth, checkpoint in score.hits if nth == 0]
    return _varied(view, hits) and len(hits) == runs


def _varied(view: View, checkpoints: Sequence[Checkpoint]) -> bool:
    return len({_only(checkpoint, view) for checkpoint in checkpoints}) >= _LEAST_HITS


def _candidates(
    runs: Sequence[CalibrationRun],
    site: int,
    phase: str,
    geometry: Geometry,
    heading_maps: Sequence[HeadingMap],
) -> Iterator[Probe]:
    columns = _columns(runs, site, phase)
    checkpoints = {checkpoint for column in columns.values() for checkpoint in column}
    cells = {checkpoint: _only(checkpoint, SHARK_CELL).cell or (0, 0) for checkpoint in checkpoints}
    rows, across = ({checkpoint: cell[axis] for checkpoint, cell in cells.items()} for axis in (0, 1))
    for margin in MARGINS:
        down = _best(columns, {checkpoint: row + margin for checkpoint, row in rows.items()})
        right = (
            _best(columns, {checkpoint: column + margin for checkpoint, column in across.items()})
            if down
            else []
        )
        for (one, first), (other, second) in product(down, right):
            if (one, first) != (other, second):
                parser = partial(_cell, first, second, margin, geometry)
                yield _probe(site, phase, (one, other), SHARK_CELL, parser, margin)
    flat = {
        checkpoint: rows[checkpoint] * geometry.columns + across[checkpoint] for checkpoint in checkpoints
    }
    for name, index in _best(columns, flat):
        yield _probe(site, phase, (name,), SHARK_CELL, partial(_flat_cell, index, geometry))
    headings = {checkpoint: _only(checkpoint, SHARK_HEADING).heading for checkpoint in checkpoints}
    for heading_map in heading_maps if any(headings.values()) else ():
        meant = {slot: _headings(column, heading_map) for slot, column in columns.items()}
        for name, index in _best(meant, headings):
            yield _probe(site, phase, (name,), SHARK_HEADING, partial(_heading, index, heading_map))


def _marks(fish: Probe, runs: Sequence[CalibrationRun]) -> Iterator[Probe]:
    """Yield probes for a shark that is stored among the fish, under a number that none of them has."""
    everyone = {fact.number for run in runs for fact in run.rounds[0].first.facts(FISH_NUMBERS)}
    first = fish.reading(runs[0].recording, 0)
    for number in {fact.number for fact in first.facts} - everyone if first else ():
        for view, is_held in ((SHARK_CELL, fish.view.cell), (SHARK_HEADING, fish.view.heading)):
            if is_held and fish.parser:
                reader = partial(_mark, fish.reader, view, number)
                parser = partial(_marked, fish.parser, view, number)
                yield fish._replace(view=view, reader=reader, parser=parser)


def _mark(reader: Reader, view: View, number: int | None, values: Sequence[Value], nth: int) -> Facts | None:
    marks = [fact for fact in reader(values, nth) or () if fact.number == number]
    return {view.of(marks[0]): 1} if len(marks) == 1 else None


def _marked(
    parser: Parser, view: View, number: int | None, values: Sequence[Value], nth: int
) -> list[TableEntry]:
    marks = (each for each in parser(values, nth) if each.many and each.fact.number == number)
    return [each._replace(fact=view.of(each.fact), code=each.code if view.heading else ()) for each in marks]


def _headings(column: Column, heading_map: HeadingMap) -> dict[Checkpoint, Direction | None]:
    return {checkpoint: heading_map.heading((number,)) for checkpoint, number in column.items()}


def _only(checkpoint: Checkpoint, view: View) -> Fact:
    return next(iter(checkpoint.facts(view)), Fact())


def _columns(runs: Sequence[CalibrationRun], site: int, phase: str) -> dict[Slot, Column]:
    columns: dict[Slot, Column] = {}
    for run in runs:
        for played, visit in zip(run.played, run.recording.visits.get(site, ()), strict=False):
            if checkpoint := played.checkpoints.get(phase):
                for name, value in visit.variables.items():
                    for index, number in enumerate(_scalars(value)):
                        if number is not None:
                            columns.setdefault((name, index), {})[checkpoint] = number
    return {slot: column for slot, column in columns.items() if len(set(column.values())) > 1}


def _scalars(value: Value) -> Row:
    """Return the numbers of a value that has only a few, and none for a larger one."""
    if _scalars not in value.cache:
        found = numbers(value.data)
        value.cache[_scalars] = found if len(found) <= _LONGEST else ()
    return value.cache[_scalars]  # type: ignore[no-any-return]


def _best(
    columns: Mapping[Slot, Mapping[Checkpoint, object]], wanted: Mapping[Checkpoint, object]
) -> list[Slot]:
    hits = Counter({slot: len(column.items() & wanted.items()) for slot, column in columns.items()})
    return [slot for slot, count in hits.most_common(_RIVALS) if count >= _LEAST_HITS]


def _probe(
    site: int, phase: str, names: tuple[str, ...], view: View, parser: Parser, margin: int | None = None
) -> Probe:
    return Probe(site, phase, names, view, lambda values, nth: tally(parser(values, nth)), margin, parser)


def _on_grid(cell: Cell, geometry: Geometry, values: Sequence[Value]) -> list[TableEntry]:
    """Return the entry for this cell, or none if it is off the grid, as a mark for "not found" is."""
    return (
        _entry(Fact(cell), values) if 0 <= cell[0] < geometry.rows and 0 <= cell[1] < geometry.columns else []
    )


def _entry(fact: Fact, values: Sequence[Value], code: Row = ()) -> list[TableEntry]:
    """Return the fact's entry, with the lengths of its variables as the ignored columns.

    In a list of an unusual length, such as a route that was cut short, the slot may mean something else.
    """
    return [TableEntry(fact, 1, code, tuple(len(_scalars(value)) for value in values))]


def _cell(
    first: int, second: int, margin: int, geometry: Geometry, values: Sequence[Value], nth: int
) -> list[TableEntry]:
    row, column = at(_scalars(values[0]), first), at(_scalars(values[1]), second)
    return (
        [] if row is None or column is None else _on_grid((row - margin, column - margin), geometry, values)
    )


def _flat_cell(index: int, geometry: Geometry, values: Sequence[Value], nth: int) -> list[TableEntry]:
    place = at(_scalars(values[0]), index)
    return [] if place is None else _on_grid(divmod(place, geometry.columns), geometry, values)


def _heading(index: int, heading_map: HeadingMap, values: Sequence[Value], nth: int) -> list[TableEntry]:
    code = (at(_scalars(values[0]), index),)
    heading = heading_map.heading(code)
    return _entry(Fact(heading=heading), values, code) if heading else []
