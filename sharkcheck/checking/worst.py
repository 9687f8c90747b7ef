"""Which of a program's faults to report. A wrong answer matters more than stray text or slowness."""

from collections.abc import Callable, Iterator
from itertools import chain

from sharkcheck.checking.debug_prints import ANYWHERE
from sharkcheck.checking.executor import Result
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.scheduler import Scheduler
from sharkcheck.checking.triage import WRONG, Finding, triage
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _

MUCH_OUTPUT = 1024 * 1024
"""A run that has printed less has not been slowed by it."""
MOST_EXCUSED = 30
"""The search ends after so many failures that prove nothing, since examining one is not on its clock."""


def worst_finding(
    judge: Judge, scheduler: Scheduler, on_confirmed: Callable[[Finding], None]
) -> Finding | None:
    too_big = None
    for failure in _failures(judge, scheduler):
        if failure.run.ending == "output":
            for result in judge.on_samples:
                judge.answer(result)  # if it is among debug prints, the limit is raised
        is_flooding = judge.first_noisy and len(failure.run.output) > MUCH_OUTPUT
        if is_flooding and failure.case.is_costly and judge.verdict(failure) not in WRONG:
            scheduler.skips_costly = True
        elif finding := triage(judge, failure, on_confirmed):
            if finding.verdict in WRONG or not finding.result.case.is_costly:
                return finding
            too_big, scheduler.skips_costly = finding, True
            on_confirmed(finding)
    if too_big or not judge.first_noisy:
        return too_big
    if judge.places == ANYWHERE:
        raise CannotCheck(
            _("Its answer cannot be told from its other output. Print that to standard error instead.")
        )
    skipped = _(
        "On the largest inputs it prints over 1 MB and passes a limit, so those were not checked. "
        "Remove the other text, and check again."
    )
    return Finding("extra-output", judge.first_noisy, (skipped,) if scheduler.skips_costly else ())


def _failures(judge: Judge, scheduler: Scheduler) -> Iterator[Result]:
    for failure in chain(scheduler.failures(), _slowest_if_failing(judge)):
        if (skip := judge.doubt(failure)) is None:
            yield failure
            continue
        judge.tally.skip(skip)
        judge.excused.append(skip)
        if len(judge.excused) >= MOST_EXCUSED:
            return


def _slowest_if_failing(judge: Judge) -> Iterator[Result]:
    # A warm run cannot tell its start-up or its memory, so the slowest is run cold too.
    executor, slowest = judge.executor, judge.executor.slowest
    if slowest and not slowest.cold:
        yield from filter(judge.fails, executor.run([slowest.case], executor.limits, cold=True))
