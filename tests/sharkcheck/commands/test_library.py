"""`library` and `problems`, and the other commands on a library's problem."""

import csv
import json
import shutil
import subprocess
import sys

import pytest

from tests.folders import BEST, GENERATOR, RIGHT, SUBARRAY, TRUSTED, WRONG, saved, subarray, written
from tests.programs import EXAMPLES

SAMPLES = {"sample_2.in": "2\n1 1\n", "sample_2.out": "2\n"}


@pytest.fixture
def clone(tmp_path, command):
    boj = tmp_path / "clone" / "testcase" / "boj"
    subarray(boj / "14503", {"metadata.yaml": "title: 가장 좋은 구간", **SAMPLES})
    subarray(boj / "2024", {"metadata.yaml": 'title: "\\e[2JYear"', **SAMPLES})
    subarray(boj / "23290", {"correct.py": None})
    added = command("library", "add", tmp_path / "clone")
    assert (added.status, "3 problems, 2 with a trusted solution" in added.out) == (0, True)
    return tmp_path / "clone"


def report_of(command, *arguments):
    return json.loads(command("check", *arguments, "--json", "--seed=1", "--cases=30").out)


def test_a_library_is_added_once_and_removed_without_a_change_to_it(command, clone):
    files = sorted(clone.rglob("*"))
    command("library", "add", clone)
    assert command("library", "list").out.count(str(clone)) == 1
    assert command("library", "remove", clone).status == 0
    assert "There are no libraries" in command("library", "list").out
    assert "is not a library" in command("library", "remove", clone).err
    assert sorted(clone.rglob("*")) == files


def test_a_folder_with_no_problems_is_not_added(command, tmp_path):
    assert "There are no problem folders" in command("library", "add", tmp_path).err
    assert "is not a folder" in command("library", "add", tmp_path / "missing").err
    assert "There are no libraries" in command("library", "list").out


def test_a_library_that_is_gone_stops_nothing(command, clone):
    shutil.rmtree(clone)
    assert command("problems").status == 0
    assert command("solve", "14503").status == 2
    assert command("library", "remove", clone).status == 0


def test_problems_lists_what_each_offers(command, clone):
    assert command("problems", "좋은", "구간").out.split(maxsplit=4) == [
        *("14503", "가장", "좋은", "구간"),
        "solution, generator, fixed inputs, validator\n",
    ]
    listing = command("problems").out
    assert [
        line for line in listing.splitlines() if line.startswith("23290") and "built in" not in line
    ] == []
    assert "\x1b" not in listing
    assert command("problems", "nothing-like-it").status == 1


@pytest.mark.parametrize("name", ["14503.py", "가장 좋은 구간.py", "14503/main.py", "homework_2024.py"])
@pytest.mark.slow
def test_a_file_named_after_a_problem_is_checked_as_that(command, clone, tmp_path, name):
    report = report_of(command, saved(tmp_path / name, RIGHT.read_bytes()))
    assert (report["problem"], report["verdict"]) == ("2024" if "2024" in name else "14503", "passed")


@pytest.mark.slow
def test_a_doubtful_name_blames_nobody(command, clone, tmp_path):
    report = report_of(command, saved(tmp_path / "homework_2024.py", "print('hello')"))
    assert (report["problem"], report["verdict"]) == (None, "not-checked")
    assert "If it is, give -p 2024" in report["notes"][0]


@pytest.mark.parametrize("name", ["23290.py", "14503.py"])
@pytest.mark.slow
def test_a_solution_of_a_built_in_problem_is_still_checked_as_that(command, clone, tmp_path, name):
    report = report_of(
        command, saved(tmp_path / name, (EXAMPLES / "replication" / "solution.py").read_bytes())
    )
    assert (report["problem"], report["verdict"]) == ("23290", "passed")


@pytest.mark.slow
def test_a_class_leaves_out_the_problems_own_files_and_gets_its_reports(command, tmp_path):
    files = {file.name: file.read_bytes() for file in (RIGHT, WRONG, TRUSTED, GENERATOR)}
    folder, table = written(tmp_path / "class", files), tmp_path / "class.csv"
    options = ["--against", folder / TRUSTED.name, "--generator", folder / GENERATOR.name, "--seed=1"]
    done = command(
        "check", folder, *options, "--cases=300", "--csv", table, "--html", tmp_path / "class.html"
    )
    assert done.status == 1
    with table.open(encoding="utf-8-sig", newline="") as file:
        assert [row["verdict"] for row in csv.DictReader(file)] == ["passed", "wrong-answer"]
    assert "that of correct.py" in (tmp_path / "class.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_pytest_takes_a_folder_for_solutions_but_has_no_cross_checks_for_it(tmp_path):
    def run(*arguments):
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-p",
            "no:hypothesispytest",
            "--problem",
            SUBARRAY,
            *arguments,
        ]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    assert "collected 2 items" in run("--solution", SUBARRAY, "--collect-only").stdout
    assert "sharkcheck problems --verify" in run().stderr


@pytest.mark.slow
def test_solve_corpus_and_export_take_a_librarys_problem(command, clone, tmp_path):
    assert command("solve", "14503", stdin=b"2\n3 4\n").out == "7\n"
    assert command("corpus", "add", "14503", stdin=b"1\n-9\n").status == 0
    assert "1 of 1 file is right" in command("corpus", "verify", "14503").out
    assert command("export", "14503", tmp_path / "tests", "--format", "oj").status == 0
    cases = {
        path.read_text(): path.with_suffix(".out").read_text() for path in tmp_path.glob("tests/**/*.in")
    }
    assert (len(cases), cases["2\n1 1\n"]) == (60, "2\n")


@pytest.mark.slow
def test_verify_passes_a_sound_folder_whose_rejected_solution_fails(command, tmp_path):
    folder = subarray(tmp_path / "p", {"rejected.py": "print(0)", "correct_b.kt": ""})
    done = command("problems", "--verify", folder, "19236")
    assert (done.status, done.out.count("its parts agree")) == (0, 2)
    assert "rejected.py fails, as it should: wrong answer" in done.out
    assert "kotlin, which sharkcheck does not run" in done.out


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"sample_1.out": "8"}, "correct.py answers '7' to the sample"),
        ({"sample_1.in": "1\n5000\n"}, "rejects the input from sample_1.in"),
        ({"generator_b.py": "print(0); print()"}, "rejects the input from generator_b.py"),
        (
            {"generator.py": "import os; print(9); print(*os.urandom(9))"},
            "different inputs for the same seed",
        ),
        ({"correct_b.py": f"{BEST}print(best + (n == 7))"}, "correct_b.py answers"),
        ({"checker.py": "exit(1)"}, "checker.py rejects the answer of correct.py"),
        ({"rejected.py": f"{BEST}print(best)", "generator.py": None}, "rejected.py should fail"),
    ],
)
@pytest.mark.slow
def test_verify_names_the_part_at_fault(command, tmp_path, files, cause):
    done = command("problems", "--verify", subarray(tmp_path / "p", files))
    assert done.status == 1
    assert cause in done.out
