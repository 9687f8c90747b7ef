"""Each fault is a few words of C, planted in a right solution."""

import subprocess
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase

_HERE = Path(__file__).parent


class RareFault(NamedTuple):
    name: str
    group: str
    source: str


def folder_of(problem: Problem) -> str:
    assert problem.corpus
    return problem.corpus.name


def right_source(problem: Problem) -> str:
    return (_HERE / f"{folder_of(problem)}.c").read_text(encoding="utf-8")


def faults(problem: Problem) -> list[RareFault]:
    groups = tomllib.loads((_HERE / f"{folder_of(problem)}.toml").read_text(encoding="utf-8"))
    right = right_source(problem)
    return [
        RareFault(name, group, _planted(right, edit))
        for group in groups
        for name, edit in groups[group].items()
    ]


def _planted(source: str, edit: dict[str, str]) -> str:
    place = edit.get("before") or edit["instead_of"]
    if source.count(place) != 1:
        raise ValueError(f"{place!r} must occur exactly once")
    return source.replace(place, f"{edit['code']}\n{edit.get('before', '')}")


def compiled(source: str, program: Path) -> Path:
    subprocess.run(["gcc", "-O1", "-x", "c", "-o", program, "-"], input=source, encoding="utf-8", check=True)
    return program


class JoinedCases:
    """Test cases as one long input, which these programs answer in a single run."""

    def __init__(self, cases: Sequence[TestCase]) -> None:
        self._text = "".join(case.input for case in cases)
        self._answers = [case.answer for case in cases]

    def mistakes(self, program: Path) -> list[int]:
        """Return the places, from 1, of the cases that the program gets wrong."""
        run = subprocess.run([program], input=self._text, capture_output=True, encoding="utf-8", check=True)
        pairs = zip(run.stdout.split(), self._answers, strict=True)
        return [place for place, (got, expected) in enumerate(pairs, 1) if got != expected]
