"""Telling a phase that is wrong in every lesson from one that cannot be read."""

from collections.abc import Sequence
from itertools import islice, pairwise, product
from statistics import mean
from typing import NamedTuple

from properties.watch import Phase
from sharkcheck.tracing.facts import FISH_NUMBERS, SHARK_CELL, View, beyond, likeness, size
from sharkcheck.tracing.fish import Firsts, Spots, examples_of, probes_at
from sharkcheck.tracing.layouts import Layout, Sea
from sharkcheck.tracing.probes import Lesson, Probe
from sharkcheck.tracing.recognising import resembling

_MOSTLY = 0.6


class _Resemblance(NamedTuple):
    """Of a spot's values to a phase's fish, over the lessons. A state from before the phase has none."""

    counted: float
    """How often there are as many fish; or all of them, on a board that was not cleared."""
    alike: float
    changed: float
    """How often there is anything new."""
    thinned: float
    """How often there are just some of the fish from before the phase, as the rules have it too."""


def presumed(
    known: Sequence[Probe],
    spots: Spots,
    layouts: Sequence[Layout],
    lessons: Sequence[Lesson],
    phases: Sequence[Phase],
    sea: Sea,
) -> list[Probe]:
    """Where a view is right up to some phase and seldom after, probes at the values most like that phase."""
    numbered = lessons[0].rounds[0].first.numbered

    def stands_alone(view: View) -> bool:
        return view.cell and view.number == numbered

    probes: list[Probe] = []
    for view in sorted({probe.view for probe in known}, key=lambda view: (not stands_alone(view), view)):
        covering = [probe for probe in known if probe.view.covers(view)]
        shown = {probe.phase for probe in covering}
        gaps = (pair for pair in pairwise(phases) if pair[0].name in shown and pair[1].name not in shown)
        for before, phase in islice(gaps, 1):
            if mean(each.rounds[0].moments[phase.name] in each.passed(view) for each in lessons) >= 0.5:
                continue
            earlier = [probe for probe in covering if probe.phase == before.name]
            ends = {probe.site for probe in (*known, *probes) if probe.phase == phase.name}
            later = _after(earlier, spots, lessons[0], ends, is_partial=not stands_alone(view))
            in_view = [layout for layout in layouts if layout.view == view]
            names = {probe.names[0] for probe in earlier}
            found = _most_like(phase, later, in_view, lessons, names)
            if not found and view.heading and not numbered:
                found = _most_like(phase, later, _new_layouts(phase, later, lessons, sea), lessons, names)
            probes += found
    return probes


def _new_layouts(phase: Phase, spots: Spots, lessons: Sequence[Lesson], sea: Sea) -> list[Layout]:
    """The phase may put the fish into a layout of its own, such as from a list into a grid."""
    layouts: dict[object, Layout] = {}
    for firsts in spots:
        examples = examples_of(firsts, lessons, phase)
        if len(examples) == len(lessons):
            layouts |= {(each.shape, each.compass): each for each in resembling(examples, sea)}
    return list(layouts.values())


def _after(earlier: Sequence[Probe], spots: Spots, lesson: Lesson, ends: set[int], is_partial: bool) -> Spots:
    """The spots that come after these probes, at the sites where the phase `ends`, if any are known.

    A view that `is_partial` is looked for only there, and only in the same variables.
    A value unchanged since it first showed the fish is no later state, however else it can be read.
    """
    ticks = {site: visits[0].tick for site, visits in lesson.recording.visits.items()}
    start = min(ticks.get(probe.site, 0) for probe in earlier)
    names = {probe.names[0] for probe in earlier}
    old = {(probe.site, probe.names[0]) for probe in earlier}
    oldest = {name: site for site, name in sorted(old, key=lambda spot: -ticks.get(spot[0], 0))}
    spots = {
        firsts: where
        for firsts, where in spots.items()
        if all(oldest.get(name) != site for site, name in where)
    }

    def is_kept(site: int, name: str) -> bool:
        is_new = name in names if is_partial else (site, name) not in old
        return is_new and (site in ends or not (ends or is_partial)) and ticks.get(site, 0) > start

    kept = {firsts: [spot for spot in where if is_kept(*spot)] for firsts, where in spots.items()}
    return {firsts: where for firsts, where in kept.items() if where}


def _most_like(
    phase: Phase, spots: Spots, layouts: Sequence[Layout], lessons: Sequence[Lesson], names: set[str]
) -> list[Probe]:
    """Numbered fish are moved in place, so any change to a variable in `names` may be the phase's work.

    So may the loss of some of its counted fish.
    """
    ranks = {}
    for (firsts, where), layout in product(spots.items(), layouts):
        counted, alike, changed, thinned = _resemblance(layout, firsts, lessons, phase)
        is_worked_on = (changed if layout.view.number else thinned) >= _MOSTLY
        is_in_place = is_worked_on and any(name in names for _, name in where)
        if max(counted, alike) >= _MOSTLY or is_in_place:
            ranks[firsts, layout] = counted >= _MOSTLY, alike
    best = [key for key, rank in ranks.items() if rank == max(ranks.values())]
    if any(_began_wrongly(layout, firsts, lessons, phase) for firsts, layout in best):
        return []
    return [probe for firsts, layout in best for probe in probes_at(layout, phase, spots[firsts])]


def _began_wrongly(layout: Layout, firsts: Firsts, lessons: Sequence[Lesson], phase: Phase) -> bool:
    """Numbered fish as read look like those after the first meal, which may have been on the wrong cell.

    The sign is that fish swim onto the shark, though no eaten fish has swum off and swapped with them.
    """
    signs = 0
    for value, lesson in zip(firsts, lessons, strict=True):
        moment = lesson.rounds[0].moments[phase.name]
        if value and layout.view.number:
            facts = layout.read(value)
            living, (shark,) = moment.living(layout.view, facts), moment.facts(SHARK_CELL)
            has_all = len(living) == len(moment.facts(layout.view))
            has_ghost = any(fact.number == meal.number for fact in facts for meal in moment.frame.path)
            signs += any(fact.cell == shark.cell for fact in living) and not (has_all and has_ghost)
    return signs > 1


def _resemblance(layout: Layout, firsts: Firsts, lessons: Sequence[Lesson], phase: Phase) -> _Resemblance:
    view = layout.view
    counted, alike, changed, thinned = [], [], [], []
    for value, lesson in zip(firsts, lessons, strict=True):
        moment = lesson.rounds[0].moments[phase.name]
        facts, wanted = layout.read(value) if value else {}, moment.facts(view)
        is_old = any(each.shown_by(view, facts) for each in islice(moment.history(), 1, None))
        facts = {} if is_old else moment.living(view, facts)
        has_each_once = not view.number or len(set(map(FISH_NUMBERS.of, facts))) == len(wanted)
        is_uncleared = view.heading and "shark" not in phase.changes and not beyond(wanted, facts)
        counted.append((size(facts) == size(wanted) and has_each_once) or is_uncleared)
        alike.append(likeness(facts, wanted))
        changed.append(bool(facts))
        before = (moment.before or moment).facts(view)
        thinned.append(bool(facts) and not beyond(facts, before) and not beyond(wanted, before))
    return _Resemblance(mean(counted), mean(alike), mean(changed), mean(thinned))
