"""Inputs that are skipped because one of the problem's own programs failed on them, and their count."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sharkcheck.i18n import _, ngettext

MOST_NOTES = 3


class Origin(NamedTuple):
    """Where an input came from."""

    name: str
    """Of a generator or a fixed input."""
    generator: int | None = None
    """The index of the generator that can make it again from `seed`."""
    seed: int = 0
    is_option: bool = False
    """Whether the user named its source in an option."""
    answer_file: str = ""
    """The name of the file that gives its answer."""
    in_base: object = None
    """Its origin in the problem that the programs complete."""

    def __str__(self) -> str:
        if self.generator is None:
            return self.name
        return _("{generator} with the seed {seed}").format(generator=self.name, seed=self.seed)


class Skip(NamedTuple):
    origin: Origin
    program: str
    """The name of the one that failed."""
    sentence: str
    seconds: float = 0.0


class Tally:
    """What became of the inputs of one search."""

    def __init__(self) -> None:
        self._drawn: Counter[bool] = Counter()
        self._skipped: Counter[bool] = Counter()
        """Both are by `Origin.is_option`."""
        self._counts: Counter[str] = Counter()
        self._first: dict[str, Skip] = {}
        self.seconds = 0.0
        """What the runs that failed have taken."""
        self.dry: dict[str, int] = {}
        """Each generator that has stopped giving new inputs, with the number that it gave."""

    @property
    def skipped(self) -> int:
        return self._skipped.total()

    @property
    def drawn(self) -> int:
        return self._drawn.total()

    def draw(self, origin: Origin) -> None:
        self._drawn[origin.is_option] += 1

    def skip(self, skip: Skip) -> None:
        """Count a skip of an input that has been drawn."""
        self._skipped[skip.origin.is_option] += 1
        self._drawn |= self._skipped
        self.seconds += skip.seconds
        self._counts[skip.program] += 1
        self._first.setdefault(skip.program, skip)

    @property
    def culprit(self) -> Skip | None:
        """The first skip by the program that is most at fault, if most inputs were skipped.

        Sources that the user named count by themselves too, so that a problem's own cannot hide them.
        """
        if 2 * self.skipped <= self.drawn and 2 * self._skipped[True] <= self._drawn[True]:
            return None
        return self._first[self._counts.most_common(1)[0][0]]

    def notes(self) -> Iterator[str]:
        for program, count in self._counts.most_common(MOST_NOTES):
            sentence = ngettext(
                "{count:,} input of {total:,} was skipped. {reason}",
                "{count:,} inputs of {total:,} were skipped. {reason}",
                count,
            )
            yield sentence.format(count=count, total=self.drawn, reason=self._first[program].sentence)
