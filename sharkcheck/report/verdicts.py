"""The words for a verdict and its warnings, which the terminal, the page and the spreadsheet share."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from sharkcheck.i18n import _, ngettext
from sharkcheck.report.data import Diagnosis, Explanation, Report, Verdict, WarningKind
from sharkcheck.report.outputs import differing_lines, line_at, line_count


def verdict_name(report: Report) -> str:
    if report.warnings:
        return _("passed with warnings")
    return {
        "passed": _("passed"),
        "wrong-answer": _("wrong answer"),
        "runtime-error": _("runtime error"),
        "time-limit": _("time limit"),
        "memory-limit": _("memory limit"),
        "output-limit": _("output limit"),
        "compile-error": _("compile error"),
        "extra-output": _("extra output"),
        "not-checked": _("not checked"),
    }[report.verdict]


def tone(report: Report) -> Verdict | Literal["warned"]:
    """Return the key to the verdict's colour, so that a pass with warnings does not look like a clean one."""
    return "warned" if report.warnings else report.verdict


def warning_title(kind: WarningKind) -> str:
    return {
        "needs-changes": _("needs changes"),
        "several-files": _("several files"),
        "undefined-behaviour": _("undefined behaviour"),
        "layout": _("output layout"),
        "near-limit": _("near the limit"),
        "few-cases": _("few cases"),
        "small-inputs": _("small inputs"),
    }[kind]


def warning_counts(reports: Sequence[Report]) -> list[tuple[str, int]]:
    """Return each kind's title, and how many solutions have it, the commonest first."""
    return Counter(title for report in reports for title in _warning_titles(report)).most_common()


def _warning_titles(report: Report) -> list[str]:
    return list(dict.fromkeys(warning_title(warning.kind) for warning in report.warnings))


def other_notes(report: Report) -> tuple[str, ...]:
    """Return the notes that no other part of the report repeats."""
    said = {warning.message for warning in report.warnings}
    said.update(report.slowness.findings if report.slowness else ())
    return tuple(note for note in report.notes if note not in said)


def about_the_last_counterexample(report: Report) -> str:
    if report.last_counterexample is None:
        return ""
    if report.last_counterexample == "fails":
        return _("The last counterexample still fails.")
    if report.verdict == "extra-output":
        return _("The last counterexample now gets the right answer.")
    if report.passed:
        return _("The last counterexample now passes.")
    return _("The last counterexample now passes. This is a new one.")


def two_moments(diagnosis: Diagnosis) -> str:
    """Say how the traced moment and the misread run's relate, or return "" unless there are two."""
    traced, misread = diagnosis.first_difference, diagnosis.parting
    if not (traced and misread) or (traced.round, traced.phase) == (misread.round, misread.phase):
        return ""
    return _(
        "That is the first sign of the fault in the program's own state. "
        "Played by the misread rules, the same fault changes the run at another moment:"
    )


def headline(report: Report) -> str:
    """Return the verdict as a sentence."""
    if report.passed:
        return ngettext(
            "No fault was found in {count:,} case. That is evidence, not proof.",
            "No fault was found in {count:,} cases. That is evidence, not proof.",
            report.cases,
        ).format(count=report.cases)
    if slowness := report.slowness:
        right = ngettext(
            "Every answer was right ({count:,} case).",
            "Every answer was right ({count:,} cases).",
            slowness.right_cases,
        )
        heavy = (
            _("But on a very heavy input the program takes longer than the limit.")
            if report.verdict == "time-limit"
            else _("But on a very heavy input the program uses more memory than the limit.")
        )
        return f"{right.format(count=slowness.right_cases)} {heavy}"
    return {
        "wrong-answer": _("The program gives a wrong answer."),
        "runtime-error": _("The program crashes."),
        "time-limit": _("The program takes longer than the limit."),
        "memory-limit": _("The program uses more memory than the limit."),
        "output-limit": _("The program prints far too much."),
        "compile-error": _("The file does not compile."),
        "extra-output": _("Every answer is right, but other text is printed too, and a judge rejects that."),
        "not-checked": _("It could not be checked."),
    }[report.verdict]


def cause_heading(reports: Sequence[Report]) -> str:
    """Return the heading of the column that `cause_or_warnings` fills."""
    return _("Cause or warning") if any(report.warnings for report in reports) else _("Cause")


def cause_or_warnings(report: Report) -> str:
    return cause_in_words(report) or ", ".join(_warning_titles(report))


def named_causes(report: Report) -> tuple[Explanation, ...]:
    return report.diagnosis.explanations if report.diagnosis and report.diagnosis.misreadings else ()


def cause_in_words(report: Report) -> str:
    """Return `cause`, with titles in place of ids."""
    if report.slowness:
        return _("Every answer was right")
    return "; ".join(each.heading for each in named_causes(report)) or cause(report)


def cause(report: Report) -> str:
    """Return the most telling few words, for one cell of a table."""
    if report.passed:
        return ""
    diagnosis = report.diagnosis
    if diagnosis and diagnosis.misreadings:
        return ", ".join(diagnosis.misreadings)
    if report.faults:
        fault = report.faults[0]
        message = fault.message.partition("\n")[0]
        return _("line {line}: {message}").format(line=fault.line, message=message) if fault.line else message
    if diagnosis and diagnosis.first_difference:
        return diagnosis.first_difference.sentence
    if report.verdict == "wrong-answer" and (example := report.counterexample):
        is_one_line = line_count(example.expected) == 1  # then earlier lines are likely debugging output
        output = line_at(example.got, line_count(example.got) - 1) if is_one_line else example.got
        expected, got = (line or _("nothing") for line in differing_lines(example.expected, output, 30))
        return _("expected {expected}, got {got}").format(expected=expected, got=got)
    return report.notes[0] if report.notes else ""
