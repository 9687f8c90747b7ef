"""Known ways to get the rules of BOJ 21608 wrong."""

from collections.abc import Iterator, Sequence
from typing import Any

from oracles.grids import LEFT, UP, Cell, Grid, cells, changed, is_inside, moved, neighbours
from oracles.primary_school.model import Case, Pupil, State
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import misreads, variant_of
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step

Rank = tuple[int, int, int, int]
Steps = Iterator[Step[State]]

CHOOSES = Phrase(
    "A pupil takes the empty seat with most liked neighbours; then most empty neighbours; "
    "then the lowest row; then the lowest column."
)
ALWAYS = Phrase("Every pupil gets a seat, even if no empty seat has a liked or an empty neighbour.")
ROOM = Phrase("A seat's neighbours are the seats in the room that share a side with it.")
LINES = Phrase(
    "The pupils sit down in the order of the lines. Each likes the four on that line, mutually or not."
)
SCORES = Phrase("In the full room, 0 to 4 liked neighbours are worth 0, 1, 10, 100 and 1,000.")


@misreads(
    "rank",
    CHOOSES,
    Phrase("Empty neighbours are compared before liked ones."),
    Phrase("Empty seats outrank liked pupils"),
)
def empty_before_liked(before: Before[Rank], seats: Grid, cell: Cell, pupil: Pupil) -> Rank:
    liked, empty, row, column = before(seats, cell, pupil)
    return empty, liked, row, column


@misreads(
    "empty_neighbours",
    CHOOSES,
    Phrase("Empty neighbours are not compared."),
    Phrase("Empty neighbours are not compared"),
)
def empty_neighbours_ignored(before: Before[int], seats: Grid, cell: Cell) -> int:
    return 0


@misreads(
    "empty_neighbours",
    CHOOSES,
    Phrase("The seat with the fewest empty neighbours wins a tie."),
    Phrase("Prefers the fewest empty neighbours"),
)
def fewest_empty_neighbours(before: Before[int], seats: Grid, cell: Cell) -> int:
    return -before(seats, cell)


@misreads(
    "seat",
    ALWAYS,
    Phrase("A pupil gets no seat if the best has no liked and no empty neighbour."),
    Phrase("Finds no seat when all counts are 0"),
)
def worthless_seat_missed(before: Before[Grid], seats: Grid, pupil: Pupil) -> Grid:
    return seats if _has_no_good_seat(before.rules, seats, pupil) else before(seats, pupil)


@variant_of(worthless_seat_missed)
def worthless_seat_missed_for_the_top_left(before: Before[Grid], seats: Grid, pupil: Pupil) -> Grid:
    is_missed = _has_no_good_seat(before.rules, seats, pupil)
    return changed(seats, {(0, 0): pupil.number}) if is_missed else before(seats, pupil)


@variant_of(worthless_seat_missed, "trace")
def worthless_seat_missed_for_the_last_one_taken(before: Before[Steps], case: Case) -> Steps:
    rules, cell = before.rules, (0, 0)
    yield (step := next(before(case)))
    seats = step.state.seats
    for nth, pupil in enumerate(case.pupils, 1):
        cell = cell if _has_no_good_seat(rules, seats, pupil) else rules.best_seat(seats, pupil)
        yield Step(nth, "seat", State(seats := changed(seats, {cell: pupil.number}), 0))
    yield Step(len(case.pupils), "score", State(seats, rules.score(seats, case.pupils)))


def _has_no_good_seat(rules: Any, seats: Grid, pupil: Pupil) -> bool:
    best = rules.best_seat(seats, pupil)
    return not rules.liked_neighbours(seats, best, pupil) and not rules.empty_neighbours(seats, best)


@misreads(
    "empty_neighbours",
    ROOM,
    Phrase("A place outside the room counts as an empty neighbour."),
    Phrase("Outside the room counts as empty"),
)
def outside_counts_as_empty(before: Before[int], seats: Grid, cell: Cell) -> int:
    return before(seats, cell) + 4 - len(neighbours(len(seats), cell))


@misreads(
    "neighbours",
    ROOM,
    Phrase("The far side is a neighbour of the top row and the left column, as with an index of -1."),
    Phrase("Top and left edges wrap round"),
)
def negative_index_wraps(before: Before[tuple[Cell, ...]], size: int, cell: Cell) -> tuple[Cell, ...]:
    around = (moved(cell, way) for way in (UP, LEFT))
    return (*before(size, cell), *(other for other in around if not is_inside(size, other)))


@misreads(
    "trace",
    LINES,
    Phrase("The pupils sit down in the order of their numbers."),
    Phrase("Pupils are seated by number"),
)
def seated_by_number(before: Before[Steps], case: Case) -> Steps:
    return before(case._replace(pupils=tuple(sorted(case.pupils))))


@misreads(
    "trace",
    LINES,
    Phrase("A neighbour counts only if the liking is mutual."),
    Phrase("Only mutual liking counts"),
)
def liking_must_be_mutual(before: Before[Steps], case: Case) -> Steps:
    likes = dict(case.pupils)
    pupils = (
        Pupil(own, tuple(other for other in liked if own in likes[other])) for own, liked in case.pupils
    )
    return before(case._replace(pupils=tuple(pupils)))


@misreads(
    "score",
    LINES,
    Phrase("In scoring, pupil p is given the likes of the p-th line, whoever heads it."),
    Phrase("Scoring looks up likes by line number"),
)
def likes_looked_up_by_line(before: Before[int], seats: Grid, pupils: Sequence[Pupil]) -> int:
    return before(seats, [Pupil(nth, pupil.likes) for nth, pupil in enumerate(pupils, 1)])


@misreads(
    "score",
    LINES,
    Phrase("In scoring, every seat is given the likes of the last line."),
    Phrase("Scoring uses the last line for everyone"),
)
def last_likes_used_for_all(before: Before[int], seats: Grid, pupils: Sequence[Pupil]) -> int:
    rules = before.rules
    return sum(rules.worth(rules.liked_neighbours(seats, cell, pupils[-1])) for cell in cells(len(seats)))


@misreads(
    "score",
    SCORES,
    Phrase("Each pupil is scored on sitting down, so later neighbours do not count."),
    Phrase("Scores before everyone is seated"),
)
def scored_on_sitting_down(before: Before[int], seats: Grid, pupils: Sequence[Pupil]) -> int:
    turns = {pupil.number: nth for nth, pupil in enumerate(pupils)}
    return before(
        seats,
        [
            Pupil(own, tuple(other for other in liked if turns.get(other, 0) < turns[own]))
            for own, liked in pupils
        ],
    )


@misreads(
    "worth",
    SCORES,
    Phrase("A pupil with no liked neighbour scores 1."),
    Phrase("No liked neighbour scores 1"),
)
def nobody_liked_scores_one(before: Before[int], liked: int) -> int:
    return before(liked) or 1


@misreads(
    "worth",
    SCORES,
    Phrase("Four liked neighbours are worth 100, as three are."),
    Phrase("Four liked neighbours score 100"),
)
def four_liked_scored_as_three(before: Before[int], liked: int) -> int:
    return before(min(liked, 3))
