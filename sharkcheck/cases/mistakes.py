"""Wording a mistake in a problem's own file, with its line."""

import inspect
import sysconfig
from collections.abc import Sequence
from pathlib import Path

from sharkcheck.errors import ProblemError
from sharkcheck.i18n import _
from sharkcheck.problem.record import PROJECT, Problem, SourceLine

SHOWN_CHARACTERS = 80

_LIBRARIES = (PROJECT / "sharkcheck", *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib")))


def mistake(problem: Problem, function: object, sentence: str) -> ProblemError:
    """Return the error for what one of a problem's functions gave. It has the line that defines it."""
    return mistake_at(definition(function, problem.defined_at), sentence)


def mistake_at(place: SourceLine, sentence: str) -> ProblemError:
    message = _("{path}, line {line}: {sentence}")
    return ProblemError(message.format(path=shown_path(Path(place.file)), line=place.line, sentence=sentence))


def definition(function: object, default: SourceLine) -> SourceLine:
    """Return where the user defined a function, or `default` if that is not known."""
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    return innermost([SourceLine(code.co_filename, code.co_firstlineno)] if code else [], default)


def innermost(stack: Sequence[SourceLine], default: SourceLine) -> SourceLine:
    """Return the last line of a stack that is the user's own code, or `default`."""
    own = (place for place in reversed(stack) if place.file == default.file or not _is_library(place.file))
    return next(own, default)


def quoted(text: str) -> str:
    """Return an input or an answer on one line, cut if it is long."""
    return repr(text) if len(text) <= SHOWN_CHARACTERS else f"{text[:SHOWN_CHARACTERS]!r}..."


def shown_path(path: Path) -> Path:
    """Return a path from the working folder if it lies below that, and otherwise as it is."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _is_library(file: str) -> bool:
    is_ours = any(map(Path(file).is_relative_to, _LIBRARIES))
    return is_ours or file.startswith("<") or "site-packages" in Path(file).parts
