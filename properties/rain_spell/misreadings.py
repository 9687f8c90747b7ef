"""Known ways to get the rules of BOJ 21610 wrong."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from oracles.grids import (
    DOWN_LEFT,
    DOWN_RIGHT,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    at,
    cells,
    changed,
    moved,
    neighbours,
)
from oracles.rain_spell.model import Case, Move, State
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import Crash, misreads, variant_of
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step

Steps = Iterator[Step[State]]

STARTS = Phrase("The clouds start on the 2 × 2 square at the bottom left.")
DRIFTS = Phrase(
    "Headings 1 to 8 go clockwise from ←. The grid wraps round, and a distance can be many times N."
)
BOOSTS = Phrase(
    "After all the rain, each cell that had a cloud gains 1 for every diagonal neighbour with water. "
    "Here the grid does not wrap."
)
FORMS = Phrase(
    "In every round, each cell with 2 or more loses 2 and gets a cloud, "
    "unless a cloud rained on it in that same round."
)


@misreads(
    "start", STARTS, Phrase("The clouds start at the top left."), Phrase("Clouds start at the top left")
)
def clouds_start_at_the_top(before: Before[State], case: Case) -> State:
    return before(case)._replace(clouds=tuple(cells(2)))


@misreads(
    "drift",
    DRIFTS,
    Phrase("Each heading is one step too far clockwise, as when it is used as an index from 0."),
    Phrase("Headings are off by one"),
)
def heading_not_shifted(before: Before[State], state: State, move: Move) -> State:
    return before(state, move._replace(heading=move.heading % 8 + 1))


@misreads(
    "wrapped",
    DRIFTS,
    Phrase("It crashes on a long move, as when N is added or taken only once."),
    Phrase("Crashes on a long move"),
)
def wraps_only_once(before: Before[Cell], cell: Cell, size: int) -> Cell:
    if not all(-size <= number < 2 * size for number in cell):
        raise Crash
    return before(cell, size)


@misreads(
    "wrapped",
    DRIFTS,
    Phrase("A negative row or column is mirrored, as by abs(), and not wrapped round."),
    Phrase("Negative positions are mirrored"),
)
def negative_place_mirrored(before: Before[Cell], cell: Cell, size: int) -> Cell:
    return before((abs(cell[0]), abs(cell[1])), size)


@misreads(
    "gain",
    BOOSTS,
    Phrase("Each cloud rains and boosts in turn, so a boost misses the rain of later clouds."),
    Phrase("Water is copied before all rain falls"),
)
def boost_before_all_rain(before: Before[int], state: State, cell: Cell) -> int:
    unrained = {other: at(state.water, other) - 1 for other in state.wet if other > cell}
    return before(state._replace(water=changed(state.water, unrained)), cell)


@variant_of(boost_before_all_rain, "trace")
def boost_before_all_rain_in_the_order_of_forming(before: Before[Steps], case: Case) -> Steps:
    rules = before.rules
    yield Step(0, "start", state := rules.start(case))
    order = sorted(state.clouds, key=lambda cell: -cell[0])  # as the statement lists them
    for now, move in enumerate(case.moves, 1):
        yield Step(now, "drift", state := rules.drift(state, move))
        water = state.water
        for cloud in order:
            water = rules.boost(rules.rain(rules.drift(State(water, (cloud,)), move))).water
        yield Step(now, "rain", state := rules.rain(state))
        yield Step(now, "clear", state := rules.clear(state))
        yield Step(now, "boost", state := state._replace(water=water))
        yield Step(now, "form", state := rules.form(state))
        order = list(state.clouds)


@misreads(
    "diagonals",
    BOOSTS,
    Phrase("The grid wraps round when neighbours are counted."),
    Phrase("Water copy wraps round the edge"),
)
def boost_wraps_round(before: Before[list[Cell]], size: int, cell: Cell) -> list[Cell]:
    corners = (moved(cell, way) for way in (UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT))
    return [(row % size, column % size) for row, column in corners]


@misreads(
    "diagonals",
    BOOSTS,
    Phrase("The neighbours at the sides are counted, and not the diagonal ones."),
    Phrase("Water copy counts sides, not diagonals"),
)
def boost_from_the_sides(before: Before[list[Cell]], size: int, cell: Cell) -> list[Cell]:
    return list(neighbours(size, cell))


@misreads(
    "gain",
    BOOSTS,
    Phrase("A diagonal neighbour counts even if it has no water."),
    Phrase("Water copy counts dry cells"),
)
def dry_neighbours_count(before: Before[int], state: State, cell: Cell) -> int:
    return len(before.rules.diagonals(len(state.water), cell))


@misreads(
    "has_enough",
    FORMS,
    Phrase("A cell needs 3 or more to get a cloud."),
    Phrase("A cloud needs 3 water, not 2"),
)
def cloud_needs_three(before: Before[bool], amount: int) -> bool:
    return before(amount - 1)


@misreads(
    "form",
    FORMS,
    Phrase("A cell that was just rained on can get a cloud too."),
    Phrase("Clouds form where it just rained"),
)
def wet_cells_get_clouds(before: Before[State], state: State) -> State:
    return before(state._replace(wet=()))


@misreads(
    "form",
    FORMS,
    Phrase("In a round with no clouds, no new ones form."),
    Phrase("No clouds form in a cloudless round"),
)
def cloudless_round_skipped(before: Before[State], state: State) -> State:
    return before(state) if state.wet else state


@misreads(
    "trace",
    FORMS,
    Phrase("The cells that the clouds left are skipped, and not those where they rained."),
    Phrase("Excludes the clouds' old cells"),
)
def cells_left_are_skipped(before: Before[Steps], case: Case) -> Steps:
    return _skipping(before.rules, case, lambda starts, _landings: starts[-1])


@misreads(
    "trace",
    FORMS,
    Phrase("A cell that was rained on never gets a cloud again, as when marks are not cleared."),
    Phrase("A cell once rained on gets no cloud"),
)
def wet_for_ever(before: Before[Steps], case: Case) -> Steps:
    return _skipping(before.rules, case, lambda _starts, landings: tuple(chain(*landings)))


Clouds = tuple[Cell, ...]


def _skipping(rules: Any, case: Case, skipped: Callable[[list[Clouds], list[Clouds]], Clouds]) -> Steps:
    """Play a run in which `skipped` chooses the cells that get no cloud, from where all clouds have been."""
    starts, landings = [], []
    yield Step(0, "start", state := rules.start(case))
    for now, move in enumerate(case.moves, 1):
        starts.append(state.clouds)
        yield Step(now, "drift", state := rules.drift(state, move))
        landings.append(state.clouds)
        for phase in ("rain", "clear", "boost"):
            yield Step(now, phase, state := getattr(rules, phase)(state))
        yield Step(now, "form", state := rules.form(state._replace(wet=skipped(starts, landings))))


@misreads(
    "trace",
    FORMS,
    Phrase("The water is added up before the last round's clouds form."),
    Phrase("Water is summed before the last clouds"),
)
def last_clouds_missing(before: Before[Steps], case: Case) -> Steps:
    return (step for step in before(case) if step[:2] != (len(case.moves), "form"))
