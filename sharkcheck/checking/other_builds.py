"""Before a build is blamed, others of the same file are tried on its counterexample.

The samples chose the build. They may have kept a change that does harm on another input, or missed a line
that needs one and that only a long game reaches.
"""

from collections.abc import Collection
from contextlib import suppress

from sharkcheck.building.adapting import Attempt
from sharkcheck.building.build import Built, CompileError, build
from sharkcheck.building.crashes import crash_fault
from sharkcheck.building.languages import Language
from sharkcheck.building.working_copy import Change
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.triage import Finding

MOST_CHANGES = 4


def passing_build(
    judge: Judge,
    finding: Finding,
    built: Built,
    language: Language | None,
    failed: Collection[frozenset[Change]],
) -> Built | None:
    """Return a build that is right on the counterexample, or None.

    `failed` holds the changes of each build that was checked before. Only the file as saved is checked twice.
    """
    original = _as_saved(judge, finding, built, language)
    return original or _with_one_more(judge, finding, built, language, failed)


def _as_saved(judge: Judge, finding: Finding, built: Built, language: Language | None) -> Built | None:
    if not built.changes:
        return None
    original = build(built.source, language)
    if original.changes == built.changes:  # it does not build without them
        return None
    if not judge.is_passed_by(original.program, finding.result.case):
        return None
    text = finding.result.case.input
    # One that prints the same for any input was right only by chance.
    return original if Attempt(original, [[(text, None)]]).takes_input else None


def _with_one_more(
    judge: Judge,
    finding: Finding,
    built: Built,
    language: Language | None,
    failed: Collection[frozenset[Change]],
) -> Built | None:
    """Add one change to a build that crashes. In C, the crash comes some lines after the failed open."""
    if finding.verdict != "runtime-error" or not finding.steady:
        return None
    line = crash_fault(built, finding.result.run).line
    near = (change for change in built.proposed if line in (None, change.line) or change.is_in_helper)
    for change in [change for change in near if change.purpose == "run"][:MOST_CHANGES]:
        with suppress(CompileError):
            other = build(built.source, language, built.changes | {change})
            if other.changes not in failed and judge.is_passed_by(other.program, finding.result.case):
                return other
    return None
