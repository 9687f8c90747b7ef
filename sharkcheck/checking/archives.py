"""Unpacking a zip that nobody has vouched for.

No name in a zip is used as a path. Each is cut into parts, and each part is given a new name that is safe and
not yet taken. Only plain files and folders are made. So nothing leaves its folder or replaces anything.
"""

import os
import re
import stat
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from sharkcheck.checking.file_names import FileNames
from sharkcheck.checking.folders import ENVIRONMENT_MARK, why_unwanted
from sharkcheck.errors import CannotCheck, reason
from sharkcheck.i18n import _
from sharkcheck.source.reading import MAX_BYTES, MAX_NOTEBOOK_BYTES, is_notebook


class Size(NamedTuple):
    files: int
    """Folders count too."""
    bytes: int


ONE_ZIP = Size(20_000, 512 * 2**20)
ALL_ZIPS = Size(100_000, 2048 * 2**20)
MOST_NESTED = 4
"""Zips, one inside another."""
MOST_FOLDERS = 30
"""In the name of one entry."""

_ENCRYPTED, _UTF_8 = 0x1, 0x800
_MS_DOS = 0
_CHUNK_BYTES = 2**20
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 - never raises


def zip_around(path: Path) -> Path | None:
    """Return the zip on the disk that a path such as class/kim.zip/main.py leads into, or None."""
    return next(filter(is_zip, path.parents), None)


class Unpacker:
    """Unpacks any number of zips, within `ALL_ZIPS` together. One that is refused uses none of that."""

    def __init__(self) -> None:
        self._left = ALL_ZIPS

    def unpack(self, archive: Path, folder: Path, nesting: int) -> dict[Path, str]:
        """Unpack into a new folder. Return why not, for each entry that fails; an empty file stands for it.

        Raise CannotCheck if the zip cannot be opened at all. `nesting` is 1 if it lies in no other zip.
        """
        if nesting > MOST_NESTED:
            message = _("The zip lies inside {count} other zips, which is too deep. Unpack it yourself.")
            raise CannotCheck(message.format(count=MOST_NESTED))
        try:
            _refuse_if_too_large(Size(0, archive.stat().st_size))
            with ZipFile(archive) as opened:
                return self._unpack(opened, folder)
        except CannotCheck:
            raise
        except _DAMAGE:
            raise CannotCheck(_("The zip is damaged, or is not a zip. Ask for it again.")) from None
        except OSError as error:
            raise CannotCheck(_("The zip cannot be opened: {reason}.").format(reason=reason(error))) from None

    def _unpack(self, opened: ZipFile, folder: Path) -> dict[Path, str]:
        entries = opened.infolist()
        if (files := [each for each in entries if not _is_folder(each)]) and all(map(_is_encrypted, files)):
            raise CannotCheck(_("The zip is encrypted. Unpack it with its password, or ask for it again."))
        places, folders = _places(entries)
        self._spend(Size(len(places) + len(folders), sum(_kept_bytes(*place) for place in places.items())))
        folder.mkdir(parents=True)
        for each in folders:
            with suppress(OSError):  # the files in it will say why
                (folder / each).mkdir()
        failures = {folder / path: _extract(opened, entry, folder / path) for path, entry in places.items()}
        return {path: why for path, why in failures.items() if why}

    def _spend(self, size: Size) -> None:
        _refuse_if_too_large(size)
        left = Size(self._left.files - size.files, self._left.bytes - size.bytes)
        if min(left) < 0:
            message = _("The zips together hold over {files:,} files or {size:,} MiB. Check fewer at once.")
            raise CannotCheck(message.format(files=ALL_ZIPS.files, size=ALL_ZIPS.bytes >> 20))
        self._left = left


def _refuse_if_too_large(size: Size) -> None:
    if size.files > ONE_ZIP.files:
        message = _("The zip holds over {files:,} files, which is too many. Unpack it yourself.")
        raise CannotCheck(message.format(files=ONE_ZIP.files))
    if size.bytes > ONE_ZIP.bytes:
        message = _("The zip holds over {size:,} MiB, which is too large. Unpack it yourself.")
        raise CannotCheck(message.format(size=ONE_ZIP.bytes >> 20))


