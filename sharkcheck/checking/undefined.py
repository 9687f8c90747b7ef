"""Undefined behaviour in C or C++ that passes: harmless here, but perhaps not at a judge."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from sharkcheck.building import sanitizers, uninitialised
from sharkcheck.cases.shrinking import size
from sharkcheck.checking.executor import Executor
from sharkcheck.drawing.lines import one_line
from sharkcheck.i18n import _
from sharkcheck.problem.search import TestCase
from sharkcheck.report import Fault, JudgeWarning
from sharkcheck.running import runners
from sharkcheck.running.program import Program, Run

SECONDS = 1.0
"""For the cheap cases; as much again for the costly ones, and for finding unset variables."""
MOST_CHEAP, MOST_COSTLY = 200, 3
MOST_WARNINGS = 3
SHOWN = 300
"""Characters of an input."""

_LIMITS = sanitizers.LIMITS._replace(seconds=2 * SECONDS)


def undefined_behaviour(executor: Executor) -> list[JudgeWarning] | None:
    """Run a sample of the cases that passed under the sanitizers. Nothing for other languages.

    Returns None if they cannot build it or run it here.
    """
    built = executor.solution.built
    if built is None or built.language.recipe != "c":
        return []
    instrumented = sanitizers.instrumented(built)
    if instrumented is None:
        return None
    cheap, costly = ([case.input for case in cases] for cases in _sample(executor))
    on_cheap = dict(_runs(executor, instrumented.program, cheap))
    runs = on_cheap | dict(_runs(executor, instrumented.program, costly))
    found: dict[int | None, tuple[Fault, str]] = {}
    for text in sorted(runs, key=len):
        for fault in sanitizers.reported(instrumented.built, runs[text]):
            if sanitizers.is_certain(fault):
                found.setdefault(fault.line, (fault, text))
    if runs and not found and all(run.ending == "crashed" for run in runs.values()):
        return None
    with_ones = _runs(executor, sanitizers.with_ones(instrumented, uninitialised.ALL), [*on_cheap])
    differing = (text for text, run in with_ones if not sanitizers.is_alike(run, runs[text]))
    if instrumented.variables and (text := next(differing, "")):
        found |= {
            fault.line: (fault, text)
            for fault in sanitizers.uninitialised_faults(instrumented, text, runs[text])
        }
    return [_warning(*each) for each in found.values()][:MOST_WARNINGS]


def _sample(executor: Executor) -> tuple[list[TestCase], list[TestCase]]:
    """Return cheap cases and costly ones. Overruns show at the extremes, so the largest come early."""
    problem = executor.problem
    by_size = sorted(executor.first_cases, key=lambda case: size(problem, case.input), reverse=True)
    cheap = [case for case in executor.first_cases if not case.is_costly]
    largest = [case for case in by_size if not case.is_costly]
    spread = cheap[:: len(cheap) // MOST_CHEAP + 1]
    mixed = dict.fromkeys(case for three in zip(cheap, largest, spread, strict=False) for case in three)
    return [*mixed][:MOST_CHEAP], [case for case in by_size if case.is_costly][:MOST_COSTLY]


def _runs(executor: Executor, program: Program, inputs: Sequence[str]) -> Iterator[tuple[str, Run]]:
    """Yield runs until they have taken SECONDS of the program's own time: a busy machine runs as many."""
    seconds = 0.0
    with closing(runners.warm(program) or runners.cold(program)) as runner:
        for text in inputs:
            with executor.machine.shared():
                runs = list(runner.run([text], _LIMITS))
            executor.machine.go_on()
            yield from ((text, run) for run in runs)
            seconds += sum(run.seconds for run in runs)
            if seconds >= SECONDS:
                return


def _warning(fault: Fault, text: str) -> JudgeWarning:
    if fault.line:
        opening = _("Line {line} has undefined behaviour, which did no harm here but may at a judge.")
    else:
        opening = _("It has undefined behaviour, which did no harm here but may at a judge.")
    example = _("It shows on this input: {input}").format(input=one_line(text, SHOWN))
    message = f"{opening.format(line=fault.line)} {fault.message.rstrip('.')}. {example}"
    return JudgeWarning("undefined-behaviour", message, fault.line)
