"""The pytest side of the cross-checks: which tests there are, their seeds and time, and what a failure sends.

`sharkcheck.pytest_plugin` loads this for `--problem` or `--fuzz`, and then only the properties are run. A
checkout of sharkcheck loads it itself, and runs them on the built-in problems before its other tests.
"""

import hashlib
import json
import math
import os
import re
import secrets
import tempfile
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

import hypothesis
import pytest
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import HypothesisException

from sharkcheck.cases.guard import raised
from sharkcheck.cases.literals import PACKAGES_FOLDER, ignore_literals_in
from sharkcheck.cases.shrinking import size
from sharkcheck.cases.watchdog import limited
from sharkcheck.drawing.escaping import plain
from sharkcheck.errors import CannotCheck
from sharkcheck.problem import discovery
from sharkcheck.problem.record import Problem
from sharkcheck.programs.lookup import find_problem
from sharkcheck.suite import budget, crosscheck
from sharkcheck.suite.checker import CrossChecker
from sharkcheck.suite.fault import MISTAKE, ORACLE, CrossCheckFault, description, headline
from sharkcheck.suite.minimize import minimized, right_answer
from sharkcheck.suite.parameters import is_on_the_corpus, subjects_of
from sharkcheck.suite.storing import Failure, Snapshot, snapshot
from sharkcheck.suite.summary import RESULT, Summary

MOST_SECONDS = 30
"""In an ordinary run, a test that has a slow oracle ends early after this much CPU time."""
WEIGHT_BESIDE_A_LAW = 6


@dataclass
class SuiteState:
    """What one process knows of the run."""

    problems: dict[Problem, str]
    """Each problem, with the value of `--problem` that names it."""
    corpora: dict[str, Snapshot]
    seed: int
    fuzz: float | None
    scratch: Path
    """Shared by the processes on one machine. It has a file for each cause of a fault so far."""
    clock: budget.Clock = field(init=False)

    def marker(self, problem: Problem, cause: str) -> Path:
        return self.scratch / f"fault-{_digest((problem.id, cause))}"

    @property
    def has_failed(self) -> bool:
        return any(self.scratch.glob("fault-*"))


SETUP = pytest.StashKey[SuiteState]()
_RESULT = pytest.StashKey[dict[str, Any]]()


def checker_of(item: pytest.Item) -> CrossChecker | None:
    """Return the cross-checker of a test, or None if it is not a cross-check."""
    checker = item.callspec.params.get("checker") if hasattr(item, "callspec") else None
    return checker if isinstance(checker, CrossChecker) else None


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("solution"):
        return
    fuzz, seed = config.getoption("sharkcheck_fuzz", None), config.getoption("crosscheck_seed")
    if fuzz and seed is not None:
        raise pytest.UsageError("--fuzz draws its own seeds: leave out --crosscheck-seed")
    sent = getattr(config, "workerinput", {}).get("sharkcheck")
    scratch = Path(sent["scratch"]) if sent and Path(sent["scratch"]).is_dir() else _new_folder(config)
    set_hypothesis_home_dir(scratch)
    ignore_literals_in(PACKAGES_FOLDER)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that only spin
    problems = _problems(config.getoption("sharkcheck_problem", None))
    budget.share_among(1 if fuzz else len(problems))
    crosscheck.keep_recursion_limit()
    if sent:
        corpora = {id: Snapshot(*fields) for id, fields in sent["corpora"].items()}
        config.stash[SETUP] = SuiteState(problems, corpora, sent["seed"], fuzz, scratch)
        return
    if seed is None:
        given = config.getoption("hypothesis_seed", None)
        seed = secrets.randbits(32) if given is None else int(given) if given.isdecimal() else _digest(given)
    snapshots = {problem: snapshot(problem) for problem in problems}
    config.stash[SETUP] = SuiteState(
        problems, {each.id: snapshots[each] for each in problems}, seed, fuzz, scratch
    )
    config.pluginmanager.register(Summary(snapshots, None if fuzz else seed))
    if config.getoption("dist", "no") != "no" and config.getoption("tx"):
        if fuzz:
            config.option.dist = "each"
        elif _runs_alone(config) and config.option.dist != "each":  # hand out the tests one at a time
            config.option.dist, config.option.maxschedchunk = "load", 1


