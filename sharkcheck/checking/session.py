"""Many solutions, side by side."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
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
from sharkcheck.checking.submissions import Submission
from sharkcheck.i18n import _
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.report import Report
from sharkcheck.running import runners

TICK_SECONDS = 0.1


class Session:
    def __init__(
        self,
        solutions: Sequence[Submission | Path | Function | None],
        options: Options,
        go_on: Callable[[], None] = lambda: None,
    ) -> None:
        """Raise CannotCheck at once for anything that would be wrong with every solution.

        `go_on` is called at every tick, and before a result is given. If it raises, the checks are ended,
        and their results dropped.
        """
        self._go_on = go_on
        self._machine = Machine()
        self._side_by_side = min(options.jobs, len(solutions))
        options = replace(options, jobs=options.jobs // self._side_by_side)
        order = CaseOrder(options)
        if options.problem and options.inputs and not isinstance(options.problem, ProgramProblem):
            order.given(options.problem)
        if options.problem and options.exhaustive:
            exhaustive(options.problem)
        problems = Problems(options)
        self.checks = [_check_of(each, options, order, problems, self._machine) for each in solutions]
        self._is_function = callable(solutions[0])

    def reports(self, on_tick: Callable[[], None]) -> Iterator[Report]:
        """Yield the reports in order, each when it is ready. After Ctrl-C, they hold what was found so far.

        The caller learns of Ctrl-C from its own `interrupts.deferred` block, around this and what it prints.
        """
        ready: dict[int, Report] = {}
        given = 0
        for index, report in self.as_finished(on_tick):
            ready[index] = report
            while given in ready:
                yield ready.pop(given)
                given += 1

    def as_finished(self, on_tick: Callable[[], None]) -> Iterator[tuple[int, Report]]:
        """Yield what `reports` does, with each one's index, in the order in which the checks end."""
        left = dict(enumerate(self.checks))
        with suppress(KeyboardInterrupt):
            for index, future in self._finished(on_tick):
                yield index, _report(left.pop(index), future)
        yield from ((index, check.report) for index, check in left.items())  # if the user would not wait

    def only_report(self) -> Report:
        """Check the one solution. Raises whatever the check raises, and KeyboardInterrupt after Ctrl-C."""
        if self._is_function:  # it stays on this thread, where Ctrl-C can reach it
            return self.checks[0].run()
        [(_index, future)] = self._finished(on_tick=lambda: None)
        return future.result()

    def _finished(self, on_tick: Callable[[], None]) -> Iterator[tuple[int, Future[Report]]]:
        """Yield every check's index when it has ended. Ctrl-C ends them all, and is raised after the last."""
        with interrupts.deferred() as presses:
            pool = ThreadPoolExecutor(self._side_by_side)
            futures = [_started(check, pool) for check in self.checks]
            left = dict(enumerate(futures))
            try:
                while left:
                    if ended := [index for index, future in left.items() if future.done()]:
                        if not presses:
                            self._go_on()
                        yield from ((index, left.pop(index)) for index in ended)
                    elif presses:
                        self._stop(pool, futures)
                    elif not wait(left.values(), TICK_SECONDS, FIRST_COMPLETED).done:
                        self._go_on()
                        on_tick()
            finally:
                self._stop(pool, futures)

    def _stop(self, pool: ThreadPoolExecutor, futures: Sequence[Future[Report]]) -> None:
        self._machine.stopping.set()
        pool.shutdown(wait=False, cancel_futures=True)
        while running := [future for future in futures if not future.done()]:
            runners.close_all()
            wait(running, timeout=TICK_SECONDS)


def _check_of(
    solution: Submission | Path | Function | None,
    options: Options,
    order: CaseOrder,
    problems: Problems,
    machine: Machine,
) -> Check:
    if not isinstance(solution, Submission):
        return Check(solution, options, order, problems, machine)
    check = Check(solution.file, options, order, problems, machine, solution.path)
    if solution.refusal:
        check.report, check.stage = replace(check.report, notes=(solution.refusal,)), "done"
    return check


def _started(check: Check, pool: ThreadPoolExecutor) -> Future[Report]:
    if check.stage != "done":
        return pool.submit(check.run)
    refused: Future[Report] = Future()
    refused.set_result(check.report)
    return refused


def _report(check: Check, future: Future[Report]) -> Report:
    """Return a check's report. An error in one check, even sharkcheck's own, never stops the others."""
    if future.cancelled():
        return replace(check.report, notes=(_("Stopped before it was begun."),))
    error = future.exception()
    if not isinstance(error, Exception):
        return check.report
    note = _("sharkcheck itself failed: {error!r}. Please report this.").format(error=error)
    return replace(check.report, notes=(note, *check.report.notes))
