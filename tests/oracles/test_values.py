"""Small facts of the oracles that no run of a game depends on."""

import pytest

from oracles.replication.model import BOJ, opening
from oracles.teen_shark import model, rules
from sharkcheck.problem.phrase import Phrase


def test_phrases_are_equal_by_their_template_and_values():
    assert Phrase("{n} fish", n=1) == Phrase("{n} fish", n=1)
    assert Phrase("{n} fish", n=1) != Phrase("{n} fish", n=2)


@pytest.mark.parametrize("heading", range(1, 9))
def test_a_heading_of_23290_is_its_own_number(heading):
    assert BOJ.parse(f"1 1  1 1 {heading}  4 4").fish[0].heading == heading


def test_an_opening_has_no_smell_no_memory_and_no_route():
    assert opening(BOJ.parse("1 1  1 1 1  4 4"))[2:] == ((), (), ())


def test_the_phases_of_19236_are_those_of_its_trace():
    ends_at_once = tuple(model.Fish(number, 1) for number in range(1, 17))
    assert tuple(step.phase for step in rules.trace(ends_at_once)) == model.PHASES
