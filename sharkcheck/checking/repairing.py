"""Seeking a fix for a program that has failed. Only a version that passes a whole check is shown."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple

from sharkcheck.building.built import Built
from sharkcheck.cases.answers import agrees
from sharkcheck.cases.search import search_of
from sharkcheck.cases.shrinking import size
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.options import Options
from sharkcheck.checking.triage import Finding
from sharkcheck.errors import ProblemError
from sharkcheck.home import new_scratch_folder
from sharkcheck.i18n import _
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.repair.finding import Evidence, Offer, offers
from sharkcheck.repair.pool import IsRight
from sharkcheck.repair.ranking import Clues
from sharkcheck.repair.variants.compiling import CannotBuild
from sharkcheck.repair.variants.trial import OutOfTime
from sharkcheck.repair.workers import Allowance
from sharkcheck.report import LineEdit, Repair, Report
from sharkcheck.source.patching import patch_for
from sharkcheck.source.reading import Source

CHECK_SECONDS = 2.0
"""A fix is checked for so long, or for the user's `--time` if that is longer."""
TOO_NEAR_THE_LIMIT = 0.75
"""A share of the time limit. A longer check may well meet a case that takes the rest."""
MOST_CHARACTERS = 50_000
LONGEST_CASE = 2_000_000
"""Characters. Each trial of a batch carries its own input and output."""
REMEMBERED_OUTPUT = 1000
MOST_COSTLY = 20
"""After so many, a source of cases is taken to have no small ones."""
MOST_FAILED, MOST_REFUTING = 24, 8
SMALL_PROBES = 150


class Checked(NamedTuple):
    report: Report
    failed: Sequence[TestCase]
    """The counterexample first."""


CheckSource = Callable[[Source, Options, Sequence[TestCase]], Checked]
"""Runs a whole check of a source, with these cases first."""


class Sought(NamedTuple):
    """The fields of a report."""

    repair: Repair | None = None
    slow_repair: Repair | None = None
    repair_note: str | None = None


def failed_cases(judge: Judge, finding: Finding) -> list[TestCase]:
    """Return the counterexample, and then the smallest of the other cheap cases that failed."""
    others = sorted(judge.failed, key=lambda case: size(judge.executor.problem, case.input))
    return list(dict.fromkeys([finding.result.case, *others]))[:MOST_FAILED]


def seek(judge: Judge, finding: Finding, report: Report, options: Options, check: CheckSource) -> Sought:
    executor, built = judge.executor, judge.executor.solution.built
    if built is None or built.language.grammar is None:
        return Sought(repair_note=_("A fix is sought only for a file in Python, C, C++ or Java."))
    if len(built.text) > MOST_CHARACTERS:
        return Sought(repair_note=_("No fix was sought, since the file is too long."))
    if not _is_short(finding.result.case):
        return Sought(repair_note=_("No fix was sought, since the counterexample is too long."))
    failed, rng = failed_cases(judge, finding), Random(options.seed)
    deadline = time.monotonic() + options.repair_time
    allowance = Allowance(executor.jobs, deadline, executor.machine.go_on, executor.machine.shared)
    others = _small_cases(judge, rng.getrandbits(32), allowance)
    evidence = Evidence(failed, others, _is_right(executor.problem), _clues(report))
    whole, scratch = _of_a_whole_check(options, executor.problem, built), new_scratch_folder()
    try:
        with closing(offers(built, evidence, allowance, scratch)) as found:
            for offer in found:
                allowance.check()
                source = replace(built.source, text=offer.text, builds_in=scratch)
                checked = check(source, replace(whole, seed=rng.randrange(1_000_000)), failed)
                if sought := _concluded(built.source, offer, checked):
                    return sought
                offer.refute(list(filter(_is_short, checked.failed[:MOST_REFUTING])))
    except OutOfTime:
        sentence = _("No fix was found in {seconds:g} s. A longer --repair-time tries more.")
        return Sought(repair_note=sentence.format(seconds=options.repair_time))
    except CannotBuild:
        return Sought(repair_note=_("No fix was sought, since edited versions of this file do not compile."))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return Sought(repair_note=_("No fix was found among the small changes that are tried."))


