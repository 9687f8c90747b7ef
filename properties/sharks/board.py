"""A board of fish, a shark and smell, and how it becomes a Picture."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from sharkcheck.problem import narration
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.picture import Direction as Direction
from sharkcheck.problem.picture import Icon, Item, Kind, Name, Picture


class Swimmer(NamedTuple):
    """Fish that share a cell and a heading."""

    direction: Direction | None
    """None if it is not known."""
    many: int = 1
    number: int | None = None


class Tile(NamedTuple):
    fish: tuple[Swimmer, ...] = ()
    shark: Swimmer | None = None
    smell: int | None = None
    """Its age."""
    marks: tuple[int, ...] = ()
    """Which steps of the shark's route end here, or which of its choices this is."""


class Board(NamedTuple):
    tiles: tuple[tuple[Tile, ...], ...]
    origin: int
    """The number of the first row and of the first column."""
    marks_mean: Phrase | None = None


class Choice(NamedTuple):
    cell: tuple[int, int]
    number: int | None
    """Of the fish that is eaten there, if there is one."""

    def __str__(self) -> str:
        return str(self.number or self.cell)


Path = tuple[Choice, ...]


class BoardFrame(NamedTuple):
    """A frame of a replay, with a Board in place of its picture."""

    round: int
    phase: str
    board: Board
    caption: Phrase
    """What happened in this phase."""
    total: int
    """The answer so far."""
    path: Path = ()
    """The choices that lead here, in a problem that has choices. Its frames come depth first."""


BOARD = Phrase("the board")
"""The name of the grid."""

_SHARK_ICON = Icon(
    "M63 22C56 15 47 13 39 13 36 7 31 3 26 2c2 4 2 8 1 12-6 1-11 3-15 5C10 14 6 10 2 8c1 5 3 10 4 14"
    "-1 3-2 6-3 10 4-2 7-5 9-7 7 3 14 4 20 5-1 3-3 6-5 8 6-1 11-4 14-8 5 0 10-1 14-3l-6-3c4 1 10 0 14-2z"
    "M51 18a1.5 1.5 0 1 0 0 3 1.5 1.5 0 1 0 0-3z",
    64,
    40,
)
_SMELL_ICON = Icon("M4 17c4-5-4-9 0-14M10 17c4-5-4-9 0-14M16 17c4-5-4-9 0-14", 20, 20, filled=False)

FISH = Kind(Phrase("fish"))
SHARK = Kind(Phrase("shark"), "figure", "S", _SHARK_ICON)
SMELL = Kind(Phrase("smell"), "tint", "~", _SMELL_ICON)
MARK = Kind(Phrase("mark"), "step")

_UP_RIGHT = (-1, 1)
_FISH_EXAMPLES = {  # by whether a fish has a number, and whether it has a heading
    (False, False): (Item(FISH, many=3), Phrase("3 fish")),
    (False, True): (Item(FISH, "", _UP_RIGHT, 3), Phrase("3 fish heading up and right")),
    (True, False): (Item(FISH, "7"), Phrase("fish 7")),
    (True, True): (Item(FISH, "7", _UP_RIGHT), Phrase("fish 7, heading up and right")),
}


def grid(size: int, origin: int, tile: Callable[[tuple[int, int]], Tile]) -> tuple[tuple[Tile, ...], ...]:
    numbers = range(origin, origin + size)
    return tuple(tuple(tile((row, column)) for column in numbers) for row in numbers)


def pictured(frames: Iterable[BoardFrame]) -> list[narration.Frame]:
    """Return these frames as a replay takes them."""
    return [
        narration.Frame(one.round, one.phase, picture_of(one.board), one.caption, one.total, one.path)
        for one in frames
    ]


def picture_of(board: Board) -> Picture:
    """Return the board as one grid, with a legend of the signs that it uses."""
    rows = [[_items(tile) for tile in row] for row in board.tiles]
    return Picture({BOARD: rows}, origin=board.origin, legend=_legend(board))


@lru_cache(maxsize=4096)
def _items(tile: Tile) -> tuple[Item, ...]:
    shark = [Item(SHARK, direction=tile.shark.direction)] if tile.shark else []
    smell = [] if tile.smell is None else [Item(SMELL, str(tile.smell))]
    return (*shark, *map(_fish, tile.fish), *smell, *(Item(MARK, str(nth)) for nth in tile.marks))


def _fish(fish: Swimmer) -> Item:
    if fish.number is None:
        return Item(FISH, "", fish.direction, fish.many)
    return Item(FISH, str(fish.number), fish.direction, None if fish.many == 1 else fish.many)


def _legend(board: Board) -> dict[Item, Name]:
    tiles = [tile for row in board.tiles for tile in row]
    forms = {(fish.number is not None, fish.direction is not None) for tile in tiles for fish in tile.fish}
    legend: dict[Item, Name] = dict(_FISH_EXAMPLES[form] for form in sorted(forms))
    if any(tile.shark for tile in tiles):
        legend[Item(SHARK)] = Phrase("the shark")
    if any(tile.smell is not None for tile in tiles):
        legend[Item(SMELL, "1")] = Phrase("smell, and its age")
    if board.marks_mean and any(tile.marks for tile in tiles):
        legend[Item(MARK, "1")] = board.marks_mean
    return legend


def of_items(
    rows: int,
    columns: int,
    items: Iterable[tuple[tuple[int, int], Item]],
    values: Mapping[Phrase, int],
    legend: Mapping[Item, Name],
) -> Picture:
    """Return a board with these items in these cells. They count from (0, 0), and are shown from (1, 1)."""
    cells: list[list[str | tuple[Item, ...]]] = [[""] * columns for _ in range(rows)]
    for (row, column), item in items:
        cells[row][column] = (*(cells[row][column] or ()), item)
    return Picture({BOARD: cells}, values, origin=1, legend=legend)
