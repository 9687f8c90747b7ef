"""Shrinking with a problem's own Shrinker."""

from oracles.teen_shark.model import Fish
from properties.replication import BOJ, REPLICATION, fast_count
from properties.teen_shark import CODEC, TEEN_SHARK
from properties.teen_shark.shrinker import PLAIN
from sharkcheck.cases.answers import answer
from sharkcheck.cases.shrinking import shrink

CROWDED = "5 26 4 3 5 1 3 5 2 4 2 2 1 6 3 4 4 4 2"
BOARD = "12 6 14 5 4 5 6 7 15 1 11 7 3 7 7 5 10 3 8 3 16 6 1 1 5 8 2 7 13 6 9 2"


def shrunk(problem, text, fails, **options):
    def first_failing(cases):
        assert all(answer(problem, case.input) == case.answer for case in cases)
        return next(filter(fails, cases), None)

    start = problem.search.case(problem.normalize(text), answer(problem, text))
    return shrink(problem, start, first_failing, **options)


def test_replication_ends_on_the_known_minimum():
    def fails(case):
        fish, rounds, _ = BOJ.parse(case.input)
        return len(fish) >= 2 and rounds >= 3

    assert shrunk(REPLICATION, CROWDED, fails).input == "2 3\n1 1 1\n1 1 1\n1 1\n"


def test_no_fish_and_no_round_can_be_dropped():
    smallest = shrunk(REPLICATION, CROWDED, lambda case: int(case.answer) > 500)
    case = BOJ.parse(smallest.input)
    fewer_fish = [case._replace(fish=case.fish[:nth] + case.fish[nth + 1 :]) for nth in range(len(case.fish))]
    assert int(smallest.answer) > 500
    assert max(map(fast_count.answer, [*fewer_fish, case._replace(rounds=case.rounds - 1)])) <= 500


def test_a_far_case_is_found_where_no_step_leads():
    start = BOJ.normalize(CROWDED)

    def fails(case):
        fish, _, shark = BOJ.parse(case.input)
        return case.input == start or (len(fish) == 1 and shark == (4, 4))

    assert shrunk(REPLICATION, CROWDED, fails).input == start
    assert shrunk(REPLICATION, CROWDED, fails, far=None).input == "1 1\n1 1 1\n4 4\n"


def test_teen_shark_ends_on_the_known_minimum():
    smallest = shrunk(TEEN_SHARK, BOARD, lambda case: CODEC.parse(case.input)[5].heading == 7)
    assert CODEC.parse(smallest.input) == (*PLAIN[:5], Fish(6, 7), *PLAIN[6:])


def test_a_caller_with_no_time_gets_its_case_back():
    assert shrunk(REPLICATION, CROWDED, lambda _: True, has_time=lambda: False).answer == "640240"
