"""Families of wrong direction tables, for any problem whose headings are the eight points of the compass.

Ids and sentences name directions, not numbers, since judges number the headings differently.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from sharkcheck.drawing.signs import ARROWS
from sharkcheck.problem.misreading import Misreading
from sharkcheck.problem.phrase import Phrase

Offset = tuple[int, int]
Renumbering = Mapping[int, int]

WAYS: dict[Offset, tuple[str, Phrase]] = {
    (-1, 0): ("up", Phrase("up")),
    (-1, 1): ("upright", Phrase("up and right")),
    (0, 1): ("right", Phrase("right")),
    (1, 1): ("downright", Phrase("down and right")),
    (1, 0): ("down", Phrase("down")),
    (1, -1): ("downleft", Phrase("down and left")),
    (0, -1): ("left", Phrase("left")),
    (-1, -1): ("upleft", Phrase("up and left")),
}
CLOCKWISE = list(WAYS)
UP, RIGHT, LEFT = (-1, 0), (0, 1), (0, -1)

TABLE = Phrase("Each heading is one step in the direction that the statement gives for its number.")


def other_problems_table(compass: Sequence[Offset], offset_step: str) -> Misreading:
    return Misreading(
        "other-problems-table",
        Phrase(
            "The direction table has rows and columns exchanged, as the other shark problem numbers its "
            "headings: up and left trade places, so do down and right, and turns go clockwise."
        ),
        TABLE,
        offset_step,
        partial(_looked_up, _renumbering(compass, _mirror(LEFT))),
        title=Phrase("Direction table swaps rows and columns"),
    )


def wrong_tables(
    compass: Sequence[Offset], offset_step: str, input_step: str, reread: Callable[..., Any]
) -> Iterator[Misreading]:
    """Yield the misreadings that get the table of directions wrong.

    `reread(renumbering, before, case)` stands in for `input_step`, with the case's headings renumbered.
    """
    for eighths in range(1, len(CLOCKWISE)):
        turned = dict(zip(CLOCKWISE, CLOCKWISE[eighths:] + CLOCKWISE[:eighths], strict=True))
        does = Phrase(
            "The direction table is shifted: every heading points {degrees}° clockwise of where it should, "
            "so up is {way}.",
            degrees=45 * eighths,
            way=WAYS[turned[UP]][1],
        )
        instead = partial(_looked_up, _renumbering(compass, turned))
        title = (
            Phrase("Headings are {degrees}° too far clockwise", degrees=45 * eighths)
            if eighths <= len(CLOCKWISE) // 2
            else Phrase("Headings are {degrees}° too far anticlockwise", degrees=360 - 45 * eighths)
        )
        yield Misreading(f"table-shifted-{eighths}", does, TABLE, offset_step, instead, title=title)
    for image, (name, way) in WAYS.items():
        mirrored = _renumbering(compass, _mirror(image))
        other = WAYS[_mirror(image)[RIGHT]][1]
        swapped = _swapped_arrows(image)
        if image != LEFT:
            does = Phrase(
                "The direction table is mirrored: up is {way}, right is {other}, and turns go clockwise.",
                way=way,
                other=other,
            )
            title = Phrase("Mirrored direction table swaps {one} and {other}", **swapped)
            yield Misreading(
                f"table-mirrored-{name}", does, TABLE, offset_step, partial(_looked_up, mirrored), title=title
            )
        does = Phrase(
            "The input's headings are read mirrored: up is taken for {way}, and right for {other}.",
            way=way,
            other=other,
        )
        title = Phrase("Input is read mirrored: {one} and {other} swap", **swapped)
        yield Misreading(
            f"headings-mirrored-{name}", does, TABLE, input_step, partial(reread, mirrored), title=title
        )
    for heading, offset in enumerate(compass, 1):
        yield from _wrong_entries(heading, offset, offset_step)


def _wrong_entries(heading: int, offset: Offset, step: str) -> Iterator[Misreading]:
    name, way = WAYS[offset]

    def member(wrong_name: str, does: Phrase, wrong: Offset) -> Misreading:
        title = Phrase(
            "Direction table has {wrong} for {way}", wrong=ARROWS.get(wrong, wrong), way=ARROWS[offset]
        )
        instead = partial(_entry, heading, wrong)
        return Misreading(f"table-{name}-is-{wrong_name}", does, TABLE, step, instead, title=title)

    for wrong, (wrong_name, wrong_way) in WAYS.items():
        if wrong != offset:
            does = Phrase(
                "In the direction table, the entry for {way} leads {wrong}.", way=way, wrong=wrong_way
            )
            yield member(wrong_name, does, wrong)
    does = Phrase("In the direction table, the entry for {way} is (0, 0), and leads nowhere.", way=way)
    yield member("zero", does, (0, 0))


def _mirror(image_of_up: Offset) -> dict[Offset, Offset]:
    return {way: CLOCKWISE[CLOCKWISE.index(image_of_up) - nth] for nth, way in enumerate(CLOCKWISE)}


def _swapped_arrows(image_of_up: Offset) -> dict[str, str]:
    """Return two directions that trade places in this mirror, and in no other."""
    one = RIGHT if image_of_up == UP else UP
    return {"one": ARROWS[one], "other": ARROWS[_mirror(image_of_up)[one]]}


def _renumbering(compass: Sequence[Offset], images: Mapping[Offset, Offset]) -> Renumbering:
    return {heading: compass.index(images[offset]) + 1 for heading, offset in enumerate(compass, 1)}


def _looked_up(renumbering: Renumbering, before: Callable[[int], Offset], heading: int) -> Offset:
    return before(renumbering[heading])


def _entry(mistyped: int, wrong: Offset, before: Callable[[int], Offset], heading: int) -> Offset:
    return wrong if heading == mistyped else before(heading)
