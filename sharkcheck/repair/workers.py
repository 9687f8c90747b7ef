"""Running batches of trials on every job, until a deadline."""

import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from queue import SimpleQueue
from typing import NamedTuple, Self

from sharkcheck.repair.variants.trial import Outcome, OutOfTime, Trial, Variants
from sharkcheck.running import runners
from sharkcheck.running.program import Runner

TICK_SECONDS = 0.1

Batch = Future[tuple[list[Outcome], float]]
"""With the seconds that it took."""


class Allowance(NamedTuple):
    """What a search may use of the machine."""

    jobs: int
    deadline: float
    """By `time.monotonic`."""
    go_on: Callable[[], None]
    """Raises KeyboardInterrupt after Ctrl-C."""
    shared: Callable[[], AbstractContextManager[None]]
    """Is held while a batch runs, so that another check's timed run has the machine to itself."""

    def check(self) -> None:
        """Raise OutOfTime or KeyboardInterrupt if the search must end."""
        self.go_on()
        if time.monotonic() > self.deadline:
            raise OutOfTime


class Workers:
    def __init__(self, variants: Variants, allowance: Allowance) -> None:
        self.variants, self.jobs, self._allowance = variants, allowance.jobs, allowance
        program = variants.program
        self._runners = [runners.warm(program) or runners.cold(program) for _job in range(self.jobs)]
        self._idle: SimpleQueue[Runner] = SimpleQueue()
        for runner in self._runners:
            self._idle.put(runner)
        self._threads = ThreadPoolExecutor(self.jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for runner in self._runners:
            runner.close()
        self._threads.shutdown(cancel_futures=True)

    def submit(self, trials: Sequence[Trial]) -> Batch:
        return self._threads.submit(self._run, trials)

    def first_done(self, batches: Collection[Batch]) -> Batch:
        """Return a batch as soon as one is done. Raise OutOfTime at the deadline."""
        while True:
            done = wait(batches, TICK_SECONDS, FIRST_COMPLETED).done
            self._allowance.check()
            if done:
                return next(batch for batch in batches if batch in done)

    def run(self, trials: Sequence[Trial]) -> list[Outcome]:
        """Return the outcome of every trial, in order."""
        jobs = min(self.jobs, len(trials) // 8 + 1)
        shares = [self.submit(trials[job::jobs]) for job in range(jobs)]
        outcomes = [self.first_done([share]).result()[0] for share in shares]
        return [outcomes[nth % jobs][nth // jobs] for nth in range(len(trials))]

    def _run(self, trials: Sequence[Trial]) -> tuple[list[Outcome], float]:
        outcomes: list[Outcome] = []
        runner, began = self._idle.get(), time.monotonic()
        try:
            while len(outcomes) < len(trials):
                with self._allowance.shared():
                    more = self.variants.run(runner, trials[len(outcomes) :])
                if not more:
                    raise KeyboardInterrupt
                outcomes += more
        finally:
            self._idle.put(runner)
        return outcomes, time.monotonic() - began
