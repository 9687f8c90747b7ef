from dataclasses import replace

import pytest

from properties.replication import PACMAN, REPLICATION
from properties.teen_shark import TEEN_SHARK
from sharkcheck.cases.answers import is_legal
from sharkcheck.errors import CannotCheck
from sharkcheck.export.choose import choose, cover
from tests.sharkcheck.export.chosen import chosen


@pytest.mark.parametrize("problem", [REPLICATION, PACMAN, TEEN_SHARK], ids=lambda problem: problem.id)
def test_60_legal_cases_expose_every_misreading_and_reach_every_extreme(problem):
    selection = chosen(problem)
    assert selection.missed == []
    assert len({case.input for case in selection.cases}) == len(selection.cases) <= 60
    answers = {case.input: case.output.strip() for case in selection.cases}
    assert all(is_legal(problem, text) for text in answers)
    catalogue, search = problem.misreadings, problem.search
    for one in catalogue.listed:
        assert any(catalogue.answer([one], case) != answer for case, answer in answers.items()), one
    measured = search.measure(list(answers))
    most = {name: max(each[name] for each in measured) for name in measured[0]}
    assert all(most[name] for name in search.events)
    assert all(most[name] >= extreme for name, extreme in search.extremes.items())


def test_with_little_room_it_keeps_to_it_and_says_what_is_missed():
    selection = choose(TEEN_SHARK, most=10)
    assert len(selection.cases) == 10
    assert "turns-clockwise" in selection.missed


def test_cover_takes_what_shows_most_and_nothing_that_adds_nothing():
    shows = {"small": {1}, "large": {1, 2, 3}, "equal": {1, 2, 3}, "other": {3, 4}}
    assert cover(shows, 9) == ["large", "other"]
    assert cover(shows, 1) == ["large"]


def test_an_answer_that_is_not_confirmed_is_not_exported():
    broken = replace(TEEN_SHARK, fast_solve=lambda text: min(TEEN_SHARK.solve(text), 135))
    with pytest.raises(CannotCheck, match="answers disagree"):
        choose(broken)
