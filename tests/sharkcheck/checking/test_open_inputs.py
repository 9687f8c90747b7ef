"""BOJ 23291 does not say what happens if the tanks start within K, and accepted programs print 0 or 1."""

import pytest

import sharkcheck
from sharkcheck.problem.discovery import named

OPEN = "4 3\n1 2 3 4\n"


def plays_a_round_first(text):
    return sharkcheck.solve(23291, text) or 1


def test_solve_gives_the_plain_reading():
    assert sharkcheck.solve(23291, OPEN) == 0
    assert named("23291").left_open(OPEN)
    assert not named("23291").left_open(OPEN.replace("4 3", "4 2"))


@pytest.mark.slow
def test_a_program_that_plays_a_round_first_passes():
    report = sharkcheck.check(plays_a_round_first, 23291, cases=1500, seed=1)
    assert report.verdict == "passed"
    assert not any("leaves it open" in note for note in report.notes)


@pytest.mark.parametrize("program", [plays_a_round_first, lambda text: 1 // 0], ids=["prints 1", "crashes"])
def test_it_does_not_fail_on_a_given_input_either_and_is_told_why(tmp_path, program):
    (tmp_path / "open.in").write_text(OPEN)
    report = sharkcheck.check(program, 23291, inputs=tmp_path / "open.in")
    assert report.verdict == "passed"
    assert any("the tanks differ by K or less from the start" in note for note in report.notes)


@pytest.mark.slow
def test_another_fault_is_neither_shrunk_to_an_open_input_nor_hidden_by_one():
    catalogue = named("23291").misreadings

    def program(text):
        return int(catalogue.answer([catalogue.named("only-one-tank-fed")], text)) or 1

    report = sharkcheck.check(program, 23291, seed=1)
    assert report.counterexample.expected != "0"
    assert report.diagnosis.misreadings == ("only-one-tank-fed",)
