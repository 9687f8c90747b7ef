"""A problem's two corpora: the one that comes with it, and the user's own."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sharkcheck import home
from sharkcheck.problem import corpus
from sharkcheck.problem.corpus import BadFile, Entry
from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.record import Problem
from sharkcheck.problem.search import TestCase


class CorpusCase(NamedTuple):
    path: Path
    entry: Entry
    input: str
    """In the format of the problem that was asked for."""


def own_folder(problem: Problem) -> Path:
    """Return the user's folder for this problem. Its variants share it."""
    shipped = problem.corpus if problem.is_built_in else None
    return home.corpus_folder() / (shipped.name if shipped else f"problem-{problem.original.id}")


def load(problem: Problem, folder: Path | None) -> tuple[list[CorpusCase], list[BadFile]]:
    """Return a folder's cases that fit the problem's format, and the files that cannot be used.

    Neither the stored answers nor the validator are consulted.
    """
    entries, bad = corpus.load(folder, _max_bytes(problem)) if folder else ({}, [])
    cases = []
    for path, entry in entries.items():
        try:
            text = _normalized(problem.original, entry.input)
        except IllegalInput as error:
            bad.append(BadFile(path, "damaged", str(error)))
            continue
        with suppress(IllegalInput):  # it is past this judge's limits
            text = (
                _normalized(problem, problem.variant_of.from_original(text)) if problem.variant_of else text
            )
            cases.append(CorpusCase(path, entry, text))
    return cases, bad


def is_stale(problem: Problem, entry: Entry) -> bool:
    """Return whether an input may have become illegal, and nothing can tell.

    The strategy that drew it may have been corrected since, or belong to another problem with the same id.
    """
    return entry.kind == "found" and not problem.validate and entry.problem_digest != digest(problem)


def witnesses(problem: Problem) -> dict[str, str]:
    """Return, by a misreading's id, a smallest input that exposes it."""
    return {id: case.input for case in load(problem, problem.corpus)[0] for id in case.entry.exposes}


def entry(problem: Problem, case: TestCase, why: str, kind: str, solution: Path | str = "") -> Entry:
    text = problem.variant_of.to_original(case.input) if problem.variant_of else case.input
    path, version = solution_key(solution), digest(problem) if kind == "found" else ""
    return Entry(text, case.answer, why, kind, solution=path, problem_digest=version)


def add(problem: Problem, folder: Path, entry: Entry) -> tuple[Path, bool]:
    """Store an entry. Return its file, and whether it is new."""
    return corpus.add(folder, entry, _max_bytes(problem))


def solution_key(solution: Path | str) -> str:
    """Return what the corpus knows a solution by: a file's full path, or a command's or function's name."""
    name = os.path.realpath(solution) if isinstance(solution, Path) else solution
    return name.encode(errors="backslashreplace").decode()


def was_failed_by(entry: Entry, solution: Path | str) -> bool:
    """Return whether this solution failed on an entry. Release 0.1.0 kept only its base name, in `why`."""
    if entry.solution:
        return entry.solution == solution_key(solution)
    return entry.why.startswith(f"{Path(solution).name!r} failed on it: ")


def _normalized(problem: Problem, text: str) -> str:
    return problem.normalize(text) if problem.normalize else text


def _max_bytes(problem: Problem) -> int:
    return 2 * problem.max_input_bytes


def digest(problem: Problem) -> str:
    """Return what changes whenever the files of a problem that is not built in do."""
    if not problem.is_built_in:
        with suppress(OSError):
            return hashlib.sha256(b"".join(path.read_bytes() for path in problem.files)).hexdigest()[:16]
    return ""
