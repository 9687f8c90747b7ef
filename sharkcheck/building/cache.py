"""The build cache, keyed by content. A folder appears whole or not at all, and is verified at each use."""

import hashlib
import json
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from sharkcheck import manifest
from sharkcheck.errors import CannotCheck, reason
from sharkcheck.home import cache_folder
from sharkcheck.i18n import _

KEPT_BUILDS = 200
IN_USE_SECONDS = 6 * 3600
"""A build used as lately as this may still be running, and stays however many there are."""


def digest(content: object) -> str:
    hashed = hashlib.sha256()
    for piece in json.JSONEncoder(sort_keys=True).iterencode(content):  # a saved case may be very long
        hashed.update(piece.encode())
    return hashed.hexdigest()[:24]


def folder_with(
    files: Mapping[str, str],
    settings: object = None,
    finish: Callable[[Path], None] | None = None,
    *,
    kind: str = "builds",
    under: Path | None = None,
) -> Path:
    """Return a cached folder that holds `files`, and whatever `finish` has made of them.

    `finish` runs only if the folder is new, so `settings` must hold all else that its result depends on.
    `under` stands in for the cache.
    """
    folder = (under or cache_folder()) / kind / digest([files, settings])
    with _writing():
        if not manifest.holds(folder):
            _make(folder, files, finish)
            _prune(folder.parent)
        os.utime(folder)
    return folder


def shared_folder(name: str) -> Path:
    """Return a folder for a toolchain's own cache."""
    folder = cache_folder() / name
    with _writing():
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def without_its_paths(message: str) -> str:
    """Return a message without the paths of build folders, which mean nothing to the user."""
    builds = re.escape(str(cache_folder() / "builds"))
    return re.sub(rf"(?:file://)?{builds}[/\\][\w-]+[/\\]?", "", message)


def recall(name: str) -> str:
    """Return what `remember` stored under this name. Raise OSError if there is nothing."""
    return (cache_folder() / "toolchains" / name).read_text(encoding="utf-8")


def remember(name: str, text: str) -> None:
    """Store a fact about a toolchain."""
    folder = shared_folder("toolchains")
    with _writing():
        handle, unfinished = tempfile.mkstemp(dir=folder)
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
        with suppress(PermissionError):  # on Windows, while another process reads the same answer
            Path(unfinished).replace(folder / name)


def _make(folder: Path, files: Mapping[str, str], finish: Callable[[Path], None] | None) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    unfinished = Path(tempfile.mkdtemp(prefix="unfinished-", dir=folder.parent))
    try:
        for name, text in files.items():
            (unfinished / name).parent.mkdir(parents=True, exist_ok=True)
            (unfinished / name).write_text(text, encoding="utf-8", newline="\n")
        if finish:
            finish(unfinished)
        manifest.write(unfinished)
        _publish(unfinished, folder)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _publish(unfinished: Path, folder: Path) -> None:
    if folder.exists() and not manifest.holds(folder):
        shutil.rmtree(folder, ignore_errors=True)
    try:
        unfinished.rename(folder)
    except OSError:
        if not manifest.holds(folder):  # otherwise somebody else was first, with the same thing
            raise


def _prune(builds: Path) -> None:
    last_used = {}
    for folder in builds.iterdir():
        with suppress(FileNotFoundError):
            last_used[folder] = folder.stat().st_mtime
    for folder in sorted(last_used, key=last_used.__getitem__)[:-KEPT_BUILDS]:
        if last_used[folder] < time.time() - IN_USE_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotCheck(
            _(
                "The build cache cannot be written: {reason}. Set SHARKCHECK_HOME to a folder that can be."
            ).format(reason=reason(error))
        ) from error
