"""Match each round that a program played on the counterexample to a round of the oracle's tree.

Without choices, the nth round played is the oracle's nth. With choices, a program may search in any order, so
each round played is matched to the playable round that fits its readings best.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from properties.sharks.tracer.calibration import Calibration
from properties.sharks.tracer.facts import SHARK_CELL, excess, similarity, size
from properties.sharks.tracer.game_tree import Round, playable_rounds
from properties.sharks.tracer.probes import ProbeReading, readings_of, support
from sharkcheck.problem.tracer import Recording


class PlayedRound(NamedTuple):
    """One round of the oracle's tree, with the program's readings in it."""

    round: Round
    seen: list[ProbeReading]
    """The readings of `Calibration.probes`."""
    others: list[ProbeReading]
    """The readings of `Calibration.others`."""
    extra: bool = False
    """Whether the program made a choice that the rules forbid. Then `round` is the round before it."""


def align(rounds: Sequence[Round], recording: Recording, calibration: Calibration) -> Iterator[PlayedRound]:
    """Yield the rounds in the order in which the program played them.

    The matches after the first wrong round are unreliable.
    """
    played: list[Round] = []
    has_choices = rounds[0].is_choice
    begun = _count(recording, calibration, rounds[0].first.frame.phase)
    ended = _count(recording, calibration, rounds[0].last.frame.phase)
    while seen := readings_of(calibration.probes, recording, len(played)):
        others = readings_of(calibration.others, recording, len(played))
        caller = _caller(recording, calibration, played)
        waiting = [each for each in playable_rounds(rounds, played) if caller in (None, each.parent)]
        best = max(waiting, key=lambda each: _fit(each, seen, others), default=None)
        if has_choices and played and not (best and _fit(best, seen, others).ends_right):
            if len(played) >= max(begun, ended):
                return
            source = caller or _source(played, seen)
            if source and len(played) < ended and (best is None or _is_elsewhere(best, seen)):
                yield PlayedRound(source, seen, others, extra=True)
                return
        if best is None:
            return
        yield PlayedRound(best, seen, others)
        played.append(best)


def _count(recording: Recording, calibration: Calibration, phase: str) -> int:
    """Return a lower bound on how many times the program finished a phase."""
    probes = (probe for probe in calibration.probes if probe.phase == phase and probe.view.thing == "fish")
    return min((len(recording.visits.get(probe.site, ())) for probe in probes), default=0)


def _caller(recording: Recording, calibration: Calibration, played: Sequence[Round]) -> Round | None:
    """Return the round from which a recursive program called the next one, or None if it is not known."""
    visits = recording.visits.get(calibration.recursion or 0, [])
    if not 0 < len(played) < len(visits):
        return None
    number = visits[len(played)].depth - visits[0].depth
    return next((each for each in played[-1].line() if each.number == number), None)


class _Fit(NamedTuple):
    """How well a round fits the readings. In a tie, the order of `playable_rounds` decides."""

    ends_right: int
    starts_right: int
    shark_views: int
    similarity: float


def _fit(candidate: Round, seen: Sequence[ProbeReading], others: Sequence[ProbeReading]) -> _Fit:
    agreeing = [each.probe for each in seen if each.agrees(candidate)]
    ends_right, starts_right = support(candidate, agreeing)
    if ends_right:
        ends_right += support(candidate, [each.probe for each in others if each.agrees(candidate)])[0]
    last = candidate.last
    ends = [each for each in seen if each.probe.phase == last.frame.phase and each.probe.view.thing == "fish"]
    alike = (similarity(each.facts, last.facts(each.probe.view)) for each in ends)
    shark_views = len({probe.view for probe in agreeing if probe.view.thing == "shark"})
    return _Fit(ends_right, starts_right, shark_views, max(alike, default=0) if starts_right else 0)


def _is_elsewhere(best: Round, seen: Sequence[ProbeReading]) -> bool:
    """Return whether the shark was read, and never on the cell of the choice that fits best."""
    sharks = [each for each in seen if each.probe.view == SHARK_CELL]
    return bool(sharks) and not any(each.agrees(best) for each in sharks)


def _source(played: Sequence[Round], seen: Sequence[ProbeReading]) -> Round | None:
    """Return the latest round whose fish, less one meal, the program starts this round with."""
    opening = played[0].first.frame.phase
    starts = [each for each in seen if each.probe.phase == opening and each.probe.view.cell]
    for each in reversed(played):
        if any(size(excess(each.last.facts(start.probe.view), start.facts)) <= 1 for start in starts):
            return each
    return None
