"""BOJ 19237, one function for each phase. This file is the specification: keep it literal."""

from collections.abc import Iterator

from oracles.adult_shark.model import LAST_SECOND, Case, Heading, Preferences, Shark, Smell, State
from oracles.grids import DOWN, LEFT, RIGHT, UP, Cell, at, cells, is_inside, moved
from sharkcheck.problem.trace import Step, last


def ahead(cell: Cell, heading: Heading) -> Cell:
    return moved(cell, {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}[heading])


def start(case: Case) -> State:
    """Each shark marks its cell, at second 0."""
    places = {at(case.grid, cell): cell for cell in cells(len(case.grid))}
    sharks = (Shark(number, places[number], heading) for number, heading in enumerate(case.headings, 1))
    return mark(State(len(case.grid), tuple(sharks), ()), 0)


def options(shark: Shark, preferences: Preferences, size: int) -> list[Shark]:
    """The shark as it would be in each neighbouring cell, in the order of its line for its heading."""
    steps = [Shark(shark.number, ahead(shark.cell, way), way) for way in preferences[shark.heading - 1]]
    return [step for step in steps if is_inside(size, step.cell)]


def choose(shark: Shark, steps: list[Shark], owners: dict[Cell, int]) -> Shark:
    """Take the first step to a cell with no smell, or failing that to one with the shark's own."""
    free = [step for step in steps if step.cell not in owners]
    own = [step for step in steps if owners.get(step.cell) == shark.number]
    return (free or own)[0]


def move(state: State, case: Case) -> State:
    """1. All sharks choose from the same board. Each faces the way that it went."""
    owners = {smell.cell: smell.owner for smell in state.smell}
    sharks = [
        choose(shark, options(shark, case.preferences[shark.number - 1], state.size), owners)
        for shark in state.sharks
    ]
    return state._replace(sharks=tuple(sharks))


def expel(state: State) -> State:
    """2. Of the sharks in one cell, only the lowest number stays."""
    staying: dict[Cell, Shark] = {}
    for shark in sorted(state.sharks):
        staying.setdefault(shark.cell, shark)
    return state._replace(sharks=tuple(staying.values()))


def mark(state: State, second: int) -> State:
    """3. Each shark puts fresh smell on its cell, in place of any that is there."""
    smell = {old.cell: old for old in state.smell}
    for shark in state.sharks:
        smell[shark.cell] = Smell(shark.cell, shark.number, second)
    return state._replace(smell=tuple(sorted(smell.values())))


def fade(state: State, second: int, lifetime: int) -> State:
    """4. Smell that was made k seconds ago goes."""
    return state._replace(smell=tuple(smell for smell in state.smell if second - smell.made < lifetime))


def is_won(state: State) -> bool:
    return len(state.sharks) == 1


def seconds() -> range:
    return range(1, LAST_SECOND + 1)


def trace(case: Case) -> Iterator[Step[State]]:
    yield Step(0, "start", state := start(case))
    for second in seconds():
        yield Step(second, "move", state := move(state, case))
        yield Step(second, "expel", state := expel(state))
        yield Step(second, "mark", state := mark(state, second))
        yield Step(second, "fade", state := fade(state, second, case.lifetime))
        if is_won(state):
            return


def answer(case: Case) -> int:
    """The first second that ends with shark 1 alone, or -1 if none up to 1,000 does."""
    second, _, state = last(trace(case))
    return second if is_won(state) else -1
