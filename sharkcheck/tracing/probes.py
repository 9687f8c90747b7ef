"""A probe is a claim about a program: the nth time it is at this site, this variable shows its nth round."""

from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sharkcheck.tracing.course import Moment, Round, open_rounds
from sharkcheck.tracing.facts import Entry, Facts, View
from sharkcheck.tracing.recording import Recording, Visit
from sharkcheck.tracing.values import Value

Reader = Callable[[Sequence[Value], int], Facts | None]
"""From the values of a probe's variables, in the nth round played, to what they say, if anything."""
Parser = Callable[[Sequence[Value], int], Iterable[Entry]]
"""From the same to the records that say it."""


class Probe(NamedTuple):
    site: int
    phase: str
    names: tuple[str, ...]
    view: View
    reader: Reader
    margin: int | None = None
    """What the variable calls the top row, if that is known."""
    parser: Parser | None = None

    @property
    def subject(self) -> Hashable:
        """What it looks at, apart from how it reads it."""
        return self.site, self.phase, self.names, self.view

    def entries(self, visit: Visit, nth: int) -> list[Entry]:
        """The records behind what `read` gives. There are none without a parser."""
        return list(self.parser([visit.variables[name] for name in self.names], nth)) if self.parser else []

    def read(self, visit: Visit, nth: int) -> Facts | None:
        values = [visit.variables[name] for name in self.names if name in visit.variables]
        return self.reader(values, nth) if len(values) == len(self.names) else None

    def sight(self, recording: Recording, nth: int) -> "Sighting | None":
        visits = recording.visits.get(self.site, ())
        facts = self.read(visits[nth], nth) if nth < len(visits) else None
        return None if facts is None else Sighting(self, nth, visits[nth], facts)


class Sighting(NamedTuple):
    probe: Probe
    nth: int
    visit: Visit
    facts: Facts

    def agrees(self, played: Round) -> bool:
        moment = played.moments.get(self.probe.phase)
        return moment is not None and moment.shown_by(self.probe.view, self.facts)


def sightings(probes: Iterable[Probe], recording: Recording, nth: int) -> list[Sighting]:
    return [sighting for probe in probes if (sighting := probe.sight(recording, nth))]


def support(candidate: Round, agreeing: Sequence[Probe]) -> tuple[int, int]:
    """How many variables and views show the end of the round, and whether any shows any of it.

    A table that keeps its eaten fish may fit two rounds, in one view or even in all.
    """
    held = {
        (each.phase, each.names, each.view)
        for each in agreeing
        if each.view.thing == "fish" and each.view.cell
    }
    return sum(phase == candidate.last.frame.phase for phase, _, _ in held), min(len(held), 1)


@dataclass(eq=False)
class Lesson:
    """The program's run on one of the inputs from which it is learned."""

    rounds: list[Round]
    recording: Recording
    played: list[Round] = field(default_factory=list)
    """The rounds in the program's own order, for as long as it seems to keep to the rules."""
    shown: dict[View, set[Moment]] = field(default_factory=dict)
    """The moments at which some variable held the right fish."""

    @cached_property
    def answered_rightly(self) -> bool:
        ends = set(self.rounds) - {each.parent for each in self.rounds}
        return self.recording.answer == str(max(each.last.frame.total for each in ends))

    def is_once_a_round(self, site: int) -> bool:
        """Sites inside a phase's own loops are reached far more often. Wrong choices may add rounds."""
        may_add = self.rounds[0].is_choice and not self.answered_rightly
        most = max(len(self.rounds), self.recording.recursions + 1 if may_add else 0)
        return 0 < self.recording.counts.get(site, 0) <= most

    @property
    def was_followed(self) -> bool:
        """Whether the fish were right at some point of every round."""
        right = self.right()
        return all(not right.isdisjoint(each.moments.values()) for each in self.rounds if each.is_whole)

    def line_up(self, guides: Container[Probe], probes: Sequence[Probe]) -> None:
        """Work out `played` from the guides, and `shown` from all the probes for fish."""
        self.played, self.shown = [], {}
        while waiting := open_rounds(self.rounds, self.played):
            seen = sightings(probes, self.recording, len(self.played))
            guiding = [one for one in seen if one.probe in guides]
            agreeing = {each: [one.probe for one in guiding if one.agrees(each)] for each in waiting}
            best = max(waiting, key=lambda each: support(each, agreeing[each]))
            if not agreeing[best] and len(waiting) > 1:
                return
            for each in seen:
                if each.agrees(best):
                    self.shown.setdefault(each.probe.view, set()).add(best.moments[each.probe.phase])
            self.played.append(best)

    def right(self) -> set[Moment]:
        """The moments at which, or after which, the fish were right."""
        return self.passed().union(*self.shown.values())

    def passed(self, view: View | None = None) -> set[Moment]:
        """The moments after which the fish were still right, in this view or in any.

        Numbered fish are often kept twice, and a fault in one copy may take a round to reach the other. So
        there, only the end of a round vouches for anything.
        """
        shown = {each for held, some in self.shown.items() if not view or held.covers(view) for each in some}
        if view and self.rounds[0].first.numbered:
            shown = set().union(*self.shown.values()) & {each.last for each in self.played}
        return {earlier for moment in shown if moment.before for earlier in moment.before.history()}


class Record(NamedTuple):
    """How a probe did in the lessons."""

    hits: list[tuple[int, Moment]]
    """With the place of each one's round in the order of play."""
    misses: list[tuple[int, Moment]]

    @property
    def lasting(self) -> bool:
        """Whether it was right after the first round, as a copy of the input is not."""
        return sum(nth > 0 for nth, _ in self.hits) > 1

    def missed(self, among: Container[Moment]) -> int:
        return sum(moment in among for _, moment in self.misses)


def best_of(
    records: Mapping[Probe, Record], kind: Callable[[Probe], Hashable] = lambda _: None
) -> list[Probe]:
    """Of each kind and view, all that were right most often, unless a fuller view was right as often."""
    most: dict[Hashable, dict[View, int]] = {}
    for probe, record in records.items():
        views = most.setdefault(kind(probe), {})
        views[probe.view] = max(views.get(probe.view, 0), len(record.hits))
    return [
        probe
        for probe, record in records.items()
        if all(
            len(record.hits) >= hits + (view != probe.view)
            for view, hits in most[kind(probe)].items()
            if view.covers(probe.view)
        )
    ]


def trial(probe: Probe, lessons: Sequence[Lesson]) -> Record:
    record = Record([], [])
    for lesson in lessons:
        for nth, played in enumerate(lesson.played):
            if probe.phase in played.moments and (sighting := probe.sight(lesson.recording, nth)):
                (record.hits if sighting.agrees(played) else record.misses).append(
                    (nth, played.moments[probe.phase])
                )
    return record
