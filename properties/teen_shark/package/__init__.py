"""BOJ 19236 as a contest's problem package."""

from pathlib import Path

from oracles.teen_shark.model import Case
from properties.sharks.codec import Codec
from properties.sharks.package import filled, with_faults
from sharkcheck.problem.package import Package

HERE = Path(__file__).parent

FAULTS = {
    "turn-not-kept": ("Fish turned = {number, heading};", "Fish turned = sea.grid[here];"),
    "scan-stops-at-gap": ("if (!sea.grid[there].number) continue;", "if (!sea.grid[there].number) break;"),
    "shark-range-two": ("distance < SIZE", "distance < 3"),
}


def package_for(codec: Codec[Case]) -> Package:
    solution = filled(HERE / "solution.cpp")
    return Package(
        statement=filled(HERE / "statement.tex"),
        validator=filled(HERE / "validator.cpp"),
        solution=solution,
        wrong=with_faults(solution, FAULTS),
    )
