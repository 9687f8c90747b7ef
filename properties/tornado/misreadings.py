"""Known ways to get the rules of BOJ 20057 wrong."""

from collections.abc import Iterator

from oracles.grids import LEFT, Cell
from oracles.tornado.model import MAX_SAND, Case, State
from oracles.tornado.rules import PERCENT, STRAIGHT_AHEAD, Place
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import misreads
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step

Shares = dict[Place, int]
Steps = Iterator[Step[State]]

ROUNDS = Phrase("Each of the nine shares is rounded down by itself, and the cell ahead gets all the rest.")
LOST = Phrase("Every share that leaves the grid is lost, and so is a rest that leaves it. Each counts once.")
TABLE = Phrase("The shares of 10% and 5% go ahead of the tornado, and the table turns with it.")
PATH = Phrase("The tornado spirals anticlockwise, starting to the left, and ends when it has entered (1, 1).")
PILES = Phrase("A cell starts with at most 1,000, but can come to hold far more.")


@misreads(
    "scatter",
    ROUNDS,
    Phrase("The cell ahead gets 55%, rounded down."),
    Phrase("Cell ahead gets 55%, not the rest"),
)
def rest_is_55_percent(before: Before[State], state: State) -> State:
    return before(state)._replace(carried=state.carried * 55 // 100)


@misreads(
    "scatter",
    ROUNDS,
    Phrase("The rest is the sand less 45% of it, rounded once."),
    Phrase("The rest is found by taking 45% at once"),
)
def shares_rounded_together(before: Before[State], state: State) -> State:
    return before(state)._replace(carried=state.carried - state.carried * 45 // 100)


@misreads(
    "shares",
    ROUNDS,
    Phrase("Each share is rounded to the nearest whole number."),
    Phrase("Shares are rounded to nearest"),
)
def shares_rounded_to_nearest(before: Before[Shares], amount: int) -> Shares:
    return {place: (amount * percent + 50) // 100 for place, percent in PERCENT.items()}


@misreads(
    "shares",
    ROUNDS,
    Phrase("The sand is divided by 100 before it is multiplied by a percentage."),
    Phrase("Divides by 100 before multiplying"),
)
def divided_before_multiplying(before: Before[Shares], amount: int) -> Shares:
    return before(amount // 100 * 100)


@misreads(
    "scatter",
    LOST,
    Phrase("The shares that leave the grid are not taken from the rest."),
    Phrase("Sand blown outside stays in the rest"),
)
def lost_shares_stay_in_the_rest(before: Before[State], state: State) -> State:
    after = before(state)
    return after._replace(carried=after.carried + after.lost - state.lost)


@misreads(
    "drop",
    LOST,
    Phrase("A rest that leaves the grid is not counted."),
    Phrase("The rest is not counted off the grid"),
)
def lost_rest_not_counted(before: Before[State], state: State) -> State:
    return before(state)._replace(lost=state.lost)


@misreads(
    "shares",
    TABLE,
    Phrase("The shares of 10% and 1% have changed places."),
    Phrase("Shares of 10% and 1% are swapped"),
)
def ten_and_one_swapped(before: Before[Shares], amount: int) -> Shares:
    return {
        (-ahead if abs(ahead) == 1 else ahead, left): share for (ahead, left), share in before(amount).items()
    }


@misreads(
    "cell_of",
    TABLE,
    Phrase("The tables for going up and going down have changed places."),
    Phrase("Up and down patterns are swapped"),
)
def vertical_tables_swapped(before: Before[Cell], state: State, place: Place) -> Cell:
    return before(state._replace(direction=(-state.direction[0], state.direction[1])), place)


@misreads(
    "cell_of",
    TABLE,
    Phrase("The table is not turned: the sand always flies as for a step to the left."),
    Phrase("Sand pattern is never rotated"),
)
def table_never_turned(before: Before[Cell], state: State, place: Place) -> Cell:
    return before(state._replace(direction=LEFT), place)


@misreads("spiral", PATH, Phrase("The tornado spirals clockwise."), Phrase("Tornado spirals clockwise"))
def spirals_clockwise(before: Before[list[Cell]], size: int) -> list[Cell]:
    return [(size - 1 - row, column) for row, column in before(size)]


@misreads(
    "spiral",
    PATH,
    Phrase("The tornado stops at the top right, and leaves out the last leg."),
    Phrase("Tornado skips its last leg"),
)
def last_leg_missing(before: Before[list[Cell]], size: int) -> list[Cell]:
    return before(size)[: 1 - size]


@misreads(
    "spiral", PATH, Phrase("The tornado stops just before (1, 1)."), Phrase("Tornado stops one cell early")
)
def last_cell_missing(before: Before[list[Cell]], size: int) -> list[Cell]:
    return before(size)[:-1]


@misreads(
    "trace",
    PATH,
    Phrase("The last leg has N steps, so the tornado leaves the grid and blows lost sand back in."),
    Phrase("Tornado goes one cell too far"),
)
def last_leg_too_long(before: Before[Steps], case: Case) -> Steps:
    """The program keeps its lost sand on a border round the grid, and adds that up at the end."""
    rules, outside, heap = before.rules, (0, -1), 0
    for now, phase, state in before(case):
        yield Step(now, phase, state)
        if phase != "drop":
            landing = rules.shares(state.carried) if phase == "lift" else {STRAIGHT_AHEAD: state.carried}
            heap += sum(sand for place, sand in landing.items() if rules.cell_of(state, place) == outside)
    yield Step(now + 1, "lift", state := State(state.sand, outside, LEFT, heap, state.lost - heap))
    yield Step(now + 1, "scatter", state := rules.scatter(state))
    yield Step(now + 1, "drop", rules.drop(state))


@misreads(
    "lift",
    PILES,
    Phrase("No more than 1,000 is taken from a cell."),
    Phrase("At most 1,000 sand leaves a cell"),
)
def sand_capped(before: Before[State], state: State, cell: Cell) -> State:
    after = before(state, cell)
    return after._replace(carried=min(after.carried, MAX_SAND))
