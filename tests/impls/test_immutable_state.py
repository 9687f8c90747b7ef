"""What the records of steps promise to those who replace a step. The right rules alone never show it."""

import pytest

from impls.replication import immutable_state as replication
from impls.teen_shark import immutable_state as teen_shark
from oracles.replication.model import BOJ, Fish
from properties.teen_shark import CODEC, TEEN_SHARK
from tests.faults import sample

CASE = BOJ.parse("1 2  1 1 1  4 4")


def spying(calls, step):
    def spy(*arguments):
        calls.append(arguments)
        return step(*arguments)

    return spy


@pytest.mark.parametrize("name", ["cast", "swim", "hunt", "fade", "clone", "scent", "meals", "choose"])
def test_a_replaced_step_of_23290_is_played_with_all_its_arguments(name):
    calls = []
    rules = replication.RULES._replace(**{name: spying(calls, getattr(replication.RULES, name))})
    assert list(replication.trace(CASE, rules)) == list(replication.trace(CASE))
    assert len(calls) == CASE.rounds
    assert None not in calls[0]


def test_a_plan_knows_its_start_and_its_catch():
    calls = []
    routing = replication.Routing(scorings=spying(calls, replication.scorings))
    assert replication.plan(routing, (4, 4), (((3, 4), 5),)).catch == 5
    assert calls[0][0] == (4, 4)


def test_a_trapped_fish_comes_with_the_headings_that_it_tried():
    calls, fish = [], Fish((1, 1), 2)
    swimming = replication.Swimming(trapped=spying(calls, replication.trapped))
    replication.moved(swimming, fish, replication.GRID)
    assert calls == [(fish, (2, 1, 8, 7, 6, 5, 4, 3))]


def test_a_fish_of_19236_tries_each_heading_once():
    assert list(teen_shark.tries(3)) == [3, 4, 5, 6, 7, 8, 1, 2]


def test_the_worth_of_a_game_of_19236_is_given_the_rules(monkeypatch):
    calls = []
    rules = teen_shark.RULES._replace(worth=spying(calls, teen_shark.RULES.worth))
    monkeypatch.setattr(teen_shark, "RULES", rules)
    assert teen_shark.answer(CODEC.parse(sample(TEEN_SHARK))) == 33
    assert calls[0][0] is rules
