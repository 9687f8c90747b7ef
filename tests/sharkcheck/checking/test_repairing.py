"""From a wrong file to a fix, through a whole check."""

import pytest
from hypothesis import strategies as st

import sharkcheck
from sharkcheck import Problem, home
from sharkcheck.report import LineEdit
from tests.folders import GENERATOR, TRUSTED, WRONG, saved, written
from tests.programs import changed, line_of

LISTS = st.lists(st.integers(1, 99), min_size=1, max_size=8)


def as_input(numbers):
    return f"{len(numbers)}\n{' '.join(map(str, numbers))}\n"


def problem(solve, **fields):
    return Problem(
        "numbers", LISTS.map(as_input), lambda text: solve([*map(int, text.split())][1:]), **fields
    )


SPREAD = problem(lambda xs: max(xs) - min(xs))
READS = "n = int(input())\nxs = list(map(int, input().split()))\n"
SPREAD_IN_PYTHON = (
    READS
    + "low, high = 100, 0\nfor x in xs:\n    low = min(low, x)\n    high = max(high, x)\nprint(high - low)\n"
)
SUM_IN_C = """\
#include <stdio.h>
#define NOTHING 0
int xs[2][8];
int main() {
    int n;
    scanf("%d", &n);
    int total = 0;
    for (int i = 0; i < n; i++) scanf("%d", &xs[0][i]);
    for (int i = 0; i < n; i++) total += xs[0][i] + xs[1][0];
    volatile int unused = NOTHING;
    printf("%d\\n", total);
}
"""


def repaired(path, problem=None, **options):
    return sharkcheck.check(path, problem, **{"seed": 1, "repair": True, "repair_time": 300, **options})


def changes(report):
    return [(edit.line, edit.after.strip()) for edit in report.repair.edits]


def test_a_slip_is_fixed_and_nothing_of_the_search_is_left_behind(tmp_path):
    text = SPREAD_IN_PYTHON.replace("min(low, x)", "min(high, x)")
    path = saved(tmp_path / "main.py", text)
    plain = repaired(path, SPREAD, repair=False)
    assert (plain.repair, plain.repair_note, plain.repair_seconds) == (None, None, None)
    kept = [
        set(folder.rglob("*")) for folder in (home.cache_folder() / "builds", home.corpus_folder(), tmp_path)
    ]
    report = repaired(path, SPREAD)
    assert report.repair.edits == (LineEdit(5, "    low = min(high, x)", "    low = min(low, x)"),)
    assert report.repair.cases >= 100
    assert (report.verdict, report.counterexample) == ("wrong-answer", plain.counterexample)
    assert kept == [
        set(folder.rglob("*")) for folder in (home.cache_folder() / "builds", home.corpus_folder(), tmp_path)
    ]
    assert path.read_text() == text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("example", "right", "wrong"),
    [
        pytest.param("replication/solution.c", "round + 2", "round + 1", marks=pytest.mark.needs("gcc")),
        pytest.param(
            "replication/solution.c", "{1, 0}, {0, 1}};", "{0, 1}, {1, 0}};", marks=pytest.mark.needs("gcc")
        ),
        pytest.param(
            "replication/Main.java", "eaten > most", "eaten >= most", marks=pytest.mark.needs("javac")
        ),
        pytest.param(
            "teen_shark/solution.cpp", "number <= 16", "number < 16", marks=pytest.mark.needs("g++")
        ),
    ],
)
def test_a_slip_in_a_compiled_language_is_undone(example, right, wrong, tmp_path):
    path = changed(tmp_path / example, example, (right, wrong))
    [edit] = repaired(path, example.partition("/")[0].replace("_", "-"), time_limit=60).repair.edits
    assert (edit.line, edit.after) == (line_of(path, wrong), edit.before.replace(wrong, right))


@pytest.mark.slow
def test_three_faults_are_fixed_together(tmp_path):
    text = READS + (
        "if n % 3 == 0:\n    print(sum(xs) + 1)\n"
        "elif n % 3 == 1:\n    print(min(xs))\nelse:\n    print(xs[0] - xs[1])\n"
    )
    by_length = problem(lambda xs: (sum, max, lambda xs: xs[0] + xs[1])[len(xs) % 3](xs))
    report = repaired(saved(tmp_path / "main.py", text), by_length)
    assert [line for line, _text in changes(report)] == [4, 6, 8]


@pytest.mark.slow
def test_a_condition_too_many_is_deleted_and_not_made_harmless(tmp_path):
    text = READS + "print(sum(x for x in xs if x > 0 and x > 1))\n"
    [(_line, after)] = changes(repaired(saved(tmp_path / "main.py", text), problem(sum)))
    assert after == "print(sum(x for x in xs if x > 0))"


@pytest.mark.slow
def test_debug_prints_go_too_and_the_answer_stays(tmp_path):
    text = SPREAD_IN_PYTHON.replace("high - low", "high + low").replace(
        "low, high =", "def show():\n    print(xs)\nshow()\nfor x in xs:\n    print('x', x)\nlow, high ="
    )
    report = repaired(saved(tmp_path / "main.py", text), SPREAD)
    assert changes(report) == [(5, ""), (6, ""), (7, ""), (12, "print(high - low)")]


