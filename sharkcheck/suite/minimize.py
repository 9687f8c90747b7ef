"""From the faults that a test met to one on a smallest input.

Hypothesis shrinks what it drew, but cannot start from the corpus or the search, and may stop where no single
step helps. So the problem's own shrinker has the last word.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, zip_longest
from random import Random

from sharkcheck.cases import answers
from sharkcheck.cases.shrinking import shrink
from sharkcheck.cases.watchdog import limited
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import Shrinker, TestCase
from sharkcheck.suite import crosscheck
from sharkcheck.suite.budget import countdown
from sharkcheck.suite.checker import HASTY_SECONDS
from sharkcheck.suite.crosscheck import CHEAP_SECONDS
from sharkcheck.suite.fault import BREAKS_A_LAW, HANGS, ORACLE, WRONG_ANSWER, CrossCheckFault

NEAR_SECONDS = 8.0
FAR_SECONDS = 15.0
MOST_FAR = 50_000
MOST_SEARCHED = 1000


def minimized(
    problem: Problem, faults: Sequence[CrossCheckFault], known: Iterable[str] = ()
) -> CrossCheckFault:
    """Return the last of a test's faults, on the smallest input that is found in time.

    If the culprit fails one of the `known` inputs, which earlier runs minimized, that one is used.
    """
    fault = faults[-1]
    if fault.input is None:
        return fault
    if fault.batch:
        fault = _with_fewest(problem, fault)
    elif again := next(filter(None, (_retried(problem, fault, text) for text in known)), None):
        return _explained(problem, again)
    smallest = _shrunk(problem, fault)
    if fault.kind == HANGS:  # it was given little time
        smallest = _retried(problem, smallest, smallest.input or "") or faults[0]
    return _explained(problem, smallest)


def _retried(
    problem: Problem, fault: CrossCheckFault, text: str, seconds: float = CHEAP_SECONDS
) -> CrossCheckFault | None:
    """Return a fault with the same cause on another input, or None. Slowness on a costly one is none."""
    laws = [law for law in crosscheck.laws_of(problem) if law.name == fault.cause and fault.culprit == ORACLE]
    case = None
    try:
        with suppress(IllegalInput), crosscheck.at_input(text):
            case = crosscheck.case_of(problem, text)
            if fault.batch:
                batch = [text if each == fault.input else each for each in fault.batch]
                cases = {each: crosscheck.case_of(problem, each) for each in set(batch)}
                crosscheck.check_batch(problem, fault.culprit, [cases[each] for each in batch])
            elif laws:
                crosscheck.check_laws(problem, laws, case)
            else:
                crosscheck.check(problem, fault.culprit, case, seconds)
    except CrossCheckFault as other:
        is_only_slow = other.kind == HANGS and case and case.is_costly
        return other if other.cause == fault.cause and not is_only_slow else None
    return None


def _with_fewest(problem: Problem, fault: CrossCheckFault) -> CrossCheckFault:
    """Drop ever shorter stretches of a failing batch, as long as it still fails."""
    has_time, stretch = countdown(NEAR_SECONDS), len(fault.batch)
    while stretch := stretch // 2:
        for start in reversed(range(0, len(fault.batch), stretch)):
            fewer = [*fault.batch[:start], *fault.batch[start + stretch :]]
            if 0 < len(fewer) < len(fault.batch) and has_time():
                fault = _retried(problem, replace(fault, input=fewer[0], batch=fewer), fewer[0]) or fault
    return fault


def _shrunk(problem: Problem, fault: CrossCheckFault) -> CrossCheckFault:
    seconds = HASTY_SECONDS if fault.kind == HANGS else CHEAP_SECONDS

    def fails(text: str, has_time: Callable[[], bool]) -> bool:
        nonlocal fault
        found = _retried(problem, fault, text, seconds) if has_time() else None
        is_better = found and (problem.shrinker or len(text) <= len(fault.input or ""))
        fault = found if found and is_better else fault
        return found is not None

    def shrink_by_steps() -> None:
        has_time = countdown(NEAR_SECONDS)

        def first_failing(cases: Sequence[TestCase]) -> TestCase | None:
            return next((case for case in cases if fails(case.input, has_time)), None)

        shrink(problem, TestCase(fault.input or "", ""), first_failing, has_time=has_time)

    with suppress(Exception):  # Shrinking consults the oracle, which may be the one at fault.
        shrink_by_steps()
        has_time = countdown(FAR_SECONDS)
        shrinker = problem.shrinker if has_time() and not fault.batch else None
        searched = _searched(problem, fault.culprit) if shrinker else []
        while shrinker and has_time():
            if not any(fails(text, has_time) for text in _simplest(shrinker, fault.input or "", searched)):
                break
            shrink_by_steps()
    return fault


def _simplest(shrinker: Shrinker, than: str, searched: Sequence[str]) -> Iterable[str]:
    """Return smaller inputs to which no step may lead. Time may run out, so three orders take turns.

    They are the shrinker's simplest inputs, by size and at random, and the search's, whose runs go further.
    """
    far = [text for text in islice(shrinker.far(than), MOST_FAR) if shrinker.is_smaller(text, than)]
    rare = [text for text in searched if shrinker.is_smaller(text, than)]
    orders = sorted(far, key=shrinker.size), Random(0).sample(far, len(far)), sorted(rare, key=shrinker.size)
    return dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*orders))))


def _searched(problem: Problem, culprit: str) -> list[str]:
    """Return inputs from both streams of the search, or none if the fault has broken that too."""
    implementation = crosscheck.implementations_of(problem).get(culprit)
    if search := (implementation and implementation.search) or problem.search:
        with suppress(Exception):
            costly = islice(search.costly(0), MOST_SEARCHED // 4 if search.is_tuned else 0)
            cases = chain(islice(search.cheap(0), MOST_SEARCHED), costly)
            return limited(lambda: [case.input for case in cases], FAR_SECONDS)
    return []


def _explained(problem: Problem, fault: CrossCheckFault) -> CrossCheckFault:
    """Add the right step to a broken law, and let the oracle confirm an answer that `fast_solve` gave."""
    text, step = fault.input or "", fault.got
    if fault.kind == BREAKS_A_LAW and step and (lawful := crosscheck.lawful_run(problem, text)):
        name, run = lawful
        expected = run.trace[run.nearest(fault.laws[0].at)]
        return replace(fault, expected=expected, reference=name) if expected != step else fault
    if fault.kind == WRONG_ANSWER and problem.fast_solve and fault.culprit != crosscheck.fastest(problem):
        with suppress(CrossCheckFault, IllegalInput):
            case = crosscheck.case_of(problem, text)
            if case.is_costly and not answers.agrees(
                problem, text, right := crosscheck.oracle_answer(problem, text), case.answer
            ):
                return CrossCheckFault(
                    crosscheck.fastest(problem),
                    WRONG_ANSWER,
                    f"It gives {case.answer}, and the oracle {right}.",
                    text,
                )
    return fault


def right_answer(problem: Problem, fault: CrossCheckFault) -> str | None:
    """Return the answer with which to store a fault's input, or None if it should not be stored."""
    if fault.input is None or len(fault.batch) > 1:
        return None
    if fault.culprit == ORACLE:
        lawful = crosscheck.lawful_run(problem, fault.input) if problem.has_exact_laws else None
        return lawful[1].answer if lawful else None
    with suppress(CrossCheckFault):
        return crosscheck.oracle_answer(problem, fault.input)
    return None
