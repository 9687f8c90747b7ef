"""Running one of a problem's programs on many calls: warm where it can be, in batches and side by side."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeVar

from sharkcheck.building.built import Built
from sharkcheck.building.crashes import crash_fault
from sharkcheck.i18n import _
from sharkcheck.parts import PartFile
from sharkcheck.running import runners
from sharkcheck.running.program import Call, CannotStayWarm, Limits, Program, Run, Runner

T = TypeVar("T")

AIM_SECONDS = 0.1
"""How long a batch should take. Its caller can do nothing meanwhile."""
MOST_CALLS, MOST_CHARACTERS = 256, 4 * 1024 * 1024
"""In one batch. One that takes or prints far more than was expected is cut short."""
SHORT_CHARACTERS = 10_000
PROMPT_SECONDS, HASTY_SECONDS = 1.0, 0.25
"""How long to wait on a short input, at least: before the program was seen to hang, and after."""


class Pool:
    """The runners of one program. Any number of threads may use it."""

    def __init__(
        self, file: PartFile, built: Built, program: Program, limits: Limits, jobs: Callable[[], int]
    ) -> None:
        self.name, self.is_option = file.name, file.is_option
        self.built, self.program, self.limits, self._jobs = built, program, limits, jobs
        self._idle: dict[bool, list[Runner]] = {True: [], False: []}
        self._is_warm = True
        self._slowest = 0.0
        self._has_hung = False
        self._lock = threading.Lock()

    def close(self) -> None:
        """End its processes. They start again if it is used again."""
        with self._lock:
            idle, self._idle = self._idle, {True: [], False: []}
        for runner in (*idle[True], *idle[False]):
            runner.close()

    def once(self, call: Call, *, cold: bool = False) -> Run:
        """Return one run under the full limits."""
        return self._batch([call], self.limits, cold)[0]

    def each(
        self, items: Iterable[T], call_for: Callable[[T], Call | None], *, hasty: bool = False
    ) -> Iterator[tuple[T, Run | None]]:
        """Yield every item in order, with its run if it has a call. Items are taken only a little ahead."""
        left, size, workers = iter(items), 1, 1
        while batch := _taken(((item, call_for(item)) for item in left), size):
            waiting = {index: call for index, (_item, call) in enumerate(batch) if call}
            runs: dict[int, Run] = {}
            for index, (item, _call) in enumerate(batch):
                if index in waiting:
                    done = self._side_by_side(waiting, workers, hasty)
                    size, workers = self._pace(list(done.values()), size)
                    waiting = {other: call for other, call in waiting.items() if other not in done}
                    runs |= done
                yield item, runs.pop(index, None)

    def trouble(self, run: Run) -> str:
        """Return why a run did not finish, as a clause."""
        if run.ending == "time" and self._has_hung and run.seconds < self.limits.seconds:
            clause = _(
                "it was stopped after {seconds:.2g} s, since an earlier run had taken over {limit:g} s"
            )
            return clause.format(seconds=run.seconds, limit=self.limits.seconds)
        if run.ending == "time":
            return _("it had not ended after {seconds:.2g} s").format(seconds=run.seconds)
        if run.ending == "memory":
            return _("it used over {limit:,} MB").format(limit=self.limits.memory_mb)
        if run.ending == "output":
            return _("it printed over {limit:,} MB").format(limit=self.limits.output_bytes >> 20)
        fault = crash_fault(self.built, run)
        if fault.line:
            return _("line {line}: {message}").format(line=fault.line, message=_first_line(fault.message))
        return _first_line(run.errors) or _first_line(fault.message)

    def said(self, run: Run) -> str:
        """Return what a validator or a checker gave as its reason."""
        is_on_stdout = run.ending == "crashed" and run.status > 0 and not run.errors.strip()
        return (is_on_stdout and _first_line(run.output)) or self.trouble(run)

    def _pace(self, runs: Sequence[Run], size: int) -> tuple[int, int]:
        """Return the size of the next batch, and how many runners should share it."""
        seconds = sum(run.seconds for run in runs) / len(runs) + 1e-4
        characters = sum(len(run.output) for run in runs) / len(runs) + 1
        jobs = self._jobs()
        fitting = min(jobs * max(1, AIM_SECONDS / seconds), MOST_CHARACTERS / characters)
        size = max(1, int(min(fitting, 3 * size, MOST_CALLS)))
        return size, min(jobs, size, math.ceil(4 * size * seconds / AIM_SECONDS))

    def _side_by_side(self, calls: dict[int, Call], workers: int, hasty: bool) -> dict[int, Run]:
        """Return the runs of the first call and of some others."""

        def share(indices: list[int]) -> dict[int, Run]:
            return dict(zip(indices, self._patiently([calls[i] for i in indices], hasty), strict=False))

        first, *others = filter(None, (list(calls)[start::workers] for start in range(workers)))
        with ThreadPoolExecutor(workers) as threads:
            shares = [threads.submit(share, indices) for indices in others]
            return share(first) | {index: run for each in shares for index, run in each.result().items()}

    def _patiently(self, calls: Sequence[Call], hasty: bool) -> list[Run]:
        """Wait out the full limit only until the program has hung once, or else a search is all waiting."""
        if any(len(call.input) > SHORT_CHARACTERS for call in calls):
            return self._batch(calls, self.limits, False)
        least = HASTY_SECONDS if hasty or self._has_hung else PROMPT_SECONDS
        limits = self.limits._replace(seconds=min(self.limits.seconds, max(least, 3 * self._slowest)))
        runs = self._batch(calls, limits, False)
        if runs[-1].ending == "time" and not (hasty or self._has_hung or limits == self.limits):
            runs[-1] = self.once(calls[len(runs) - 1])
        self._has_hung |= runs[-1].ending == "time" and not hasty
        self._slowest = max([self._slowest, *(run.seconds for run in runs if run.ending == "finished")])
        return runs

    def _batch(self, calls: Sequence[Call], limits: Limits, cold: bool) -> list[Run]:
        """Return the runs of the first one or more calls."""
        runs: list[Run] = []
        printed, deadline = 0, time.monotonic() + 10 * AIM_SECONDS
        try:
            with self._runner(cold) as runner:
                for run in runner.run(calls, limits):
                    runs.append(run)
                    printed += len(run.output)
                    if len(runs) < len(calls) and (printed > MOST_CHARACTERS or time.monotonic() > deadline):
                        break
                if not runs:
                    raise KeyboardInterrupt  # nothing else closes a runner from outside
        except CannotStayWarm:
            self._is_warm = False
        return runs or self._batch(calls, limits, True)

    @contextmanager
    def _runner(self, cold: bool) -> Iterator[Runner]:
        cold = cold or not self._is_warm
        runner = None
        with self._lock, suppress(IndexError):
            runner = self._idle[cold].pop()
        runner = runner or (None if cold else runners.warm(self.program)) or runners.cold(self.program)
        try:
            yield runner
        except BaseException:
            runner.close()
            raise
        with self._lock:
            self._idle[cold].append(runner)


def _taken(calls: Iterator[tuple[T, Call | None]], most: int) -> list[tuple[T, Call | None]]:
    """Return the next batch. The stage before may be slow, or its inputs long."""
    batch, characters, deadline = [], 0, time.monotonic() + AIM_SECONDS
    for item, call in calls:
        batch.append((item, call))
        characters += len(call.input) if call else 0
        if len(batch) >= most or characters > MOST_CHARACTERS or time.monotonic() > deadline:
            break
    return batch


def _first_line(text: str) -> str:
    return text.strip()[:200].partition("\n")[0].strip().rstrip(".")
