"""The folder that `--pages` names. Each page in it is a `ReportFile`, and nothing else in it is touched."""

import os
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from sharkcheck.checking.file_names import FileNames
from sharkcheck.commands.common import writing
from sharkcheck.commands.report_file import ReportFile
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _

LONGEST_NAME = 200
"""Bytes. File systems take 255."""


def page_names(names: Iterable[str]) -> list[str]:
    """Return a file's name for each, no two alike."""
    taken = FileNames()
    cut = (name.encode(errors="replace")[-LONGEST_NAME:].decode(errors="ignore") for name in names)
    return [taken.new(f"{name.lstrip('.')}.html") for name in cut]


class ReportFolder:
    def __init__(self, path: Path, files_read: Iterable[Path], force: bool) -> None:
        """Raise CannotCheck if no page could be written here. The folder is made with its first page."""
        self._path = path
        with self._made_for_now():
            self._rules = ReportFile(path / f"{uuid.uuid4().hex}.html", files_read, force)

    def collision(self, names: Sequence[str], others: Mapping[str, ReportFile]) -> str | None:
        """Return the key of one of `others` that is this folder or a page. Raise if a page is refused."""
        with self._made_for_now():
            pages = [self._rules.another(self._path / name) for name in names]
            for option, other in others.items():
                if other.is_at(self._path) or any(map(other.collides_with, pages)):
                    return option
        return None

    def write(self, name: str, page: str) -> None:
        with writing(self._path):
            self._path.mkdir(parents=True, exist_ok=True)
        self._rules.another(self._path / name).write(page)

    @contextmanager
    def _made_for_now(self) -> Iterator[None]:
        missing = [folder for folder in (self._path, *self._path.parents) if not os.path.lexists(folder)]
        try:
            with writing(self._path):
                if not missing and not self._path.is_dir():
                    message = _("Cannot write the pages in {path}: it is not a folder.")
                    raise CannotCheck(message.format(path=self._path))
                self._path.mkdir(parents=True, exist_ok=True)
            yield
        finally:
            for folder in missing:
                with suppress(OSError):
                    folder.rmdir()
