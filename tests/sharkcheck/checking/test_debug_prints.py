import random

import pytest

import sharkcheck
from sharkcheck.checking.debug_prints import ANYWHERE, answer_in, is_noisy, learn_places, lines_in


def junk(chance):
    return "\n".join(str(chance.randrange(100, 999)) for _ in range(chance.randrange(4, 9)))


STYLES = {
    "last": lambda answer, chance: f"{junk(chance)}\n{answer}",
    "first": lambda answer, chance: f"{answer}\n{junk(chance)}",
    "case number": lambda answer, _: f"#1 {answer}",
    "labelled": lambda answer, chance: f"{junk(chance)}\n정답:{answer}\n{junk(chance)}",
    "timed": lambda answer, chance: f"{junk(chance)}\n{answer}\n{chance.random() / 1e5}",
    "dashes": lambda answer, chance: f"{junk(chance)}\n-----{answer}-----",
    "coloured": lambda answer, _: f"\x1b[32m{answer}\x1b[0m",
    "board after": lambda answer, chance: f"{answer}\n" + "[1, 2]\n" * chance.randrange(9),
}


def learnt(style, wrong_on=()):
    chance = random.Random(1)
    return learn_places(
        [(style(answer + (answer in wrong_on), chance), str(answer)) for answer in (9, 13, 17, 35, 2)]
    )


@pytest.mark.parametrize("wrong_on", [(), (35,)])
@pytest.mark.parametrize("name", STYLES)
def test_the_answer_is_found_whether_it_is_right_or_wrong(name, wrong_on):
    places, chance = learnt(STYLES[name], wrong_on), random.Random(2)
    assert answer_in(STYLES[name](41, chance), places, "41") == "41"
    assert answer_in(STYLES[name](42, chance), places, "41") == "42"


def test_a_right_number_among_the_debug_prints_does_not_hide_a_wrong_answer():
    assert answer_in("41\n500\n42", learnt(STYLES["last"]), "41") == "42"


def test_an_answer_with_no_fixed_place_is_not_called_wrong():
    places = learnt(lambda answer, chance: f"{junk(chance)}\n{answer}\n{junk(chance)}")
    assert places == ANYWHERE
    assert answer_in("1\n41\n2", places, "41") == "41"
    assert answer_in("1\n410\n2", places, "41") == "2"


@pytest.mark.parametrize(
    ("output", "noisy"),
    [("9\r\n", False), ("9.0", False), ("-3", False), ("None", False), ("[9]", True), ("9 9", True)],
)
def test_noise_is_a_number_and_something_else(output, noisy):
    assert is_noisy(output) == noisy


@pytest.mark.parametrize(
    ("output", "answer"),
    [
        ("1 2\n3 4\n284\n64", "284\n64"),
        ("284\n[1, 2]\n64", "284\n64"),
        ("sum: 284\nlump: 64", "284\n64"),
        ("284\n64\n0.02 s\n7", "284\n64"),
        ("1 2\n3 4\n284\n63", "284\n63"),
        ("284\n63", None),
        ("284", None),
        ("no answer at all", None),
    ],
)
def test_an_answer_of_two_lines_among_prints(output, answer):
    assert lines_in(output, "284\n64") == answer


@pytest.mark.slow
def test_prints_before_two_right_answers_are_extra_output():
    report = sharkcheck.check(
        lambda text: f"{text.split()[:2]}\n{sharkcheck.solve(20058, text)}", 20058, cases=40
    )
    assert report.verdict == "extra-output"
