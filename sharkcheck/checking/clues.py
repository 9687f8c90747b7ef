"""What a solution's path and text say about its problem, before it is run.

A problem that has `signs` has a format of its own. The others read N and a grid, as many problems do, and
Codetree sets several of them with the same format and other rules. So a mention of one of those is *plain*,
and enough by itself, only if it can hardly mean anything else.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from sharkcheck.problem.discovery import built_ins, squeezed
from sharkcheck.problem.record import Problem

_LONG_NUMBER = re.compile(r"(?<![0-9])[1-3][0-9]{4}(?![0-9])")
_NUMBER = re.compile(rf"{_LONG_NUMBER.pattern}|(?<![0-9])(?!20[0-3][0-9])[1-9][0-9]{{3}}(?![0-9])")
"""It may be a problem's, and is no year."""
_LINK = re.compile(r"(?:acmicpc\.net/problem|boj\.kr)/([0-9]{4,5})")
_SEQUEL = re.compile(r"(?<![0-9])[2-9]\W*$")
"""As in "아기 상어 2", which is another problem."""
_CODETREE = re.compile(r"(?i)code ?tree|코드 ?트리")


class Clues(NamedTuple):
    hinted: Sequence[Problem] = ()
    plain: Sequence[Problem] = ()
    """Those of `hinted` that need no right answer to be believed."""
    resembled: Problem | None = None
    """The one problem whose signs the source has."""
    unknown_number: str | None = None
    is_foreign: bool = False
    """Whether something speaks of a problem or a judge that is not built in."""

    def likeliest_first(self) -> list[Problem]:
        """Return one problem of each format, in the order in which to try them."""
        return unlike(filter(None, [*self.hinted, self.resembled, *built_ins()]))


def clues_in(path: Path, source: str) -> Clues:
    hints, number = hinted(path, source), unknown_number(path, source)
    everything = unicodedata.normalize("NFKC", f"{path.absolute()}\n{source}")
    is_foreign = bool(number or _CODETREE.search(everything))

    def is_plain(problem: Problem) -> bool:
        if problem.signs or problem.id in _numbers(path.stem):
            return True
        return not is_foreign and (problem.id in _numbers(everything) or problem in named_in(path.stem))

    return Clues(hints, list(filter(is_plain, hints)), _resembled(source), number, is_foreign)


def hinted(path: Path, source: str) -> list[Problem]:
    """Return the problems that the file's name mentions; or else its source; or else the nearest folder."""
    folders = [folder.name for folder in path.absolute().parents]
    return next(filter(None, map(mentioned, (path.stem, source, *folders))), [])


def mentioned(text: str) -> list[Problem]:
    """Return the built-in problems whose id or name is in a text."""
    numbers, letters = _numbers(text), squeezed(text)

    def is_there(name: str) -> bool:
        return name in numbers if name.isdigit() else squeezed(name) in letters

    return [problem for problem in built_ins() if any(map(is_there, (problem.id, *problem.names)))]


def named_in(name: str) -> list[Problem]:
    """Return the problems that a file's name mentions, but for any of which it may name a sequel."""
    return [one for one in mentioned(name) if one.signs or one.id in name or not _SEQUEL.search(name)]


def unknown_number(path: Path, source: str) -> str | None:
    """Return the problem's number in a file's name, a link or the folder's name, unless it is built in."""
    ids = {problem.id for problem in built_ins()}
    for text, pattern in ((path.stem, _NUMBER), (source, _LINK), (path.absolute().parent.name, _LONG_NUMBER)):
        if numbers := pattern.findall(unicodedata.normalize("NFKC", text)):
            return None if ids.intersection(numbers) else str(numbers[0])
    return None


def unlike(problems: Iterable[Problem]) -> list[Problem]:
    """Return the first of each format: answers cannot tell apart two judges that write a case alike."""
    formats: dict[object, Problem] = {}
    for problem in problems:
        formats.setdefault(problem.normalize or problem, problem)
    return list(formats.values())


def _numbers(text: str) -> list[str]:
    return re.findall(r"[0-9]+", unicodedata.normalize("NFKC", text))


def _resembled(source: str) -> Problem | None:
    alike = unlike(
        problem
        for problem in built_ins()
        if problem.signs and all(re.search(sign, source, re.IGNORECASE) for sign in problem.signs)
    )
    return alike[0] if len(alike) == 1 else None
