"""Reading one problem folder. The names of its files say what each is for."""

import math
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sharkcheck.errors import CannotCheck, reason
from sharkcheck.i18n import _, say
from sharkcheck.parts import PartFile, Parts, Statement
from sharkcheck.problem.decoding import text_of
from sharkcheck.problem.errors import IllegalInput

METADATA = "metadata.yaml"
MOST_METADATA_BYTES = 64 * 1024
LEAST_MEMORY_MB = 32
"""A smaller limit is raised to this. Judges count a runtime's own few megabytes in different ways."""

_TAGS = {
    **dict.fromkeys((".cpp", ".cc", ".cxx"), "cpp23"),
    **{".c": "c11", ".py": "python3", ".java": "java", ".js": "nodejs", ".go": "golang"},
    **{".kt": "kotlin", ".rs": "rust2021", ".cs": "csharp"},
}
_FIXED = re.compile(r"^testcase|\.in(?:put)?(?![a-z])")  # but not desktop.ini
_ROLES = ("correct", "rejected", "generator", "singlegen", "validator", "checker")


class Folder(NamedTuple):
    path: Path
    statement: Statement
    parts: Parts


def is_problem(names: Iterable[str]) -> bool:
    """Return whether a folder with files of these names is a problem's."""
    return any(name == METADATA or _role(name) for name in names)


def read_folder(path: Path, library: Path | None = None) -> Folder:
    """Return what a folder holds, or raise CannotCheck. In a library, no link may lead out of the library."""
    names = _names(path, library)
    if not is_problem(names):
        message = _("{path} is not a problem folder: it has no correct*, generator* or metadata.yaml file.")
        raise CannotCheck(message.format(path=path))
    metadata = _Metadata(path / METADATA, _load(path / METADATA) if METADATA in names else {})
    tags, roles = metadata.value("codes", dict) or {}, {name: _role(name) for name in names}

    def answer(name: str) -> Path | None:
        return path / name if name in names else None

    def programs(role: str) -> tuple[PartFile, ...]:
        return tuple(
            PartFile(path / name, tag if isinstance(tag, str) else "", answer(f"{name}.out"))
            for name in names
            if roles[name] == role
            for tag in [tags.get(name, _TAGS[Path(name).suffix.lower()])]
        )

    is_special = metadata.value("isSpecialJudge", bool)
    parts = Parts(
        trusted=programs("correct"),
        generators=programs("generator"),
        single_generators=programs("singlegen"),
        fixed=tuple(
            PartFile(path / name, answer=answer(_answer_name(name)) if ".in" in name else None)
            for name in _fixed_inputs(names)
        ),
        validator=next(iter(programs("validator")), None),
        checker=next(iter(programs("checker")), None),
        rejected=programs("rejected"),
        right_answers="unknown" if is_special is None else "several" if is_special else "one",
        has_no_input=bool(metadata.value("outputOnly", bool)),
    )
    place = Path(os.path.abspath(path))  # noqa: PTH100 - a link to a problem has its own id
    return Folder(path, _statement(place, metadata), parts)


def _names(path: Path, library: Path | None) -> list[str]:
    try:
        with os.scandir(path) as entries:
            files = [entry for entry in entries if not entry.name.startswith(".") and entry.is_file()]
    except OSError as error:
        raise _unreadable(path, reason(error)) from error
    for link in (Path(file.path) for file in files if library and file.is_symlink()):
        if library and not link.resolve().is_relative_to(library):
            raise _unreadable(link, _("it is a link that leads out of the library"))
    return sorted(file.name for file in files)


def _role(name: str) -> str | None:
    stem, suffix = os.path.splitext(name)  # noqa: PTH122 - five times as fast, on 70,000 files
    if suffix.lower() not in _TAGS:
        return None
    if stem in _ROLES or stem.startswith("rejected_"):
        return stem.partition("_")[0]
    return next((role for role in ("correct", "generator", "singlegen") if stem.startswith(role)), None)


def _fixed_inputs(names: list[str]) -> list[str]:
    inputs = [name for name in names if _FIXED.search(name) and not _role(name)]
    answers = {_answer_name(name) for name in inputs if ".in" in name}
    return [name for name in inputs if name not in answers and not name.endswith(".out")]


def _answer_name(name: str) -> str:
    return name.replace(".in", ".out", 1)


class _Metadata(NamedTuple):
    path: Path
    values: Mapping[object, object]

    def value(self, key: str, kind: Any, is_right: Callable[[Any], bool] = lambda _value: True) -> Any:
        """Return a key's value, or None if it has none. A value of another type is an error."""
        value = self.values.get(key)
        if value is None or (isinstance(value, kind) and is_right(value)):
            return value
        raise _unreadable(self.path, _("{key} has a value of the wrong kind").format(key=key))

    def limit(self, key: str) -> float:
        """Return a limit, or 0 if none is stated."""
        limit = self.value(key, int | float, lambda value: value is not True and 0 <= value < 1e9)
        return float(limit or 0)


def _load(path: Path) -> Mapping[object, object]:
    import yaml  # it takes 20 ms to import

    try:
        with path.open("rb") as file:
            values = yaml.safe_load(text_of(file, MOST_METADATA_BYTES))
    except OSError as error:
        raise _unreadable(path, reason(error)) from error
    except IllegalInput as error:
        raise _unreadable(path, say(error.phrase)) from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark, trouble = getattr(error, "problem_mark", None), getattr(error, "problem", None) or error
        where = _("line {line}: {message}").format(line=mark.line + 1, message=trouble) if mark else trouble
        raise _unreadable(path, _("it is not valid YAML ({detail})").format(detail=where)) from error
    if not isinstance(values, dict | None):
        raise _unreadable(path, _("it must have lines such as timeLimitMs: 2000"))
    return values or {}


def _statement(path: Path, metadata: _Metadata) -> Statement:
    """The id of testcase/boj/1000 is 1000, and that of testcase/koi/2019/1 is koi-2019-1."""
    above = [folder for folder in path.parents if folder.name == "testcase"]
    steps = path.relative_to(above[0]).parts if above else (path.name,)
    is_boj = path.parent.name == "boj" or "acmicpc.net/" in (metadata.value("externalLink", str) or "")
    title = metadata.values.get("title")
    memory_mb = math.ceil(metadata.limit("memoryLimitMb"))
    return Statement(
        id=as_id(path.name if path.parent.name == "boj" else "-".join(steps)),
        title="" if isinstance(title, list | dict | set | None) else " ".join(str(title).split())[:200],
        seconds=metadata.limit("timeLimitMs") / 1000 or None,
        extra_time=is_boj,
        memory_mb=max(memory_mb, LEAST_MEMORY_MB) if memory_mb else None,
    )


def as_id(name: str) -> str:
    """Return a name in the form that a problem's id must have."""
    return "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", name)))[:64] or "problem"


def _unreadable(path: Path, why: str) -> CannotCheck:
    return CannotCheck(_("Cannot read {path}: {reason}").format(path=path, reason=why))
