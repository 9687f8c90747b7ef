"""Smaller lists of a generator's choices. A choice of 0 is the simplest: the least size, the first item."""

from collections.abc import Callable, Iterator

from sharkcheck.programs.edits import Edit, lower_values, ranges

Choices = tuple[int, ...]
Pass = Callable[[Choices], Iterator[list[Edit[Choices]]]]

EARLY = 6
"""Sizes are drawn first, so these choices get the most attention."""
ITEM_CHOICES = (1, 2, 3, 4)
"""How many choices one item of a list may take."""
MOST_PLACES = 40


def lowered_early(choices: Choices) -> Iterator[list[Edit[Choices]]]:
    return lowered(choices[:EARLY])


def deleted(choices: Choices) -> Iterator[list[Edit[Choices]]]:
    """Delete a range, such as a whole test case. What came after it takes its place."""
    for start, end in ranges(len(choices), MOST_PLACES):
        yield [(start, end, ())]


def counted_down(choices: Choices) -> Iterator[list[Edit[Choices]]]:
    """Lower a size by one, and delete the choices of one item."""
    for index, choice in enumerate(choices[:EARLY]):
        for length in ITEM_CHOICES if 0 < choice < len(choices) else ():
            for start in range(index + 1, min(len(choices), index + MOST_PLACES)):
                yield [(index, index + 1, (choice - 1,)), (start, start + length, ())]


def zeroed(choices: Choices) -> Iterator[list[Edit[Choices]]]:
    for start, end in ranges(len(choices), MOST_PLACES):
        if any(choices[start:end]):
            yield [(start, end, (0,) * (end - start))]


def lowered(choices: Choices) -> Iterator[list[Edit[Choices]]]:
    for index, choice in enumerate(choices[: 2 * MOST_PLACES]):
        for value in lower_values(choice):
            yield [(index, index + 1, (value,))]


PASSES: tuple[Pass, ...] = (lowered_early, deleted, counted_down, zeroed, lowered)
