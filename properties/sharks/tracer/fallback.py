"""Find probes for a phase that is wrong in every calibration run.

Calibration finds a phase by its right values, so it misses one that is never right. If the fish are right up
to some phase and seldom after it, the fallback takes the later variable that is most similar to that phase's
fish.
"""

from collections.abc import Sequence
from itertools import islice, pairwise, product
from statistics import mean
from typing import NamedTuple

from properties.sharks.tracer.facts import FISH_NUMBERS, SHARK_CELL, View, excess, similarity, size
from properties.sharks.tracer.fish_probes import Containers, FirstValues, examples_of, probes_at
from properties.sharks.tracer.game import Phase
from properties.sharks.tracer.layout_inference import approximate_layouts
from properties.sharks.tracer.layouts import FishLayout, Geometry
from properties.sharks.tracer.probes import CalibrationRun, Probe

_MOSTLY = 0.6


class _Similarity(NamedTuple):
    """How similar a container is to a phase's fish, as means over the runs.

    A value that matches a state from before the phase counts as empty.
    """

    counted: float
    """How often it has the right number of fish, or all of them on a board that was not cleared."""
    alike: float
    """The mean of `similarity`."""
    changed: float
    """How often it holds a new state."""
    thinned: float
    """How often both it and the oracle hold a subset of the fish from before the phase."""


def fallback_probes(
    known: Sequence[Probe],
    containers: Containers,
    layouts: Sequence[FishLayout],
    runs: Sequence[CalibrationRun],
    phases: Sequence[Phase],
    geometry: Geometry,
) -> list[Probe]:
    """Return, for each view, probes for the first phase that has none although the phase before has."""
    numbered = runs[0].rounds[0].first.numbered

    def stands_alone(view: View) -> bool:
        return view.cell and view.number == numbered

    probes: list[Probe] = []
    for view in sorted({probe.view for probe in known}, key=lambda view: (not stands_alone(view), view)):
        covering = [probe for probe in known if probe.view.covers(view)]
        shown = {probe.phase for probe in covering}
        gaps = (pair for pair in pairwise(phases) if pair[0].name in shown and pair[1].name not in shown)
        for before, phase in islice(gaps, 1):
            if mean(each.rounds[0].checkpoints[phase.name] in each.passed(view) for each in runs) >= 0.5:
                continue
            earlier = [probe for probe in covering if probe.phase == before.name]
            ends = {probe.site for probe in (*known, *probes) if probe.phase == phase.name}
            later = _after(earlier, containers, runs[0], ends, is_partial=not stands_alone(view))
            in_view = [layout for layout in layouts if layout.view == view]
            names = {probe.names[0] for probe in earlier}
            found = _most_like(phase, later, in_view, runs, names)
            if not found and view.heading and not numbered:
                found = _most_like(phase, later, _new_layouts(phase, later, runs, geometry), runs, names)
            probes += found
    return probes


def _new_layouts(
    phase: Phase, containers: Containers, runs: Sequence[CalibrationRun], geometry: Geometry
) -> list[FishLayout]:
    """Return layouts that only this phase uses, as when it moves the fish from a list into a grid."""
    layouts: dict[object, FishLayout] = {}
    for firsts in containers:
        examples = examples_of(firsts, runs, phase)
        if len(examples) == len(runs):
            layouts |= {
                (each.shape, each.heading_map): each for each in approximate_layouts(examples, geometry)
            }
    return list(layouts.values())


