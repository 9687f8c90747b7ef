"""The controller's side of a run: it gathers what the workers found, and prints each failure once, last."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator, Mapping
from typing import Any

import pytest

from sharkcheck.drawing.escaping import plain
from sharkcheck.i18n import say
from sharkcheck.problem.record import Problem
from sharkcheck.suite.storing import Failure, Snapshot, Store

RESULT = "sharkcheck"
"""The attribute of a test's report that holds what a cross-check did. xdist carries it to the controller."""


class Summary:
    def __init__(self, corpora: Mapping[Problem, Snapshot], seed: int | None) -> None:
        """`seed` is None under `--fuzz`, where every test draws its own."""
        self._problems = {problem.id: problem for problem in corpora}
        self._corpora, self._seed = corpora, seed
        self._store = Store()
        self._has_run = False
        self._out_of_reach: Counter[str] = Counter()
        self._ran: dict[str, set[int]] = defaultdict(set)
        self._resumed: dict[str, set[int]] = defaultdict(set)
        self._reached: dict[str, Counter[str]] = defaultdict(Counter)
        self._by_worker: Counter[str] = Counter()

    def pytest_report_header(self) -> list[str]:
        return [] if self._seed is None else [f"sharkcheck: seed {self._seed}"]

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not (result := getattr(report, RESULT, None)):
            return
        self._has_run, id = True, result["problem"]
        if result["failure"]:
            problem = self._problems[id]
            self._store.add(problem, Failure(*result["failure"]), self._corpora[problem])
        if result["out of reach"]:
            self._out_of_reach[f"{result['subject']} ({id})"] += result["out of reach"]
        self._ran[id].update(result["inputs"])
        self._resumed[id].update(result["states"])
        self._reached[id] |= Counter(result["reached"])
        self._by_worker[getattr(report, "worker_id", "main")] += len(result["inputs"])
        setattr(report, RESULT, {})  # the terminal keeps every report to the end of the run
        vars(report)["is_summarized"] = bool(result["failure"])

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None]:
        """Surround pytest's own summary, so that only its line of counts follows the failures."""
        for report in terminalreporter.stats.get("failed", ()):
            if getattr(report, "is_summarized", False):
                report.longrepr, report.sections = "See the end of this run.", []
        yield
        if self._has_run:
            terminalreporter.section("cross-checks" if self._seed is not None else "fuzzing")
            for line in self._totals():
                terminalreporter.line(plain(line))
        for key, failure in self._store.best.items():
            terminalreporter.section("counterexample" if failure.input else "fault", red=True, bold=True)
            terminalreporter.line(f"{failure.description}\n{plain(self._store.notes[key])}".rstrip())

    def _totals(self) -> Iterator[str]:
        for id, inputs in sorted(self._ran.items()):
            states = f", and {len(self._resumed[id]):,} runs from the middle" if self._resumed[id] else ""
            yield f"{id}: {len(inputs):,} distinct cases{states}"
            if not self._store.best:
                yield from self._coverage(self._problems[id])
        for subject, count in sorted(self._out_of_reach.items()):
            yield f"{subject} had no time for {count:,} of the largest cases."
        if self._seed is not None:
            yield f"The seed was {self._seed}. To repeat this run, add --crosscheck-seed {self._seed}"
            return
        workers = ", ".join(f"{worker} {count:,}" for worker, count in sorted(self._by_worker.items()))
        yield f"Cases run by each worker: {workers}"
        yield f"{sum(map(len, self._ran.values())):,} distinct cases ran in all."

    def _coverage(self, problem: Problem) -> Iterator[str]:
        if not (reached := self._reached[problem.id]) or not (search := problem.search):
            return
        for title, is_reached in (("events reached", True), ("events not reached", False)):
            if events := [event for event in search.events if bool(reached[event]) == is_reached]:
                yield f"  {title}: {', '.join(events)}"
        for name, extreme in search.extremes.items():
            yield f"  {say(search.quantities[name])}: {reached[name]:,} (the most known is {extreme:,})"
