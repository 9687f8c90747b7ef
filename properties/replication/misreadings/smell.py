"""Misreadings of where smell appears, and of how long it blocks."""

from collections.abc import Callable, Iterable

from impls.replication.immutable_state import GRID, Route, Rules
from oracles.replication.model import Case, Cell, State
from properties.replication.misreadings.swim import Blocks, Play
from sharkcheck.problem.misreading import misreads, variant_of
from sharkcheck.problem.phrase import Phrase

Scent = Callable[[State, Route, frozenset[Cell]], dict[Cell, int]]
Lingers = Callable[[int], bool]

LASTS = Phrase("Smell made in round t keeps fish out in rounds t+1 and t+2, and no longer.")
WHERE = Phrase("Smell appears in each cell where the shark ate, and nowhere else.")
RENEW = Phrase("Eating in a cell again makes new smell there, which blocks the next two rounds.")


@misreads(
    "lingers",
    LASTS,
    Phrase("Smell goes a round too soon: it blocks only one swim."),
    Phrase("Smell fades a round early"),
)
def smell_lasts_one_round(before: Lingers, age: int) -> bool:
    return before(age + 1)


@misreads(
    "lingers",
    LASTS,
    Phrase("Smell goes a round too late: it blocks three swims."),
    Phrase("Smell fades a round late"),
)
def smell_lasts_three_rounds(before: Lingers, age: int) -> bool:
    return before(age - 1)


@misreads("lingers", LASTS, Phrase("Smell is never removed."), Phrase("Smell never fades"))
def smell_never_fades(*_: object) -> bool:
    return True


@misreads(
    "smell_blocks",
    LASTS,
    Phrase("Smell lets fish in during the next round, and blocks only the one after."),
    Phrase("Smell starts to block a round late"),
)
def smell_starts_late(before: Blocks, state: State) -> Iterable[Cell]:
    return before(state._replace(smell=tuple((cell, age) for cell, age in state.smell if age > 1)))


@variant_of(smell_starts_late, "play")
def _new_smell_leaves_the_old(before: Play, rules: Rules, start: State, rounds: int) -> object:
    """Keep a set of cells for each round, so that eating in a cell again does not hide its older smell."""
    made: list[list[Cell]] = [[], []]

    def hunt(now: Rules, state: State) -> State:
        state = rules.hunt(now, state)
        made.append([cell for cell, age in state.smell if age == 0])
        return state

    def smell_blocks(state: State) -> Iterable[Cell]:
        return rules.smell_blocks(state._replace(smell=tuple((cell, 2) for cell in made[-2])))

    return before(rules._replace(hunt=hunt, smell_blocks=smell_blocks), start, rounds)


@misreads(
    "smell_blocks",
    LASTS,
    Phrase("Smell keeps no fish out: it is ignored, or gone before the next swim."),
    Phrase("Smell does not block fish"),
)
def smell_does_not_block(*_: object) -> Iterable[Cell]:
    return ()


@misreads(
    "scent",
    WHERE,
    Phrase("The shark leaves smell in all three cells, even those where it ate nothing."),
    Phrase("Smell is left even in cells with no fish"),
)
def smell_on_empty_cells(
    before: Scent, state: State, route: Route, meals: frozenset[Cell]
) -> dict[Cell, int]:
    return before(state, route, meals.union(route))


@misreads(
    "scent",
    WHERE,
    Phrase("If the shark eats anywhere on its route, all three cells get smell."),
    Phrase("One meal puts smell on the whole route"),
)
def smell_on_whole_route(
    before: Scent, state: State, route: Route, meals: frozenset[Cell]
) -> dict[Cell, int]:
    return before(state, route, meals and meals.union(route))


@misreads(
    "scent",
    RENEW,
    Phrase("Smell that is already in a cell keeps its age when the shark eats there again."),
    Phrase("Eating again does not renew smell"),
)
def smell_not_refreshed(before: Scent, state: State, route: Route, meals: frozenset[Cell]) -> dict[Cell, int]:
    return before(state, route, meals) | dict(state.smell)


@misreads(
    "scent",
    RENEW,
    Phrase("New smell is added to what is left of the old, so it lasts longer."),
    Phrase("New smell is added to the old"),
)
def smell_adds_up(before: Scent, state: State, route: Route, meals: frozenset[Cell]) -> dict[Cell, int]:
    return _added(before(state, route, meals), state, counted_from=3)


@variant_of(smell_adds_up)
def _fade_comes_first(before: Scent, state: State, route: Route, meals: frozenset[Cell]) -> dict[Cell, int]:
    return _added(before(state, route, meals), state, counted_from=2)


def _added(new: dict[Cell, int], state: State, counted_from: int) -> dict[Cell, int]:
    """Smell that has more time left than new smell has an age below 0."""
    return new | {cell: age - counted_from for cell, age in state.smell if cell in new}


@misreads(
    "opening",
    WHERE,
    Phrase("Every cell starts with smell, as if the shark had eaten there in round 0."),
    Phrase("Every cell starts with smell"),
)
def smell_from_round_zero(before: Callable[[Case], State], case: Case) -> State:
    return before(case)._replace(smell=tuple((cell, 1) for cell in sorted(GRID)))


@variant_of(smell_from_round_zero)
def _rounds_counted_from_zero(before: Callable[[Case], State], case: Case) -> State:
    return before(case)._replace(smell=tuple((cell, 0) for cell in sorted(GRID)))
