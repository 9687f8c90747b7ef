"""BOJ 23290 as a contest's problem package."""

from pathlib import Path

from oracles.replication.model import BOJ, CAP, MAX_FISH, PACMAN, Case
from properties.sharks.codec import Codec
from properties.sharks.package import filled, with_faults
from sharkcheck.problem.package import Package

HERE = Path(__file__).parent
WAYS = ("left", "up-left", "up", "up-right", "right", "down-right", "down", "down-left")

FAULTS = {
    "ties-take-last": ("caught > best.caught", "caught >= best.caught"),
    "smell-not-refreshed": ("smell[cell] = 3;", "if (smell[cell] == 0) smell[cell] = 3;"),
    "start-not-scored": ("if (!is_repeat) caught", "if (!is_repeat && cell != shark) caught"),
}


def package_for(codec: Codec[Case]) -> Package:
    layout = BOJ if codec is codec.original else PACMAN
    values = {
        "cap": CAP,
        "max_fish": MAX_FISH,
        "max_rounds": layout.max_rounds,
        "shark_first": str(layout.shark_first).lower(),
        "shark_line": "second" if layout.shark_first else "last",
        "headings": ", ".join(str(heading - 1) for heading in layout.headings),
        "ways": ", ".join(WAYS[heading - 1] for heading in layout.headings),
    }
    solution = filled(HERE / "solution.cpp", **values)
    return Package(
        statement=filled(HERE / "statement.tex", **values),
        validator=filled(HERE / "validator.cpp", **values),
        solution=solution,
        wrong=with_faults(solution, FAULTS),
    )
