"""Comparing one run with the oracle's, and deciding who is at fault. Each check raises a `CrossCheckFault`.

The oracle is the reference, but it can be wrong too. So before an implementation is blamed, the oracle's run
is judged by the laws: if it breaks one that the implementation keeps, the fault is the oracle's.

The oracle is too slow for a costly input. There the answer is compared with that of `fast_solve`, and the
trace is judged by the laws alone.
"""

import inspect
import math
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from itertools import chain, zip_longest
from typing import Any, TypeVar

from sharkcheck.cases import answers, guard, traces
from sharkcheck.cases.generation import recursion_limit_of_at_least
from sharkcheck.cases.mistakes import mistake
from sharkcheck.cases.search import search_of
from sharkcheck.cases.watchdog import Runaway, limited
from sharkcheck.errors import ProblemError
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.implementation import Implementation
from sharkcheck.problem.law import NO_STEP, BrokenLaw, Law, TracedRun, as_law, broken
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.problem.trace import Step, Trace
from sharkcheck.suite.fault import (
    BREAKS_A_LAW,
    DIFFERS,
    FAST,
    HANGS,
    MISTAKE,
    ORACLE,
    RAISES,
    WRONG_ANSWER,
    CrossCheckFault,
    quoted,
)

T = TypeVar("T")
Steps = Callable[[], Iterable[Step[Any]]]

CHEAP_SECONDS = 4.0
COSTLY_SECONDS = 60.0
"""The CPU time after which one call is taken never to end."""
COSTLY_CELLS = 200_000
"""The laws judge a costly run only until its grids have had so many cells."""


@cache
def implementations_of(problem: Problem) -> dict[str, Implementation]:
    """Return a problem's implementations, among them its `fast_solve`. Raises ProblemError."""
    found = {}
    for name, given in problem.implementations.items():
        if name in (ORACLE, FAST, ""):
            raise mistake(problem, None, f"An implementation cannot be called {name!r}.")
        if not isinstance(given, Implementation) and not callable(given):
            raise mistake(problem, None, f"The implementation {name!r} must be a function.")
        found[name] = given if isinstance(given, Implementation) else Implementation(given)
    others = [problem.solve, *(each.solve for each in found.values())]
    if problem.fast_solve and not any(_is_fast_solve(problem, other) for other in others):
        found[FAST] = Implementation(problem.fast_solve)
    return found


@cache
def fastest(problem: Problem) -> str:
    """Return the name of the implementation that is the problem's `fast_solve`, or else the oracle's."""
    names = (
        name for name, each in implementations_of(problem).items() if _is_fast_solve(problem, each.solve)
    )
    return next(names, ORACLE)


@cache
def laws_of(problem: Problem) -> list[Law]:
    """Return a problem's laws. Raises ProblemError."""
    given: object = problem.laws
    if not isinstance(given, list | tuple) or not all(
        isinstance(law, Law) or hasattr(law, "__name__") for law in given
    ):
        raise mistake(problem, None, "laws must be a list of functions.")
    laws = list(map(as_law, given))
    for law in laws:
        if law.reads_trace and not problem.trace:
            raise mistake(problem, law.breaches, f"The law {law.name} needs a trace, but there is none.")
    return laws


def case_of(problem: Problem, text: str) -> TestCase:
    """Return an input with its quickest answer and its cost. Raises IllegalInput."""
    answer = _own(problem, fastest(problem), lambda: answers.answer(problem, text))
    return search_of(problem).case(text, answer)


