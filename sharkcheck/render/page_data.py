"""Pictures and replays as the JSON that the page's script draws. What repeats is stored once."""

from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.grids import extent, window, window_note
from sharkcheck.drawing.lines import excerpt
from sharkcheck.drawing.pictures import differing_cells, worth_comparing
from sharkcheck.drawing.signs import arrow
from sharkcheck.drawing.words import named
from sharkcheck.i18n import _, say
from sharkcheck.problem.narration import Frame, Path
from sharkcheck.problem.picture import Cell, Difference, Grid, Item, Kind, Name, Picture, differences
from sharkcheck.render import replay_words as words
from sharkcheck.replay import Replay, lineage

Data = dict[str, Any]
T = TypeVar("T", bound=Hashable)

MOST_NODES = 600
"""Of a larger tree, only the top and the lines that matter are kept."""
LONGEST_SIDE = 100
"""Of a grid with more rows or columns, only a window is kept."""
LONGEST_CELL = 60
LONGEST_VALUE = 1000
LONGEST_NODE_LABEL = 3


class _Numbered(dict[T, int], Generic[T]):
    """Gives each new key the next number."""

    def __missing__(self, key: T) -> int:
        self[key] = len(self)
        return self[key]


class _Tables:
    """Turns pictures into numbers, which index the tables that `finished` returns."""

    def __init__(self) -> None:
        self.texts = _Numbered[str]()
        self._rows = _Numbered[tuple[Cell, ...]]()
        self._legend: dict[Item, Name] = {}

    def pictures(
        self,
        pictures: Sequence[Picture | None],
        marked: Sequence[Difference],
        focus: Sequence[Difference] = (),
    ) -> list[Data | None]:
        """Return the data of pictures that are shown together. A window holds `marked`, or `focus`."""
        present = list(filter(None, pictures))
        for picture in present:
            self._legend.update(picture.legend)
        return [
            {
                "grids": [self._grid(name, picture, present, marked, focus) for name in picture.grids],
                "values": [self._value(name, picture, marked) for name in picture.values],
            }
            if picture
            else None
            for picture in pictures
        ]

    def _grid(
        self,
        name: Name,
        picture: Picture,
        together: Sequence[Picture],
        marked: Sequence[Difference],
        focus: Sequence[Difference],
    ) -> Data:
        origin, grids = picture.origin, [one.grids.get(name, ()) for one in together]
        height, length = extent(grids)
        row, column = next(iter(differing_cells([*marked, *focus], name)), (origin, origin))
        rows, columns = (
            window(origin, height, LONGEST_SIDE, row),
            window(origin, length, LONGEST_SIDE, column),
        )
        return {
            "name": self.texts[named(name)],
            "corner": (rows.start, columns.start),
            "size": (len(rows), len(columns)),
            "rows": [self._rows[cells] for cells in _cut(picture.grids[name], rows, columns, origin)],
            "marked": [
                (row - rows.start) * len(columns) + column - columns.start
                for row, column in differing_cells(marked, name)
                if row in rows and column in columns
            ],
            "note": self.texts[window_note(rows, columns, height, length)],
        }

    def _value(self, name: Name, picture: Picture, marked: Sequence[Difference]) -> tuple[int, int, bool]:
        text, found = picture.values[name], [one for one in marked if one[:2] == (name, None)]
        other = next((str(side) for one in found for side in one[2:] if side != text), "")
        return self.texts[named(name)], self.texts[plain(excerpt(text, LONGEST_VALUE, other))], bool(found)

    def finished(self, titles: Sequence[str]) -> Data:
        cells, kinds = _Numbered[Cell](), _Numbered[Kind]()
        return {  # each table is filled by those before it
            "titles": titles,
            "differs": _("the two differ here"),
            "texts": list(self.texts),
            "rows": [[cells[cell] for cell in row] for row in self._rows],
            "key": [(cells[item,], named(meaning)) for item, meaning in self._legend.items()],
            "cells": [_cell(cell, kinds) for cell in cells],
            "kinds": [
                {
                    "style": kind.style,
                    "symbol": plain(kind.symbol),
                    "name": named(kind.name),
                    "icon": kind.icon,
                }
                for kind in kinds
            ],
        }


def still(expected: Picture, got: Picture, titles: Sequence[str]) -> Data:
    """Return the data of two pictures side by side."""
    tables, found = _Tables(), differences(expected, got)
    return {
        "pictures": tables.pictures(worth_comparing(expected, got, found), found),
        **tables.finished(titles),
    }


