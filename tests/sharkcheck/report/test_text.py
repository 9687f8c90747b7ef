import io
import json
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from rich.console import Console

import sharkcheck
from sharkcheck.render.report import show_report
from sharkcheck.report import Counterexample, Diagnosis, Divergence, Fault, Report
from sharkcheck.report.verdicts import cause

WRONG = Report(
    "a.py", "spread", "wrong-answer", 9, 0.5, 1, Counterexample("2\n1 5\n", "4", "5"), title="Spread"
)


def with_example(**parts):
    return replace(WRONG, counterexample=replace(WRONG.counterexample, **parts))


def outputs_shown(expected, got):
    return str(with_example(expected=expected, got=got)).split("\n\n")[2].splitlines()


def test_str_is_the_readable_report():
    assert str(WRONG).split("\n\n") == [
        "a.py: wrong answer (Spread)",
        "Input\n2\n1 5",
        "Expected: 4\nGot:      5",
        "9 cases in 0.5 s, seed 1.",
    ]


def test_the_terminal_adds_only_colour():
    report = replace(
        WRONG, notes=("A long note. " * 20, "\x1b[2J"), faults=(Fault("Bad.\nVery.", 3, "x = 1"),)
    )
    console = Console(
        file=(shown := io.StringIO()), width=80, force_terminal=True, color_system="standard", no_color=False
    )
    show_report(report, console)
    assert "\x1b[1;31mwrong answer" in shown.getvalue()
    assert re.sub(r"\x1b\[[\d;]*m", "", shown.getvalue()) == f"{report}\n"
    assert "\x1b" not in str(report) + repr(report)


@pytest.mark.slow
def test_a_failed_assert_in_pytest_shows_the_counterexample(tmp_path):
    example = Counterexample("2\n101 505\n", "404", "505")
    path, notes = "folder/" * 40, ("A note. " * 99,)
    (tmp_path / "test_it.py").write_text(
        "from sharkcheck.report import *\n"
        f"REPORT = Report({path!r}, 'p', 'wrong-answer', counterexample={example!r}, notes={notes})\n"
        "def test_it():\n    report = REPORT\n    assert report.passed, report\n"
    )
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    shown = " ".join(re.sub(r"(?m)^E", "", done.stdout).split())
    assert "AssertionError: <Report wrong-answer input='2 101 505 ' expected='404' got='505'" in shown


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["-n0", "-n1"])
def test_a_failed_assert_in_pytest_shows_a_long_counterexample_whole_and_once(tmp_path, workers):
    text = "".join(f"{row} {row} {row} {row}\n" for row in range(1000, 1030))
    (tmp_path / "test_it.py").write_text(
        "from sharkcheck.report import *\n"
        "def made(verdict):\n"
        f"    return Report('a.py', 'p', verdict, counterexample=Counterexample({text!r}, '4', '5'))\n"
        "def test_with_a_message():\n"
        "    other, report = made('passed'), made('wrong-answer')\n"
        "    assert report.passed, report\n"
        "def test_without_one():\n"
        "    assert made('wrong-answer').passed\n"
        "def test_with_another_error():\n"
        "    report = made('wrong-answer')\n"
        "    1 / 0\n"
    )
    done = subprocess.run(
        [sys.executable, "-m", "pytest", workers], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert "3 failed" in done.stdout
    assert done.stdout.count("sharkcheck's report") == 2
    assert done.stdout.count(f"Input\n{text}\nExpected: 4\nGot:      5\n") == 2


def test_repr_is_short_enough_for_pytest_and_keeps_the_part_that_differs():
    text = repr(with_example(input="1\n" * 9999, expected="7 " * 999 + "8", got="7 " * 999 + "9"))
    assert len(text) <= 240
    assert "7 8'" in text
    assert "7 9'" in text
    assert "cause='No such file.'" in repr(Report("a.py", None, "not-checked", notes=("No such file.",)))


def test_answers_of_many_lines_are_shown_around_the_first_that_differs():
    lines = [str(number) for number in range(100, 200)]
    expected, got = "\n".join(lines), "\r\n".join([*lines[:50], "oops", *lines[51:]])
    shown = outputs_shown(expected, got)
    assert [line for line in shown if line.startswith(">")] == ["> 51 | 150", "> 51 | oops"]
    assert shown[-1] == "The first difference is on line 51 of the output."
    assert len(shown) < 25
    assert cause(with_example(expected=expected, got=got)) == "expected 150, got oops"


@pytest.mark.parametrize(
    ("got", "marked", "last"),
    [
        ("1 2\n", ["> 2 | 3"], "The output ends too soon, after line 1."),
        ("1 2\n3\n4", ["> 3 | 4"], "The first difference is on line 3 of the output."),
        ("1\n2\n\n9", ["> 2 | 3", "> 4 | 9"], "The first difference is on line 4 of the output."),
        ("", ["> 1 | 1 2"], "Got:      nothing"),
    ],
)
def test_outputs_are_compared_by_their_tokens(got, marked, last):
    shown = outputs_shown("1 2\n3", got)
    assert ([line for line in shown if line.startswith(">")], shown[-1]) == (marked, last)


def test_of_a_long_line_the_part_that_differs_is_shown():
    shown = " ".join(outputs_shown("1 " * 500 + "777" + " 1" * 500, "1 " * 500 + "888" + " 1" * 500))
    assert "777" in shown
    assert "888" in shown
    assert len(shown) < 200


@pytest.mark.parametrize("text", ["5\n" * 5000, "12 " * 5000], ids=["many lines", "one line"])
def test_a_long_input_is_cut_and_says_so_but_the_json_is_whole(text):
    report = with_example(input=text)
    assert len(str(report)) < 400
    assert f"cut short. In all it has {len(text):,} characters" in str(report)
    assert report.to_dict()["counterexample"]["input"] == text


def test_what_is_only_for_renderers_stays_out_of_the_json():
    picture = sharkcheck.Picture({"map": ["."]})
    diagnosis = Diagnosis(parting=Divergence(1, "move", "It moves.", picture, picture))
    data = json.loads(
        json.dumps(replace(WRONG, diagnosis=diagnosis, reached_in_words=("seen: x",)).to_dict())
    )
    assert data["diagnosis"]["parting"] == {"round": 1, "phase": "move", "sentence": "It moves."}
    assert not {"title", "reached_in_words"} & set(data)


def test_a_report_carries_its_title_and_what_was_reached():
    text = str(
        sharkcheck.check(lambda text: sharkcheck.solve("19236", text), "19236", cases=20, reached=True)
    )
    assert "passed (BOJ 19236, teen shark)" in text or "with warnings (BOJ 19236, teen shark)" in text
    assert "What the cases reached\n- seen: " in text or "What the cases reached\n- not seen: " in text
