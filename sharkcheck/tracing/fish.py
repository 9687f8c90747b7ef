"""Finding the variables that hold the fish, and the sites at which each phase is over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from properties.watch import Phase
from sharkcheck.tracing.facts import Entry, Facts
from sharkcheck.tracing.layouts import Layout, Sea
from sharkcheck.tracing.probes import Lesson, Probe
from sharkcheck.tracing.recognising import Example, recognise
from sharkcheck.tracing.values import EACH, Route, Value

_MOST_SPOTS = 150

Firsts = tuple[Value | None, ...]
"""A variable's value at the first visit to a site, in each lesson."""
Spots = dict[Firsts, list[tuple[int, str]]]
"""The sites and names that have those values."""


def spots(lessons: Sequence[Lesson], sites: Sequence[int]) -> Spots:
    """Where there is a container that depends on the input."""
    found: Spots = {}
    for site in sites:
        seen = [
            visits[0].variables if (visits := each.recording.visits.get(site)) else {} for each in lessons
        ]
        for name in dict.fromkeys(name for variables in seen for name in variables):
            found.setdefault(tuple(variables.get(name) for variables in seen), []).append((site, name))
    return dict(islice((spot for spot in found.items() if _varies(spot[0])), _MOST_SPOTS))


def _varies(firsts: Firsts) -> bool:
    containers = [value.data for value in firsts if value and isinstance(value.data, tuple)]
    return any(each != containers[0] for each in containers)


def examples_of(firsts: Firsts, lessons: Sequence[Lesson], phase: Phase) -> list[Example]:
    return [
        Example(value, lesson.rounds[0].moments[phase.name])
        for value, lesson in zip(firsts, lessons, strict=True)
        if value
    ]


def layouts_in(found: Spots, lessons: Sequence[Lesson], phases: Sequence[Phase], sea: Sea) -> list[Layout]:
    """The earliest phase settles headings and axes, so that a later one cannot explain a fault away."""
    layouts: list[Layout] = []
    for phase in phases:
        settled = {layout.shape for layout in layouts}
        settled |= {replace(each, place=each.place.mirrored()).shape for each in layouts if each.place}
        for firsts in found:
            read = {
                each.route
                for each in _fullest(layouts)
                if any(_shows(each, firsts, lessons, one) for one in phases)
            }
            examples = examples_of(firsts, lessons, phase)
            known = {(layout.shape, layout.compass) for layout in layouts}
            layouts += [
                layout
                for layout in recognise(examples, sea, partial(_may_hold_more, read))
                if layout.shape not in settled
                and (layout.shape, layout.compass) not in known
                and _shows(layout, firsts, lessons, phase)
            ]
    return layouts


def _fullest(layouts: Sequence[Layout]) -> list[Layout]:
    """Those with headings, on routes that have any: a second variable may number its headings differently."""
    headed = {each.route for each in layouts if each.heading}
    return [each for each in layouts if each.heading or each.route not in headed]


def _may_hold_more(read: set[Route], route: Route) -> bool:
    """Once a value can be read, only its other layers are of interest, such as a second list in each cell."""
    return not read or (route not in read and any(step is not EACH and step >= 0 for step in route))


def _shows(layout: Layout, firsts: Firsts, lessons: Sequence[Lesson], phase: Phase) -> bool:
    view = layout.view
    if view.parts == 1 and lessons[0].rounds[0].first.numbered:
        return False
    moments = (lesson.rounds[0].moments[phase.name] for lesson in lessons)
    pairs = zip(firsts, moments, strict=True)
    hits = (True for value, moment in pairs if value and moment.shown_by(view, layout.read(value)))
    return next(hits, False) and next(hits, False)


def _in_round(layout: Layout, is_history: bool, nth: int) -> Layout:
    """A history has a board for every round."""
    if not is_history:
        return layout
    first, *rest = layout.route
    return replace(layout, route=((first or 0) + nth, *rest))


def _read(layout: Layout, is_history: bool, values: Sequence[Value], nth: int) -> Facts:
    return _in_round(layout, is_history, nth).read(values[0])


def _parse(layout: Layout, is_history: bool, values: Sequence[Value], nth: int) -> Iterator[Entry]:
    return _in_round(layout, is_history, nth).parse(values[0])


def probes_at(layout: Layout, phase: Phase, where: Sequence[tuple[int, str]]) -> list[Probe]:
    may_be_history = layout.route[0] in (0, 1) and layout.number is None
    ways = [(partial(_read, layout, way), partial(_parse, layout, way)) for way in (False, True)]
    margin = layout.place.margin if layout.place else None
    return [
        Probe(site, phase.name, (name,), layout.view, reader, margin, parser)
        for site, name in where
        for reader, parser in ways[: 1 + may_be_history]
    ]


def candidates(
    found: Spots, layouts: Sequence[Layout], lessons: Sequence[Lesson], phases: Sequence[Phase]
) -> Iterator[Probe]:
    """Those that are right about the first round in more than one lesson."""
    for firsts, where in found.items():
        for layout in layouts:
            for phase in phases:
                if _shows(layout, firsts, lessons, phase):
                    yield from probes_at(layout, phase, where)
