"""Misreadings of which routes the shark has, and how it compares them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, permutations

from impls.replication.immutable_state import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Choice,
    Crowds,
    Offset,
    Route,
    Routing,
    Rules,
    Scoring,
    longer,
    strides,
)
from oracles.replication.model import Cell, School, State
from properties.sharks.compass import WAYS
from sharkcheck.drawing.signs import ARROWS
from sharkcheck.problem.misreading import Misreading, misreads
from sharkcheck.problem.phrase import Phrase

Routes = Callable[[Cell, Sequence[Offset]], Sequence[Route]]
Scorings = Callable[[Cell, Sequence[Route]], Sequence[Scoring]]
Round = Callable[[Rules, State], Iterator[tuple[str, State]]]

TIES = Phrase("Among equal routes the shark takes the first, step by step, with up < left < down < right.")
THREE = Phrase("The shark makes exactly three steps.")
REVISIT = Phrase("A route may enter a cell twice. The second visit finds it empty.")
START = Phrase("A route may come back to the starting cell. Only then are the fish there counted and eaten.")
MOST = Phrase("The shark takes the whole route that eats the most fish, as they are after the swim.")


def _ties(order: Sequence[Offset], id: str | None = None) -> Misreading:
    (a, one), (b, two), (c, three), (d, four) = (WAYS[stride] for stride in order)
    does = Phrase(
        "Equal routes are ranked by {one} < {two} < {three} < {four}.",
        one=one,
        two=two,
        three=three,
        four=four,
    )
    title = Phrase("Tied routes are ranked {order}", order=" ".join(ARROWS[stride] for stride in order))
    return Misreading(
        id or f"ties-{a}-{b}-{c}-{d}", does, TIES, "routing.strides", lambda _: order, title=title
    )


ties_up_down_left_right = _ties((UP, DOWN, LEFT, RIGHT))
ties_clockwise = _ties((UP, RIGHT, DOWN, LEFT), "ties-clockwise")


@misreads(
    "routing.pick",
    TIES,
    Phrase("The last of the equal routes wins, as with >= in place of >."),
    Phrase("Last of the tied routes wins"),
)
def ties_take_last(_: object, catches: Sequence[int]) -> int:
    return len(catches) - 1 - catches[::-1].index(max(catches))


def other_ties() -> list[Misreading]:
    """Yield every other order of the four directions. The reverse of the right one is `ties-take-last`."""
    taken = [strides(), strides()[::-1], ties_up_down_left_right.instead(None), ties_clockwise.instead(None)]
    return [_ties(order) for order in permutations(strides()) if order not in taken]


@misreads(
    "routing.routes",
    THREE,
    Phrase("The shark makes only two steps."),
    Phrase("Shark moves two cells, not three"),
)
def shark_takes_two_steps(before: Routes, start: Cell, order: Sequence[Offset]) -> Sequence[Route]:
    return list(dict.fromkeys(route[:-1] for route in before(start, order)))


@misreads(
    "routing.routes",
    THREE,
    Phrase("The shark makes four steps."),
    Phrase("Shark moves four cells, not three"),
)
def shark_takes_four_steps(before: Routes, start: Cell, order: Sequence[Offset]) -> Sequence[Route]:
    return longer(start, before(start, order), order)


@misreads(
    "routing.routes",
    THREE,
    Phrase("The shark stops after one or two steps if a third would eat no more."),
    Phrase("Shark may stop before three steps"),
)
def shark_stops_early(before: Routes, start: Cell, order: Sequence[Offset]) -> Sequence[Route]:
    return list(dict.fromkeys(way[: nth + 1] for way in before(start, order) for nth in range(len(way))))


@misreads(
    "routing.routes",
    TIES,
    Phrase("Equal routes are ranked by their last step first."),
    Phrase("Ties are broken by the last step first"),
)
def ties_by_last_step(before: Routes, start: Cell, order: Sequence[Offset]) -> Sequence[Route]:
    return sorted(before(start, order), key=lambda way: [*map(order.index, reversed(strides_of(start, way)))])


def strides_of(start: Cell, route: Route) -> list[Offset]:
    return [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise((start, *route))]


@misreads(
    "routing.routes",
    REVISIT,
    Phrase("The shark never steps into the same cell twice in one hunt."),
    Phrase("Shark may not revisit a cell"),
)
def revisit_forbidden(before: Routes, start: Cell, order: Sequence[Offset]) -> Sequence[Route]:
    return [route for route in before(start, order) if len(set(route)) == len(route)]


@misreads(
    "routing.routes",
    START,
    Phrase("The shark never steps back into the cell where its hunt began."),
    Phrase("Shark may not return to its start"),
)
def start_forbidden(before: Routes, start: Cell, order: Sequence[Offset]) -> Sequence[Route]:
    return [route for route in before(start, order) if start not in route]


@misreads(
    "routing.scorings",
    REVISIT,
    Phrase(
        "Backing out of a second visit clears the cell's visited flag, although the first visit is still on "
        "the route. Later routes then count that cell again."
    ),
    Phrase("Visited flag is cleared too early"),
)
def visited_flag_cleared_early(_: object, start: Cell, routes: Sequence[Route]) -> Sequence[Scoring]:
    visited: set[Cell] = set()
    scorings: list[Scoring] = [()]
    for last, route in pairwise([(), *routes]):
        shared = max(nth for nth in range(len(route) + 1) if last[:nth] == route[:nth])
        visited -= set(last[shared:])
        scoring = list(scorings[-1][:shared])
        for cell in route[shared:]:
            scoring.append(None if cell in visited else cell)
            visited.add(cell)
        scorings.append(tuple(scoring))
    return scorings[1:]


@misreads(
    "routing.scorings",
    REVISIT,
    Phrase("A route that enters a cell twice is credited with its fish twice."),
    Phrase("Revisited cell's fish count twice"),
)
def revisit_scored_twice(_: object, start: Cell, routes: Sequence[Route]) -> Sequence[Scoring]:
    return routes


@misreads(
    "routing.scorings",
    START,
    Phrase(
        "The starting cell is marked as visited, so a route that returns to it gets no credit for its fish."
    ),
    Phrase("Routes ignore the starting cell's fish"),
)
def start_not_scored(before: Scorings, start: Cell, routes: Sequence[Route]) -> Sequence[Scoring]:
    return [tuple(None if cell == start else cell for cell in scoring) for scoring in before(start, routes)]


@misreads(
    "routing.plan",
    MOST,
    Phrase("The shark picks each step for that step's own catch, without looking ahead."),
    Phrase("Shark picks each step greedily"),
)
def shark_greedy(_: object, routing: Routing, start: Cell, crowds: Crowds) -> Choice:
    in_cell: dict[Cell | None, int] = dict(crowds)
    ways = _scored(routing, start)
    chosen = Choice(0, ())
    while onward := [(way, scoring) for way, scoring in ways if len(way) > len(chosen.route)]:
        nth = len(chosen.route)
        catches = [in_cell.get(scoring[nth], 0) for _, scoring in onward]
        best = routing.pick(catches)
        chosen = Choice(chosen.catch + catches[best], onward[best][0][: nth + 1])
        ways = [(way, scoring) for way, scoring in onward if way[nth] == chosen.route[nth]]
    return chosen


@lru_cache(maxsize=1 << 10)
def _scored(routing: Routing, start: Cell) -> list[tuple[Route, Scoring]]:
    ways = routing.routes(start, routing.strides())
    return list(zip(ways, routing.scorings(start, ways), strict=True))


@misreads(
    "crowds",
    MOST,
    Phrase("Routes are compared by how many of their cells have fish, not by how many fish."),
    Phrase("Routes count cells, not fish"),
)
def route_counts_cells(before: Callable[[School], Crowds], fish: School) -> Crowds:
    return tuple((cell, 1) for cell, _ in before(fish))


@misreads(
    "crowds",
    MOST,
    Phrase("When routes are compared, fish with the same cell and heading count as one."),
    Phrase("Routes count identical fish as one"),
)
def route_counts_headings(before: Callable[[School], Crowds], fish: School) -> Crowds:
    return before(tuple((kind, 1) for kind, _ in fish))


@misreads(
    "play_round",
    MOST,
    Phrase("The shark picks its route by where the fish were before they swam."),
    Phrase("Route is chosen before the fish move"),
)
def route_scored_before_move(before: Round, rules: Rules, state: State) -> object:
    return before(rules._replace(crowds=lambda _: rules.crowds(state.fish)), state)
