import os
import re
import subprocess
import sys

import pytest
from rich.cells import cell_len

from sharkcheck import cli
from tests.catalogue import ROOT

CASE = b"1 2\n1 2 5\n3 1\n"
HANGUL = re.compile("[가-힣]")


@pytest.mark.parametrize("arguments", [("--lang", "ko", "solve", "23290"), ("solve", "23290", "--lang=ko")])
def test_lang_chooses_korean_wherever_it_stands(command, arguments):
    result = command(*arguments, stdin=b"1 2\n1 5 5\n3 1\n")
    assert "2번째 줄: 1번째 물고기의 열 값이 5인데, 1 이상 4 이하의 정수여야 합니다" in result.err


def test_the_locale_chooses_korean_unless_lang_says_otherwise(command, monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "입력이 비어 있습니다" in command("solve", "23290").err
    assert "the input is empty" in command("solve", "23290", "--lang", "en").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chek", "chek 명령은 없습니다. 혹시 이 명령인가요? sharkcheck --lang ko check"),
        ("solve", "'PROBLEM' 값이 필요합니다."),
        ("solve 23290 a b", "인자가 너무 많습니다."),
        ("check --fast", "--fast 옵션은 없습니다."),
        ("check --cases many", "'--cases' 값은 정수여야 합니다."),
        ("check --time long", "'--time' 값은 숫자여야 합니다."),
        ("export 23290 out --format zip", "'--format' 값은 다음 중 하나여야 합니다: oj, icpc, cph."),
    ],
)
def test_usage_errors_are_korean(command, arguments, cause):
    result = command("--lang", "ko", *arguments.split())
    assert result.status == 2
    assert cause in result.err


def test_a_table_stays_aligned(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "김철수.py").write_text("print(3", encoding="utf-8")
    (tmp_path / "lee.py").write_text("input()\nprint(3)", encoding="utf-8")
    (tmp_path / "case.in").write_bytes(CASE)
    out = command("check", ".", "-p", "23290", "--input", "case.in", "--lang", "ko").out
    _verdicts_as_they_came, table, *_rest = out.split("\n\n")
    starts = [
        next(cell_len(line.partition(word)[0]) for line in table.splitlines() if word in line)
        for word in ("결과", "컴파일 에러", "통과")
    ]
    assert len(set(starts)) == 1, out


def in_korean(*arguments, encoding="utf-8"):
    """In a process of its own, since a command's help is worded once, when it is imported."""
    settings = {"LANGUAGE": "ko", "COLUMNS": "80", "PYTHONIOENCODING": encoding}
    result = subprocess.run(
        [sys.executable, *arguments], input=CASE, capture_output=True, env=os.environ | settings, cwd=ROOT
    )
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode(encoding)


def test_every_help_page_is_korean_and_fits_the_terminal():
    script = "from sharkcheck import cli\nfor name in ['', *cli.COMMANDS]: cli.run([*name.split(), '-h'])"
    pages = in_korean("-c", script)
    assert pages.count("사용법: sharkcheck") == 1 + len(cli.COMMANDS)
    prose = [line for line in pages.splitlines() if line.strip() and not line.startswith("    sharkcheck ")]
    assert [line for line in prose if not HANGUL.search(line)] == []
    assert "required" not in pages
    assert max(map(cell_len, pages.splitlines())) <= 80


@pytest.mark.slow
def test_a_cp949_console_shows_a_replay_without_escapes():
    arguments = ("explain", "23290", "--as", "revisit-forbidden")
    out = in_korean("-c", "from sharkcheck.cli import main; main()", *arguments, encoding="cp949")
    assert "처음 달라지는 곳: 1라운드, 상어 이동." in out
    assert not re.search(r"\\[xuU][0-9a-f]{2}", out)
