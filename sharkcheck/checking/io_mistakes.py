"""Causes that lie outside the rules of the problem. Where there is one, no rule is blamed."""

from contextlib import suppress
from decimal import Decimal, InvalidOperation

from sharkcheck.building.build import CompileError, build
from sharkcheck.building.likely_causes import messages_for
from sharkcheck.building.working_copy import fault_at
from sharkcheck.cases.answers import is_integer
from sharkcheck.cases.search import published
from sharkcheck.checking.clues import Clues
from sharkcheck.checking.debug_prints import separator_in
from sharkcheck.checking.identify import identify
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.options import Options
from sharkcheck.checking.samples import VARIED
from sharkcheck.checking.triage import WRONG, Finding
from sharkcheck.i18n import _, say
from sharkcheck.report import Fault


def io_mistakes(judge: Judge, finding: Finding, options: Options) -> tuple[str, ...]:
    """Return the mistakes in reading or printing that explain a finding, as sentences."""
    executor = judge.executor
    if finding.verdict == "wrong-answer" and (reason := _misspelt(judge, finding) or _pasted(judge, finding)):
        return (reason,)
    built, inputs = executor.solution.built, [finding.result.case.input, *executor.problem.samples]
    likely = messages_for(built.likely_causes, inputs) if built else ()
    may_be_another = options.problem and executor.problem.is_built_in and finding.verdict in WRONG
    if not (likely or may_be_another) or judge.passes_a_sample():
        return ()
    is_asked = may_be_another and judge.fails_every_sample()
    identified = (
        identify(executor.solution, Clues([executor.problem], [executor.problem]), options, executor.machine)
        if is_asked
        else None
    )
    if identified is None or identified.problem is executor.problem:
        return likely
    sentence = _("It fails every sample, but answers those of {problem}. Check it with -p {name}.")
    return (sentence.format(problem=say(identified.problem.name), name=identified.problem.id),)


def confirmed_cause(judge: Judge, finding: Finding) -> Fault | None:
    """Return a fault that the build suspects, if a copy without it answers what the program did not."""
    built = judge.executor.solution.built
    if built is None or finding.verdict not in WRONG:
        return None
    for change in (change for change in built.proposed if change.purpose == "cause"):
        failed = [finding.result, *([] if judge.passes_a_sample() else judge.on_samples[:3])]
        with suppress(CompileError):
            fixed = build(built.source, built.language, built.changes | {change})
            if any(judge.is_passed_by(fixed.program, each.case) for each in failed):
                return fault_at(built.source, {}, change.note, change.line)
    return None


def _misspelt(judge: Judge, finding: Finding) -> str | None:
    """Return a sentence if the value is right, but in a form that a judge rejects."""
    got, expected = judge.answer(finding.result), finding.result.case.answer
    if not is_integer(expected) or judge.executor.problem.compare:
        return None
    if separator := separator_in(got, expected):
        sentence = _(
            "The value is right, but a judge wants digits alone, with no thousands separator ({mark!r})."
        )
        return sentence.format(mark=separator)
    if got.rstrip("0") == f"{expected}.":
        return _("The value is right, but a judge wants a whole number, with no decimal point.")
    with suppress(InvalidOperation):
        if Decimal(got) == int(expected):
            return _("The value is right, but a judge wants plain digits, with no sign, padding or exponent.")
    return None


def _pasted(judge: Judge, finding: Finding) -> str | None:
    """Return a sentence if the program prints one sample's answer for everything."""
    answer = judge.answer(finding.result)
    answers = {case.answer for case in published(judge.executor.problem)}
    if answer not in answers or any(judge.answer(result) != answer for result in judge.on_samples):
        return None
    if len(answers) < VARIED:  # then a wrong rule may well give one answer for all
        return None
    return _(
        "It answers every sample with {answer}, which is right for one of them. "
        "If that input is written into the source, read standard input instead."
    ).format(answer=answer)
