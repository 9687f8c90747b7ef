"""From a suspect run to a finding: confirmed in a new process, and shrunk."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from properties import kept
from properties.search import Trial
from properties.shrink import shrink
from sharkcheck.checking.bench import Outcome
from sharkcheck.checking.judge import Judge
from sharkcheck.i18n import _
from sharkcheck.report import Verdict

MIN_REPEATS, MAX_REPEATS, REPEAT_SECONDS = 3, 12, 0.5
"""A counterexample is run again and again, to see that it does the same each time."""
SHRINK_SECONDS = 20.0
SHRINK_HANG_SECONDS = 3.0
"""Every step in shrinking a hang has to be waited out."""
FAR_CASES = 300

WRONG: tuple[Verdict, ...] = ("wrong-answer", "runtime-error")


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    outcome: Outcome
    """A cold run."""
    notes: tuple[str, ...] = ()
    steady: bool = True
    """Whether the program did the same each time."""


def pursue(
    judge: Judge, suspect: Outcome, on_confirmed: Callable[[Finding], None] = lambda _finding: None
) -> Finding | None:
    """None if the suspicion was groundless. The bench is then changed so that it does not recur."""
    if judge.verdict(suspect) not in WRONG:
        return _pursue_limit(judge, suspect)
    finding = _confirm(judge, suspect, at_most=1)
    while finding and finding.verdict in WRONG:
        on_confirmed(finding)
        smallest, notes = _shrink(judge, finding.outcome, WRONG)
        final = _confirm(judge, smallest, MAX_REPEATS)
        if not finding.steady and (final is None or final.steady):
            return finding
        if final:
            return replace(final, notes=final.notes + notes)
        # Only the warm server failed on it, and the bench has gone cold: shrink again.
    return finding


def _confirm(judge: Judge, suspect: Outcome, at_most: int) -> Finding | None:
    bench = judge.bench
    runs = bench.run([suspect.trial], bench.limits, cold=True)
    if runs[0].run.seconds < bench.prompt_seconds:
        if not judge.fails(runs[0]):  # then the failure may have been one of chance
            at_most = MAX_REPEATS
        repeats = min(at_most, max(MIN_REPEATS, int(REPEAT_SECONDS / max(runs[0].run.seconds, 1e-3))))
        runs += bench.each([suspect.trial] * (repeats - 1), bench.limits, cold=True)
    runs += [suspect] if suspect.cold else []
    failing = [outcome for outcome in runs if judge.fails(outcome)]
    if not suspect.cold and any(_result(judge, outcome) != _result(judge, suspect) for outcome in runs):
        bench.is_warm = False
    if not failing:
        return None
    wrong = [outcome for outcome in failing if judge.verdict(outcome) in WRONG]
    if not wrong:
        return _pursue_limit(judge, failing[0])
    results = list(dict.fromkeys(_result(judge, outcome) for outcome in runs))
    if len(results) == 1:
        return Finding(judge.verdict(wrong[0]), wrong[0])
    note = _(
        "Its answer changes between runs: on this input it gave {one}, and then {other}. "
        "Look for a variable that is never set, a read outside an array, the order of a set, or chance."
    ).format(one=results[0], other=results[1])
    return Finding(judge.verdict(wrong[0]), wrong[0], (note,), steady=False)


def _result(judge: Judge, outcome: Outcome) -> str:
    if outcome.run.ending == "finished":
        return judge.answer(outcome)[:40] or _("nothing")
    return _("a crash") if outcome.run.ending == "crashed" else _("no answer")


def _pursue_limit(judge: Judge, suspect: Outcome) -> Finding | None:
    bench = judge.bench
    smallest, _notes = _shrink(judge, suspect, (judge.verdict(suspect),))
    for trial in dict.fromkeys((smallest.trial, suspect.trial)):
        outcome = bench.run_alone(trial, bench.limits._replace(seconds=_patience(judge, trial)))
        if outcome.run.ending == "time" or outcome.run.seconds > bench.limits.seconds:
            return Finding("time-limit", outcome, (_how_slow(judge, outcome), *_how_large(judge, trial)))
        if judge.verdict(outcome) in WRONG:
            return pursue(judge, outcome)
        if judge.fails(outcome):
            return Finding(
                judge.verdict(outcome), outcome, (_how_much(judge, outcome), *_how_large(judge, trial))
            )
    if suspect.run.ending == "time":
        bench.prompt_seconds = bench.limits.seconds
    is_merely_slow = suspect.run.ending == "time" and outcome.run.seconds > suspect.run.seconds / 2
    if not suspect.cold and not is_merely_slow and not judge.first_noisy:
        bench.is_warm = False
    return None


def _patience(judge: Judge, trial: Trial) -> float:
    """A slow run is let go past the limit, to learn whether its answer is right."""
    limit = judge.bench.limits.seconds
    return limit + (max(2 * limit, 10) if judge.bench.problem.search.is_costly(trial) else 2)


def _how_slow(judge: Judge, outcome: Outcome) -> str:
    if outcome.run.ending == "time" and not judge.bench.problem.search.is_costly(outcome.trial):
        sentence = _(
            "It seems never to end: run on its own, it had given no answer to this small input after "
            "{seconds:.1f} s. The limit is {limit:g} s."
        )
    elif outcome.run.ending != "finished":
        sentence = _(
            "Run on its own, it had given no answer after {seconds:.1f} s. The limit is {limit:g} s."
        )
    elif judge.fails(outcome):
        sentence = _(
            "Run on its own, it took {seconds:.2f} s. The limit is {limit:g} s. Its answer was wrong too."
        )
    else:
        sentence = _(
            "Run on its own, it took {seconds:.2f} s. The limit is {limit:g} s. Its answer was right."
        )
    shown = math.ceil(outcome.run.seconds * 100) / 100  # never down to the limit itself
    return sentence.format(seconds=shown, limit=judge.bench.limits.seconds)


def _how_large(judge: Judge, trial: Trial) -> list[str]:
    note = _("This input is legal, but heavy. The judge's own tests may all be lighter.")
    is_published = any(sample.case == trial.case for sample in kept.published(judge.bench.problem))
    return [note] if judge.bench.problem.search.is_costly(trial) and not is_published else []


def _how_much(judge: Judge, outcome: Outcome) -> str:
    limits = judge.bench.limits
    if outcome.run.ending == "memory":
        return _("It was stopped for using over {limit:,} MB.").format(limit=limits.memory_mb)
    return _("It was stopped for printing over {limit:,} MB.").format(limit=limits.output_bytes >> 20)


def _shrink(judge: Judge, start: Outcome, verdicts: Sequence[Verdict]) -> tuple[Outcome, tuple[str, ...]]:
    bench = judge.bench
    is_costly = bench.problem.search.is_costly
    at_a_limit = verdicts != WRONG
    deadline = bench.machine.clock() + (SHRINK_HANG_SECONDS if at_a_limit else SHRINK_SECONDS)
    usual_seconds = 0.0 if start.run.ending == "time" else start.run.seconds
    best = start

    def patient() -> bool:
        return bench.machine.clock() < deadline

    def fails(outcome: Outcome) -> bool:
        return judge.verdict(outcome) in verdicts

    def first_failing(trials: Sequence[Trial]) -> Trial | None:
        nonlocal best
        trials = [trial for trial in trials if not (at_a_limit and is_costly(trial))]
        while trials and patient():
            outcomes = bench.run(trials, bench.hasty_limits(trials, usual_seconds), until=fails)
            if failing := next(filter(fails, outcomes), None):
                best = failing
                return failing.trial
            trials = trials[len(outcomes) :]
        return None

    is_fast = bench.is_warm or start.run.seconds < 0.01
    far = 0 if at_a_limit else FAR_CASES if is_fast else FAR_CASES // 10
    shrink(bench.problem, start.trial, first_failing, far=far, patient=patient)
    return best, () if patient() else (_("Shrinking ran out of time, so a smaller input may fail too."),)
