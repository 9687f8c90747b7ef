"""Seed cases: inputs that take minutes to find, kept as data. `python -m tools.extremes` finds them again."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from properties.sharks.codec import Case, Codec


class SeedCases(NamedTuple):
    """Inputs are in the problem's original format, with a slash for each line break."""

    extremes: dict[str, int]
    coverage_cases: list[str]
    cheap: list[str]
    costly: list[str]


def path(codec: Codec[Any]) -> Path:
    """Return the format's file. Judges that allow as many rounds share one."""
    return Path(__file__).parents[1] / codec.folder / f"seed-cases-{codec.max_rounds}-rounds.json"


def load(codec: Codec[Any]) -> SeedCases:
    return SeedCases(**json.loads(path(codec).read_text(encoding="utf-8")))


def dumps(seeds: SeedCases) -> str:
    return json.dumps(seeds._asdict(), indent=1) + "\n"


@cache
def case(codec: Codec[Any], line: str) -> Any:
    return codec.original.parse(line.replace("/", "\n"))


def line(codec: Codec[Case], case: Case) -> str:
    return "/".join(codec.original.write(case).splitlines())


def cases(codec: Codec[Case], lines: Iterable[str]) -> Iterator[Case]:
    return (case(codec, line) for line in lines)
