"""Find where a Python solution's own variables first leave the rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from properties.problem import Case, Problem
from sharkcheck.building.built import Built
from sharkcheck.i18n import _, say
from sharkcheck.report import FirstDifference
from sharkcheck.running.program import Program
from sharkcheck.tracing import wording
from sharkcheck.tracing.confirming import Confirmation, confirm
from sharkcheck.tracing.contrast import Contrast, contrast
from sharkcheck.tracing.course import Moment, Round, costly_omission, course
from sharkcheck.tracing.evidence import Evidence, Finding
from sharkcheck.tracing.facts import FISH, SHARK_CELL, Facts, narrowed
from sharkcheck.tracing.following import Turn, turns
from sharkcheck.tracing.judging import first_finding
from sharkcheck.tracing.learning import Learned, learn
from sharkcheck.tracing.located import Located
from sharkcheck.tracing.probes import Lesson, Sighting
from sharkcheck.tracing.recording import Recording, Request, record
from sharkcheck.tracing.starting import false_start

__all__ = ["Located", "is_traceable", "locate"]

_LESSON = Request(visits=0, ticks=150_000, seconds=0.5)
_COUNTEREXAMPLE = Request(visits=0, ticks=3_000_000, seconds=1.2, only=True)
_SCOUTS = 2


def is_traceable(built: Built | None) -> bool:
    return built is not None and built.program.warm == "python"


def locate(problem: Problem, built: Built, case: Case) -> Located:
    """Nothing is said of a program in another language, or of one that gets this case right."""
    if not is_traceable(built):
        return Located()
    program = built.program
    lessons = _lessons(problem, program)
    learned = learn(lessons, problem.watch) if lessons else None
    if not learned or not learned.probes:
        return Located(note=_("The board could not be found among the program's variables."))
    rounds = course(problem, case)
    probes = [*learned.probes, *learned.others]
    request = _COUNTEREXAMPLE._replace(
        visits=len(rounds) + 1,
        sites={probe.site for probe in probes},
        names={name for probe in probes for name in probe.names},
    )
    recordings = record(program, [problem.write(case)], request)
    if not recordings:
        return _thin()
    if recordings[0].finished and recordings[0].answer == str(problem.answer(case)):
        return Located()
    return _Inquiry(problem, program, case, rounds, recordings[0], lessons, learned).conclusion()


def _lessons(problem: Problem, program: Program) -> list[Lesson]:
    """The first runs show which lines are inside inner loops, and the rest leave those lines out."""
    courses = [course(problem, case) for case in problem.watch.lessons]
    inputs = [problem.write(case) for case in problem.watch.lessons]
    request = _LESSON._replace(visits=max(map(len, courses[:_SCOUTS])))
    recordings = record(program, inputs[:_SCOUTS], request)
    if len(recordings) < _SCOUTS:
        return []
    scouts = list(map(Lesson, courses, recordings))
    busy = {site for site in recordings[-1].counts if not any(each.is_once_a_round(site) for each in scouts)}
    request = _LESSON._replace(visits=max(map(len, courses)), sites=busy)
    recordings += record(program, inputs[_SCOUTS:], request)
    return list(map(Lesson, courses, recordings))


@dataclass(frozen=True)
class _Inquiry:
    """One recorded run on the counterexample."""

    problem: Problem
    program: Program
    case: Case
    rounds: Sequence[Round]
    recording: Recording
    lessons: Sequence[Lesson]
    learned: Learned

    def conclusion(self) -> Located:
        played = list(turns(self.rounds, self.recording, self.learned))
        evidence = Evidence(self.problem.watch, self.learned)
        for turn in played:
            if not turn.extra:
                evidence.add(turn)
        finding = first_finding(evidence)
        if advice := self._false_start(finding and finding.blamed):
            return Located(note=advice)
        if finding:
            return self._told(finding, evidence)
        if difference := self._wrong_choice(played, evidence):
            return Located(difference)
        last = evidence.last_right()
        if not (last and self.learned.lasting):
            return _thin()
        return _to_the_end() if self._saw_it_all(played, last) else self._so_far(last)

    def _false_start(self, blamed: Moment | None) -> str | None:
        if blamed is self.rounds[0].first:
            return None
        phase = blamed.frame.phase if blamed and blamed.frame.round == 1 else None
        return false_start(self.problem.watch, self.lessons, self.learned.probes, phase)

    def _told(self, finding: Finding, evidence: Evidence) -> Located:
        if finding.blamed is None:
            return _thin()
        view, is_wrong = self._confirm(finding.sighting, finding.seen_at, finding.facts)
        if not is_wrong:
            return _thin()
        probe, blamed = finding.sighting.probe, finding.blamed.frame
        shown = view or probe.view
        both = contrast(
            finding.seen_at, shown, narrowed(finding.facts, shown), evidence.unconfirmed(finding.seen_at)
        )
        line = self._line(finding.sighting, both, evidence.right_at(finding.blamed, finding.sighting))
        where = wording.Where(probe.names, line)
        if view:
            return Located(wording.difference(self.problem, finding.blamed, both, where))
        return Located(wording.unread(self.problem, blamed.round, blamed.phase, where, blamed.board))

    def _confirm(self, sighting: Sighting, moment: Moment, facts: Facts) -> Confirmation:
        return confirm(sighting, moment, facts, self.lessons, self.learned.probes)

    def _wrong_choice(self, played: Sequence[Turn], evidence: Evidence) -> FirstDifference | None:
        if not played or not self.rounds[0].is_choice:
            return None
        tried = [turn.round for turn in played if not turn.extra]

        def faced_rightly(parent: Round | None) -> bool:
            """If not, the fault may be the heading that the shark took a round before."""
            went_on = any(each.parent is parent for each in tried)
            return not parent or not parent.parent or went_on or evidence.has_sharks_heading(parent)

        if played[-1].extra:
            return self._extra_choice(played[-1]) if faced_rightly(played[-1].round) else None
        is_whole = self.recording.finished and evidence.last_right() is tried[-1].last
        omitted = costly_omission(self.rounds, tried) if is_whole and self.learned.lasting else None
        return wording.omission(self.problem, omitted) if omitted and faced_rightly(omitted.parent) else None

    def _extra_choice(self, turn: Turn) -> FirstDifference:
        parent = turn.round
        sharks = [each for each in turn.seen if each.probe.view == SHARK_CELL]
        if not sharks:
            return wording.extra_choice(self.problem, parent, None, None)
        sure = [each for each in sharks if self._confirm(each, parent.last, each.facts).view]
        probe, _nth, visit, shark = (sure or sharks)[0]
        where, meal = wording.Where(probe.names, visit.line), parent.first.frame
        if sure:
            return wording.extra_choice(self.problem, parent, shark, where)
        return wording.unread(self.problem, parent.number + 1, meal.phase, where, meal.board)

    def _saw_it_all(self, played: Sequence[Turn], last_right: Moment) -> bool:
        """Whether the game was seen to end rightly, by probes that kept in step through most lessons."""
        is_at_end = last_right.facts(FISH) == played[-1].round.last.facts(FISH)
        whole_rounds = {each for each in self.rounds if each.is_whole}
        is_whole = self.recording.finished and whole_rounds <= {
            turn.round for turn in played if not turn.extra
        }
        kept_up = sum(lesson.was_followed for lesson in self.lessons) > len(self.lessons) / 2
        return is_at_end and is_whole and kept_up

    def _so_far(self, last: Moment) -> Located:
        note = _(
            "The program's fish follow the rules for as long as they can be seen: to round {round}, {phase}."
        )
        phase = say(self.problem.frames.phases[last.frame.phase])
        return Located(note=note.format(round=last.frame.round, phase=phase))

    def _line(self, sighting: Sighting, both: Contrast, right_at: int) -> int:
        """Run again, line by line, to find the one that last changed what the sentence speaks of.

        Nothing before the tick `right_at` can be the cause.
        """
        probe, nth, visit, facts = sighting
        since = max(right_at, self.recording.visits[probe.site][nth - 1].tick if nth else 0)
        request = _COUNTEREXAMPLE._replace(names=probe.names, follow=(since, probe.site, nth + 1))
        reruns = record(self.program, [self.problem.write(self.case)], request)
        changes = reruns[0].visits.get(0, []) if reruns else []
        if not changes or probe.read(changes[-1], nth) != facts:
            return visit.line
        spoken_of, latest = (both.found.fact, both.wanted.fact), narrowed(facts, both.view)
        for before, after in zip(changes[-2::-1], changes[:0:-1], strict=True):
            earlier = narrowed(probe.read(before, nth) or {}, both.view)
            if any(earlier.get(fact) != latest.get(fact) for fact in spoken_of):
                return after.line
        return changes[-1].line if len(changes) > 1 else visit.line


def _to_the_end() -> Located:
    note = _(
        "The program's fish follow the rules to the end of the game. "
        "Look at how the answer is worked out from them."
    )
    return Located(note=note)


def _thin() -> Located:
    return Located(note=_("The program's variables show too little to tell where it first leaves the rules."))
