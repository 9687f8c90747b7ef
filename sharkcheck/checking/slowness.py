"""What helps the author of a program that is right but slow: how far off it is, and where its time goes."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import accumulate, islice, takewhile
from typing import NamedTuple

from sharkcheck.building.build import Built, CompileError, build
from sharkcheck.building.languages import PYPY, PYTHON
from sharkcheck.cases.search import published, search_of
from sharkcheck.checking.executor import Result, with_room_for
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.options import Options
from sharkcheck.checking.solution import Solution
from sharkcheck.checking.triage import WRONG, Finding
from sharkcheck.drawing.lines import excerpt
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _, say
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.report import Slowness
from sharkcheck.running import runners
from sharkcheck.tracing.hot_spot import HotSpot, hot_spot
from sharkcheck.tracing.locate import is_recordable

LIGHTER_CASES, MAKING_SECONDS = 24, 2.0
"""So many other heavy cases are made, in so long, if the slow one cannot be stopped after fewer rounds."""
MOST_TRIES = 4
AIM, NEAR_ENOUGH = 0.85, 0.6
"""Shares of the time limit: what a lighter case is chosen to take, and what ends the search for one."""


class _Rung(NamedTuple):
    work: float
    """Taken to be in proportion to the time."""
    case: TestCase


def is_right_but_heavy(judge: Judge, finding: Finding) -> bool:
    """Return whether no answer was wrong, and a limit of time or memory was met only on a heavy input."""
    is_limit = finding.verdict in ("time-limit", "memory-limit") and finding.result.case.is_costly
    return is_limit and not judge.failed and judge.verdict(finding.result) not in WRONG


def study(judge: Judge, finding: Finding, slowness: Slowness, options: Options) -> Slowness:
    """Return `slowness` with all that more runs can tell."""
    executor, slow = judge.executor, finding.result
    with ThreadPoolExecutor(min(2, executor.jobs)) as pool:
        in_python = pool.submit(_in_python, judge, slow.case, options)
        timed = pool.submit(
            lambda: (_on_heaviest_sample(judge, slow), _heaviest_that_fits(judge, slow, options.seed))
        )
    executor.machine.go_on()  # runs that Ctrl-C cut short show nothing
    sample, fitting = timed.result()
    spot, fits_on_pypy, about_pypy = in_python.result()
    return replace(
        slowness,
        findings=(
            *slowness.findings,
            *_about_the_sample(judge, sample),
            *_about_the_size(judge, slow, fitting),
            *filter(None, [about_pypy]),
            *_about_the_spot(spot),
        ),
        sample_seconds=round(sample.run.seconds, 3) if sample and sample.run.ending == "finished" else None,
        function=spot.function if spot else None,
        line=spot.line if spot else None,
        fits_on_pypy=fits_on_pypy,
    )


def _run(judge: Judge, case: TestCase, times: float = 1) -> Result:
    limits = judge.executor.limits
    return judge.executor.run([case], limits._replace(seconds=times * limits.seconds), cold=True)[0]


def _on_heaviest_sample(judge: Judge, slow: Result) -> Result | None:
    samples = published(judge.executor.problem)
    heaviest = max(samples, key=lambda case: (case.cost, len(case.input)), default=None)
    if heaviest is None:
        return None
    return slow if heaviest == slow.case else _run(judge, heaviest, times=2)


def _about_the_sample(judge: Judge, result: Result | None) -> Iterator[str]:
    if result is None or result.run.ending not in ("finished", "time"):
        return
    if result.run.ending == "time":
        sentence = _("On the judge's heaviest sample ({size}) it had given no answer after {seconds:.1f} s.")
    elif result.run.seconds > judge.executor.limits.seconds:
        sentence = _(
            "On the judge's heaviest sample ({size}) it takes {seconds:.2f} s, which is over the limit too."
        )
    else:
        sentence = _("On the judge's heaviest sample ({size}) it takes {seconds:.2f} s.")
    yield sentence.format(size=_size(judge.executor.problem, result.case), seconds=result.run.seconds)


def _heaviest_that_fits(judge: Judge, slow: Result, seed: int) -> Result | None:
    """Guess from each run's time which lighter case should just fit, and try that one."""
    executor = judge.executor
    *rungs, top = _ladder(executor.problem, slow.case, seed, executor.first_cases)
    limit, work, result, best = executor.limits.seconds, top.work, slow, None
    for _try in range(MOST_TRIES):
        if not rungs or (best and best.run.seconds > NEAR_ENOUGH * limit):
            break
        seconds = result.run.seconds * (1 if result.run.ending == "finished" else 3)
        wanted = work * AIM * limit / max(seconds, 0.001)
        work, case = max(
            (rung for rung in rungs if rung.work <= wanted), key=lambda rung: rung.work, default=rungs[0]
        )
        result = _run(judge, case)
        fits = not judge.fails(result)
        best = result if fits else best
        rungs = [rung for rung in rungs if (rung.work > work if fits else rung.work < work)]
    return best