def _after(
    earlier: Sequence[Probe], containers: Containers, run: CalibrationRun, ends: set[int], is_partial: bool
) -> Containers:
    """Return the containers that come after these probes, at the sites where the phase `ends`, if known.

    A view that `is_partial` is looked for only at those sites, and only in the same variables. A value that
    has not changed since it first showed the fish is left out, however else it can be read.
    """
    ticks = {site: visits[0].tick for site, visits in run.recording.visits.items()}
    start = min(ticks.get(probe.site, 0) for probe in earlier)
    names = {probe.names[0] for probe in earlier}
    old = {(probe.site, probe.names[0]) for probe in earlier}
    oldest = {name: site for site, name in sorted(old, key=lambda spot: -ticks.get(spot[0], 0))}
    containers = {
        firsts: where
        for firsts, where in containers.items()
        if all(oldest.get(name) != site for site, name in where)
    }

    def is_kept(site: int, name: str) -> bool:
        is_new = name in names if is_partial else (site, name) not in old
        return is_new and (site in ends or not (ends or is_partial)) and ticks.get(site, 0) > start

    kept = {firsts: [spot for spot in where if is_kept(*spot)] for firsts, where in containers.items()}
    return {firsts: where for firsts, where in kept.items() if where}


def _most_like(
    phase: Phase,
    containers: Containers,
    layouts: Sequence[FishLayout],
    runs: Sequence[CalibrationRun],
    names: set[str],
) -> list[Probe]:
    """Return probes for the containers that are most similar to the phase's fish, if any is close.

    A variable in `names` held the fish before. It also qualifies if it was changed in place: in any way for
    numbered fish, and by losing some for counted fish.
    """
    ranks = {}
    for (firsts, where), layout in product(containers.items(), layouts):
        counted, alike, changed, thinned = _measure(layout, firsts, runs, phase)
        is_worked_on = (changed if layout.view.number else thinned) >= _MOSTLY
        is_in_place = is_worked_on and any(name in names for _, name in where)
        if max(counted, alike) >= _MOSTLY or is_in_place:
            ranks[firsts, layout] = counted >= _MOSTLY, alike
    best = [key for key, rank in ranks.items() if rank == max(ranks.values())]
    if any(_began_wrongly(layout, firsts, runs, phase) for firsts, layout in best):
        return []
    return [probe for firsts, layout in best for probe in probes_at(layout, phase, containers[firsts])]


def _began_wrongly(
    layout: FishLayout, firsts: FirstValues, runs: Sequence[CalibrationRun], phase: Phase
) -> bool:
    """Return whether the first meal seems to have been on the wrong cell, so that the swim is not at fault.

    Numbered fish as they were read look like those after the first meal. The sign is that fish swim onto the
    shark, though no eaten fish has swum off and swapped with them.
    """
    signs = 0
    for value, run in zip(firsts, runs, strict=True):
        checkpoint = run.rounds[0].checkpoints[phase.name]
        if value and layout.view.number:
            facts = layout.read(value)
            living, (shark,) = checkpoint.living(layout.view, facts), checkpoint.facts(SHARK_CELL)
            has_all = len(living) == len(checkpoint.facts(layout.view))
            has_eaten_fish = any(
                fact.number == meal.number for fact in facts for meal in checkpoint.frame.path
            )
            signs += any(fact.cell == shark.cell for fact in living) and not (has_all and has_eaten_fish)
    return signs > 1


def _measure(
    layout: FishLayout, firsts: FirstValues, runs: Sequence[CalibrationRun], phase: Phase
) -> _Similarity:
    view = layout.view
    counted, alike, changed, thinned = [], [], [], []
    for value, run in zip(firsts, runs, strict=True):
        checkpoint = run.rounds[0].checkpoints[phase.name]
        facts, wanted = layout.read(value) if value else {}, checkpoint.facts(view)
        is_old = any(each.matches(view, facts) for each in islice(checkpoint.history(), 1, None))
        facts = {} if is_old else checkpoint.living(view, facts)
        has_each_once = not view.number or len(set(map(FISH_NUMBERS.of, facts))) == len(wanted)
        is_uncleared = view.heading and "shark" not in phase.changes and not excess(wanted, facts)
        counted.append((size(facts) == size(wanted) and has_each_once) or is_uncleared)
        alike.append(similarity(facts, wanted))
        changed.append(bool(facts))
        before = (checkpoint.before or checkpoint).facts(view)
        thinned.append(bool(facts) and not excess(facts, before) and not excess(wanted, before))
    return _Similarity(mean(counted), mean(alike), mean(changed), mean(thinned))
