"""Measure how often the tracer names the right round and phase: `python -m benchmarks.tracing [WORD...]`.

With words, only the samples whose names hold one of them are measured.
"""

import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import inline
from benchmarks.planted import PlantedFault, RightProgram, planted_faults, right_programs, truth
from sharkcheck.building.build import build
from sharkcheck.cases.answers import answer, laid_out
from sharkcheck.cases.shrinking import shrink, size
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.problem.tracer import TracerResult
from sharkcheck.source.reading import Source
from sharkcheck.tracing.locate import locate

INPUTS_FOR_EACH_RIGHT_PROGRAM = 3
SECONDS_TO_SHRINK = 0.7
SPOILER = "\nprint(-1)\n"
"""Nothing is ever said of a run whose answer is right, so right programs are made to print a wrong one."""


def located(problem: Problem, source: str, text: str) -> TracerResult:
    """Trace a Python source on an input, which may be written on one line."""
    return locate(problem.tracer, build(Source(Path("solution.py"), source)), laid_out(problem, text))


def counterexample(fault: PlantedFault) -> str:
    """Return the fault's witness, shrunk for a short time."""
    problem = fault.program.problem

    def fails(case: TestCase) -> bool:
        with suppress(LookupError, RecursionError, TypeError, ValueError):
            return inline.run(fault.source, case.input).split()[-1:] != case.answer.split()
        return True

    deadline = time.process_time() + SECONDS_TO_SHRINK
    return shrink(
        problem,
        TestCase(fault.witness, answer(problem, fault.witness)),
        lambda cases: next(filter(fails, cases), None),
        has_time=lambda: time.process_time() < deadline,
    ).input


def false_alarms(program: RightProgram) -> int:
    """Return on how many of the longest witnesses a difference is reported for a right program."""
    problem = program.problem
    cases = [fault.witness for fault in planted_faults() if fault.program.problem is problem]
    longest = sorted(set(cases), key=partial(size, problem), reverse=True)
    alarms = 0
    for case in longest[:INPUTS_FOR_EACH_RIGHT_PROGRAM]:
        difference = located(problem, program.source + SPOILER, case).difference
        if difference:
            print(f"false alarm  {program.name}: {difference.sentence}")
            alarms += 1
    return alarms


def changed_lines(fault: PlantedFault) -> set[int]:
    """Return the faulty program's lines that differ from the right one's, or that adjoin a deleted one."""
    matcher = SequenceMatcher(
        None, fault.program.source.split("\n"), fault.source.split("\n"), autojunk=False
    )
    return {
        line
        for kind, _, _, start, end in matcher.get_opcodes()
        if kind != "equal"
        for line in range(start + 1, end + 1) or (start, start + 1)
    }


def processor_seconds() -> float:
    return sum(os.times()[:4])


def measure_faults(faults: Sequence[PlantedFault]) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    seconds = []
    for fault in faults:
        case = counterexample(fault)
        start = processor_seconds()
        difference, note = located(fault.program.problem, fault.source, case)
        seconds.append(processor_seconds() - start)
        known = truth(fault, case)
        outcome = known.judge((difference.round, difference.phase) if difference else None)
        outcomes[outcome] += 1
        outcomes["unread"] += outcome == "right" and bool(
            difference and difference.expected == difference.got
        )
        if difference and difference.phase_lines:
            outcomes["listed"] += 1
            outcomes["among"] += not changed_lines(fault).isdisjoint(difference.phase_lines)
        if outcome != "right":
            said = difference.sentence if difference else note
            print(f"{outcome:6}  {fault.name} {sorted(known.fair)}: {said}", flush=True)
    for outcome in ("right", "wrong", "missed"):
        print(f"{outcome}: {outcomes[outcome]} of {len(faults)} ({outcomes[outcome] / len(faults):.1%})")
    print(f"right, but with no value quoted: {outcomes['unread']}")
    print(f"a changed line is among those listed for the phase: {outcomes['among']} of {outcomes['listed']}")
    print(f"processor seconds for each: median {median(seconds):.1f}, most {max(seconds):.1f}")
    return outcomes


def main(words: Sequence[str]) -> int:
    def is_wanted(name: str) -> bool:
        return not words or any(word in name for word in words)

    programs = [program for program in right_programs() if is_wanted(program.name)]
    faults = [fault for fault in planted_faults() if is_wanted(fault.name)]
    alarms = sum(map(false_alarms, programs))
    print(f"false alarms: {alarms} in {len(programs) * INPUTS_FOR_EACH_RIGHT_PROGRAM} runs of right programs")
    outcomes = measure_faults(faults)
    return int(alarms > 0 or outcomes["right"] < 0.85 * len(faults) or outcomes["wrong"] > 0.02 * len(faults))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SHARKCHECK_HOME"] = home
        sys.exit(main(sys.argv[1:]))
