"""Whose each solution is, if a class has a folder or a zip for each student.

Folders may also stand for problems, weeks or sections. To take one of those for a student would put several
people's results on one page. So a way of dividing the class is accepted only if the reports bear it out: a
student seldom has two solutions to one problem, and is not named after the problem. A folder with a name
such as `late` or `1반` is never a student's.
"""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path, PurePath
from typing import NamedTuple

from sharkcheck.checking.clues import mentioned
from sharkcheck.checking.folders import natural
from sharkcheck.checking.submissions import Submissions
from sharkcheck.report import Report
from sharkcheck.report.classroom import Roster, Student

CROWD = 4
"""So many solutions to one problem are hardly one student's attempts."""

_NOT_OF_THE_NAME = re.compile(
    r"(?i)(?:_[0-9]+_assignsubmission_\w*)?(?:\.(?:tar\.)?(?:zip|7z|rar|egg|alz|gz))?$"
)
"""What Moodle adds to a student's name, and an archive's suffix."""

_GROUP_WORD = re.compile(
    r"class|section|group|week|lab|hw|homework|assignment|late|due|old|resubmi[a-z]+|submissions?"
    r"|(?:학년|학기|분반|반|교시|주차|차시|오전|오후|과제|숙제|실습|지각|추가|재?제출[물자]?)+"
)

Parts = tuple[str, ...]


class _Level(NamedTuple):
    """The folders that lie `depth` below `root`, as the students. One for a group gives way to its own."""

    root: Parts
    depth: int

    def owner(self, path: Parts) -> Parts:
        """Return the path from the root to the student's folder, or to a file that lies in none."""
        return self.folder(path) or path[len(self.root) :]

    def folder(self, path: Parts) -> Parts:
        """Return the path from the root to the student's folder that this is or lies in, or ()."""
        below = path[len(self.root) :] if path[: len(self.root)] == self.root else ()
        ends = (end for end in range(self.depth, len(below) + 1) if not _is_for_a_group(below[end - 1]))
        return below[: next(ends, 0)]


def _is_for_a_group(name: str) -> bool:
    """Return whether a name has only such words as "section" and "late", besides numbers and letters."""
    words = re.findall(r"[a-z]+|[^\W\d_a-z]+", _short(name).casefold())
    words = [word for word in words if len(word) > 1 or not word.isascii()]
    return bool(words) and all(map(_GROUP_WORD.fullmatch, words))


def _short(name: str) -> str:
    return unicodedata.normalize("NFC", _NOT_OF_THE_NAME.sub("", name)) or name


def roster_of(found: Submissions, reports: Sequence[Report]) -> Roster:
    """`reports` are those of `found.solutions`, in order; or the one of a command that has no file."""
    files, folders = _files_and_folders(found)
    for level in _levels(files):
        if _could_be_students(level, files, folders, reports):
            is_by_problem = level.depth > 1 and _are_problems(level._replace(depth=1), files, reports)
            return Roster(_students(level, found, is_by_problem), tuple(found.skipped))
    return Roster((), tuple(found.skipped))


def possible_names(found: Submissions) -> Iterator[list[str]]:
    """Yield each list of names that the students may turn out to have."""
    for level in _levels([_parts(each.path) for each in found.solutions]):
        for is_by_problem in (False, True)[: level.depth]:
            yield [student.name for student in _students(level, found, is_by_problem)]


def file_names(paths: Iterable[PurePath]) -> list[str]:
    """Return each path from the folder that holds them all."""
    files = list(map(_parts, paths))
    start = len(_common_folder(files))
    return ["/".join(file[start:]) for file in files]


def _parts(path: PurePath) -> Parts:
    return Path(os.path.abspath(path)).parts  # noqa: PTH100 - a link keeps its own name


def _files_and_folders(found: Submissions) -> tuple[list[Parts], set[Parts]]:
    files = [_parts(each.path) for each in found.solutions]
    return files, {*map(_parts, found.folders)}


