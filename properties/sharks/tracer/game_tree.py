"""The oracle's game on one input, as a tree of rounds.

Where the shark has choices, each choice starts a child round. Without choices the tree is a single line. A
round has one checkpoint for each phase, and the program's variables are compared with those.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from properties.sharks.board import BoardFrame
from properties.sharks.tracer.facts import FISH_CELLS, FISH_NUMBERS, SHARK_CELL, Fact, Facts, View, facts_of
from properties.sharks.tracer.game import SharkGame


@dataclass(eq=False)
class Checkpoint:
    """The oracle's state just after one phase of one round."""

    frame: BoardFrame
    before: Checkpoint | None
    _facts: dict[View, Facts] = field(default_factory=dict)

    def facts(self, view: View) -> Facts:
        if view not in self._facts:
            self._facts[view] = facts_of(self.frame.board, view)
        return self._facts[view]

    @property
    def numbered(self) -> bool:
        """Whether each fish has its own number, as in 19236. Otherwise fish are only counted."""
        return bool(self._numbers)

    @cached_property
    def _numbers(self) -> set[int]:
        return {fact.number for fact in self.facts(FISH_NUMBERS) if fact.number is not None}

    def matches(self, view: View, facts: Facts | None) -> bool:
        """Return whether the facts agree with this state.

        Only living fish are compared, since a program may leave an eaten numbered fish in place and flag it
        elsewhere.
        """
        if facts is not None and view.thing == "fish" and self.numbered:
            expected = self.facts(view)
            return expected.items() <= facts.items() and (not view.number or self._has_each_once(facts))
        return self.facts(view) == facts

    def _has_each_once(self, facts: Facts) -> bool:
        return sum(fact.number in self._numbers for fact in facts) == len(self._numbers)

    def living(self, view: View, facts: Facts) -> Facts:
        """Return the facts without what `matches` ignores: eaten fish, and marks for the shark or a gap."""
        if view.thing != "fish" or not self.numbered:
            return facts
        key = FISH_NUMBERS if view.number else FISH_CELLS
        return {fact: many for fact, many in facts.items() if key.of(fact) in self.facts(key)}

    def uncleared_meal(self, facts: Facts) -> Facts:
        """Return those facts that show the fish just eaten as still being in the shark's cell."""
        meals = self.frame.path[-1:]
        under = [Fact(shark.cell, number=meal.number) for meal in meals for shark in self.facts(SHARK_CELL)]
        return {fact: many for fact, many in facts.items() if fact._replace(heading=None) in under}

    def history(self) -> Iterator[Checkpoint]:
        """Yield this checkpoint and those that led to it, latest first."""
        checkpoint: Checkpoint | None = self
        while checkpoint:
            yield checkpoint
            checkpoint = checkpoint.before


@dataclass(eq=False)
class Round:
    number: int
    parent: Round | None
    checkpoints: dict[str, Checkpoint] = field(default_factory=dict)

    @property
    def first(self) -> Checkpoint:
        return next(iter(self.checkpoints.values()))

    @property
    def last(self) -> Checkpoint:
        return next(reversed(self.checkpoints.values()))

    @property
    def is_choice(self) -> bool:
        """Whether the shark has choices in this game."""
        return bool(self.first.frame.path)

    @property
    def is_whole(self) -> bool:
        """Whether the round has more than its first phase, which the last round of a tree may not."""
        return len(self.checkpoints) > 1

    def line(self) -> Iterator[Round]:
        """Yield this round and those that led to it, latest first."""
        each: Round | None = self
        while each:
            yield each
            each = each.parent


def game_tree(game: SharkGame, text: str) -> list[Round]:
    """Return every round of the oracle's game on this input, depth first."""
    rounds: list[Round] = []
    latest: dict[int, Round] = {}
    for frame in game.frames(text):
        if frame.phase == game.phases[0].name:
            parent = latest.get(frame.round - 1)
            latest[frame.round] = Round(frame.round, parent)
            rounds.append(latest[frame.round])
            before = parent.last if parent else None
        else:
            before = rounds[-1].last
        rounds[-1].checkpoints[frame.phase] = Checkpoint(frame, before)
    return rounds


def playable_rounds(rounds: Sequence[Round], played: Sequence[Round]) -> list[Round]:
    """Return the rounds that a program could play next, whatever its order of search.

    The round that a depth-first search would take comes first.
    """
    when = {each: nth for nth, each in enumerate([None, *played])}
    waiting = [each for each in rounds if each not in when and each.parent in when]
    return sorted(waiting, key=lambda each: -when[each.parent])


def missed_better_choice(rounds: Sequence[Round], played: Sequence[Round]) -> Round | None:
    """Return the first untried choice that leads to a better score than any that was tried, or None.

    A program that prunes correctly leaves no such choice.
    """
    best_tried = max(each.last.frame.total for each in played)
    needed = {step for each in rounds if each.last.frame.total > best_tried for step in each.line()}
    waiting = needed.intersection(playable_rounds(rounds, played))
    return next((each for each in rounds if each in waiting), None)