def _places(entries: Iterable[ZipInfo]) -> tuple[dict[Path, ZipInfo], list[Path]]:
    """Return a relative path for each file, and the folders, outermost first.

    A folder that is never searched, such as .git or a virtual environment's, is left empty.
    """
    named = [(entry, parts) for entry in entries if (parts := _parts(entry))]
    environments = {parts[:-1] for _entry, parts in named if parts[-1] == ENVIRONMENT_MARK}
    names: dict[Path, FileNames] = defaultdict(FileNames)
    folders: dict[tuple[Path, str], Path] = {}
    files: dict[Path, ZipInfo] = {}
    for entry, parts in named:
        here = Path()
        for depth, part in enumerate(parts if _is_folder(entry) else parts[:-1]):
            if (here, part) not in folders:
                folders[here, part] = here / names[here].new(part)
            here = folders[here, part]
            if why_unwanted(part) or parts[:depth] in environments:
                break
        else:
            if not _is_folder(entry):
                files[here / names[here].new(parts[-1])] = entry
        _refuse_if_too_large(Size(len(files) + len(folders), 0))
    return files, list(folders.values())


def _parts(entry: ZipInfo) -> tuple[str, ...]:
    """Return the folders and the file in an entry's name, with no drive, root or `..`."""
    name = re.sub(r"^[A-Za-z]:(?=[/\\])", "", unicodedata.normalize("NFC", _name(entry)))
    parts = tuple(part for part in re.split(r"[/\\]", name) if part not in ("", ".", ".."))
    if len(parts) > MOST_FOLDERS + 1:
        return (*parts[:MOST_FOLDERS], "_".join(parts[MOST_FOLDERS:]))
    return parts if parts or _is_folder(entry) else ("_",)


def _name(entry: ZipInfo) -> str:
    """Return an entry's name. With no flag to say so, macOS writes UTF-8, and Korean Windows CP949.

    A platform may copy both kinds into one zip, so one `metadata_encoding` would not do.
    """
    if entry.flag_bits & _UTF_8:
        return entry.orig_filename
    data = entry.orig_filename.encode("cp437")
    # Some CP949, such as 홍, is also UTF-8. It has no characters of three bytes, as Korean in UTF-8 does.
    is_from_windows = entry.create_system == _MS_DOS and not re.search(rb"[\xe0-\xef][\x80-\xbf]{2}", data)
    for encoding in ("cp949", "utf-8") if is_from_windows else ("utf-8", "cp949"):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return entry.orig_filename


def _is_folder(entry: ZipInfo) -> bool:
    return entry.orig_filename.endswith(("/", "\\")) and not entry.file_size


def _is_encrypted(entry: ZipInfo) -> bool:
    return bool(entry.flag_bits & _ENCRYPTED)


def _kept_bytes(path: Path, entry: ZipInfo) -> int:
    """Return how much of a file to unpack. One byte over the most that is read shows that it is too large."""
    if path.suffix.lower() == ".zip":
        return entry.file_size
    return min(entry.file_size, (MAX_NOTEBOOK_BYTES if is_notebook(path) else MAX_BYTES) + 1)


def _extract(opened: ZipFile, entry: ZipInfo, path: Path) -> str | None:
    """Write one file, or leave it empty and return why."""
    try:
        with path.open("xb") as file:
            if refusal := _refusal(entry):
                return refusal
            try:
                with opened.open(entry) as source:
                    left = _kept_bytes(path, entry)
                    while chunk := source.read(min(left, _CHUNK_BYTES)):
                        left -= file.write(chunk)
            except _DAMAGE:
                file.truncate(0)
                return _("The file is damaged in its zip. Ask for it again.")
    except OSError as error:
        return _("The file cannot be unpacked: {reason}.").format(reason=reason(error))
    return None


def _refusal(entry: ZipInfo) -> str | None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        return _("It is a link, and a link in a zip is not followed.")
    if _is_encrypted(entry):
        return _("The file is encrypted in its zip. Unpack it with its password, or ask for it again.")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile sets bzip2 and LZMA no memory bound
        return _("The file is compressed by a method that is not supported. Unpack the zip yourself.")
    return None
