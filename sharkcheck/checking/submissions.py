"""All that a teacher hands in: each file becomes a solution to check, or is listed as skipped."""

import os
import re
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path, PurePath
from typing import NamedTuple

from sharkcheck import home
from sharkcheck.checking.archives import Unpacker, is_zip, zip_around
from sharkcheck.checking.folders import contents, is_source, natural, no_solutions_in, without
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.report.classroom import Skipped
from sharkcheck.source.reading import read_source

NEAREST_FOLDERS = 3
"""This many of the folders around a zip are made again around its contents, since they may name a problem."""

_OTHER_ARCHIVE = re.compile(
    r"(?i)\.((?:tar\.)?(?:gz|bz2|xz|zst)|7z|rar|egg|alz|tar|tgz|tbz2?|txz|zipx|lzh|cab)(?:\.[0-9]{3})?$"
)


class Submission(NamedTuple):
    path: Path
    """As the teacher knows it, such as class/kim.zip/main.py."""
    file: Path
    """Where it can be read."""
    refusal: str | None = None
    """Why it cannot be checked, if that is known already."""


@dataclass
class Submissions:
    """Every path in it is as the teacher knows it."""

    solutions: list[Submission] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)
    """All that were searched. An archive counts as one, even if it could not be opened."""
    zips: list[Path] = field(default_factory=list)
    complaints: list[str] = field(default_factory=list)
    """A sentence for each path that was named and has no solution."""


@contextmanager
def submissions_in(
    paths: Sequence[Path],
    problem_files: Collection[Path] = (),
    is_report: Callable[[Path], bool] = lambda _path: False,
    pages: Path | None = None,
) -> Iterator[Submissions]:
    """Yield what is in these files, folders and zips. What was unpacked is removed when the block ends.

    Our own reports are nobody's work, and neither is a folder that holds only those, or is for the `pages`.
    """
    with ExitStack() as cleanup:
        search = _Search(cleanup, is_report)
        for path in dict.fromkeys(paths):
            search.named(path)
        yield _tidied(search, paths, problem_files, pages)


class _Search:
    def __init__(self, cleanup: ExitStack, is_report: Callable[[Path], bool]) -> None:
        self.found = Submissions()
        self.reports: list[Path] = []
        self._cleanup, self._is_report = cleanup, is_report
        self._unpacker, self._numbers = Unpacker(), count()

    def named(self, path: Path) -> None:
        """Any other file is taken as it is, so that whatever is wrong with it gets a report."""
        if os.path.isdir(path):  # noqa: PTH112 - never raises
            self._folder(path, path, 0, {})
        elif archive := zip_around(path):
            self._inside(path, archive)
        elif _is_archive(path) and os.path.isfile(path):  # noqa: PTH113 - never raises
            self._archive(path, path, 1)
        else:
            self.found.solutions.append(Submission(path, path))

    def _inside(self, path: Path, archive: Path) -> None:
        """Take only one file or folder of a zip, so that a report's path can be checked again."""
        found, inner = self.found, Submissions()
        self.found = inner
        self._archive(archive, archive, 1)
        self.found = found
        folders = [each for each in inner.folders if each.is_relative_to(path)]
        solutions = [each for each in inner.solutions if each.path.is_relative_to(path)]
        if not solutions and not folders:
            unopened = (each.refusal for each in inner.solutions if each.path in path.parents)
            solutions = [Submission(path, path, next(unopened, _("The zip has no solution of this name.")))]
        found.solutions += solutions
        found.skipped += [each for each in inner.skipped if path in each.path.parents]
        found.folders += folders
        found.zips += inner.zips

    def _folder(self, path: Path, folder: Path, nesting: int, failures: dict[Path, str]) -> None:
        """`folder` is where `path` can be read. `failures` are its files that could not be unpacked."""

        def known(file: os.PathLike[str]) -> Path:
            return path / Path(file).relative_to(folder)

        inside, found = contents(folder), self.found
        found.folders += [path, *map(known, inside.folders)]
        found.skipped += [Skipped(known(file), reason) for file, reason in inside.skipped]
        for file, why in failures.items():
            if is_source(file) or _is_archive(file):
                found.solutions.append(Submission(known(file), file, why))
            else:
                found.skipped.append(Skipped(known(file), "not-unpacked"))
        for file in inside.solutions:
            if file not in failures:
                found.solutions.append(Submission(known(file), file, _missing_helper(file, failures)))
        for file in sorted(set(inside.others).difference(failures), key=natural):
            if _is_archive(file):
                self._archive(known(file), file, nesting + 1)
            elif self._is_report(file):
                self.reports.append(known(file))
            else:
                found.skipped.append(Skipped(known(file), "not-source"))

    def _archive(self, path: Path, file: Path, nesting: int) -> None:
        try:
            if other := _OTHER_ARCHIVE.search(file.name):
                message = _(
                    "Only zips are opened, not .{suffix} files. Unpack it yourself, or ask for a zip."
                )
                raise CannotCheck(message.format(suffix=other[1].lower()))
            self.found.zips.append(path)
            around = Path(os.path.abspath(path)).parts[1:][-NEAREST_FOLDERS - 1 :]  # noqa: PTH100 - keeps links
            folder = self._scratch.joinpath(str(next(self._numbers)), *around)
            failures = self._unpacker.unpack(file, folder, nesting)
        except CannotCheck as error:
            self.found.solutions.append(Submission(path, file, str(error)))
            self.found.folders.append(path)
        else:
            self._folder(path, folder, nesting, failures)

    @cached_property
    def _scratch(self) -> Path:
        folder = home.new_scratch_folder()
        self._cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
        return folder


