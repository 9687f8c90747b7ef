"""The framework's side of tracing, with a tracer that knows no shark."""

from pathlib import Path

import pytest
from hypothesis import strategies as st

from sharkcheck import Problem, check
from sharkcheck.building.build import build
from sharkcheck.errors import ProblemError
from sharkcheck.problem.tracer import RecordingRequest, TracerResult
from sharkcheck.source.reading import Source
from sharkcheck.tracing.locate import locate

SUMMING = """\
total = 0
for word in input().split():
    total += int(word)
print(total)
"""


class Totals:
    """Reports the values that `total` has at the top of the loop."""

    def compare_variables(self, text, record):
        (recording,) = record([text], RecordingRequest(visits=9, ticks=1000, seconds=20, names={"total"}))
        return TracerResult(note=str([visit.variables["total"].data for visit in recording.visits[2]]))

    def compare_printed(self, text, errors):
        return TracerResult(note=f"printed {errors}") if errors else None

    def how_to_print(self, text, answer):
        return None


def summing():
    return build(Source(Path("main.py"), SUMMING))


def test_a_tracer_can_record_the_solution():
    assert locate(Totals(), summing(), "3 4\n").note == "[0, 3, 7]"


def test_printed_states_are_preferred_to_variables():
    assert locate(Totals(), summing(), "3 4\n", "3").note == "printed 3"


def test_a_solution_that_cannot_be_recorded_is_judged_only_by_what_it_prints():
    assert locate(Totals(), None, "3 4\n") == TracerResult()
    assert locate(Totals(), None, "3 4\n", "3").note == "printed 3"


def test_without_a_tracer_nothing_is_said():
    assert locate(None, summing(), "3 4\n", "sharkcheck 1 swim") == TracerResult()


def checked(tmp_path, tracer):
    """Check a program that is wrong on every input, and return the report's notes."""
    inputs = st.integers(1, 9).map("{} 1\n".format)
    problem = Problem("sum", inputs, lambda text: sum(map(int, text.split())), tracer=tracer)
    (tmp_path / "main.py").write_text(SUMMING.replace("+=", "-="), encoding="utf-8")
    report = check(tmp_path / "main.py", problem, cases=5, seed=1)
    assert report.verdict == "wrong-answer"
    return report.notes


@pytest.mark.slow
def test_the_tracer_of_ones_own_problem_is_asked_about_the_counterexample(tmp_path):
    assert "[0, -1, -2]" in checked(tmp_path, Totals())


@pytest.mark.slow
def test_an_exception_in_ones_own_tracer_is_reported_with_its_line(tmp_path):
    class Broken(Totals):
        def compare_variables(self, text, record):
            return [][0]

    line = Broken.compare_variables.__code__.co_firstlineno + 1
    expected = f"test_locate.py, line {line}: compare_variables('1 1\\n') raised IndexError"
    assert expected in " ".join(checked(tmp_path, Broken()))


def test_a_tracer_that_lacks_a_method_is_refused(tmp_path):
    with pytest.raises(ProblemError, match=r"tracer\.compare_variables must be a function"):
        checked(tmp_path, object())
