"""Only what was seen is said, and a cause is named only once it is confirmed."""

import pytest

from sharkcheck import check, solve
from sharkcheck.checking import causes
from tests.programs import EXAMPLES, changed, ending_with, line_of, own_notes
from tests.sharkcheck.building.trying import rejection_of

CPP = "teen_shark/solution.cpp"
UNSYNCHRONISED = ("Board board;\n", "std::ios::sync_with_stdio(false);\n    Board board;\n")
WITH_STDIO = ("#include <array>", "#include <array>\n#include <cstdio>")


@pytest.mark.slow
def test_a_slow_starter_is_told_and_not_said_to_fail_the_samples(
    tmp_path, no_diagnosis, no_shrinking, monkeypatch
):
    monkeypatch.setattr("sharkcheck.checking.executor.PROMPT_SECONDS", 0.1)
    monkeypatch.setattr("sharkcheck.checking.identify.PROMPT_SECONDS", 0.1)
    path = ending_with(tmp_path / "a.py", "import time", "time.sleep(0.15)", "print(answer + (rounds == 7))")
    (tmp_path / "seven.in").write_text("1 7 2 2 2 4 2")
    report = check(path, inputs=tmp_path / "seven.in")
    assert (report.problem, report.verdict) == ("23290", "wrong-answer")
    assert not any("sample" in note for note in report.notes)


@pytest.mark.slow
def test_a_crash_before_any_reading_gets_its_line_and_no_search_for_a_rule(tmp_path):
    path = changed(tmp_path / "a.py", "replication/solution.py", ("\nmain()", "\n{}['key']\nmain()"))
    report = check(path, 23290, cases=1)
    assert ([fault.line for fault in report.faults], report.diagnosis) == ([line_of(path, "'key'")], None)
    assert own_notes(report) == ["It fails every sample of BOJ 23290, replication."]


@pytest.mark.slow
def test_slowness_is_not_blamed_on_a_few_extra_lines(tmp_path):
    lines = ["import time", "print('a\\nb\\nc\\nd')", "time.sleep(0.9 * (answer > 500_000))", "print(answer)"]
    (tmp_path / "small.in").write_text("1 2 2 2 2 4 2")
    (tmp_path / "large.in").write_text("5 26 4 3 5 1 3 5 2 4 2 2 1 6 3 4 4 4 2")
    report = check(ending_with(tmp_path / "a.py", *lines), 23290, inputs=tmp_path, time_limit=0.6)
    assert report.verdict == "time-limit"
    assert "Its answer was right" in report.notes[0]


@pytest.mark.slow
def test_a_program_that_depends_on_the_order_of_a_set_fails_as_one_whose_answer_changes(tmp_path):
    path = ending_with(tmp_path / "a.py", "print(answer + (next(iter({'a', 'b'})) == 'a'))")
    report = check(path, 23290, cases=300, jobs=1)
    assert (report.verdict, report.diagnosis) == ("wrong-answer", None)
    assert "changes between runs" in report.notes[0]


@pytest.mark.parametrize(
    ("spell", "got", "words"),
    [
        ("{:,}".format, "640,240", "thousands separator (',')"),
        ("{:_}".format, "640_240", "thousands separator ('_')"),
        (lambda answer: f"{answer:,}".replace(",", " "), "640 240", "thousands separator (' ')"),
        ("fish: {:,}".format, "640,240", "thousands separator (',')"),
        ("{:.5g}".format, "6.4024e+05", "exponent"),
    ],
)
def test_the_right_value_in_a_wrong_form(tmp_path, no_shrinking, spell, got, words):
    large = "5 26\n4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n"
    (tmp_path / "large.in").write_text(large)
    report = check(
        lambda text: spell(640240 if text == large else solve(23290, text)), 23290, inputs=tmp_path
    )
    assert (report.verdict, report.counterexample.got, report.diagnosis) == ("wrong-answer", got, None)
    assert words in report.notes[0]
    assert any("other text" in note for note in report.notes) == ("fish" in spell(0))


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (
            "total",
            "int total = 0;",
            "volatile int unused, total;\n    switch (rounds) { default: break; }\n    total |= 4096;",
        ),
        ("sums", "int total = 0;", "volatile int total = 0, sums[2][2];\n    total = sums[1][1] | 4096;"),
    ],
)
def test_an_uninitialised_variable_is_named(tmp_path, no_diagnosis, no_shrinking, name, old, new):
    path = changed(tmp_path / "a.c", "replication/solution.c", (old, new))
    [fault] = check(path, 23290, cases=3).faults
    assert fault.line == line_of(path, "volatile")
    assert f"{name} is uninitialised" in fault.message


