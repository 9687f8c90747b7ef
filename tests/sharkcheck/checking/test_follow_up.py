"""What a report offers when it goes on from a counterexample, and what the next check says of that."""

import shlex
import subprocess
import sys
import zipfile
from itertools import pairwise

import pytest

import sharkcheck
from sharkcheck.checking import causes
from sharkcheck.checking.right_run import right_run
from sharkcheck.problem.discovery import named
from sharkcheck.problem.tracer import TracerResult
from sharkcheck.report import Command
from sharkcheck.shell import command_line
from tests.programs import EXAMPLES, changed, ending_with

ONE_FISH, TWO_FISH = "1 1\n1 1 1\n1 1\n", "2 1\n1 1 1\n1 1 1\n1 1\n"


def wrong_with(*counts):
    def solution(text):
        return sharkcheck.solve(23290, text) + 1000 * (int(text.split()[0]) in counts)

    return solution


def checked(*counts, **options):
    return sharkcheck.check(wrong_with(*counts), 23290, seed=1, cases=60, **options)


def pasted(command):
    line = f'"{sys.executable}" -m {command.text}'
    return subprocess.run(line, shell=True, capture_output=True, encoding="utf-8", errors="replace")


def test_a_check_says_what_became_of_the_last_counterexample(no_diagnosis):
    assert checked(1, 2).last_counterexample is None
    again = checked(1, 2)
    assert (again.last_counterexample, again.counterexample.input) == ("fails", ONE_FISH)
    assert "The last counterexample still fails." in str(again)
    half = checked(2)
    assert (half.last_counterexample, half.counterexample.input) == ("passes", TWO_FISH)
    assert "now passes. This is a new one." in str(half)
    fixed = checked()
    assert (fixed.verdict, fixed.to_dict()["last_counterexample"]) == ("passed", "passes")


def test_a_pass_on_other_inputs_is_no_pass_of_the_last_counterexample(no_diagnosis, tmp_path):
    checked(1)
    (tmp_path / "case").write_text(TWO_FISH)
    report = checked(1, inputs=[tmp_path / "case"])
    assert (report.verdict, report.last_counterexample) == ("passed", "fails")


def test_each_solution_has_its_own_last_counterexample(no_diagnosis):
    checked(1)
    other = sharkcheck.check(lambda text: sharkcheck.solve(23290, text), 23290, cases=5)
    assert other.last_counterexample is None


def test_with_no_cause_the_right_run_is_drawn(no_diagnosis):
    shown = str(checked(1))
    assert "1|  S ←1  |" in shown
    assert "Round 1, hunt. The shark goes down," in shown
    assert "Round 1, clone. Cloning adds 1 fish." in shown


@pytest.mark.parametrize("name", ["23290", "19236", "16236", "21610"])
def test_every_scene_of_the_right_run_is_a_change(name):
    problem = named(name)
    [case] = problem.search.cases([min(problem.samples, key=len)])
    scenes = right_run(problem, case).scenes
    assert 2 <= len(scenes) <= 8
    assert all(one.picture != other.picture for one, other in pairwise(scenes))


def test_the_end_of_a_routes_marks_is_no_change():
    [case] = named("23290").search.cases(["1 1\n1 1 1\n4 4\n"])
    titles = [scene.title.partition(".")[0] for scene in right_run(named("23290"), case).scenes]
    assert titles == ["Start", "Round 1, swim", "Round 1, hunt", "Round 1, clone"]


@pytest.mark.slow
def test_the_commands_work_as_pasted(no_diagnosis, tmp_path):
    path = ending_with(tmp_path / "my (1) & only.py", "print(answer + 1000)")
    report = sharkcheck.check(path, 23290, seed=1, cases=30)
    explain, check = (pasted(each) for each in report.commands)
    assert (explain.returncode, check.returncode) == (0, 1)
    assert explain.stdout.split()[-1].rstrip(".") == report.counterexample.expected
    assert report.counterexample.input in check.stdout


@pytest.mark.slow
def test_a_file_in_a_zip_goes_by_its_path_there(tmp_path):
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        archive.write(ending_with(tmp_path / "a.py", "print(answer + 1000)"), "main.py")
    path = tmp_path / "work.zip" / "main.py"
    first = pasted(
        Command("", command_line(["sharkcheck", "check", str(path), "-p", "23290", "--no-repair"]))
    )
    [again] = (line.strip() for line in first.stdout.splitlines() if "--input" in line)
    assert "The last counterexample still fails." in pasted(Command("", f"{again} --no-repair")).stdout


@pytest.mark.slow
def test_a_named_cause_has_the_command_that_replays_it():
    report = sharkcheck.check(EXAMPLES / "replication" / "wrong.py", seed=1, cases=100)
    [command] = report.commands
    assert shlex.split(command.text)[-2:] == ["--as", "revisit-forbidden"]
    assert "Shark may not revisit a cell" in pasted(command).stdout
    assert report.right_run is None
    assert {31, 35, 58} <= set(report.diagnosis.first_difference.phase_lines) <= set(range(26, 59))


@pytest.mark.slow
def test_no_hint_names_another_round_than_the_traced_one(tmp_path, monkeypatch):
    turns = "for turn in range(8):"
    path = changed(tmp_path / "a.py", "replication/wrong.py", (turns, turns.replace("8", "8 - (row == 3)")))
    diagnosis = sharkcheck.check(path, seed=1, cases=100).diagnosis
    assert (diagnosis.misreadings, bool(diagnosis.first_difference)) == ((), True)
    assert not any("after round" in hint for hint in diagnosis.hints)
    monkeypatch.setattr(causes, "locate", lambda *_: TracerResult())
    assert any("after round" in hint for hint in sharkcheck.check(path, seed=1, cases=100).diagnosis.hints)


CALLS = """tracePhase(++played, "swim");
    for (int at = 0; at < 16; at++) for (int d = 0; d < 8; d++) traceFish(at / 4, at % 4, d, moved[at][d]);
    traceShark(shark / 4, shark % 4);
"""


@pytest.mark.parametrize(
    ("example", "first", "hunt", "counter"),
    [
        pytest.param(
            "solution.cpp",
            "#include <array>",
            "for (Cell cell : best_route",
            "int played;",
            marks=pytest.mark.needs("g++"),
        ),
        pytest.param(
            "Main.java",
            "static final int OUTSIDE",
            "for (int cell : bestRoute",
            "static int played;",
            marks=pytest.mark.needs("javac"),
        ),
    ],
    ids=["cpp", "java"],
)
def test_the_pasted_trace_code_finds_the_phase(tmp_path, example, first, hunt, counter):
    path, source = tmp_path / example, f"replication/{example}"
    fault = "smell[ahead] == 0", "smell[ahead] == 0 && ahead != 6"
    report = sharkcheck.check(changed(path, source, fault), seed=1, cases=100)
    assert report.trace_code.code.splitlines()[-2] in str(report)
    changed(
        path, source, fault, (first, f"{report.trace_code.code}\n{counter}\n{first}"), (hunt, CALLS + hunt)
    )
    report = sharkcheck.check(path, seed=1, cases=100)
    assert (report.diagnosis.first_difference.phase, report.trace_code) == ("swim", None)
    assert "(2, 3)" in report.diagnosis.first_difference.sentence
    path.write_text(path.read_text().replace(*reversed(fault)))
    report = sharkcheck.check(path, seed=1, cases=20)
    assert report.passed
    assert any("still prints its trace" in note for note in report.notes)