def _common_folder(files: Sequence[Parts]) -> Parts:
    levels = zip(*(file[:-1] for file in files), strict=False)
    return tuple(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def _levels(files: Sequence[Parts]) -> list[_Level]:
    """The students' folders lie in the class's, or in one for each problem or section."""
    return [_Level(_common_folder(files), depth) for depth in (1, 2)] if len(files) > 1 else []


def _owners(
    level: _Level, files: Sequence[Parts], folders: Collection[Parts]
) -> tuple[set[Parts], set[Parts]]:
    """Return the level's folders, and the solutions that lie in none of them."""
    holders = [*folders, *(file[:-1] for file in files)]
    own_folders = set(filter(None, map(level.folder, holders)))
    return own_folders, set(map(level.owner, files)) - own_folders


def _could_be_students(
    level: _Level, files: Sequence[Parts], folders: Collection[Parts], reports: Sequence[Report]
) -> bool:
    own_folders, loose = _owners(level, files, folders)
    if len(own_folders) < len(loose) or _are_problems(level, files, reports):
        return False
    attempts: dict[tuple[Parts, str | None], set[PurePath]] = defaultdict(set)
    for file, report in zip(files, reports, strict=True):
        if (owner := level.owner(file)) in own_folders:  # main.py and main.cpp are one person's
            attempts[owner, report.problem].add(PurePath(*file[:-1], PurePath(file[-1]).stem))
    solvers = {owner for owner, problem in attempts if problem}  # their other files may be anything
    sizes = [len(each) for (owner, problem), each in attempts.items() if problem or owner not in solvers]
    several, in_crowds = sum(size > 1 for size in sizes), sum(size for size in sizes if size >= CROWD)
    are_many = len({owner for owner, _problem in attempts}) > 1
    return are_many and 2 * several <= len(sizes) and 2 * in_crowds <= sum(sizes)


def _are_problems(level: _Level, files: Sequence[Parts], reports: Sequence[Report]) -> bool:
    """Return whether the folders are named for their solutions' problems, each for another."""
    solved = {
        (level.owner(file), report.problem)
        for file, report in zip(files, reports, strict=True)
        if report.problem and level.folder(file[:-1])
    }
    named = {(folder, problem) for folder, problem in solved if _is_named_for(folder[-1], problem)}
    places = {(folder[:-1], problem) for folder, problem in named}
    is_enough = len(named) >= min(2, len({folder for folder, _problem in solved}))
    return bool(named) and len(places) == len(named) and is_enough


def _is_named_for(name: str, problem: str) -> bool:
    is_word = re.search(rf"(?i)(?<![0-9a-z]){re.escape(problem)}(?![0-9a-z])", name)
    return bool(is_word) or any(each.id == problem for each in mentioned(name))


def _students(level: _Level, found: Submissions, is_by_problem: bool) -> tuple[Student, ...]:
    """`is_by_problem` joins 23290/kim and 19236/kim. In other folders, two of one name may be two people."""
    files, folders = _files_and_folders(found)
    own_folders, loose = _owners(level, files, folders)
    names = _names(own_folders, is_by_problem)
    for owner in loose:
        name = _joined(owner)
        names[owner] = f"./{name}" if name in names.values() else name
    solutions, skipped = defaultdict(list), defaultdict(list)
    for index, file in enumerate(files):
        solutions[names[level.owner(file)]].append(index)
    for each in found.skipped:
        if (owner := level.folder(_parts(each.path))) in own_folders:
            skipped[names[owner]].append(each)
    in_order = sorted(set(names.values()), key=lambda name: (natural(PurePath(name.casefold())), name))
    return tuple(Student(name, tuple(solutions[name]), tuple(skipped[name])) for name in in_order)


def _names(folders: Collection[Parts], is_by_problem: bool) -> dict[Parts, str]:
    """Return a name for each folder. Those that shortening would confuse keep their whole names."""
    short = {folder: _short(folder[-1]) for folder in folders}
    uses = Counter((folder[:-1], name) for folder, name in short.items())
    shared = {name for (_parent, name), count in uses.items() if count > 1}
    return {
        folder: _joined([*folder[is_by_problem:-1], folder[-1] if name in shared else name])
        for folder, name in short.items()
    }


def _joined(parts: Iterable[str]) -> str:
    return unicodedata.normalize("NFC", "/".join(parts))
