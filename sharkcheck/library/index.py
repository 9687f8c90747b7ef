"""The index of a library: each problem's id, title and parts, so that a lookup opens no folder.

It is kept in the cache. When a folder is added to the library or taken from it, the time of the folder above
changes, and the index is then brought up to date. Only the folders that have changed are read again.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sharkcheck import home
from sharkcheck.errors import CannotCheck
from sharkcheck.library.folder import METADATA, Folder, as_id, is_problem, read_folder
from sharkcheck.library.roots import roots, write_json
from sharkcheck.parts import Parts
from sharkcheck.problem.discovery import squeezed

_VERSION = 1


class Entry(NamedTuple):
    root: str
    place: str
    """The folder's path from the root, with slashes."""
    id: str
    title: str
    key: str
    """The title, squeezed."""
    offers: str
    """The names of the parts that it has, between spaces."""
    changed: int

    @property
    def path(self) -> Path:
        return Path(self.root, self.place)

    def read(self) -> Folder:
        return read_folder(self.path, Path(self.root))


def entries() -> list[Entry]:
    """Return the problems of every library."""
    return [entry for root in roots() for entry in index_of(root)]


def named(name: str, among: list[Entry]) -> list[Entry]:
    """Return the problems with this id or path, such as 1000 or boj/1000; or else those with this title."""
    id, end, wanted = as_id(name), "/" + name.strip("/"), squeezed(name)
    number = wanted.removeprefix("boj")
    tests = (
        lambda entry: entry.id == id,
        lambda entry: f"/{entry.place}".endswith(end) and "/" in name,
        lambda entry: entry.title == name,
        lambda entry: entry.key == wanted != "",
        lambda entry: entry.id == number,
    )
    found = next(filter(None, (list(filter(test, among)) for test in tests)), [])
    first_of_each: dict[str, Entry] = {}
    for entry in found:  # two libraries may hold the same problem
        first_of_each.setdefault(entry.id if entry.id.isdigit() else str(entry.path), entry)
    return list(first_of_each.values())


def index_of(root: Path, *, refresh: bool = False) -> list[Entry]:
    """Return a library's problems. With `refresh`, every folder's time is looked at."""
    file = home.cache_folder() / "libraries" / f"{hashlib.sha256(bytes(root)).hexdigest()[:24]}.json"
    known: list[Entry] = []
    with suppress(OSError, ValueError, TypeError, KeyError):
        stored = json.loads(file.read_bytes())
        if stored["version"] == _VERSION:
            known = [Entry(str(root), *row) for row in stored["problems"]]
            if not refresh and all(_time(root / place) == time for place, time in stored["above"]):
                return known
    found, above = _scan(root, {entry.place: entry for entry in known})
    with suppress(OSError):  # without a cache it is only slower
        write_json(file, {"version": _VERSION, "above": above, "problems": [entry[1:] for entry in found]})
    return found


def offers(parts: Parts) -> Iterator[str]:
    has = {
        "solution": parts.trusted,
        "generator": parts.generators or parts.single_generators,
        "inputs": parts.fixed or parts.has_no_input,
        "validator": parts.validator,
        "checker": parts.checker,
    }
    return (name for name, part in has.items() if part)


def _scan(root: Path, known: dict[str, Entry]) -> tuple[list[Entry], list[tuple[str, int]]]:
    """Return the problems, and the time of every other folder. A clone has its problems in `testcase`."""
    found, above = [], [(".", _time(root))]
    top = root / "testcase" if os.path.isdir(root / "testcase") else root  # noqa: PTH112 - never raises
    for folder, folders, files in os.walk(top, followlinks=True):
        folders[:] = sorted((name for name in folders if _is_entered(root, folder, name)), key=_natural)
        place = Path(folder).relative_to(root).as_posix()
        if is_problem(files):
            changed = max(_time(folder), _time(Path(folder, METADATA)))
            entry = known.get(place)
            found.append(entry if entry and entry.changed == changed else _entry(root, place, changed))
        if folders or not is_problem(files):
            above.append((place, _time(folder)))
    return found, above


def _is_entered(root: Path, folder: str, name: str) -> bool:
    """Two contests may share a problem by a link. None is followed out of the library, or from a link."""
    path = Path(folder, name)
    if name.startswith(".") or Path(folder).is_symlink():
        return False
    return not path.is_symlink() or Path(os.path.realpath(path)).is_relative_to(root)


def _entry(root: Path, place: str, changed: int) -> Entry:
    try:
        _path, statement, parts = read_folder(root / place, root)
    except CannotCheck:  # whoever asks for it will be told why
        return Entry(str(root), place, as_id((root / place).name), "", "", "", changed)
    title = statement.title
    return Entry(str(root), place, statement.id, title, squeezed(title), " ".join(offers(parts)), changed)


def _natural(name: str) -> tuple[int, str]:
    return (len(name) if name.isdigit() else 0, name)


def _time(path: Path | str) -> int:
    try:
        return os.stat(path).st_mtime_ns  # noqa: PTH116
    except OSError:
        return 0
