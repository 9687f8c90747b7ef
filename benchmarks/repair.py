"""Measure how many wrong programs are repaired, and how soon: `python -m benchmarks.repair [WORD|FILE...]`.

It measures the one-edit faults of tests/samples/planted, or those whose labels hold one of the words, or else
the files. Each repair is then applied to a copy, and checked ten times as long as before it was shown, unless
it gives back the right program.
"""

import os
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import sharkcheck
from benchmarks.planted import SAMPLES
from sharkcheck.checking.repairing import CHECK_SECONDS
from sharkcheck.home import corpus_folder
from sharkcheck.report import Repair, Report
from sharkcheck.source.reading import read_source

PLANTED = SAMPLES / "planted"
SEED = 1


class Program(NamedTuple):
    label: str
    name: str
    """Of its file."""
    text: str
    problem: str | None = None
    right: str = ""
    """The program that the fault was planted in."""


class Measured(NamedTuple):
    report: Report
    holds: bool
    """False if it was repaired, and the repair failed the longer check."""


def planted() -> Iterator[Program]:
    for name, entry in tomllib.loads((PLANTED / "faults.toml").read_text(encoding="utf-8")).items():
        right = (PLANTED / name).read_text(encoding="utf-8")
        problem = str(SAMPLES.parents[1] / entry["problem"]) if "/" in entry["problem"] else entry["problem"]
        for nth, fault in enumerate(entry["fault"], 1):
            if right.count(fault["old"]) != 1:
                raise ValueError(f"{fault['old']!r} must appear exactly once in {name}")
            wrong = right.replace(fault["old"], fault["new"])
            yield Program(f"{name} {nth} {fault['kind']}", name, wrong, problem, right)


def repaired(text: str, repair: Repair) -> str:
    lines = dict(enumerate(text.split("\n"), 1)) | {edit.line: edit.after for edit in repair.edits}
    return "\n".join(lines.values())


def measured(program: Program, folder: Path) -> Measured:
    def check(text: str, problem: str | None, seed: int, time: float | None = None) -> Report:
        shutil.rmtree(corpus_folder(), ignore_errors=True)  # so that no program gains from an earlier one
        (folder / program.name).write_text(text, encoding="utf-8")
        return sharkcheck.check(folder / program.name, problem, seed=seed, time=time, repair=time is None)

    report = check(program.text, program.problem, SEED)
    if (
        report.repair is None
        or (text := repaired(program.text, report.repair)).split() == program.right.split()
    ):
        return Measured(report, holds=True)
    longer = check(text, program.problem or report.problem, SEED + 1, 10 * CHECK_SECONDS)
    return Measured(
        report, longer.passed and all(each.kind != "undefined-behaviour" for each in longer.warnings)
    )


def summary(title: str, results: Sequence[Measured]) -> str:
    reports = [each.report for each in results]
    waits = [report.repair_seconds or 0 for report in reports if report.repair]
    totals = [report.seconds + (report.repair_seconds or 0) for report in reports if report.repair]
    missed = [report.repair_seconds or 0 for report in reports if not (report.repair or report.slow_repair)]
    cells = (
        title,
        f"{len(waits)} of {len(reports)}",
        sum(report.slow_repair is not None for report in reports),
        sum(not each.holds for each in results),
        *(
            f"{figure:.1f} s"
            for figure in (median(waits or [0]), median(totals or [0]), max(missed, default=0))
        ),
    )
    return f"| {' | '.join(map(str, cells))} |"


def main(words: Sequence[str]) -> None:
    files = [Path(word) for word in words if Path(word).is_file()]
    programs = [Program(file.name, file.name, read_source(file).text) for file in files]
    programs = programs or [each for each in planted() if any(word in each.label for word in words or [""])]
    results = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SHARKCHECK_HOME"] = folder
        for program in programs:
            results.append(result := measured(program, Path(folder)))
            report = result.report
            outcome = "repaired" if report.repair else "too slow" if report.slow_repair else "missed"
            print(
                f"{program.label}: {outcome if result.holds else 'FALSE'}, {report.repair_seconds} s",
                flush=True,
            )
    print("\n| Language | Repaired | Right but slow | False | Median wait | With the check | Longest miss |")
    print("|---" * 7 + "|")
    for language in sorted({each.report.language or "" for each in results}):
        print(summary(language, [each for each in results if each.report.language == language]))
    print(summary("all", results))


if __name__ == "__main__":
    main(sys.argv[1:])
