"""What a check found, as plain data. Sentences in it are already in the user's language."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, Literal

from properties.frame import Board

SCHEMA = 1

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
    "needs-changes", "several-files", "undefined-behaviour", "layout", "near-limit", "few-cases"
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
class FirstDifference:
    """Where the program's own state first leaves the rules."""

    round: int
    phase: str
    variable: str | None
    line: int | None
    sentence: str
    expected: Board
    got: Board


@dataclass(frozen=True)
class Explanation:
    """One misreading: what the program does, and what the rule is."""

    id: str
    does: str
    rule: str


@dataclass(frozen=True)
class Parting:
    """Where, on the counterexample, the misread run first differs from the right one."""

    round: int
    phase: str
    sentence: str
    expected: Board
    got: Board


@dataclass(frozen=True)
class Diagnosis:
    misreadings: tuple[str, ...] = ()
    """Empty unless they reproduce the program exactly."""
    agrees_on: int = 0
    first_difference: FirstDifference | None = None
    explanations: tuple[Explanation, ...] = ()
    parting: Parting | None = None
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
class Report:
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

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints. Boards are for drawing, and are left out."""
        return {"schema": SCHEMA, **asdict(self, dict_factory=_json_object)}


def _json_object(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: _json_value(value) for name, value in fields if not isinstance(value, Board)}


def _json_value(value: Any) -> Any:
    return [_json_value(item) for item in value] if isinstance(value, tuple) else value
