"""Signs that a user's own problem, and not the solution, may be behind a result."""

from collections.abc import Iterator
from contextlib import suppress

from sharkcheck.checking import program_notes
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.samples import NONSENSE, samples
from sharkcheck.checking.triage import WRONG, Finding
from sharkcheck.errors import ProblemError
from sharkcheck.i18n import _
from sharkcheck.programs.problem import ProgramProblem


def why_unchecked(judge: Judge, finding: Finding | None) -> str | None:
    problem = judge.executor.problem
    return (
        program_notes.why_unchecked(problem, judge, finding) if isinstance(problem, ProgramProblem) else None
    )


def about_a_failure(judge: Judge, finding: Finding) -> Iterator[str]:
    problem, case = judge.executor.problem, finding.result.case
    if isinstance(problem, ProgramProblem):
        yield from program_notes.about_a_failure(problem, judge, finding)
        return
    if case.input[:1].isspace():
        yield _("This input begins with white space. If a judge's would not, correct the problem's file.")
    if case.is_costly and finding.verdict in WRONG and problem.shrinker is None:
        yield _("No small input was found to fail, so this one is not shrunk. The fault may need its size.")


def about_a_pass(judge: Judge) -> Iterator[str]:
    if isinstance(problem := judge.executor.problem, ProgramProblem):
        yield from program_notes.about_a_pass(problem, judge)
        return
    with suppress(ProblemError):  # it could not read the nonsense, so it does not accept it
        if problem.compare and all(
            problem.compare(each.input, each.answer, NONSENSE) for each in samples(problem)
        ):
            sentence = _("compare accepts even {output!r}. Its arguments are the input, expected and got.")
            yield sentence.format(output=NONSENSE)
