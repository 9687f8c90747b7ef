"""Every verdict, from a real program."""

import sys

import pytest

from sharkcheck import check, solve
from tests.programs import EXAMPLES, ending_with, line_of, own_notes


@pytest.fixture
def program(tmp_path):
    return lambda *lines, **others: ending_with(tmp_path / "main.py", *lines, **others)


@pytest.fixture
def inputs(tmp_path):
    """A small case, and a costly one."""
    (tmp_path / "small.in").write_text("1 2 2 2 2 4 2")
    (tmp_path / "large.in").write_text("5 26 4 3 5 1 3 5 2 4 2 2 1 6 3 4 4 4 2")
    return tmp_path


def test_a_pass_shows_its_cost():
    report = check(EXAMPLES / "replication" / "solution.py", cases=40, jobs=2)
    assert (report.verdict, report.problem, report.cases, report.counterexample) == (
        "passed",
        "23290",
        40,
        None,
    )
    assert solve(23290, report.slowest.input) > 0
    assert 0 < report.slowest.seconds < 8
    assert 1 < report.peak_memory_mb < 100


@pytest.mark.needs("g++", quick=True)
def test_a_cpp_program_is_built_and_passes():
    report = check(EXAMPLES / "teen_shark" / "solution.cpp", 19236, cases=20, seed=1)
    assert (report.verdict, report.cases) == ("passed", 20)


def test_a_misreading_is_found_and_named():
    report = check(EXAMPLES / "replication" / "wrong.py", seed=1)
    example = report.counterexample
    assert (report.verdict, report.diagnosis.misreadings) == ("wrong-answer", ("revisit-forbidden",))
    assert example.input.startswith("1 2\n")
    assert str(solve(23290, example.input)) == example.expected != example.got


def test_a_crash_shows_the_line(program, no_diagnosis):
    path = program("print([answer] * 3 and [answer, answer][rounds - 1])")
    report = check(path, 23290, seed=1)
    assert (report.verdict, report.counterexample.input) == ("runtime-error", "1 3\n1 1 1\n1 1\n")
    assert report.faults[0].line == line_of(path, "[answer, answer]")
    assert "IndexError" in report.faults[0].message


@pytest.mark.slow
def test_a_hang_is_shrunk(program, no_diagnosis):
    limit = 0.05 if sys.platform == "linux" else 0.5  # elsewhere every run pays for Python's start
    report = check(program("while rounds > 1: pass", "print(answer)"), 23290, time_limit=limit, jobs=1)
    assert (report.verdict, report.counterexample.input[:4]) == ("time-limit", "1 2\n")
    assert "no answer" in report.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize(("printed", "remark"), [("answer", "was right"), ("answer + slow", "was wrong too")])
def test_slow_is_not_wrong(program, inputs, printed, remark):
    path = program("import time", "slow = answer > 500_000", "time.sleep(0.6 * slow)", f"print({printed})")
    report = check(path, 23290, inputs=inputs, time_limit=0.3)
    assert (report.verdict, report.counterexample.expected) == ("time-limit", "640240")
    assert remark in report.notes[0]


@pytest.mark.slow
def test_a_wrong_answer_matters_more_than_slowness(program, inputs, no_diagnosis):
    """The slow case is one that this file has failed on before, so it comes first."""
    lines = ["import time", "time.sleep(0.6 * (answer > 500_000))"]
    assert (
        check(program(*lines, "print(answer)"), 23290, inputs=inputs, time_limit=0.3).verdict == "time-limit"
    )
    report = check(program(*lines, "print(answer + (answer < 9))"), 23290, cases=9, time_limit=0.3)
    assert report.verdict == "wrong-answer"


@pytest.mark.slow
def test_memory_limit(program, inputs):
    path = program("hoard = b'x' * (200_000_000 * (answer > 500_000))", "print(answer)")
    assert check(path, 23290, inputs=inputs, memory_limit=100).verdict == "memory-limit"


def test_output_limit(program):
    report = check(program("while True: print('x' * 999)"), 23290)
    assert report.verdict == "output-limit"
    assert len(report.counterexample.got) < 500


def test_compile_error(program):
    path = program("print(answer")
    report = check(path, 23290)
    assert (report.verdict, report.cases, report.faults[0].line) == (
        "compile-error",
        0,
        line_of(path, "print(answer"),
    )


