"""Choose the probes to trust, by how they score in the calibration runs.

The program is known to be wrong, so a true probe has misses too. What marks a false probe is a false alarm: a
miss at a checkpoint after which the program's fish were right again. The fish are calibrated first, since
they fix the order of the rounds and the sites at which the shark and the smell are looked for.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from properties.sharks.tracer import fish_probes, shark_probes, smell_probes
from properties.sharks.tracer.fallback import fallback_probes
from properties.sharks.tracer.game import Phase, SharkGame, Thing
from properties.sharks.tracer.layouts import Geometry
from properties.sharks.tracer.probes import CalibrationRun, Probe, Score, best_of, score_of


class Calibration(NamedTuple):
    """What the calibration runs showed about a program's variables."""

    probes: list[Probe]
    """The best probes for each phase and view."""
    others: list[Probe]
    """The other probes for fish at the same sites, such as for a table beside a grid."""
    unreliable: set[Probe]
    """The probes that raised a false alarm."""
    updated: set[Probe]
    """The probes for fish that were right after the first round too."""
    keep_eaten: set[Probe]
    """The probes whose variable leaves an eaten fish under the shark."""
    recursion: int | None
    """A site at which the depth of the call stack gives the round, if there is one."""


def calibrate(runs: Sequence[CalibrationRun], game: SharkGame) -> Calibration:
    """Return the probes for the fish, the shark and the smell. There are none if no board is found."""
    tiles = runs[0].rounds[0].first.frame.board.tiles
    geometry = Geometry(len(tiles), len(tiles[0]), game.headings)
    sites = _once_a_round(runs)
    phases = _showing(game, "fish")
    containers = fish_probes.containers(runs, sites)
    layouts = fish_probes.layouts_in(containers, runs, phases, geometry)
    scored = _scored(list(fish_probes.candidates(containers, layouts, runs, phases)), runs)
    alarms = _false_alarms(scored, runs)
    scores = {probe: score for probe, score in scored.items() if _is_reliable(score, alarms[probe])}
    best = best_of(scores, lambda probe: probe.phase)

    probes = list(best)
    if not all(run.answered_rightly for run in runs):
        probes += fallback_probes(list(scores), containers, layouts, runs, phases, geometry)
    heading_maps = list(dict.fromkeys(layout.heading_map for layout in layouts if layout.heading))
    in_step = [site for site in sites if any(probe.site == site for probe in probes)]
    for phase in _showing(game, "shark"):
        of_fish = [probe for probe in best if probe.phase == phase.name]
        probes += shark_probes.probes(runs, in_step, phase.name, geometry, heading_maps, of_fish)
    ends = {(probe.site, probe.phase) for probe in best}
    is_row_first = not any(layout.place and layout.place.transposed for layout in layouts)
    for phase in _showing(game, "smell"):
        after = [site for site in sites if (site, phase.name) in ends]
        probes += smell_probes.probes(runs, after, phase.name, geometry, is_row_first=is_row_first)
    others = [probe for probe in scored if (probe.site, probe.phase) in ends and probe not in best]
    updated = {probe for probe, score in scores.items() if score.updated}
    recursive = (
        each.site for each in best if each in updated and _depth_tells_round(each.site, scores[each], runs)
    )
    return Calibration(
        probes,
        others,
        unreliable={probe for probe in scored if alarms[probe]},
        updated=updated,
        keep_eaten={probe for probe in (*best, *others) if _keeps_eaten_fish(probe, runs)},
        recursion=next(recursive, None),
    )


def _showing(game: SharkGame, thing: Thing) -> list[Phase]:
    return [phase for phase in game.phases if thing in phase.shows]


def _once_a_round(runs: Sequence[CalibrationRun]) -> list[int]:
    """Return the sites that are reached once a round in at least two runs, in the order first reached."""
    sites = dict.fromkeys(site for run in runs for site in run.recording.visits)
    return [site for site in sites if sum(run.is_once_a_round(site) for run in runs) > 1]


