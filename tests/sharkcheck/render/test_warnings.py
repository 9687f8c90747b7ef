import csv
import io
from dataclasses import replace
from typing import get_args

from rich.cells import cell_len
from rich.console import Console

from sharkcheck.render.report import show_report, verdict_text
from sharkcheck.render.spreadsheet import spreadsheet
from sharkcheck.render.table import show_table
from sharkcheck.report import JudgeWarning, Report, WarningKind

ADAPTED = JudgeWarning("needs-changes", "Line 3 opens [red]\x1b[2J.txt.", 3)
FEW = JudgeWarning("few-cases", "Only 9 cases ran.")
CLEAN = Report("lee.cpp", "19236", "passed", cases=9, seed=1, title="BOJ 19236, teen shark")
WARNED = replace(CLEAN, path="kim.cpp", notes=(ADAPTED.message, "A note."), warnings=(ADAPTED, FEW))


def shown(show, what):
    show(what, Console(file=(text := io.StringIO()), width=80, markup=False, force_terminal=False))
    return text.getvalue()


def test_a_report_opens_with_its_warnings_and_says_each_once():
    title, warnings, notes, _footer = shown(show_report, WARNED).split("\n\n")
    assert title.startswith("kim.cpp: passed with warnings (")
    assert warnings.splitlines()[1:] == [
        "- needs changes: Line 3 opens [red]\\x1b[2J.txt.",
        "- few cases: Only 9 cases ran.",
    ]
    assert notes == "Notes\n- A note."
    assert verdict_text(WARNED).style != verdict_text(CLEAN).style


def test_a_class_has_them_in_its_rows_and_counts_each_solution_once():
    twice = replace(CLEAN, path="park.c", warnings=(ADAPTED, ADAPTED))
    text = " ".join(shown(show_table, [CLEAN, WARNED, twice]).split())
    assert "lee.cpp 19236 passed 9 kim.cpp 19236 passed with warnings 9 needs changes, few cases" in text
    assert "3 solutions: passed with warnings 2, passed 1." in text
    assert "might reject: needs changes 2, few cases 1." in text


def test_every_kind_has_a_short_title_of_its_own():
    kinds = get_args(WarningKind)
    lines = shown(show_report, replace(CLEAN, warnings=tuple(JudgeWarning(kind, "@") for kind in kinds)))
    titles = {line.removesuffix(": @") for line in lines.splitlines() if line.endswith("@")}
    assert len(titles) == len(kinds)
    assert max(map(cell_len, titles)) < 25


def test_a_clean_pass_does_not_speak_of_warnings():
    assert "warning" not in (shown(show_report, CLEAN) + shown(show_table, [CLEAN, CLEAN])).lower()


def test_the_spreadsheet_has_a_column_of_warnings_after_the_first_releases():
    header, clean, warned = csv.reader(io.StringIO(spreadsheet([CLEAN, WARNED])[1:]))
    released = "path,problem,language,verdict,cases,seconds,seed,input,expected,got,cause,notes"
    assert ",".join(header[:13]) == released + ",warnings"
    assert clean[12] == ""
    assert (warned[3], *warned[10:13]) == (
        "passed",
        "",
        "Line 3 opens [red]\\x1b[2J.txt.\nA note.",
        "needs-changes: Line 3 opens [red]\\x1b[2J.txt.\nfew-cases: Only 9 cases ran.",
    )
