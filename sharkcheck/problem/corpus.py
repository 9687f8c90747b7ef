"""Reading a corpus, and adding to one without ever overwriting a file."""

import hashlib
import os
import re
import tomllib
import uuid
from pathlib import Path
from typing import Any, Literal, NamedTuple

import tomli_w

from sharkcheck.problem.decoding import decode

INTEGER_FORMAT, TEXT_FORMAT = 1, 2
"""They differ only in the type of `answer`. A file has the first that can hold it."""
MAX_BYTES = 128 * 1024

_REQUIRED = ("input", "answer", "why", "kind")


class Entry(NamedTuple):
    input: str
    """In the problem's original format, as it is given to a program."""
    answer: str
    why: str
    kind: str
    """Where it came from: published, misreading, found or added."""
    exposes: tuple[str, ...] = ()
    """The ids of the misreadings of which it is the witness: a smallest case that exposes them."""
    solution: str = ""
    """The full path of the solution that failed on it."""
    problem_digest: str = ""
    """Of the problem's file at the time, unless the problem is built in."""


class BadFile(Exception):
    """A corpus file that cannot be used. It is left as it is."""

    def __init__(self, path: Path, trouble: Literal["damaged", "newer"], detail: str) -> None:
        super().__init__(path, trouble, detail)
        self.path, self.trouble, self.detail = path, trouble, detail

    def __str__(self) -> str:
        trouble = "is damaged" if self.trouble == "damaged" else "needs a newer sharkcheck"
        return f"{self.path} {trouble}: {self.detail}"


def read(path: Path, max_bytes: int = MAX_BYTES) -> Entry:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise BadFile(path, "damaged", f"over {max_bytes // 1024} KiB")
        fields = tomllib.loads(decode(data).text)
    except (OSError, ValueError, RecursionError) as error:
        raise BadFile(path, "damaged", str(error)) from error
    return _entry(path, fields)


def _entry(path: Path, fields: dict[str, Any]) -> Entry:
    version = fields.get("format")
    if type(version) is int and version > TEXT_FORMAT:
        raise BadFile(path, "newer", f"format = {version}")
    fields = {**Entry._field_defaults, "exposes": [], **fields}
    answer_type = str if version == TEXT_FORMAT else int
    types = {"format": int, **dict.fromkeys(Entry._fields, str), "answer": answer_type, "exposes": list}
    for name, kind in types.items():
        if type(fields.get(name)) is not kind:
            raise BadFile(path, "damaged", f"'{name}' is missing or is not of type {kind.__name__}")
    if version not in (INTEGER_FORMAT, TEXT_FORMAT):
        raise BadFile(path, "damaged", f"format = {version}")
    fields |= {"answer": str(fields["answer"]), "exposes": tuple(map(str, fields["exposes"]))}
    return Entry(*(fields[name] for name in Entry._fields))


def load(folder: Path, max_bytes: int = MAX_BYTES) -> tuple[dict[Path, Entry], list[BadFile]]:
    """Return one problem's entries, and the files that are not entries."""
    entries, bad = {}, []
    for path in sorted(folder.glob("*.[tT][oO][mM][lL]")):
        try:
            entries[path] = read(path, max_bytes)
        except BadFile as error:
            bad.append(error)
    return entries, bad


def path_for(folder: Path, entry: Entry) -> Path:
    """Return the entry's file. Its name is a hash, so that a case that is found again is not stored again."""
    digest = hashlib.sha256((entry.input + entry.solution + entry.problem_digest).encode()).hexdigest()
    return folder / f"{entry.kind}-{digest[:10]}.toml"


def add(folder: Path, entry: Entry, max_bytes: int = MAX_BYTES) -> tuple[Path, bool]:
    """Store an entry whole or not at all. Return its file, and whether this call made it.

    Raises BadFile if that file exists and cannot be read.
    """
    path = path_for(folder, entry)
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / f".{uuid.uuid4().hex}.draft"
        try:
            with draft.open("wb") as file:
                # A multi-line string would lose its carriage returns.
                tomli_w.dump(_fields(entry), file, multiline_strings="\r" not in entry.input + entry.answer)
                file.flush()
                os.fsync(file.fileno())
            if _publish(draft, path):
                return path, True
        finally:
            draft.unlink(missing_ok=True)
    read(path, max_bytes)
    return path, False


def _fields(entry: Entry) -> dict[str, Any]:
    fields = {name: value for name, value in entry._asdict().items() if value or name in _REQUIRED}
    if re.fullmatch("0|-?[1-9][0-9]{0,17}", entry.answer):
        return {"format": INTEGER_FORMAT, **fields, "answer": int(entry.answer)}
    return {"format": TEXT_FORMAT, **fields}


def _publish(draft: Path, path: Path) -> bool:
    try:
        os.link(draft, path)  # unlike a rename, this fails if another writer came first
    except OSError:
        if path.exists():
            return False
        draft.rename(path)  # FAT and many network drives have no hard links
    return True