@pytest.mark.needs("gcc")
def test_a_variable_that_is_set_before_it_is_read_is_not_named(tmp_path, no_diagnosis, no_shrinking):
    path = changed(tmp_path / "a.c", "replication/solution.c", ("int total = 0;", "int total; total = 1;"))
    report = check(path, 23290, cases=3)
    assert (report.verdict, report.faults) == ("wrong-answer", ())


@pytest.mark.needs("g++")
def test_scanf_beside_an_unsynchronised_cin_is_named(tmp_path, no_shrinking):
    mixed = (" >> fish.heading;", ';\n        scanf("%d", &fish.heading);')
    path = changed(tmp_path / "a.cpp", CPP, WITH_STDIO, UNSYNCHRONISED, mixed)
    report = check(path, 19236, cases=3)
    [fault] = report.faults
    assert (fault.line, report.diagnosis) == (line_of(path, "scanf"), None)
    assert "scanf after sync_with_stdio(false)" in fault.message


@pytest.mark.needs("g++")
def test_a_scanf_that_never_runs_is_not_named(tmp_path, no_diagnosis, no_shrinking):
    dead = ("int main() {", 'void never() { scanf("%*d"); }\nint main() {')
    path = changed(
        tmp_path / "a.cpp", CPP, WITH_STDIO, UNSYNCHRONISED, dead, ("(board, 0)", "(board, 0) + 1")
    )
    report = check(path, 19236, cases=3)
    assert (report.verdict, report.faults) == ("wrong-answer", ())


@pytest.mark.needs("g++")
def test_a_harmless_getchar_is_not_named_in_a_program_that_echoes_numbers(
    tmp_path, no_diagnosis, no_shrinking
):
    printing = "std::cout << best_score(board, 0)"
    echo = (printing, f'getchar();\n    std::cout << "1 9 14 ";\n    {printing} + 1000')
    path = changed(tmp_path / "a.cpp", CPP, WITH_STDIO, UNSYNCHRONISED, echo)
    report = check(path, 19236, cases=3)
    assert (report.verdict, report.faults) == ("wrong-answer", ())


@pytest.mark.needs("g++")
def test_a_missing_std_is_named_and_no_change_is_said_to_have_worked():
    error = rejection_of("a.cpp", "#include <cstdio>\nint main() {\n  vector<int> fish(INT_MAX); }")
    assert error.notes == (
        "Line 3 uses vector without std::. Write std::vector, "
        "or put using namespace std; after the includes.",
    )


@pytest.mark.needs("g++")
def test_a_function_that_is_declared_too_late_is_no_missing_std():
    text = "#include <algorithm>\nint main() { rotate(1); }\nvoid rotate(int) {}"
    assert rejection_of("a.cpp", text).notes == ()


@pytest.mark.needs("javac")
def test_missing_java_imports_are_named():
    text = """
        import com.google.common.collect.Lists;
        class A { Lists lists; Fish fish;
            Queue<Integer> queue;
            public static void main(String[] args) throws IOException {} }
    """
    assert rejection_of("A.java", text).notes == (
        "Line 4 uses IOException, which is not imported. Put import java.io.*; at the top.",
        "Line 3 uses Queue, which is not imported. Put import java.util.*; at the top.",
        "Line 1 imports com.google.common.collect.Lists, which is not in the standard library. "
        "A judge lacks it too.",
    )


@pytest.mark.slow
def test_an_exception_in_the_tracer_keeps_the_diagnosis(monkeypatch):
    monkeypatch.setattr(causes, "locate", lambda *_: [][0])
    report = check(EXAMPLES / "replication/wrong.py", cases=1000, seed=1)
    assert report.diagnosis.misreadings == ("revisit-forbidden",)
    assert "failed while tracing the program: IndexError" in own_notes(report)[0]


def test_a_diagnosis_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr(causes, "ASK_SECONDS", 1e-9)
    monkeypatch.setattr(causes, "FREE_STARTS", 0)
    report = check(lambda text: solve(19236, text) + 500, 19236)
    assert "ran out of time" in report.diagnosis.hints[0]


@pytest.mark.slow
def test_the_start_of_a_cold_run_is_not_counted_against_the_diagnosis(monkeypatch):
    monkeypatch.setattr(causes, "ASK_SECONDS", 1e-9)
    report = check(EXAMPLES / "replication/wrong.py", seed=1, cold=True)
    assert report.diagnosis.misreadings == ("revisit-forbidden",)