def check(problem: Problem, name: str, case: TestCase, seconds: float | None = None) -> None:
    """Check an implementation against the oracle, or the oracle against the laws."""
    if name == ORACLE:
        check_laws(problem, laws_of(problem), case)
        if fastest(problem) != ORACLE and not case.is_costly:
            check(problem, fastest(problem), case)
    elif case.is_costly:
        _check_costly(problem, name, case, seconds or COSTLY_SECONDS)
    else:
        implementation, text = implementations_of(problem)[name], case.input
        steps = partial(implementation.trace, text) if implementation.trace and problem.trace else None
        right = _oracle_run(problem, case, is_traced=bool(steps))
        with _unless_the_oracle_is_wrong(problem, name, right, steps, partial(implementation.solve, text)):
            if steps:
                _follow(problem, name, steps, right, seconds or CHEAP_SECONDS)
            answer = _check_answer(problem, name, text, right.answer or "", seconds or CHEAP_SECONDS)
            if problem.compare:  # it may be another right answer than the oracle's
                _check_obeys(problem, name, _untraced(laws_of(problem)), TracedRun((), text, answer))


def check_laws(problem: Problem, laws: Sequence[Law], case: TestCase) -> None:
    """Check the oracle's run against these laws. Of a costly case, only the answer is judged."""
    if case.is_costly:
        run = TracedRun((), case.input, case.answer)
        _check_obeys(problem, ORACLE, _untraced(laws), run)
    else:
        is_traced = not laws or any(law.reads_trace for law in laws)
        _check_obeys(problem, ORACLE, laws, _oracle_run(problem, case, is_traced))


def check_answer(problem: Problem, name: str, case: TestCase) -> None:
    """Check an implementation's answer alone, which is several times quicker."""
    expected = oracle_answer(problem, case.input) if name == fastest(problem) else case.answer
    try:
        _check_answer(problem, name, case.input, expected, CHEAP_SECONDS)
    except CrossCheckFault:
        check(problem, name, case)  # to find the first wrong step, or a wrong oracle
        check(problem, ORACLE, case)
        raise


def check_batch(problem: Problem, name: str, cases: Sequence[TestCase]) -> None:
    """Check an implementation's answers to many inputs at once."""
    solve_many, batch = implementations_of(problem)[name].solve_many, [case.input for case in cases]
    assert solve_many
    seconds = (
        COSTLY_SECONDS if any(case.is_costly for case in cases) else CHEAP_SECONDS * (1 + len(batch) / 20)
    )
    try:
        got = _call(name, lambda: [str(answer) for answer in solve_many(list(batch))], seconds)
        if len(got) != len(batch):
            raise CrossCheckFault(
                name, WRONG_ANSWER, f"It gives {len(got)} answers to a batch of {len(batch)}."
            )
    except CrossCheckFault as fault:
        raise replace(fault, input=next(iter(batch), None), batch=batch) from None
    for case, answer in zip(cases, got, strict=True):
        if not _agrees(problem, case.input, case.answer, answer):
            with at_input(case.input):
                check(problem, name, case)
                check(problem, ORACLE, case)
            raise CrossCheckFault(
                name, WRONG_ANSWER, _answers(name, case.answer, answer), case.input, batch=batch
            )


def check_resumed(problem: Problem, state: object, arguments: Sequence[object]) -> Trace:
    """Check the oracle and every implementation from the middle of a run. Return the oracle's trace."""
    resumption, resumed = problem.resumption, (state, *arguments)
    assert resumption

    def steps(resume: Callable[..., Iterable[Step[Any]]]) -> Iterable[Step[Any]]:
        return chain(resumption.lead_in(state), resume(*resumed))

    try:
        trace = _own(problem, ORACLE, lambda: _listed(steps(resumption.resume)), is_guarded=False)
        right = TracedRun(trace, resumed=resumed)
        _check_obeys(problem, ORACLE, laws_of(problem), right)
        for name, implementation in implementations_of(problem).items():
            if implementation.resume:
                _follow(problem, name, partial(steps, implementation.resume), right, CHEAP_SECONDS)
    except CrossCheckFault as fault:
        raise replace(fault, resumed=resumed) from None
    return trace


def lawful_run(problem: Problem, text: str) -> tuple[str, TracedRun] | None:
    """Return the name and the run of an implementation that keeps every law on this input, or None."""
    for name, (solve, trace, *_) in implementations_of(problem).items():
        with suppress(CrossCheckFault):
            if trace:
                run = _run(
                    name, TracedRun((), text), partial(trace, text), partial(solve, text), CHEAP_SECONDS
                )
                _check_obeys(problem, name, laws_of(problem), run)
                return name, run
    return None


