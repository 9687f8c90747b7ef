"""What a check found, as plain data. Sentences in it are already in the user's language."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from sharkcheck.i18n import say
from sharkcheck.problem.misreading import Misreading
from sharkcheck.problem.picture import Picture
from sharkcheck.problem.tracer import FirstDifference as FirstDifference
from sharkcheck.problem.tracer import TraceCode

SCHEMA = 1

_NOT_IN_JSON = {"json": False}

Verdict = Literal[
    "passed",
    "wrong-answer",
    "runtime-error",
    "time-limit",
    "memory-limit",
    "output-limit",
    "compile-error",
    "extra-output",
    "not-checked",
]
WarningKind = Literal[
    "needs-changes",
    "several-files",
    "undefined-behaviour",
    "layout",
    "near-limit",
    "few-cases",
    "small-inputs",
]


@dataclass(frozen=True)
class Counterexample:
    input: str
    expected: str
    got: str


@dataclass(frozen=True)
class Fault:
    """What a compiler, a runtime or a sanitizer said, and on which line of the user's file."""

    message: str
    line: int | None = None
    source: str | None = None
    """The text of that line."""


@dataclass(frozen=True)
class Explanation:
    """One misreading: what the program does, and what the rule is."""

    id: str
    does: str
    rule: str
    title: str = ""
    """A few words for it."""

    @classmethod
    def of(cls, misreading: Misreading) -> Explanation:
        return cls(misreading.id, say(misreading.does), say(misreading.rule), say(misreading.heading))

    @property
    def heading(self) -> str:
        return self.title or self.id


@dataclass(frozen=True)
class Divergence:
    """Where, on the counterexample, the misread run first differs from the right one."""

    round: int
    phase: str
    sentence: str
    expected: Picture
    got: Picture


@dataclass(frozen=True)
class Diagnosis:
    misreadings: tuple[str, ...] = ()
    """Empty unless they reproduce the program exactly."""
    agrees_on: int = 0
    first_difference: FirstDifference | None = None
    explanations: tuple[Explanation, ...] = ()
    parting: Divergence | None = None
    """Named as the JSON's key is."""
    rivals: tuple[tuple[Explanation, ...], ...] = ()
    """Other explanations that fit as well, and that no input tried could tell apart."""
    hints: tuple[str, ...] = ()
    """What is known when nothing fits. A hint is not a finding."""


@dataclass(frozen=True)
class Slowest:
    input: str
    seconds: float
    limit: float


@dataclass(frozen=True)
class JudgeWarning:
    """What a judge might reject, although the verdict here is a pass."""

    kind: WarningKind
    message: str
    """Whole sentences, which name the line if there is one. The same text may also be among the notes."""
    line: int | None = None


@dataclass(frozen=True)
class LineEdit:
    """A line of the user's file, and what it becomes. Both are whole, with their indentation."""

    line: int
    before: str
    after: str
    """Empty if the line is deleted. Where a line is inserted, it has that line too."""


@dataclass(frozen=True)
class Repair:
    """A change to the user's file, and on how many inputs the changed file was checked."""

    edits: tuple[LineEdit, ...]
    cases: int
    patch: bytes | None = field(default=None, repr=False, metadata=_NOT_IN_JSON)
    """A unified diff of the file as it was saved."""


@dataclass(frozen=True)
class Listing:
    """The solution's source, to be quoted."""

    text: str = field(repr=False)
    language: str | None = None
    note_lines: Mapping[str, int] = field(default_factory=dict)
    """For each note that names a line, its number."""
    helpers: tuple[str, ...] = ()
    """The files that were built with it, as paths from its folder."""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.removesuffix("\n").split("\n")


@dataclass(frozen=True)
class Slowness:
    """What is known of a program that gave no wrong answer, but meets a limit on a heavy input."""

    right_cases: int
    findings: tuple[str, ...] = ()
    """In sentences: all that follows, and the size of input up to which it fits."""
    sample_seconds: float | None = None
    """On the judge's heaviest sample, if it gave an answer."""
    function: str | None = None
    """Where a Python program spends most of its time. "<module>" is the top level."""
    line: int | None = None
    fits_on_pypy: bool | None = None


class Scene(NamedTuple):
    title: str
    picture: Picture


@dataclass(frozen=True)
class RightRun:
    """What the rules do on the counterexample."""

    title: str
    scenes: tuple[Scene, ...]


class Command(NamedTuple):
    purpose: str
    text: str
    """Quoted for this system's shell."""


@dataclass(frozen=True, repr=False)
class Report:
    """The result of checking one solution. `str` gives it as the command prints it, without colour."""

    path: str
    problem: str | None
    verdict: Verdict
    cases: int = 0
    seconds: float = 0.0
    seed: int | None = None
    counterexample: Counterexample | None = None
    diagnosis: Diagnosis | None = None
    notes: tuple[str, ...] = ()
    language: str | None = None
    faults: tuple[Fault, ...] = ()
    slowest: Slowest | None = None
    peak_memory_mb: float | None = None
    isolated: bool | None = None
    """None if nothing was run."""
    reached: dict[str, int] | None = None
    """If asked for: the most of each event and quantity in any case that ran."""
    warnings: tuple[JudgeWarning, ...] = ()
    """Empty unless the verdict is a pass."""
    skipped: int = 0
    """Inputs on which one of the problem's own programs failed."""
    saved_in: str | None = None
    """The folder that holds a long counterexample whole, as input.txt, expected.txt and got.txt."""
    title: str = field(default="", metadata=_NOT_IN_JSON)
    """The problem's."""
    reached_in_words: tuple[str, ...] = field(default=(), metadata=_NOT_IN_JSON)
    """A line for each entry of `reached`."""
    repair: Repair | None = None
    """A change with which the file passes a whole check."""
    slow_repair: Repair | None = None
    """One with which no answer is wrong, but the largest inputs still take too much time or memory."""
    repair_note: str | None = None
    """Why there is no `repair`, if one was sought."""
    repair_seconds: float | None = None
    """The time spent on seeking one, which `seconds` leaves out."""
    last_counterexample: Literal["passes", "fails"] | None = None
    """How the solution now does on the counterexample that an earlier check of it gave last."""
    slowness: Slowness | None = None
    listing: Listing | None = field(default=None, metadata=_NOT_IN_JSON)
    right_run: RightRun | None = field(default=None, metadata=_NOT_IN_JSON)
    """Only if no cause is known, and no wrong board is drawn."""
    commands: tuple[Command, ...] = field(default=(), metadata=_NOT_IN_JSON)
    trace_code: TraceCode | None = field(default=None, metadata=_NOT_IN_JSON)

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    def to_dict(self) -> dict[str, Any]:
        """Return what `--json` prints. What is only for renderers is left out."""
        return {"schema": SCHEMA, **_as_json(self)}

    # The layout is imported on use: it needs rich, which takes longer to load than a short check.

    def __str__(self) -> str:
        from sharkcheck.report.text import layout

        return layout(self).plain

    def __repr__(self) -> str:
        from sharkcheck.report.text import summary

        return summary(self)


def _as_json(value: Any) -> Any:
    if is_dataclass(value):
        parts = {
            part.name: getattr(value, part.name) for part in fields(value) if part.metadata != _NOT_IN_JSON
        }
        return {name: _as_json(part) for name, part in parts.items() if not isinstance(part, Picture)}
    if isinstance(value, tuple):
        return list(map(_as_json, value))
    return dict(value) if isinstance(value, dict) else value
