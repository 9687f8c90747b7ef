"""Measure the exported tests: what they catch that they were not chosen for, and what verifyproblem says."""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.built_in import TUNED, catalogue_of
from benchmarks.rare_faults.faults import JoinedCases, compiled, faults
from sharkcheck.export.choose import Chosen, choose
from sharkcheck.export.folder import write_folder
from sharkcheck.export.formats import icpc
from sharkcheck.problem.discovery import built_ins
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase


def rare_faults_caught(problem: Problem, cases: list[Chosen], scratch: Path) -> list[bool]:
    batch = JoinedCases([TestCase(case.input, case.output.strip()) for case in cases])
    return [bool(batch.mistakes(compiled(fault.source, scratch / "program"))) for fault in faults(problem)]


def verified(problem: Problem, cases: list[Chosen], folder: Path) -> str:
    write_folder(folder, icpc(problem, cases, folder).files, "record.json")
    done = subprocess.run(["verifyproblem", folder], capture_output=True, encoding="utf-8", check=False)
    return done.stdout if done.returncode else done.stdout.splitlines()[-1]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.export", description=__doc__)
    parser.add_argument("--verify", action="store_true", help="run all of verifyproblem, which needs LaTeX")
    options = parser.parse_args()
    for problem in built_ins():
        cases, missed = choose(problem)
        listed = len(catalogue_of(problem).listed)
        print(f"{problem.id}: {len(cases)} cases, {listed} listed misreadings, not shown: {missed or 'none'}")
        with TemporaryDirectory() as scratch:
            if problem in TUNED:
                caught = rare_faults_caught(problem, cases, Path(scratch))
                print(f"  rare faults caught: {sum(caught)} of {len(caught)}")
            if options.verify and problem.package:
                print(" ", verified(problem, cases, Path(scratch, problem.id.replace("-", ""))))


if __name__ == "__main__":
    main()
