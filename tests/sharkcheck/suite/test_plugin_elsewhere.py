"""Real pytest runs in a user's folder."""

import os
import re
import subprocess
import sys

import pytest

from sharkcheck.problem.record import PROJECT

SPREAD = """
import sys
from hypothesis import strategies as st
from sharkcheck import Problem

lists = st.lists(st.integers(1, 99), min_size=1, max_size=50)
inputs = lists.map(lambda xs: f"{len(xs)}\\n{' '.join(map(str, xs))}\\n")
two_inputs = st.sampled_from(["1\\n5\\n", "2\\n5 6\\n"])

def solve(text):
    _, *xs = map(int, text.split())
    return str(max(xs) - min(xs))

def as_text(text):
    xs = sorted(text.split()[1:])
    return int(xs[-1]) - int(xs[0])

def is_not_negative(text, answer):
    assert int(answer) >= 0

sys.setrecursionlimit(20_000)

def deep(text, depth=5000):
    return deep(text, depth - 1) if depth else solve(text)

def logged(text):
    with open("log.txt", "a") as log:
        log.write(text)
    return solve(text)

"""
LINE = SPREAD.count("\n") + 1


@pytest.fixture
def run(tmp_path):
    """Run pytest in a project that has a `corpus` package and a failing test of its own."""
    folder = tmp_path / "project"
    (folder / "corpus").mkdir(parents=True)
    (folder / "corpus/__init__.py").touch()
    (folder / "test_own.py").write_text("def test_own(): assert False", encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    environment |= {"PYTHONPATH": str(PROJECT), "SHARKCHECK_HOME": str(tmp_path / "home")}

    def run(fields, *arguments):
        problem = ["--problem", "spread.py"] if fields else []
        (folder / "spread.py").write_text(
            f'{SPREAD}PROBLEM = Problem("spread", {fields})\n', encoding="utf-8"
        )
        command = [sys.executable, "-m", "pytest", *problem, *arguments]
        text = {
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
            "encoding": "utf-8",
            "errors": "replace",
        }
        return subprocess.run(command, cwd=folder, env=environment, timeout=240, **text)

    run.folder = folder
    return run


def test_a_wrong_implementation_is_shown_once_last_and_minimal_and_is_stored(run, tmp_path):
    fields = (
        "inputs, solve, implementations={'as-text': as_text}, laws=[is_not_negative], samples={'2 7 10': 3}"
    )
    result = run(fields, "-n", "2", "-v")
    assert result.returncode == 1
    assert re.search(r"FAILED .*test_agrees_with_the_oracle\[spread-as-text]", result.stdout)
    assert re.search(r"PASSED .*\[spread-is_not_negative]", result.stdout)
    assert "test_own" not in result.stdout
    assert result.stdout.count("as-text (spread) gives a wrong answer") == 1
    assert re.search(r"Input:\s+2\s+\d+ \d+\s+Expected", result.stdout)
    [stored] = (tmp_path / "home").rglob("found-*.toml")
    assert result.stdout.splitlines()[-2] == f"Stored: {stored}"
    assert not list(run.folder.rglob(".hypothesis"))


@pytest.mark.slow
def test_seeds_are_fresh_and_the_printed_one_repeats_the_run(run):
    def inputs(*arguments):
        result = run("inputs, solve, implementations={'logged': logged}", "-k", "agrees", *arguments)
        log = (run.folder / "log.txt").read_text(encoding="utf-8")
        (run.folder / "log.txt").unlink()
        return log, result.stdout

    first, output = inputs("--hypothesis-show-statistics")
    assert "Highest target score" in output
    assert inputs("--crosscheck-seed", re.search(r"--crosscheck-seed (\d+)", output)[1])[0] == first
    assert inputs()[0] != first


@pytest.mark.slow
def test_fuzzing_ends_when_the_inputs_run_out_and_a_missing_tier_makes_no_test(run):
    result = run("two_inputs, solve, implementations={'deep': deep}", "--fuzz", "59")
    assert result.returncode == 0, result.stdout
    assert "spread: 2 distinct cases" in result.stdout
    assert re.search(r"= 2 passed in [0-4]?\d\.", result.stdout)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("two_inputs, lambda text: 1 // 0", "raised ZeroDivisionError"),
        ("two_inputs.map(lambda text: 1 // 0), solve", "The strategy raised ZeroDivisionError"),
        ("two_inputs, solve, validate=lambda text: False", "validate rejects"),
        ("two_inputs, solve, laws=[lambda text, answer: 1 // 0]", "A law raised ZeroDivisionError"),
        ("two_inputs, solve, laws=[lambda text, answer: False]", "Either this law or the oracle is wrong"),
        ("two_inputs, solve, samples={'1 5': 9}", "whose answer is '9'"),
    ],
    ids=["oracle", "strategy", "validator", "law raises", "law is false", "sample"],
)
@pytest.mark.slow
def test_a_mistake_in_the_file_is_the_problems(run, fields, said):
    result = run(fields + ", implementations={'sound': deep}")
    assert result.returncode != 0
    assert result.stdout.count(said) == 1, result.stdout
    assert re.search(rf"The problem's file is at fault. spread.py, line ({LINE}|10)", result.stdout)
    assert "sound (spread)" not in result.stdout


@pytest.mark.slow
def test_other_runs_are_left_alone_and_keep_their_own_options(run):
    conftest = (
        "def pytest_addoption(parser):\n    parser.addoption('--fuzz')\n    parser.addoption('--problem')"
    )
    test = """
import sys
def test_own(request):
    assert (request.config.getoption("fuzz"), request.config.getoption("problem")) == ("a", "b")
    loaded = {name for name in sys.modules if name.startswith(("sharkcheck", "numpy", "hypothesis"))}
    assert loaded == {"sharkcheck", "sharkcheck.pytest_plugin"}
"""
    (run.folder / "conftest.py").write_text(conftest, encoding="utf-8")
    (run.folder / "test_own.py").write_text(test, encoding="utf-8")
    result = run("", "-q", "--fuzz", "a", "--problem", "b")
    assert result.returncode == 0, result.stdout
    assert len(result.stdout.splitlines()) == 2
