"""What a judge might reject in a program that has passed here."""

import re
from collections.abc import Iterator

from sharkcheck.checking.bench import Bench
from sharkcheck.checking.judge import Judge
from sharkcheck.i18n import _, ngettext
from sharkcheck.report import JudgeWarning

NEAR_TIME_LIMIT, NEAR_MEMORY_LIMIT = 0.5, 0.8
"""Shares of the limit. A judge's processor may be half as fast, but its memory is much the same."""
FEW_CASES = 100


def warnings_of(judge: Judge) -> tuple[JudgeWarning, ...]:
    """Return those that the search itself has shown."""
    bench = judge.bench
    return (*_of_the_file(bench), *_layout(judge), *_near_limits(bench), *_few_cases(bench))


def _of_the_file(bench: Bench) -> Iterator[JudgeWarning]:
    if built := bench.subject.built:
        yield from built.warnings
        for pattern, warning in built.warnings_if_said.items():
            if re.search(pattern, bench.first_errors or ""):
                yield warning


def _layout(judge: Judge) -> Iterator[JudgeWarning]:
    if judge.indented_output:
        sentence = _(
            "It prints white space before the answer, as in {output!r}. "
            "A judge may reject that layout; white space after the answer is free."
        )
        yield JudgeWarning("layout", sentence.format(output=judge.indented_output.rstrip()[-30:]))


def _near_limits(bench: Bench) -> Iterator[JudgeWarning]:
    if bench.subject.in_process:
        return
    limits = bench.limits
    if bench.slowest and (seconds := bench.slowest.run.seconds) >= NEAR_TIME_LIMIT * limits.seconds:
        sentence = _(
            "One case took {seconds:.2f} s of the {limit:g} s allowed. A judge's machine may be slower."
        )
        yield JudgeWarning("near-limit", sentence.format(seconds=seconds, limit=limits.seconds))
    if bench.peak_memory_mb and bench.peak_memory_mb >= NEAR_MEMORY_LIMIT * limits.memory_mb:
        sentence = _("One case used {size:,.0f} MB of the {limit:,} MB allowed. A judge may count more.")
        yield JudgeWarning("near-limit", sentence.format(size=bench.peak_memory_mb, limit=limits.memory_mb))


def _few_cases(bench: Bench) -> Iterator[JudgeWarning]:
    if bench.cases < FEW_CASES:
        sentence = ngettext(
            "The pass rests on only {count} case. A longer search may find a fault.",
            "The pass rests on only {count} cases. A longer search may find a fault.",
            bench.cases,
        )
        yield JudgeWarning("few-cases", sentence.format(count=bench.cases))
