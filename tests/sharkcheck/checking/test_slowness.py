"""The report on a program that is right but slow. Each program here spins for ever where it is slow."""

import pytest

import sharkcheck
from tests.programs import ending_with, line_of

pytestmark = pytest.mark.slow


def slow_above(path, fish, condition="True", wrong="False"):
    return ending_with(
        path,
        "import sys",
        "def count_one_by_one():",
        f"    while answer > {fish} and {condition}:",
        "        sum(range(9))",
        "count_one_by_one()",
        f"print(answer + ({wrong}))",
    )


def checked(path):
    return sharkcheck.check(path, 23290, seed=1, time=1, time_limit=0.5)


def test_it_leads_with_the_right_answers_and_says_how_far_off_it_is(tmp_path):
    report = checked(path := slow_above(tmp_path / "a.py", 800_000))
    slowness, shown = report.slowness, " ".join(str(report).split())
    assert report.verdict == "time-limit"
    assert str(report).splitlines()[1].startswith("Every answer was right")
    assert slowness.right_cases > 0
    assert slowness.sample_seconds is not None
    assert slowness.function == "count_one_by_one"
    assert slowness.line - line_of(path, "while answer") in (0, 1)
    assert f"> {slowness.line} |" in shown
    fits = shown.partition("It fits up to ")[2].split()[0]
    assert int(fits.replace(",", "")) <= 800_000
    assert report.to_dict()["slowness"]["function"] == "count_one_by_one"


def test_a_sample_that_is_too_slow_gets_no_time(tmp_path):
    slowness = checked(slow_above(tmp_path / "a.py", 300_000)).slowness
    assert slowness.sample_seconds is None
    assert any("heaviest sample" in each and "no answer" in each for each in slowness.findings)


@pytest.mark.needs("pypy3")
@pytest.mark.parametrize(
    ("condition", "fits"), [("sys.implementation.name != 'pypy'", True), ("True", False)]
)
def test_pypy_is_tried(tmp_path, condition, fits):
    assert checked(slow_above(tmp_path / "a.py", 800_000, condition)).slowness.fits_on_pypy is fits


def test_a_wrong_program_is_not_called_right(tmp_path, no_diagnosis):
    report = checked(slow_above(tmp_path / "a.py", 800_000, wrong="answer == 3"))
    assert (report.verdict, report.slowness) == ("wrong-answer", None)


def test_a_hang_on_a_small_input_is_not_called_slow(tmp_path, no_diagnosis, no_shrinking):
    report = checked(slow_above(tmp_path / "a.py", 3))
    assert (report.verdict, report.slowness) == ("time-limit", None)
