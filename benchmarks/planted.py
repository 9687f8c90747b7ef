"""The sample programs: right ones, faults planted in those, and separately written wrong ones."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.probes import Dialect, Truth, follow
from sharkcheck.cases.answers import laid_out
from sharkcheck.cases.lookup import problem_named
from sharkcheck.problem.record import Problem

SAMPLES = Path(__file__).parent.parent / "tests" / "samples"


class Replacement(NamedTuple):
    """Text to put in place of `source[start:end]`."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class RightProgram:
    name: str
    problem: Problem
    path: Path
    source: str
    dialect: Dialect
    probes: tuple[Replacement, ...]

    def probed(self, *edits: Replacement) -> str:
        return _edited(self.source, (*self.probes, *edits))


@dataclass(frozen=True)
class PlantedFault:
    name: str
    program: RightProgram
    what: str
    misreading: str | None
    """Its id, if the fault is exactly a known misreading."""
    witness: str
    """An input on which it is wrong."""
    edits: tuple[Replacement, ...]
    also: tuple[str, ...]
    """Other phases that it is fair to name, in the round of the first difference."""

    @property
    def source(self) -> str:
        return _edited(self.program.source, self.edits)


@dataclass(frozen=True)
class WrongProgram:
    name: str
    problem: Problem
    path: Path
    verdict: str
    misreadings: frozenset[str]
    """The ids that it must get, which for a slip are none."""
    what: str
    witness: str
    """An input on which it is wrong."""


def wrong_programs() -> tuple[WrongProgram, ...]:
    return tuple(
        _wrong_program(manifest.with_name(file), entry)
        for manifest in sorted(SAMPLES.glob("wrong/*/manifest.toml"))
        for file, entry in _table(manifest).items()
    )


def right_programs() -> tuple[RightProgram, ...]:
    return tuple(program for program, _ in _load())


def planted_faults() -> tuple[PlantedFault, ...]:
    return tuple(fault for _, faults in _load() for fault in faults)


def truth(fault: PlantedFault, text: str) -> Truth:
    """Return where the faulty program's state first breaks the rules on an input, as its probes report."""
    program = fault.program
    return follow(program.probed(*fault.edits), program.dialect, program.problem, text, fault.also)


def _table(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _wrong_program(path: Path, entry: dict[str, Any]) -> WrongProgram:
    problem = problem_named(path.parent.name)
    return WrongProgram(
        name=f"{path.parent.name}/{path.name}",
        problem=problem,
        path=path,
        verdict=entry["verdict"],
        misreadings=frozenset(entry["misreadings"]),
        what=entry["what"],
        witness=laid_out(problem, entry["witness"]),
    )


@cache
def _load() -> list[tuple[RightProgram, list[PlantedFault]]]:
    loaded = []
    for path in sorted(SAMPLES.glob("right/*/*.py")):
        data = _table(path.with_suffix(".toml"))
        program = _program(path, data)
        loaded.append((program, [_fault(program, entry) for entry in data["fault"]]))
    return loaded


def _program(path: Path, data: dict[str, Any]) -> RightProgram:
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines(keepends=True)
    probes = []
    for probe in data["probe"]:
        end = len("".join(lines[: probe["after_line"]]))
        probes.append(Replacement(end, end, probe["code"] + "\n"))
    return RightProgram(
        name=f"{path.parent.name}/{path.stem}",
        problem=problem_named(data["problem"]),
        path=path,
        source=source,
        dialect=Dialect(data["corner"], data["headings"], data.get("prunes", False)),
        probes=tuple(probes),
    )


def _fault(program: RightProgram, entry: dict[str, Any]) -> PlantedFault:
    name = f"{program.name}/{entry['name']}"
    edits = []
    for old, new in zip(entry["old"], entry["new"], strict=True):
        if program.source.count(old) != 1:
            raise ValueError(f"{name}: {old!r} must appear exactly once in {program.path.name}")
        start = program.source.index(old)
        edits.append(Replacement(start, start + len(old), new))
    return PlantedFault(
        name=name,
        program=program,
        what=entry["what"],
        misreading=entry.get("misreading"),
        witness=laid_out(program.problem, entry["witness"]),
        edits=tuple(edits),
        also=tuple(entry.get("also", ())),
    )


def _edited(source: str, edits: Iterable[Replacement]) -> str:
    pieces = []
    done = 0
    for start, end, text in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if start < done:
            raise ValueError(f"{text!r} falls inside another edit")
        pieces += [source[done:start], text]
        done = end
    return "".join(pieces) + source[done:]
