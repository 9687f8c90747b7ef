"""The problems of a session: each is completed by the options once, and shared by all its solutions."""

import threading
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from sharkcheck.checking.clues import mentioned, named_in, unknown_number
from sharkcheck.checking.options import Options
from sharkcheck.errors import CannotCheck
from sharkcheck.library import index, mentions
from sharkcheck.problem.record import Problem
from sharkcheck.programs.problem import completed, of_folder


class Candidate(NamedTuple):
    """A library's problem that a solution may be for."""

    problem: Problem
    is_plain: bool
    """Whether its name or text can hardly mean anything else."""


class Problems:
    def __init__(self, options: Options) -> None:
        self._parts = options.parts
        self._lock = threading.Lock()
        self._completed: dict[Problem, Problem] = {}
        self._read: dict[index.Entry, Problem] = {}

    def completed(self, problem: Problem) -> Problem:
        with self._lock:
            if problem not in self._completed:
                whole = completed(problem, self._parts)
                self._completed |= {problem: whole, whole: whole}
            return self._completed[problem]

    def candidates(self, path: Path, source: str) -> list[Candidate]:
        """Return those that the file's name mentions; or else its source; or else its folder.

        Wherever a built-in problem is mentioned first, or as early, there are none, unless the path has
        the number of another.
        """
        if not self._entries:
            return []
        may_be_built_in = not unknown_number(path, source)
        if may_be_built_in and named_in(path.stem):
            return []
        found = mentions.in_name(path, source, self._entries)
        if not found and not (may_be_built_in and mentioned(source)):
            found = mentions.in_source(source, self._entries)
            if not found and not (may_be_built_in and mentioned(path.absolute().parent.name)):
                found = mentions.in_folders(path, source, self._entries)
        candidates = []
        for entry, is_plain in found:
            try:
                candidates.append(Candidate(self.completed(self._problem(entry)), is_plain))
            except CannotCheck:
                if is_plain:
                    raise
        return candidates

    @cached_property
    def _entries(self) -> list[index.Entry]:
        return index.entries()

    def _problem(self, entry: index.Entry) -> Problem:
        with self._lock:
            if entry not in self._read:
                self._read[entry] = of_folder(entry.read())
            return self._read[entry]