def _is_archive(file: Path) -> bool:
    if file.suffix.lower() == ".zip":
        return is_zip(file)
    return bool(_OTHER_ARCHIVE.search(file.name))


def _missing_helper(solution: Path, failures: Collection[Path]) -> str | None:
    """Return a refusal if a solution mentions a file that could not be unpacked, lest it get the blame."""
    with suppress(CannotCheck):
        for file in failures:
            if file.is_relative_to(solution.parent) and not _is_archive(file):
                word = file.stem if file.suffix in (".py", ".java", ".js", ".rs") else file.name
                if re.search(rf"\b{re.escape(word)}\b", read_source(solution).text):
                    return _("It may need {name}, which could not be unpacked.").format(name=file.name)
    return None


def _tidied(
    search: _Search, paths: Sequence[Path], problem_files: Collection[Path], pages: Path | None
) -> Submissions:
    """Return each thing once and in order, without the problem's files, and with the empty folders listed."""
    found = search.found
    named = {path: nth for nth, path in enumerate(dict.fromkeys(paths))}

    def order(each: Submission) -> tuple[int, list[tuple[str, int]]]:
        return min(named.get(at, len(named)) for at in (each.path, *each.path.parents)), natural(each.path)

    every = {each.path: each for each in sorted(found.solutions, key=order)}
    solutions = {path: every[path] for path in without(list(every), problem_files)}
    own = set(map(os.path.realpath, problem_files))
    reasons = {Path(path): reason for path, reason in found.skipped}
    reasons.update((path, "of-the-problem") for path in every)
    skipped = [
        Skipped(path, "of-the-problem" if os.path.realpath(path) in own else reason)
        for path, reason in reasons.items()
        if path not in solutions
    ]

    folders = _of_students(search, solutions, skipped, pages)
    filled = _around(solutions)
    searched = filled.union(named)
    skipped += [Skipped(at, "no-solution") for at in folders if at not in searched and at.parent in searched]
    checked = _around(every)
    return Submissions(
        list(solutions.values()),
        sorted(skipped, key=lambda each: natural(each.path)),
        folders,
        found.zips,
        [no_solutions_in(path) for path in named if path not in checked],
    )


def _of_students(
    search: _Search, solutions: Iterable[Path], skipped: Sequence[Skipped], pages: Path | None
) -> list[Path]:
    """Return the folders, but for those that are only for our reports or for the problem's files."""
    folders = list(dict.fromkeys(search.found.folders))
    ours = [*search.reports, *(path for path, why in skipped if why == "of-the-problem")]
    ours += [each for each in folders if pages and os.path.realpath(each) == os.path.realpath(pages)]
    theirs = [*solutions, *(path for path, why in skipped if why not in ("hidden", "of-the-problem"))]
    only_ours = _around(ours) - _around(theirs)
    return [folder for folder in folders if folder not in only_ours]


def _around(paths: Iterable[PurePath]) -> set[PurePath]:
    """Return the paths, and every folder that holds one."""
    return {each for path in paths for each in (path, *path.parents)}
