"""Pictures as plain text, for a terminal of 80 columns."""

from collections.abc import Iterable, Sequence

from sharkcheck.drawing.escaping import plain
from sharkcheck.drawing.grids import draw_grids, is_ruled
from sharkcheck.drawing.lines import HALF, WIDTH, beside, excerpt, paragraph, wrap
from sharkcheck.drawing.signs import sign
from sharkcheck.drawing.words import named
from sharkcheck.i18n import _
from sharkcheck.problem.picture import Difference, Name, Picture, differences

LONGEST_VALUE = 100


def side_by_side(left: Picture, right: Picture, titles: tuple[str, str], arrows: bool = True) -> str:
    """Draw two pictures with their differences marked, and under them a key to the signs."""
    found = differences(left, right)
    pictures = worth_comparing(left, right, found)
    return "\n".join([*in_pairs(pictures, titles, arrows, found), *key(pictures, arrows, found)])


def worth_comparing(left: Picture, right: Picture, found: Iterable[Difference]) -> list[Picture]:
    """Return both pictures with their values, their first grid, and of the other grids those that differ."""
    wanted = {*list(left.grids or right.grids)[:1], *(difference.name for difference in found)}
    return [
        Picture(
            {name: grid for name, grid in one.grids.items() if name in wanted},
            one.values,
            origin=one.origin,
            legend=one.legend,
        )
        for one in (left, right)
    ]


def in_pairs(
    pictures: Sequence[Picture],
    titles: Sequence[str],
    arrows: bool = True,
    marked: Sequence[Difference] = (),
    focus: Sequence[Difference] = (),
) -> list[str]:
    """Draw one picture, or two: side by side if they fit, and otherwise one under the other.

    Of a large grid, the part around the first of `marked` is drawn, or else around the first of `focus`.
    """
    origin = next((one.origin for one in pictures if one.grids), 0)
    names = list(dict.fromkeys(name for one in pictures for name in one.grids))
    drawn = [
        draw_grids(
            [one.grids.get(name, ()) for one in pictures],
            origin,
            set(differing_cells(marked, name)),
            next(iter(differing_cells([*marked, *focus], name)), (origin, origin)),
            arrows,
        )
        for name in names
    ]
    is_beside = len(pictures) > 1 and all(grid.fits_beside for grid in drawn)
    width = HALF if is_beside else WIDTH
    parts = [[paragraph(plain(title), width) for title in titles]]
    for name, grid in zip(names, drawn, strict=True):
        if len(names) > 1:
            parts.append([paragraph(f"{named(name)}:", width)] * len(pictures))
        parts.append(grid.blocks)
    for name in dict.fromkeys(name for one in pictures for name in one.values):
        is_marked = any(difference[:2] == (name, None) for difference in marked)
        parts.append(_values(name, [one.values.get(name) for one in pictures], is_marked, width))
    if is_beside:
        lines = [line for part in parts for line in beside(part)]
    else:
        lines = [line for side in zip(*parts, strict=True) for block in side for line in block]
    notes = dict.fromkeys(grid.note for grid in drawn if grid.note)
    return lines + [line for note in notes for line in paragraph(note, WIDTH)]


def key(pictures: Sequence[Picture], arrows: bool = True, marked: Iterable[Difference] = ()) -> list[str]:
    """Say what the signs in these pictures mean. The list is empty if there are none."""
    meanings = {
        sign(item, arrows): named(meaning) for one in pictures for item, meaning in one.legend.items()
    }
    for name, is_cell in dict.fromkeys((difference.name, bool(difference.at)) for difference in marked):
        in_brackets = is_cell and not is_ruled([one.grids.get(name, ()) for one in pictures])
        meanings["[ ]" if in_brackets else "*"] = _("the two differ here")
    entries = [f"{text} = {meaning}" for text, meaning in meanings.items()]
    return wrap(entries, WIDTH, between="   ") if entries else []


def differing_cells(found: Iterable[Difference], name: Name) -> list[tuple[int, int]]:
    return [difference.at for difference in found if difference.at and difference.name == name]


def _values(name: Name, texts: Sequence[str | None], is_marked: bool, width: int) -> list[list[str]]:
    label = "* " * is_marked + named(name)
    return [
        []
        if text is None
        else paragraph(f"{label}: {plain(excerpt(text, LONGEST_VALUE, other or ''))}", width)
        for text, other in zip(texts, reversed(texts), strict=True)
    ]
