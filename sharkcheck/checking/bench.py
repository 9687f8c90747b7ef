"""Runs one subject on trials, warm where it can, and keeps count of what ran."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import NamedTuple, Self

from properties.problem import Problem
from properties.search import Seen, Trial
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.options import Options
from sharkcheck.checking.subject import Subject
from sharkcheck.running.program import CannotStayWarm, Limits, Run, Runner

BATCH_SECONDS = 0.5
BATCH_OUTPUT = 4 * 1024 * 1024
"""A batch is cut short at either of these, so that its caller keeps control of time and memory."""

PROMPT_SECONDS = 1.0
"""A cheap case that takes this long has probably hung, unless others were seen to be slow. Only the full
limit decides."""
HASTY_SECONDS = 0.25
REMEMBERED_TRIALS = 3000


class Outcome(NamedTuple):
    trial: Trial
    run: Run
    cold: bool


class Bench:
    def __init__(self, subject: Subject, problem: Problem, options: Options, machine: Machine) -> None:
        self.subject, self.problem, self.machine = subject, problem, machine
        self.jobs = 1 if subject.in_process else options.jobs
        self.limits = subject.limits(problem, options)
        self.prompt_seconds = min(PROMPT_SECONDS, self.limits.seconds)
        self.is_warm = not options.cold and not subject.in_process
        self.cases = 0
        self.first_trials: list[Trial] = []
        """The first cases that ran, with no repeats."""
        self.first_errors: str | None = None
        """What the first run wrote to standard error."""
        self.slowest: Outcome | None = None
        self.peak_memory_mb: float | None = None
        self._seen = Seen()
        self._lock = threading.Lock()
        self._idle: dict[bool, list[Runner]] = {True: [], False: []}
        self._busy: set[Runner] = set()
        self._halting = False
        self._pool = ThreadPoolExecutor(self.jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._halting = True
        self._close_busy()
        self._pool.shutdown(cancel_futures=True)
        for runner in (*self._idle[True], *self._idle[False]):
            runner.close()

    def warm_up(self) -> None:
        """Java's server is compiled the first time, which must not come out of the search's time."""
        if self.is_warm and (runner := self.subject.warm()):
            self._idle[False].append(runner)

    def limits_for(self, trial: Trial) -> Limits:
        """The limits of the search, which does not wait out a hang."""
        costly = self.problem.search.is_costly(trial)
        return self.limits if costly else self.limits._replace(seconds=self.prompt_seconds)

    def hasty_limits(self, trials: Sequence[Trial], usual_seconds: float) -> Limits:
        """For runs that blame nobody: a cheap case gets only a few times what the program usually needs."""
        if any(map(self.problem.search.is_costly, trials)):
            return self.limits
        return self.limits._replace(seconds=min(self.limits.seconds, max(HASTY_SECONDS, 5 * usual_seconds)))

    def run(
        self,
        trials: Sequence[Trial],
        limits: Limits,
        *,
        cold: bool = False,
        until: Callable[[Outcome], bool] | None = None,
    ) -> list[Outcome]:
        """The outcomes of the first one or more trials. None follows a run that did not finish.

        `until` may cut a cold batch short. A warm one is cheaper to finish than to break off.
        """
        with self.machine.shared():
            return self._run(trials, limits, cold, until)

    def run_alone(self, trial: Trial, limits: Limits) -> Outcome:
        with self.machine.alone():
            return self._run([trial], limits, True, None)[0]

    def each(self, trials: Sequence[Trial], limits: Limits, *, cold: bool = False) -> Iterator[Outcome]:
        """The outcome of every trial, in order."""
        while trials:
            outcomes = self.run(trials, limits, cold=cold)
            yield from outcomes
            trials = trials[len(outcomes) :]

    def submit(self, trials: Sequence[Trial], limits: Limits, *, cold: bool = False) -> Future[list[Outcome]]:
        """`run`, on another thread. A function stays on this one, where Ctrl-C can reach it."""
        if not self.subject.in_process:
            return self._pool.submit(self.run, trials, limits, cold=cold)
        done: Future[list[Outcome]] = Future()
        done.set_result(self.run(trials, limits))
        return done

    def abandon(self, futures: Sequence[Future[list[Outcome]]]) -> None:
        """End these batches now. What they give is void."""
        self._halting = True
        self._close_busy()
        for future in futures:
            future.exception()
        self._halting = False

    def _close_busy(self) -> None:
        with self._lock:
            busy, self._busy = self._busy, set()
        for runner in busy:
            runner.close()

    def _run(
        self, trials: Sequence[Trial], limits: Limits, cold: bool, until: Callable[[Outcome], bool] | None
    ) -> list[Outcome]:
        inputs = [self.problem.write(trial.case) for trial in trials]
        outcomes: list[Outcome] = []
        printed, deadline = 0, time.monotonic() + BATCH_SECONDS
        try:
            with self._runner(cold) as (runner, cold):
                for trial, run in zip(trials, runner.run(inputs, limits), strict=False):
                    outcomes.append(Outcome(trial, run, cold))
                    printed += len(run.output)
                    if printed > BATCH_OUTPUT or time.monotonic() > deadline or self._halting:
                        break
                    if cold and until and until(outcomes[-1]):
                        break
        except CannotStayWarm:
            self.is_warm = False
            if not outcomes:
                return self._run(trials, limits, True, until)
        self.machine.go_on()
        self._count(outcomes)
        return outcomes

    @contextmanager
    def _runner(self, cold: bool) -> Iterator[tuple[Runner, bool]]:
        self.machine.go_on()
        runner = None if cold or not self.is_warm else self._spare(cold=False) or self.subject.warm()
        if runner is None:
            self.is_warm = self.is_warm and cold
            runner, cold = self._spare(cold=True) or self.subject.cold(), True
        with self._lock:
            self._busy.add(runner)
        try:
            if self._halting:
                self._close_busy()
            yield runner, cold
        finally:
            with self._lock:
                if runner in self._busy:
                    self._busy.remove(runner)
                    self._idle[cold].append(runner)

    def _spare(self, *, cold: bool) -> Runner | None:
        with suppress(IndexError):
            return self._idle[cold].pop()
        return None

    def _count(self, outcomes: list[Outcome]) -> None:
        with self._lock:
            for outcome in outcomes:
                run = outcome.run
                self.first_errors = run.errors if self.first_errors is None else self.first_errors
                is_new = self._seen.add(outcome.trial.case)
                self.cases += is_new
                if is_new and len(self.first_trials) < REMEMBERED_TRIALS:
                    self.first_trials.append(outcome.trial)
                is_slow = not run.met_a_limit and run.seconds > self.prompt_seconds / 2
                if is_slow and not self.problem.search.is_costly(outcome.trial):
                    self.prompt_seconds = min(3 * run.seconds, self.limits.seconds)
                if run.ending == "finished" and (not self.slowest or run.seconds > self.slowest.run.seconds):
                    self.slowest = outcome
                if run.memory_mb is not None:
                    self.peak_memory_mb = max(run.memory_mb, self.peak_memory_mb or 0)
