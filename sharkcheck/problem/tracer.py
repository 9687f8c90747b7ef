"""What a problem supplies so that a solution's own state can be compared with the oracle's.

sharkcheck can record a Python program's variables as it runs, but only the problem knows what they mean. So
the problem's `Tracer` is handed a function that makes recordings, and says where they first go wrong.

Variables are recorded at sites. A site is a line about to run, a loop about to be entered, or a function
about to return. Time is counted in ticks, one for each event of `sys.settrace`.
"""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, runtime_checkable

from sharkcheck.problem.picture import Picture

Data = int | tuple[Any, ...] | None
"""A recorded value: a whole number, a tuple for any container or object, or None for anything else."""


class Pairs(tuple[tuple[Data, Data], ...]):
    """A recorded dictionary, as its keys with their values."""


@dataclass(frozen=True, eq=False, slots=True)
class Value:
    """A variable's value. The visits of one recording that saw equal values share one such object."""

    data: Data
    cache: dict[Hashable, Any] = field(default_factory=dict)
    """For whatever a tracer works out from the data."""


class RecordingRequest(NamedTuple):
    """What to record, and for how long."""

    visits: int
    """How many visits to each site to record."""
    ticks: int
    seconds: float
    """The program is stopped after `ticks` ticks, or after this much processor time."""
    sites: Collection[int] = ()
    only: bool = False
    """Whether `sites` are the only ones to record, rather than the ones to skip."""
    names: Collection[str] = ()
    """The variables to record. If there are none, all are recorded."""
    changes_between: tuple[int, int, int] | None = None
    """(tick, site, n): record each change from that tick to the site's nth visit, as visits to site 0."""


class Visit(NamedTuple):
    """The variables in scope at one arrival at a site."""

    tick: int
    line: int
    """The line that ran last."""
    depth: int
    """The depth of the call stack."""
    variables: dict[str, Value]


class Recording(NamedTuple):
    """A program's variables on one input."""

    visits: dict[int, list[Visit]]
    """By site, as `sharkcheck.tracing.recorder.Recorder` numbers them."""
    counts: dict[int, int]
    """How often each site was reached, whether or not the visit was recorded."""
    finished: bool
    """Whether the program ended by itself, without an exception."""
    last_word: str
    """The last word that the program printed."""
    recursions: int
    """How often a function called itself, and did more than return at once."""
    last_ticks: Mapping[int, int] = {}
    """When each line last ran."""


Record = Callable[[Sequence[str], RecordingRequest], list[Recording]]
"""Runs the solution on each input. Returns the recordings, up to the first input that yields none."""


@dataclass(frozen=True)
class FirstDifference:
    """Where the program's own state first differs from the oracle's."""

    round: int
    phase: str
    variable: str | None
    line: int | None
    sentence: str
    expected: Picture
    got: Picture
    phase_lines: tuple[int, ...] = ()
    """The lines that ran between the end of the phase before and the sight of the difference."""
    remark: str = ""
    """Sentences that help to read the pictures."""


class TracerResult(NamedTuple):
    """What a tracer adds to the report. Its sentences are already in the user's language."""

    difference: FirstDifference | None = None
    note: str | None = None
    """One line, such as why no difference is shown."""


class Tracer(Protocol):
    """Finds where a solution first goes wrong. In each method, `text` is an input on which it fails."""

    def compare_variables(self, text: str, record: Record) -> TracerResult:
        """Compare a Python solution's variables with the oracle's states."""

    def compare_printed(self, text: str, errors: str) -> TracerResult | None:
        """Compare the states that a solution printed to standard error. Return None if it printed none."""

    def how_to_print(self, text: str, answer: str) -> str | None:
        """Return advice on printing states, or None if that would not help one who gave this answer."""


class TraceCode(NamedTuple):
    """Functions to paste into a solution, with which it can print its states."""

    advice: str
    code: str


@runtime_checkable
class WritesTraceCode(Protocol):
    """A tracer that can give code in place of `how_to_print`'s advice."""

    def trace_code(self, text: str, language: str) -> TraceCode | None:
        """Return None if it has none for the language with this id."""
