"""Misreadings of where the shark goes once the routes are compared, and of what it eats."""

from collections.abc import Callable
from itertools import accumulate

from impls.replication.immutable_state import GRID, UP, Choice, Route, Rules, hunt, shifted
from oracles.replication.model import SIZE, Cell, State
from properties.replication.misreadings.route import MOST, START, strides_of
from properties.replication.misreadings.swim import Phase, Play
from sharkcheck.problem.misreading import NoAnswer, misreads, variant_of
from sharkcheck.problem.phrase import Phrase

Choose = Callable[[Rules, State], Choice]
Meals = Callable[[State, Route], frozenset[Cell]]

ANYWAY = Phrase("When no route eats anything, the shark still takes the first route that stays on the grid.")
EAT = Phrase("The shark eats all the fish in each cell that it steps into.")
END = Phrase("The shark stays where its route ends, and starts from there in the next round.")


def _without_catch(choice: Choice, route: Route) -> Choice:
    return choice if choice.catch else Choice(0, route)


@misreads(
    "choose",
    ANYWAY,
    Phrase("The shark does not move when there is nothing to catch."),
    Phrase("Shark stays put with nothing to eat"),
)
def stays_without_catch(before: Choose, rules: Rules, state: State) -> Choice:
    return _without_catch(before(rules, state), ())


@misreads(
    "choose",
    ANYWAY,
    Phrase("With nothing to catch, no route is picked, and the program crashes."),
    Phrase("Crashes with nothing to eat"),
)
def crashes_without_catch(before: Choose, rules: Rules, state: State) -> Choice:
    choice = before(rules, state)
    if not choice.catch:
        raise NoAnswer
    return choice


@misreads(
    "choose",
    ANYWAY,
    Phrase("With nothing to catch, the shark heads straight up, whether or not there is room."),
    Phrase("Shark only goes up with nothing to eat"),
)
def walks_up_without_catch(before: Choose, rules: Rules, state: State) -> Choice:
    return _without_catch(before(rules, state), _walk(state.shark, [UP] * 3))


@variant_of(walks_up_without_catch)
def _stops_at_the_edge(before: Choose, rules: Rules, state: State) -> Choice:
    return _without_catch(
        before(rules, state), tuple(filter(GRID.__contains__, _walk(state.shark, [UP] * 3)))
    )


@variant_of(walks_up_without_catch, "hunt")
def _negative_rows_count_from_the_bottom(before: Phase, rules: Rules, state: State) -> State:
    """Index rows as Python's lists do. The shark eats in those rows, but is itself off the grid."""
    if rules.choose(rules, state).catch:
        return before(rules, state)
    route = _walk(state.shark, [UP] * 3)
    if route[-1][0] <= -SIZE:
        raise NoAnswer
    wrapped = Choice(0, tuple(((row - 1) % SIZE + 1, column) for row, column in route))
    return before(rules._replace(choose=lambda *_: wrapped), state)._replace(shark=route[-1])


@misreads(
    "hunt",
    ANYWAY,
    Phrase("With nothing to catch, the shark is put in the top left cell."),
    Phrase("Shark jumps to top left if no catch"),
)
def top_left_without_catch(before: Phase, rules: Rules, state: State) -> State:
    return before(rules, state) if rules.choose(rules, state).catch else state._replace(shark=(1, 1))


@misreads(
    "play",
    MOST,
    Phrase(
        "The best catch is not reset between rounds. Unless a route beats it, the old route is used again."
    ),
    Phrase("Best catch is not reset each round"),
)
def best_catch_not_reset(before: Play, rules: Rules, start: State, rounds: int) -> object:
    return before(_with_record(rules, lambda _, __, route: route), start, rounds)


@variant_of(best_catch_not_reset)
def _old_route_kept_as_directions(before: Play, rules: Rules, start: State, rounds: int) -> object:
    return before(
        _with_record(rules, lambda at, old, route: _walk(at, strides_of(old, route))), start, rounds
    )


def _with_record(rules: Rules, again: Callable[[Cell, Cell, Route], Route]) -> Rules:
    """Return rules for one game, in which the best route so far is not reset between rounds.

    `again` makes a route of the shark's cell, that record's start and that record's route.
    """
    records: list[tuple[Cell, Choice]] = []

    def choose(now: Rules, state: State) -> Choice:
        choice = rules.choose(now, state)
        if not records or choice.catch > records[-1][1].catch:
            records.append((state.shark, choice))
        start, best = records[-1]
        return Choice(best.catch, again(state.shark, start, best.route))

    return rules._replace(choose=choose)


def _walk(start: Cell, strides: list[tuple[int, int]]) -> Route:
    return tuple(accumulate(strides, shifted, initial=start))[1:]


@misreads(
    "meals",
    EAT,
    Phrase("The shark eats only in the last cell of its route."),
    Phrase("Shark eats only in its last cell"),
)
def eats_in_last_cell_only(before: Meals, state: State, route: Route) -> frozenset[Cell]:
    return before(state, route[-1:])


@misreads(
    "meals",
    START,
    Phrase("Fish in the starting cell are not eaten when the route comes back to it."),
    Phrase("Shark never eats in its starting cell"),
)
def start_not_eaten(before: Meals, state: State, route: Route) -> frozenset[Cell]:
    return before(state, route) - {state.shark}


@misreads(
    "hunt",
    START,
    Phrase("The shark eats the fish in its own cell, and leaves smell there, before it moves."),
    Phrase("Shark eats in its cell before moving"),
)
def start_eaten_at_once(before: Phase, rules: Rules, state: State) -> State:
    return before(rules, hunt(rules._replace(choose=lambda *_: Choice(0, (state.shark,))), state))


@misreads(
    "hunt",
    END,
    Phrase("The shark's cell is never updated: every hunt starts from its first cell."),
    Phrase("Shark's position is never updated"),
)
def shark_cell_not_updated(before: Phase, rules: Rules, state: State) -> State:
    return before(rules, state)._replace(shark=state.shark)
