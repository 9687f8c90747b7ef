"""The pytest options, and `--solution PATH`, which makes each solution a test and runs nothing else.

Every pytest run on a machine that has sharkcheck loads this file, so it imports nothing of sharkcheck's
until one of its options is given. `--problem` and `--fuzz` load the cross-checks, in `sharkcheck.suite`.
"""

import argparse
import math
import sys
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text} is not a positive number of seconds")


_COMMON_NAMES: dict[str, dict[str, Any]] = {
    "--problem": {
        "action": "append",
        "metavar": "PROBLEM",
        "help": "run only the cross-checks of this problem, a name or a .py file; may be repeated. "
        "With --solution: the problem, if it cannot be told from the file",
    },
    "--fuzz": {
        "type": _seconds,
        "metavar": "SECONDS",
        "help": "run only the cross-checks, for about this long, with fresh seeds on every worker",
    },
}
"""The options whose names a project may well use for its own."""


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add `--solution` early. Otherwise pytest takes PATH for a test, and runs a conftest.py beside it."""
    group = parser.getgroup("sharkcheck")
    group.addoption(
        "--solution", action="append", metavar="PATH", help="check this file, or this folder's files"
    )
    group.addoption("--solution-time", type=float, metavar="SECONDS", help="how long to search each solution")
    group.addoption("--solution-repair", action="store_true", help="seek a fix for each solution that fails")
    group.addoption("--crosscheck-seed", type=int, metavar="N", help="give the cross-checks this seed")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None]:
    """Add each of the other options only if it is asked for, and the project has none of that name."""
    try:
        return (yield)
    finally:
        given = {argument.partition("=")[0] for argument in args}
        for name, details in _COMMON_NAMES.items():
            if given & {name, "-h", "--help"}:
                with suppress(argparse.ArgumentError, ValueError):
                    parser.getgroup("sharkcheck").addoption(name, dest=f"sharkcheck_{name[2:]}", **details)


_SOLUTIONS = pytest.StashKey[list[Path]]()
_WARNED = "report with warnings"
"""The name of a test's section of output, which xdist brings back from a worker."""


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    if paths := config.getoption("solution"):
        from sharkcheck.checking.folders import solutions_in, without
        from sharkcheck.drawing.escaping import plain
        from sharkcheck.errors import CannotCheck
        from sharkcheck.programs.lookup import find_problem

        # pytest may take the solutions' folder for its root, and these would leave .pytest_cache there.
        for plugin in ("lfplugin", "nfplugin"):
            config.pluginmanager.set_blocked(plugin)
        try:
            own = find_problem(problem).files if (problem := _problem(config)) else []
            found, empty_folders = solutions_in([Path(path) for path in paths])
            config.stash[_SOLUTIONS] = without(found, own)
            if empty_folders:
                raise CannotCheck(empty_folders[0])
        except CannotCheck as error:
            raise pytest.UsageError(plain(str(error))) from error
    elif _problem(config) is not None or config.getoption("sharkcheck_fuzz", None):
        config.pluginmanager.import_plugin("sharkcheck.suite.plugin")


def _problem(config: pytest.Config) -> str | None:
    names: list[str] | None = config.getoption("sharkcheck_problem", None)
    return names[-1] if names else None


@pytest.hookimpl(tryfirst=True)
def pytest_make_collect_report(collector: pytest.Collector) -> pytest.CollectReport | None:
    if isinstance(collector, pytest.Session) and _SOLUTIONS in collector.config.stash:
        return pytest.CollectReport(collector.nodeid, "passed", None, list(_items(collector)))
    return None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    call: pytest.CallInfo[None],
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Show in full each failing Report that a failed assert had at hand. pytest shows only a short repr."""
    test = yield
    data = sys.modules.get("sharkcheck.report.data")
    if data and call.excinfo and call.excinfo.errisinstance(AssertionError):
        values = call.excinfo.traceback[-1].locals.values()
        texts = dict.fromkeys(str(each) for each in values if type(each) is data.Report and not each.passed)
        test.sections += [("sharkcheck's report", text) for text in texts]
    return test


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
    from sharkcheck.drawing.escaping import plain

    for path in session.config.stash[_SOLUTIONS]:
        name = plain(str(path))
        yield SolutionTest.from_parent(session, name=name, nodeid=name, solution=path)


class SolutionTest(pytest.Item):
    def __init__(self, *, solution: Path, **others: Any) -> None:
        super().__init__(**others)
        self.solution = solution

    def runtest(self) -> None:
        from sharkcheck.api import check

        option = self.config.getoption
        has_neighbours = hasattr(self.config, "workerinput") and len(self.config.stash[_SOLUTIONS]) > 1
        report = check(
            self.solution,
            _problem(self.config),
            time=option("solution_time"),
            jobs=1 if has_neighbours else None,
            repair=option("solution_repair"),
        )
        if not report.passed:
            pytest.fail(str(report), pytrace=False)
        self.add_report_section("call", _WARNED if report.warnings else "report", f"{report}\n")

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.solution, None, self.name
