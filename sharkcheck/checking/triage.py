"""From a failing run to a finding: confirmed in a new process, and shrunk."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sharkcheck.cases.shrinking import shrink
from sharkcheck.checking.executor import Result, with_room_for
from sharkcheck.checking.judge import Judge
from sharkcheck.i18n import _
from sharkcheck.problem.search import TestCase
from sharkcheck.programs import shrinking as programs
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.report import Verdict

MIN_REPEATS, MAX_REPEATS, REPEAT_SECONDS = 3, 12, 0.5
"""A counterexample is run again and again, to see that it does the same each time."""
SHRINK_SECONDS = 20.0
SHRINK_HANG_SECONDS = 3.0
"""Every step in shrinking a hang has to be waited out."""
SHRINK_REPAIR_SECONDS = 0.3
"""The failure of a proposed fix only guides the search for another."""
FAR_CASES = 300

WRONG: tuple[Verdict, ...] = ("wrong-answer", "runtime-error")


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    result: Result
    """A cold run."""
    notes: tuple[str, ...] = ()
    steady: bool = True
    """Whether the program did the same each time."""


def triage(
    judge: Judge, failure: Result, on_confirmed: Callable[[Finding], None] = lambda _finding: None
) -> Finding | None:
    """Return what a failure shows, or None if it does not hold. The executor is then changed to avoid it."""
    if judge.verdict(failure) not in WRONG:
        return _triage_limit(judge, failure)
    finding = _confirm(judge, failure, at_most=1)
    while finding and finding.verdict in WRONG:
        on_confirmed(finding)
        smallest, notes = _shrink(judge, finding.result, WRONG)
        final = _confirm(judge, smallest, MAX_REPEATS)
        if not finding.steady and (final is None or final.steady):
            return finding
        if final:
            return replace(final, notes=final.notes + notes)
        # Only the warm server failed on it, and the executor has gone cold: shrink again.
    return finding


def _confirm(judge: Judge, failure: Result, at_most: int) -> Finding | None:
    executor = judge.executor
    runs = executor.run([failure.case], executor.limits, cold=True)
    if runs[0].run.seconds < executor.prompt_seconds:
        if not judge.fails(runs[0]):  # then the failure may have been one of chance
            at_most = MAX_REPEATS
        repeats = min(at_most, max(MIN_REPEATS, int(REPEAT_SECONDS / max(runs[0].run.seconds, 1e-3))))
        runs += executor.each([failure.case] * (repeats - 1), executor.limits, cold=True)
    runs += [failure] if failure.cold else []
    failing = [result for result in runs if judge.fails(result)]
    if not failure.cold and any(_behaviour(judge, result) != _behaviour(judge, failure) for result in runs):
        executor.is_warm = False
    if not failing:
        return None
    wrong = [result for result in failing if judge.verdict(result) in WRONG]
    if not wrong:
        return _triage_limit(judge, failing[0])
    results = list(dict.fromkeys(_behaviour(judge, result) for result in runs))
    if len(results) == 1:
        return Finding(judge.verdict(wrong[0]), wrong[0])
    note = _(
        "Its answer changes between runs: on this input it gave {one}, and then {other}. "
        "Look for a variable that is never set, a read outside an array, the order of a set, or chance."
    ).format(one=results[0], other=results[1])
    return Finding(judge.verdict(wrong[0]), wrong[0], (note,), steady=False)


def _behaviour(judge: Judge, result: Result) -> str:
    if result.run.ending == "finished":
        return judge.answer(result)[:40] or _("nothing")
    return _("a crash") if result.run.ending == "crashed" else _("no answer")


def _triage_limit(judge: Judge, failure: Result) -> Finding | None:
    executor = judge.executor
    if executor.is_of_a_repair and failure.case.is_costly and failure.cold:
        return Finding(judge.verdict(failure), failure)
    smallest, _notes = _shrink(judge, failure, (judge.verdict(failure),))
    for case in dict.fromkeys((smallest.case, failure.case)):
        result = executor.run_alone(case, executor.limits._replace(seconds=_seconds_allowed(judge, case)))
        if result.run.ending == "time" or result.run.seconds > executor.limits.seconds:
            return Finding("time-limit", result, (_how_slow(judge, result), *_how_large(judge, case)))
        if judge.verdict(result) in WRONG:
            return triage(judge, result)
        if judge.fails(result):
            return Finding(
                judge.verdict(result), result, (_how_much(judge, result), *_how_large(judge, case))
            )
    if failure.run.ending == "time":
        executor.prompt_seconds = executor.limits.seconds
    is_merely_slow = failure.run.ending == "time" and result.run.seconds > failure.run.seconds / 2
    if not failure.cold and not is_merely_slow and not judge.first_noisy:
        executor.is_warm = False
    return None


def _seconds_allowed(judge: Judge, case: TestCase) -> float:
    """Return more than the limit, to learn whether a slow run's answer is right."""
    limit = judge.executor.limits.seconds
    return limit + (max(2 * limit, 10) if case.is_costly else 2)