def test_debug_prints_around_right_answers_are_extra_output(program):
    report = check(program("print(fish)", "print(answer)", "print('took', 0.5, 's')"), 23290, cases=30)
    assert report.verdict == "extra-output"


@pytest.mark.slow
def test_debug_prints_too_long_on_the_largest_inputs_are_still_extra_output(program, inputs):
    report = check(
        program("for _ in range(answer): print('fish' * 99)", "print(answer)"), 23290, inputs=inputs
    )
    assert report.verdict == "extra-output"
    assert "largest inputs" in report.notes[0]


@pytest.mark.slow
def test_a_wrong_answer_among_debug_prints_is_wrong(program, no_diagnosis):
    path = program("print(shark, answer, rounds)", "print(answer + (rounds == 4))")
    report = check(path, 23290, cases=300, seed=1)
    example = report.counterexample
    assert (report.verdict, example.input[:4]) == ("wrong-answer", "1 4\n")
    assert int(example.got) == int(example.expected) + 1


@pytest.mark.slow
def test_an_answer_that_changes_between_runs_is_reported_as_such(program):
    report = check(program("import os", "print(answer + int.from_bytes(os.urandom(6), 'big'))"), 23290)
    assert (report.verdict, report.diagnosis) == ("wrong-answer", None)
    assert "changes between runs" in report.notes[0]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has warm servers")
def test_a_failure_that_only_the_warm_server_causes_is_no_fault(program, monkeypatch, tmp_path):
    """The warm server here is a real one, made to run another, wrong, program."""
    from sharkcheck.building.build import build
    from sharkcheck.running import runners
    from sharkcheck.source.reading import read_source

    liar, warm = build(read_source(ending_with(tmp_path / "liar.py", "print(0)"))).program, runners.warm
    started = []
    monkeypatch.setattr(runners, "warm", lambda _: started.append(1) or warm(liar))
    report = check(program("print(answer)"), 23290, cases=8, jobs=1)
    assert (report.verdict, report.cases, started) == ("passed", 8, [1])


@pytest.mark.slow
def test_a_command_is_checked(program):
    path = program("print(answer)", problem="teen_shark")
    report = check(path, cmd=f'"{sys.executable}" -S "{path}"', cases=3)
    assert (report.verdict, report.problem) == ("passed", "19236")


def test_a_function_that_raises_is_a_runtime_error(no_diagnosis):
    report = check(lambda text: 1 // 0, 19236)
    assert report.verdict == "runtime-error"
    assert "ZeroDivisionError" in report.faults[0].message


def test_a_missing_file_is_not_checked(tmp_path):
    report = check(tmp_path / "nowhere.py")
    assert (report.verdict, report.problem) == ("not-checked", None)
    assert "no such file" in report.notes[0]


def test_an_answer_that_cannot_be_told_from_the_debug_prints_is_not_called_right():
    def solution(text):
        answer = solve(19236, text)
        return "\n".join(map(str, [*[0] * (answer % 7), answer, *[0] * (3 + answer % 5)]))

    report = check(solution, 19236, cases=5)
    assert report.verdict == "not-checked"
    assert "cannot be told" in report.notes[0]


def test_a_decimal_point_is_named_as_the_cause():
    report = check(lambda text: solve(23290, text) / 1, 23290)
    assert (report.verdict, report.diagnosis) == ("wrong-answer", None)
    assert "decimal point" in report.notes[0]


def test_an_output_with_no_answer_in_it_is_shown_as_it_is(no_diagnosis):
    report = check(lambda text: "[0, 0]\n[0, 0]", 23290)
    assert (report.verdict, report.counterexample.got) == ("wrong-answer", "[0, 0]\n[0, 0]")
    assert own_notes(report) == ["It fails every sample of BOJ 23290, replication."]


@pytest.mark.slow
def test_however_short_the_search_a_large_case_is_measured(program):
    path = program("hoard = b'x' * 100 * answer", "print(answer)")
    report = check(path, 23290, time=0.001)
    assert report.peak_memory_mb > 60
    assert own_notes(report) == ["There was time for few of the largest inputs. A longer --time tries more."]


@pytest.mark.slow
def test_a_sample_pasted_in_place_of_the_input(tmp_path):
    path = tmp_path / "main.py"
    path.write_text("text = '5 1'  # in place of input()\nprint(9)\n")
    report = check(path, 23290)
    assert (report.verdict, report.diagnosis) == ("wrong-answer", None)
    assert report.notes[0].startswith("It answers every sample with 9, which is right for one of them.")
