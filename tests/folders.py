"""Small problems that are made of programs. Most are the example's, with some files replaced."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import sharkcheck
from tests.programs import EXAMPLES

SUBARRAY = EXAMPLES / "subarray"
RIGHT, WRONG = SUBARRAY / "solution.py", SUBARRAY / "wrong.py"
TRUSTED, GENERATOR = SUBARRAY / "correct.py", SUBARRAY / "generator.py"
READS = "n = int(input()); xs = list(map(int, input().split()))\n"
BEST = READS + "best = max(sum(xs[i:j]) for i in range(n) for j in range(i + 1, n + 1))\n"
"""The opening of a right solution, which has yet to print `best`."""


def written(folder, files):
    """Write a dict of names and texts. None deletes a file."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        if text is None:
            (folder / name).unlink()
        else:
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def saved(path, text):
    return written(path.parent, {path.name: text}) / path.name


def subarray(folder, files=None):
    shutil.copytree(SUBARRAY, folder, ignore=shutil.ignore_patterns(RIGHT.name, WRONG.name))
    return written(folder, files or {})


def copy_testlib(folder):
    """The real header, as the p2d package ships it."""
    shutil.copy(Path(find_spec("p2d").origin).parent / "testlib" / "testlib.h", written(folder, {}))


def checked(solution, problem=None, **options):
    return sharkcheck.check(solution, problem, **{"cases": 100, "seed": 1, "jobs": 1, **options})


def against(solution, trusted=TRUSTED, generator=GENERATOR, **options):
    return checked(solution, against=trusted, generators=generator, **options)


def said(report):
    return " ".join(report.notes)
