"""Telling which problem a solution is for: from its path, its source, and its answers."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sharkcheck.cases.answers import is_integer
from sharkcheck.checking.executor import PROMPT_SECONDS, Executor
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.options import Options
from sharkcheck.checking.samples import samples
from sharkcheck.checking.solution import Solution
from sharkcheck.problem.discovery import built_ins, squeezed
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase

CONVINCING = 3
"""So many right answers to samples are no accident."""
PATIENT_SECONDS = 3.0


def hinted(path: Path, source: str) -> list[Problem]:
    """Return the problems that the file's name mentions; or else its source; or else the nearest folder."""
    folders = [folder.name for folder in path.absolute().parents]
    return next(filter(None, map(mentioned, (path.stem, source, *folders))), [])


def mentioned(text: str) -> list[Problem]:
    """Return the built-in problems whose id or name is in a text."""
    numbers = re.findall(r"[0-9]+", unicodedata.normalize("NFKC", text))
    letters = squeezed(text)

    def is_there(name: str) -> bool:
        return name in numbers if name.isdigit() else squeezed(name) in letters

    return [problem for problem in built_ins() if any(map(is_there, (problem.id, *problem.names)))]


def _resembled(source: str) -> Problem | None:
    """Return the one problem whose words and numbers a source uses."""
    alike = unlike(
        problem
        for problem in built_ins()
        if all(re.search(sign, source, re.IGNORECASE) for sign in problem.signs)
    )
    return alike[0] if len(alike) == 1 else None


class Identified(NamedTuple):
    problem: Problem
    is_sure: bool = True


class _SampleRuns(NamedTuple):
    """How a program did on one format's samples."""

    problem: Problem
    answers: list[tuple[TestCase, str]]
    finished: int
    is_cut_short: bool
    """Whether the time for the first sample ran out."""

    @property
    def right(self) -> int:
        return sum(got == case.answer for case, got in self.answers)


def identify(
    solution: Solution, hints: Sequence[Problem], options: Options, machine: Machine
) -> Identified | None:
    """Return the problem, or None if it is unclear. A hint stands unless the answers speak for another."""
    options = replace(options, jobs=1, cold=True, time_limit=None, memory_limit=None)
    if len(hints) == 1 and _answers_a_sample(solution, hints[0], options, machine):
        return Identified(hints[0])
    formats = unlike([*hints, *built_ins()])
    tried = [_run_samples(solution, problem, options, machine, PROMPT_SECONDS) for problem in formats]
    if len(unlike(hints)) != 1 and not any(runs.finished for runs in tried):  # it may be slow
        tried = [
            _run_samples(solution, each.problem, options, machine, PATIENT_SECONDS)
            if each.is_cut_short
            else each
            for each in tried
        ]
    if winner := _clear_winner({runs.problem: runs.right for runs in tried}):
        return Identified(winner)
    if len(unlike(hints)) == 1:
        return Identified(hints[0])
    if winner := _clear_winner({runs.problem: _explained(runs) for runs in tried}):
        return Identified(winner)
    likely = _only_one_read(tried) or _resembled(solution.built.source.text if solution.built else "")
    return Identified(likely, is_sure=False) if likely else None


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
    """Return the format to which a program gives varied numbers, if it gets through no other's samples."""
    read = [runs for runs in tried if runs.finished]
    if len(read) == 1 and len({got for _case, got in read[0].answers if is_integer(got)}) >= CONVINCING:
        return read[0].problem
    return None


def unlike(problems: Iterable[Problem]) -> list[Problem]:
    """Return the first of each format: answers cannot tell apart two judges that write a case alike."""
    formats: dict[object, Problem] = {}
    for problem in problems:
        formats.setdefault(problem.normalize or problem, problem)
    return list(formats.values())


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
        # What it printed before a crash counts too, and so does 33.0.
        printed = [result._replace(run=result.run._replace(ending="finished")) for result in judge.on_samples]
        answers = [(one.case, judge.answer(one).removesuffix(".0")) for one in printed]
        endings = [result.run.ending for result in judge.on_samples]
        return _SampleRuns(problem, answers, endings.count("finished"), endings == ["time"])


def _explained(runs: _SampleRuns) -> int:
    """Return how many of the answers a single misreading accounts for, at best."""
    catalogue = runs.problem.misreadings
    if catalogue is None:
        return 0
    return max(
        len({got for case, got in runs.answers if catalogue.answer((misreading,), case.input) == got})
        for misreading in catalogue.listed
    )


def _clear_winner(scores: dict[Problem, int]) -> Problem | None:
    best = max(scores, key=scores.__getitem__)
    others = max((score for problem, score in scores.items() if problem is not best), default=0)
    return best if scores[best] >= CONVINCING and scores[best] > 2 * others else None
