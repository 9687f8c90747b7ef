import csv
import io

import pytest

from sharkcheck.render.spreadsheet import spreadsheet
from sharkcheck.report import Counterexample, Report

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
