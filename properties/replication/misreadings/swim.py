"""Misreadings of the swim."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from impls.replication.immutable_state import GRID, Rules, merged
from oracles.replication.model import Cell, Fish, Heading, State
from properties.sharks.turning import TURN, Tries
from sharkcheck.problem.misreading import NoAnswer, misreads
from sharkcheck.problem.phrase import Phrase

Phase = Callable[[Rules, State], State]
Play = Callable[[Rules, State, int], Iterator[tuple[int, str, State]]]
Blocks = Callable[[State], Iterable[Cell]]
Trapped = Callable[[Fish, Sequence[Heading]], Sequence[Fish]]

KEEP = Phrase("A fish that turns keeps its new heading.")
STAY = Phrase("A fish with nowhere to go stays where it is, with the heading that it had.")
SHARK = Phrase("Fish cannot enter the one cell where the shark is now.")
LEAVE = Phrase("Smell and the shark keep fish out of a cell. Fish that are already there swim as usual.")


@misreads(
    "swimming.tries",
    TURN,
    Phrase("A fish tries only seven of the eight headings."),
    Phrase("Fish try only seven headings"),
)
def seven_headings_tried(before: Tries, heading: Heading) -> Sequence[Heading]:
    return before(heading)[:7]


@misreads(
    "swimming.arrive",
    KEEP,
    Phrase("A fish turns to find its way, but its new heading is not saved."),
    Phrase("Fish's new heading is not saved"),
)
def turn_not_kept(before: Callable[[Fish, Cell, Heading], Fish], fish: Fish, cell: Cell, _: Heading) -> Fish:
    return before(fish, cell, fish.heading)


@misreads(
    "swimming.trapped",
    STAY,
    Phrase("A trapped fish is left facing the last heading that it tried."),
    Phrase("Trapped fish keep the last heading tried"),
)
def trapped_fish_turned(before: Trapped, fish: Fish, tried: Sequence[Heading]) -> Sequence[Fish]:
    return before(Fish(fish.cell, tried[-1]), tried)


@misreads(
    "swimming.trapped",
    STAY,
    Phrase("A trapped fish turns nine times, and ends one turn past its heading."),
    Phrase("Trapped fish turn once too often"),
)
def trapped_fish_overturned(before: Trapped, fish: Fish, tried: Sequence[Heading]) -> Sequence[Fish]:
    return before(Fish(fish.cell, tried[1 % len(tried)]), tried)


@misreads(
    "swimming.trapped",
    STAY,
    Phrase("A trapped fish is lost: it is never put on the new grid."),
    Phrase("Trapped fish vanish"),
)
def trapped_fish_vanish(*_: object) -> Sequence[Fish]:
    return ()


@misreads(
    "swimming.trapped",
    STAY,
    Phrase("A trapped fish turns for ever, or makes the program crash."),
    Phrase("Hangs or crashes on a trapped fish"),
)
def trapped_fish_never_stop(*_: object) -> Sequence[Fish]:
    raise NoAnswer


@misreads(
    "shark_blocks",
    SHARK,
    Phrase("Fish swim into the shark's cell as if it were free."),
    Phrase("Fish enter the shark's cell"),
)
def shark_does_not_block(*_: object) -> Iterable[Cell]:
    return ()


@misreads(
    "shark_blocks",
    SHARK,
    Phrase("The shark keeps fish out of its whole row and its whole column."),
    Phrase("Shark blocks its whole row and column"),
)
def shark_blocks_row_and_column(before: Blocks, state: State) -> Iterable[Cell]:
    return [cell for row, column in before(state) for cell in GRID if cell[0] == row or cell[1] == column]


@misreads(
    "play",
    SHARK,
    Phrase("Fish avoid the cell where the shark began, not the one where it is."),
    Phrase("Fish avoid only the shark's first cell"),
)
def shark_blocks_first_cell_only(before: Play, rules: Rules, start: State, rounds: int) -> object:
    return before(rules._replace(shark_blocks=lambda _: rules.shark_blocks(start)), start, rounds)


@misreads(
    "play",
    SHARK,
    Phrase("The cell where the shark began stays blocked after it has left."),
    Phrase("Shark's first cell stays blocked"),
)
def first_cell_blocked(before: Play, rules: Rules, start: State, rounds: int) -> object:
    return before(
        rules._replace(shark_blocks=lambda now: (start.shark, *rules.shark_blocks(now))), start, rounds
    )


@misreads(
    "swim",
    Phrase("In every round, each fish that can move swims one cell."),
    Phrase("No fish ever moves: the swim's result is lost, or every cell is taken to be blocked."),
    Phrase("Fish never move"),
)
def fish_never_swim(_before: Phase, _rules: Rules, state: State) -> State:
    return state


@misreads(
    "swim",
    LEAVE,
    Phrase("Fish in the shark's cell do not swim."),
    Phrase("Fish in the shark's cell do not move"),
)
def fish_under_shark_stay(before: Phase, rules: Rules, state: State) -> State:
    return _swim_except(before, rules, state, {state.shark})


@misreads(
    "swim",
    LEAVE,
    Phrase("Fish in a cell with smell do not swim."),
    Phrase("Fish in a cell with smell do not move"),
)
def fish_on_smell_stay(before: Phase, rules: Rules, state: State) -> State:
    return _swim_except(before, rules, state, {cell for cell, _ in state.smell})


def _swim_except(swim: Phase, rules: Rules, state: State, cells: set[Cell]) -> State:
    still = tuple(group for group in state.fish if group[0].cell in cells)
    swum = swim(rules, state._replace(fish=tuple(group for group in state.fish if group not in still)))
    return swum._replace(fish=merged(swum.fish + still))
