"""Causes that lie outside the rules of the problem. Where there is one, no rule is blamed."""

from contextlib import suppress

from properties import kept
from sharkcheck.building.build import CompileError, build
from sharkcheck.building.draft import fault_at
from sharkcheck.checking.answers import separator_in
from sharkcheck.checking.identify import identify
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.options import Options
from sharkcheck.checking.pursuit import WRONG, Finding
from sharkcheck.i18n import _, say
from sharkcheck.report import Fault


def misfit(judge: Judge, finding: Finding, options: Options) -> tuple[str, ...]:
    bench = judge.bench
    if finding.verdict == "wrong-answer" and (reason := _misspelt(judge, finding) or _pasted(judge, finding)):
        return (reason,)
    suspicions = bench.subject.built.suspicions if bench.subject.built else ()
    may_be_another = options.problem and finding.verdict in WRONG
    if not (suspicions or may_be_another) or judge.passes_a_sample():
        return ()
    is_asked = may_be_another and judge.fails_every_sample()
    told = identify(bench.subject, [bench.problem], options, bench.machine) if is_asked else None
    if told is None or told.problem is bench.problem:
        return suspicions
    sentence = _("It fails every sample, but answers those of {problem}. Check it with -p {name}.")
    return (sentence.format(problem=say(told.problem.title), name=told.problem.id),)


def confirmed_cause(judge: Judge, finding: Finding) -> Fault | None:
    """Return a fault that the build suspects, if a copy without it answers what the program did not."""
    built = judge.bench.subject.built
    if built is None or finding.verdict not in WRONG:
        return None
    for change in (change for change in built.offered if change.purpose == "cause"):
        failed = [finding.outcome, *([] if judge.passes_a_sample() else judge.on_samples[:3])]
        with suppress(CompileError):
            fixed = build(built.source, built.language, built.changes | {change})
            if any(judge.is_passed_by(fixed.program, each.trial) for each in failed):
                return fault_at(built.source, {}, change.note, change.line)
    return None


def _misspelt(judge: Judge, finding: Finding) -> str | None:
    """For the right value, in a form that a judge rejects."""
    got, expected = judge.answer(finding.outcome), str(finding.outcome.trial.answer)
    if separator := separator_in(got, expected):
        sentence = _(
            "The value is right, but a judge wants digits alone, with no thousands separator ({mark!r})."
        )
        return sentence.format(mark=separator)
    if got.rstrip("0") == f"{expected}.":
        return _("The value is right, but a judge wants a whole number, with no decimal point.")
    with suppress(ValueError):
        if float(got) == int(expected):
            return _("The value is right, but a judge wants plain digits, with no sign, padding or exponent.")
    return None


def _pasted(judge: Judge, finding: Finding) -> str | None:
    """For a program that prints one sample's answer for everything."""
    answer = judge.answer(finding.outcome)
    published = {str(sample.entry.answer) for sample in kept.published(judge.bench.problem)}
    if answer not in published or any(judge.answer(outcome) != answer for outcome in judge.on_samples):
        return None
    return _(
        "It answers every sample with {answer}, which is right for one of them. "
        "If that input is written into the source, read standard input instead."
    ).format(answer=answer)