def oracle_answer(problem: Problem, text: str) -> str:
    """Return the oracle's answer, giving it time enough for a costly input."""
    return _own(problem, ORACLE, lambda: answers.expected(problem, text), COSTLY_SECONDS)


@contextmanager
def at_input(text: str | None) -> Iterator[None]:
    """Give this input to a fault that has none."""
    try:
        yield
    except CrossCheckFault as fault:
        fault.input = text if fault.input is None else fault.input
        raise


def _oracle_run(problem: Problem, case: TestCase, is_traced: bool) -> TracedRun:
    text, trace = case.input, problem.trace
    steps = _own(problem, ORACLE, lambda: _listed(trace(text))) if trace and is_traced else ()
    answer = (
        _own(problem, ORACLE, lambda: answers.expected(problem, text)) if problem.fast_solve else case.answer
    )
    return TracedRun(steps, text, answer)


@contextmanager
def _unless_the_oracle_is_wrong(
    problem: Problem, name: str, right: TracedRun, steps: Steps | None, solve: Callable[[], object]
) -> Iterator[None]:
    """Blame the oracle for a difference, if it breaks a law that the implementation keeps."""
    try:
        yield
    except CrossCheckFault as fault:
        if fault.kind not in (DIFFERS, WRONG_ANSWER):
            raise
        trace, text = problem.trace, right.input or ""
        if trace and not steps:
            right = right._replace(trace=_own(problem, ORACLE, lambda: _listed(trace(text))))
        for breach in _breaches(problem, ORACLE, laws_of(problem), right):
            if (breach.law.reads_trace and not steps) or _keeps(
                problem, name, breach.law, right, steps, solve
            ):
                _check_obeys(problem, ORACLE, [breach.law], right)
        raise


def _keeps(
    problem: Problem, name: str, law: Law, like: TracedRun, steps: Steps | None, solve: Callable[[], object]
) -> bool:
    try:
        _check_obeys(problem, name, [law], _run(name, like, steps, solve, CHEAP_SECONDS))
    except CrossCheckFault:
        return False
    return True


def _check_costly(problem: Problem, name: str, case: TestCase, seconds: float) -> None:
    trace = implementations_of(problem)[name].trace
    if trace and any(isinstance(law, Law) for law in problem.laws):
        steps = partial(traces.leading, problem, cells=COSTLY_CELLS)
        run = _run(name, TracedRun((), case.input), lambda: steps(trace(case.input)), None, seconds)
        _check_obeys(problem, name, laws_of(problem), run)
    if name != fastest(problem):
        _check_answer(problem, name, case.input, case.answer, seconds)


def _follow(problem: Problem, name: str, steps: Steps, right: TracedRun, seconds: float) -> None:
    """Compare a trace with the oracle's. Stop at the first wrong step: the rest may grow without bound."""
    at = 0

    def first_wrong() -> tuple[Step[Any] | None, Step[Any] | None] | None:
        nonlocal at
        for got, expected in zip_longest((Step(*step) for step in steps()), right.trace):
            if not traces.is_same(problem, expected, got):
                return got, expected
            at += 1
        return None

    try:
        wrong = _call(name, first_wrong, seconds)
    except CrossCheckFault as fault:
        raise replace(fault, expected=right.trace[right.nearest(at)] if right.trace else None) from None
    if wrong:
        got, expected = wrong
        laws: list[BrokenLaw] = []
        if got and expected:
            run = right._replace(trace=[*right.trace[:at], got, *right.trace[at + 1 :]], answer=None)
            with suppress(CrossCheckFault):  # the step may not hold a state at all
                laws = [each for each in _breaches(problem, name, laws_of(problem), run) if each.at == at]
        raise CrossCheckFault(name, DIFFERS, got=got, expected=expected, laws=laws)


