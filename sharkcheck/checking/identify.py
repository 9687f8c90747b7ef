"""Telling which problem a solution is for: from its path, its source, and its answers."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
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
CONFIRMING = 2
"""So many confirm a mention."""
PATIENT_SECONDS = 3.0
MOST_STALLS = 3
"""A program that has run out of the longer time on so many formats is not merely slow."""
GLANCE = 2
"""A program that prints nothing for so many samples of a format is not given the others."""

_SEQUEL = re.compile(r"(?<=[^\W\d])[ _\u2005-]?[2-9](?![0-9])")
_LONG_NUMBER = re.compile(r"(?<![0-9])[1-3][0-9]{4}(?![0-9])")
_NUMBER = re.compile(
    rf"{_LONG_NUMBER.pattern}|(?<![0-9])(?!20[0-3][0-9])[1-9][0-9]{{3}}(?![0-9])"
)  # not a year


def hinted(path: Path, source: str) -> list[Problem]:
    """Return the problems that the file's name mentions; or else its source; or else the nearest folder."""
    folders = [folder.name for folder in path.absolute().parents]
    return next(filter(None, map(mentioned, (path.stem, source, *folders))), [])


def mentioned(text: str) -> list[Problem]:
    """Return the built-in problems whose id or name is in a text.

    A name with a lone digit after it does not count: "아기 상어 2" is another problem.
    """
    text = unicodedata.normalize("NFKC", text)
    numbers, letters = re.findall(r"[0-9]+", text), squeezed(_SEQUEL.sub("sequel", text))

    def is_there(name: str) -> bool:
        return name in numbers if name.isdigit() else bool(re.search(f"{squeezed(name)}(?!sequel)", letters))

    return [problem for problem in built_ins() if any(map(is_there, (problem.id, *problem.names)))]


def unknown_number(path: Path) -> str | None:
    """Return what looks like a problem's number in a file's name or its folder's, unless it is built in."""
    ids = {problem.id for problem in built_ins()}
    for name, pattern in ((path.stem, _NUMBER), (path.absolute().parent.name, _LONG_NUMBER)):
        if numbers := pattern.findall(unicodedata.normalize("NFKC", name)):
            return None if ids.intersection(numbers) else str(numbers[0])
    return None


def _resembled(source: str) -> Problem | None:
    """Return the one problem whose words and numbers a source uses."""
    alike = unlike(
        problem
        for problem in built_ins()
        if problem.signs and all(re.search(sign, source, re.IGNORECASE) for sign in problem.signs)
    )
    return alike[0] if len(alike) == 1 else None


def likeliest_first(hints: Sequence[Problem], source: str) -> list[Problem]:
    """Return one problem of each format, in the order in which to try them."""
    return unlike(filter(None, [*hints, _resembled(source), *built_ins()]))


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
        """How many different answers it got right."""
        return len({got for case, got in self.answers if got == case.answer})

    @property
    def different(self) -> int:
        """How many different answers the samples have."""
        return len({case.answer for case in samples(self.problem)})


def identify(
    solution: Solution,
    hints: Sequence[Problem],
    options: Options,
    machine: Machine,
    *,
    may_guess: bool = True,
) -> Identified | None:
    """Return the problem, or None if it is unclear. A hint stands unless the answers speak for another.

    Without `may_guess`, only right answers or a misreading's tell a problem, even one that is hinted at.
    """
    options = replace(options, jobs=1, cold=True, time_limit=None, memory_limit=None)
    if len(hints) == 1 and _answers_a_sample(solution, hints[0], options, machine):
        return Identified(hints[0])
    tried: list[_SampleRuns] = []
    source = solution.built.source.text if solution.built else ""
    for problem in likeliest_first(hints, source):
        tried.append(runs := _run_samples(solution, problem, options, machine, PROMPT_SECONDS))
        if runs.right >= (CONFIRMING if problem in hints else max(CONVINCING, runs.different)):
            return Identified(problem)
    if len(unlike(hints)) != 1 and not any(runs.finished for runs in tried):  # it may be slow
        tried = list(_with_patience(solution, tried, options, machine))
    if winner := _clear_winner({runs.problem: runs.right for runs in tried}):
        return Identified(winner)
    if len(unlike(hints)) == 1 and may_guess:
        return Identified(hints[0])
    if winner := _clear_winner({runs.problem: _explained(runs) for runs in tried}):
        return Identified(winner)
    likely = _only_one_read(tried) or _resembled(source)
    return Identified(likely, is_sure=False) if likely and may_guess else None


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
