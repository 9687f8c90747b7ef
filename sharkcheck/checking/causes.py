"""Why a solution fails: what its runtime says, which rule it misreads, and where its state goes wrong."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from properties.problem import Case
from properties.search import Trial
from sharkcheck.building.crashes import crash_fault, sanitizer_faults
from sharkcheck.checking.bench import Outcome
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.pursuit import WRONG, Finding
from sharkcheck.diagnosis.diagnose import OutOfTime, diagnose, diagnose_hang
from sharkcheck.i18n import _
from sharkcheck.report import Diagnosis, Fault
from sharkcheck.running import runners
from sharkcheck.tracing.locate import Located, is_traceable, locate
from sharkcheck.tracing.printed import how_to_print, locate_printed

ASK_SECONDS = 8.0
"""Of the program's own time, on each job, for the diagnosis's questions. A warm one needs a fraction."""
START_SECONDS, FREE_STARTS = 0.4, 600
"""A cold run that is shorter is mostly start-up, and so many of those are not counted."""


class Causes(NamedTuple):
    diagnosis: Diagnosis | None
    notes: tuple[str, ...]


def faults_of(judge: Judge, finding: Finding) -> tuple[Fault, ...]:
    if finding.verdict not in WRONG:
        return ()
    bench, run = judge.bench, finding.outcome.run
    built = bench.subject.built
    found = sanitizer_faults(built, bench.problem.write(finding.outcome.trial.case)) if built else ()
    crash = crash_fault(built, run)
    # An exception in a thread leaves the status 0. One that was caught and printed is no fault by itself.
    has_failed = run.ending == "crashed" or "Exception in thread" in run.errors or not run.output.strip()
    if crash.line is not None and has_failed:
        return (crash, *found)
    return (*found, crash) if run.ending == "crashed" else found


def causes_of(judge: Judge, finding: Finding, seed: int) -> Causes:
    problem, (trial, run, _cold) = judge.bench.problem, finding.outcome
    hangs = run.ending == "time" and not problem.search.is_costly(trial)
    if not (hangs or (finding.verdict in WRONG and finding.steady)) or _crashes_on_anything(judge, finding):
        return Causes(None, ())
    with ThreadPoolExecutor(1) as beside:
        locating = beside.submit(_locate, judge, finding.outcome)
        diagnosis = (
            diagnose_hang(problem, trial) if hangs else diagnose(problem, _Asker(judge, finding), trial, seed)
        )
    try:
        located = locating.result()
    except Exception as error:  # the tracer reads strangers' data, and the diagnosis stands without it
        note = _("sharkcheck failed while tracing the program: {error!r}. Please report this.")
        located = Located(note=note.format(error=error))
    if located and located.difference:
        diagnosis = replace(diagnosis or Diagnosis(), first_difference=located.difference)
    if located and located.note:
        return Causes(diagnosis, (located.note,))
    is_explained = diagnosis and (diagnosis.misreadings or diagnosis.first_difference)
    if not is_explained and _could_print(judge, finding):
        return Causes(diagnosis, (how_to_print(problem, trial.case),))
    return Causes(diagnosis, ())


def _crashes_on_anything(judge: Judge, finding: Finding) -> bool:
    """Whether every sample and an empty input end with the same error, in which no rule has a part."""
    bench, run = judge.bench, finding.outcome.run
    built = bench.subject.built
    if built is None or run.ending != "crashed" or (crash := crash_fault(built, run)).line is None:
        return False
    runs = [runners.run_once(built.program, "", bench.limits), *(each.run for each in judge.on_samples)]
    return all(each.ending == "crashed" and crash_fault(built, each) == crash for each in runs)


def _could_print(judge: Judge, finding: Finding) -> bool:
    """Printed boards are the next step for a program that answers, but whose variables cannot be read."""
    subject = judge.bench.subject
    return (
        finding.verdict == "wrong-answer"
        and not (subject.in_process or is_traceable(subject.built))
        and judge.answer(finding.outcome).isdigit()
    )


def _locate(judge: Judge, outcome: Outcome) -> Located | None:
    problem, built, case = judge.bench.problem, judge.bench.subject.built, outcome.trial.case
    located = locate_printed(problem, case, outcome.run.errors) or (
        locate(problem, built, case) if built else None
    )
    judge.bench.machine.go_on()  # recordings that Ctrl-C cut short show nothing
    return located


class _Asker:
    """The program's answers to cases, from all jobs at once, for as long as there is time."""

    def __init__(self, judge: Judge, finding: Finding) -> None:
        self._judge = judge
        self._usual_seconds = finding.outcome.run.seconds
        self._seconds_left = ASK_SECONDS * judge.bench.jobs
        self._free_starts = FREE_STARTS

    def __call__(self, cases: Sequence[Case]) -> list[int | None]:
        bench = self._judge.bench
        answers = zip(cases, bench.problem.search.answers(cases), strict=True)
        waiting = [Trial(case, answer) for case, answer in answers if answer is not None]
        got: dict[Case, int | None] = {}
        while waiting := [trial for trial in waiting if trial.case not in got]:
            if self._seconds_left <= 0:
                raise OutOfTime
            shares = filter(None, (waiting[job :: bench.jobs] for job in range(bench.jobs)))
            futures = [
                bench.submit(share, bench.hasty_limits(share, self._usual_seconds)) for share in shares
            ]
            for outcome in chain.from_iterable(future.result() for future in futures):
                got[outcome.trial.case] = self._number(outcome)
                self._charge(outcome)
        return [got.get(case) for case in cases]

    def _charge(self, outcome: Outcome) -> None:
        if (
            outcome.cold
            and outcome.run.ending != "time"
            and outcome.run.seconds < START_SECONDS
            and self._free_starts
        ):
            self._free_starts -= 1
        else:
            self._seconds_left -= outcome.run.seconds

    def _number(self, outcome: Outcome) -> int | None:
        try:
            return int(self._judge.answer(outcome)) if outcome.run.ending == "finished" else None
        except ValueError:
            return None
