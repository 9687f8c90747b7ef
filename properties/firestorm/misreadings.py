"""Known ways to get the rules of BOJ 20058 wrong."""

from collections.abc import Iterator

from oracles.firestorm.model import Case, State
from oracles.grids import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Grid,
    at,
    cells,
    changed,
    distances,
    is_inside,
    moved,
    neighbours,
)
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import Crash, misreads
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step

Steps = Iterator[Step[State]]

TURNS = Phrase("Every cell of each square of side 2^L moves, as the square turns 90° clockwise.")
ALWAYS = Phrase("Ice melts in every round, even at level 0, which turns nothing.")
MELTS = Phrase(
    "A cell with ice loses 1 if fewer than three of its neighbours on the grid have ice. "
    "All are judged before any changes."
)
LUMP = Phrase(
    "The second answer is the number of cells in the largest lump that is joined through sides. "
    "A lone cell is a lump of 1, and no ice gives 0."
)
DEEP = Phrase("A lump can have 4,096 cells.")


@misreads(
    "clockwise", TURNS, Phrase("The squares turn anticlockwise."), Phrase("Squares rotate anticlockwise")
)
def turns_anticlockwise(before: Before[Cell], i: int, j: int, width: int) -> Cell:
    return width - 1 - j, i


@misreads(
    "clockwise",
    TURNS,
    Phrase("The four quarters of a square change places, but do not turn."),
    Phrase("Quarters move but do not rotate"),
)
def quarters_not_turned(before: Before[Cell], i: int, j: int, width: int) -> Cell:
    if not (half := width // 2):
        return i, j
    down, right = before(i // half, j // half, 2)
    return down * half + i % half, right * half + j % half


@misreads(
    "clockwise",
    TURNS,
    Phrase("Only the outer ring of each square turns."),
    Phrase("Only the outer ring rotates"),
)
def only_outer_ring_turns(before: Before[Cell], i: int, j: int, width: int) -> Cell:
    return before(i, j, width) if {i, j} & {0, width - 1} else (i, j)


@misreads(
    "trace",
    ALWAYS,
    Phrase("A round of level 0 is skipped, melting and all."),
    Phrase("No melting when L is 0"),
)
def level_zero_skipped(before: Before[Steps], case: Case) -> Steps:
    yield Step(0, "start", State(ice := case.ice, None))
    for now, level in enumerate(case.levels, 1):
        yield Step(now, "turn", State(ice := before.rules.turn(ice, level), level))
        yield Step(now, "melt", State(ice := before.rules.melt(ice) if level else ice, level))


@misreads(
    "melt",
    MELTS,
    Phrase("Cells melt one after another, so each sees what the earlier ones have lost."),
    Phrase("Ice melts cell by cell, not at once"),
)
def melts_in_place(before: Before[Grid], ice: Grid) -> Grid:
    for cell in cells(len(ice)):
        if before.rules.melts(ice, cell):
            ice = changed(ice, {cell: at(ice, cell) - 1})
    return ice


@misreads(
    "melts", MELTS, Phrase("A cell with no ice loses 1 too, and goes below 0."), Phrase("Ice goes below 0")
)
def ice_goes_negative(before: Before[bool], ice: Grid, cell: Cell) -> bool:
    return before(ice if at(ice, cell) > 0 else changed(ice, {cell: 1}), cell)


@misreads(
    "melts",
    MELTS,
    Phrase("A place off the grid counts as a neighbour with ice."),
    Phrase("Outside the grid counts as ice"),
)
def outside_counts_as_ice(before: Before[bool], ice: Grid, cell: Cell) -> bool:
    return before(ice, cell) and sum(at(ice, other) <= 0 for other in neighbours(len(ice), cell)) >= 2


@misreads(
    "melts",
    MELTS,
    Phrase("The grid wraps round when neighbours are counted."),
    Phrase("Neighbours wrap round the edge"),
)
def melting_wraps_round(before: Before[bool], ice: Grid, cell: Cell) -> bool:
    around = (moved(cell, way) for way in (UP, DOWN, LEFT, RIGHT))
    return before(ice, cell) and sum(ice[row % len(ice)][column % len(ice)] > 0 for row, column in around) < 3


@misreads(
    "melts",
    MELTS,
    Phrase("A cell with three icy neighbours melts too."),
    Phrase("Melts with three icy neighbours"),
)
def three_neighbours_melt(before: Before[bool], ice: Grid, cell: Cell) -> bool:
    return before(ice, cell) or (at(ice, cell) > 0 and len(before.rules.icy_neighbours(ice, cell)) == 3)


@misreads(
    "largest",
    LUMP,
    Phrase("A lone cell with ice is not counted as a lump."),
    Phrase("A lone cell is not counted as a lump"),
)
def lone_cell_is_no_lump(before: Before[int], ice: Grid) -> int:
    return 0 if (largest := before(ice)) == 1 else largest


@misreads(
    "largest",
    LUMP,
    Phrase("With no ice left, the second answer is 1."),
    Phrase("Largest lump is 1 when no ice is left"),
)
def no_ice_gives_one(before: Before[int], ice: Grid) -> int:
    return before(ice) or 1


@misreads("largest", LUMP, Phrase("With no ice left, it crashes."), Phrase("Crashes when no ice is left"))
def no_ice_crashes(before: Before[int], ice: Grid) -> int:
    if not (largest := before(ice)):
        raise Crash
    return largest


@misreads(
    "largest",
    LUMP,
    Phrase("A lump is measured by its amount of ice, and not by its cells."),
    Phrase("Lump is measured by ice, not cells"),
)
def lump_measured_by_amount(before: Before[int], ice: Grid) -> int:
    return max((sum(at(ice, cell) for cell in lump) for lump in before.rules.lumps(ice)), default=0)


@misreads(
    "lump", LUMP, Phrase("Cells that touch only at a corner are joined too."), Phrase("Lumps join diagonally")
)
def lumps_join_at_corners(before: Before[set[Cell]], ice: Grid, first: Cell) -> set[Cell]:
    def onward(cell: Cell) -> list[Cell]:
        around = (moved(cell, (down, right)) for down in (-1, 0, 1) for right in (-1, 0, 1))
        return [other for other in around if is_inside(len(ice), other) and at(ice, other) > 0]

    return set(distances(first, onward))


@misreads(
    "lump",
    DEEP,
    Phrase("It crashes on a lump of about 1,000 cells. Is a recursion too deep, or a queue too short?"),
    Phrase("Crashes on a large lump"),
)
def large_lump_crashes(before: Before[set[Cell]], ice: Grid, first: Cell) -> set[Cell]:
    if len(lump := before(ice, first)) >= 1000:
        raise Crash
    return lump
