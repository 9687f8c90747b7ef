"""Grids as lines of text.

Short plain cells are drawn close together, and one that differs is put in brackets. Other cells get ruled
boxes, in which a star marks a difference. Of a grid that is too large, only a window is drawn.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.lines import HALF, WIDTH, centred, excerpt, flush_right, wrap
from sharkcheck.drawing.signs import sign
from sharkcheck.i18n import _
from sharkcheck.problem.picture import Cell, Grid

At = tuple[int, int]

MOST_ROWS = 20
LONGEST_UNRULED = 7
WIDEST_BOX = 17
"""A longer sign is broken, rather than leave columns out."""
LONGEST_CELL = 60


class Drawn(NamedTuple):
    blocks: list[list[str]]
    """The lines of each grid."""
    fits_beside: bool
    note: str
    """What was left out, if anything was."""


def is_ruled(grids: Sequence[Grid]) -> bool:
    cells = {cell for grid in grids for row in grid for cell in row}
    return any(not isinstance(cell, str) or cell_len(plain(cell)) > LONGEST_UNRULED for cell in cells)


def draw_grids(grids: Sequence[Grid], origin: int, marked: Collection[At], focus: At, arrows: bool) -> Drawn:
    """Draw one grid, or two with their rows level. A window is put around `focus`."""
    height, length = extent(grids)
    if not length:
        return Drawn([[] for _grid in grids], True, "")
    ruled, margin = is_ruled(grids), len(str(origin + height - 1))
    signs = {cell: _signs(cell, ruled, arrows) for cell in {c for grid in grids for row in grid for c in row}}
    longest = max(
        [len(str(origin + length - 1)), *(cell_len(one) for ones in signs.values() for one in ones)]
    )
    stride = min(longest, WIDEST_BOX) + 1 if ruled else longest + 2
    in_half, in_whole = ((room - margin - 1) // stride for room in (HALF, WIDTH))
    rows = window(origin, height, MOST_ROWS, focus[0])
    columns = window(origin, length, in_whole if length <= in_whole or len(grids) < 2 else in_half, focus[1])

    def words(grid: Grid, row: int, column: int) -> list[str]:
        cells = grid[row - origin] if row - origin < len(grid) else ()
        found = signs[cells[column - origin]] if column - origin < len(cells) else []
        if (row, column) not in marked:
            return found
        return ["*", *found] if ruled else [f"[{flush_right(''.join(found), longest)}]"]

    shown = [[[words(grid, row, column) for column in columns] for row in rows] for grid in grids]
    note = window_note(rows, columns, height, length)
    if not ruled:
        blocks = [_unruled(cells, rows, columns, longest, margin) for cells in shown]
        return Drawn(blocks, len(columns) <= in_half, note)
    half, whole = ((room - margin - 1) // len(columns) - 1 for room in (HALF, WIDTH))
    width = min(max(half, longest), whole)
    wrapped = [[[wrap(cell, width) for cell in row] for row in cells] for cells in shown]
    heights = [max(len(cell) for row in level for cell in row) for level in zip(*wrapped, strict=True)]
    blocks = [_ruled(cells, rows, columns, heights, width, margin) for cells in wrapped]
    return Drawn(blocks, width == half, note)


def extent(grids: Sequence[Grid]) -> tuple[int, int]:
    """Return how many rows and columns it takes to hold any of these grids."""
    return max(map(len, grids)), max((len(row) for grid in grids for row in grid), default=0)


def window_note(rows: range, columns: range, height: int, length: int) -> str:
    """Say what part of a grid is shown, or return "" if it is shown whole."""
    if (len(rows), len(columns)) == (height, length):
        return ""
    sentence = _("Only rows {top}-{bottom} and columns {left}-{right} are shown, of {rows} x {columns}.")
    return sentence.format(
        top=rows.start,
        bottom=rows.stop - 1,
        left=columns.start,
        right=columns.stop - 1,
        rows=height,
        columns=length,
    )


def window(origin: int, size: int, most: int, focus: int) -> range:
    """Return the numbers of at most `most` rows or columns around `focus`."""
    start = max(origin, min(focus - most // 2, origin + size - most))
    return range(start, start + min(size, most))


def _signs(cell: Cell, ruled: bool, arrows: bool) -> list[str]:
    if not isinstance(cell, str):
        return [sign(item, arrows) for item in cell]
    return plain(excerpt(cell, LONGEST_CELL)).split() if ruled else [plain(cell)]


def _unruled(cells: list[list[list[str]]], rows: range, columns: range, width: int, margin: int) -> list[str]:
    def padded(text: str) -> str:
        return text if cell_len(text) > width else f" {flush_right(text, width)} "

    lines = [" " * (margin + 1) + "".join(padded(str(column)) for column in columns)]
    for number, row in zip(rows, cells, strict=True):
        lines.append(f"{number:>{margin}}|" + "".join(padded("".join(cell)) for cell in row))
    return [line.rstrip() for line in lines]


def _ruled(
    cells: list[list[list[str]]], rows: range, columns: range, heights: list[int], width: int, margin: int
) -> list[str]:
    rule = " " * margin + "+" + ("-" * width + "+") * len(columns)
    lines = [" " * margin + "".join(f" {column:^{width}}" for column in columns).rstrip(), rule]
    for number, row, height in zip(rows, cells, heights, strict=True):
        for line in range(height):
            texts = (cell[line] if line < len(cell) else "" for cell in row)
            label = "" if line else number
            lines.append(f"{label:>{margin}}|" + "".join(f"{centred(text, width)}|" for text in texts))
        lines.append(rule)
    return lines
