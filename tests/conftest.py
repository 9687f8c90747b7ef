import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from sharkcheck import home, i18n
from sharkcheck.cases.literals import ignore_literals_in
from sharkcheck.suite import plugin
from tests import abilities

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that only spin
gc.set_threshold(50_000)  # as the command does

pytest_plugins = ["sharkcheck.suite.plugin", "tests.slow"]
collect_ignore = ["suite"]  # it repeats test_properties.py, and runs only when it is named

# The cross-checks have settings of their own. Every other test draws the same examples, here and in CI.
settings.register_profile(
    "project", database=None, deadline=None, derandomize=True, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("project")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*programs): skip unless these programs are on PATH")
    config.addinivalue_line("markers", "can(*abilities): skip unless this machine has these abilities")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Deal the cross-checks to the front of each worker's share. `worksteal` cuts the list evenly."""
    yield
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    checks = [item for item in items if plugin.checker_of(item)]
    others, dealt = items[len(checks) :], []
    if config.getoption("sharkcheck_fuzz", None) or len(others) < len(checks):
        return
    for worker in range(workers):
        hand = checks[worker::workers]
        room = max(0, (len(items) - len(dealt)) // (workers - worker) - len(hand))
        dealt, others = [*dealt, *hand, *others[:room]], others[room:]
    items[:] = dealt + others


def pytest_runtest_setup(item):
    if (
        not plugin.checker_of(item)
        and plugin.SETUP in item.config.stash
        and item.config.stash[plugin.SETUP].has_failed
    ):
        pytest.skip("a cross-check has failed, and the other tests rely on the oracles and implementations")
    for mark in item.iter_markers("needs"):
        for program in mark.args:
            if not shutil.which(program):
                pytest.skip(f"{program} is not installed")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    """Keep the suite out of the user's own corpus and build cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHARKCHECK_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("LANGUAGE", "en")
        yield


@pytest.fixture(scope="session", autouse=True)
def independent_draws(tmp_path_factory):
    """What a test draws must not depend on the problem files that its worker's earlier tests loaded."""
    ignore_literals_in(tmp_path_factory.getbasetemp())


@pytest.fixture(autouse=True)
def able(request, private_home):
    """A fixture, since trying a compiler fills the build cache."""
    for mark in request.node.iter_markers("can"):
        for ability in mark.args:
            is_there, reason = abilities.ALL[ability]
            if not is_there():
                pytest.skip(reason)


@pytest.fixture(autouse=True)
def clean_slate(private_home):
    """Tests share the build cache, but no counterexamples, no libraries and no choice of language."""
    folders, libraries = (home.corpus_folder(), home.last_counterexamples_folder()), home.libraries_file()
    yield
    libraries.unlink(missing_ok=True)
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
    i18n.use("en")
