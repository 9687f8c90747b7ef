"""The checker's own costs: cores, making cases, waiting and memory."""

import shutil
import subprocess
import time
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

import psutil

from benchmarks.speed.measuring import (
    EXAMPLES,
    PROBLEM,
    PYTHON_SOLUTION,
    SEARCH,
    SEED,
    SHARKCHECK,
    check,
    check_command,
    least_disturbed,
    on_cores,
    show,
    timed,
)
from sharkcheck import home
from sharkcheck.problem.search import mixed

CASES = 5000
REPEATS = 5
SHORT_SECONDS = 4


def second_core(_: Path) -> None:
    def seconds(cores: int) -> float:
        with on_cores(cores):
            return check(PYTHON_SOLUTION, f"--cases={CASES}", f"--jobs={cores}", cases=CASES).wall

    one, two = least_disturbed(partial(seconds, 1), partial(seconds, 2))
    show(
        f"{CASES} cases",
        f"{one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f} ×",
        "1.7 ×",
        one >= 1.7 * two,
    )


def share_of_making_cases(_: Path) -> None:
    cases = mixed(SEARCH, SEED)
    with on_cores(1):
        making = timed(lambda: list(islice(cases, CASES))).cpu
        whole = check(PYTHON_SOLUTION, f"--cases={CASES}", "--jobs=1", cases=CASES).cpu
    figures = f"{making:.2f} s of the check's {whole:.1f} s: {making / whole:.0%}"
    show("cases and answers", figures, "under a fifth", making < whole / 5)


def waits(_: Path) -> None:
    def find() -> tuple[float, float]:
        """Return the seconds until the shrunk counterexample is saved, and from then until the end."""
        shutil.rmtree(home.corpus_folder(), ignore_errors=True)  # or the last counterexample is tried first
        began = time.time()
        whole = check(EXAMPLES / "wrong.py", verdict="wrong-answer").wall
        [saved] = home.corpus_folder().rglob("*.toml")
        shrunk = saved.stat().st_mtime - began
        return shrunk, whole - shrunk

    sample = next(iter(PROBLEM.samples)).encode()
    solve = partial(
        subprocess.run, [*SHARKCHECK, "solve", PROBLEM.id], input=sample, capture_output=True, check=True
    )
    found, explained = map(median, zip(*(find() for _ in range(REPEATS)), strict=True))
    solved = median(timed(solve).wall for _ in range(REPEATS))
    show("find and shrink", f"{found:.2f} s", "2 s", found <= 2)
    show("then diagnose and trace", f"{explained:.2f} s", "3 s", explained <= 3)
    show("solve a sample", f"{solved:.2f} s", "0.3 s", solved <= 0.3)


def memory(_: Path) -> None:
    short, long = _peak_megabytes(SHORT_SECONDS), _peak_megabytes(10 * SHORT_SECONDS)
    figures = f"{short:.0f} MB in {SHORT_SECONDS} s, {long:.0f} MB in {10 * SHORT_SECONDS} s"
    show("the checker's peak", figures, "under 200 MB, within 10%", long < min(200, 1.1 * short))


def _peak_megabytes(seconds: int) -> float:
    peak = 0
    command = check_command(PYTHON_SOLUTION, f"--time={seconds}")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as checker:
        while checker.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, psutil.Process(checker.pid).memory_info().rss)
            time.sleep(0.02)
    if checker.returncode:
        raise SystemExit("The check did not pass")
    return peak / 2**20