def _how_slow(judge: Judge, result: Result) -> str:
    # Only a problem's own search knows that a case is light. A short input may hold a large number.
    if result.run.ending == "time" and judge.executor.problem.has_own_search and not result.case.is_costly:
        sentence = _(
            "It seems never to end: run on its own, it had given no answer to this small input after "
            "{seconds:.1f} s. The limit is {limit:g} s."
        )
    elif result.run.ending != "finished":
        sentence = _(
            "Run on its own, it had given no answer after {seconds:.1f} s. The limit is {limit:g} s."
        )
    elif judge.fails(result):
        sentence = _(
            "Run on its own, it took {seconds:.2f} s. The limit is {limit:g} s. Its answer was wrong too."
        )
    else:
        sentence = _(
            "Run on its own, it took {seconds:.2f} s. The limit is {limit:g} s. Its answer was right."
        )
    shown = math.ceil(result.run.seconds * 100) / 100  # never down to the limit itself
    return sentence.format(seconds=shown, limit=judge.executor.limits.seconds)


def _how_large(judge: Judge, case: TestCase) -> list[str]:
    note = _("This input is legal, but heavy. The judge's own tests may all be lighter.")
    return [note] if case.is_costly and case.input not in judge.executor.problem.samples else []


def _how_much(judge: Judge, result: Result) -> str:
    limits = with_room_for([result.case], judge.executor.limits)
    if result.run.ending == "memory":
        return _("It was stopped for using over {limit:,} MB.").format(limit=limits.memory_mb)
    return _("It was stopped for printing over {limit:,} MB.").format(limit=limits.output_bytes >> 20)


def _shrink(judge: Judge, start: Result, verdicts: Sequence[Verdict]) -> tuple[Result, tuple[str, ...]]:
    executor = judge.executor
    at_a_limit = verdicts != WRONG
    seconds = SHRINK_HANG_SECONDS if at_a_limit else SHRINK_SECONDS
    if at_a_limit and isinstance(executor.problem, ProgramProblem) and not start.case.is_costly:
        # A generator's first inputs are seldom its smallest, and a smaller one may show a wrong answer.
        seconds, verdicts = SHRINK_SECONDS / 2, (*verdicts, *WRONG)
    deadline = executor.machine.clock() + (SHRINK_REPAIR_SECONDS if executor.is_of_a_repair else seconds)
    usual_seconds = 0.0 if start.run.ending == "time" else start.run.seconds
    failed: list[Result] = []

    def has_time() -> bool:
        return executor.machine.clock() < deadline

    def fails(result: Result) -> bool:
        return judge.verdict(result) in verdicts

    def first_failing(cases: Sequence[TestCase]) -> TestCase | None:
        cases = [case for case in cases if not (at_a_limit and case.is_costly)]
        while cases and has_time():
            results = executor.run(cases, executor.hasty_limits(cases, usual_seconds), until=fails)
            if failing := next(filter(fails, results), None):
                failed.append(failing)
                return failing.case
            cases = cases[len(results) :]
        return None

    is_fast = executor.is_warm or start.run.seconds < 0.01
    far = 0 if at_a_limit else FAR_CASES if is_fast else FAR_CASES // 10
    if isinstance(problem := executor.problem, ProgramProblem):
        programs.shrink(problem, start.case, first_failing, has_time)
        # An edit may have led to where the problem's own programs go wrong.
        best = next((result for result in reversed(failed) if not judge.doubt(result)), start)
    else:
        smallest = shrink(problem, start.case, first_failing, far=far, has_time=has_time)
        best = next((result for result in reversed(failed) if result.case == smallest), start)
    return best, () if has_time() else (_("Shrinking ran out of time, so a smaller input may fail too."),)
