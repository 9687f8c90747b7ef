"""Reports as a CSV file that Excel opens as it should."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import excerpt
from sharkcheck.report import Report
from sharkcheck.report.classroom import NO_ROSTER, Roster
from sharkcheck.report.verdicts import cause, cause_in_words

COLUMNS = ("path", "problem", "language", "verdict", "cases", "seconds", "seed")
EXAMPLE_COLUMNS = ("input", "expected", "got")
HEADER = (*COLUMNS, *EXAMPLE_COLUMNS, "cause", "notes", "warnings", "cause_title", "student")
"""A new column goes last, and `recognise.WIDTHS` gains the new width."""
CELL_CHARACTERS = 32_000
"""Excel spills a cell of over 32,767 characters into the rows below."""


def spreadsheet(reports: Sequence[Report], roster: Roster = NO_ROSTER) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # without a BOM, Excel reads Korean as CP949
    table = csv.writer(text, quoting=csv.QUOTE_ALL)
    table.writerow(HEADER)
    owners = roster.owners()
    for index, report in enumerate(reports):
        facts = [getattr(report, column) for column in COLUMNS]
        example = [getattr(report.counterexample, column, None) for column in EXAMPLE_COLUMNS]
        warnings = "\n".join(f"{warning.kind}: {warning.message}" for warning in report.warnings)
        words = [cause(report), "\n".join(report.notes), warnings, cause_in_words(report)]
        table.writerow(map(_cell, [*facts, *example, *words, owners.get(index)]))
    return text.getvalue()


def _cell(value: object) -> str:
    start = "" if value is None else str(value)[: CELL_CHARACTERS + 1]  # an output may be tens of megabytes
    text = excerpt(plain(start, keep="\n"), CELL_CHARACTERS)
    # In Korean and Japanese settings, Excel also starts a formula at the full-width forms.
    is_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return "'" + text if is_formula else text
