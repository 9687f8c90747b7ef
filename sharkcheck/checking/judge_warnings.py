"""What a judge might reject in a program that has passed here."""

import re
from collections.abc import Iterator

from sharkcheck.checking.executor import Executor
from sharkcheck.checking.judge import Judge
from sharkcheck.i18n import _, ngettext
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.report import JudgeWarning

NEAR_TIME_LIMIT, NEAR_MEMORY_LIMIT = 0.5, 0.8
"""Shares of the limit. A judge's processor may be half as fast, but its memory is much the same."""
FEW_CASES = 100
SMALL_CHARACTERS = 2000


def warnings_of(judge: Judge, *, has_tried_all: bool) -> tuple[JudgeWarning, ...]:
    """Return those that the search itself has shown."""
    executor = judge.executor
    few = () if has_tried_all else _few_cases(executor)
    return (*_of_the_file(executor), *_layout(judge), *_near_limits(executor), *few, *_small_inputs(executor))


def _of_the_file(executor: Executor) -> Iterator[JudgeWarning]:
    if built := executor.solution.built:
        yield from built.warnings
        for pattern, warning in built.warnings_by_stderr.items():
            if re.search(pattern, executor.first_errors or ""):
                yield warning


def _layout(judge: Judge) -> Iterator[JudgeWarning]:
    if judge.indented_output:
        sentence = _(
            "It prints white space before the answer, as in {output!r}. "
            "A judge may reject that layout; white space after the answer is free."
        )
        yield JudgeWarning("layout", sentence.format(output=judge.indented_output[:30]))
    if judge.respaced_line:
        sentence = _(
            "Its answers are right, but are spaced otherwise: it prints the line {got!r} for {expected!r}. "
            "A judge may reject that layout."
        )
        expected, got = (line[:60] for line in judge.respaced_line)
        yield JudgeWarning("layout", sentence.format(got=got, expected=expected))


def _near_limits(executor: Executor) -> Iterator[JudgeWarning]:
    if executor.solution.in_process:
        return
    limits = executor.limits
    if executor.slowest and (seconds := executor.slowest.run.seconds) >= NEAR_TIME_LIMIT * limits.seconds:
        sentence = _(
            "One case took {seconds:.2f} s of the {limit:g} s allowed. A judge's machine may be slower."
        )
        yield JudgeWarning("near-limit", sentence.format(seconds=seconds, limit=limits.seconds))
    if executor.peak_memory_mb and executor.peak_memory_mb >= NEAR_MEMORY_LIMIT * limits.memory_mb:
        sentence = _("One case used {size:,.0f} MB of the {limit:,} MB allowed. A judge may count more.")
        yield JudgeWarning(
            "near-limit", sentence.format(size=executor.peak_memory_mb, limit=limits.memory_mb)
        )


def _small_inputs(executor: Executor) -> Iterator[JudgeWarning]:
    """A problem in Python gives its largest inputs itself, if it has large ones."""
    problem = executor.problem
    if not isinstance(problem, ProgramProblem) or problem.tools.base or problem.tools.parts.has_no_input:
        return
    if executor.longest_input <= SMALL_CHARACTERS and not executor.has_run_costly:
        sentence = _(
            "Every input that was tried was small: the longest had {length:,} characters. If the problem "
            "allows larger ones, the pass says little about time or overflow. "
            "Add a --generator of large ones that the trusted solution can answer in time."
        )
        yield JudgeWarning("small-inputs", sentence.format(length=executor.longest_input))


def _few_cases(executor: Executor) -> Iterator[JudgeWarning]:
    if executor.cases < FEW_CASES:
        sentence = ngettext(
            "The pass rests on only {count} case. A longer search may find a fault.",
            "The pass rests on only {count} cases. A longer search may find a fault.",
            executor.cases,
        )
        yield JudgeWarning("few-cases", sentence.format(count=executor.cases))
