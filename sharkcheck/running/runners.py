"""The ways to run a program. The rest of the project needs only this and `program`."""

from pathlib import Path

from sharkcheck.running.client import SupervisorRunner, close_all, run_plan_once
from sharkcheck.running.launch import Plan, best_containment
from sharkcheck.running.program import Limits, Program, Run, Runner
from sharkcheck.running.sandbox import isolation
from sharkcheck.running.warm_start import warm_plan

__all__ = ["close_all", "cold", "isolation", "run_once", "warm"]


def cold(program: Program) -> Runner:
    """Return a runner that starts a new process for every input, as a judge does."""
    return SupervisorRunner(Plan(program, best_containment()))


def warm(program: Program) -> Runner | None:
    """Return a quicker runner with the same verdicts, or None if this system has none for the program."""
    plan = warm_plan(Plan(program, best_containment()))
    return None if plan is None else SupervisorRunner(plan)


def run_once(program: Program, input: str, limits: Limits, *, writable: Path | None = None) -> Run:
    """Run a program on one input. Raise KeyboardInterrupt if `close_all` cuts the run short.

    If `writable` is given, it is the working folder, and what the program writes there is kept.
    """
    plan = Plan(program, best_containment(), writable=writable and writable.absolute())
    return run_plan_once(plan, input, limits)
