"""Known ways to get the rules of BOJ 17143 wrong."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from oracles.fishing_king.model import Case, Shark, State
from oracles.fishing_king.rules import AHEAD
from oracles.grids import (
    moved,
)
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import Crash, misreads, variant_of
from sharkcheck.problem.phrase import Phrase

Journey = tuple[int, int]

CATCHES = Phrase("In each column from 1 to C, the shark nearest to the top is caught before any shark swims.")
TURNS = Phrase(
    "A shark turns round before a step that would leave the grid, at no cost, and keeps its new heading."
)
PERIOD = Phrase("A shark's cell and heading repeat every 2(R-1) steps up and down, and every 2(C-1) across.")
HEADINGS = Phrase("Headings 1 to 4 are ↑ ↓ → ←.")
EATS = Phrase(
    "Once all have swum, the largest shark in each cell survives, with its own size, speed and heading."
)
STILL = Phrase("A shark with speed 0 stays in its cell, and can still be caught, eat or be eaten.")


@misreads(
    "start",
    CATCHES,
    Phrase("The sharks swim once before the first catch."),
    Phrase("Sharks move before the first catch"),
)
def swims_before_first_catch(before: Before[State], case: Case) -> State:
    state: State = before.rules.eat(before.rules.swim(before(case)))
    return state


@misreads(
    "prey", CATCHES, Phrase("The shark nearest to the bottom is caught."), Phrase("Catches the deepest shark")
)
def deepest_shark_caught(before: Before[list[Shark]], in_column: list[Shark]) -> list[Shark]:
    return sorted(in_column)[-1:]


@misreads(
    "prey",
    CATCHES,
    Phrase("Every shark in the column is caught."),
    Phrase("Catches every shark in the column"),
)
def whole_column_caught(before: Before[list[Shark]], in_column: list[Shark]) -> list[Shark]:
    return in_column


@misreads(
    "columns_of", CATCHES, Phrase("The last column is not fished."), Phrase("Last column is not fished")
)
def last_column_skipped(before: Before[range], case: Case) -> range:
    return before(case)[:-1]


@misreads("journey", TURNS, Phrase("Turning round uses up a step."), Phrase("Turning round costs a step"))
def turn_costs_a_step(before: Before[Journey], place: int, way: int, steps: int, length: int) -> Journey:
    for _ in range(steps % (2 * length)):
        place, way = (place + way, way) if 1 <= place + way <= length else (place, -way)
    return place, way


@misreads(
    "swum",
    TURNS,
    Phrase("After it has turned, a shark is stored with its old heading."),
    Phrase("Shark's new heading is not saved"),
)
def new_heading_lost(before: Before[Shark], shark: Shark, rows: int, columns: int) -> Shark:
    return before(shark, rows, columns)._replace(heading=shark.heading)


@misreads(
    "catch",
    TURNS,
    Phrase("A shark that starts on an edge, facing out, leaves the grid, and the program crashes."),
    Phrase("Crashes on an edge shark facing out"),
)
def first_step_off_the_edge(before: Before[State], state: State, column: int) -> State:
    after = before(state, column)
    for shark in after.sharks if column == 1 else ():
        row, across = moved((shark.row, shark.column), AHEAD[shark.heading])
        if shark.speed and not (1 <= row <= state.rows and 1 <= across <= state.columns):
            raise Crash
    return after


@misreads(
    "journey",
    PERIOD,
    Phrase("The speed is reduced modulo 2R or 2C."),
    Phrase("Speed is taken modulo 2R or 2C"),
)
def period_too_long(before: Before[Journey], place: int, way: int, steps: int, length: int) -> Journey:
    return before(place, way, steps % (2 * length), length)


@misreads(
    "journey",
    PERIOD,
    Phrase("The speed is reduced modulo R-1 or C-1."),
    Phrase("Speed is taken modulo R-1 or C-1"),
)
def period_halved(before: Before[Journey], place: int, way: int, steps: int, length: int) -> Journey:
    return before(place, way, steps % (length - 1), length)


@misreads(
    "swum",
    PERIOD,
    Phrase("The speed is reduced by the period of the other axis."),
    Phrase("Row and column periods are swapped"),
)
def periods_swapped(before: Before[Shark], shark: Shark, rows: int, columns: int) -> Shark:
    period = 2 * (columns if shark.heading <= 2 else rows) - 2
    return before(shark._replace(speed=shark.speed % period), rows, columns)._replace(speed=shark.speed)


@misreads(
    "start", HEADINGS, Phrase("Headings 3 and 4 are taken for ← and →."), Phrase("Left and right are swapped")
)
def left_and_right_swapped(before: Before[State], case: Case) -> State:
    sharks = (shark._replace(heading={3: 4, 4: 3}.get(shark.heading, shark.heading)) for shark in case.sharks)
    return before(case._replace(sharks=tuple(sharks)))


@misreads(
    "swim",
    EATS,
    Phrase("The sharks move on one grid, so one can meet another that has not yet swum."),
    Phrase("Sharks eat before all have moved"),
)
def eats_while_swimming(before: Before[State], state: State) -> State:
    return _on_one_grid(before.rules, state, state.sharks)


@variant_of(eats_while_swimming)
def eats_while_swimming_row_by_row(before: Before[State], state: State) -> State:
    return _on_one_grid(before.rules, state, sorted(state.sharks))


def _on_one_grid(rules: Any, state: State, order: Sequence[Shark]) -> State:
    grid = {shark[:2]: shark for shark in order}
    for shark in order:
        if grid.get(shark[:2]) == shark:
            there = rules.swum(grid.pop(shark[:2]), state.rows, state.columns)
            grid[there[:2]] = rules.survivor([grid[there[:2]], there]) if there[:2] in grid else there
    left = {shark.size: shark for shark in grid.values()}
    return state._replace(sharks=tuple(left[shark.size] for shark in state.sharks if shark.size in left))


@misreads(
    "survivor",
    EATS,
    Phrase("The smallest shark in a cell survives."),
    Phrase("Smallest shark in a cell survives"),
)
def smallest_survives(before: Before[Shark], in_cell: list[Shark]) -> Shark:
    return min(in_cell, key=lambda shark: shark.size)


@misreads(
    "survivor",
    EATS,
    Phrase("Sizes are not compared: the shark that is latest in the input survives."),
    Phrase("Last shark survives, whatever its size"),
)
def last_shark_survives(before: Before[Shark], in_cell: list[Shark]) -> Shark:
    return in_cell[-1]


@misreads(
    "eat",
    EATS,
    Phrase("The surviving shark grows by the sizes that it eats."),
    Phrase("Shark grows by what it eats"),
)
def survivor_grows(before: Before[State], state: State) -> State:
    sizes: Counter[tuple[int, int]] = Counter()
    for shark in state.sharks:
        sizes[shark[:2]] += shark.size
    return state._replace(
        sharks=tuple(shark._replace(size=sizes[shark[:2]]) for shark in before(state).sharks)
    )


@misreads(
    "swim",
    STILL,
    Phrase("A shark with speed 0 is lost when the others swim."),
    Phrase("Sharks with speed 0 vanish"),
)
def still_sharks_lost(before: Before[State], state: State) -> State:
    return before(state._replace(sharks=tuple(shark for shark in state.sharks if shark.speed)))
