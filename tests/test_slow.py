import subprocess
import sys

import pytest

from tests.programs import EXAMPLES

TESTS = """
import pytest

@pytest.fixture
def tab(): pass

def test_plain(): pass
def test_browser(tab): pass

@pytest.mark.slow
def test_marked(): pass

@pytest.mark.needs("g++")
def test_compiler(): pass

@pytest.mark.needs("g++", quick=True)
def test_quick_compiler(): pass

@pytest.mark.can("link")
def test_link(): pass
"""
LEFT_OUT = "Slow tests left out: 3. Add --slow to run them too."


@pytest.mark.parametrize(
    ("arguments", "result", "says_so"),
    [
        ([], "3 passed, 3 deselected", True),
        pytest.param(["-n", "1"], "3 passed", True, marks=pytest.mark.slow),
        pytest.param(["--slow"], "6 passed", False, marks=pytest.mark.slow),
        pytest.param(["-m", "slow"], "3 passed, 3 deselected", False, marks=pytest.mark.slow),
        pytest.param(["test_it.py::test_marked"], "1 passed", False, marks=pytest.mark.slow),
    ],
    ids=["plain", "workers", "flag", "marker", "named"],
)
def test_slow_tests_run_only_when_asked_for(tmp_path, monkeypatch, arguments, result, says_so):
    (tmp_path / "test_it.py").write_text(TESTS, encoding="utf-8")
    (tmp_path / "pytest.ini").write_text("[pytest]\nmarkers =\n  needs\n  can\n", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(EXAMPLES.parent))
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.slow", *arguments]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True).stdout
    assert out.splitlines()[-1].startswith(f"{result} in ")
    assert (LEFT_OUT in out) == says_so
