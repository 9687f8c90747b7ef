import gc
import os
import shutil

import pytest

from sharkcheck import home, i18n
from tests import abilities

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that only spin
gc.set_threshold(50_000)  # as the command does

pytest_plugins = ["tests.suite.plugin"]


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*programs): skip unless these programs are on PATH")
    config.addinivalue_line("markers", "can(*abilities): skip unless this machine has these abilities")


def pytest_runtest_setup(item):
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
    """Tests share the build cache, but no counterexamples and no choice of language."""
    corpus = home.corpus_folder()
    yield
    shutil.rmtree(corpus, ignore_errors=True)
    i18n.use("en")
