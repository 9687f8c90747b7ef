"""BOJ 23290 as pictures.

A trace may come from a misreading, so a caption says what the states show, not what the rules would do.
"""

from itertools import pairwise

from oracles.replication.model import SIZE, Cell, State, Step, population
from oracles.replication.rules import AHEAD
from properties.sharks.board import BOARD, Board, BoardFrame, Swimmer, Tile, grid, picture_of, pictured
from sharkcheck.problem.narration import Narration
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.trace import Trace

_ROUTE = Phrase("the steps of the shark's route")
_REMEMBERED = Phrase("the remembered fish and route")
_NOWHERE = (0, 0)
_WAYS = {(-1, 0): Phrase("up"), (0, -1): Phrase("left"), (1, 0): Phrase("down"), (0, 1): Phrase("right")}


def board(step: Step[State]) -> Board:
    state = step.state
    route = state.route if step.phase == "hunt" else ()
    smell = dict(state.smell)
    fish: dict[Cell, list[Swimmer]] = {}
    for (cell, heading), count in state.fish:
        fish.setdefault(cell, []).append(Swimmer(AHEAD[heading], count))

    def tile(cell: Cell) -> Tile:
        return Tile(
            fish=tuple(fish.get(cell, ())),
            shark=Swimmer(None) if cell == state.shark else None,
            smell=smell.get(cell),
            marks=tuple(nth for nth, entered in enumerate(route, 1) if entered == cell),
        )

    return Board(grid(SIZE, 1, tile), 1, _ROUTE)


def picture(step: Step[State]) -> Picture:
    """Return the whole state: the board, and grids for the parts that the board does not show."""
    state = step.state
    shown = picture_of(board(step))
    unshown = State(state.remembered, _NOWHERE, route=() if step.phase == "hunt" else state.route)
    hidden = picture_of(board(Step(step.round, "hunt", unshown)))
    return Picture({**shown.grids, _REMEMBERED: hidden.grids[BOARD]}, origin=1, legend=shown.legend)


def frames(trace: Trace) -> list[BoardFrame]:
    return [
        BoardFrame(
            step.round, step.phase, board(step), _caption(before.state, step), population(step.state.fish)
        )
        for before, step in pairwise([trace[0], *trace])
    ]


def _caption(before: State, step: Step[State]) -> Phrase:
    after = step.state
    match step.phase:
        case "cast":
            return Phrase("The spell remembers {count:,} fish.", count=population(after.remembered))
        case "swim":
            return Phrase("The fish swim.")
        case "hunt":
            return _hunt(before, after)
        case "fade":
            return _fade(before, after)
        case "clone":
            return Phrase(
                "Cloning adds {count:,} fish.", count=population(after.fish) - population(before.fish)
            )
    return Phrase("The grid holds {count:,} fish.", count=population(after.fish))


def _hunt(before: State, after: State) -> Phrase:
    if not after.route:
        return Phrase("The shark stays where it is.")
    steps = [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise([before.shark, *after.route])]
    eaten = _in_all(before) - _in_all(after)
    if len(steps) != 3 or eaten < 0 or not set(steps) <= set(_WAYS):
        return Phrase("The shark goes from {start} to {end}.", start=before.shark, end=after.route[-1])
    one, two, three = (_WAYS[step] for step in steps)
    if not eaten:
        return Phrase("The shark goes {one}, {two}, {three} and eats nothing.", one=one, two=two, three=three)
    return Phrase(
        "The shark goes {one}, {two}, {three} and eats {count:,} fish.",
        one=one,
        two=two,
        three=three,
        count=eaten,
    )


def _in_all(state: State) -> int:
    """Count the remembered fish too, since a misreading may clone them during the hunt."""
    return population(state.fish) + population(state.remembered)


def _fade(before: State, after: State) -> Phrase:
    gone = sorted(dict(before.smell).keys() - dict(after.smell).keys())
    if not gone:
        return Phrase("No smell goes.")
    return Phrase("The smell goes from {cells}.", cells=", ".join(map(str, gone)))


NARRATION = Narration(
    lambda trace: pictured(frames(trace)),
    total=Phrase("Fish"),
    phases={
        "start": Phrase("start"),
        "cast": Phrase("cast"),
        "swim": Phrase("swim"),
        "hunt": Phrase("hunt"),
        "fade": Phrase("fade"),
        "clone": Phrase("clone"),
    },
)
