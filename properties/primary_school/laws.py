"""What is true of every right run of BOJ 21608."""

from collections import Counter
from itertools import chain, pairwise

from oracles.grids import (
    Cell,
    at,
    cells,
    neighbours,
)
from oracles.primary_school.model import Case, State, parse
from properties.sharks.step_laws import Laws
from sharkcheck.problem.trace import Step

LAWS = Laws[Case, State](parse)


def _taken(old: State, new: State) -> list[Cell]:
    return [cell for cell in cells(len(old.seats)) if at(old.seats, cell) != at(new.seats, cell)]


@LAWS.after("seat")
def the_next_pupil_takes_one_empty_seat_and_nobody_moves(
    case: Case, old: State, new: State, nth: int
) -> bool:
    changes = [(at(old.seats, cell), at(new.seats, cell)) for cell in _taken(old, new)]
    return changes == [(0, case.pupils[nth - 1].number)]


@LAWS.after("seat")
def the_first_pupil_sits_in_the_second_row_and_column(case: Case, old: State, new: State, nth: int) -> bool:
    return nth > 1 or _taken(old, new) == [(1, 1)]


@LAWS.after("seat")
def no_empty_seat_is_next_to_more_liked_pupils(case: Case, old: State, new: State, nth: int) -> bool:
    liked = [cell for cell in cells(case.size) if at(old.seats, cell) in case.pupils[nth - 1].likes]
    votes = Counter(seat for cell in liked for seat in neighbours(case.size, cell) if not at(old.seats, seat))
    return all(votes[seat] == max(votes.values(), default=0) for seat in _taken(old, new))


@LAWS.at_the_end
def the_score_follows_from_the_pairs_in_the_full_room(
    case: Case, end: Step[State], answer: list[int]
) -> bool:
    seats, likes = end.state.seats, dict(case.pupils)
    pairs = [pair for line in (*seats, *zip(*seats, strict=True)) for pair in pairwise(line)]
    liked = Counter(one for pair in pairs for one, other in (pair, pair[::-1]) if other in likes.get(one, ()))
    return sorted(chain(*seats)) == sorted(likes) and answer == [sum(10 ** (n - 1) for n in liked.values())]
