"""Misreadings of how a blocked fish turns. They suit any rules whose `swimming.tries` lists its headings."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from sharkcheck.problem.misreading import misreads
from sharkcheck.problem.phrase import Phrase

Tries = Callable[[int], Sequence[int]]

TURN = Phrase("A fish tries its own heading first, and turns 45° anticlockwise each time that it is blocked.")


@misreads(
    "swimming.tries",
    TURN,
    Phrase("Fish turn clockwise when they are blocked."),
    Phrase("Fish turn clockwise"),
)
def turns_clockwise(before: Tries, heading: int) -> Sequence[int]:
    first, *others = before(heading)
    return first, *reversed(others)


@misreads(
    "swimming.tries",
    TURN,
    Phrase(
        "Each turn is added to the last one, so a fish tries its heading turned by 0, 1, 3, 6, ... eighths."
    ),
    Phrase("Fish's turns add up"),
)
def turns_add_up(before: Tries, heading: int) -> Sequence[int]:
    tries = before(heading)
    return [tries[turns % len(tries)] for turns in accumulate(range(len(tries)))]


@misreads(
    "swimming.tries",
    TURN,
    Phrase("A fish turns once before it tries to move, even if its way is free."),
    Phrase("Fish turn before trying to go straight"),
)
def turns_before_trying(before: Tries, heading: int) -> Sequence[int]:
    first, *others = before(heading)
    return *others, first


@misreads(
    "swimming.tries",
    TURN,
    Phrase("A turning fish skips heading 8: the numbers wrap one too soon."),
    Phrase("Turning skips heading 8"),
)
def turn_skips_heading_8(before: Tries, heading: int) -> Sequence[int]:
    return [tried for tried in before(heading) if tried != 8 or tried == heading]


@misreads(
    "swimming.tries",
    TURN,
    Phrase("A turning fish skips heading 1: the numbers wrap one too far."),
    Phrase("Turning skips heading 1"),
)
def turn_skips_heading_1(before: Tries, heading: int) -> Sequence[int]:
    return [tried for tried in before(heading) if tried != 1 or tried == heading]


@misreads(
    "swimming.tries",
    TURN,
    Phrase("A fish tries only four headings before it gives up and stays."),
    Phrase("Fish try only four headings"),
)
def four_headings_tried(before: Tries, heading: int) -> Sequence[int]:
    return before(heading)[:4]


@misreads(
    "swimming.tries",
    TURN,
    Phrase("A blocked fish does not turn. It stays as it is."),
    Phrase("Blocked fish do not turn"),
)
def blocked_fish_stay(before: Tries, heading: int) -> Sequence[int]:
    return before(heading)[:1]
