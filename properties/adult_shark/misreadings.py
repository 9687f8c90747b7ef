"""Known ways to get the rules of BOJ 19237 wrong."""

from oracles.adult_shark.model import Case, Heading, Shark, State
from oracles.grids import Cell
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import misreads
from sharkcheck.problem.phrase import Phrase

Owners = dict[Cell, int]

LASTS = Phrase("Smell that is made in second t affects the moves of seconds t+1 to t+k.")
MARKS = Phrase("Each shark leaves fresh smell at the start and after every move, even on its own old smell.")
CHOOSES = Phrase(
    "A shark takes the first neighbour with no smell, in the order of its line. "
    "If there is none, it takes the first with its own smell."
)
FACES = Phrase("Headings 1 to 4 are ↑ ↓ ← →, and a shark faces the way that it last went.")
EXPELS = Phrase("Of the sharks in one cell, the lowest number stays. The smell that the others left remains.")
CUT_OFF = Phrase("The answer is -1 only if other sharks are still there after second 1,000.")


@misreads("fade", LASTS, Phrase("Smell goes one second too early."), Phrase("Smell fades a second early"))
def smell_fades_early(before: Before[State], state: State, second: int, lifetime: int) -> State:
    return before(state, second, lifetime - 1)


@misreads("fade", LASTS, Phrase("Smell goes one second too late."), Phrase("Smell fades a second late"))
def smell_fades_late(before: Before[State], state: State, second: int, lifetime: int) -> State:
    return before(state, second, lifetime + 1)


@misreads("fade", LASTS, Phrase("Smell never goes."), Phrase("Smell never fades"))
def smell_never_fades(before: Before[State], state: State, second: int, lifetime: int) -> State:
    return state


@misreads(
    "start",
    MARKS,
    Phrase("The sharks leave no smell on the cells where they start."),
    Phrase("No smell on the starting cells"),
)
def first_smell_missing(before: Before[State], case: Case) -> State:
    return before(case)._replace(smell=())


@misreads(
    "mark",
    MARKS,
    Phrase("A shark that returns to its own smell does not renew it."),
    Phrase("Shark's own smell is not renewed"),
)
def smell_not_renewed(before: Before[State], state: State, second: int) -> State:
    smell = {one.cell: one for one in (*before(state, second).smell, *state.smell)}
    return state._replace(smell=tuple(sorted(smell.values())))


@misreads(
    "choose",
    CHOOSES,
    Phrase("A shark takes a cell with its own smell as readily as one with none."),
    Phrase("Own smell is treated as no smell"),
)
def own_smell_as_good_as_none(
    before: Before[Shark], shark: Shark, steps: list[Shark], owners: Owners
) -> Shark:
    return before(shark, steps, {cell: owner for cell, owner in owners.items() if owner != shark.number})


@misreads(
    "choose",
    CHOOSES,
    Phrase("Of several cells with its own smell, a shark takes the last in its line."),
    Phrase("Own smell is tried in reverse order"),
)
def last_own_smell(before: Before[Shark], shark: Shark, steps: list[Shark], owners: Owners) -> Shark:
    is_surrounded = all(step.cell in owners for step in steps)
    return before(shark, steps[::-1] if is_surrounded else steps, owners)


@misreads(
    "choose",
    CHOOSES,
    Phrase("A shark whose neighbours all have smell stays where it is."),
    Phrase("Shark surrounded by smell stays put"),
)
def surrounded_shark_stays(before: Before[Shark], shark: Shark, steps: list[Shark], owners: Owners) -> Shark:
    return shark if all(step.cell in owners for step in steps) else before(shark, steps, owners)


@misreads(
    "choose",
    FACES,
    Phrase("A shark keeps its first heading for ever."),
    Phrase("Shark's heading never changes"),
)
def heading_never_changes(before: Before[Shark], shark: Shark, steps: list[Shark], owners: Owners) -> Shark:
    return before(shark, steps, owners)._replace(heading=shark.heading)


@misreads(
    "choose",
    FACES,
    Phrase("A shark keeps its heading when it goes back to its own smell."),
    Phrase("No turn when going back to own smell"),
)
def heading_kept_on_return(before: Before[Shark], shark: Shark, steps: list[Shark], owners: Owners) -> Shark:
    step = before(shark, steps, owners)
    return step._replace(heading=shark.heading) if step.cell in owners else step


@misreads(
    "ahead", FACES, Phrase("Headings 3 and 4 are taken for → and ←."), Phrase("Left and right are swapped")
)
def left_and_right_swapped(before: Before[Cell], cell: Cell, heading: Heading) -> Cell:
    return before(cell, {3: 4, 4: 3}.get(heading, heading))


@misreads("expel", EXPELS, Phrase("The highest number stays."), Phrase("Highest-numbered shark stays"))
def highest_number_stays(before: Before[State], state: State) -> State:
    return state._replace(sharks=tuple(sorted({shark.cell: shark for shark in state.sharks}.values())))


@misreads(
    "expel",
    EXPELS,
    Phrase("The smell of a shark goes with it when it is expelled."),
    Phrase("Expelled shark's smell is erased"),
)
def expelled_smell_removed(before: Before[State], state: State) -> State:
    after = before(state)
    left = {shark.number for shark in after.sharks}
    return after._replace(smell=tuple(smell for smell in after.smell if smell.owner in left))


@misreads(
    "seconds",
    CUT_OFF,
    Phrase("It prints -1 where the answer is exactly 1,000."),
    Phrase("Prints -1 when the answer is 1000"),
)
def stops_at_999(before: Before[range]) -> range:
    return before()[:-1]


@misreads(
    "seconds",
    CUT_OFF,
    Phrase("It plays second 1,001 too, and may print 1001."),
    Phrase("Runs on to second 1001"),
)
def stops_at_1001(before: Before[range]) -> range:
    return range(1, before().stop + 1)