def _runs_alone(config: pytest.Config) -> bool:
    return bool(config.getoption("sharkcheck_problem", None) or config.getoption("sharkcheck_fuzz", None))


def _new_folder(config: pytest.Config) -> Path:
    folder = tempfile.TemporaryDirectory(prefix="sharkcheck-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    return Path(folder.name)


def _problems(names: list[str] | None) -> dict[Problem, str]:
    """Another judge's format has the implementations and the laws of its original, so that is tested."""
    try:
        named = {find_problem(name).original: name for name in names or ()}
        for problem in named:
            problem.inputs  # noqa: B018 - a folder of programs has no strategy, and says so
            crosscheck.implementations_of(problem)
            crosscheck.laws_of(problem)
    except CannotCheck as error:
        raise pytest.UsageError(plain(str(error))) from None
    if len({problem.id for problem in named}) < len(named):
        raise pytest.UsageError("Two of the problems have the same id.")
    return named or {problem: problem.id for problem in discovery.originals()}


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    if setup := node.config.stash.get(SETUP, None):
        corpora = {id: tuple(corpus) for id, corpus in setup.corpora.items()}
        node.workerinput["sharkcheck"] = {
            "seed": setup.seed,
            "scratch": str(setup.scratch),
            "corpora": corpora,
        }


# Collecting


class Properties(pytest.Module):
    """`properties.py`, imported and searched in the same way whatever the project's settings are."""

    def _getobj(self) -> Any:
        return import_module("sharkcheck.suite.properties")

    def funcnamefilter(self, name: str) -> bool:
        return name.startswith("test_")

    def classnamefilter(self, name: str) -> bool:
        return False


@pytest.hookimpl(tryfirst=True)
def pytest_make_collect_report(collector: pytest.Collector) -> pytest.CollectReport | None:
    config = collector.config
    if isinstance(collector, pytest.Session) and SETUP in config.stash and _runs_alone(config):
        path = Path(__file__).with_name("properties.py")
        module = Properties.from_parent(collector, path=path, nodeid="sharkcheck/suite/properties.py")
        return pytest.CollectReport(collector.nodeid, "passed", None, [module])
    return None


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector: pytest.Collector, obj: object) -> list[pytest.Item] | None:
    """Leave out a property that applies to nothing, which pytest would list as skipped."""
    is_property = getattr(obj, "__module__", None) == "sharkcheck.suite.properties" and subjects_of(obj)
    return [] if is_property and not _cases(collector.config, obj) else None


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if subjects_of(metafunc.function):
        cases = _cases(metafunc.config, metafunc.function)
        names = list(cases[0][1])
        metafunc.parametrize(names, [pytest.param(*arguments.values(), id=id) for id, arguments in cases])


def _cases(config: pytest.Config, test: object) -> list[tuple[str, dict[str, Any]]]:
    """Return the id and the arguments of each test that a property stands for."""
    setup, subjects, cases = config.stash[SETUP], subjects_of(test), []
    laps = math.ceil(setup.fuzz / budget.LAP_SECONDS / len(setup.problems)) if setup.fuzz else 1
    for lap in range(1 if is_on_the_corpus(test) else laps):
        for problem in setup.problems:
            corpus = setup.corpora[problem.id]
            if is_on_the_corpus(test) and not any(corpus):
                continue
            for name, arguments in subjects(problem) if subjects else ():
                parts = problem.id, re.sub(r"[^\w.-]+", "_", name), f"lap{lap}" if lap else ""
                id = "-".join(filter(None, parts))
                cases.append((id, {"checker": CrossChecker(problem, name, corpus), **arguments}))
    return cases


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    """Put the cross-checks first, lap by lap."""

    def lap(item: pytest.Item) -> float:
        found = re.search(r"-lap(\d+)]$", item.name)
        return (int(found[1]) if found else 0) if checker_of(item) else math.inf

    if (setup := config.stash.get(SETUP, None)) is not None:
        items.sort(key=lap)
        timed = [item for item in items if checker_of(item) and not is_on_the_corpus(item.function)]
        weights = {item.nodeid: 1 if "law" in item.callspec.params else WEIGHT_BESIDE_A_LAW for item in timed}
        setup.clock = budget.Clock(setup.fuzz or 0, weights)


