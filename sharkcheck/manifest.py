"""Checksums of a folder in the cache.

Disk cleaners and virus scanners take single files out of caches, and a full disk or a power cut leaves files
short. A program that was run from such a folder would be blamed for it.
"""

import hashlib
import json
from pathlib import Path

_NAME = "manifest.json"


def write(folder: Path) -> None:
    files = [path for path in folder.rglob("*") if path.is_file()]
    checksums = {path.relative_to(folder).as_posix(): _checksum(path) for path in files}
    (folder / _NAME).write_text(json.dumps(checksums), encoding="utf-8")


def holds(folder: Path) -> bool:
    """Return whether the folder has a manifest, and every file in it is as it was."""
    try:
        checksums = dict(json.loads((folder / _NAME).read_text(encoding="utf-8")))
        return all(_checksum(folder / name) == checksum for name, checksum in checksums.items())
    except (OSError, ValueError, TypeError):
        return False


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