def _ladder(problem: Problem, case: TestCase, seed: int, tried: Sequence[TestCase]) -> Sequence[_Rung]:
    """Return lighter cases, the lightest first, and then the case itself."""
    search, probes = search_of(problem), problem.misreadings and problem.misreadings.probes
    if shorter := list(filter(None, search.cases(probes.shorter(case.input)[:-1]) if probes else ())):
        cases = [*shorter, case]
        return list(map(_Rung, accumulate(max(each.cost, 1) for each in cases), cases))
    deadline = time.monotonic() + MAKING_SECONDS
    made = takewhile(lambda _case: time.monotonic() < deadline, islice(search.costly(seed), LIGHTER_CASES))
    lighter = sorted((each for each in made if each.cost < case.cost), key=lambda each: each.cost)
    cheap = sorted((each for each in tried if not each.is_costly), key=lambda each: len(each.input))
    return [_Rung(each.cost or 1, each) for each in (*cheap[-1:], *lighter, case)]


def _about_the_size(judge: Judge, slow: Result, fitting: Result | None) -> Iterator[str]:
    problem = judge.executor.problem
    if fitting:
        sentence = _(
            "It fits up to {size}, which takes {seconds:.2f} s. The input that is too slow has {too_much}."
        )
        yield sentence.format(
            size=_size(problem, fitting.case), seconds=fitting.run.seconds, too_much=_size(problem, slow.case)
        )


def _size(problem: Problem, case: TestCase) -> str:
    if describe := search_of(problem).describe:
        return say(describe(case))
    first_line = excerpt(case.input[:80].partition("\n")[0].strip(), 30)
    return _('{count:,} characters, with "{start}" on the first line').format(
        count=len(case.input), start=first_line
    )


def _in_python(judge: Judge, case: TestCase, options: Options) -> tuple[HotSpot | None, bool | None, str]:
    """Return where the time goes, whether the case fits on PyPy, and that in words."""
    executor, built = judge.executor, judge.executor.solution.built
    if built is None or not is_recordable(built):
        return None, None, ""
    with executor.machine.shared():
        spot = hot_spot(built.program, case.input, executor.limits)
        fits, sentence = _on_pypy(judge, built, case, options) if built.language is PYTHON else (None, "")
    return spot, fits, sentence


def _about_the_spot(spot: HotSpot | None) -> Iterator[str]:
    if spot:
        where = (
            _("{share:.0%} of the time goes outside any function, most of all around line {line}.")
            if spot.function == "<module>"
            else _("{share:.0%} of the time goes in `{function}`, most of all around line {line}.")
        )
        yield where.format(**spot._asdict())


def _on_pypy(judge: Judge, built: Built, case: TestCase, options: Options) -> tuple[bool | None, str]:
    try:
        program = build(built.source, PYPY, built.changes).program
    except (CannotCheck, CompileError) as error:
        return None, _("PyPy is often faster, but could not be tried. {reason}").format(
            reason=error if isinstance(error, CannotCheck) else ""
        ).strip()
    limits = Solution("", program, PYPY).limits(judge.executor.problem, options)
    run = runners.run_once(program, case.input, with_room_for([case], limits))
    verdict = judge.verdict(Result(case, run, cold=True))
    if verdict == "passed":
        sentence = _(
            "On PyPy this input fits: it takes {seconds:.2f} s. If the judge has PyPy, submit it as that."
        )
        return True, sentence.format(seconds=run.seconds)
    if verdict == "time-limit":
        return False, _("On PyPy this input does not fit either.")
    if verdict == "memory-limit":
        return False, _("On PyPy it runs out of memory.")
    return False, _("On PyPy it fails on this input in another way.")
