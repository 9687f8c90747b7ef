"""The scheduler hands batches of cases to every job, until a case fails or the cases or the time run out."""

import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from sharkcheck.cases.search import search_of
from sharkcheck.checking.case_order import CaseStreams
from sharkcheck.checking.executor import Result
from sharkcheck.checking.judge import Judge
from sharkcheck.problem.search import TestCase

AIM_SECONDS = 0.06
"""How long a batch should take: long enough to hide its overhead, and short enough to wait for."""
MAX_BATCH = 256
FILL_SECONDS = 0.25
"""Making a case may take far longer than running it, and a batch does not wait longer than this."""
CHEAP_FIRST = 200
"""Costly cases wait for so many cheap ones, or for half of the time."""
FEWEST_COSTLY = 4
"""With fewer, the largest cases have hardly been tried."""
OVERTIME = ((20, 3),)
"""If start-up has used up a short search, then to run so many cases it may take so many times as long."""
OVERTIME_OF_A_REPAIR = ((500, 3), (200, 30))
MOST_WASTED_SECONDS = 10.0
"""So much of the time that a problem's own programs spend on failing is given back to the search."""


class _Batch(NamedTuple):
    cases: list[TestCase]
    future: Future[list[Result]]
    began: float


@dataclass
class _Stream:
    cases: Iterator[TestCase]
    returned: deque[TestCase] = field(default_factory=deque)
    batches: deque[_Batch] = field(default_factory=deque)
    """Judged in order, so that the first failure does not depend on the number of jobs."""
    judged: int = 0
    seconds: float = 0.0
    """In making its cases, which a slow oracle may dominate, and in running them."""
    _has_ended: bool = False

    @property
    def has_run_out(self) -> bool:
        """Return whether `peek` has met the end. This makes no case, since that may take long."""
        return self._has_ended and not self.returned

    def peek(self) -> TestCase | None:
        if not self.returned:
            began = time.monotonic()
            self.returned.extend(islice(self.cases, 1))
            self.seconds += time.monotonic() - began
            self._has_ended = not self.returned
        return self.returned[0] if self.returned else None

    def give_back(self, cases: list[TestCase]) -> None:
        self.returned.extendleft(reversed(cases))


