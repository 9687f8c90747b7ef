"""Runs one solution on cases, warm where it can, and keeps count of what ran."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import NamedTuple, Self

from sharkcheck.checking.machine import Machine
from sharkcheck.checking.options import Options
from sharkcheck.checking.solution import Solution
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import Seen, TestCase
from sharkcheck.running.program import CannotStayWarm, Limits, Run, Runner

BATCH_SECONDS = 0.5
BATCH_OUTPUT = 4 * 1024 * 1024
"""A batch is cut short at either of these, so that its caller keeps control of time and memory."""

PROMPT_SECONDS = 1.0
"""A cheap case that takes this long has probably hung, unless others were seen to be slow. Only the full
limit decides."""
HASTY_SECONDS = 0.25
REMEMBERED_CASES, REMEMBERED_CHARACTERS = 3000, 32 * 1024 * 1024


class Result(NamedTuple):
    case: TestCase
    run: Run
    cold: bool


def with_room_for(cases: Sequence[TestCase], limits: Limits) -> Limits:
    """Return limits under which the longest of these answers can be printed, twice over."""
    needed = max(2 * len(case.answer.encode()) for case in cases)
    return limits._replace(output_bytes=max(limits.output_bytes, needed))


class Executor:
    def __init__(self, solution: Solution, problem: Problem, options: Options, machine: Machine) -> None:
        self.solution, self.problem, self.machine = solution, problem, machine
        self.jobs = 1 if solution.in_process else options.jobs
        self.limits = solution.limits(problem, options)
        self.prompt_seconds = min(PROMPT_SECONDS, self.limits.seconds)
        self.is_warm = not options.cold and not solution.in_process
        self.is_of_a_repair = options.is_of_a_repair
        self.cases = 0
        self.first_cases: list[TestCase] = []
        """The first cases that ran, with no repeats."""
        self.first_errors: str | None = None
        """What the first run wrote to standard error."""
        self.slowest: Result | None = None
        self.peak_memory_mb: float | None = None
        self.longest_input = 0
        self.has_run_costly = False
        self._room = REMEMBERED_CHARACTERS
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
        """Prepare a warm server. Java's is compiled the first time, which must not use the search's time."""
        if self.is_warm and (runner := self.solution.warm()):
            self._idle[False].append(runner)

    def limits_for(self, case: TestCase) -> Limits:
        """Return the limits of the search, which does not wait out a hang."""
        return self.limits if case.is_costly else self.limits._replace(seconds=self.prompt_seconds)

    def hasty_limits(self, cases: Sequence[TestCase], usual_seconds: float) -> Limits:
        """Return the limits of runs that blame nobody: a cheap case gets a few times its usual time."""
        if any(case.is_costly for case in cases):
            return self.limits
        return self.limits._replace(seconds=min(self.limits.seconds, max(HASTY_SECONDS, 5 * usual_seconds)))

    def run(
        self,
        cases: Sequence[TestCase],
        limits: Limits,
        *,
        cold: bool = False,
        until: Callable[[Result], bool] | None = None,
    ) -> list[Result]:
        """Return the results of the first one or more cases. None follows a run that did not finish.

        `until` may cut a cold batch short. A warm one is cheaper to finish than to break off.
        """
        with self.machine.shared():
            return self._run(cases, limits, cold, until)

    def run_alone(self, case: TestCase, limits: Limits) -> Result:
        with self.machine.alone():
            return self._run([case], limits, True, None)[0]

    def each(self, cases: Sequence[TestCase], limits: Limits, *, cold: bool = False) -> Iterator[Result]:
        """Yield the result of every case, in order."""
        while cases:
            results = self.run(cases, limits, cold=cold)
            yield from results
            cases = cases[len(results) :]

    def submit(
        self, cases: Sequence[TestCase], limits: Limits, *, cold: bool = False
    ) -> Future[list[Result]]:
        """Call `run` on another thread. A function stays on this one, where Ctrl-C can reach it."""
        if not self.solution.in_process:
            return self._pool.submit(self.run, cases, limits, cold=cold)
        done: Future[list[Result]] = Future()
        done.set_result(self.run(cases, limits))
        return done

    def abandon(self, futures: Sequence[Future[list[Result]]]) -> None:
        """End these batches now. Their results must be ignored."""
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
        self, cases: Sequence[TestCase], limits: Limits, cold: bool, until: Callable[[Result], bool] | None
    ) -> list[Result]:
        inputs = [case.input for case in cases]
        results: list[Result] = []
        printed, deadline = 0, time.monotonic() + BATCH_SECONDS
        try:
            with self._runner(cold) as (runner, cold):
                for case, run in zip(cases, runner.run(inputs, with_room_for(cases, limits)), strict=False):
                    results.append(Result(case, run, cold))
                    printed += len(run.output)
                    if printed > BATCH_OUTPUT or time.monotonic() > deadline or self._halting:
                        break
                    if cold and until and until(results[-1]):
                        break
        except CannotStayWarm:
            self.is_warm = False
            if not results:
                return self._run(cases, limits, True, until)
        self.machine.go_on()
        self._count(results)
        return results

    @contextmanager
    def _runner(self, cold: bool) -> Iterator[tuple[Runner, bool]]:
        self.machine.go_on()
        runner = None if cold or not self.is_warm else self._spare(cold=False) or self.solution.warm()
        if runner is None:
            self.is_warm = self.is_warm and cold
            runner, cold = self._spare(cold=True) or self.solution.cold(), True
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

    def _count(self, results: list[Result]) -> None:
        with self._lock:
            for result in results:
                run = result.run
                self.first_errors = run.errors if self.first_errors is None else self.first_errors
                is_new = self._seen.add(result.case.input)
                self.cases += is_new
                self.longest_input = max(self.longest_input, len(result.case.input))
                self.has_run_costly |= result.case.is_costly
                length = len(result.case.input) + len(result.case.answer)
                if is_new and len(self.first_cases) < REMEMBERED_CASES and length <= self._room:
                    self.first_cases.append(result.case)
                    self._room -= length
                is_slow = not run.met_a_limit and run.seconds > self.prompt_seconds / 2
                if is_slow and not result.case.is_costly:
                    self.prompt_seconds = min(3 * run.seconds, self.limits.seconds)
                if run.ending == "finished" and (not self.slowest or run.seconds > self.slowest.run.seconds):
                    self.slowest = result
                if run.memory_mb is not None:
                    self.peak_memory_mb = max(run.memory_mb, self.peak_memory_mb or 0)
