"""What is true of every right run of BOJ 20056."""

from collections import Counter
from itertools import groupby

from oracles.fireballs.model import (
    Case,
    Fireball,
    State,
    parse,
)
from oracles.fireballs.rules import AHEAD
from oracles.grids import (
    moved,
)
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


def _mass(state: State) -> int:
    return sum(ball.mass for ball in state.fireballs)


@LAWS.after()
def mass_never_grows(case: Case, old: State, new: State, now: int) -> bool:
    return _mass(new) <= _mass(old)


@LAWS.after("fly")
def a_flight_can_be_undone(case: Case, old: State, new: State, now: int) -> bool:
    def back(ball: Fireball) -> Fireball:
        row, column = moved((ball.row - 1, ball.column - 1), AHEAD[(ball.heading + 4) % 8], ball.speed)
        return ball._replace(row=row % case.size + 1, column=column % case.size + 1)

    return Counter(map(back, new.fireballs)) == Counter(old.fireballs)


@LAWS.after("split")
def a_lone_fireball_is_unchanged(case: Case, old: State, new: State, now: int) -> bool:
    crowds = Counter(ball[:2] for ball in old.fireballs)
    return all(crowds[ball[:2]] > 1 for ball in set(old.fireballs) ^ set(new.fireballs))


@LAWS.after("split")
def a_crowd_becomes_four_equals_with_a_fifth_of_its_mass_and_its_mean_speed(
    case: Case, old: State, new: State, now: int
) -> bool:
    made = {cell: list(balls) for cell, balls in groupby(new.fireballs, lambda ball: ball[:2])}
    crowds = [list(balls) for _, balls in groupby(old.fireballs, lambda ball: ball[:2])]
    return all(
        len(four := made.get(crowd[0][:2], [])) == 4
        and all(0 <= sum(each.mass for each in crowd) - 5 * ball.mass < 5 for ball in four)
        and all(0 <= sum(each.speed - ball.speed for each in crowd) < len(crowd) for ball in four)
        for crowd in crowds
        if len(crowd) > 1
    )


@LAWS.after("split")
def new_fireballs_go_diagonally_only_after_a_mixed_crowd(
    case: Case, old: State, new: State, now: int
) -> bool:
    crowds = Counter(ball[:2] for ball in old.fireballs)
    odd = Counter(ball[:2] for ball in old.fireballs if ball.heading % 2)
    return all(
        ball.heading % 2 == (0 < odd[ball[:2]] < crowds[ball[:2]])
        for ball in new.fireballs
        if crowds[ball[:2]] > 1
    )


@LAWS.after("vanish")
def only_what_has_no_mass_vanishes(case: Case, old: State, new: State, now: int) -> bool:
    return _mass(new) == _mass(old) and all(ball.mass for ball in new.fireballs)


@LAWS.at_the_end
def the_answer_is_the_mass_after_round_k(case: Case, end: Step[State], answer: list[int]) -> bool:
    return end.round == case.rounds and answer == [_mass(end.state)]
