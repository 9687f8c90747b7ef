"""Finding the shark: loose numbers, alone or in a tuple or an object, or an entry among the fish."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, product

from properties.frame import Direction
from sharkcheck.tracing.course import Moment
from sharkcheck.tracing.facts import (
    FISH_NUMBERS,
    SHARK_CELL,
    SHARK_HEADING,
    Cell,
    Entry,
    Fact,
    Facts,
    View,
    counted,
)
from sharkcheck.tracing.layouts import MARGINS, Compass, Sea, at
from sharkcheck.tracing.probes import Lesson, Parser, Probe, Reader, Record, best_of, trial
from sharkcheck.tracing.values import Row, Value, numbers

_LONGEST = 8
_MOSTLY = 0.75
_RIVALS = 3
_LEAST_HITS = 3

Slot = tuple[str, int]
"""A variable, and which of its numbers."""
Column = dict[Moment, int]
"""What a slot held at each moment."""


def probes(
    lessons: Sequence[Lesson],
    sites: Sequence[int],
    phase: str,
    sea: Sea,
    compasses: Sequence[Compass],
    fish: Sequence[Probe],
) -> list[Probe]:
    """`fish` are the probes for the fish in this phase."""
    loose = (probe for site in sites for probe in _candidates(lessons, site, phase, sea, compasses))
    marked = (probe for each in fish if each.view.number for probe in _marks(each, lessons))
    right = {moment for lesson in lessons for moment in lesson.right()}
    outlived = {
        each.parent.moments[phase]
        for lesson in lessons
        for each in lesson.played
        if each.parent and each.moments.get(phase) in right
    }
    records = {
        probe: record
        for probe in chain(loose, marked)
        if _is_mostly_right(probe.view, record := trial(probe, lessons), right)
        or (_starts_right(probe.view, record, len(lessons)) and record.missed(outlived) <= 1)
    }
    return best_of(records)


def _is_mostly_right(view: View, record: Record, among: set[Moment]) -> bool:
    hits = [moment for _, moment in record.hits if moment in among]
    if sum(nth == 0 for nth, _ in record.hits) < _LEAST_HITS:  # such as what is left of the last route
        return False
    return _varied(view, hits) and len(hits) >= _MOSTLY * (len(hits) + record.missed(among))


def _starts_right(view: View, record: Record, lessons: int) -> bool:
    """As the shark does in a program that forgets to bring it up to date."""
    hits = [moment for nth, moment in record.hits if nth == 0]
    return _varied(view, hits) and len(hits) == lessons


def _varied(view: View, moments: Sequence[Moment]) -> bool:
    return len({_only(moment, view) for moment in moments}) >= _LEAST_HITS


def _candidates(
    lessons: Sequence[Lesson], site: int, phase: str, sea: Sea, compasses: Sequence[Compass]
) -> Iterator[Probe]:
    columns = _columns(lessons, site, phase)
    moments = {moment for column in columns.values() for moment in column}
    cells = {moment: _only(moment, SHARK_CELL).cell or (0, 0) for moment in moments}
    rows, across = ({moment: cell[axis] for moment, cell in cells.items()} for axis in (0, 1))
    for margin in MARGINS:
        down = _best(columns, {moment: row + margin for moment, row in rows.items()})
        right = _best(columns, {moment: column + margin for moment, column in across.items()}) if down else []
        for (one, first), (other, second) in product(down, right):
            if (one, first) != (other, second):
                parser = partial(_cell, first, second, margin, sea)
                yield _probe(site, phase, (one, other), SHARK_CELL, parser, margin)
    flat = {moment: rows[moment] * sea.columns + across[moment] for moment in moments}
    for name, index in _best(columns, flat):
        yield _probe(site, phase, (name,), SHARK_CELL, partial(_flat_cell, index, sea))
    headings = {moment: _only(moment, SHARK_HEADING).heading for moment in moments}
    for compass in compasses if any(headings.values()) else ():
        meant = {slot: _headings(column, compass) for slot, column in columns.items()}
        for name, index in _best(meant, headings):
            yield _probe(site, phase, (name,), SHARK_HEADING, partial(_heading, index, compass))


def _marks(fish: Probe, lessons: Sequence[Lesson]) -> Iterator[Probe]:
    """The shark may be kept among the fish, under a number that none of them has."""
    everyone = {fact.number for lesson in lessons for fact in lesson.rounds[0].first.facts(FISH_NUMBERS)}
    first = fish.sight(lessons[0].recording, 0)
    for number in {fact.number for fact in first.facts} - everyone if first else ():
        for view, is_held in ((SHARK_CELL, fish.view.cell), (SHARK_HEADING, fish.view.heading)):
            if is_held and fish.parser:
                reader = partial(_mark, fish.reader, view, number)
                parser = partial(_marked, fish.parser, view, number)
                yield fish._replace(view=view, reader=reader, parser=parser)


def _mark(reader: Reader, view: View, number: int | None, values: Sequence[Value], nth: int) -> Facts | None:
    marks = [fact for fact in reader(values, nth) or () if fact.number == number]
    return {view.of(marks[0]): 1} if len(marks) == 1 else None


def _marked(parser: Parser, view: View, number: int | None, values: Sequence[Value], nth: int) -> list[Entry]:
    marks = (each for each in parser(values, nth) if each.many and each.fact.number == number)
    return [each._replace(fact=view.of(each.fact), code=each.code if view.heading else ()) for each in marks]


def _headings(column: Column, compass: Compass) -> dict[Moment, Direction | None]:
    return {moment: compass.heading((number,)) for moment, number in column.items()}


def _only(moment: Moment, view: View) -> Fact:
    return next(iter(moment.facts(view)), Fact())


def _columns(lessons: Sequence[Lesson], site: int, phase: str) -> dict[Slot, Column]:
    columns: dict[Slot, Column] = {}
    for lesson in lessons:
        for played, visit in zip(lesson.played, lesson.recording.visits.get(site, ()), strict=False):
            if moment := played.moments.get(phase):
                for name, value in visit.variables.items():
                    for index, number in enumerate(_loose(value)):
                        if number is not None:
                            columns.setdefault((name, index), {})[moment] = number
    return {slot: column for slot, column in columns.items() if len(set(column.values())) > 1}


def _loose(value: Value) -> Row:
    if _loose not in value.readings:
        found = numbers(value.data)
        value.readings[_loose] = found if len(found) <= _LONGEST else ()
    return value.readings[_loose]  # type: ignore[no-any-return]


def _best(columns: Mapping[Slot, Mapping[Moment, object]], wanted: Mapping[Moment, object]) -> list[Slot]:
    hits = Counter({slot: len(column.items() & wanted.items()) for slot, column in columns.items()})
    return [slot for slot, count in hits.most_common(_RIVALS) if count >= _LEAST_HITS]


def _probe(
    site: int, phase: str, names: tuple[str, ...], view: View, parser: Parser, margin: int | None = None
) -> Probe:
    return Probe(site, phase, names, view, lambda values, nth: counted(parser(values, nth)), margin, parser)


def _on_grid(cell: Cell, sea: Sea, values: Sequence[Value]) -> list[Entry]:
    """Numbers that name no cell may be a mark for "not found"."""
    return _entry(Fact(cell), values) if 0 <= cell[0] < sea.rows and 0 <= cell[1] < sea.columns else []


def _entry(fact: Fact, values: Sequence[Value], code: Row = ()) -> list[Entry]:
    """In a list of another length, such as a route that was cut short, the slot may be something else."""
    return [Entry(fact, 1, code, tuple(len(_loose(value)) for value in values))]


def _cell(first: int, second: int, margin: int, sea: Sea, values: Sequence[Value], nth: int) -> list[Entry]:
    row, column = at(_loose(values[0]), first), at(_loose(values[1]), second)
    return [] if row is None or column is None else _on_grid((row - margin, column - margin), sea, values)


def _flat_cell(index: int, sea: Sea, values: Sequence[Value], nth: int) -> list[Entry]:
    place = at(_loose(values[0]), index)
    return [] if place is None else _on_grid(divmod(place, sea.columns), sea, values)


def _heading(index: int, compass: Compass, values: Sequence[Value], nth: int) -> list[Entry]:
    code = (at(_loose(values[0]), index),)
    heading = compass.heading(code)
    return _entry(Fact(heading=heading), values, code) if heading else []
