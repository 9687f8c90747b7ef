"""How often the diagnosis names a fault exactly, names none, or names a wrong one.

    python -m benchmarks.diagnosis [GROUP ...]

The last three groups are real programs, checked as a user's are. In the others the program is the catalogue's
own simulation, or a slip written over it. It fails if any name is wrong.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import cache, partial
from itertools import chain, islice, tee
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

import sharkcheck
from benchmarks import planted
from benchmarks.built_in import FAMILY, TUNED, catalogue_of
from benchmarks.slips import Program, slips
from sharkcheck.cases import corpora
from sharkcheck.cases.search import search_of
from sharkcheck.cases.shrinking import shrink
from sharkcheck.diagnosis.diagnose import diagnose
from sharkcheck.problem.misreading import Misreading
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase, mixed
from sharkcheck.report import Diagnosis

SEED = 1
SEARCHED = 3000
SHRINKING_BATCHES = 6
AUDITED = 150

Grade = Literal["exact", "same answers", "no name", "incomplete", "wrong", "passes"]
"""For a fault in no catalogue, "no name" is the right result. An incomplete name has only true causes."""


class Graded(NamedTuple):
    name: str
    grade: Grade
    named: tuple[str, ...] = ()
    seconds: float | None = None
    """CPU time, less the program's."""
    asked: int = 0


@cache
def _searched(problem: Problem) -> Iterator[TestCase]:
    """Return an iterator to copy, so that each case is made once, and only if a program gets that far."""
    search = search_of(problem)
    if search.is_tuned:
        return tee(islice(mixed(search, SEED), SEARCHED))[0]
    stored = filter(None, search.cases(list(corpora.witnesses(problem).values())))
    return tee(chain(stored, islice(search.cheap(SEED), SEARCHED)))[0]


@cache
def _audit(problem: Problem) -> list[str]:
    """Return inputs that the diagnosis has not seen."""
    return [case.input for case in islice(search_of(problem).cheap(SEED + 1), AUDITED)]


def diagnosed(problem: Problem, program: Program, seed: int = SEED) -> tuple[Diagnosis, float, int] | None:
    """Return the diagnosis, its CPU seconds, and how many cases it asked, or None if the program passes."""

    def first_failing(cases: Iterable[TestCase]) -> TestCase | None:
        return next((case for case in cases if program(case.input) != " ".join(case.answer.split())), None)

    found = first_failing(copy(_searched(problem)))
    if found is None:
        return None
    batches = iter(range(SHRINKING_BATCHES))
    counterexample = shrink(problem, found, first_failing, has_time=lambda: next(batches, None) is not None)
    waits: list[float] = []

    def timed(case: TestCase) -> str | None:
        began = time.process_time()
        answer = program(case.input)
        waits.append(time.process_time() - began)
        return answer

    began = time.process_time()
    diagnosis = diagnose(problem, lambda cases: [*map(timed, cases)], counterexample, seed)
    return diagnosis or Diagnosis(), time.process_time() - began - sum(waits), len(waits)


def grade(problem: Problem, program: Program | None, due: frozenset[str], named: Sequence[str]) -> Grade:
    if not named:
        return "no name"
    if due == set(named):
        return "exact"
    catalogue = catalogue_of(problem)
    members = [member for id in named if (member := catalogue.named(id))]
    if program and all(program(text) == catalogue.answer(members, text) for text in _audit(problem)):
        return "same answers"
    return "incomplete" if due > set(named) else "wrong"


def simulated(problem: Problem, name: str, program: Program, due: frozenset[str]) -> Graded:
    found = diagnosed(problem, program)
    if found is None:
        return Graded(name, "passes")
    diagnosis, seconds, asked = found
    return Graded(
        name, grade(problem, program, due, diagnosis.misreadings), diagnosis.misreadings, seconds, asked
    )


def misread(problem: Problem, misreadings: Sequence[Misreading]) -> Graded:
    ids = [misreading.id for misreading in misreadings]
    return simulated(
        problem, " + ".join(ids), partial(catalogue_of(problem).answer, misreadings), frozenset(ids)
    )