def moving(replay: Replay) -> Data:
    """Return the data of a replay that is stepped through."""
    tables, nodes = _Tables(), _nodes(replay)
    kept = [index for index, moment in enumerate(replay.moments) if not nodes or moment.frame.path in nodes]

    def side(frame: Frame, picture: Data | None) -> Data:
        return {
            "picture": picture,
            "node": nodes.get(frame.path),
            "caption": tables.texts[words.caption(frame)],
            "total": tables.texts[words.total(replay, frame)],
        }

    def moment(index: int) -> Data:
        shown = replay.compared(index)
        frames = shown[: len(replay.tracks)]
        focus = replay.changes(index) if _needs_window(shown.frame.picture) else []
        pictures = tables.pictures([frame and frame.picture for frame in frames], shown.differences, focus)
        return {
            "title": tables.texts[words.moment_title(replay.problem, shown.frame)],
            "round": shown.frame.round,
            "node": nodes.get(shown.frame.path),
            "sides": [
                frame and side(frame, picture) for frame, picture in zip(frames, pictures, strict=True)
            ],
        }

    return {
        "moments": [moment(index) for index in kept],
        "first": None if replay.first_difference is None else kept.index(replay.first_difference),
        "notes": _notes(replay),
        "stretch": words.stretch(replay),
        **(_tree(replay, nodes) if nodes else _plot(replay)),
        **tables.finished(words.titles(replay)),
    }


def _notes(replay: Replay) -> dict[str, str]:
    """Return what the player says beside the boards, by occasion."""
    ending = [words.miscount(replay), words.answers(replay)] if replay.is_whole else []
    notes = {
        "missing": words.missing(replay),
        "difference": plain(words.difference(replay)) if replay.misread else "",
        "ending": plain(" ".join(filter(None, ending))),
    }
    if not replay.branches:
        return notes
    return notes | {
        "apart": _("The runs have taken different choices. Each now follows its own line."),
        "ended": _("This line has ended."),
        "cut": _("The rest of this line is left out, to keep the page small."),
        "detour": _("The answer comes from another line. Step forward to follow it."),
        "back": _("Back at an earlier choice, to follow the line that gives the answer."),
    }


def _plot(replay: Replay) -> Data:
    if not replay.narration.total:
        return {}
    return {
        "about": _("{total} after each round").format(total=say(replay.narration.total)),
        "hint": _("Click the plot to see the boards at the end of that round."),
        "totals": [list(track.totals.items()) for track in replay.tracks],
    }


def _nodes(replay: Replay) -> dict[Path, int]:
    """Return the nodes to keep, numbered depth first."""
    paths = list(dict.fromkeys(moment.frame.path for moment in replay.moments))
    if not replay.branches:
        return {}
    ends = [track.best_line for track in replay.tracks] + replay.opening_lines + [replay.focus]
    lines = {path for end in ends for path in lineage(end)}
    top = set(sorted(paths, key=len)[:MOST_NODES])
    return {path: nth for nth, path in enumerate(path for path in paths if path in top or path[:-1] in lines)}


def _tree(replay: Replay, nodes: dict[Path, int]) -> Data:
    def label(path: Path) -> str:
        text = plain(str(path[-1])) if path else ""
        return text if 0 < len(text) <= LONGEST_NODE_LABEL else "·"

    def name(path: Path) -> str:
        return f"{say(replay.narration.choice)}: {plain(', '.join(map(str, path)))}"

    return {
        "about": say(replay.narration.tree_title),
        "hint": _("Click a circle to see that choice on the boards."),
        "nodes": [
            {
                "parent": nodes.get(path[:-1]) if path else None,
                "label": label(path),
                "name": name(path),
                "best": [track.best.get(path) for track in replay.tracks],
                "goesOn": [bool(track.children.get(path)) for track in replay.tracks],
            }
            for path in nodes
        ],
        "bestLeaves": [nodes.get(track.best_line, 0) for track in replay.tracks],
        "openingLeaves": [nodes.get(path, 0) for path in replay.opening_lines],
    }


def _needs_window(picture: Picture) -> bool:
    return any(len(line) > LONGEST_SIDE for grid in picture.grids.values() for line in (grid, *grid))


def _cut(grid: Grid, rows: range, columns: range, origin: int) -> Grid:
    return tuple(
        row[columns.start - origin : columns.stop - origin]
        for row in grid[rows.start - origin : rows.stop - origin]
    )


def _cell(cell: Cell, kinds: _Numbered[Kind]) -> object:
    if isinstance(cell, str):
        return plain(excerpt(cell, LONGEST_CELL))
    return [
        (
            kinds[item.kind],
            plain(str(item.label)),
            arrow(item),
            None if item.many is None else words.count(item.many),
        )
        for item in cell
    ]
