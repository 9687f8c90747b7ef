from pathlib import Path

import pytest

from sharkcheck.checking.students import possible_names, roster_of
from sharkcheck.checking.submissions import Submission, Submissions
from sharkcheck.report import Report

PROBLEMS = {"a": "23290", "b": "19236", "?": None}


def students(layout):
    """A layout has words such as `kim/x.py=a`, a file and its problem, and `lee`, an empty folder."""
    words = [word.partition("=") for word in layout.split()]
    files = {Path("class", path): PROBLEMS[problem] for path, _sign, problem in words if problem}
    folders = [Path("class", path) for path, _sign, problem in words if not problem]
    folders += [folder for file in files for folder in file.parents[:-1]]
    found = Submissions([Submission(file, file) for file in files], folders=folders)
    roster = roster_of(found, [Report(str(file), problem, "passed") for file, problem in files.items()])
    assert not roster.students or [each.name for each in roster.students] in list(possible_names(found))
    return {student.name: list(student.solutions) for student in roster.students}


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("kim/x.py=a lee/x.py=a choi", {"choi": [], "kim": [0], "lee": [1]}),
        ("kim/x.py=a kim/y.py=a lee/x.py=a", {"kim": [0, 1], "lee": [2]}),
        ("kim/x.py=a kim/x.c=a lee/x.py=a lee/x.c=a", {"kim": [0, 1], "lee": [2, 3]}),
        ("kim/23290/x.py=a kim/19236/x.py=b lee/x.py=?", {"kim": [0, 1], "lee": [2]}),
        ("all.zip/hw/kim.zip/x.py=a all.zip/hw/lee.zip/src/x.py=b", {"kim": [0], "lee": [1]}),
        ("kim_23290.zip/x.py=a lee_23290.zip/x.py=a", {"kim_23290": [0], "lee_23290": [1]}),
        ("21608/x.py=a 21609/x.py=a", {"21608": [0], "21609": [1]}),
        ("kim/x.py=a kim.zip/x.py=a lee.py=a", {"kim": [0], "kim.zip": [1], "lee.py": [2]}),
        ("김_12_assignsubmission_file_/x.py=a 이_13_assignsubmission_file/x.py=a", {"김": [0], "이": [1]}),
        (
            "김_1_assignsubmission_file/x.py=a 김_2_assignsubmission_file/x.py=a",
            {"김_1_assignsubmission_file": [0], "김_2_assignsubmission_file": [1]},
        ),
        (
            "kim.zip/x.py=a lee/x.py=a late/han.zip/x.py=a late/oh/x.py=b late/yun.py=a late/choi",
            {"kim": [0], "lee": [1], "late/han": [2], "late/oh": [3], "late/yun.py": [4], "late/choi": []},
        ),
        ("A반.zip/kim/x.py=a B반.zip/lee/x.py=b", {"A반.zip/kim": [0], "B반.zip/lee": [1]}),
        ("1반_김철수/x.py=a 반기문/x.py=a s01/x.py=a", {"1반_김철수": [0], "반기문": [1], "s01": [2]}),
        ("kim/hw1/x.py=a kim/hw2/x.py=b lee/과제/x.py=a", {"kim": [0, 1], "lee": [2]}),
        (
            "23290/1반/kim/x.py=a 23290/2반/kim/x.py=a 19236/1반/kim/x.py=b",
            {"1반/kim": [0, 2], "2반/kim": [1]},
        ),
        ("23290/kim/x.py=a 23290/lee/x.py=a 19236/kim.zip/x.py=b", {"kim": [0, 2], "lee": [1]}),
        (
            "1반/kim/x.py=a 1반/lee/x.py=a 2반/kim/x.py=a 2반/park/x.py=a",
            {"1반/kim": [0], "1반/lee": [1], "2반/kim": [2], "2반/park": [3]},
        ),
    ],
)
def test_a_folder_or_a_zip_for_each_student(layout, expected):
    assert students(layout) == expected


@pytest.mark.parametrize(
    "layout",
    [
        "kim.py=a lee.py=b",
        "src/main.py=a docs",
        "23290/kim.py=a 19236/lee.py=b",
        "23290/kim.py=a 23290/lee.py=a 19236/kim.py=b",
        "청소년상어/kim.py=b 마법사상어와복제/lee.py=a",
        "A/kim.py=a A/lee.py=a B/kim.py=b B/lee.py=b",
        "14503/kim.py=? 14503/lee.py=? 14499/kim.py=? 14499/lee.py=?",
        "due/1.py=a due/2.py=a due/3.py=a due/4.py=a late/5.py=a",
        "2학년 1반/kim.py=a 2학년 1반/lee.py=b 2학년 2반/park.py=a 2학년 2반/choi.py=b",
        "Section-A/kim.py=a Section-A/lee.py=b Section-B/park.py=a",
        "due/kim.py=a due/lee.py=a 지각제출/park.py=a",
        "1.py=a 2.py=a 3.py=a old/1.py=a older/1.py=a",
    ],
)
def test_other_folders_are_not_students(layout):
    assert students(layout) == {}
