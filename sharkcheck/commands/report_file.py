"""A file that a report goes to, as with `--html`: written whole or not at all, never over any work."""

import copy
import os
import stat
import sys
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from sharkcheck.building.languages import language_of
from sharkcheck.cases.lookup import STANDARD_INPUT
from sharkcheck.commands.common import writing
from sharkcheck.commands.streams import is_closed_pipe
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.render.recognise import is_own_report

LARGEST_REPORT = 256 * 2**20
"""Bytes. A larger file is not read to see whether it is ours."""

force_option = click.option(
    "--force", is_flag=True, help=_("Let a report replace a file that sharkcheck did not write.")
)


class ReportFile:
    def __init__(self, path: Path, files_read: Iterable[Path], force: bool) -> None:
        """Raise CannotCheck now, before the work, if the report could not or may not be written here.

        `force` lets it replace a file of somebody else's, but not a source file or one of `files_read`.
        """
        self._force = force
        self._protected = {_identity(0 if file == STANDARD_INPUT else file) for file in files_read}
        self._aim_at(path)

    def another(self, path: Path) -> "ReportFile":
        """Return a file under the same rules, or raise as the constructor does."""
        other = copy.copy(self)
        other._aim_at(path)
        return other

    def _aim_at(self, path: Path) -> None:
        self._path = path
        with writing(self._path):
            self._real = Path(os.path.realpath(path))  # a symbolic link is followed, and stays a link
            self._stream = _stream_at(path)
            if self._stream is None:
                self._refuse_if_unfit()
                with _draft_beside(self._real):
                    pass  # the folder can be written to

    def collides_with(self, other: "ReportFile") -> bool:
        return self.is_at(other._real)

    def is_at(self, path: Path) -> bool:
        return self._stream is None and _identity(self._real) == _identity(path)

    def write(self, content: str | bytes) -> None:
        """Write it, text as UTF-8 with the line ends given, or raise CannotCheck and leave the old file."""
        data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
        with writing(self._path):
            if self._stream is None:
                self._replace(data)
            else:
                _send(data, self._stream)

    def _replace(self, data: bytes) -> None:
        with _draft_beside(self._real) as draft:
            with draft.open("wb") as file:
                _copy_permissions(self._real, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())  # a network drive may tell of a full disk only now
            self._refuse_if_unfit()  # again: the file may have been made or edited during the work
            draft.replace(self._real)

    def _refuse_if_unfit(self) -> None:
        real = self._real
        if language_of(self._path) or language_of(real) or _identity(real) in self._protected:
            message = _("{path} is a solution or an input; name another file for the report.")
        elif not real.parent.is_dir() or (real.exists() and not real.is_file()):
            message = _("Cannot write {path}: name a file in a folder that exists.")
        elif not real.exists():
            return
        elif not real.stat().st_mode & 0o222:  # a rename would take no notice
            message = _("Cannot write {path}: it is read-only.")
        elif _is_disposable(real) or self._force:
            return
        else:
            message = _(
                "{path} is left as it is: sharkcheck did not write it, or it was changed since. "
                "Name another file, or add --force to replace it."
            )
        raise CannotCheck(message.format(path=self._path))


def _identity(file: Path | int) -> object:
    """A value that is equal for all the names and descriptors of one file, even of one yet to be made."""
    with suppress(OSError):
        status = os.stat(file)  # noqa: PTH116 - it may be a descriptor
        if status.st_ino:  # Windows gives 0 for a pipe, a device and some network drives
            return status.st_dev, status.st_ino
    return file if isinstance(file, int) else os.path.normcase(os.path.realpath(file))


def _stream_at(path: Path) -> Path | int | None:
    """The descriptor, device or pipe that the path stands for, or None if it is a file to replace."""
    try:
        mode = path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None
    for descriptor in (1, 2):
        if _identity(descriptor) == _identity(path):
            return descriptor  # as with /dev/stdout, which the shell may have pointed at a file
    is_nameless = _identity(path) != _identity(Path(os.path.realpath(path)))  # /dev/fd/3, of a deleted file
    return path if stat.S_ISCHR(mode) or stat.S_ISFIFO(mode) or is_nameless else None


def _send(data: bytes, stream: Path | int) -> None:
    try:
        with open(stream, "wb", closefd=isinstance(stream, Path)) as file:
            file.write(data)
    except OSError as error:
        if not is_closed_pipe(error):
            raise


def is_report(path: Path) -> bool:
    """Whether a file that was met in a folder of solutions is a page, a table or a patch of ours."""
    if path.suffix.lower() not in (".html", ".htm", ".csv", ".patch", ".diff"):
        return False
    with suppress(OSError):
        return path.is_file() and path.stat().st_size <= LARGEST_REPORT and is_own_report(path.read_bytes())
    return False


def _is_disposable(path: Path) -> bool:
    """Whether the file is empty or our own report. Raises OSError if it is locked, as Excel locks it."""
    with path.open("r+b") as file:
        size = os.fstat(file.fileno()).st_size
        return size == 0 or (size <= LARGEST_REPORT and is_own_report(file.read()))


@contextmanager
def _draft_beside(path: Path) -> Iterator[Path]:
    """A new empty file, which is removed afterwards unless it has been renamed."""
    draft = path.with_name(f".{uuid.uuid4().hex[:12]}.draft")
    draft.touch(exist_ok=False)
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(old: Path, new: Path) -> None:
    """As far as this user and this drive allow, and if there is an old file."""
    with suppress(OSError):
        status = old.stat()
        new.chmod(stat.S_IMODE(status.st_mode))
        if sys.platform != "win32":
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)  # only root may
