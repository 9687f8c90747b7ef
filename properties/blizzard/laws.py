"""What is true of every right run of BOJ 21611."""

from collections import Counter
from itertools import chain, groupby

from oracles.blizzard.model import Case, State, parse
from oracles.blizzard.rules import line_of
from oracles.grids import (
    at,
    changed,
    spiral,
)
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


def _counts(state: State) -> Counter[int]:
    return Counter(filter(None, chain(*state.marbles)))


@LAWS.after("strike")
def a_strike_empties_a_straight_line_and_scores_nothing(case: Case, old: State, new: State, now: int) -> bool:
    (heading, distance), half = case.strikes[now - 1], len(case.marbles) // 2
    places = range(half - distance, half) if heading in (1, 3) else range(half + 1, half + distance + 1)
    hit = {((place, half) if heading <= 2 else (half, place)): 0 for place in places}
    return new == State(changed(old.marbles, hit), old.score)


@LAWS.after("slide")
def sliding_conserves_the_marbles_and_their_order(case: Case, old: State, new: State, now: int) -> bool:
    return line_of(new.marbles) == line_of(old.marbles)


@LAWS.after("slide", "burst", "regroup")
def the_marbles_leave_no_gap(case: Case, old: State, new: State, now: int) -> bool:
    return all(at(new.marbles, cell) for cell in spiral(len(new.marbles))[1 : _counts(new).total() + 1])


@LAWS.after("burst")
def the_score_rises_by_the_values_that_burst_four_or_more_at_a_time(
    case: Case, old: State, new: State, now: int
) -> bool:
    gone = _counts(old) - _counts(new)
    return new.score - old.score == sum(gone.elements()) and all(count >= 4 for count in gone.values())


@LAWS.after("burst")
def no_run_of_four_is_left(case: Case, old: State, new: State, now: int) -> bool:
    return all(len(list(run)) < 4 for _, run in groupby(line_of(new.marbles)))


@LAWS.after("regroup")
def regrouping_can_be_undone_as_far_as_it_fits(case: Case, old: State, new: State, now: int) -> bool:
    was, pairs = line_of(old.marbles), line_of(new.marbles)
    undone = [value for count, value in zip(pairs[::2], pairs[1::2], strict=False) for _ in range(count)]
    return undone == (was[: len(undone)] if len(pairs) == len(new.marbles) ** 2 - 1 else was)


@LAWS.at_the_end
def the_answer_is_the_score_after_every_strike(case: Case, end: Step[State], answer: list[int]) -> bool:
    return end.round == len(case.strikes) and answer == [end.state.score]
