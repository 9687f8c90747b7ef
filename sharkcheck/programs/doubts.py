"""Before a solution is blamed for a case, the problem's own programs are examined on it."""

from collections.abc import Iterator

from sharkcheck.cases import answers
from sharkcheck.cases.mistakes import quoted
from sharkcheck.i18n import _
from sharkcheck.problem.search import TestCase
from sharkcheck.programs import inputs
from sharkcheck.programs.inputs import Draft
from sharkcheck.programs.pool import Pool
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.programs.skips import Origin, Skip
from sharkcheck.programs.trusted import answer_in, case_of
from sharkcheck.running.program import Call, Run

MOST_REPEATS, REPEAT_SECONDS = 12, 0.5
NEAR_LIMIT = 0.75
"""A trusted solution that needs this share of its own limit shows that the limit does not suit this machine,
or that the input is heavier than the judge's."""


def doubt(problem: ProgramProblem, case: TestCase, run: Run) -> Skip | None:
    """Return why a solution's failing run on a case proves nothing, or None if it stands."""
    origin = case.origin if isinstance(case.origin, Origin) else Origin(_("the corpus or the samples"))
    return next(_doubts(problem, Draft(case.input, origin, case.answer), run), None)


def varies(problem: ProgramProblem, case: TestCase) -> bool:
    """Return whether the trusted solution gives other answers to a case when it is run again."""
    pool, draft = problem.trusted.first, Draft(case.input, Origin(""), case.answer)
    return bool(pool and next(_unsteady(problem, pool, draft, []), None))


def _doubts(problem: ProgramProblem, draft: Draft, run: Run) -> Iterator[Skip]:
    parts = problem.tools.parts
    if parts.validator and (reason := inputs.rejection(problem.tools, draft.text)):
        yield inputs.rejected(draft, parts.validator.name, reason)
    if pool := problem.trusted.first:
        runs: list[Run] = []
        yield from _unsteady(problem, pool, draft, runs)
        if skip := _too_heavy(problem, pool, draft, run, runs[0]):
            others = ((other, other.once(Call(draft.text), cold=True)) for other in problem.trusted.others())
            if all(
                its.ending != "finished" or _too_heavy(problem, other, draft, run, its)
                for other, its in others
            ):
                yield skip
    if run.ending == "finished":
        if parts.checker:
            yield from _unruled(problem, parts.checker.name, draft, answer_in(run))
        yield from _contradicted(problem, draft)


def _unsteady(problem: ProgramProblem, pool: Pool, draft: Draft, runs: list[Run]) -> Iterator[Skip]:
    """Run it in new processes, and add the runs to `runs`. A sample's published answer needs no repeat."""
    is_sample, expected = draft.text in problem.trusted.samples, draft.answer or ""
    while (
        len(runs) < (1 if is_sample else MOST_REPEATS) and sum(run.seconds for run in runs) < REPEAT_SECONDS
    ):
        run = pool.once(Call(draft.text), cold=True)
        runs.append(run._replace(output=""))
        again = case_of(pool, draft, run)
        if isinstance(again, Skip):
            yield from () if is_sample else [again]
        elif not problem.trusted.may_agree(draft.text, expected, again.answer):
            sentence = _(
                "The trusted solution {name} answers {got} to {input}, from {origin}, "
                "but the answer was {answer} before."
            )
            yield _skip(sentence, pool.name, draft, got=quoted(again.answer), answer=quoted(expected))


def _too_heavy(problem: ProgramProblem, pool: Pool, draft: Draft, run: Run, its_run: Run) -> Skip | None:
    limits = pool.built.language.limits(problem)
    is_efficient = problem.seconds and not pool.is_option  # one that the user gave may be a brute force
    if run.ending == "time" and is_efficient and its_run.seconds > NEAR_LIMIT * limits.seconds:
        sentence = _("The trusted solution {name} itself takes {seconds:.2f} s on the input from {origin}.")
        return _skip(sentence, pool.name, draft, seconds=its_run.seconds)
    if run.ending == "memory" and (its_run.memory_mb or 0) > NEAR_LIMIT * limits.memory_mb:
        sentence = _("The trusted solution {name} itself uses {size:,.0f} MB on the input from {origin}.")
        return _skip(sentence, pool.name, draft, size=its_run.memory_mb)
    return None


def _unruled(problem: ProgramProblem, checker: str, draft: Draft, got: str) -> Iterator[Skip]:
    expected = draft.answer or ""
    if (ruling := problem.comparison.ruling(draft.text, expected, expected)).outcome != "right":
        sentence = _("The checker {name} rejects the trusted answer to {input}, from {origin}: {reason}.")
        yield _skip(sentence, checker, draft, reason=ruling.message)
    if (ruling := problem.comparison.ruling(draft.text, expected, got)).outcome == "failed":
        sentence = _(
            "The checker {name} could not judge the output {got} for {input}, from {origin}: {reason}."
        )
        yield _skip(sentence, checker, draft, got=quoted(got), reason=ruling.message)


def _contradicted(problem: ProgramProblem, draft: Draft) -> Iterator[Skip]:
    expected = draft.answer or ""
    for name, other in () if draft.text in problem.trusted.samples else _other_answers(problem, draft):
        if not problem.trusted.may_agree(draft.text, expected, other):
            sentence = _(
                "The trusted solutions disagree on {input}, from {origin}: "
                "{first} answers {answer}, and {name} answers {got}."
            )
            first, answer, got = problem.trusted.name, quoted(expected), quoted(other)
            yield _skip(sentence, name, draft, first=first, answer=answer, got=got)


def _other_answers(problem: ProgramProblem, draft: Draft) -> Iterator[tuple[str, str]]:
    """Yield the name and the answer of each other trusted solution. A built-in oracle is always one."""
    if problem.trusted.first and (base := problem.tools.base) and base.is_built_in:
        yield "sharkcheck", answers.answer(base, draft.text)
    for pool in problem.trusted.others():
        if isinstance(other := case_of(pool, draft, pool.once(Call(draft.text))), TestCase):
            yield pool.name, other.answer


def _skip(sentence: str, name: str, draft: Draft, **values: object) -> Skip:
    worded = sentence.format(name=name, input=quoted(draft.text), origin=draft.origin, **values)
    return Skip(draft.origin, name, worded)
