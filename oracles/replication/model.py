"""BOJ 23290: the case, the state, the limits, and the input's two formats."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from oracles.reading import Numbers
from sharkcheck.problem.phrase import Phrase
from sharkcheck.problem.trace import Step as Step

SIZE = 4
MAX_FISH = 10
MAX_ROUNDS = 100
CAP = 1_000_000
"""A case is legal only if the grid never holds more fish than this."""

PHASES = ("cast", "swim", "hunt", "fade", "clone")

Cell = tuple[int, int]
"""Row and column. (1, 1) is the top left."""

Heading = int
"""1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙."""


class Fish(NamedTuple):
    cell: Cell
    heading: Heading


class Case(NamedTuple):
    fish: tuple[Fish, ...]
    rounds: int
    shark: Cell


School = tuple[tuple[Fish, int], ...]
"""How many there are of each kind of fish: sorted, and with no count of zero."""


class State(NamedTuple):
    fish: School
    shark: Cell
    smell: tuple[tuple[Cell, int], ...] = ()
    """Sorted cells, each with the age of its newest smell: 0 when made, and one more after each fade."""
    remembered: School = ()
    """Set by the cast, and empty again after the clone."""
    route: tuple[Cell, ...] = ()
    """The three cells that the shark stepped into. Set by the hunt, and empty again after the next cast."""


def school(fish: Iterable[Fish]) -> School:
    return tuple(sorted(Counter(fish).items()))


def population(fish: School) -> int:
    return sum(count for _, count in fish)


def opening(case: Case) -> State:
    return State(school(case.fish), case.shark)


_NTHS = range(1, MAX_FISH + 1)
_M = Phrase("M, the number of fish,")
_S = Phrase("S, the number of rounds,")
_ROW = {nth: Phrase("the row of fish {nth}", nth=nth) for nth in _NTHS}
_COLUMN = {nth: Phrase("the column of fish {nth}", nth=nth) for nth in _NTHS}
_HEADING = {nth: Phrase("the heading of fish {nth}", nth=nth) for nth in _NTHS}
_SHARK_ROW = Phrase("the shark's row")
_SHARK_COLUMN = Phrase("the shark's column")


class Format(NamedTuple):
    """How one judge writes a case."""

    max_rounds: int
    shark_first: bool
    headings: tuple[Heading, ...]
    """The heading meant by each of the numbers 1 to 8."""

    def parse(self, text: str) -> Case:
        """Read a case and check every limit but the cap, which only playing can tell."""
        numbers = Numbers(text)
        count = numbers.take(_M, 1, MAX_FISH)
        rounds = numbers.take(_S, 1, self.max_rounds)
        shark = _take_shark(numbers) if self.shark_first else None
        fish = tuple(self._take_fish(numbers, nth) for nth in _NTHS[:count])
        shark = shark or _take_shark(numbers)
        numbers.end()
        return Case(fish, rounds, shark)

    def _take_fish(self, numbers: Numbers, nth: int) -> Fish:
        row = numbers.take(_ROW[nth], 1, SIZE)
        column = numbers.take(_COLUMN[nth], 1, SIZE)
        heading = numbers.take(_HEADING[nth], 1, len(self.headings))
        return Fish((row, column), self.headings[heading - 1])

    def write(self, case: Case) -> str:
        fish = [f"{row} {column} {self.headings.index(heading) + 1}" for (row, column), heading in case.fish]
        shark = [f"{case.shark[0]} {case.shark[1]}"]
        body = shark + fish if self.shark_first else fish + shark
        return "\n".join([f"{len(fish)} {case.rounds}", *body]) + "\n"


def _take_shark(numbers: Numbers) -> Cell:
    row = numbers.take(_SHARK_ROW, 1, SIZE)
    return row, numbers.take(_SHARK_COLUMN, 1, SIZE)


BOJ = Format(MAX_ROUNDS, shark_first=False, headings=(1, 2, 3, 4, 5, 6, 7, 8))
PACMAN = Format(25, shark_first=True, headings=(3, 2, 1, 8, 7, 6, 5, 4))
