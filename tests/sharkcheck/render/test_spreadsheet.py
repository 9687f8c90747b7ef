import csv
import io

import pytest

from sharkcheck.render.recognise import is_own_report
from sharkcheck.render.spreadsheet import spreadsheet
from sharkcheck.report import Counterexample, Diagnosis, Explanation, Report
from sharkcheck.report.classroom import Roster, Student

EXCEL_CELL = 32_767


def input_cell(text):
    report = Report("a.py", "spread", "wrong-answer", counterexample=Counterexample(text, "1", "2"))
    (row,) = csv.DictReader(io.StringIO(spreadsheet([report])[1:]))
    return row["input"]


def test_an_input_that_fits_a_cell_is_whole():
    assert input_cell("1 2\n" * 8_000) == "1 2\n" * 8_000


@pytest.mark.parametrize("line", ["1 2\n", "-1 2\n", "\x1b\n"])
def test_a_longer_input_is_cut_to_fit_and_says_so(line):
    cell = input_cell(line * 20_000)
    assert 32_000 < len(cell) <= EXCEL_CELL
    assert cell.endswith("...")


def test_the_title_and_the_student_come_last_and_the_cause_keeps_its_id():
    diagnosis = Diagnosis(("no-smell",), explanations=(Explanation("no-smell", "", "", "No smell is left"),))
    wrong = Report("a.py", "23290", "wrong-answer", diagnosis=diagnosis)
    roster = Roster((Student("=김", (1,)), Student("lee", (0,))))
    table = spreadsheet([wrong, Report("b.py", "23290", "passed")], roster)
    assert [row[10:] for row in csv.reader(io.StringIO(table))] == [
        ["cause", "notes", "warnings", "cause_title", "student"],
        ["no-smell", "", "", "No smell is left", "lee"],
        ["", "", "", "", "'=김"],
    ]


@pytest.mark.parametrize(("width", "is_ours"), [(12, True), (13, True), (14, False), (15, True)])
def test_a_table_of_any_release_is_known_as_ours(width, is_ours):
    rows = csv.reader(io.StringIO(spreadsheet([Report("a.py", None, "passed")])[1:]))
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(row[:width] for row in rows)
    assert is_own_report(text.getvalue().encode("utf-8-sig")) == is_ours
