"""What a report says of a problem that is made of programs, and when their faults void a verdict."""

import re
from collections.abc import Iterator

from sharkcheck.cases.mistakes import quoted
from sharkcheck.checking.executor import Result
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.samples import NONSENSE, is_silent, samples
from sharkcheck.checking.triage import Finding
from sharkcheck.i18n import _
from sharkcheck.programs import comparing, doubts, inputs
from sharkcheck.programs.problem import ProgramProblem, how_to_write_a_generator
from sharkcheck.tokens import unequal_tokens

RETRIED_CASES = 16


def why_unchecked(problem: ProgramProblem, judge: Judge, finding: Finding | None) -> str | None:
    """Return why the search proves nothing, or None.

    A counterexample stands among skipped inputs, unless it rests on a trusted solution that mostly fails.
    """
    tally, name = judge.tally, problem.trusted.name
    if finding and finding.result.case.input in problem.trusted.samples:
        return None
    if (skip := tally.culprit) and (finding is None or skip.program == name):
        sentence = _("{name} is at fault, so {count:,} of {total:,} inputs were skipped. {reason}")
        return sentence.format(
            name=skip.program, count=tally.skipped, total=tally.drawn, reason=skip.sentence
        )
    if varied := next((skip for skip in judge.excused if skip.program == name), None):
        tried = [case for case in judge.executor.first_cases if not case.is_costly][:RETRIED_CASES]
        if 2 * sum(doubts.varies(problem, case) for case in tried) > len(tried):
            sentence = _("{name} is at fault: on most inputs, its answer changes between runs. {reason}")
            return sentence.format(name=name, reason=varied.sentence)
    if (
        finding
        and finding.verdict == "wrong-answer"
        and not finding.result.case.answer
        and is_silent(problem)
    ):
        return _("{name} is at fault: it printed nothing on any input that was tried.").format(name=name)
    if finding:
        return None
    checker = problem.tools.parts.checker
    if unruled := next((skip for skip in judge.excused if checker and skip.program == checker.name), None):
        return unruled.sentence
    if judge.undecided:
        return _undecided(problem, judge.undecided)
    return None if judge.executor.cases else how_to_write_a_generator()


def _undecided(problem: ProgramProblem, result: Result) -> str:
    case, output = result.case, result.run.output
    if problem.tools.parts.right_answers == "several" and not comparing.nearly_agree(case.answer, output):
        sentence = _(
            "This problem accepts several answers, but has no checker. To {input} the program answers {got}, "
            "and {name} answers {expected}. Both may be right: give a checker with --checker."
        )
        expected, got = quoted(case.answer), quoted(output.rstrip())
    else:
        sentence = _(
            "To {input} the program prints {got}, and {name} prints {expected}. They nearly agree. "
            "Give the error that the statement allows, as in --tolerance 1e-6, or --tolerance 0 for none."
        )
        expected, got = (token[:40] for token in next(unequal_tokens(case.answer, output)))
    return sentence.format(input=quoted(case.input), got=got, expected=expected, name=problem.trusted.name)


def about_a_failure(problem: ProgramProblem, judge: Judge, finding: Finding) -> Iterator[str]:
    parts, (case, run, _cold) = problem.tools.parts, finding.result
    if finding.verdict == "wrong-answer":
        got = judge.answer(finding.result)
        if parts.checker:
            said = problem.comparison.ruling(case.input, case.answer, got).message
            yield _("The checker {name} says: {reason}.").format(name=parts.checker.name, reason=said)
        elif parts.tolerance is None and comparing.nearly_agree(case.answer, run.output):
            yield _("The numbers nearly agree. If the statement allows an error, give it with --tolerance.")
        elif problem.trusted.first and not problem.samples and _has_more_words(case.answer, got):
            sentence = _(
                "{name} prints the same, and more. If that is a prompt or debug text, remove it there."
            )
            yield sentence.format(name=problem.trusted.name)
    if case.input in problem.trusted.samples:
        yield _("The expected answer is that of the problem's sample.")
    elif answer_file := getattr(case.origin, "answer_file", ""):
        yield _("The expected answer is that in {name}.").format(name=answer_file)
    elif parts.trusted:
        yield _("The expected answer is that of {name}, which is trusted.").format(name=problem.trusted.name)
    if finding.verdict == "wrong-answer" and problem.compare is None and parts.right_answers == "unknown":
        yield _("If the problem accepts several answers, this one may be right too: give a --checker.")
    if problem.validate is None and parts.generators:
        yield _("With a --validator, the input could be checked, and shrunk below what the generator makes.")
    elif parts.validator and inputs.accepts_nonsense(problem.tools):
        sentence = _(
            "The validator {name} accepts even nonsense. "
            "To reject an input, it must end with a status other than 0."
        )
        yield sentence.format(name=parts.validator.name)


def _has_more_words(expected: str, got: str) -> bool:
    return bool(got.strip() and got in expected and re.search(r"[^-.\d\s]", expected.replace(got, "", 1)))


def about_a_pass(problem: ProgramProblem, judge: Judge) -> Iterator[str]:
    parts = problem.tools.parts
    if parts.trusted:
        yield _("Its answers were compared with those of {name}.").format(name=problem.trusted.name)
    for name, count in judge.tally.dry.items():
        if count == 1:
            sentence = _(
                "{name} gave only one input. It gets a seed as its first argument, which should vary it."
            )
        else:
            sentence = _("{name} gave only {count:,} different inputs, and all were tried.")
        yield sentence.format(name=name, count=count)
    if not (
        parts.generators or parts.has_no_input or problem.tools.base or any(f.is_option for f in parts.fixed)
    ):
        yield how_to_write_a_generator()
    cases = samples(problem) if parts.checker else ()
    if parts.checker and cases and all(problem.comparison.agrees(c.input, c.answer, NONSENSE) for c in cases):
        sentence = _(
            "The checker {name} accepts even {output!r}. It is given the paths of the input, the output and "
            "the trusted answer, and must end with a status other than 0 to reject the output."
        )
        yield sentence.format(name=parts.checker.name, output=NONSENSE)
