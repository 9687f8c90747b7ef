"""Misreadings of the cast and the clone."""

from impls.replication.immutable_state import Rules, merged, moved
from oracles.replication.model import Cell, Fish, School, State
from properties.replication.misreadings.swim import Phase, Play
from sharkcheck.problem.misreading import misreads, variant_of
from sharkcheck.problem.phrase import Phrase

COPY = Phrase("The clones have the cells and headings that the fish had at the start of this round.")
LAST = Phrase("The clones appear at the end of the round, after the hunt.")
ALL = Phrase("Every remembered fish is cloned, once, whatever else is in its cell.")


@misreads(
    "swim",
    COPY,
    Phrase("The clones are copies of the fish after they have swum."),
    Phrase("Fish are copied after they move"),
)
def clones_after_move(before: Phase, rules: Rules, state: State) -> State:
    swum = before(rules, state)
    return swum._replace(remembered=swum.fish)


@misreads(
    "swim",
    COPY,
    Phrase("A clone has its fish's old cell but its new heading, as if the copy shared the fish's object."),
    Phrase("Clones get the heading after the move"),
)
def clones_share_headings(before: Phase, rules: Rules, state: State) -> State:
    blocked = frozenset((*rules.shark_blocks(state), *rules.smell_blocks(state)))
    turned = merged(
        (Fish(fish.cell, after.heading), count)
        for fish, count in state.remembered
        for after in moved(rules.swimming, fish, blocked) or (fish,)
    )
    return before(rules, state._replace(remembered=turned))


@misreads(
    "hunt",
    COPY,
    Phrase("The clones are copies of the fish that survive the hunt."),
    Phrase("Only surviving fish are copied"),
)
def clones_after_hunt(before: Phase, rules: Rules, state: State) -> State:
    hunted = before(rules, state)
    return hunted._replace(remembered=hunted.fish)


@misreads(
    "hunt",
    LAST,
    Phrase("The clones are already on the grid when the shark hunts."),
    Phrase("Clones appear before the shark moves"),
)
def clones_before_shark(before: Phase, rules: Rules, state: State) -> State:
    return before(rules, rules.clone(rules, state))


@misreads(
    "clone", ALL, Phrase("No clones appear in cells with smell."), Phrase("No clones in cells with smell")
)
def no_clones_on_smell(before: Phase, rules: Rules, state: State) -> State:
    return before(rules, _forgetting(state, {cell for cell, _ in state.smell}))


@variant_of(no_clones_on_smell, "fade")
def _smell_has_not_faded_yet(before: Phase, rules: Rules, state: State) -> State:
    return before(rules, _forgetting(state, {cell for cell, _ in state.smell}))


@misreads(
    "clone", ALL, Phrase("No clones appear in the shark's cell."), Phrase("No clones in the shark's cell")
)
def no_clones_on_shark(before: Phase, rules: Rules, state: State) -> State:
    return before(rules, _forgetting(state, {state.shark}))


def _forgetting(state: State, cells: set[Cell]) -> State:
    return state._replace(remembered=tuple(group for group in state.remembered if group[0].cell not in cells))


@misreads(
    "clone",
    ALL,
    Phrase("The fish are remembered in a set, so equal fish get one clone between them."),
    Phrase("Identical fish get only one clone"),
)
def clones_in_set(before: Phase, rules: Rules, state: State) -> State:
    return before(rules, state._replace(remembered=tuple((fish, 1) for fish, _ in state.remembered)))


@misreads(
    "clone",
    ALL,
    Phrase("Fish with the same cell and heading become one, as in a set."),
    Phrase("Identical fish merge into one"),
)
def equal_fish_merge(before: Phase, rules: Rules, state: State) -> State:
    cloned = before(rules, state)
    return cloned._replace(fish=tuple((fish, 1) for fish, _ in cloned.fish))


@misreads(
    "play",
    COPY,
    Phrase("The fish are remembered only once, so every round clones those of the input."),
    Phrase("Always clones the input's fish"),
)
def clones_of_first_round(before: Play, rules: Rules, start: State, rounds: int) -> object:
    def cast(now: Rules, state: State) -> State:
        return rules.cast(now, state)._replace(remembered=start.fish)

    return before(rules._replace(cast=cast), start, rounds)


@misreads(
    "play",
    ALL,
    Phrase("The remembered fish are never cleared, so those of earlier rounds are cloned again."),
    Phrase("Clone list is never cleared"),
)
def clones_pile_up(before: Play, rules: Rules, start: State, rounds: int) -> object:
    pile: School = ()

    def cast(now: Rules, state: State) -> State:
        nonlocal pile
        state = rules.cast(now, state)
        pile = merged(pile + state.remembered)
        return state._replace(remembered=pile)

    return before(rules._replace(cast=cast), start, rounds)
