"""Which of a program's faults to report. A wrong answer matters more than stray text or slowness."""

from collections.abc import Callable, Iterator

from sharkcheck.checking.answers import ANYWHERE
from sharkcheck.checking.bench import Outcome
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.pursuit import WRONG, Finding, pursue
from sharkcheck.checking.sweep import Sweep
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _

MUCH_OUTPUT = 1024 * 1024
"""A run that has printed less has not been slowed by it."""


def worst_finding(judge: Judge, sweep: Sweep, on_confirmed: Callable[[Finding], None]) -> Finding | None:
    too_big = None
    for suspect in _suspects(judge, sweep):
        if suspect.run.ending == "output":
            for outcome in judge.on_samples:
                judge.answer(outcome)  # if it is among debug prints, the limit is raised
        is_costly = judge.bench.problem.search.is_costly
        is_flooding = judge.first_noisy and len(suspect.run.output) > MUCH_OUTPUT
        if is_flooding and is_costly(suspect.trial) and judge.verdict(suspect) not in WRONG:
            sweep.skips_costly = True
        elif finding := pursue(judge, suspect, on_confirmed):
            if finding.verdict in WRONG or not is_costly(finding.outcome.trial):
                return finding
            too_big, sweep.skips_costly = finding, True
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
    return Finding("extra-output", judge.first_noisy, (skipped,) if sweep.skips_costly else ())


def _suspects(judge: Judge, sweep: Sweep) -> Iterator[Outcome]:
    yield from sweep.suspects()
    # A warm run cannot tell its start-up or its memory, so the slowest is run cold too.
    bench, slowest = judge.bench, judge.bench.slowest
    if slowest and not slowest.cold:
        yield from filter(judge.fails, bench.run([slowest.trial], bench.limits, cold=True))
