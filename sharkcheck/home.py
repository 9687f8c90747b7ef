"""Where the user's own corpus, the list of libraries, the build cache and scratch folders are kept.

Toolchains cannot use every path. On Windows, gcc and java read their arguments in the system's code page, and
a folder with a Korean name often has no short name in ASCII. So builds and runs take place only in folders
with a plain path. If the user's has none, a private folder in one of the system's stands in for it.
What cannot be moved, such as the toolchain itself, goes by its short name if that helps.
"""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


def corpus_folder() -> Path:
    return _data_folder() / "corpus"


def libraries_file() -> Path:
    return _data_folder() / "libraries.json"


def cache_folder() -> Path:
    """The real path of the build cache. If the folder cannot be made, writing to it will say why."""
    home = _home()
    folder = home / "cache" if home else platformdirs.user_cache_path("sharkcheck", appauthor=False)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        # Only now: the Microsoft Store's Python puts a new folder elsewhere than other programs would look.
        folder = folder.resolve()
        return folder if is_plain(folder) else _stand_in_for(folder)
    return folder


def last_counterexamples_folder() -> Path:
    """Says which of the counterexamples in the cache each solution was given last."""
    return cache_folder() / "last-counterexamples"


def new_scratch_folder() -> Path:
    """A new, empty and private folder, which the caller must remove."""
    temporary = Path(tempfile.gettempdir()).resolve()
    if not is_plain(temporary):
        with suppress(OSError):
            return Path(tempfile.mkdtemp(prefix="sharkcheck-", dir=_common_folder())).resolve()
    return Path(tempfile.mkdtemp(prefix="sharkcheck-", dir=temporary)).resolve()


def is_plain(path: Path) -> bool:
    """Whether every toolchain can be given this path, alone or in a list such as a class path."""
    text = str(path)
    encoding = "ascii" if sys.platform == "win32" else "utf-8"
    return os.pathsep not in text and os.fsencode(text) == text.encode(encoding, errors="replace")


def plainly_spelt(path: Path) -> Path:
    """The same place, with a short name for each folder that needs one and has one. Only Windows has any."""
    if sys.platform == "win32" and not is_plain(path):
        import ctypes

        short = ctypes.create_unicode_buffer(1 << 15)
        for folder in reversed((path, *path.parents)):
            named = ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short))
            if named and folder.is_dir() and is_plain(Path(short.value) / path.relative_to(folder)):
                return Path(short.value) / path.relative_to(folder)
    return path


def _data_folder() -> Path:
    return _home() or platformdirs.user_data_path("sharkcheck", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("SHARKCHECK_HOME")
    return Path(home).expanduser().absolute() if home else None


def _common_folder() -> Path:
    """Has a plain path, and every user may make a folder in it."""
    return platformdirs.site_data_path() if sys.platform == "win32" else Path("/var/tmp")


def _stand_in_for(folder: Path) -> Path:
    """The same for every process, as `folder` stays empty. Nobody who cannot see that can guess its name."""
    status = folder.stat()
    name = hashlib.sha256(ascii((str(folder), status.st_ino, status.st_mtime_ns)).encode()).hexdigest()
    stand_in = _common_folder() / f"sharkcheck-cache-{name[:16]}"
    stand_in.mkdir(mode=0o700, exist_ok=True)
    if stand_in.lstat().st_uid != status.st_uid:
        raise PermissionError(stand_in)
    return stand_in.resolve()
