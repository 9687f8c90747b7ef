"""Probes, and how they are scored.

A probe is a hypothesis about a program: "the nth time that it reaches this site, this variable, read in this
way, holds the state after this phase of the nth round that it plays". Taking a probe's value at one visit
gives a reading. A probe scores a hit for each reading in the calibration runs that agrees with the oracle,
and a miss for each that does not.
"""

from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from properties.sharks.tracer.facts import Facts, TableEntry, View
from properties.sharks.tracer.game_tree import Checkpoint, Round, playable_rounds
from sharkcheck.problem.tracer import Recording, Value, Visit

Reader = Callable[[Sequence[Value], int], Facts | None]
"""Takes the values of a probe's variables in the nth round played. Returns their facts, or None."""
Parser = Callable[[Sequence[Value], int], Iterable[TableEntry]]
"""Takes the same as a Reader. Returns the table rows behind the facts."""


class Probe(NamedTuple):
    site: int
    phase: str
    names: tuple[str, ...]
    view: View
    reader: Reader
    margin: int | None = None
    """The index that the variable gives the top row, if that is known."""
    parser: Parser | None = None

    @property
    def subject(self) -> Hashable:
        """What the probe reads, without how it reads it."""
        return self.site, self.phase, self.names, self.view

    def entries(self, visit: Visit, nth: int) -> list[TableEntry]:
        """Return the table rows behind what `read` gives, or none if the probe has no parser."""
        return list(self.parser([visit.variables[name] for name in self.names], nth)) if self.parser else []

    def read(self, visit: Visit, nth: int) -> Facts | None:
        values = [visit.variables[name] for name in self.names if name in visit.variables]
        return self.reader(values, nth) if len(values) == len(self.names) else None

    def reading(self, recording: Recording, nth: int) -> "ProbeReading | None":
        """Return the probe's reading in the nth round played, or None if there is none."""
        visits = recording.visits.get(self.site, ())
        facts = self.read(visits[nth], nth) if nth < len(visits) else None
        return None if facts is None else ProbeReading(self, nth, visits[nth], facts)


class ProbeReading(NamedTuple):
    """What a probe read in the nth round played."""

    probe: Probe
    nth: int
    visit: Visit
    facts: Facts

    def agrees(self, played: Round) -> bool:
        checkpoint = played.checkpoints.get(self.probe.phase)
        return checkpoint is not None and checkpoint.matches(self.probe.view, self.facts)


def readings_of(probes: Iterable[Probe], recording: Recording, nth: int) -> list[ProbeReading]:
    return [reading for probe in probes if (reading := probe.reading(recording, nth))]


def support(candidate: Round, agreeing: Sequence[Probe]) -> tuple[int, int]:
    """Return how many variables and views match the end of the round, and 1 if any matches some phase of it.

    They are counted because a table that keeps its eaten fish may match two rounds, in one view or in all.
    """
    held = {
        (each.phase, each.names, each.view)
        for each in agreeing
        if each.view.thing == "fish" and each.view.cell
    }
    return sum(phase == candidate.last.frame.phase for phase, _, _ in held), min(len(held), 1)


@dataclass(eq=False)
class CalibrationRun:
    """The program's recording on one calibration input, with the oracle's tree for that input."""

    rounds: list[Round]
    recording: Recording
    played: list[Round] = field(default_factory=list)
    """The rounds in the program's own order, for as long as it seems to keep to the rules."""
    shown: dict[View, set[Checkpoint]] = field(default_factory=dict)
    """For each view, the checkpoints at which some variable held the right fish."""

    @cached_property
    def answered_rightly(self) -> bool:
        ends = set(self.rounds) - {each.parent for each in self.rounds}
        return self.recording.last_word == str(max(each.last.frame.total for each in ends))

    def is_once_a_round(self, site: int) -> bool:
        """Return whether the site is reached at most once a round, unlike one in a phase's inner loop.

        A program that answered wrongly may have played extra rounds, by making forbidden choices.
        """
        may_add = self.rounds[0].is_choice and not self.answered_rightly
        most = max(len(self.rounds), self.recording.recursions + 1 if may_add else 0)
        return 0 < self.recording.counts.get(site, 0) <= most

    @property
    def was_followed(self) -> bool:
        """Whether the fish were right at some point of every round."""
        right = self.right()
        return all(not right.isdisjoint(each.checkpoints.values()) for each in self.rounds if each.is_whole)

    def align(self, guides: Container[Probe], probes: Sequence[Probe]) -> None:
        """Set `played` from the readings of the guides, and `shown` from those of all the probes."""
        self.played, self.shown = [], {}
        while waiting := playable_rounds(self.rounds, self.played):
            seen = readings_of(probes, self.recording, len(self.played))
            guiding = [one for one in seen if one.probe in guides]
            agreeing = {each: [one.probe for one in guiding if one.agrees(each)] for each in waiting}
            best = max(waiting, key=lambda each: support(each, agreeing[each]))
            if not agreeing[best] and len(waiting) > 1:
                return
            for each in seen:
                if each.agrees(best):
                    self.shown.setdefault(each.probe.view, set()).add(best.checkpoints[each.probe.phase])
            self.played.append(best)

    def right(self) -> set[Checkpoint]:
        """Return the checkpoints at which, or after which, the fish were right."""
        return self.passed().union(*self.shown.values())

    def passed(self, view: View | None = None) -> set[Checkpoint]:
        """Return the checkpoints after which the fish were still right, in this view or in any.

        Numbered fish are often stored twice, and a fault in one copy may take a round to reach the other. So
        for them only a match at the end of a round counts.
        """
        shown = {each for held, some in self.shown.items() if not view or held.covers(view) for each in some}
        if view and self.rounds[0].first.numbered:
            shown = set().union(*self.shown.values()) & {each.last for each in self.played}
        return {
            earlier for checkpoint in shown if checkpoint.before for earlier in checkpoint.before.history()
        }


class Score(NamedTuple):
    """The checkpoints at which a probe was right and wrong in the calibration runs."""

    hits: list[tuple[int, Checkpoint]]
    """Each comes with the index of its round in the order of play."""
    misses: list[tuple[int, Checkpoint]]

    @property
    def updated(self) -> bool:
        """Whether the probe was right after the first round too, which a copy of the input is not."""
        return sum(nth > 0 for nth, _ in self.hits) > 1

    def missed(self, among: Container[Checkpoint]) -> int:
        return sum(checkpoint in among for _, checkpoint in self.misses)


def best_of(scores: Mapping[Probe, Score], kind: Callable[[Probe], Hashable] = lambda _: None) -> list[Probe]:
    """Return the probes with the most hits for each kind and view, unless a fuller view has as many."""
    most: dict[Hashable, dict[View, int]] = {}
    for probe, score in scores.items():
        views = most.setdefault(kind(probe), {})
        views[probe.view] = max(views.get(probe.view, 0), len(score.hits))
    return [
        probe
        for probe, score in scores.items()
        if all(
            len(score.hits) >= hits + (view != probe.view)
            for view, hits in most[kind(probe)].items()
            if view.covers(probe.view)
        )
    ]


def score_of(probe: Probe, runs: Sequence[CalibrationRun]) -> Score:
    """Return the probe's hits and misses in all the calibration runs."""
    score = Score([], [])
    for run in runs:
        for nth, played in enumerate(run.played):
            if probe.phase in played.checkpoints and (reading := probe.reading(run.recording, nth)):
                (score.hits if reading.agrees(played) else score.misses).append(
                    (nth, played.checkpoints[probe.phase])
                )
    return score
