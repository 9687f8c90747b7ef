"""The faults that several in a class share."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sharkcheck.i18n import _, ngettext
from sharkcheck.report.classroom import Roster
from sharkcheck.report.data import Report
from sharkcheck.report.verdicts import named_causes, verdict_name

MOST_FAULTS = 10

_KINDS = (
    r"^AddressSanitizer: [\w-]+",
    r"^(?:SIG[A-Z]+|0x[0-9A-F]{8})\b",
    r"^Assertion\b",
    r"^(?!UBSan)(?:[\w$]+\.)*(?P<kind>[A-Z][\w$]*)(?: \[\w+\])?(?::|$)",  # an exception's class
    r"(?<=: )std::\w+",
)
_VALUE = r"""(?<!\w)(?:'[^']*'|"[^"]*"|`[^`]*`|-?[0-9]\w*)|\[[^\]]*\]"""


class Kind(NamedTuple):
    title: str
    detail: str = ""
    is_one_fault: bool = True
    """If not, those who have it are only known to share a symptom."""
    id: str = ""


class CommonFault(NamedTuple):
    kind: Kind
    sharers: int
    """Students if the class has them, or else solutions."""


def common_faults(reports: Sequence[Report], roster: Roster) -> list[CommonFault]:
    """Return what at least two share, the commonest first."""
    owners = roster.owners()
    sharers: dict[Kind, set[str | int]] = defaultdict(set)
    for index, report in enumerate(reports):
        for kind in _kinds(report):
            sharers[kind].add(owners.get(index, index))
    shared = [CommonFault(kind, len(who)) for kind, who in sharers.items() if len(who) > 1]
    return sorted(shared, key=lambda fault: (-fault.sharers, not fault.kind.is_one_fault))[:MOST_FAULTS]


def counted(count: int, roster: Roster) -> str:
    """Return a number of sharers with its unit."""
    if roster.students:
        return ngettext("{count} student", "{count} students", count).format(count=count)
    return ngettext("{count} solution", "{count} solutions", count).format(count=count)


def kind_of_fault(message: str) -> str:
    """Return what a runtime's or a sanitizer's message says, without the values of one run."""
    line = message.partition("\n")[0]
    if found := next(filter(None, (re.search(pattern, line) for pattern in _KINDS)), None):
        return found.groupdict().get("kind") or found[0]
    return re.sub(_VALUE, "_", line.partition(". ")[0].removesuffix("."))


def _kinds(report: Report) -> Iterator[Kind]:
    if report.passed or report.verdict == "not-checked":
        return
    verdict, named = verdict_name(report), named_causes(report)
    for cause in named:
        yield Kind(_in_problem(cause.heading, report), cause.does, id=cause.id)
    if report.verdict in ("wrong-answer", "runtime-error") and report.faults:
        yield Kind(f"{verdict}: {kind_of_fault(report.faults[0].message)}")
    elif report.verdict == "extra-output":
        yield Kind(verdict)
    elif report.verdict == "compile-error":
        yield _symptom(verdict)
    elif report.verdict != "wrong-answer":
        yield _symptom(_in_problem(verdict, report))
    elif not named:
        yield _symptom(_in_problem(_("wrong answer with no named cause"), report))


def _symptom(title: str) -> Kind:
    return Kind(title, _("The causes may differ."), is_one_fault=False)


def _in_problem(title: str, report: Report) -> str:
    return f"{title} ({report.problem})" if report.problem else title