def _sets(size: int, count: int, problem: Problem) -> Iterator[Graded]:
    rng = Random(SEED)
    return (misread(problem, rng.sample(catalogue_of(problem).listed, size)) for _ in range(count))


def _singles(problem: Problem) -> Iterator[Graded]:
    return (misread(problem, [one]) for one in catalogue_of(problem).written)


def _families(problem: Problem) -> Iterator[Graded]:
    return (misread(problem, [one]) for one in Random(SEED).sample(catalogue_of(problem).families, 10))


def _slips(problem: Problem) -> Iterator[Graded]:
    for name, program in slips(problem).items():
        result = simulated(problem, name, program, frozenset())
        yield result._replace(grade="wrong") if result.named else result


def checked(program: planted.WrongProgram) -> Graded:
    report = sharkcheck.check(program.path, program.problem.id, seed=SEED, jobs=1)
    named = report.diagnosis.misreadings if report.diagnosis else ()
    return Graded(
        program.name,
        "passes" if report.passed else grade(program.problem, None, program.misreadings, named),
        named,
    )


def _programs(slipped: bool, problem: Problem) -> Iterator[Graded]:
    programs = [one for one in planted.wrong_programs() if one.problem is problem]
    return (checked(one) for one in programs if slipped != bool(one.misreadings))


def checked_fault(fault: planted.PlantedFault) -> Graded:
    """Check a fault as a file, under the judge's limits: with some, a long game outgrows any memory."""
    problem = fault.program.problem
    with TemporaryDirectory() as folder:
        path = Path(folder, "solution.py")
        path.write_text(fault.source, encoding="utf-8")
        report = sharkcheck.check(path, problem.id, seed=SEED, jobs=1)
    named = report.diagnosis.misreadings if report.diagnosis else ()
    due = frozenset([fault.misreading] if fault.misreading else [])
    return Graded(fault.name, "passes" if report.passed else grade(problem, None, due, named), named)


def _planted(problem: Problem) -> Iterator[Graded]:
    faults = [one for one in planted.planted_faults() if one.misreading]
    return (checked_fault(one) for one in faults if one.program.problem.original is problem)


GROUPS: dict[str, tuple[Sequence[Problem], Callable[[Problem], Iterator[Graded]]]] = {
    "singles": (TUNED, _singles),
    "families": (TUNED, _families),
    "pairs": (TUNED, partial(_sets, 2, 15)),
    "triples": (TUNED, partial(_sets, 3, 6)),
    "slips": (TUNED, _slips),
    "other-singles": (FAMILY, _singles),
    "other-pairs": (FAMILY, partial(_sets, 2, 4)),
    "planted": (TUNED, _planted),
    "programs": (TUNED, partial(_programs, False)),
    "programs-with-slips": (TUNED, partial(_programs, True)),
}


def main(groups: Sequence[str]) -> int:
    if unknown := set(groups) - set(GROUPS):
        sys.exit(f"No group is called {min(unknown)}. The groups: {', '.join(GROUPS)}.")
    wrong = 0
    for group in groups or GROUPS:
        problems, graded = GROUPS[group]
        results = [result for problem in problems for result in graded(problem)]
        grades = Counter(result.grade for result in results)
        print(
            f"{group}: {len(results)}; "
            + ", ".join(f"{count} {name}" for name, count in grades.most_common())
        )
        if seconds := [result.seconds for result in results if result.seconds]:
            asked = max(result.asked for result in results)
            print(
                f"  CPU s: median {median(seconds):.1f}, most {max(seconds):.1f}; at most {asked} cases asked"
            )
        for result in results:
            if result.grade != ("no name" if "slips" in group else "exact"):
                print(
                    f"  {result.grade}: {result.name} -> {' + '.join(result.named) or 'nothing'}", flush=True
                )
        wrong += grades["wrong"]
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
