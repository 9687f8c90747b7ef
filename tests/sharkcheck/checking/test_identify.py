import unicodedata
from pathlib import Path

import pytest

import sharkcheck
from sharkcheck import check
from sharkcheck.checking.identify import hinted
from tests.programs import ending_with


@pytest.mark.parametrize(
    ("path", "source", "ids"),
    [
        ("/a/BOJ_23290.py", "", ["23290"]),
        ("/23290/b19236.py", "# 23290", ["19236"]),
        ("/23290/19236/Main.java", "", ["19236"]),
        ("/19236/Main.java", "// acmicpc.net/problem/23290", ["23290"]),
        (unicodedata.normalize("NFD", "/a/마법사\u2005상어와\u2005복제.cc"), "", ["23290"]),
        ("/a/술래잡기체스.py", "", ["tag-chess"]),
        ("/a/2023290117.py", "x = 192360", []),
        ("/a/main.py", "# 19236, 23290", ["23290", "19236"]),
    ],
)
def test_hints(path, source, ids):
    assert [problem.id for problem in hinted(Path(path), source)] == ids


@pytest.mark.parametrize("problem", ["23290", "pacman", "19236"])
def test_the_answers_tell_the_problem(problem):
    report = check(lambda text: sharkcheck.solve(problem, text), cases=1)
    assert (report.verdict, report.problem) == ("passed", problem)


@pytest.mark.slow
def test_a_program_that_is_never_right_is_told_by_its_misreading():
    report = check(lambda text: sharkcheck.solve(19236, text) - int(text.split()[0]))
    assert (report.problem, report.diagnosis.misreadings) == ("19236", ("first-fish-unscored",))


def test_the_answers_overrule_a_misleading_name(tmp_path):
    report = check(ending_with(tmp_path / "23290.py", "print(answer)", problem="teen_shark"), cases=1)
    assert (report.verdict, report.problem) == ("passed", "19236")
    assert "but it answers BOJ 19236" in report.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize("solution", [lambda text: "9", lambda text: sum(map(int, text.split()[:2]))])
def test_an_unclear_problem_is_not_guessed(solution):
    report = check(solution)
    assert (report.verdict, report.problem) == ("not-checked", None)
    assert "tell which problem" in report.notes[0]


def test_the_wrong_problem_is_named_as_the_cause():
    report = check(lambda text: sharkcheck.solve("pacman", text), 23290)
    assert report.diagnosis is None
    assert "-p pacman" in report.notes[0]


@pytest.mark.slow
def test_an_answer_before_a_crash_tells_the_problem(tmp_path, no_diagnosis):
    report = check(ending_with(tmp_path / "main.py", "print(answer / 1)", "input()", problem="teen_shark"))
    assert (report.verdict, report.problem) == ("runtime-error", "19236")


@pytest.mark.slow
def test_a_program_with_no_answers_is_placed_by_its_wording(tmp_path, no_diagnosis):
    (tmp_path / "main.py").write_text("fish = [0] * 17\nprint(max(fish[input() % 8]))")
    report = check(tmp_path / "main.py")
    assert (report.verdict, report.problem) == ("runtime-error", "19236")
    assert any("only by its wording" in note for note in report.notes)


@pytest.mark.slow
def test_a_program_that_is_always_wrong_is_placed_by_the_one_format_that_it_reads(no_diagnosis):
    report = check(lambda text: sharkcheck.solve(19236, text) + 1000)
    assert (report.verdict, report.problem) == ("wrong-answer", "19236")
    assert "by what it reads" in report.notes[0]
