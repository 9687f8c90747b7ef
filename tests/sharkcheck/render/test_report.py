import io

from rich.console import Console

from sharkcheck.problem.picture import Picture
from sharkcheck.render.class_page import report_page
from sharkcheck.render.report import show_report
from sharkcheck.report import Diagnosis, FirstDifference, Report


def test_a_difference_whose_values_are_not_confirmed_is_told_without_boards():
    blank = Picture()
    difference = FirstDifference(2, "hunt", "sea", 7, "Round 2, hunt.", blank, blank)
    report = Report("a.py", "19236", "wrong-answer", diagnosis=Diagnosis(first_difference=difference))
    text = io.StringIO()
    show_report(report, Console(file=text))
    assert text.getvalue().splitlines()[1:] == ["", "Round 2, hunt."]
    page = report_page([report])
    assert "Round 2, hunt." in page
    assert 'class="still"' not in page
