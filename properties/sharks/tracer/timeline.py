"""The readings from the counterexample, grouped by checkpoint and view.

A thing stays as it is until a phase changes it. So a reading is filed under its origin: the latest checkpoint
whose phase may change what was read. The shark read after round 2's swim, for example, is evidence about
round 1's hunt.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from properties.sharks.tracer.alignment import PlayedRound
from properties.sharks.tracer.calibration import Calibration
from properties.sharks.tracer.facts import SHARK_CELL, SHARK_HEADING, SMELL, Fact, Facts, View, size
from properties.sharks.tracer.game import SharkGame, Thing
from properties.sharks.tracer.game_tree import Checkpoint, Round
from properties.sharks.tracer.probes import ProbeReading


class Blame(NamedTuple):
    """A wrong reading, and the checkpoint whose phase is held to have caused it."""

    blamed: Checkpoint | None
    """None if the fault lies in one of several phases."""
    reading: ProbeReading
    seen_at: Checkpoint
    facts: Facts
    """The part of the reading to show."""


class ReadingGroup(NamedTuple):
    """The readings of one view at one checkpoint. It is right if any of them is."""

    checkpoint: Checkpoint
    view: View
    seen: list[ProbeReading]

    @property
    def right(self) -> bool:
        return any(self.checkpoint.matches(self.view, each.facts) for each in self.seen)

    def blaming(self, checkpoint: Checkpoint | None) -> Blame:
        return Blame(
            checkpoint,
            self.representative,
            self.checkpoint,
            self.checkpoint.living(self.view, self.representative.facts),
        )

    @property
    def representative(self) -> ProbeReading:
        """The reading to quote: nearest in size to the right value, then commonest, then earliest."""
        counts = Counter(frozenset(each.facts.items()) for each in self.seen)
        wanted = size(self.checkpoint.facts(self.view))

        def rank(each: ProbeReading) -> tuple[int, int, int]:
            surplus = size(self.checkpoint.living(self.view, each.facts)) - wanted
            return abs(surplus), -counts[frozenset(each.facts.items())], each.visit.tick

        return min(self.seen, key=rank)


@dataclass
class Timeline:
    """Every checkpoint that the program passed, in order, with its readings."""

    game: SharkGame
    calibration: Calibration
    checkpoints: list[Checkpoint] = field(default_factory=list)
    groups: dict[Checkpoint, list[ReadingGroup]] = field(default_factory=dict)
    """The readings of the best probes, by origin."""
    by_name: dict[Checkpoint, list[ReadingGroup]] = field(default_factory=dict)
    """The readings of the fish at each checkpoint, in one group for each variable."""

    def add(self, played: PlayedRound) -> None:
        for phase, checkpoint in played.round.checkpoints.items():
            self.checkpoints.append(checkpoint)
            by_view: dict[View, list[ProbeReading]] = {}
            by_name: dict[tuple[View, tuple[str, ...]], list[ProbeReading]] = {}
            for each in played.seen:
                if each.probe.phase == phase:
                    by_view.setdefault(each.probe.view, []).append(each)
            for each in (*played.seen, *played.others):
                if each.probe.phase == phase and each.probe.view.thing == "fish":
                    by_name.setdefault((each.probe.view, each.probe.names), []).append(each)
            for view, seen in by_view.items():
                self.groups.setdefault(self.origin(checkpoint, view.thing), []).append(
                    ReadingGroup(checkpoint, view, seen)
                )
            self.by_name[checkpoint] = [
                ReadingGroup(checkpoint, view, seen) for (view, _), seen in by_name.items()
            ]

    def changes(self, checkpoint: Checkpoint, thing: Thing) -> bool:
        return any(
            phase.name == checkpoint.frame.phase and thing in phase.changes for phase in self.game.phases
        )

    def shows(self, checkpoint: Checkpoint, thing: Thing) -> bool:
        return any(
            phase.name == checkpoint.frame.phase and thing in phase.shows for phase in self.game.phases
        )

    def origin(self, checkpoint: Checkpoint, thing: Thing) -> Checkpoint:
        """Return the latest checkpoint, up to this one, whose phase may change the thing."""
        return next(each for each in checkpoint.history() if self.changes(each, thing) or not each.before)

    def confirms(self, origin: Checkpoint, view: View) -> bool:
        """Return whether what this checkpoint produced was read as right, in this view or a fuller one."""
        return any(group.right and group.view.covers(view) for group in self.groups.get(origin, ()))

    def unconfirmed(self, checkpoint: Checkpoint) -> set[View]:
        """Return the views of the shark and the smell that were not read as right at this checkpoint."""
        views = (SHARK_CELL, SHARK_HEADING, SMELL)
        return {view for view in views if not self.confirms(self.origin(checkpoint, view.thing), view)}

    def right_at(self, blamed: Checkpoint, wrong: ProbeReading) -> int:
        """Return the first tick at which the variable held the fish from before the blamed phase, or 0."""
        ticks = (
            each.visit.tick
            for group in (self.by_name[blamed.before] if blamed.before else ())
            for each in group.seen
            if (each.probe.names, each.nth) == (wrong.probe.names, wrong.nth)
            and each.visit.tick < wrong.visit.tick
            and group.checkpoint.matches(group.view, each.facts)
        )
        return min(ticks, default=0)

    def began_at(self, blamed: Checkpoint, wrong: ProbeReading) -> int:
        """Return the first tick at which the last phase seen before the blamed one was seen right, or 0."""
        for earlier in list(blamed.history())[1:]:
            seen = (each for group in self.by_name[earlier] if group.right for each in group.seen)
            if ticks := [each.visit.tick for each in seen if each.visit.tick < wrong.visit.tick]:
                return min(ticks)
        return 0

    def has_sharks_heading(self, played: Round) -> bool:
        """Return whether the program holds the shark's right heading, by itself or in the eaten fish."""
        shark = played.last.facts(View("shark", cell=True, heading=True))
        facts = (fact for group in self.by_name[played.last] for each in group.seen for fact in each.facts)
        return self.confirms(played.first, SHARK_HEADING) or any(
            Fact(f.cell, f.heading) in shark for f in facts
        )

    def last_right(self) -> Checkpoint | None:
        """Return the last checkpoint at which the fish were read as right, or None."""
        groups = (
            (checkpoint, group)
            for checkpoint in reversed(self.checkpoints)
            for group in self.groups.get(checkpoint, ())
        )
        return next(
            (checkpoint for checkpoint, group in groups if group.view.thing == "fish" and group.right), None
        )

    def wrong(self, origin: Checkpoint, thing: Thing) -> list[ReadingGroup]:
        """Return the wrong groups for a thing, fullest view first.

        A group does not count if another that is at least as late and as full is right.
        """
        groups = [group for group in self.groups.get(origin, ()) if group.view.thing == thing]
        wrong = [
            group
            for group in groups
            if not any(
                other.right
                and other.view.covers(group.view)
                and group.checkpoint in other.checkpoint.history()
                for other in groups
            )
        ]
        return sorted(wrong, key=lambda group: (-group.view.parts, not group.view.cell))
