"""Telling which problem a solution is for, by its answers to samples."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from sharkcheck.cases.answers import is_integer
from sharkcheck.checking.clues import Clues, unlike
from sharkcheck.checking.executor import PROMPT_SECONDS, Executor
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.options import Options
from sharkcheck.checking.samples import samples
from sharkcheck.checking.solution import Solution
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase

CONVINCING = 3
"""So many right answers to samples are no accident."""
CONFIRMING = 2
"""So many confirm a mention."""
PATIENT_SECONDS = 3.0
MOST_STALLS = 3
"""A program that has run out of the longer time on so many formats is not merely slow."""
GLANCE = 2
"""A program that prints nothing for so many samples of a format is not given the others."""


class Identified(NamedTuple):
    problem: Problem
    is_sure: bool = True
    is_doubtful: bool = False
    """If so, it may be a right program for a problem that is much like this one, and must not be checked."""


class _SampleRuns(NamedTuple):
    """How a program did on one format's samples."""

    problem: Problem
    answers: list[tuple[TestCase, str]]
    finished: int
    is_cut_short: bool
    """Whether the time for the first sample ran out."""

    @property
    def right(self) -> int:
        """How many different answers it got right."""
        return len({got for case, got in self.answers if got == case.answer})


def identify(solution: Solution, clues: Clues, options: Options, machine: Machine) -> Identified | None:
    """Return the problem, or None if it is unclear. A plain hint stands unless answers speak for another."""
    options = replace(options, jobs=1, cold=True, time_limit=None, memory_limit=None)
    plain = unlike(clues.plain) if len(unlike(clues.hinted)) == 1 else []
    if len(clues.hinted) == 1 and plain and _answers_a_sample(solution, plain[0], options, machine):
        return Identified(plain[0])
    tried: list[_SampleRuns] = []
    for problem in clues.likeliest_first():
        tried.append(runs := _run_samples(solution, problem, options, machine, PROMPT_SECONDS))
        if runs.right >= _enough(runs, clues):
            return Identified(problem)
    if not plain and not any(runs.finished for runs in tried):  # it may be slow
        tried = list(_with_patience(solution, tried, options, machine))
    by_problem = {runs.problem: runs for runs in tried}
    winner = _clear_winner({runs.problem: runs.right for runs in tried})
    if plain and not winner:
        return Identified(plain[0])
    if winner := winner or _clear_winner({runs.problem: _explained(runs) for runs in tried}):
        is_proved = by_problem[winner].right >= _enough(by_problem[winner], clues)
        return Identified(winner, is_doubtful=not (winner.signs or winner in clues.plain or is_proved))
    if len(clues.hinted) == 1:
        return Identified(clues.hinted[0], is_doubtful=True)
    likely = _only_one_read(tried) or clues.resembled
    return Identified(likely, is_sure=False) if likely and not clues.unknown_number else None


def _enough(runs: _SampleRuns, clues: Clues) -> int:
    """Return how many right answers settle it. With no hint, or a foreign one, it takes them all."""
    if runs.problem in clues.plain:
        return CONFIRMING
    if runs.problem in clues.hinted and not clues.is_foreign:
        return CONVINCING
    return max(CONVINCING, len({case.answer for case in samples(runs.problem)}))


def _with_patience(
    solution: Solution, tried: Sequence[_SampleRuns], options: Options, machine: Machine
) -> Iterator[_SampleRuns]:
    stalls = 0
    for runs in tried:
        if runs.is_cut_short and stalls < MOST_STALLS:
            runs = _run_samples(solution, runs.problem, options, machine, PATIENT_SECONDS)
            stalls += runs.is_cut_short
        yield runs


def samples_passed(solution: Solution, problem: Problem, options: Options, machine: Machine) -> int:
    """Return how many of a problem's different answers a program gives, or CONVINCING if it gives all."""
    options = replace(options, jobs=1, cold=True, time_limit=PATIENT_SECONDS, memory_limit=None)
    with Executor(solution, problem, options, machine) as executor:
        judge = Judge(executor)
        passed = {
            each.case.answer for each in judge.on_samples if not judge.fails(each) and not judge.undecided
        }
    return CONVINCING if passed and passed == {case.answer for case in samples(problem)} else len(passed)


def _only_one_read(tried: Sequence[_SampleRuns]) -> Problem | None:
    """Return the format to which a program gives varied numbers, if it gets through no other's samples.

    A format without signs is too common to tell anything: many problems read N and a grid.
    """
    read = [runs for runs in tried if runs.finished]
    if (
        len(read) == 1
        and read[0].problem.signs
        and len({got for _case, got in read[0].answers if is_integer(got)}) >= CONVINCING
    ):
        return read[0].problem
    return None


def _answers_a_sample(solution: Solution, problem: Problem, options: Options, machine: Machine) -> bool:
    case = max(samples(problem), key=lambda case: (len(case.answer), case.answer))
    with Executor(solution, problem, options, machine) as executor:
        [result] = executor.run([case], executor.limits_for(case))
    return result.run.output.split()[-len(words := case.answer.split()) :] == words


def _run_samples(
    solution: Solution, problem: Problem, options: Options, machine: Machine, seconds: float
) -> _SampleRuns:
    with Executor(solution, problem, replace(options, time_limit=seconds), machine) as executor:
        executor.prompt_seconds = seconds
        judge = Judge(executor)
        results = list(islice(judge.each_sample(), GLANCE))
        if any(result.run.output.strip() for result in results):
            results = judge.on_samples
        # What it printed before a crash counts too, and so does 33.0.
        printed = [result._replace(run=result.run._replace(ending="finished")) for result in results]
        answers = [
            (one.case, judge.answer(one).removesuffix(".0")) for one in printed if one.run.output.strip()
        ]
        endings = [result.run.ending for result in results]
        return _SampleRuns(problem, answers, endings.count("finished"), endings == ["time"])


def _explained(runs: _SampleRuns) -> int:
    """Return how many of the answers a single misreading accounts for, at best."""
    if len({got for _case, got in runs.answers}) < CONVINCING or not (catalogue := runs.problem.misreadings):
        return 0
    return max(
        len(
            {
                got
                for case, got in runs.answers
                if catalogue.answer((misreading,), case.input) == " ".join(got.split())
            }
        )
        for misreading in catalogue.listed
    )


def _clear_winner(scores: dict[Problem, int]) -> Problem | None:
    best = max(scores, key=scores.__getitem__)
    others = max((score for problem, score in scores.items() if problem is not best), default=0)
    return best if scores[best] >= CONVINCING and scores[best] > 2 * others else None
