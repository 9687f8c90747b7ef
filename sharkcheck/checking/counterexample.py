"""Turning a finding into the report's counterexample, and saving it in the user's corpus."""

import threading
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from sharkcheck import manifest
from sharkcheck.building import cache
from sharkcheck.cases import answers, corpora
from sharkcheck.cases.lookup import bad_file
from sharkcheck.cases.mistakes import mistake, quoted
from sharkcheck.cases.search import search_of
from sharkcheck.checking.executor import Result, with_room_for
from sharkcheck.checking.judge import Judge
from sharkcheck.checking.triage import Finding
from sharkcheck.errors import CannotCheck, reason
from sharkcheck.home import cache_folder, last_counterexamples_folder
from sharkcheck.i18n import _
from sharkcheck.problem.corpus import BadFile
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase
from sharkcheck.programs.problem import ProgramProblem
from sharkcheck.report import Counterexample
from sharkcheck.report.outputs import is_long

SAVED, INPUT, EXPECTED = "counterexamples", "input.txt", "expected.txt"
SHOWN_CHARACTERS = 400
"""An output is cut to this if it is also much longer than the right one."""
STORED_CHARACTERS = 256 * 1024
"""A longer case is not stored, since every later check would read and solve it before it began."""

_one_oracle_at_a_time = threading.Lock()
"""On a costly case, an oracle may need hundreds of megabytes."""


def counterexample_of(judge: Judge, finding: Finding) -> Counterexample:
    problem, result = judge.executor.problem, finding.result
    # A trusted program's answer has been examined already: see `Judge.doubt`.
    expected = result.case.answer if isinstance(problem, ProgramProblem) else confirmed(problem, result.case)
    got = result.run.output.strip() if finding.verdict == "extra-output" else judge.answer(result)
    if len(got) > SHOWN_CHARACTERS + 2 * len(expected):
        head, tail = got[: SHOWN_CHARACTERS // 2], got[-SHOWN_CHARACTERS // 2 :]
        got = "\n...\n".join([head.rpartition("\n")[0] or head, tail.partition("\n")[2] or tail])
    return Counterexample(result.case.input, expected, got)


@lru_cache(maxsize=64)
def confirmed(problem: Problem, case: TestCase) -> str:
    """Return the oracle's answer, or a sample's published one. Raise CannotCheck if the case has another."""
    if case.input in problem.samples:
        expected = str(problem.samples[case.input]).rstrip()
    else:
        with _one_oracle_at_a_time:
            expected = answers.expected(problem, case.input)
    if answers.agrees(problem, case.input, expected, case.answer):
        return expected
    if problem.is_built_in:
        message = _("sharkcheck disagrees with its own oracle on {input!r}. Please report this.")
        raise CannotCheck(message.format(input=case.input))
    if problem.fast_solve:
        sentence = _("fast_solve answers {one} to the input {input}, but solve answers {other}.")
    else:
        sentence = _("solve answered {one} to the input {input}, and then {other}. Does it keep any state?")
    sentence = sentence.format(one=quoted(case.answer), other=quoted(expected), input=quoted(case.input))
    raise mistake(problem, problem.fast_solve or problem.solve, sentence)


def _files(finding: Finding) -> dict[str, str]:
    case, run, _cold = finding.result
    return {INPUT: case.input, EXPECTED: f"{case.answer}\n", "got.txt": run.output}


def is_shown_cut(finding: Finding) -> bool:
    return any(map(is_long, _files(finding).values()))


def save(finding: Finding) -> Path | None:
    """Write a case and its output to files in the cache. Return their folder."""
    try:
        return cache.folder_with(_files(finding), kind=SAVED)
    except CannotCheck:  # the verdict stands without them
        return None


def remember(problem: Problem, solution: Path | str, saved: Path) -> None:
    """Note that the case in a saved folder is this solution's last counterexample."""
    with suppress(OSError):  # the verdict stands without it
        file = _last_file(problem, solution)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(saved.name, encoding="ascii")


def last_counterexample(problem: Problem, solution: Path | str) -> TestCase | None:
    """Return the case that was remembered last, unless the problem has changed since or the case is gone."""
    with suppress(OSError, ValueError):
        folder = cache_folder() / SAVED / _last_file(problem, solution).read_text(encoding="ascii")
        if manifest.holds(folder):
            text, answer = ((folder / name).read_bytes().decode() for name in (INPUT, EXPECTED))
            return search_of(problem).case(text, answer.removesuffix("\n"))
    return None


def outcome_on(
    last: TestCase, judge: Judge, finding: Finding | None, was_searched: bool = True
) -> Literal["passes", "fails"]:
    """Return how the solution does on its last counterexample. A search runs that first.

    If the search does not tell, the case has a run of its own, which is not counted.
    """
    if finding is None and was_searched and not last.is_costly:
        return "passes"
    if finding and finding.verdict != "extra-output" and finding.result.case.input == last.input:
        return "fails"
    with closing(judge.executor.solution.cold()) as runner:
        runs = list(runner.run([last.input], with_room_for([last], judge.executor.limits)))
    judge.executor.machine.go_on()
    return "fails" if judge.fails(Result(last, runs[0], cold=True)) else "passes"


def _last_file(problem: Problem, solution: Path | str) -> Path:
    name = cache.digest([corpora.solution_key(solution), problem.id, corpora.digest(problem)])
    return last_counterexamples_folder() / name


def store(problem: Problem, solution: Path | str, finding: Finding) -> tuple[str, ...]:
    """Put the case in the user's corpus, under the solution's path or name. Return a note if that fails."""
    if len(finding.result.case.input) + len(finding.result.case.answer) > STORED_CHARACTERS:
        return ()
    folder, why = corpora.own_folder(problem), f"{Path(solution).name!r} failed on it: {finding.verdict}"
    try:
        corpora.add(problem, folder, corpora.entry(problem, finding.result.case, why, "found", solution))
    except BadFile as error:
        return (bad_file(error),)
    except OSError as error:
        message = _("The input could not be kept in {path}: {reason}")
        return (message.format(path=folder, reason=reason(error)),)
    return ()
