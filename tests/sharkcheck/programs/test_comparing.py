from decimal import Decimal

import pytest

from sharkcheck.programs.comparing import nearly_agree, within
from tests.folders import BEST, READS, against, checked, said, saved, subarray

# Any index of a largest number is right.
FIRST, LAST = f"{READS}print(xs.index(max(xs)))", f"{READS}print(n - 1 - xs[::-1].index(max(xs)))"
CHECKER = """
import sys
given, output, answer = (open(path).read().split() for path in sys.argv[1:])
xs = given[1:]
if xs[int(output[0])] != xs[int(answer[0])]:
    sys.exit("that is not a largest number")
"""
TIES = {
    "generator.py": "import random; print(6); print(*random.choices(range(3), k=6))",
    "correct.py": FIRST,
    "metadata.yaml": "isSpecialJudge: true",
    "sample_1.in": None,
    "sample_1.out": None,
}


@pytest.mark.parametrize(
    ("expected", "got", "is_within"),
    [
        ("0.5", "0.5009", True),
        ("0.5", "0.502", False),
        ("1000000", "1.0009e6", True),
        ("YES 1.0", "YES\n1", True),
        ("YES 1.0", "NO 1.0", False),
        ("1.0 2.0", "1.0", False),
        *[("1.0", odd, False) for odd in ("nan", "inf", "1e999", "1_0", "")],
    ],
)
def test_a_tolerance_is_absolute_or_relative_and_only_for_numbers(expected, got, is_within):
    assert within(Decimal("0.001"), expected, got) == is_within


@pytest.mark.parametrize(
    ("expected", "got", "nearly"),
    [("0.333333", "0.33", True), ("2.0", "2", True), ("0.3333", "0.3", False), ("1000000", "1000001", False)],
)
def test_only_numbers_with_a_point_nearly_agree(expected, got, nearly):
    assert nearly_agree(expected, got) == nearly


@pytest.mark.slow
def test_decimals_that_nearly_agree_ask_for_a_tolerance(tmp_path):
    trusted = saved(tmp_path / "mean.py", f"{READS}print(sum(xs) / n)")
    solution = saved(tmp_path / "main.py", f"{READS}print(f'{{sum(xs) / n:.4f}}')")
    report = against(solution, trusted, cases=20)
    assert report.verdict == "not-checked"
    assert "--tolerance 1e-6" in report.notes[0]
    assert against(solution, trusted, tolerance=1e-4).passed
    assert against(solution, trusted, tolerance=1e-9).verdict == "wrong-answer"


@pytest.mark.slow
@pytest.mark.parametrize("tolerance", [None, 0])
def test_a_decimal_point_is_wrong_where_every_answer_is_whole(tmp_path, monkeypatch, tolerance):
    monkeypatch.setattr("sharkcheck.checking.samples.DRAW_SECONDS", 600)
    report = against(saved(tmp_path / "main.py", f"{BEST}print(best / 1)"), tolerance=tolerance)
    assert report.verdict == "wrong-answer"
    assert report.counterexample.got == f"{report.counterexample.expected}.0"


@pytest.mark.slow
def test_a_decimal_that_is_far_off_is_wrong_without_a_tolerance(tmp_path):
    trusted = saved(tmp_path / "mean.py", f"{READS}print(sum(xs) / n)")
    solution = saved(tmp_path / "main.py", f"{READS}print(f'{{sum(xs) / n + (n == 9):.4f}}')")
    assert against(solution, trusted).counterexample.input.startswith("9\n")


@pytest.mark.slow
def test_with_several_answers_and_no_checker_a_difference_is_not_wrong(tmp_path):
    folder = subarray(tmp_path / "p", TIES)
    report = checked(saved(tmp_path / "last.py", LAST), folder)
    assert (report.verdict, report.counterexample) == ("not-checked", None)
    assert "accepts several answers, but has no checker" in report.notes[0]
    assert checked(saved(tmp_path / "first.py", FIRST), folder).passed
    assert checked(saved(tmp_path / "crash.py", f"{LAST}; 1 / xs[5]"), folder).verdict == "runtime-error"


@pytest.mark.slow
def test_a_checker_accepts_another_answer_and_gives_its_reason_for_a_wrong_one(tmp_path):
    folder = subarray(tmp_path / "p", {**TIES, "checker.py": CHECKER})
    assert checked(saved(tmp_path / "last.py", LAST), folder).passed
    report = checked(saved(tmp_path / "zero.py", "print(0)"), folder)
    assert (report.verdict, report.counterexample.input) == ("wrong-answer", "2\n0 1\n")
    assert "checker.py says: that is not a largest number" in said(report)


@pytest.mark.parametrize("checker", ["raise SystemExit(1)", "raise SystemExit(3)", "import os; os.abort()"])
@pytest.mark.slow
def test_a_checker_that_fails_or_rejects_the_trusted_answer_is_at_fault(tmp_path, checker):
    report = checked(
        saved(tmp_path / "last.py", LAST), subarray(tmp_path / "p", {**TIES, "checker.py": checker}), cases=8
    )
    assert report.verdict == "not-checked"
    assert "The checker checker.py" in report.notes[0]
