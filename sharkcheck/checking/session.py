"""Many solutions, side by side."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sharkcheck import interrupts
from sharkcheck.checking.case_order import CaseOrder, exhaustive
from sharkcheck.checking.check import Check
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.options import Options
from sharkcheck.checking.problems import Problems
from sharkcheck.checking.solution import Function
from sharkcheck.i18n import _
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.report import Report
from sharkcheck.running import runners

TICK_SECONDS = 0.1


class Session:
    def __init__(self, solutions: Sequence[Path | Function | None], options: Options) -> None:
        """Raise CannotCheck at once for anything that would be wrong with every solution."""
        self._machine = Machine()
        self._side_by_side = min(options.jobs, len(solutions))
        options = replace(options, jobs=options.jobs // self._side_by_side)
        order = CaseOrder(options)
        if options.problem and options.inputs and not isinstance(options.problem, ProgramProblem):
            order.given(options.problem)
        if options.problem and options.exhaustive:
            exhaustive(options.problem)
        problems = Problems(options)
        self.checks = [Check(solution, options, order, problems, self._machine) for solution in solutions]
        self._is_function = callable(solutions[0])

    def reports(self, on_tick: Callable[[], None]) -> Iterator[Report]:
        """Yield the reports in order, each when it is ready. After Ctrl-C, they hold what was found so far.

        The caller learns of Ctrl-C from its own `interrupts.deferred` block, around this and what it prints.
        """
        given = 0
        with suppress(KeyboardInterrupt):
            for check, future in self._finished(on_tick):
                given += 1
                yield _report(check, future)
        yield from (check.report for check in self.checks[given:])  # if the user would not wait for them

    def only_report(self) -> Report:
        """Check the one solution. Raises whatever the check raises, and KeyboardInterrupt after Ctrl-C."""
        if self._is_function:  # it stays on this thread, where Ctrl-C can reach it
            return self.checks[0].run()
        [(_check, future)] = self._finished(on_tick=lambda: None)
        return future.result()

    def _finished(self, on_tick: Callable[[], None]) -> Iterator[tuple[Check, Future[Report]]]:
        """Yield every check when it has ended. Ctrl-C ends them all, and is raised after the last."""
        with interrupts.deferred() as presses:
            pool = ThreadPoolExecutor(self._side_by_side)
            futures = [pool.submit(check.run) for check in self.checks]
            try:
                for check, future in zip(self.checks, futures, strict=True):
                    while not future.done():
                        if presses:
                            self._stop(pool, futures)
                        elif wait([future], timeout=TICK_SECONDS).not_done:
                            on_tick()
                    yield check, future
            finally:
                self._stop(pool, futures)

    def _stop(self, pool: ThreadPoolExecutor, futures: Sequence[Future[Report]]) -> None:
        self._machine.stopping.set()
        pool.shutdown(wait=False, cancel_futures=True)
        while running := [future for future in futures if not future.done()]:
            runners.close_all()
            wait(running, timeout=TICK_SECONDS)


def _report(check: Check, future: Future[Report]) -> Report:
    """Return a check's report. An error in one check, even sharkcheck's own, never stops the others."""
    if future.cancelled():
        return replace(check.report, notes=(_("Stopped before it was begun."),))
    error = future.exception()
    if not isinstance(error, Exception):
        return check.report
    note = _("sharkcheck itself failed: {error!r}. Please report this.").format(error=error)
    return replace(check.report, notes=(note, *check.report.notes))
