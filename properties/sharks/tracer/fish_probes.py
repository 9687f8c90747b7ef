"""Propose probes for the fish.

Every container that depends on the input is a candidate. Its first value in each calibration run is compared
with each phase of the oracle's first round. Where some layout makes two of those runs match, the container's
site is taken to be the end of that phase.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from properties.sharks.tracer.facts import Facts, TableEntry
from properties.sharks.tracer.game import Phase
from properties.sharks.tracer.layout_inference import Example, infer_layouts
from properties.sharks.tracer.layouts import FishLayout, Geometry
from properties.sharks.tracer.probes import CalibrationRun, Probe
from sharkcheck.problem.tracer import Value
from sharkcheck.tracing.tables import EACH, Selector

_MAX_CONTAINERS = 150

FirstValues = tuple[Value | None, ...]
"""A variable's value at the first visit to a site, in each calibration run."""
Containers = dict[FirstValues, list[tuple[int, str]]]
"""For each such series of values, the sites and variable names that have it."""


def containers(runs: Sequence[CalibrationRun], sites: Sequence[int]) -> Containers:
    """Return the containers at these sites whose value depends on the input."""
    found: Containers = {}
    for site in sites:
        seen = [visits[0].variables if (visits := each.recording.visits.get(site)) else {} for each in runs]
        for name in dict.fromkeys(name for variables in seen for name in variables):
            found.setdefault(tuple(variables.get(name) for variables in seen), []).append((site, name))
    return dict(islice((spot for spot in found.items() if _varies(spot[0])), _MAX_CONTAINERS))


def _varies(firsts: FirstValues) -> bool:
    containers = [value.data for value in firsts if value and isinstance(value.data, tuple)]
    return any(each != containers[0] for each in containers)


def examples_of(firsts: FirstValues, runs: Sequence[CalibrationRun], phase: Phase) -> list[Example]:
    return [
        Example(value, run.rounds[0].checkpoints[phase.name])
        for value, run in zip(firsts, runs, strict=True)
        if value
    ]


def layouts_in(
    found: Containers, runs: Sequence[CalibrationRun], phases: Sequence[Phase], geometry: Geometry
) -> list[FishLayout]:
    """Return the layouts in which the containers hold the fish of some phase of the first round.

    The earliest phase fixes the headings and the axes. Otherwise a wrong later phase could be read as a right
    one in another numbering.
    """
    layouts: list[FishLayout] = []
    for phase in phases:
        settled = {layout.shape for layout in layouts}
        settled |= {replace(each, place=each.place.mirrored()).shape for each in layouts if each.place}
        for firsts in found:
            read = {
                each.selector
                for each in _fullest(layouts)
                if any(_shows(each, firsts, runs, one) for one in phases)
            }
            examples = examples_of(firsts, runs, phase)
            known = {(layout.shape, layout.heading_map) for layout in layouts}
            layouts += [
                layout
                for layout in infer_layouts(examples, geometry, partial(_may_hold_more, read))
                if layout.shape not in settled
                and (layout.shape, layout.heading_map) not in known
                and _shows(layout, firsts, runs, phase)
            ]
    return layouts


def _fullest(layouts: Sequence[FishLayout]) -> list[FishLayout]:
    """Return the layouts, without those that lack headings where another with the same selector has them.

    A second variable may number its headings differently, and so needs a layout of its own.
    """
    headed = {each.selector for each in layouts if each.heading}
    return [each for each in layouts if each.heading or each.selector not in headed]


def _may_hold_more(read: set[Selector], selector: Selector) -> bool:
    """Return whether a selector is worth trying on a value that the selectors in `read` already read.

    Only its other layers are, such as a second list in each cell.
    """
    return not read or (selector not in read and any(step is not EACH and step >= 0 for step in selector))


def _shows(layout: FishLayout, firsts: FirstValues, runs: Sequence[CalibrationRun], phase: Phase) -> bool:
    """Return whether the layout reads the right fish after the first round's phase in at least two runs."""
    view = layout.view
    if view.parts == 1 and runs[0].rounds[0].first.numbered:
        return False
    checkpoints = (run.rounds[0].checkpoints[phase.name] for run in runs)
    pairs = zip(firsts, checkpoints, strict=True)
    hits = (True for value, checkpoint in pairs if value and checkpoint.matches(view, layout.read(value)))
    return next(hits, False) and next(hits, False)


def _in_round(layout: FishLayout, is_history: bool, nth: int) -> FishLayout:
    """Return the layout for the nth round played. It changes only if every round's board is kept."""
    if not is_history:
        return layout
    first, *rest = layout.selector
    return replace(layout, selector=((first or 0) + nth, *rest))


def _read(layout: FishLayout, is_history: bool, values: Sequence[Value], nth: int) -> Facts:
    return _in_round(layout, is_history, nth).read(values[0])


def _parse(layout: FishLayout, is_history: bool, values: Sequence[Value], nth: int) -> Iterator[TableEntry]:
    return _in_round(layout, is_history, nth).parse(values[0])


def probes_at(layout: FishLayout, phase: Phase, where: Sequence[tuple[int, str]]) -> list[Probe]:
    """Return the probes that read this layout at each of these sites and names."""
    may_be_history = layout.selector[0] in (0, 1) and layout.number is None
    ways = [(partial(_read, layout, way), partial(_parse, layout, way)) for way in (False, True)]
    margin = layout.place.margin if layout.place else None
    return [
        Probe(site, phase.name, (name,), layout.view, reader, margin, parser)
        for site, name in where
        for reader, parser in ways[: 1 + may_be_history]
    ]


def candidates(
    found: Containers, layouts: Sequence[FishLayout], runs: Sequence[CalibrationRun], phases: Sequence[Phase]
) -> Iterator[Probe]:
    """Yield the probes that are right about the first round in at least two runs."""
    for firsts, where in found.items():
        for layout in layouts:
            for phase in phases:
                if _shows(layout, firsts, runs, phase):
                    yield from probes_at(layout, phase, where)
