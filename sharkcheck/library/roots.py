"""The libraries that the user has added. Only their paths are kept, and their files are never changed."""

import json
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from sharkcheck import home
from sharkcheck.errors import CannotCheck, reason
from sharkcheck.i18n import _


def roots() -> list[Path]:
    """Return the libraries' folders, in the order in which they were added."""
    file = home.libraries_file()
    try:
        return [Path(path) for path in json.loads(file.read_bytes())["libraries"]]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise CannotCheck(
            _("Cannot read {path}: {reason}").format(path=file, reason=reason(error))
        ) from error
    except (ValueError, TypeError, KeyError) as error:
        message = _("{path} is damaged. Delete it, and add your libraries again.")
        raise CannotCheck(message.format(path=file)) from error


def save_roots(folders: Sequence[Path]) -> None:
    write_json(home.libraries_file(), {"libraries": list(map(str, folders))})


def write_json(file: Path, value: object) -> None:
    """Replace a file whole or not at all."""
    file.parent.mkdir(parents=True, exist_ok=True)
    handle, unfinished = tempfile.mkstemp(dir=file.parent)
    try:
        with os.fdopen(handle, "w", encoding="ascii") as stream:
            json.dump(value, stream)
        Path(unfinished).replace(file)
    finally:
        Path(unfinished).unlink(missing_ok=True)
