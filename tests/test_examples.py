"""The example problems, which have no fish in them, through every command."""

import json

import pytest

import sharkcheck
from sharkcheck import cli
from tests.programs import EXAMPLES


def problem(name):
    return EXAMPLES / name / f"{name}.py"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["melt", "ranks", "coins"])
def test_a_folder_gets_its_verdicts_and_the_problems_file_is_no_solution(name, capsys):
    arguments = ["check", EXAMPLES / name, "-p", problem(name), "--cases", 60 if name == "melt" else 200]
    assert cli.run([*map(str, arguments), "--seed", "1", "--time-limit", "60", "--json"]) == 1
    right, wrong = map(json.loads, capsys.readouterr().out.splitlines())
    assert (right["problem"], right["verdict"], wrong["verdict"]) == (name, "passed", "wrong-answer")
    example = wrong["counterexample"]
    assert str(sharkcheck.solve(problem(name), example["input"])) == example["expected"] != example["got"]
    assert len(example["input"].split()) <= 5
    assert (wrong["diagnosis"] or {}).get("misreadings") == (["melts-in-place"] if name == "melt" else None)


@pytest.mark.parametrize(
    ("name", "text", "answer"), [("ranks", "3\n5 9 5\n", "2\n1\n2\n"), ("coins", "1 3\n2\n", "-1\n")]
)
def test_solve_and_corpus_take_the_file(name, text, answer, tmp_path, capsys):
    (tmp_path / "case.txt").write_text(text)
    assert cli.run(["solve", str(problem(name)), str(tmp_path / "case.txt")]) == 0
    assert capsys.readouterr().out == answer
    assert cli.run(["corpus", "add", str(problem(name)), str(tmp_path / "case.txt")]) == 0
    assert cli.run(["corpus", "list", str(problem(name))]) == 0
    assert cli.run(["corpus", "verify", str(problem(name))]) == 0
    out = capsys.readouterr().out
    assert f"=> {' / '.join(answer.split())}\n" in out
    assert "1 of 1 file is right" in out


@pytest.mark.parametrize(("tool", "suffix"), [("oj", ".out"), ("icpc", ".ans")])
def test_export_writes_distinct_inputs_with_their_answers(tool, suffix, tmp_path):
    assert cli.run(["export", str(problem("ranks")), str(tmp_path), "--format", tool]) == 0
    cases = {path.read_text(): path.with_suffix(suffix).read_text() for path in tmp_path.rglob("*.in")}
    assert len(cases) == 60
    assert cases["3\n70 90 80\n"] == "3\n1\n2\n"
    assert all(sharkcheck.solve(problem("ranks"), text) + "\n" == answer for text, answer in cases.items())
