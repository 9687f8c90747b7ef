"""What a check found: the data, and its layout as text."""

from sharkcheck.report.data import (
    SCHEMA,
    Counterexample,
    Diagnosis,
    Divergence,
    Explanation,
    Fault,
    FirstDifference,
    JudgeWarning,
    LineEdit,
    Repair,
    Report,
    Slowest,
    Verdict,
    WarningKind,
)

__all__ = [
    "SCHEMA",
    "Counterexample",
    "Diagnosis",
    "Divergence",
    "Explanation",
    "Fault",
    "FirstDifference",
    "JudgeWarning",
    "LineEdit",
    "Repair",
    "Report",
    "Slowest",
    "Verdict",
    "WarningKind",
]
