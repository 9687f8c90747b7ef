"""Where a problem's test cases come from, and what makes one smaller than another.

A search gives two streams. Cheap cases take any right program a few milliseconds, so thousands are run.
Costly ones may take it seconds, so they get a share of the time and the judge's full limit.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import islice
from typing import Any, ClassVar

from sharkcheck.problem.phrase import Words

CHEAP_FOR_EACH_COSTLY = 49


@dataclass(frozen=True, slots=True)
class TestCase:
    """A legal input and its answer."""

    __test__: ClassVar[bool] = False  # for pytest

    input: str
    answer: str
    cost: int = field(default=0, compare=False)
    """0 for a cheap case. Among costly ones, a heavier one has a higher cost."""
    origin: Any = field(default=None, compare=False, repr=False)
    """What its source needs in order to make it again."""

    @property
    def is_costly(self) -> bool:
        return self.cost > 0


@dataclass(frozen=True)
class Search:
    """A problem's legal cases. Given the same seed, each stream gives the same cases in the same order."""

    answers: Callable[[Sequence[str]], list[str | None]]
    """Returns the answers to many inputs at once, with None for an illegal one."""
    cost: Callable[[str, str], int]
    """Returns the cost of an input with that answer."""
    cheap: Callable[[int], Iterator[TestCase]]
    """Small ones come first. It ends only if the inputs run out."""
    costly: Callable[[int], Iterator[TestCase]]
    """The most telling come first. There may be none."""
    exhaustive: Callable[[], Iterator[TestCase]] | None = None
    """Gives every case of the smallest kind, if there are few enough to try them all."""
    measure: Callable[[Sequence[str]], list[dict[str, int]]] = lambda inputs: [{} for _ in inputs]
    """Returns, for each legal input, how often each event happens and how large each quantity gets."""
    events: Mapping[str, Words] = field(default_factory=dict)
    """By id, a clause that says what happens: "the queue is empty"."""
    quantities: Mapping[str, Words] = field(default_factory=dict)
    """By id, a noun phrase that says what is counted: "items in the queue"."""
    extremes: Mapping[str, int] = field(default_factory=dict)
    """The largest known value of each quantity."""
    coverage_cases: Callable[[], list[TestCase]] = list
    """Returns a few cases that between them show every event and reach every extreme."""
    describe: Callable[[TestCase], Words] | None = None
    """Says how heavy a case is, as a noun phrase: "5,000 items"."""

    @property
    def is_tuned(self) -> bool:
        """Whether it aims at known extremes. Only then are its costly cases quick to make and to answer."""
        return bool(self.extremes)

    def case(self, text: str, answer: str) -> TestCase:
        return TestCase(text, answer, self.cost(text, answer))

    def cases(self, inputs: Sequence[str]) -> list[TestCase | None]:
        """Return each input with its answer, or None for an illegal one."""
        answered = zip(inputs, self.answers(inputs), strict=True)
        return [None if answer is None else self.case(text, answer) for text, answer in answered]


@dataclass(frozen=True)
class Shrinker:
    """What "smaller" means for a problem. The inputs that it offers need not be smaller, or legal."""

    size: Callable[[str], tuple[Any, ...]]
    is_smaller: Callable[[str, str], bool]
    """The same as comparing sizes, but may be quicker."""
    near: Callable[[str], Iterable[str]]
    """Gives the inputs one step away from an input, the most promising first."""
    far: Callable[[str], Iterable[str]]
    """Gives inputs of the simplest kind, to which a step at a time may never lead."""


class Seen:
    """The inputs so far, as a Bloom filter of 8 MiB.

    It never takes a repeat for a new input. After a million it takes about one new input in 100,000 for a
    repeat, and the same ones in every run.
    """

    _BITS = 2**26
    _PROBES = 4

    def __init__(self) -> None:
        self._bytes = bytearray(self._BITS // 8)

    def add(self, text: str) -> bool:
        """Remember an input, and return whether it is new."""
        stride, start = divmod(int.from_bytes(blake2b(text.encode(), digest_size=8).digest()), self._BITS)
        new = False
        for probe in range(self._PROBES):
            byte, bit = divmod((start + probe * (stride | 1)) % self._BITS, 8)
            if not self._bytes[byte] >> bit & 1:
                self._bytes[byte] |= 1 << bit
                new = True
        return new


def mixed(search: Search, seed: int) -> Iterator[TestCase]:
    """Yield both streams in a fixed order, without repeats. One case in fifty is costly."""
    seen = Seen()
    cheap = (case for case in search.cheap(seed) if seen.add(case.input))
    costly = (case for case in search.costly(seed) if seen.add(case.input))
    while True:
        case = None
        for stream, count in ((cheap, CHEAP_FOR_EACH_COSTLY), (costly, 1)):
            for case in islice(stream, count):
                yield case
        if case is None:
            return
