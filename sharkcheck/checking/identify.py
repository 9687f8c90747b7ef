"""Telling which problem a solution is for: from its path, its source, and its answers."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from properties import registry
from properties.problem import Problem
from properties.search import Trial
from sharkcheck.checking.bench import PROMPT_SECONDS, Bench
from sharkcheck.checking.judge import Judge, samples
from sharkcheck.checking.machine import Machine
from sharkcheck.checking.options import Options
from sharkcheck.checking.subject import Subject

CONVINCING = 3
"""So many right answers to samples are no accident."""
PATIENT_SECONDS = 3.0


def hinted(path: Path, source: str) -> list[Problem]:
    """What the file's name speaks of; failing that the source; failing that the nearest folder."""
    folders = [folder.name for folder in path.absolute().parents]
    return next(filter(None, map(_mentioned, (path.stem, source, *folders))), [])


def _mentioned(text: str) -> list[Problem]:
    numbers = re.findall(r"[0-9]+", unicodedata.normalize("NFKC", text))
    letters = registry.squeezed(text)

    def is_there(name: str) -> bool:
        return name in numbers if name.isdigit() else registry.squeezed(name) in letters

    return [problem for problem in registry.FORMATS if any(map(is_there, (problem.id, *problem.names)))]


def _resembled(source: str) -> Problem | None:
    """The one problem whose words and numbers a source uses."""
    alike = unlike(
        problem
        for problem in registry.FORMATS
        if all(re.search(sign, source, re.IGNORECASE) for sign in problem.signs)
    )
    return alike[0] if len(alike) == 1 else None


class Told(NamedTuple):
    problem: Problem
    is_sure: bool = True


class _Showing(NamedTuple):
    """How a program did on one format's samples."""

    problem: Problem
    answers: list[tuple[Trial, str]]
    finished: int
    is_cut_short: bool
    """Whether the time for the first sample ran out."""

    @property
    def right(self) -> int:
        return sum(got == str(trial.answer) for trial, got in self.answers)


def identify(subject: Subject, hints: Sequence[Problem], options: Options, machine: Machine) -> Told | None:
    """A hint stands unless the answers speak for another problem. None if it is unclear."""
    options = replace(options, jobs=1, cold=True, time_limit=None, memory_limit=None)
    if len(hints) == 1 and _answers_a_sample(subject, hints[0], options, machine):
        return Told(hints[0])
    formats = unlike([*hints, *registry.FORMATS])
    showings = [_showing(subject, problem, options, machine, PROMPT_SECONDS) for problem in formats]
    if len(unlike(hints)) != 1 and not any(showing.finished for showing in showings):  # it may be slow
        showings = [
            _showing(subject, each.problem, options, machine, PATIENT_SECONDS) if each.is_cut_short else each
            for each in showings
        ]
    if winner := _clear_winner({showing.problem: showing.right for showing in showings}):
        return Told(winner)
    if len(unlike(hints)) == 1:
        return Told(hints[0])
    if winner := _clear_winner({showing.problem: _explained(showing) for showing in showings}):
        return Told(winner)
    likely = _only_one_read(showings) or _resembled(subject.built.source.text if subject.built else "")
    return Told(likely, is_sure=False) if likely else None


def _only_one_read(showings: Sequence[_Showing]) -> Problem | None:
    """The format to which a program gives varied numbers, if it gets through no sample of any other."""
    read = [showing for showing in showings if showing.finished]
    if len(read) == 1 and len({got for _trial, got in read[0].answers if got.isdecimal()}) >= CONVINCING:
        return read[0].problem
    return None


def unlike(problems: Iterable[Problem]) -> list[Problem]:
    """The first of each format: answers cannot tell apart two judges that write a case alike."""
    formats: dict[object, Problem] = {}
    for problem in problems:
        formats.setdefault(problem.write, problem)
    return list(formats.values())


def _answers_a_sample(subject: Subject, problem: Problem, options: Options, machine: Machine) -> bool:
    trial = max(samples(problem), key=lambda trial: trial.answer)
    with Bench(subject, problem, options, machine) as bench:
        [outcome] = bench.run([trial], bench.limits_for(trial))
    return outcome.run.output.split()[-1:] == [str(trial.answer)]


def _showing(
    subject: Subject, problem: Problem, options: Options, machine: Machine, seconds: float
) -> _Showing:
    with Bench(subject, problem, replace(options, time_limit=seconds), machine) as bench:
        bench.prompt_seconds = seconds
        judge = Judge(bench)
        # What it printed before a crash counts too, and so does 33.0.
        printed = [
            outcome._replace(run=outcome.run._replace(ending="finished")) for outcome in judge.on_samples
        ]
        answers = [(one.trial, judge.answer(one).removesuffix(".0")) for one in printed]
        endings = [outcome.run.ending for outcome in judge.on_samples]
        return _Showing(problem, answers, endings.count("finished"), endings == ["time"])


def _explained(showing: _Showing) -> int:
    """How many of the answers a single misreading accounts for, at best."""
    catalogue = showing.problem.misreadings
    return max(
        len(
            {got for trial, got in showing.answers if str(catalogue.answer((misreading,), trial.case)) == got}
        )
        for misreading in catalogue.listed
    )


def _clear_winner(scores: dict[Problem, int]) -> Problem | None:
    best = max(scores, key=scores.__getitem__)
    others = max((score for problem, score in scores.items() if problem is not best), default=0)
    return best if scores[best] >= CONVINCING and scores[best] > 2 * others else None
