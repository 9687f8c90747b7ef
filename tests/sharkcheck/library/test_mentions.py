from pathlib import Path

import pytest

from sharkcheck.library import mentions
from sharkcheck.library.index import Entry
from sharkcheck.problem.discovery import squeezed

TITLES = {"14503": "로봇 청소기", "1000": "A+B", "2024": "선분 덮기", "1954": "화학실험", "9999": "Test"}
ENTRIES = [Entry("", id, id, title, squeezed(title), "", 0) for id, title in TITLES.items()]


def plainly(found):
    return {entry.id: is_plain for entry, is_plain in found}


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        *[
            (name, {"14503": True})
            for name in ("14503.py", "BOJ_14503.cpp", "로봇 청소기.py", "14503번 로봇청소기.c")
        ],
        ("1000.py", {"1000": True}),
        ("homework_2024.py", {"2024": False}),
        ("swea/1954.py", {"1954": False}),
        ("test.py", {"9999": False}),
        ("1000_14503.py", {"1000": False, "14503": False}),
        ("145030.py", {}),
        ("main.py", {}),
    ],
)
def test_a_name_is_plain_only_if_it_can_mean_nothing_else(path, expected):
    assert plainly(mentions.in_name(Path("/", path), "", ENTRIES)) == expected


def test_another_judges_output_format_makes_a_number_doubtful():
    assert plainly(mentions.in_name(Path("/1954.py"), 'print(f"#{case}")', ENTRIES)) == {"1954": False}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("# https://www.acmicpc.net/problem/1000", {"1000": True}),
        ("// 백준 14503", {"14503": True}),
        ("N = 1000", {}),
    ],
)
def test_a_number_in_the_source_needs_the_judges_name(source, expected):
    assert plainly(mentions.in_source(source, ENTRIES)) == expected


def test_only_the_nearest_folders_count():
    assert plainly(mentions.in_folders(Path("/14503/src/Main.java"), "", ENTRIES)) == {"14503": True}
    assert mentions.in_folders(Path("/14503/a/b/Main.java"), "", ENTRIES) == []
