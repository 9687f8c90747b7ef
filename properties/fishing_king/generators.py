"""Inputs of BOJ 17143: how to build one, what it costs, and how to cut it down."""

from collections.abc import Iterator

from oracles.fishing_king.model import MAX_SIDE, MAX_SIZE, MAX_SPEED, Case, Shark
from properties.sharks.dice import Dice, Scale
from properties.sharks.shrinking import fewer, spans


def case(dice: Dice) -> Case:
    rows, columns = (dice.size(2, highs=(4, 7, MAX_SIDE, MAX_SIDE)) for _ in range(2))
    count = min(dice.size(1, highs=(5, 25, 60, MAX_SIDE**2)), rows * columns) * (
        dice.scale == Scale.LARGEST or not dice.chance(1 / 50)
    )
    places = dice.rng.sample(range(rows * columns), count)
    sizes = dice.rng.sample(range(1, dice.style(max(count, 20), MAX_SIZE) + 1), count)
    if dice.chance(1 / 5):
        sizes = [MAX_SIZE + 1 - size for size in sizes]
    speed, is_in_step = dice.amounts(0, MAX_SPEED, 3, 12, 40), dice.style(False, False, True, *[False] * 5)

    def shark(place: int, size: int) -> Shark:
        row, column, heading = place // columns + 1, place % columns + 1, dice.rng.randint(1, 4)
        period = 2 * (rows if heading <= 2 else columns) - 2
        # Sharks that come back to their own cells never meet, so that all stay to be moved.
        return Shark(row, column, MAX_SPEED // period * period if is_in_step else speed(), heading, size)

    return Case(rows, columns, tuple(map(shark, places, sizes)))


def work(case: Case, _answer: str) -> int:
    return case.columns * (case.rows * case.columns + sum(10 + shark.speed for shark in case.sharks))


def smaller(case: Case) -> Iterator[Case]:
    yield from (case._replace(sharks=sharks) for sharks in fewer(case.sharks))
    for cut in spans(case.rows):
        kept = (shark._replace(row=_closed_up(shark.row, cut)) for shark in case.sharks)
        yield Case(case.rows - len(cut), case.columns, tuple(shark for shark in kept if shark.row))
    for cut in spans(case.columns):
        kept = (shark._replace(column=_closed_up(shark.column, cut)) for shark in case.sharks)
        yield Case(case.rows, case.columns - len(cut), tuple(shark for shark in kept if shark.column))
    ranks = {size: rank for rank, size in enumerate(sorted(shark.size for shark in case.sharks), 1)}
    yield case._replace(sharks=tuple(shark._replace(size=ranks[shark.size]) for shark in case.sharks))


def _closed_up(number: int, cut: range) -> int:
    """Return the new number of a row or column, or 0 if it is cut. `cut` counts from 0."""
    return number if number <= cut.start else 0 if number <= cut.stop else number - len(cut)
