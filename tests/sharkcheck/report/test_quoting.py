from dataclasses import replace

import pytest

from sharkcheck.problem.picture import Picture
from sharkcheck.report import (
    Counterexample,
    Diagnosis,
    Divergence,
    Fault,
    FirstDifference,
    JudgeWarning,
    LineEdit,
    Listing,
    Repair,
    Report,
    quoting,
    repairs,
)

SOURCE = "".join(f"x = {number}\n" for number in range(1, 31))
WRONG = Report(
    "a.py", "p", "wrong-answer", 9, counterexample=Counterexample("1\n", "4", "5"), listing=Listing(SOURCE)
)
LEFT, RIGHT = Picture({"board": ["ab"]}), Picture({"board": ["ba"]})
TRACED = FirstDifference(2, "swim", "x", 20, "Round 2, swim. It differs.", LEFT, RIGHT, (3, 4, 5, 20))


def numbers(rows):
    return [row.line for row in rows]


@pytest.mark.parametrize(
    "parts",
    [
        {"faults": (Fault("Bad.", 20),)},
        {"verdict": "passed", "warnings": (JudgeWarning("needs-changes", "Line 20 is bad.", 20),)},
        {"notes": ("Line 20 is odd.",), "listing": Listing(SOURCE, note_lines={"Line 20 is odd.": 20})},
        {"diagnosis": Diagnosis(first_difference=TRACED)},
    ],
    ids=["fault", "warning", "note", "traced"],
)
def test_every_named_line_is_quoted_between_its_neighbours(parts):
    report = replace(WRONG, **parts)
    assert "    19 | x = 19\n  > 20 | x = 20\n    21 | x = 21" in str(report)
    assert quoting.named_lines(report) == {20}


def test_a_traced_line_is_not_called_the_mistake():
    shown = " ".join(str(replace(WRONG, diagnosis=Diagnosis(first_difference=TRACED))).split())
    assert "Line 20 is where the fault first shows. The mistake may be in a line that ran before it." in shown
    assert "These lines ran in that phase: 3-5, 20." in shown


def test_a_range_of_lines_goes_on_over_those_that_cannot_run():
    listing = Listing("a\n\n# why\nb\nelse:\nc\nd\ne\n")
    diagnosis = Diagnosis(first_difference=replace(TRACED, phase_lines=(1, 4, 6, 8)))
    assert quoting.about_the_phase(replace(WRONG, listing=listing, diagnosis=diagnosis)).endswith(" 1-6, 8.")


def test_a_quote_stays_within_the_file():
    listing = Listing(SOURCE)
    assert numbers(quoting.quote(listing, 1, 2)) == [1, 2, 3]
    assert numbers(quoting.quote(listing, 30, 2)) == [28, 29, 30]
    assert [quoting.quote(listing, line, 2) for line in (0, 31, None)] == [[], [], []]


def test_only_a_line_feed_ends_a_line():
    [row] = quoting.quote(Listing("a = '\x0c\u2028'\nb\n"), 2, 0)
    assert row.text == "b"


def test_quoted_source_stays_text():
    listing = Listing("print('\x1b[2J[red]')\n")
    shown = str(replace(WRONG, listing=listing, faults=(Fault("Bad.", 1),)))
    assert "> 1 | print('\\x1b[2J[red]')" in shown


@pytest.mark.parametrize(
    ("edited", "shown"),
    [((5,), [4, 5, 6]), ((5, 9), [4, 5, 6, 7, 8, 9, 10]), ((1, 30), [1, 2, 29, 30])],
)
def test_a_fix_is_shown_in_context_with_no_gap_of_one_line(edited, shown):
    repair = Repair(tuple(LineEdit(line, f"x = {line}", "y") for line in edited), 100)
    assert list(dict.fromkeys(numbers(repairs.rows(repair, Listing(SOURCE))))) == shown


def test_adjoining_changes_give_the_old_lines_first():
    repair = Repair(tuple(LineEdit(line, f"x = {line}", "y") for line in (5, 6, 20)), 100)
    assert "".join(row.sign for row in repairs.rows(repair)) == "--++-+"


@pytest.mark.parametrize(("round_number", "is_related"), [(2, False), (3, True)])
def test_two_moments_are_given_only_with_how_they_relate(round_number, is_related):
    parting = Divergence(round_number, "swim", "The misread run parts.", LEFT, RIGHT)
    shown = " ".join(
        str(replace(WRONG, diagnosis=Diagnosis(first_difference=TRACED, parting=parting))).split()
    )
    assert ("The misread run parts." in shown, "at another moment" in shown) == (is_related, is_related)