# Running


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> bool | None:
    """Run a cross-check. It fails with its fault minimized, which its report takes to the controller."""
    item = pyfuncitem
    if not (checker := checker_of(item)):
        return None
    setup, problem = item.config.stash[SETUP], checker.problem
    for cause in (ORACLE, checker.subject):
        if setup.marker(problem, cause).exists():
            pytest.skip(f"{cause} ({problem.id}) has failed another test")
    seed = _run(item, checker, setup)
    failure = _failure(item, checker, setup, seed) if checker.faults else None
    inputs = [each for each in checker.ran if isinstance(each, str)]
    item.stash[_RESULT] = {
        "problem": problem.id,
        "subject": checker.subject,
        "failure": failure and tuple(failure),
        "out of reach": checker.out_of_reach,
        "inputs": list(map(_digest, inputs)),
        "states": list(map(_digest, checker.ran.difference(inputs))),
        "reached": _reached(problem, inputs) if setup.fuzz and not failure else {},
    }
    checker.ran.clear()
    if failure:
        pytest.fail(failure.description, pytrace=False)
    return True


def _run(item: pytest.Function, checker: CrossChecker, setup: SuiteState) -> int:
    """Run a test, under `--fuzz` again and again while it has time and new inputs. Return the last seed."""
    test: Callable[..., None] = item.obj
    is_fuzzed = setup.fuzz and not is_on_the_corpus(test)
    if not is_on_the_corpus(test):
        checker.has_time = (
            setup.clock.time_slice(item.nodeid) if is_fuzzed else budget.countdown(MOST_SECONDS)
        )
    while True:
        seed, count = secrets.randbits(32) if is_fuzzed else setup.seed, len(checker.ran)
        checker.seed = _digest((seed, item.originalname, checker.problem.id, checker.subject))
        if hypothesis.is_hypothesis_test(test):
            hypothesis.seed(checker.seed)(test)
        try:
            test(**item.callspec.params)
        except budget.TimeUp:
            return seed
        except Exception as error:
            if not checker.faults:
                if checker.problem.is_built_in or not isinstance(error, HypothesisException):
                    raise
                mistake = raised("The strategy", error, checker.problem.defined_at)
                checker.faults.append(CrossCheckFault(ORACLE, MISTAKE, str(mistake)))
        if checker.faults or not is_fuzzed or len(checker.ran) == count or not checker.has_time():
            return seed


def _failure(item: pytest.Function, checker: CrossChecker, setup: SuiteState, seed: int) -> Failure:
    problem, known = checker.problem, checker.corpus.inputs(found=True)
    if checker.faults[-1].input is not None or checker.faults[-1].kind == MISTAKE:
        setup.marker(problem, checker.faults[-1].cause).touch()
    fault = minimized(problem, checker.faults, known)
    rank: list[object] = [fault.input is None, fault.input not in known, len(fault.batch)]
    with suppress(Exception):  # the size may depend on the oracle
        rank += json.loads(json.dumps(limited(lambda: size(problem, fault.input or ""), 1)))
    names = [setup.problems[problem]] if setup.fuzz else item.config.getoption("sharkcheck_problem", None)
    repeat = f"To repeat: {_command(names or [], item.name, seed)}"
    text = f"{description(problem, fault)}\n\n{plain(repeat)}"
    answer = right_answer(problem, fault)
    return Failure(problem.id, fault.cause, headline(problem, fault), text, fault.input, answer, rank)


def _command(problems: list[str], test: str, seed: int) -> str:
    """Return the command that repeats a test. It needs all the problems that shared the examples."""
    options = "".join(f'--problem "{name}" ' for name in problems)
    first_lap = re.sub(r"-lap\d+]$", "]", test)
    return f'pytest {options}-k "{first_lap}" --crosscheck-seed {seed}'


def _reached(problem: Problem, inputs: list[str]) -> dict[str, int]:
    """Return the most of each event and quantity in any of these inputs."""
    reached: Counter[str] = Counter()
    if search := problem.search:
        with suppress(Exception):  # It runs an implementation, whose own test will say what is wrong.
            for measures in limited(lambda: search.measure(inputs), crosscheck.COSTLY_SECONDS):
                reached |= Counter(measures)
    return dict(reached)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if _RESULT in item.stash:
        setattr(report, RESULT, item.stash[_RESULT])
        del item.stash[_RESULT]
    return report


def _digest(value: object) -> int:
    return int.from_bytes(hashlib.blake2b(ascii(value).encode(), digest_size=6).digest())
