"""The whole command on small inputs, against a bare loop that starts one process for each."""

import io
import subprocess
import sys
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed.measuring import (
    CLEAN_ENVIRONMENT,
    EXAMPLES,
    PYTHON_SOLUTION,
    SEARCH,
    SEED,
    Cost,
    check,
    on_cores,
    show,
    timed,
)
from properties.replication import BOJ
from sharkcheck.building.build import build
from sharkcheck.problem.search import Seen
from sharkcheck.source.reading import read_source

INPUTS = 3000
SMALL_ROUNDS = 4


class Contender(NamedTuple):
    name: str
    file: str
    target: float
    bare_inputs: int
    """The bare loop costs the same for every input, so a slow one is timed on the first few."""


CONTENDERS = (
    Contender("Python", "solution.py", 10, 500),
    Contender("Java", "Main.java", 25, 150),
    Contender("JavaScript", "solution.js", 5, 200),
    Contender("C++", "solution.cpp", 0.8, 1500),
)

Tests = list[tuple[str, int]]


def against_the_bare_loop(folder: Path) -> None:
    tests = small_tests()
    for number, (text, _) in enumerate(tests):
        (folder / f"{number}.in").write_text(text, encoding="ascii")
    with on_cores(1):
        for name, file, target, bare_inputs in CONTENDERS:
            solution = EXAMPLES / file
            check(solution, "--cases=5")  # fills the build cache
            ours = check(solution, f"--input={folder}", "--jobs=1", cases=INPUTS)
            commands = {name: build(read_source(solution)).program.command}
            if solution.suffix == ".cpp":
                commands[f"{name}, loop not static"] = plain_build(solution, folder)
            for label, command in commands.items():
                compare(label, bare_loop(command, tests[:bare_inputs]), bare_inputs, ours, target)
        show("floor, Python", f"{1000 * floor(tests).wall / INPUTS:.2f} ms a case, with no start-up")


def compare(label: str, bare: Cost, bare_inputs: int, ours: Cost, target: float) -> None:
    wall, cpu = (theirs * INPUTS / bare_inputs / own for theirs, own in zip(bare, ours, strict=True))
    figures = (
        f"bare {1000 * bare.wall / bare_inputs:6.2f} ms a case, sharkcheck {1000 * ours.wall / INPUTS:5.2f}"
        f": {wall:5.2f} × ({cpu:.2f} × in processor time)"
    )
    show(label, figures, f"{target} ×", wall >= target)


def plain_build(solution: Path, folder: Path) -> tuple[str, ...]:
    """Build as a user would. The checker links statically, and such a program starts sooner."""
    subprocess.run(["g++", "-O2", "-o", folder / "plain", solution], check=True)
    return (str(folder / "plain"),)


def small_tests() -> Tests:
    seen = Seen()
    cases = SEARCH.cheap(SEED)
    small = (case for case in cases if BOJ.parse(case.input).rounds <= SMALL_ROUNDS and seen.add(case.input))
    return [(case.input, int(case.answer)) for case in islice(small, INPUTS)]


def bare_loop(command: tuple[str, ...], tests: Tests) -> Cost:
    """Time one process for each input, with no sandbox and no limits."""

    def loop() -> None:
        for text, answer in tests:
            done = subprocess.run(command, input=text.encode(), stdout=subprocess.PIPE, env=CLEAN_ENVIRONMENT)
            assert int(done.stdout) == answer

    return timed(loop)


def floor(tests: Tests) -> Cost:
    """Time the Python solution inside this process: the least that any checker could take."""
    code = compile(PYTHON_SOLUTION.read_bytes(), PYTHON_SOLUTION, "exec")

    def loop() -> None:
        for text, answer in tests:
            sys.stdin = io.StringIO(text)
            with redirect_stdout(io.StringIO()) as output:
                exec(code, {"__name__": "__main__"})
            assert int(output.getvalue()) == answer

    try:
        return timed(loop)
    finally:
        sys.stdin = sys.__stdin__
