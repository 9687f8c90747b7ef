"""Measure how rare each fault is, how early each stream exposes it, and whether a default check finds it."""

import argparse
import os
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import sharkcheck
from benchmarks.built_in import TUNED
from benchmarks.rare_faults.faults import JoinedCases, RareFault, compiled, faults, folder_of
from properties.sharks.streams import batches
from sharkcheck.cases.search import search_of
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase

UNIFORM = 30_000
CHEAP, COSTLY = 3_000, 1_000
SLOW_CHEAP, SLOW_COSTLY = 300, 10
"""About as far as a slow program gets in a default check."""


def uniform_legal(problem: Problem, seed: int) -> Iterator[TestCase]:
    """Yield inputs in which every number is drawn uniformly. An illegal one is thrown away."""
    space, rng = import_module(f"tools.extremes.{folder_of(problem)}").SPACE, Random(seed)
    write = next(stream.codec.write for stream in space.streams if stream.problem is problem)
    for batch in batches((write(space.uniform(rng)) for _ in count()), 1024):
        yield from filter(None, search_of(problem).cases(batch))


def found_by_check(problem: Problem, fault: RareFault, seed: int, scratch: Path) -> bool:
    """Check with an empty corpus, so that no fault is caught by another's counterexample."""
    with TemporaryDirectory(dir=scratch) as folder:
        os.environ["SHARKCHECK_HOME"] = folder
        solution = Path(folder, "solution.c")
        solution.write_text(fault.source, encoding="utf-8")
        return sharkcheck.check(solution, problem.id, seed=seed).counterexample is not None


def measure(problem: Problem, seed: int, check: bool, scratch: Path) -> None:
    uniform = JoinedCases(list(islice(uniform_legal(problem, seed), UNIFORM)))
    cheap = JoinedCases(list(islice(search_of(problem).cheap(seed), CHEAP)))
    costly = JoinedCases(list(islice(search_of(problem).costly(seed), COSTLY)))
    print(f"\n{problem.title}\n{'':42}of {UNIFORM:,}  first cheap  first costly  check")
    tallies: dict[str, Counter[str]] = {}
    for fault in faults(problem):
        program = compiled(fault.source, scratch / "program")
        exposed = len(uniform.mistakes(program))
        first_cheap, first_costly = (next(iter(stream.mistakes(program)), 0) for stream in (cheap, costly))
        found = check and found_by_check(problem, fault, seed, scratch)
        verdict = ("found" if found else "MISSED") if check else ""
        name = f"{fault.group} {fault.name}"
        print(f"{name:42}{exposed:9} {first_cheap or '-':>12} {first_costly or '-':>13}  {verdict}")
        tally = tallies.setdefault(fault.group, Counter())
        tally["faults"] += 1
        tally["rare"] += exposed * 1000 < UNIFORM
        tally["exposed in these streams"] += bool(first_cheap or first_costly)
        tally["exposed early"] += 0 < first_cheap <= SLOW_CHEAP or 0 < first_costly <= SLOW_COSTLY
        if check:
            tally["found by a default check"] += found
    for group, tally in tallies.items():
        print(f"{group}: " + ", ".join(f"{many} {what}" for what, many in tally.items()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rare_faults", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-check", action="store_true", help="skip sharkcheck.check, which takes longest")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for problem in TUNED:
            measure(problem, options.seed, not options.no_check, Path(scratch))


if __name__ == "__main__":
    main()
