"""The `slow` marker. A plain run leaves those tests out, and `--slow` runs them too.

A test is slow if it is marked so, drives the browser, or asks for a toolchain with `needs` or `can`. A few
that ask for one say `quick=True`, so that a plain run tries a real compiler too.
"""

import pytest

BROWSER_FIXTURE = "tab"
NO_TOOLCHAIN = {"sh", "link"}
"""What `needs` and `can` may ask for at no cost."""

LEFT_OUT = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: run only with --slow, with -m, or when named as FILE::TEST")


@pytest.hookimpl(tryfirst=True)  # so that -m sees the marks that the rule adds
def pytest_collection_modifyitems(config, items):
    for item in filter(_needs_tools, items):
        item.add_marker("slow")
    if config.getoption("slow") or config.getoption("markexpr") or all("::" in arg for arg in config.args):
        return
    slow = [item for item in items if item.get_closest_marker("slow")]
    items[:] = [item for item in items if not item.get_closest_marker("slow")]
    config.hook.pytest_deselected(items=slow)
    config.stash[LEFT_OUT] = getattr(config, "workeroutput", {})["slow"] = len(slow)


def _needs_tools(item):
    marks = [*item.iter_markers("needs"), *item.iter_markers("can")]
    return BROWSER_FIXTURE in getattr(item, "fixturenames", ()) or any(
        set(mark.args) - NO_TOOLCHAIN and not mark.kwargs.get("quick") for mark in marks
    )


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Take the count from a worker, since xdist's controller collects nothing."""
    if count := getattr(node, "workeroutput", {}).get("slow"):
        node.config.stash[LEFT_OUT] = count


def pytest_terminal_summary(terminalreporter, config):
    if count := config.stash.get(LEFT_OUT, 0):
        terminalreporter.line(f"Slow tests left out: {count:,}. Add --slow to run them too.")
