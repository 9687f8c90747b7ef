"""Signs that a user's own problem, and not the solution, may be behind a result. Each gives a note."""

from collections.abc import Iterator
from contextlib import suppress

from sharkcheck.checking.samples import samples
from sharkcheck.checking.triage import WRONG, Finding
from sharkcheck.errors import ProblemError
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem

NONSENSE = "no answer at all"


def about_a_failure(problem: Problem, finding: Finding) -> Iterator[str]:
    case = finding.result.case
    if case.input[:1].isspace():
        yield _("This input begins with white space. If a judge's would not, correct the problem's file.")
    if case.is_costly and finding.verdict in WRONG and problem.shrinker is None:
        yield _("No small input was found to fail, so this one is not shrunk. The fault may need its size.")


def about_a_pass(problem: Problem) -> Iterator[str]:
    with suppress(ProblemError):  # it could not read the nonsense, so it does not accept it
        if problem.compare and all(
            problem.compare(each.input, each.answer, NONSENSE) for each in samples(problem)
        ):
            sentence = _("compare accepts even {output!r}. Its arguments are the input, expected and got.")
            yield sentence.format(output=NONSENSE)
