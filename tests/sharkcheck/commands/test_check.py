import csv
import json
import os
import subprocess
import sys

import pytest

from tests.programs import EXAMPLES, ending_with


@pytest.fixture
def classroom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ending_with(tmp_path / "2 상어.py", "print(answer)", problem="teen_shark")
    ending_with(tmp_path / "10.py", "print(answer)")
    ending_with(tmp_path / "=1+1.py", "print('\\x1b]0;title\\x07', answer)")
    ending_with(tmp_path / "deep" / "unfinished.py", "print(")
    (tmp_path / "empty.py").touch()
    (tmp_path / "main.kt").write_text("fun main() {}")
    (tmp_path / "notes.md").touch()
    ending_with(tmp_path / ".git" / "hook.py", "print(answer)")
    return tmp_path


@pytest.mark.slow
def test_a_class_gets_a_line_each_and_a_spreadsheet(command, classroom):
    before = set(classroom.rglob("*"))
    result = command(
        "check", ".", "--cases", 5, "--seed", 7, "--json", "--csv", "class.csv", "--html", "class.html"
    )
    reports = [json.loads(line) for line in result.out.splitlines()]
    assert [(report["path"], report["problem"], report["verdict"]) for report in reports] == [
        ("2 상어.py", "19236", "passed"),
        ("10.py", "23290", "passed"),
        ("=1+1.py", "23290", "extra-output"),
        (os.path.join("deep", "unfinished.py"), None, "compile-error"),  # noqa: PTH118
        ("empty.py", None, "not-checked"),
        ("main.kt", None, "not-checked"),
    ]
    assert result.status == 2
    assert {"schema": 1, "cases": 5, "seed": 7, "counterexample": None, "diagnosis": None}.items() <= reports[
        0
    ].items()
    assert set(classroom.rglob("*")) - before == {classroom / "class.csv", classroom / "class.html"}
    sheet = (classroom / "class.csv").read_bytes().decode("utf-8")
    assert sheet.startswith("\ufeff")
    assert [row[0] for row in csv.reader(sheet.splitlines(keepends=True))][1:4] == [
        "2 상어.py",
        "10.py",
        "'=1+1.py",
    ]


def test_what_a_program_prints_reaches_the_terminal_as_text(command, classroom):
    result = command("check", "=1+1.py", "--cases", 1)
    assert result.status == 1
    assert "\\x1b]0;title\\x07" in result.out
    assert "\x1b" not in result.out


def test_a_pass_says_how_many_cases_and_claims_no_proof(command):
    result = command("check", EXAMPLES / "teen_shark" / "solution.py", "--cases", 4)
    assert result.status == 0
    assert "No fault was found in 4 cases. That is evidence, not proof." in result.out


@pytest.mark.slow
def test_the_cases_do_not_depend_on_the_jobs(command):
    path = EXAMPLES / "teen_shark" / "solution.py"
    one, three = (
        json.loads(command("check", path, "--cases", 90, "--seed", 3, "--reached", "--json", "-j", jobs).out)
        for jobs in (1, 3)
    )
    assert (one["cases"], one["reached"]) == (90, three["reached"])


@pytest.mark.slow
def test_pytest_runs_solutions_as_tests(tmp_path):
    ending_with(tmp_path / "right [1].py", "print(answer)")
    ending_with(tmp_path / "broken.py", "print(")
    arguments = ["-n", "1", "-p", "no:hypothesispytest", "--solution", tmp_path, "--solution-time", "0.05"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *arguments],
        cwd=EXAMPLES.parent,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 1
    assert "broken.py: compile error" in result.stdout
    assert "1 failed, 1 passed" in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["broken.py", "right [1].py"]


WARNING_PLUGIN = """
from dataclasses import replace
from sharkcheck import api, report

real_check = api.check

def check(path, *arguments, **options):
    warnings = (report.JudgeWarning("layout", "A space comes first."),) if path.stem == "warned" else ()
    return replace(real_check(path, "23290", cases=1), warnings=warnings)

api.check = check
"""


@pytest.mark.slow
def test_pytest_shows_a_pass_with_warnings_and_still_passes_it(tmp_path):
    (tmp_path / "warning.py").write_text(WARNING_PLUGIN)
    for name in ("warned.py", "clean.py"):
        ending_with(tmp_path / "class" / name, "print(answer)")
    arguments = [
        "-n1",
        "-p",
        "no:hypothesispytest",
        "-p",
        "warning",
        "-Werror::UserWarning",
        "--solution=class",
    ]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0
    summary = result.stdout.partition("= 1 passed with warnings =")[2]
    assert "warned.py: passed with warnings" in summary
    assert "- output layout: A space comes first." in summary
    assert "clean.py" not in summary
