"""`pytest --solution PATH`: each solution is a test, and nothing else is run.

This is an installed plugin rather than a conftest.py because pytest takes PATH for a test path, and looks
for conftest.py there, unless it already knows the option.
"""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from sharkcheck.api import check
from sharkcheck.errors import CannotCheck
from sharkcheck.problems import problem_named
from sharkcheck.render.terminal import console, plain


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("sharkcheck")
    group.addoption(
        "--solution", action="append", metavar="PATH", help="check this file, or this folder's files"
    )
    group.addoption("--problem", help="with --solution: the problem, if it cannot be told from the file")
    group.addoption("--solution-time", type=float, metavar="SECONDS", help="how long to search each solution")


_SOLUTIONS = pytest.StashKey[list[Path]]()
_WARNED = "report with warnings"
"""The name of a test's section of output, which xdist brings back from a worker."""


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    if paths := config.getoption("solution"):
        from sharkcheck.checking.folders import solutions_in  # only now: every pytest run loads this plugin

        # pytest may take the solutions' folder for its root, and these would leave .pytest_cache there.
        for plugin in ("lfplugin", "nfplugin"):
            config.pluginmanager.set_blocked(plugin)
        try:
            if problem := config.getoption("problem"):
                problem_named(problem)
            config.stash[_SOLUTIONS], empty_folders = solutions_in([Path(path) for path in paths])
            if empty_folders:
                raise CannotCheck(empty_folders[0])
        except CannotCheck as error:
            raise pytest.UsageError(plain(str(error))) from error


@pytest.hookimpl(tryfirst=True)
def pytest_make_collect_report(collector: pytest.Collector) -> pytest.CollectReport | None:
    if isinstance(collector, pytest.Session) and _SOLUTIONS in collector.config.stash:
        return pytest.CollectReport(collector.nodeid, "passed", None, list(_items(collector)))
    return None


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    """Show each pass that has warnings. They are not Python's warnings, which `-W error` would make fail."""
    warned = [
        text
        for test in terminalreporter.getreports("passed")
        for _title, text in test.get_sections(f"Captured {_WARNED}")
    ]
    if warned:
        terminalreporter.section(f"{len(warned)} passed with warnings", yellow=True, bold=True)
        terminalreporter.write("\n".join(warned))


def _items(session: pytest.Session) -> Iterator[pytest.Item]:
    for path in session.config.stash[_SOLUTIONS]:
        name = plain(str(path))
        yield Solution.from_parent(session, name=name, nodeid=name, solution=path)


class Solution(pytest.Item):
    def __init__(self, *, solution: Path, **others: Any) -> None:
        super().__init__(**others)
        self.solution = solution

    def runtest(self) -> None:
        from sharkcheck.render.report import show_report

        option = self.config.getoption
        has_neighbours = hasattr(self.config, "workerinput") and len(self.config.stash[_SOLUTIONS]) > 1
        report = check(
            self.solution, option("problem"), time=option("solution_time"), jobs=1 if has_neighbours else None
        )
        text = io.StringIO()
        show_report(report, console(file=text))
        if not report.passed:
            pytest.fail(text.getvalue(), pytrace=False)
        self.add_report_section("call", _WARNED if report.warnings else "report", text.getvalue())

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.solution, None, self.name
