"""What is true of every run of BOJ 19236. Together the laws leave one lawful trace for each case.

They judge the oracle too, so they share no table with it, and they check a swim by playing it backwards.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from oracles.teen_shark.model import CELLS, FISH, HEADINGS, SIZE, Cell, Fish, Heading, State, parse
from sharkcheck.problem.law import Breach, Law, TracedRun
from sharkcheck.problem.trace import Trace

ROSE = ("218", "3 7", "456")
"""Each heading, written in the cell to which it leads from the middle."""
TOWARDS = {
    int(mark): (down, right)
    for down, marks in enumerate(ROSE, -1)
    for right, mark in enumerate(marks, -1)
    if down or right
}


class Move(NamedTuple):
    start: Cell
    fish: Fish
    """With the heading in which it left."""


def _along(cell: Cell, heading: Heading, distance: int = 1) -> Cell:
    down, right = TOWARDS[heading]
    return cell[0] + distance * down, cell[1] + distance * right


def _fish(state: State) -> dict[Cell, Fish]:
    return {cell: fish for cell, fish in zip(CELLS, state.board, strict=False) if fish}


def _places(state: State) -> dict[int, Cell]:
    return {fish.number: cell for cell, fish in _fish(state).items()}


def _swims(trace: Trace) -> Iterator[tuple[int, State, State]]:
    for at, (before, after) in enumerate(pairwise(trace), 1):
        if after.phase == "swim":
            yield at, before.state, after.state


def _choices(trace: Trace) -> Iterator[tuple[int, State, dict[int, State]]]:
    """Yield each state in which the shark chooses, with the states to which its choices lead."""
    for at, _, parent in _swims(trace):
        children = {}
        for later in range(at + 1, len(trace)):
            _, phase, state = trace[later]
            if len(state.eaten) <= len(parent.eaten):
                break
            if phase == "hunt" and len(state.eaten) == len(parent.eaten) + 1:
                children[later] = state
        yield at, parent, children


@lru_cache(maxsize=1024)
def _rewound(state: State) -> tuple[list[Move], dict[int, Cell]]:
    """Take every fish one cell back, highest number first. Return the moves, and where all then are."""
    places = _places(state)
    numbers = {cell: number for number, cell in places.items()}
    moves = []
    for fish in sorted(_fish(state).values(), reverse=True):
        end = places[fish.number]
        start = _along(end, fish.heading, -1)
        numbers.pop(end)
        if start in numbers:
            numbers[end], places[numbers[start]] = numbers[start], end
        numbers[start], places[fish.number] = fish.number, start
        moves.append(Move(start, fish))
    return moves, places


@cache
def _first_free(cell: Cell, heading: Heading, shark: Cell) -> Heading | None:
    free = [way for way in TOWARDS if (there := _along(cell, way)) in CELLS and there != shark]
    return min(free, key=lambda way: (way - heading) % HEADINGS, default=None)


def the_shark_first_eats_the_top_left_fish(run: TracedRun) -> Iterator[Breach]:
    if run.input and run.trace:
        (number, heading), *others = parse(run.input)
        if run.trace[0].state != State((None, *others), (0, 0), heading, (number,), number):
            yield 0, f"it must eat fish {number} and take the heading {heading}, and nothing else"


def a_trace_is_a_tree_of_meals_each_followed_by_one_swim(run: TracedRun) -> Iterator[Breach]:
    if not run.trace:
        yield 0, "there is no meal"
        return
    if not run.input and (run.trace[0].state,) != run.resumed:
        yield 0, "this is not the state to start from"
    root = len(run.trace[0].state.eaten)
    for at, (now, phase, state) in enumerate(run.trace):
        if phase != ("hunt", "swim")[at % 2] or now != len(state.eaten):
            yield at, f"{len(state.eaten)} fish are eaten, and this is step {at + 1}"
        elif at and phase == "hunt" and not root < now <= run.trace[at - 1].round + 1:
            yield at, "this meal follows from no earlier state"
    if len(run.trace) % 2:
        yield run.end, "no swim follows"


def eaten_and_remaining_numbers_sum_to_136(run: TracedRun) -> Iterator[Breach]:
    for at, (_, _, state) in enumerate(run.trace):
        remaining = sum(fish.number for fish in state.board if fish)
        if state.score != sum(state.eaten) or state.score + remaining != 136:
            yield at, f"{state.eaten} are eaten for a score of {state.score}, and {remaining} remains"


def each_fish_has_a_cell_of_its_own_and_none_is_under_the_shark(run: TracedRun) -> Iterator[Breach]:
    for at, (_, _, state) in enumerate(run.trace):
        numbers = sorted([*state.eaten, *(fish.number for fish in state.board if fish)])
        if len(state.board) != len(CELLS) or numbers != list(range(1, FISH + 1)):
            yield at, f"the fish, eaten or not, are {numbers}"
        if state.shark in _fish(state):
            yield at, f"a fish is under the shark at {state.shark}"


def a_swim_leaves_the_shark_as_it_was(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _swims(run.trace):
        if after._replace(board=before.board) != before:
            yield at, "more than the fish has changed"


def every_fish_can_always_move_and_does_so_in_turn(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _swims(run.trace):
        moves, places = _rewound(after)
        for start, fish in moves:
            if start not in CELLS or start == before.shark:
                yield at, f"fish {fish.number} cannot have come from {start}"
        if places != _places(before):
            yield at, "taking each fish one cell back does not give the board before the swim"


def a_fish_takes_the_first_free_heading(run: TracedRun) -> Iterator[Breach]:
    for at, before, after in _swims(run.trace):
        old = dict(_fish(before).values())
        moves, places = _rewound(after)
        if places != _places(before):
            continue  # where each fish started is unknown, which another law reports
        for start, (number, heading) in moves:
            if heading != _first_free(start, old[number], before.shark):
                yield at, f"fish {number} turned from {old[number]} to {heading} at {start}"


def the_choices_are_exactly_the_fish_ahead_nearest_first(run: TracedRun) -> Iterator[Breach]:
    for at, parent, children in _choices(run.trace):
        line = [_along(parent.shark, parent.heading, distance) for distance in range(1, SIZE)]
        ahead = [cell for cell in line if cell in _fish(parent)]
        chosen = [child.shark for child in children.values()]
        if chosen != ahead:
            yield run.nearest(at + 1), f"after {parent.eaten} it chose {chosen}, not {ahead}"


def the_shark_takes_the_number_and_the_heading_of_its_prey(run: TracedRun) -> Iterator[Breach]:
    for _, parent, children in _choices(run.trace):
        for at, child in children.items():
            prey = _fish(parent).get(child.shark)
            if prey and (child.eaten, child.heading) != ((*parent.eaten, prey.number), prey.heading):
                yield at, f"it ate {prey}"


def one_choice_does_not_disturb_its_siblings(run: TracedRun) -> Iterator[Breach]:
    for _, parent, children in _choices(run.trace):
        for at, child in children.items():
            if _fish(child) != {cell: fish for cell, fish in _fish(parent).items() if cell != child.shark}:
                yield at, f"this is not the board after {parent.eaten} less the fish at {child.shark}"


def the_answer_is_the_sum_of_the_best_path(run: TracedRun) -> Iterator[Breach]:
    best = max((sum(step.state.eaten) for step in run.trace), default=0)
    if run.answer is not None and run.answer != str(best):
        yield run.end, f"the best path has {best}, but the answer is {run.answer}"


LAWS = (
    Law(the_shark_first_eats_the_top_left_fish),
    Law(a_trace_is_a_tree_of_meals_each_followed_by_one_swim),
    Law(eaten_and_remaining_numbers_sum_to_136),
    Law(each_fish_has_a_cell_of_its_own_and_none_is_under_the_shark),
    Law(a_swim_leaves_the_shark_as_it_was),
    Law(every_fish_can_always_move_and_does_so_in_turn),
    Law(a_fish_takes_the_first_free_heading),
    Law(the_choices_are_exactly_the_fish_ahead_nearest_first),
    Law(the_shark_takes_the_number_and_the_heading_of_its_prey),
    Law(one_choice_does_not_disturb_its_siblings),
    Law(the_answer_is_the_sum_of_the_best_path),
)
