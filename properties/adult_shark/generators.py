"""Inputs of BOJ 19237: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, takewhile

from oracles.adult_shark.model import HEADINGS, LAST_SECOND, MAX_LIFETIME, MAX_SIDE, Case
from oracles.adult_shark.rules import trace
from oracles.grids import Cell, at, cells, changed, filled, neighbours
from properties.sharks.dice import Dice, Scale, grid_of
from properties.sharks.shrinking import cropped, fewer, spans
from sharkcheck.problem.trace import last

SOON = 20
"""Of the small games that last longer, most never end."""


def case(dice: Dice) -> Case:
    """A game that ends in -1 shows little and takes longest, so a small one is mostly drawn again."""
    if dice.scale == Scale.WIDE and dice.chance(1 / 3):
        return _near_the_cut_off(dice._replace(scale=Scale.TINY))
    for _ in range(3):
        found = _placed(dice)
        if dice.scale > Scale.SMALL or _seconds(found, SOON) < SOON or dice.chance(1 / 8):
            break
    return found


def _seconds(case: Case, most: int) -> int:
    return last(takewhile(lambda step: step.round <= most, trace(case))).round


def _near_the_cut_off(dice: Dice) -> Case:
    """Look for sharks that pace to and fro until the first smell fades, and meet soon after.

    If smell lasts an even number of seconds longer, they mostly meet that much later: at 1,000 or 1,001.
    """
    for _ in range(30):
        found = _placed(dice)._replace(lifetime=SOON + dice.rng.randrange(2))
        if found.lifetime < (seconds := _seconds(found, 2 * SOON)) < 2 * SOON:
            delay = LAST_SECOND + seconds % 2 - seconds
            return found._replace(lifetime=found.lifetime + delay)
    return found


def _placed(dice: Dice) -> Case:
    """Sharks on different colours of a chessboard never meet, so most cases keep to one colour."""
    size = dice.size(2, highs=(4, 5, 8, MAX_SIDE))
    colours = dice.style((0, 1), (0,), (1,), *[(0,), (1,)] * 8)
    places = dice.shuffled([cell for cell in cells(size) if sum(cell) % 2 in colours])
    count = dice.size(2, highs=(3, 6, 12, MAX_SIDE**2))
    taken = dice.shuffled(list(islice(_with_room(size, places), count)))
    lifetime = dice.size(1, highs=(3, 8, MAX_LIFETIME, MAX_LIFETIME))
    grid = changed(grid_of(size, int), {cell: number for number, cell in enumerate(taken, 1)})
    headings = tuple(dice.rng.choice(HEADINGS) for _ in taken)
    preferences = tuple(tuple(tuple(dice.shuffled(HEADINGS)) for _ in HEADINGS) for _ in taken)
    return Case(lifetime, grid, headings, preferences)


def _with_room(size: int, places: list[Cell]) -> Iterator[Cell]:
    """Yield those of the places that leave every shark an empty neighbour."""
    taken: set[Cell] = set()
    for place in places:
        taken.add(place)
        if any(
            cell in taken and taken.issuperset(neighbours(size, cell))
            for cell in (place, *neighbours(size, place))
        ):
            taken.remove(place)
        else:
            yield place


def work(case: Case, answer: str) -> int:
    seconds = LAST_SECOND if answer == "-1" else int(answer)
    return seconds * (2 * len(case.grid) ** 2 + 10 * len(case.headings))


def smaller(case: Case) -> Iterator[Case]:
    for kept in fewer(range(1, len(case.headings) + 1)):
        yield _with_only(case, kept)
    for grid in cropped(case.grid):
        yield _with_only(case._replace(grid=grid), sorted(filter(None, chain(*grid))))
    lines = list(chain(*case.preferences))
    for span in spans(len(lines)):
        plain = [HEADINGS if nth in span else line for nth, line in enumerate(lines)]
        yield case._replace(preferences=tuple(tuple(plain[nth : nth + 4]) for nth in range(0, len(plain), 4)))


def _with_only(case: Case, kept: Sequence[int]) -> Case:
    renumbered = {old: new for new, old in enumerate(kept, 1)}
    return Case(
        case.lifetime,
        filled(len(case.grid), lambda cell: renumbered.get(at(case.grid, cell), 0)),
        tuple(case.headings[number - 1] for number in kept),
        tuple(case.preferences[number - 1] for number in kept),
    )
