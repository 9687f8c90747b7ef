"""What a judge might reject in a pass."""

import sys

import pytest

from sharkcheck import check, solve
from sharkcheck.building import sanitizers
from tests.programs import EXAMPLES, changed, ending_with, line_of, own_notes

C = "replication/solution.c"
OVERRUN = (
    ("#include <stdio.h>", "#include <stdio.h>\nstatic volatile int visits[2][100];"),
    ("int total = 0;", "int total = 0;\n    visits[0][rounds] = 1;"),
)


def kinds(report):
    assert report.passed
    return [warning.kind for warning in report.warnings]


def undefined(report):
    return [warning for warning in report.warnings if warning.kind == "undefined-behaviour"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["solution.py", pytest.param("solution.c", marks=pytest.mark.needs("gcc"))])
def test_a_clean_program_has_none(name):
    report = check(EXAMPLES / "replication" / name, cases=100, seed=1)
    assert (kinds(report), report.to_dict()["warnings"], own_notes(report)) == ([], [], [])


def test_few_cases():
    [warning] = check(lambda text: solve(19236, text), 19236, cases=7).to_dict()["warnings"]
    assert (warning["kind"], warning["line"]) == ("few-cases", None)
    assert "only 7 cases" in warning["message"]


@pytest.mark.parametrize(
    ("form", "is_warned"), [(" {}", True), ("\n{}", True), ("{:>2}", True), ("{} \n\n", False)]
)
def test_white_space_before_the_answer(form, is_warned):
    report = check(lambda text: form.format(solve(19236, text)), 19236, cases=5)
    assert ("layout" in kinds(report)) == is_warned


@pytest.mark.slow
def test_near_the_time_limit(tmp_path):
    path = ending_with(tmp_path / "a.py", "import time", "time.sleep(1.5)", "print(answer)")
    assert "near-limit" in kinds(check(path, 23290, cases=1, time_limit=2.3))


@pytest.mark.slow
def test_near_the_memory_limit(tmp_path):
    path = ending_with(
        tmp_path / "a.py", "import time", "b = b'x' * (400 << 20); time.sleep(0.1)", "print(answer)"
    )
    assert "near-limit" in kinds(check(path, 23290, cases=1, memory_limit=480, time_limit=60))


def test_a_failure_has_none(tmp_path, no_diagnosis):
    report = check(lambda text: " 0", 19236, cases=1)
    assert (report.verdict, report.warnings) == ("wrong-answer", ())


@pytest.mark.needs("gcc")
@pytest.mark.parametrize("sanitizer", ["-fsanitize=address,undefined", "-lno-such-library"])
def test_an_overrun_that_only_the_longest_game_has(tmp_path, monkeypatch, sanitizer):
    """The second compiler is like MinGW, which has no library for the sanitizers."""
    monkeypatch.setattr(sanitizers, "_SANITIZERS", (sanitizer,))
    path = changed(tmp_path / "a.c", C, *OVERRUN)
    report = check(path, cases=100, seed=1)
    [warning] = undefined(report)
    assert (report.verdict, warning.line) == ("passed", line_of(path, "visits[0]"))
    assert "index 100 out of bounds" in warning.message


@pytest.mark.needs("gcc")
def test_a_pass_says_so_if_no_watchful_build_can_be_made(monkeypatch):
    monkeypatch.setattr(sanitizers, "_FLAGS", ("-lno-such-library",))
    report = check(EXAMPLES / C, cases=1)
    assert report.passed
    assert "undefined behaviour was not sought" in " ".join(report.notes)


@pytest.mark.needs("gcc")
def test_a_variable_that_is_unset_but_happens_to_do_no_harm(tmp_path):
    unset = "int total = 0;\n    volatile int flag;\n    if (flag == 0x01010101) total++;"
    path = changed(tmp_path / "a.c", C, ("int total = 0;", unset))
    [warning] = undefined(check(path, cases=5))
    assert warning.line == line_of(path, "int flag")
    assert "flag is uninitialised" in warning.message


@pytest.mark.needs("gcc")
def test_the_end_of_a_fill_is_no_overrun_and_an_inline_function_hides_none(tmp_path):
    fill = "for (int *p = &moved[0][0], *end = &moved[16][0]; p < end; p++) *p = 0;"
    edits = [
        ("memset(moved, 0, sizeof moved);", fill),
        ("static int crowd(", "inline int crowd("),
        ("int total = 0;", "int total = 0; volatile int log[2][1] = {0};\n    log[0][rounds > 0] = 1;"),
    ]
    path = changed(tmp_path / "a.c", C, *edits)
    assert [warning.line for warning in undefined(check(path, cases=3))] == [line_of(path, "log[0]")]


@pytest.mark.needs("gcc")
@pytest.mark.skipif(sys.platform == "win32", reason="a pause cannot be left to run there")
@pytest.mark.parametrize(("condition", "is_warned"), [("total", True), ("!total", False)])
def test_a_pause_is_warned_of_if_it_ran(tmp_path, condition, is_warned):
    pause = ("return 0;", f'if ({condition}) system("pause");\n    return 0;')
    path = changed(tmp_path / "a.c", C, pause, ("<string.h>", "<string.h>\n#include <stdlib.h>"))
    report = check(path, cases=1)
    lines = [warning.line for warning in report.warnings if warning.message in report.notes]
    assert lines == ([line_of(path, "pause")] if is_warned else [])
