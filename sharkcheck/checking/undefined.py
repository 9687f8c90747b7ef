"""Undefined behaviour in C or C++ that passes: harmless here, but perhaps not at a judge."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from properties.search import Trial
from sharkcheck.building import sanitizers, unset
from sharkcheck.checking.bench import Bench
from sharkcheck.i18n import _
from sharkcheck.report import Fault, JudgeWarning
from sharkcheck.running import runners
from sharkcheck.running.program import Program, Run

SECONDS = 1.0
"""For the cheap cases; as much again for the costly ones, and for finding unset variables."""
MOST_CHEAP, MOST_COSTLY = 200, 3
MOST_WARNINGS = 3

_LIMITS = sanitizers.LIMITS._replace(seconds=2 * SECONDS)


def undefined_behaviour(bench: Bench) -> list[JudgeWarning] | None:
    """Run a sample of the cases that passed under the sanitizers. Nothing for other languages.

    Returns None if they cannot build it or run it here.
    """
    built = bench.subject.built
    if built is None or built.language.recipe != "c":
        return []
    watched = sanitizers.instrumented(built)
    if watched is None:
        return None
    cheap, costly = ([bench.problem.write(trial.case) for trial in trials] for trials in _sample(bench))
    on_cheap = dict(_runs(bench, watched.program, cheap))
    runs = on_cheap | dict(_runs(bench, watched.program, costly))
    found: dict[int | None, tuple[Fault, str]] = {}
    for text in sorted(runs, key=len):
        for fault in sanitizers.reported(watched.built, runs[text]):
            if sanitizers.is_certain(fault):
                found.setdefault(fault.line, (fault, text))
    if runs and not found and all(run.ending == "crashed" for run in runs.values()):
        return None
    with_ones = _runs(bench, sanitizers.with_ones(watched, unset.ALL), [*on_cheap])
    differing = (text for text, run in with_ones if not sanitizers.is_alike(run, runs[text]))
    if watched.variables and (text := next(differing, "")):
        found |= {fault.line: (fault, text) for fault in sanitizers.unset_faults(watched, text, runs[text])}
    return [_warning(*each) for each in found.values()][:MOST_WARNINGS]


def _sample(bench: Bench) -> tuple[list[Trial], list[Trial]]:
    """Return cheap cases and costly ones. Overruns show at the extremes, so the largest come early."""
    problem = bench.problem
    by_size = sorted(bench.first_trials, key=lambda trial: problem.smaller.size(trial.case), reverse=True)
    cheap = [trial for trial in bench.first_trials if not problem.search.is_costly(trial)]
    largest = [trial for trial in by_size if not problem.search.is_costly(trial)]
    spread = cheap[:: len(cheap) // MOST_CHEAP + 1]
    mixed = dict.fromkeys(trial for three in zip(cheap, largest, spread, strict=False) for trial in three)
    return [*mixed][:MOST_CHEAP], list(filter(problem.search.is_costly, by_size))[:MOST_COSTLY]


def _runs(bench: Bench, program: Program, inputs: Sequence[str]) -> Iterator[tuple[str, Run]]:
    """Until they have taken their time, which is the program's own: a busy machine runs as many."""
    seconds = 0.0
    with closing(runners.warm(program) or runners.cold(program)) as runner:
        for text in inputs:
            with bench.machine.shared():
                runs = list(runner.run([text], _LIMITS))
            bench.machine.go_on()
            yield from ((text, run) for run in runs)
            seconds += sum(run.seconds for run in runs)
            if seconds >= SECONDS:
                return


def _warning(fault: Fault, text: str) -> JudgeWarning:
    if fault.line:
        opening = _("Line {line} has undefined behaviour, which did no harm here but may at a judge.")
    else:
        opening = _("It has undefined behaviour, which did no harm here but may at a judge.")
    example = _("It shows on this input: {input}").format(input=" / ".join(text.splitlines()))
    message = f"{opening.format(line=fault.line)} {fault.message.rstrip('.')}. {example}"
    return JudgeWarning("undefined-behaviour", message, fault.line)