def _of_a_whole_check(options: Options, problem: Problem, built: Built) -> Options:
    """Return options that search all of a problem's inputs, whichever few the user's own check was given."""
    return replace(
        options,
        problem=problem,
        language=built.language,
        inputs=(),
        cases=None,
        exhaustive=False,
        reached=False,
        repair=False,
        is_of_a_repair=True,
        time=max(CHECK_SECONDS, options.time or 0),
    )


def _concluded(source: Source, offer: Offer, checked: Checked) -> Sought | None:
    """Return what the user is told after a version's whole check, or None if the search goes on."""
    report = checked.report
    is_too_big = report.verdict in ("time-limit", "memory-limit") and checked.failed[0].is_costly
    if not (report.passed or is_too_big):
        return None
    if undefined := [each.line for each in report.warnings if each.kind == "undefined-behaviour"]:
        line = _unedited_line(offer.edits, undefined[0])
        sentence = _(
            "A change gave right answers, but is not shown, since line {line} has undefined behaviour. "
            "Mend that line, and check again."
        )
        return Sought(repair_note=sentence.format(line=line)) if line else None
    if any(each.kind == "few-cases" for each in report.warnings):
        return Sought(
            repair_note=_("A change gave right answers, but is not shown: too few inputs could be tried.")
        )
    patch = patch_for(source, [(edit.line, edit.before, edit.after) for edit in offer.edits])
    repair = Repair(offer.edits, report.cases, patch)
    return Sought(slow_repair=repair, repair_note=note) if (note := _too_big(report)) else Sought(repair)


def _unedited_line(edits: Sequence[LineEdit], line: int | None) -> int | None:
    """Return the number that a line of the changed file has in the user's, or None if an edit made it."""
    for edit in edits:
        length = len(edit.after.splitlines())
        if line is None or line < edit.line:
            break
        line = None if line < edit.line + length else line + 1 - length
    return line


def _too_big(report: Report) -> str | None:
    """Return why a version whose answers were all right cannot be said to pass, or None."""
    if report.verdict == "time-limit":
        return _("With it no answer was wrong, but the program is still too slow on the largest inputs.")
    if report.verdict == "memory-limit":
        return _("With it no answer was wrong, but the largest inputs still take too much memory.")
    if (slowest := report.slowest) and slowest.seconds > TOO_NEAR_THE_LIMIT * slowest.limit:
        sentence = _(
            "With it no answer was wrong, but one case took {seconds:.2f} s of the {limit:g} s allowed, "
            "so the program may still be too slow."
        )
        return sentence.format(seconds=slowest.seconds, limit=slowest.limit)
    return None


def _clues(report: Report) -> Clues:
    diagnosis = report.diagnosis
    traced = diagnosis.first_difference.line if diagnosis and diagnosis.first_difference else None
    return Clues(report.faults, traced, diagnosis.misreadings if diagnosis else ())


def _is_short(case: TestCase) -> bool:
    return len(case.input) + len(case.answer) <= LONGEST_CASE


def _is_right(problem: Problem) -> IsRight:
    def is_right(case: TestCase, output: str) -> bool:
        with suppress(ProblemError):  # an edit may print what no comparison was written for
            return output.strip() == case.answer or agrees(problem, case.input, case.answer, output.rstrip())
        return False

    remembered = lru_cache(maxsize=4096)(is_right)  # a checker is slow, and most versions print the same
    return lambda case, output: (remembered if len(output) <= REMEMBERED_OUTPUT else is_right)(case, output)


def _small_cases(judge: Judge, seed: int, allowance: Allowance) -> Iterator[TestCase]:
    """Yield cheap cases: those that have run, those made to tell faults apart, and fresh ones, in turn."""
    problem, search, rng = judge.executor.problem, search_of(judge.executor.problem), Random(seed)
    probes = problem.misreadings and problem.misreadings.probes
    small = search.cases([probes.small(rng) for _each in range(SMALL_PROBES)]) if probes else []
    known = sorted(judge.executor.first_cases, key=lambda case: size(problem, case.input))
    costly = 0
    for case in filter(None, chain.from_iterable(zip_longest(known, small, search.cheap(seed)))):
        allowance.check()
        if case.is_costly or not _is_short(case):
            if (costly := costly + 1) == MOST_COSTLY:
                return
        elif not problem.left_open(case.input):
            yield case
