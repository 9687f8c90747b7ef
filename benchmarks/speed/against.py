"""A check against a trusted solution, beside two other ways to run the same three files."""

import shlex
import subprocess
import sys
import time
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.speed import oj
from benchmarks.speed.measuring import (
    CLEAN_ENVIRONMENT,
    EXAMPLES,
    check,
    least_disturbed,
    on_cores,
    show,
    timed,
)

NAMES = ("generator", "correct", "solution")
PYTHON_FILES = [EXAMPLES.with_name("subarray") / f"{name}.py" for name in NAMES]
CPP_FILES = [Path(__file__).with_name("subarray") / f"{name}.cpp" for name in NAMES]
CASES, LOOP_CASES, OJ_CASES = 5000, 1000, 100
OJ_TARGET = 15

LOOP = """
for seed in $(seq {cases}); do
    ./generator $seed >input; ./correct <input >expected; ./solution <input >got
    cmp -s expected got || exit 1
done
"""


def beside_oj_and_a_loop(folder: Path) -> None:
    for file in CPP_FILES:
        subprocess.run(["g++", "-O2", file, "-o", folder / file.stem], check=True)
    with on_cores(1):
        theirs, ours = least_disturbed(lambda: _oj(Path(mkdtemp(dir=folder))), lambda: _check(PYTHON_FILES))
        _show("Python", "oj", theirs, ours, OJ_TARGET)
        theirs, ours = least_disturbed(lambda: _loop(folder), lambda: _check(CPP_FILES))
        _show("C++", "a shell loop", theirs, ours, 1)


def _show(language: str, other: str, theirs: float, ours: float, target: int) -> None:
    figures = f"{other} {1 / theirs:.0f}, sharkcheck {1 / ours:.0f} cases a second: {theirs / ours:.1f} ×"
    show(language, figures, f"{target} ×", theirs >= target * ours)


def _check(files: list[Path]) -> float:
    """Return the seconds for one case, start-up included."""
    generator, trusted, solution = files
    options = (f"--against={trusted}", f"--generator={generator}", f"--cases={CASES}", "--jobs=1")
    return check(solution, *options, cases=CASES, problem=None).wall / CASES


def _loop(folder: Path) -> float:
    command = ["sh", "-c", LOOP.format(cases=LOOP_CASES)]
    cost = timed(lambda: subprocess.run(command, cwd=folder, env=CLEAN_ENVIRONMENT, check=True))
    return cost.wall / LOOP_CASES


def _oj(folder: Path) -> float:
    """Return the seconds for one case, start-up left out. oj's log says when it begins each."""
    generator, trusted, solution = (shlex.join([sys.executable, "-S", str(file)]) for file in PYTHON_FILES)
    times = []
    with oj.hacking(folder, generator, trusted, solution, subprocess.PIPE) as process:
        assert process.stdout
        for line in process.stdout:
            times += [time.perf_counter()] * (b"generate input" in line)
            if len(times) > OJ_CASES:
                return (times[-1] - times[0]) / OJ_CASES
    raise SystemExit("oj ended early")
