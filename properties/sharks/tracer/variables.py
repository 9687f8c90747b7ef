"""Find where a Python solution's own variables first differ from the oracle.

This module runs the steps that the package's docstring lists, and turns their result into a difference or a
note.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from properties.sharks.tracer import wording
from properties.sharks.tracer.alignment import PlayedRound, align
from properties.sharks.tracer.blame import first_blame
from properties.sharks.tracer.calibration import Calibration, calibrate
from properties.sharks.tracer.comparison import Comparison, compare
from properties.sharks.tracer.confidence import Confidence, assess
from properties.sharks.tracer.facts import FISH, SHARK_CELL, Facts, project
from properties.sharks.tracer.game import SharkGame
from properties.sharks.tracer.game_tree import Checkpoint, Round, game_tree, missed_better_choice
from properties.sharks.tracer.probes import CalibrationRun, ProbeReading
from properties.sharks.tracer.setup_faults import setup_advice
from properties.sharks.tracer.timeline import Blame, Timeline
from sharkcheck.i18n import _, say
from sharkcheck.problem.tracer import (
    FirstDifference,
    Record,
    Recording,
    RecordingRequest,
    TracerResult,
    Visit,
)

_CALIBRATION = RecordingRequest(visits=0, ticks=150_000, seconds=0.5)
_COUNTEREXAMPLE = RecordingRequest(visits=0, ticks=3_000_000, seconds=1.2, only=True)
_PILOT_RUNS = 2


def compare_variables(game: SharkGame, text: str, record: Record) -> TracerResult:
    """Return the first difference on this input, or a note. Say nothing if the program answers it rightly."""
    runs = _calibration_runs(game, record)
    calibration = calibrate(runs, game) if runs else None
    if not calibration or not calibration.probes:
        return TracerResult(note=_("The board could not be found among the program's variables."))
    rounds = game_tree(game, text)
    probes = [*calibration.probes, *calibration.others]
    request = _COUNTEREXAMPLE._replace(
        visits=len(rounds) + 1,
        sites={probe.site for probe in probes},
        names={name for probe in probes for name in probe.names},
    )
    recordings = record([text], request)
    if not recordings:
        return _inconclusive()
    if recordings[0].finished and recordings[0].last_word == str(game.answer(text)):
        return TracerResult()
    return _Analysis(game, record, text, rounds, recordings[0], runs, calibration).conclusion()


def _calibration_runs(game: SharkGame, record: Record) -> list[CalibrationRun]:
    """Record the program on the calibration inputs. Return no runs if the pilot runs cannot be recorded.

    The pilot runs show which sites are inside inner loops, and the later runs skip those sites.
    """
    inputs = game.calibration_inputs()
    trees = [game_tree(game, text) for text in inputs]
    request = _CALIBRATION._replace(visits=max(map(len, trees[:_PILOT_RUNS])))
    recordings = record(inputs[:_PILOT_RUNS], request)
    if len(recordings) < _PILOT_RUNS:
        return []
    pilots = list(map(CalibrationRun, trees, recordings))
    busy = {site for site in recordings[-1].counts if not any(each.is_once_a_round(site) for each in pilots)}
    request = _CALIBRATION._replace(visits=max(map(len, trees)), sites=busy)
    recordings += record(inputs[_PILOT_RUNS:], request)
    return list(map(CalibrationRun, trees, recordings))


@dataclass(frozen=True)
class _Analysis:
    """The recording on the counterexample, with all that is needed to interpret it."""

    game: SharkGame
    record: Record
    text: str
    rounds: Sequence[Round]
    recording: Recording
    runs: Sequence[CalibrationRun]
    calibration: Calibration

    def conclusion(self) -> TracerResult:
        played = list(align(self.rounds, self.recording, self.calibration))
        timeline = Timeline(self.game, self.calibration)
        for each in played:
            if not each.extra:
                timeline.add(each)
        blame = first_blame(timeline)
        if advice := self._setup_advice(blame and blame.blamed):
            return TracerResult(note=advice)
        if blame:
            return self._report(blame, timeline)
        if difference := self._wrong_choice(played, timeline):
            return TracerResult(difference)
        last = timeline.last_right()
        if not (last and self.calibration.updated):
            return _inconclusive()
        return _to_the_end() if self._saw_it_all(played, last) else self._so_far(last)

    def _setup_advice(self, blamed: Checkpoint | None) -> str | None:
        if blamed is self.rounds[0].first:
            return None
        phase = blamed.frame.phase if blamed and blamed.frame.round == 1 else None
        return setup_advice(self.game, self.runs, self.calibration.probes, phase)

    def _report(self, blame: Blame, timeline: Timeline) -> TracerResult:
        if blame.blamed is None:
            return _inconclusive()
        view, is_wrong = self._assess(blame.reading, blame.seen_at, blame.facts)
        if not is_wrong:
            return _inconclusive()
        probe, blamed = blame.reading.probe, blame.blamed.frame
        shown = view or probe.view
        comparison = compare(
            blame.seen_at, shown, project(blame.facts, shown), timeline.unconfirmed(blame.seen_at)
        )
        where = self._location(blame.reading, comparison, timeline, blame.blamed)
        if view:
            return TracerResult(wording.difference(self.game, blame.blamed, comparison, where))
        return TracerResult(wording.unreadable(self.game, blamed.round, blamed.phase, where, blamed.board))

    def _assess(self, reading: ProbeReading, checkpoint: Checkpoint, facts: Facts) -> Confidence:
        return assess(reading, checkpoint, facts, self.runs, self.calibration.probes)

    def _wrong_choice(self, played: Sequence[PlayedRound], timeline: Timeline) -> FirstDifference | None:
        """Return the difference for a forbidden choice or a missed better one, or None."""
        if not played or not self.rounds[0].is_choice:
            return None
        tried = [each.round for each in played if not each.extra]

        def faced_rightly(parent: Round | None) -> bool:
            """Return whether the shark's heading was right. If not, the fault may be a round earlier."""
            went_on = any(each.parent is parent for each in tried)
            return not parent or not parent.parent or went_on or timeline.has_sharks_heading(parent)

        if played[-1].extra:
            return self._forbidden_choice(played[-1]) if faced_rightly(played[-1].round) else None
        is_whole = self.recording.finished and timeline.last_right() is tried[-1].last
        omitted = missed_better_choice(self.rounds, tried) if is_whole and self.calibration.updated else None
        return (
            wording.missed_choice(self.game, omitted) if omitted and faced_rightly(omitted.parent) else None
        )

    def _forbidden_choice(self, extra: PlayedRound) -> FirstDifference | None:
        """Return None if the choice may be a legal one that is only tried again, which does no harm."""
        parent = extra.round
        sharks = [each for each in extra.seen if each.probe.view == SHARK_CELL]
        legal = [each.first.facts(SHARK_CELL) for each in self.rounds if each.parent is parent]
        if any(each.facts in legal for each in sharks) if sharks else legal:
            return None
        if not sharks:
            return wording.forbidden_choice(self.game, parent, None, None)
        sure = [each for each in sharks if self._assess(each, parent.last, each.facts).view]
        probe, _nth, visit, shark = (sure or sharks)[0]
        where, meal = wording.Location(probe.names, visit.line), parent.first.frame
        if sure:
            return wording.forbidden_choice(self.game, parent, shark, where)
        return wording.unreadable(self.game, parent.number + 1, meal.phase, where, meal.board)

    def _saw_it_all(self, played: Sequence[PlayedRound], last_right: Checkpoint) -> bool:
        """Return whether the game was seen to end rightly, by probes that kept up in most runs."""
        is_at_end = last_right.facts(FISH) == played[-1].round.last.facts(FISH)
        whole_rounds = {each for each in self.rounds if each.is_whole}
        is_whole = self.recording.finished and whole_rounds <= {
            each.round for each in played if not each.extra
        }
        kept_up = sum(run.was_followed for run in self.runs) > len(self.runs) / 2
        return is_at_end and is_whole and kept_up

    def _so_far(self, last: Checkpoint) -> TracerResult:
        note = _(
            "The program's living fish could be followed up to round {round}, {phase}, and are right so far."
        )
        phase = say(self.game.phase_names[last.frame.phase])
        return TracerResult(note=note.format(round=last.frame.round, phase=phase))

    def _location(
        self, reading: ProbeReading, comparison: Comparison, timeline: Timeline, blamed: Checkpoint
    ) -> wording.Location:
        """Return where the quoted fact was last changed, by recording the program again line by line."""
        probe, nth, visit, facts = reading
        previous = self.recording.visits[probe.site][nth - 1].tick if nth else 0
        since = max(timeline.right_at(blamed, reading), previous)  # nothing before it can be the cause
        request = _COUNTEREXAMPLE._replace(names=probe.names, changes_between=(since, probe.site, nth + 1))
        reruns = self.record([self.text], request)
        changes = reruns[0].visits.get(0, []) if reruns else []
        if not changes or probe.read(changes[-1], nth) != facts:
            return wording.Location(probe.names, visit.line)
        line, began = _last_change(reading, comparison, changes), timeline.began_at(blamed, reading)
        ran = {number for number, tick in reruns[0].last_ticks.items() if tick >= began}
        return wording.Location(probe.names, line, tuple(sorted(ran)) if line in ran else ())


def _last_change(reading: ProbeReading, comparison: Comparison, changes: Sequence[Visit]) -> int:
    probe, nth, visit, facts = reading
    spoken_of, latest = (comparison.found.fact, comparison.wanted.fact), project(facts, comparison.view)
    for before, after in zip(changes[-2::-1], changes[:0:-1], strict=True):
        earlier = project(probe.read(before, nth) or {}, comparison.view)
        if any(earlier.get(fact) != latest.get(fact) for fact in spoken_of):
            return after.line
    return changes[-1].line if len(changes) > 1 else visit.line


def _to_the_end() -> TracerResult:
    note = _(
        "The program's fish follow the rules to the end of the game. "
        "Look at how the answer is worked out from them."
    )
    return TracerResult(note=note)


def _inconclusive() -> TracerResult:
    return TracerResult(
        note=_("The program's variables show too little to tell where it first leaves the rules.")
    )
