"""A mistake in a problem's file is reported with its line, and no solution is blamed for it."""

import pytest

import sharkcheck
from sharkcheck import home
from sharkcheck.cases import guard, watchdog
from tests.sharkcheck.cases.problems import PROBLEM_LINE, RETURN_LINE, SOLVE_LINE, spread, spread_file

RETURN = "return str(max(xs) - min(xs))"
LAST = "solve=solve)"


def complaint(path, solution=spread):
    """What is said of a problem, whether its mistake shows on loading or in the search."""
    try:
        report = sharkcheck.check(solution, path, cases=150, seed=1)
    except ValueError as error:
        return str(error)
    assert (report.verdict, report.counterexample) == ("not-checked", None)
    assert not list(home.corpus_folder().glob("*/*"))
    return report.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (RETURN, "return xs[3]", RETURN_LINE, "raised IndexError"),
        (RETURN, "return input()", RETURN_LINE, "raised EOFError"),
        (RETURN, "raise SystemExit(3)", RETURN_LINE, "raised SystemExit: 3"),
        ("_, *xs =", "solve(text); _, *xs =", SOLVE_LINE + 1, "raised RecursionError"),
        (RETURN, "return (", RETURN_LINE, "raised SyntaxError"),
        (RETURN, "print(1)", SOLVE_LINE, "returned None, but must return str | int"),
        (RETURN, "return xs", SOLVE_LINE, "returned [1]"),
        (RETURN, "return True", SOLVE_LINE, "returned True"),
        (RETURN, "lists.n = vars(lists).get('n', 0) + 1; return lists.n", SOLVE_LINE, "keep any state"),
        ("import Problem", "import Problm", 2, "raised ImportError"),
        ("{len(xs)}", "{len(xs) // 0}", 5, "The strategy raised ZeroDivisionError"),
        ("st.integers(1, 99)", "st.integers(99, 1)", PROBLEM_LINE, "InvalidArgument"),
        ("inputs=inputs", "inputs=inputs.filter(lambda text: False)", PROBLEM_LINE, "Unsatisfiable"),
        ("inputs=inputs", "inputs=lists", PROBLEM_LINE, "inputs gave [1], but must give the text"),
        ("inputs=inputs", "inputs=['1 1']", PROBLEM_LINE, "must be a Hypothesis strategy"),
        (LAST, "solve='0')", PROBLEM_LINE, "solve must be a function"),
        (LAST, "solver=solve)", PROBLEM_LINE, "raised TypeError"),
        (LAST, "solve=solve, samples=['1 1'])", PROBLEM_LINE, "samples must be a dict"),
        (
            LAST,
            "solve=solve, samples={'2 1 9': 7})",
            SOLVE_LINE,
            "solve answers '8' to the sample '2 1 9\\n'",
        ),
        (LAST, "solve=solve, validate=lambda text: len(text) < 9)", PROBLEM_LINE, "which validate rejects"),
        (
            LAST,
            "solve=solve, validate=lambda _: False, samples={'1 1': 0})",
            PROBLEM_LINE,
            "rejects the sample",
        ),
        (LAST, "solve=solve, compare=lambda *_: False)", PROBLEM_LINE, "the oracle's own answer"),
        (LAST, "solve=solve, compare=lambda *_: None)", PROBLEM_LINE, "must return bool"),
        (LAST, "solve=solve, largest=lambda rng: [1])", PROBLEM_LINE, "must return str"),
        (LAST, "solve=solve, fast_solve=lambda text: 5)", PROBLEM_LINE, "fast_solve answers '5'"),
    ],
)
def test_a_mistake_is_the_problems_own(tmp_path, old, new, line, words):
    said = complaint(spread_file(tmp_path, (old, new)))
    assert said.startswith("The problem's file is at fault.")
    assert f"spread.py, line {line}: " in said
    assert words in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        (RETURN, "while True: pass", RETURN_LINE),
        (RETURN, "import time; time.sleep(600)", RETURN_LINE),
        ("{len(xs)}", "{all(1 for _ in iter(int, 1))}", 5),
        ("PROBLEM =", "while True: pass\nPROBLEM =", PROBLEM_LINE),
    ],
)
def test_a_hang_is_stopped_at_its_line(tmp_path, monkeypatch, old, new, line):
    sharkcheck.check(spread, spread_file(tmp_path), cases=1)  # so that what is slow to import is imported
    monkeypatch.setattr(guard, "SECONDS", 2.0)
    said = complaint(spread_file(tmp_path, (old, new)))
    assert f"spread.py, line {line}: " in said
    assert "was still running here after 2 s" in said


def test_an_oracle_that_eats_memory_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(watchdog, "MEMORY_MB", 50)
    said = complaint(spread_file(tmp_path, (RETURN, "while True: xs.append(str(len(xs)) * 20)")))
    assert f"line {RETURN_LINE}: " in said
    assert "after taking 50 MB" in said


@pytest.mark.slow
def test_a_mistake_that_shows_only_in_shrinking_takes_back_the_verdict(tmp_path):
    path = spread_file(tmp_path, (RETURN, "assert not vars(lists).get('broken'); return 0"))
    problem = sharkcheck.api.find_problem(path)

    def wrong(text):
        vars(problem.solve.__wrapped__.__globals__["lists"])["broken"] = len(text) > 20
        return int(len(text) > 20)

    assert f"line {RETURN_LINE}: " in complaint(path, wrong)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"n = int(input())", "needs a line such as PROBLEM"),
        (b"PROBLEM = 1", "needs a line"),
        (b"\xff\x00\x01", "not text"),
        (None, "no such"),
    ],
)
def test_a_file_that_holds_no_problem_is_refused(tmp_path, content, words):
    if content:
        (tmp_path / "p.py").write_bytes(content)
    assert words in complaint(tmp_path / "p.py")


def test_a_file_named_without_its_suffix_is_suggested(tmp_path):
    assert complaint(spread_file(tmp_path).with_suffix("")).endswith("spread.py?")
