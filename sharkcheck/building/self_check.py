"""Checking a toolchain on a tiny program. If that fails, the machine is at fault, and no solution is."""

from pathlib import Path

from sharkcheck.building.build import Built, CompileError, build
from sharkcheck.building.languages import Language
from sharkcheck.errors import CannotCheck
from sharkcheck.running.program import Limits, Program
from sharkcheck.running.runners import run_once
from sharkcheck.source.reading import Source

_LIMITS = Limits(seconds=20, memory_mb=2048)


def tiny_program(language: Language) -> Built:
    """Build a program that prints 1."""
    return build(Source(Path("hello"), language.hello), language)


def trouble_with(language: Language) -> str | None:
    """Return what goes wrong in building and running the tiny program, or None."""
    try:
        return trouble_running(tiny_program(language).program)
    except CompileError as error:
        return error.faults[0].message
    except CannotCheck as error:
        return str(error)


def trouble_running(program: Program) -> str | None:
    """Return what goes wrong in running a build of the tiny program, or None."""
    run = run_once(program, "", _LIMITS)
    if run.ending == "finished" and run.output.split() == ["1"]:
        return None
    lines = [line.strip("# ") for line in (run.errors + run.output).splitlines() if line.strip("# ")]
    return ": ".join(lines[:2]) or f"{run.ending} {run.status}"