def _scored(candidates: Sequence[Probe], runs: Sequence[CalibrationRun]) -> dict[Probe, Score]:
    """Align each run with the oracle's tree, and return the scores of the candidates.

    The probes that read cells decide the alignment. Sites that are out of step can outvote the true ones, so
    in a game of choices it is done again with only the best probes.
    """
    is_stuck = _is_stuck(runs)
    placed = [probe for probe in candidates if probe.view.cell and (is_stuck or _moves(probe, runs))]
    guides = placed
    for _ in range(2 if runs[0].rounds[0].is_choice else 1):
        for run in runs:
            run.align(set(guides), placed)
        scores = {probe: score_of(probe, runs) for probe in placed}
        guides = best_of(scores, lambda probe: probe.phase)
    tables = _heading_tables(candidates, guides, runs)
    return scores | {probe: score_of(probe, runs) for probe in tables}


def _is_stuck(runs: Sequence[CalibrationRun]) -> bool:
    """Return whether the program always answers with the number of fish given, so its board never changes."""
    firsts = ((run, run.rounds[0]) for run in runs)
    return all(
        not first.is_choice and each.recording.last_word == str(first.first.frame.total)
        for each, first in firsts
    )


def _moves(probe: Probe, runs: Sequence[CalibrationRun]) -> bool:
    """Return whether the probe's fish ever change. A copy of the input stays as it is, or is emptied."""
    histories = (enumerate(run.recording.visits.get(probe.site, ())) for run in runs)
    pairs = [
        pair for history in histories for pair in pairwise(probe.read(visit, nth) for nth, visit in history)
    ]
    return not pairs or any(after and after != before for before, after in pairs)


def _heading_tables(
    candidates: Sequence[Probe], placed: Sequence[Probe], runs: Sequence[CalibrationRun]
) -> list[Probe]:
    """Return the candidates that read headings without cells, at the sites where cells are read too.

    Headings alone change too seldom to show where a phase ends. A table that never changes is dropped as a
    copy of the input, unless the program has no other headings.
    """
    ends = {(probe.site, probe.phase) for probe in placed}
    tables = [probe for probe in candidates if not probe.view.cell and (probe.site, probe.phase) in ends]
    moving = [probe for probe in tables if _moves(probe, runs)]
    return moving if moving or any(probe.view.heading for probe in placed) else tables


def _false_alarms(scores: dict[Probe, Score], runs: Sequence[CalibrationRun]) -> dict[Probe, int]:
    """Return how often each probe missed although the program's fish were right later on.

    If a probe is right only in the first round, its misses in runs with a right answer count too, unless so
    few answers are right that they may be luck.
    """
    views = {probe.view for probe in scores}
    passed = {view: {checkpoint for run in runs for checkpoint in run.passed(view)} for view in views}
    telling = [run for run in runs if run.answered_rightly]
    is_followed = any(score.updated for score in scores.values())
    needed = len(runs) if is_followed or runs[0].rounds[0].is_choice else len(runs) // 2
    if len(telling) < needed:
        telling = []
    answered = {
        checkpoint for run in telling for each in run.played for checkpoint in each.checkpoints.values()
    }
    return {
        probe: score.missed(passed[probe.view] if score.updated else passed[probe.view] | answered)
        for probe, score in scores.items()
    }


def _is_reliable(score: Score, alarms: int) -> bool:
    """Return whether the false alarms are few. A true probe has some, where a wrong fish was soon eaten."""
    hits = len(score.hits)
    return alarms < max(min(hits, 3), hits / 3)


def _keeps_eaten_fish(probe: Probe, runs: Sequence[CalibrationRun]) -> bool:
    for run in runs:
        for nth, played in enumerate(run.played):
            reading = probe.reading(run.recording, nth)
            if reading and reading.agrees(played) and played.first.uncleared_meal(reading.facts):
                return True
    return False


def _depth_tells_round(site: int, score: Score, runs: Sequence[CalibrationRun]) -> bool:
    sure = {checkpoint for _, checkpoint in score.hits}
    offsets = {
        visit.depth - played.number
        for run in runs
        for played, visit in zip(run.played, run.recording.visits.get(site, ()), strict=False)
        if not sure.isdisjoint(played.checkpoints.values())
    }
    return len(offsets) == 1