@pytest.mark.slow
def test_a_change_that_passes_only_small_inputs_is_not_shown(tmp_path):
    """`<` for `>` would do on every small input, and only the largest tell that it does not."""
    text = READS + "if n > 1000:\n    print(sum(xs))\nelse:\n    print(0)\n"
    total = problem(sum, largest=lambda rng: as_input([rng.randint(1, 99) for _ in range(5000)]))
    path = saved(tmp_path / "main.py", text)
    report = repaired(path, total)
    lines = dict(enumerate(text.split("\n"), 1)) | {edit.line: edit.after for edit in report.repair.edits}
    fixed = saved(tmp_path / "fixed.py", "\n".join(lines.values()))
    cases = written(tmp_path / "cases", {f"{n}.in": as_input([1] * n) for n in (1, 8, 5000)})
    assert sharkcheck.check(fixed, total, inputs=cases).passed


@pytest.mark.slow
def test_a_fix_that_is_still_too_slow_is_no_repair_and_says_so(tmp_path):
    text = READS + "while n > 1000:\n    pass\nprint(min(xs))\n"
    largest = problem(
        max, seconds=0.5, largest=lambda rng: as_input([rng.randint(1, 99) for _ in range(5000)])
    )
    report = repaired(saved(tmp_path / "main.py", text), largest)
    assert (report.repair, report.to_dict()["repair"]) == (None, None)
    assert [edit.after for edit in report.slow_repair.edits] == ["print(max(xs))"]
    assert "still too slow" in report.repair_note
    assert "makes it pass" not in str(report)


@pytest.mark.can("sanitize")
def test_an_overflow_that_a_sanitizer_names_gets_a_wider_type(tmp_path):
    path = saved(tmp_path / "main.c", SUM_IN_C.replace("+ xs[1][0]", "* 10000000"))
    report = repaired(path, problem(lambda xs: sum(xs) * 10**7))
    assert changes(report) == [(7, "long long total = 0;"), (11, 'printf("%lld\\n", total);')]


@pytest.mark.can("sanitize")
def test_an_overrun_that_a_sanitizer_names_gets_a_larger_array(tmp_path):
    report = repaired(saved(tmp_path / "main.c", SUM_IN_C.replace("[2][8]", "[2][7]")), problem(sum))
    assert changes(report) == [(3, "int xs[2][8];")]


@pytest.mark.can("sanitize")
def test_right_answers_with_undefined_behaviour_are_no_repair(tmp_path):
    text = SUM_IN_C.replace("NOTHING 0", "NOTHING (2147483647 + n)").replace(
        "    scanf", "    total = 1;\n    scanf", 1
    )
    text = text.replace("    int total = 0;\n", "").replace("int xs", "int total, xs")
    report = repaired(saved(tmp_path / "main.c", text), problem(sum))
    assert report.repair is None
    assert "line 10 has undefined behaviour" in report.repair_note


@pytest.mark.slow
def test_a_trusted_solution_and_a_generator_are_enough():
    report = repaired(WRONG, against=TRUSTED, generators=GENERATOR)
    assert [line for line, _text in changes(report)] == [2]


@pytest.mark.slow
def test_a_few_given_inputs_are_too_few_for_a_fix_unless_the_problem_makes_more(tmp_path):
    cases = written(tmp_path / "cases", {"1.in": "2\n-3 -1\n", "2.in": "1\n5\n"})
    report = repaired(WRONG, against=TRUSTED, inputs=cases)
    assert (report.repair, "too few inputs" in report.repair_note) == (None, True)
    assert repaired(WRONG, against=TRUSTED, generators=GENERATOR, inputs=cases).repair.cases > 100


@pytest.mark.slow
def test_an_adapted_file_is_fixed_in_its_own_words(tmp_path):
    text = 'import sys\nsys.stdin = open("input.txt")\n' + SPREAD_IN_PYTHON.replace(
        "high - low", "high + low"
    )
    report = repaired(saved(tmp_path / "main.py", text.replace("\n", "  # 주석\r\n").encode("cp949")), SPREAD)
    assert report.repair.edits == (LineEdit(9, "print(high + low)  # 주석", "print(high - low)  # 주석"),)


def test_with_no_fix_in_time_the_verdict_stands_and_says_so(tmp_path):
    report = repaired(saved(tmp_path / "main.py", READS + "print(0)\n"), SPREAD, repair_time=0.01)
    assert (report.verdict, report.repair) == ("wrong-answer", None)
    assert report.repair_note.startswith("No fix was found in 0.01 s")


@pytest.mark.slow
def test_the_search_ends_by_itself_when_nothing_is_left_to_try(tmp_path):
    report = repaired(saved(tmp_path / "main.py", "print(0)\n"), SPREAD)
    assert (report.repair, report.repair_note) == (
        None,
        "No fix was found among the small changes that are tried.",
    )


def test_a_function_gets_no_fix_and_a_right_file_needs_none(tmp_path):
    assert "only for a file in Python" in repaired(lambda text: "0", SPREAD).repair_note
    right = repaired(saved(tmp_path / "main.py", SPREAD_IN_PYTHON), SPREAD, cases=20)
    assert (right.passed, right.repair, right.repair_note) == (True, None, None)
