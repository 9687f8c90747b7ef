"""Trying to kill one mutant, in a forked process inside a copy of the project.

The parent has the libraries loaded, and nothing of the project's, so a child imports the mutant afresh.
"""

import os
import pickle
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from sharkcheck.problem.record import Problem

GLANCE_SECONDS = 0.8
GLANCE_CASES, GLANCE_STEPS, GLANCE_ANSWER = 16, 150, 3000
"""A glance takes so many cases at most, with no more steps and no higher answer."""
TESTS_SECONDS = 30
GRID_USERS = ("baby_shark", "rain_spell", "blizzard")
MEMORY_BYTES = 3 * 2**30
OPTIONS = ("-x", "--tb=no", "--assert=plain", "-p", "no:cacheprovider")
QUICK_CROSSCHECKS = ("passes_the_corpus", "middle_of_a_run", "answers_a_batch")


def survives(project: Path, file: Path) -> bool:
    """Return whether the tests of `file` pass in `project`. Running out of time or memory is failing."""
    if sys.platform == "win32":
        raise OSError("Windows has no fork()")
    import resource

    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    passed = False
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 1)
            os.dup2(nowhere.fileno(), 2)
        os.chdir(project)
        sys.path.insert(0, str(project))
        sys.dont_write_bytecode = True
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        _allow(GLANCE_SECONDS)
        if _passes_at_a_glance(file):
            _allow(TESTS_SECONDS)
            passed = _passes_the_tests(file)
    finally:
        os._exit(0 if passed else 1)


def _allow(cpu_seconds: float) -> None:
    """Have this process ended once it has used so much more."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)


def _problems(file: Path) -> "list[Problem]":
    """Return the problem that a file is part of; for the shared grids, a few that use all of it."""
    folders = GRID_USERS if file.stem == "grids" else file.parts[1:-1]
    return [import_module(f"properties.{folder}").PROBLEMS[0] for folder in folders]


def _passes_at_a_glance(file: Path) -> bool:
    """Return whether a few corpus cases still go as they must. Most mutants die here, before pytest."""
    module = import_module(".".join(file.with_suffix("").parts))
    if file.parts[0] == "oracles" and file.stem != "rules":
        return all(problem.samples for problem in _problems(file))
    return all(
        list(module.trace(case)) == trace and module.answer(case) == answer
        for case, trace, answer in _right_runs(file)
    )


def _right_runs(file: Path) -> list[tuple[object, list[object], object]]:
    """Return what the first trial of a problem saved, which is of the code as it was written."""
    folder = file.parent.name
    saved = Path(f"{folder}.pickle")
    if not saved.exists():
        from sharkcheck.cases import corpora

        _allow(TESTS_SECONDS)
        model, rules = import_module(f"oracles.{folder}.model"), import_module(f"oracles.{folder}.rules")
        [problem] = _problems(file)
        stored = sorted(
            corpora.load(problem, problem.corpus)[0], key=lambda case: case.entry.kind, reverse=True
        )
        small = [one.input for one in stored if abs(int(one.entry.answer.split()[0])) < GLANCE_ANSWER]
        cases = map(getattr(model, "BOJ", model).parse, small[:GLANCE_CASES])
        runs = [(case, list(rules.trace(case)), rules.answer(case)) for case in cases]
        saved.write_bytes(pickle.dumps([run for run in runs if len(run[1]) <= GLANCE_STEPS]))
    return list(pickle.loads(saved.read_bytes()))


def _passes_the_tests(file: Path) -> bool:
    """Run the file's own tests, and then the quicker cross-checks. A failure is not worth shrinking here."""
    own = (
        [Path("tests/oracles")]
        if file.parts[0] == "oracles"
        else Path("tests/impls").rglob(f"test_{file.name}")
    )
    tests = list(map(str, own))
    if file.stem == "model" and not (problem := _problems(file)[0]).has_exact_laws:
        tests = ["tests/oracles/test_family_formats.py", "-k", problem.id]
    if tests and file.stem != "rules" and pytest.main([*OPTIONS, *tests]) != 0:
        return False
    vars(import_module("sharkcheck.suite.checker"))["SHRINK_SECONDS"] = 0
    vars(import_module("sharkcheck.suite.minimize")).update(NEAR_SECONDS=0, FAR_SECONDS=0)
    chosen = []
    for problem in _problems(file):
        # One implementation is enough: the others are as they were, and would only take time.
        name = file.stem.replace("_", "-") if file.parts[0] == "impls" else max(problem.implementations)
        vars(problem)["implementations"] = {name: problem.implementations[name]}
        chosen += ["--problem", problem.id]
    # A tuned problem's corpus is thorough. Another's needs the search beside it.
    is_thorough = file.stem == "model" or all(problem.has_exact_laws for problem in _problems(file))
    checks = QUICK_CROSSCHECKS if is_thorough else (*QUICK_CROSSCHECKS, "(rare_cases and not -oracle)")
    quick = ["-k", " or ".join(checks), "--crosscheck-seed", "0"]
    return not chosen or pytest.main([*OPTIONS, *chosen, *quick]) == 0
