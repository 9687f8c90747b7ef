"""Why a solution fails: what its runtime says, which rule it misreads, and where its state goes wrong."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from sharkcheck.building.crashes import crash_fault, sanitizer_faults
from sharkcheck.cases.answers import is_integer
from sharkcheck.checking.executor import Result
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.samples import has_integer_answers
from sharkcheck.checking.triage import WRONG, Finding
from sharkcheck.diagnosis.diagnose import OutOfTime, diagnose, diagnose_hang
from sharkcheck.errors import ProblemError
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.problem.tracer import TraceCode, TracerResult, WritesTraceCode
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.report import Diagnosis, Fault
from sharkcheck.running import runners
from sharkcheck.tracing.locate import is_recordable, locate

ASK_SECONDS = 8.0
"""Of the program's own time, on each job, for the diagnosis's questions. A warm one needs a fraction."""
START_SECONDS, FREE_STARTS = 0.4, 600
"""A cold run that is shorter is mostly start-up, and so many of those are not counted."""


class Causes(NamedTuple):
    diagnosis: Diagnosis | None
    notes: tuple[str, ...]
    trace_code: TraceCode | None = None


def faults_of(judge: Judge, finding: Finding) -> tuple[Fault, ...]:
    if finding.verdict not in WRONG:
        return ()
    executor, run = judge.executor, finding.result.run
    built = executor.solution.built
    found = sanitizer_faults(built, finding.result.case.input) if built else ()
    crash = crash_fault(built, run)
    # An exception in a thread leaves the status 0. One that was caught and printed is no fault by itself.
    has_failed = run.ending == "crashed" or "Exception in thread" in run.errors or not run.output.strip()
    if crash.line is not None and has_failed:
        return (crash, *found)
    return (*found, crash) if run.ending == "crashed" else found


def causes_of(judge: Judge, finding: Finding, seed: int) -> Causes:
    problem, (case, run, _cold) = with_rules(judge.executor.problem), finding.result
    if problem is None:
        return Causes(None, ())
    hangs = run.ending == "time" and not case.is_costly
    if not (hangs or (finding.verdict in WRONG and finding.steady)) or _crashes_on_anything(judge, finding):
        return Causes(None, ())
    with ThreadPoolExecutor(1) as beside:
        locating = beside.submit(_locate, problem, judge, finding.result)
        try:
            diagnosis = (
                diagnose_hang(problem, case)
                if hangs
                else diagnose(
                    problem, _Asker(judge, finding), case, seed, lambda: bool(locating.result().difference)
                )
            )
        except ProblemError as error:  # the oracle's answer stands, and so does the verdict
            return Causes(None, (_("No cause was sought. {reason}").format(reason=error),))
    located = locating.result()
    if located.difference:
        diagnosis = replace(diagnosis or Diagnosis(), first_difference=located.difference)
    if located.note:
        return Causes(diagnosis, (located.note,))
    is_explained = diagnosis and (diagnosis.misreadings or diagnosis.first_difference)
    if not is_explained and (advice := _printing_advice(problem, judge, finding)):
        language, code = judge.executor.solution.language, None
        if language and isinstance(problem.tracer, WritesTraceCode):
            code = problem.tracer.trace_code(case.input, language.id)
        return Causes(diagnosis, () if code else (advice,), code)
    return Causes(diagnosis, ())


def with_rules(problem: Problem) -> Problem | None:
    """Return the problem whose rules give the answers, or None if only a trusted program does."""
    if not isinstance(problem, ProgramProblem):
        return problem
    base = problem.tools.base
    return base if base and (base.is_built_in or not problem.tools.parts.trusted) else None


def _crashes_on_anything(judge: Judge, finding: Finding) -> bool:
    """Return whether every sample and an empty input end with the same error. If so, no rule is at fault."""
    executor, run = judge.executor, finding.result.run
    built = executor.solution.built
    if built is None or run.ending != "crashed" or (crash := crash_fault(built, run)).line is None:
        return False
    runs = [runners.run_once(built.program, "", executor.limits), *(each.run for each in judge.on_samples)]
    return all(each.ending == "crashed" and crash_fault(built, each) == crash for each in runs)


def _printing_advice(problem: Problem, judge: Judge, finding: Finding) -> str | None:
    """Return how to print states, for a program with a wrong answer whose variables cannot be recorded."""
    solution = judge.executor.solution
    if finding.verdict != "wrong-answer" or solution.in_process or is_recordable(solution.built):
        return None
    text, answer = finding.result.case.input, judge.answer(finding.result)
    try:
        return problem.tracer.how_to_print(text, answer) if problem.tracer else None
    except ProblemError as error:
        return str(error)


def _locate(problem: Problem, judge: Judge, result: Result) -> TracerResult:
    built = judge.executor.solution.built
    try:
        located = locate(problem.tracer, built, result.case.input, result.run.errors)
    except ProblemError as error:
        located = TracerResult(note=str(error))
    except Exception as error:  # the tracer reads strangers' data, and the diagnosis stands without it
        note = _("sharkcheck failed while tracing the program: {error!r}. Please report this.")
        located = TracerResult(note=note.format(error=error))
    judge.executor.machine.go_on()  # recordings that Ctrl-C cut short show nothing
    return located


class _Asker:
    """The program's answers to cases, from all jobs at once, for as long as there is time."""

    def __init__(self, judge: Judge, finding: Finding) -> None:
        self._judge = judge
        self._usual_seconds = finding.result.run.seconds
        self._seconds_left = ASK_SECONDS * judge.executor.jobs
        self._free_starts = FREE_STARTS

    def __call__(self, cases: Sequence[TestCase]) -> list[str | None]:
        executor = self._judge.executor
        got: dict[TestCase, str | None] = {}
        while waiting := [case for case in cases if case not in got]:
            if self._seconds_left <= 0:
                raise OutOfTime
            shares = filter(None, (waiting[job :: executor.jobs] for job in range(executor.jobs)))
            futures = [
                executor.submit(share, executor.hasty_limits(share, self._usual_seconds)) for share in shares
            ]
            for result in chain.from_iterable(future.result() for future in futures):
                got[result.case] = self._answer(result)
                self._charge(result)
        return [got[case] for case in cases]

    def _charge(self, result: Result) -> None:
        if (
            result.cold
            and result.run.ending != "time"
            and result.run.seconds < START_SECONDS
            and self._free_starts
        ):
            self._free_starts -= 1
        else:
            self._seconds_left -= result.run.seconds

    def _answer(self, result: Result) -> str | None:
        if result.run.ending != "finished":
            return None
        answer = " ".join(self._judge.answer(result).split())
        return answer if is_integer(answer) or not has_integer_answers(self._judge.executor.problem) else None