def _check_answer(problem: Problem, name: str, text: str, expected: str, seconds: float) -> str:
    solve = implementations_of(problem)[name].solve
    run = partial(_own, problem, FAST) if name == FAST else partial(_call, name, seconds=seconds)
    got: str = run(lambda: str(solve(text)).rstrip())
    if not _agrees(problem, text, expected, got):
        raise CrossCheckFault(name, WRONG_ANSWER, _answers(name, expected, got))
    return got


def _agrees(problem: Problem, text: str, expected: str, got: str) -> bool:
    return _own(problem, ORACLE, lambda: answers.agrees(problem, text, expected, got))


def _answers(name: str, expected: str, got: str) -> str:
    return f"{quoted('Expected', expected, got)}\n{quoted(f'{name} gives', got, expected)}"


def _check_obeys(problem: Problem, name: str, laws: Sequence[Law], run: TracedRun) -> None:
    if breaches := _breaches(problem, name, laws, run):
        at = breaches[0].at
        first = [breach for breach in breaches if breach.at == at]
        step = run.trace[at] if run.trace and at != NO_STEP else None
        answer = quoted("Answer", run.answer) if at == NO_STEP and run.answer is not None else ""
        raise CrossCheckFault(name, BREAKS_A_LAW, answer, got=step, laws=first)


def _breaches(problem: Problem, name: str, laws: Sequence[Law], run: TracedRun) -> list[BrokenLaw]:
    """Only the oracle is judged by the laws that compare two runs. The others must match it on both."""

    def trace_of(text: str) -> Trace | None:
        return (
            _listed(problem.trace(text)) if problem.trace and not case_of(problem, text).is_costly else None
        )

    if name == ORACLE:
        return _own(problem, name, lambda: broken(laws, run, trace_of), is_guarded=False)
    return _call(name, lambda: broken(laws, run), COSTLY_SECONDS)


def _run(
    name: str, like: TracedRun, steps: Steps | None, solve: Callable[[], object] | None, seconds: float
) -> TracedRun:
    trace = _call(name, lambda: _listed(steps()), seconds) if steps else ()
    return like._replace(trace=trace, answer=_call(name, lambda: str(solve()), seconds) if solve else None)


def _untraced(laws: Sequence[Law]) -> list[Law]:
    return [law for law in laws if not law.reads_trace]


def _listed(steps: Iterable[Step[Any]]) -> Trace:
    return [Step(*step) for step in steps]


def _is_fast_solve(problem: Problem, function: Callable[[str], object]) -> bool:
    return problem.fast_solve is not None and inspect.unwrap(problem.fast_solve) is inspect.unwrap(function)


def _call(name: str, work: Callable[[], T], seconds: float, *allowed: type[Exception]) -> T:
    """Run an implementation's code. Raise a CrossCheckFault if it raises, or takes too long."""
    try:
        with recursion_limit_of_at_least(_recursion_limit):
            return limited(work, seconds)
    except allowed:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename not in (__file__, limited.__code__.co_filename)]
        detail = "".join([*traceback.format_list(own[-3:]), *traceback.format_exception_only(error)])
        raise CrossCheckFault(name, HANGS if isinstance(error, Runaway) else RAISES, detail) from None


def _own(
    problem: Problem,
    name: str,
    work: Callable[[], T],
    seconds: float = CHEAP_SECONDS,
    is_guarded: bool = True,
) -> T:
    """Run the problem's own code. What goes wrong in a user's problem is worded as a mistake in its file."""
    if problem.is_built_in:
        return _call(name, work, seconds, IllegalInput, CrossCheckFault)
    try:
        with recursion_limit_of_at_least(_recursion_limit):
            return limited(work, math.inf if is_guarded else guard.SECONDS)
    except (IllegalInput, CrossCheckFault):
        raise
    except (Exception, SystemExit) as error:
        found = error if isinstance(error, ProblemError) else guard.raised("A law", error, problem.defined_at)
        raise CrossCheckFault(ORACLE, MISTAKE, str(found)) from None


_recursion_limit = 0


def keep_recursion_limit() -> None:
    """Remember the limit that the problem's file may have raised."""
    global _recursion_limit
    _recursion_limit = sys.getrecursionlimit()
