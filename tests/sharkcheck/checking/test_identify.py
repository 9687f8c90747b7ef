import unicodedata
from pathlib import Path

import pytest

import sharkcheck
from benchmarks.built_in import FAMILY
from sharkcheck import check
from sharkcheck.checking.clues import Clues, clues_in, hinted, unknown_number
from sharkcheck.checking.identify import Identified, identify
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.options import options_from
from sharkcheck.checking.solution import Solution
from sharkcheck.problem.discovery import named
from tests.programs import ending_with

SLOWLY_TOLD = [pytest.param(problem.id, marks=pytest.mark.slow) for problem in FAMILY]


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
        ("/a/main.py", "# 19236, 23290", ["19236", "23290"]),
        ("/a/19237_어른상어.py", "", ["19237"]),
        ("/a/main.py", "# 아기 상어\n2021", ["16236"]),
        ("/a/main.py", "def tornado(): ...  # 토네이도처럼 돈다", []),
    ],
)
def test_hints(path, source, ids):
    assert [problem.id for problem in hinted(Path(path), source)] == ids


@pytest.mark.parametrize("problem", ["23290", "pacman", "19236", *SLOWLY_TOLD])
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


@pytest.mark.parametrize(
    ("path", "number"),
    [
        ("/a/14503_로봇청소기.py", "14503"),
        ("/a/boj1012.cpp", "1012"),
        ("/17086. 아기 상어 2/Main.java", "17086"),
        ("/17086/16236.py", None),
        ("/a/16236_1021.py", None),
        ("/a/2024.py", None),
        ("/a/0412.py", None),
        ("/a/20231234.py", None),
        ("/1021/main.py", None),
    ],
)
def test_the_number_of_an_unknown_problem(path, number):
    assert unknown_number(Path(path), "") == number


@pytest.mark.slow
@pytest.mark.parametrize("name", ["17086_아기상어2.py", "17086/main.py"])
def test_a_program_for_an_unknown_problem_is_told_so_and_not_blamed(tmp_path, name):
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    path.write_text("baby_shark = sum(map(int, open(0).read().split()))\nprint(baby_shark)")
    report = check(path)
    assert (report.verdict, report.problem) == ("not-checked", None)
    assert "gives problem 17086, which is not known here" in report.notes[0]


@pytest.mark.slow
def test_a_number_that_is_no_problems_does_not_hide_right_answers(tmp_path):
    report = check(ending_with(tmp_path / "10312.py", "print(answer)", problem="teen_shark"), cases=1)
    assert (report.verdict, report.problem) == ("passed", "19236")


@pytest.mark.slow
def test_a_common_format_is_not_guessed_from_what_a_program_reads():
    report = check(lambda text: sharkcheck.solve(16236, text) + 1000)
    assert (report.verdict, report.problem) == ("not-checked", None)


@pytest.mark.slow
@pytest.mark.parametrize("wrong_on", [None, "60"], ids=["right", "wrong on the largest sample"])
def test_where_a_hint_holds_no_other_problems_sample_is_run(wrong_on):
    asked = []

    def program(text):
        asked.append(text)
        answer = sharkcheck.solve(16236, text)
        return -1 if str(answer) == wrong_on else answer

    problem = named("16236")
    solution = Solution("16236", program)
    assert identify(solution, Clues([problem], [problem]), options_from(), Machine()) == Identified(problem)
    assert set(asked) <= set(problem.samples)


@pytest.mark.parametrize(
    ("path", "source", "is_plain"),
    [
        ("/a/어른상어.py", "", True),
        ("/백준/16236. 아기 상어/아기 상어.py", "", True),
        ("/a/main.py", "# https://www.acmicpc.net/problem/16236", True),
        ("/a/21608.py", "# 코드트리에도 있다", True),
        ("/a/청소년상어2.py", "", True),
        ("/a/팩맨_1013.py", "", True),
        ("/a/아기 상어 2.py", "", False),
        ("/a/아기상어(2).py", "", False),
        ("/a/BabyShark2.java", "class BabyShark", False),
        ("/a/아기상어.py", "# boj.kr/17086", False),
        ("/17086/src/Main.java", "// 아기 상어", False),
        ("/codetree/빙하.py", "# 20058과 비슷하다", False),
    ],
)
def test_which_hints_are_enough_by_themselves(path, source, is_plain):
    clues = clues_in(Path(path), source)
    assert (len(clues.hinted), bool(clues.plain)) == (1, is_plain)


@pytest.mark.slow
@pytest.mark.parametrize(("id", "name"), [("20058", "quarters-not-turned"), ("21610", "heading-not-shifted")])
def test_a_right_program_for_a_problem_with_our_format_and_other_rules_is_not_blamed(id, name):
    catalogue = named(id).misreadings
    report = check(lambda text: catalogue.answer([catalogue.named(name)], text))
    assert (report.verdict, report.problem) == ("not-checked", None)
    assert f"If it is, give -p {id}." in report.notes[0]