class Scheduler:
    def __init__(self, judge: Judge, streams: CaseStreams, budget: float | None, *, measure: bool) -> None:
        self._judge, self._executor, self._budget = judge, judge.executor, budget
        self._main, self._costly = _Stream(streams.main), _Stream(streams.costly)
        self._batch_size: dict[bool, int] = {}
        self._began = self._executor.machine.clock()
        self._overtime = OVERTIME_OF_A_REPAIR if self._executor.is_of_a_repair else OVERTIME
        self.skips_costly = False
        self.reached: dict[str, int] | None = {} if measure else None

    @property
    def judged(self) -> int:
        return self._main.judged + self._costly.judged

    @property
    def has_cases_left(self) -> bool:
        return self._main.peek() is not None

    @property
    def has_run_out(self) -> bool:
        return self._main.has_run_out

    @property
    def missed_the_largest(self) -> bool:
        return self._costly.judged < FEWEST_COSTLY and self._costly.peek() is not None

    def failures(self) -> Iterator[Result]:
        """Yield each run that did not pass. Nothing runs, and no time is used, while the caller has it."""
        while self._launch() or self._await():
            self._executor.machine.go_on()
            if failure := self._collect(self._main) or self._collect(self._costly):
                elapsed = self._elapsed()
                yield failure
                self._began = self._executor.machine.clock() - elapsed

    def _elapsed(self) -> float:
        return self._executor.machine.clock() - self._began

    def _time_used(self) -> float:
        if self._budget is None:
            return 0.0
        # With one job, a long costly case must not take the cheap ones' half of the time.
        overrun = max(0.0, self._costly.seconds - self._budget / 2) if self._executor.jobs == 1 else 0.0
        wasted = min(self._judge.tally.seconds, MOST_WASTED_SECONDS)
        return (self._elapsed() - overrun - wasted) / self._budget

    def _time_allowed(self) -> float:
        return max((times for cases, times in self._overtime if self.judged < cases), default=1)

    def _batches(self) -> list[_Batch]:
        return [*self._main.batches, *self._costly.batches]

    def _running(self) -> list[Future[list[Result]]]:
        return [batch.future for batch in self._batches() if not batch.future.done()]

    def _launch(self) -> bool:
        jobs = self._executor.jobs
        if len(self._running()) > jobs or len(self._batches()) > 4 * jobs:
            return False
        if self._costly_is_due():
            stream = self._costly
        elif self._time_used() < self._time_allowed() or not self._batch_size:
            stream = self._main
        else:
            return False
        if not (first := stream.peek()):
            return stream is self._main and self._costly_is_due()
        costly = first.is_costly
        # The first of each kind runs as the judge would run it, in case a warm server is kinder. So does
        # one that takes a batch's time by itself: start-up adds little, and its memory can then be told.
        cold = costly not in self._batch_size or (costly and self._batch_size[costly] == 1)
        size = self._batch_size.setdefault(costly, 1)
        cases, deadline = [stream.returned.popleft()], time.monotonic() + FILL_SECONDS
        while len(cases) < size and time.monotonic() < deadline:
            if not (case := stream.peek()) or case.is_costly != costly:
                break
            cases.append(stream.returned.popleft())
        if not (costly and self.skips_costly):
            future = self._executor.submit(cases, self._executor.limits_for(first), cold=cold)
            stream.batches.append(_Batch(cases, future, self._elapsed()))
        return True

    def _costly_is_due(self) -> bool:
        """Return whether to run costly cases. They get half of the time, and one runs however short it is."""
        main, costly = self._main, self._costly
        if self.skips_costly or len(costly.batches) >= max(1, self._executor.jobs // 2):
            return False
        is_alone = bool(main.judged) and not main.batches and main.has_run_out
        if not is_alone and (not main.judged or (main.judged < CHEAP_FIRST and self._time_used() < 0.5)):
            return False
        has_time = self._time_used() < 1 and (is_alone or costly.seconds <= main.seconds)
        return (has_time or not (costly.judged or costly.batches)) and costly.peek() is not None

    def _await(self) -> bool:
        if self._time_used() > 1.05 and self._running() and not self._worth_waiting():
            self._recall()
        if not any(
            stream.batches and stream.batches[0].future.done() for stream in (self._main, self._costly)
        ):
            wait(self._running(), timeout=AIM_SECONDS, return_when=FIRST_COMPLETED)
        return bool(self._batches())

    def _worth_waiting(self) -> bool:
        """Return whether to wait when time is up. A costly case that began early may be over the limit."""
        began_early = any(batch.began < self._elapsed() / 2 for batch in self._costly.batches)
        return bool(self._main.batches) or not self._costly.judged or began_early

    def _collect(self, stream: _Stream) -> Result | None:
        while stream.batches and stream.batches[0].future.done():
            cases, future, _ = stream.batches.popleft()
            results = future.result()
            self._pace(stream, results)
            failed = next((index for index, result in enumerate(results) if self._judge.fails(result)), None)
            judged = len(results) if failed is None else failed + 1
            stream.judged += judged
            self._judge.right_cases += judged - (failed is not None)
            self._measure(cases[:judged])
            if failed is not None:
                self._recall()
            stream.give_back(cases[judged:])
            if failed is not None:
                return results[failed]
        return None

    def _pace(self, stream: _Stream, results: list[Result]) -> None:
        seconds = sum(result.run.seconds for result in results) + 1e-4 * len(results)
        stream.seconds += seconds
        fitting = int(AIM_SECONDS * len(results) / seconds)
        costly = results[0].case.is_costly
        grown = max(self._batch_size[costly], 3 * len(results))
        self._batch_size[costly] = max(1, min(fitting, grown, MAX_BATCH))

    def _measure(self, cases: list[TestCase]) -> None:
        if self.reached is not None:
            for measures in search_of(self._executor.problem).measure([case.input for case in cases]):
                for name, value in measures.items():
                    self.reached[name] = max(value, self.reached.get(name, 0))

    def _recall(self) -> None:
        """Stop all that is under way, and put its cases back."""
        wait(self._running(), timeout=3 * AIM_SECONDS)  # cheaper than starting a warm server again
        self._executor.abandon(self._running())
        for stream in (self._main, self._costly):
            while stream.batches:
                stream.give_back(stream.batches.pop().cases)
