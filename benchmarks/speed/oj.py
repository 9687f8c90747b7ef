"""A search of a Python solution, against `oj generate-input --hack` on the very same cases."""

import json
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.speed.languages import Tests, floor
from benchmarks.speed.measuring import (
    CLEAN_ENVIRONMENT,
    PYTHON_SOLUTION,
    SEARCH,
    SEED,
    check,
    least_disturbed,
    on_cores,
    show,
)
from sharkcheck.problem.search import mixed

CASES = 5000
OJ_CASES = 150
TARGET = 25

# Hands out the prepared inputs in turn, and notes when each was asked for.
GENERATOR = """
import os, time
number = len(os.listdir("asked"))
open(f"asked/{time.time()}", "w").close()
print(open(f"{number}.in").read(), end="")
"""


def against_oj(folder: Path) -> None:
    tests = [(case.input, int(case.answer)) for case in islice(mixed(SEARCH, SEED), CASES)]
    with on_cores(1):
        seconds = least_disturbed(
            lambda: floor(tests).wall,
            lambda: CASES / oj_rate(Path(mkdtemp(dir=folder)), tests),
            lambda: check(PYTHON_SOLUTION, f"--cases={CASES}", "--jobs=1", cases=CASES).wall,
        )
    most, theirs, ours = (CASES / each for each in seconds)
    figures = f"oj {theirs:.1f}, sharkcheck {ours:.0f}: {ours / theirs:.1f} ×"
    show("cases a second", figures, f"{TARGET} ×", ours >= TARGET * theirs)
    show("floor", f"{most:.0f} cases a second, with no start-up: {most / theirs:.1f} ×")


def oj_rate(folder: Path, tests: Tests) -> float:
    """Return oj's cases a second, without its start-up."""
    spread = [tests[nth * 7919 % CASES] for nth in range(2 * OJ_CASES)]  # a prime stride meets every kind
    for number, (text, _) in enumerate(spread):
        (folder / f"{number}.in").write_text(text, encoding="ascii")
    (folder / "generate.py").write_text(GENERATOR, encoding="ascii")
    (asked := folder / "asked").mkdir()
    solution, generator = (
        shlex.join([sys.executable, "-S", str(file)]) for file in (PYTHON_SOLUTION, "generate.py")
    )
    with hacking(folder, generator, solution, solution, subprocess.DEVNULL) as process:
        while len(times := sorted(float(file.name) for file in asked.iterdir())) <= OJ_CASES:
            if process.poll() is not None:
                raise SystemExit("oj ended early")
            time.sleep(0.5)
    return (len(times) - 1) / (times[-1] - times[0])


@contextmanager
def hacking(
    folder: Path, generator: str, trusted: str, solution: str, log: int
) -> Iterator[subprocess.Popen[bytes]]:
    """Run oj on three commands. It would go on for ever, so it is stopped when the block ends."""
    oj = str(Path(sys.executable).with_name("oj"))
    command = [oj, "generate-input", "--hack-expected", trusted, "--hack-actual", solution, generator]
    environment = {**CLEAN_ENVIRONMENT, "HOME": str(_home_with_no_update_check(folder))}
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=log, stderr=subprocess.STDOUT
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def _home_with_no_update_check(folder: Path) -> Path:
    """Return a home folder with a recent answer to oj's version check, so that it asks no server."""
    recent = {"time": int(time.time()), "version": "0.0.0"}
    answers = dict.fromkeys(("online-judge-tools", "online-judge-api-client"), recent)
    cache = folder / ".cache" / "online-judge-tools"
    cache.mkdir(parents=True)
    (cache / "pypi.json").write_text(json.dumps(answers), encoding="ascii")
    return folder
