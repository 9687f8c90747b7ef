"""Known ways to get the rules of BOJ 16236 wrong."""

from oracles.baby_shark.model import SHARK, Case, State
from oracles.grids import Cell, cells
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import NoAnswer, misreads
from sharkcheck.problem.phrase import Phrase

Food = dict[Cell, int]

NEAREST = Phrase(
    "The shark takes the nearest fish. Among equals it takes the topmost, and then the leftmost."
)
SIZES = Phrase(
    "The shark eats only smaller fish. It passes through those of its own size, but not through larger ones."
)
MARKER = Phrase("The 9 only marks where the shark starts. That cell is empty, and the shark may outgrow 9.")
GROWS = Phrase(
    "The shark grows by 1, with no limit, after as many meals as its size, and then counts from 0."
)
ENDS = Phrase("Each step takes a second, and eating takes none. The shark stops when no food is in reach.")


@misreads(
    "choose",
    NEAREST,
    Phrase("It takes the first fish that a search finds, going up, left, right and down."),
    Phrase("Eats the first fish that BFS finds"),
)
def first_fish_found(before: Before[State], state: State, food: Food) -> State:
    return state._replace(prey=next(iter(food)))


@misreads(
    "choose",
    NEAREST,
    Phrase("Among equally near fish, the column is compared before the row."),
    Phrase("Column is compared before row"),
)
def column_before_row(before: Before[State], state: State, food: Food) -> State:
    return state._replace(prey=min(food, key=lambda cell: (food[cell], cell[::-1])))


@misreads(
    "choose",
    NEAREST,
    Phrase("Among the nearest fish of the top row, the rightmost is taken."),
    Phrase("Ties in a row go to the rightmost fish"),
)
def rightmost_fish(before: Before[State], state: State, food: Food) -> State:
    return state._replace(prey=min(food, key=lambda cell: (food[cell], cell[0], -cell[1])))


@misreads(
    "is_wall",
    SIZES,
    Phrase("A fish of the shark's own size blocks its way."),
    Phrase("Cannot pass a fish of equal size"),
)
def equal_fish_block(before: Before[bool], state: State, cell: Cell) -> bool:
    return before(state._replace(size=state.size - 1), cell)


@misreads(
    "is_food",
    SIZES,
    Phrase("A fish of the shark's own size is eaten too."),
    Phrase("Eats fish of equal size"),
)
def equal_fish_eaten(before: Before[bool], state: State, cell: Cell) -> bool:
    return before(state._replace(size=state.size + 1), cell)


@misreads(
    "is_wall", SIZES, Phrase("The shark passes through larger fish."), Phrase("Passes through larger fish")
)
def larger_fish_passed(before: Before[bool], state: State, cell: Cell) -> bool:
    return False


@misreads(
    "seek",
    SIZES,
    Phrase("A fish in reach is measured in rows plus columns, with no detour round larger fish."),
    Phrase("Uses Manhattan distance"),
)
def detours_ignored(before: Before[Food], state: State) -> Food:
    return {cell: abs(cell[0] - state.shark[0]) + abs(cell[1] - state.shark[1]) for cell in before(state)}


@misreads(
    "start",
    MARKER,
    Phrase("The 9 is left on the grid, where it blocks the shark and is later eaten."),
    Phrase("The 9 is left on the grid"),
)
def nine_left_behind(before: Before[State], case: Case) -> State:
    return before(case)._replace(fish=case.grid)


@misreads(
    "seek",
    MARKER,
    Phrase("It hangs or crashes once the size is 10, as when the shark takes its own 9 for a fish."),
    Phrase("Hangs or crashes at size 10"),
)
def shark_eats_itself(before: Before[Food], state: State) -> Food:
    if state.size > SHARK:
        raise NoAnswer
    return before(state)


@misreads(
    "grow", GROWS, Phrase("The shark stops growing at size 6."), Phrase("Shark stops growing at size 6")
)
def size_capped(before: Before[State], state: State) -> State:
    return before(state) if state.size < 6 else state


@misreads(
    "grow",
    GROWS,
    Phrase("The count of meals does not return to 0 when the shark grows."),
    Phrase("Meal count is not reset on growing"),
)
def meals_not_reset(before: Before[State], state: State) -> State:
    return before(state)._replace(meals=state.meals)


@misreads("grow", GROWS, Phrase("The shark grows one meal too late."), Phrase("Shark grows one meal late"))
def grows_late(before: Before[State], state: State) -> State:
    return before(state._replace(meals=state.size)) if state.meals > state.size else state


@misreads("eat", ENDS, Phrase("Each meal takes a second more."), Phrase("Eating takes an extra second"))
def meal_takes_a_second(before: Before[State], state: State, food: Food) -> State:
    return before(state._replace(seconds=state.seconds + 1), food)


@misreads(
    "seek",
    ENDS,
    Phrase("It crashes or never ends if smaller fish are left, but all are out of reach."),
    Phrase("Hangs or crashes on unreachable fish"),
)
def waits_for_walled_off_fish(before: Before[Food], state: State) -> Food:
    food = before(state)
    if not food and any(before.rules.is_food(state, cell) for cell in cells(len(state.fish))):
        raise NoAnswer
    return food
