import io
import unicodedata
from dataclasses import replace
from pathlib import PurePosixPath

import pytest
from rich.cells import cell_len
from rich.console import Console

from sharkcheck.render.table import show_table, verdict_line
from sharkcheck.report import Diagnosis, Explanation, Report
from sharkcheck.report.classroom import NO_ROSTER, Roster, Skipped, Student

PASSED = Report("kim/a.py", "23290", "passed", cases=1200)
TITLED = Diagnosis(("an-id",), explanations=(Explanation("an-id", "", "", "No smell is left"),))
WRONG = Report("kim/b.py", "23290", "wrong-answer", diagnosis=TITLED)


def shown(reports, roster=NO_ROSTER):
    show_table(reports, Console(file=(text := io.StringIO()), width=80), roster)
    assert max(map(cell_len, text.getvalue().splitlines())) <= 80
    return text.getvalue()


def test_students_stand_against_problems_with_the_causes_below():
    reports = [
        PASSED,
        WRONG,
        replace(WRONG, path="lee/b.py", problem="19236"),
        Report("c", None, "not-checked"),
    ]
    text = shown(reports, Roster((Student("김철수", (0, 1)), Student("lee", (2, 3)), Student("choi"))))
    assert text.splitlines()[:6] == [
        "Student  19236         23290                 Unknown problem",
        "------------------------------------------------------------",
        "김철수   -             a.py: passed (1,200)  -",
        "                       b.py: wrong answer",
        "lee      wrong answer  -                     not checked",
        "choi     -             -                     -",
    ]
    assert "- lee/b.py: No smell is left\n" in text
    assert "an-id" not in text


def test_problems_that_do_not_fit_go_on_in_another_table():
    reports = [replace(PASSED, problem=str(20000 + nth), cases=100 + nth) for nth in range(12)]
    text = shown(reports, Roster((Student("남궁 민수", tuple(range(12))),)))
    assert text.count("남궁 민수") == 3
    assert all(str(20000 + nth) in text and f"passed ({100 + nth})" in text for nth in range(12))


@pytest.mark.parametrize("length", [1, 8, 15, 22, 30])
@pytest.mark.parametrize("has_students", [False, True])
def test_a_name_is_never_broken(length, has_students):
    name = f"2학년 {'가' * length} 김철수"
    reports = [replace(WRONG, path=unicodedata.normalize("NFD", f"class/{name}/main.py")), PASSED]
    roster = Roster((Student(name, (0,)), Student("kim", (1,)))) if has_students else NO_ROSTER
    text = shown(reports, roster)
    assert text.count(name) == 1 + has_students
    assert "No smell is left" in " ".join(text.split())
    line = verdict_line(reports[0], 80).plain
    assert name in line
    assert max(map(cell_len, line.splitlines())) <= 80


def test_every_skipped_file_is_named_as_text():
    names = [f"보고서 {nth}.hwp" for nth in range(30)]
    skipped = [Skipped(PurePosixPath("kim", name), "not-source") for name in [*names, "[red]\x1b[2J"]]
    text = shown([PASSED], Roster((), tuple(skipped)))
    assert all(name in text for name in [*names, "[red]\\x1b[2J"])
    assert len(text.splitlines()) < 20


def test_the_summary_has_the_commonest_faults():
    text = shown([WRONG, WRONG, *[replace(WRONG, diagnosis=None)] * 2])
    assert "- 2 solutions: No smell is left (23290)\n" in text
    assert "- 2 solutions: wrong answer with no named cause (23290). The causes may differ.\n" in text


def test_verdicts_line_up_as_they_come_whatever_the_paths():
    reports = [PASSED, replace(WRONG, path="class/남궁 민수.zip/과제/마법사 상어와 복제.py")]
    assert [verdict_line(report, 80).plain for report in reports] == [
        "passed (1,200)   23290  kim/a.py",
        "wrong answer     23290  class/남궁 민수.zip/과제/마법사 상어와 복제.py",
    ]
