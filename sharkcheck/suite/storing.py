"""The suite's side of the corpus. Only the controller touches files, since a worker may be remote."""

from pathlib import Path
from typing import NamedTuple

from sharkcheck.cases import corpora
from sharkcheck.cases.mistakes import shown_path
from sharkcheck.problem.corpus import BadFile
from sharkcheck.problem.record import PROJECT, Problem
from sharkcheck.problem.search import TestCase

FOUND = "found"


class Snapshot(NamedTuple):
    """A problem's corpus as the run began, in values that can travel between machines."""

    cases: list[tuple[str, str, str, str]]
    """Each file's path, input, answer and kind."""
    samples: list[str]
    complaints: list[str]
    """What is wrong with the files that cannot be used."""

    def inputs(self, found: bool) -> list[str]:
        """Return the inputs on which something once failed, or else all the others. Short ones come first."""
        stored = [text for _path, text, _answer, kind in self.cases if (kind == FOUND) == found]
        return sorted(stored if found else self.samples + stored, key=len)


class Failure(NamedTuple):
    """A minimized fault, in values that can travel between machines."""

    problem: str
    cause: str
    headline: str
    description: str
    input: str | None
    answer: str | None
    """None if the input is not to be stored."""
    rank: list[object]
    """Of the failures with one cause, the one that sorts first is shown."""


def folder_for(problem: Problem) -> Path:
    """Return where failures are stored: in a checkout of sharkcheck its corpus, and otherwise the user's."""
    is_in_checkout = (PROJECT / "pyproject.toml").exists() and Path.cwd().is_relative_to(PROJECT.resolve())
    is_ours = problem.is_built_in and is_in_checkout and "site-packages" not in PROJECT.parts
    return problem.corpus if problem.corpus and is_ours else corpora.own_folder(problem)


def snapshot(problem: Problem) -> Snapshot:
    taken = Snapshot([], list(problem.samples), [])
    for folder in dict.fromkeys((problem.corpus, folder_for(problem))):
        cases, bad = corpora.load(problem, folder)
        usable = [case for case in cases if not corpora.is_stale(problem, case.entry)]
        taken.cases.extend((str(path), text, entry.answer, entry.kind) for path, entry, text in usable)
        taken.complaints.extend(map(str, bad))
    return taken


class Store:
    """Keeps the best failure of each cause, and writes its file as soon as it arrives."""

    def __init__(self) -> None:
        self.best: dict[tuple[str, str], Failure] = {}
        self.notes: dict[tuple[str, str], str] = {}
        """For each cause, a line that says what became of its input."""
        self._paths: dict[tuple[str, str], Path] = {}
        self._written: set[Path] = set()

    def add(self, problem: Problem, failure: Failure, known: Snapshot) -> None:
        key = failure.problem, failure.cause
        if key in self.best and self.best[key].rank <= failure.rank:
            return
        self.best[key], self.notes[key] = failure, ""
        self._paths.pop(key, None)
        earlier = [
            path for path, text, _answer, kind in known.cases if (text, kind) == (failure.input, FOUND)
        ]
        if earlier:
            self.notes[key] = f"Already stored: {shown_path(Path(earlier[0]))}"
        elif failure.input is not None and failure.answer is not None:
            entry = corpora.entry(problem, TestCase(failure.input, failure.answer), failure.headline, FOUND)
            try:
                self._paths[key], is_new = corpora.add(problem, folder_for(problem), entry)
                self._written |= {self._paths[key]} if is_new else set()
                self.notes[key] = f"Stored: {shown_path(self._paths[key])}"
            except (BadFile, OSError) as error:
                self.notes[key] = f"The input was not stored: {error}"
        for replaced in self._written - set(self._paths.values()):
            replaced.unlink(missing_ok=True)
            self._written.remove(replaced)
