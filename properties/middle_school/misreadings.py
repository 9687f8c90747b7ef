"""Known ways to get the rules of BOJ 21609 wrong."""

from oracles.grids import DOWN, Cell, Grid, at, cells, changed, moved
from oracles.middle_school.model import BLACK, EMPTY, RAINBOW, State
from oracles.middle_school.rules import Group
from properties.sharks.misread_rules import Before
from sharkcheck.problem.misreading import NoAnswer, misreads
from sharkcheck.problem.phrase import Phrase

Rank = tuple[int, int, int, int]

GROUP = Phrase(
    "A group is two blocks or more, of one colour and any rainbows, with at least one coloured block. "
    "A rainbow can be in groups of several colours."
)
ANCHOR = Phrase("A group's anchor is its first block in reading order that is not a rainbow.")
PICKS = Phrase(
    "The group with most blocks is taken; then most rainbows; "
    "then the highest row of its anchor; then the highest column."
)
EMPTIES = Phrase("A cleared cell is empty. It is neither a rainbow nor black, and joins nothing.")
FALLS = Phrase("Every block but a black one falls until it rests on a block or on the bottom edge.")
ORDER = Phrase(
    "After a group is cleared, the blocks fall, the grid turns anticlockwise, and they fall again."
)


@misreads(
    "groups",
    GROUP,
    Phrase("Only the first group to reach a rainbow has it, as when it stays marked as visited."),
    Phrase("A rainbow block joins only one group"),
)
def rainbow_used_once(before: Before[list[Group]], blocks: Grid) -> list[Group]:
    found = []
    for cell in cells(len(blocks)):
        if before.rules.is_coloured(at(blocks, cell)):
            found.append(before.rules.reach(blocks, cell))
            blocks = changed(blocks, dict.fromkeys(found[-1], BLACK))
    return list(filter(before.rules.is_large_enough, found))


@misreads(
    "is_coloured", GROUP, Phrase("Rainbows alone make a group."), Phrase("Rainbow blocks alone make a group")
)
def rainbows_alone_are_a_group(before: Before[bool], block: int) -> bool:
    return before(block) or block == RAINBOW


@misreads(
    "is_large_enough", GROUP, Phrase("A single block makes a group."), Phrase("A single block makes a group")
)
def single_block_is_a_group(before: Before[bool], group: Group) -> bool:
    return True


@misreads(
    "anchor",
    ANCHOR,
    Phrase("The anchor is the group's first block, even if that is a rainbow."),
    Phrase("A rainbow block can be the anchor"),
)
def rainbow_as_anchor(before: Before[Cell], blocks: Grid, group: Group) -> Cell:
    return min(group)


@misreads(
    "anchor",
    ANCHOR,
    Phrase("The anchor is the group's last coloured block."),
    Phrase("Last coloured block is the anchor"),
)
def last_block_as_anchor(before: Before[Cell], blocks: Grid, group: Group) -> Cell:
    return max(group, key=lambda cell: (at(blocks, cell) != RAINBOW, cell))


@misreads(
    "rank",
    PICKS,
    Phrase("Among equal groups, the one with the first anchor is taken."),
    Phrase("Ties go to the group that comes first"),
)
def first_anchor_wins(before: Before[Rank], blocks: Grid, group: Group) -> Rank:
    size, rainbows, row, column = before(blocks, group)
    return size, rainbows, -row, -column


@misreads(
    "rank",
    PICKS,
    Phrase("Among equal groups with anchors in one row, the leftmost is taken."),
    Phrase("Ties in a row go to the leftmost group"),
)
def leftmost_anchor_wins(before: Before[Rank], blocks: Grid, group: Group) -> Rank:
    size, rainbows, row, column = before(blocks, group)
    return size, rainbows, row, -column


@misreads(
    "rank",
    PICKS,
    Phrase("The anchor's column is compared before its row."),
    Phrase("Column is compared before row"),
)
def column_before_row(before: Before[Rank], blocks: Grid, group: Group) -> Rank:
    size, rainbows, row, column = before(blocks, group)
    return size, rainbows, column, row


@misreads(
    "rank",
    PICKS,
    Phrase("The number of rainbows is not compared."),
    Phrase("Rainbow counts are not compared"),
)
def rainbows_not_compared(before: Before[Rank], blocks: Grid, group: Group) -> Rank:
    size, _, row, column = before(blocks, group)
    return size, 0, row, column


@misreads(
    "clear",
    EMPTIES,
    Phrase("A cleared cell becomes a rainbow, as when it is set to 0."),
    Phrase("Cleared cells become rainbow blocks"),
)
def cleared_cell_is_a_rainbow(before: Before[State], state: State) -> State:
    if all(at(state.blocks, cell) == RAINBOW for cell in state.group):  # it would be cleared for ever
        raise NoAnswer
    return before(state)._replace(blocks=changed(state.blocks, dict.fromkeys(state.group, RAINBOW)))


@misreads(
    "clear",
    EMPTIES,
    Phrase("Nothing ever falls, as when a cleared cell is set to -1 and so is black."),
    Phrase("Blocks never fall into cleared cells"),
)
def cleared_cell_is_black(before: Before[State], state: State) -> State:
    return before(state)._replace(blocks=changed(state.blocks, dict.fromkeys(state.group, BLACK)))


@misreads(
    "joins",
    EMPTIES,
    Phrase("A group spreads through empty cells, and counts them as blocks."),
    Phrase("Empty cells join groups"),
)
def empty_cell_joins(before: Before[bool], block: int, colour: int) -> bool:
    return before(block, colour) or block == EMPTY


@misreads("can_drop", FALLS, Phrase("Black blocks fall too."), Phrase("Black blocks fall too"))
def black_blocks_fall(before: Before[bool], blocks: Grid, cell: Cell) -> bool:
    return before(changed(blocks, {cell: 1}) if at(blocks, cell) == BLACK else blocks, cell)


@misreads("can_drop", FALLS, Phrase("Rainbows do not fall."), Phrase("Rainbow blocks do not fall"))
def rainbows_do_not_fall(before: Before[bool], blocks: Grid, cell: Cell) -> bool:
    return before(blocks, cell) and at(blocks, cell) != RAINBOW


@misreads("fall", FALLS, Phrase("A block falls by one cell at most."), Phrase("Blocks fall only one cell"))
def falls_one_cell(before: Before[State], state: State) -> State:
    blocks = state.blocks
    for cell in reversed(cells(len(blocks))):
        if before.rules.can_drop(blocks, cell):
            blocks = changed(blocks, {cell: EMPTY, moved(cell, DOWN): at(blocks, cell)})
    return state._replace(blocks=blocks)


@misreads("turn", ORDER, Phrase("The grid turns clockwise."), Phrase("Grid rotates clockwise"))
def turns_clockwise(before: Before[State], state: State) -> State:
    return before(before(before(state)))


@misreads(
    "fall_again",
    ORDER,
    Phrase("The blocks do not fall again after the turn."),
    Phrase("No gravity after the rotation"),
)
def second_fall_missing(before: Before[State], state: State) -> State:
    return state
