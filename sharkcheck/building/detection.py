"""Detecting a file's language, when the user has not named it."""

import re
from pathlib import Path

from sharkcheck.building import toolchain
from sharkcheck.building.languages import CPP, LANGUAGES, PYPY, PYTHON, C, Language, language_of
from sharkcheck.building.working_copy import WorkingCopy
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.source.reading import Source

_ONLY_CPP = r"\busing\s+namespace\b|\bstd::|#\s*include\s*<(?:\w+|bits/.*)>"
_PYPY_MODULES = r"^[ \t]*(?:import|from)\s.*\b(?:pypyjit|__pypy__)\b"
_SINCE_PYTHON_3_10 = (
    r"^[ \t]*match\b.*:[ \t]*\n\s*case\b|\b(?:pairwise|bit_count)\b|\b(?:strict|slots)=|\| *None\b"
)
_UNSUPPORTED = {
    ".cs": "C#",
    ".dart": "Dart",
    ".hs": "Haskell",
    ".kt": "Kotlin",
    ".kts": "Kotlin",
    ".lua": "Lua",
    ".pas": "Pascal",
    ".php": "PHP",
    ".rb": "Ruby",
    ".scala": "Scala",
    ".swift": "Swift",
    ".ts": "TypeScript",
    ".vb": "Visual Basic",
}


def unsupported_language(path: Path) -> str | None:
    """Return the name of the language that a path's suffix says, if it is one that cannot be built here."""
    return _UNSUPPORTED.get(path.suffix.lower())


def by_suffix(source: Source) -> Language:
    """Return the language that the file's name says, or raise CannotCheck."""
    if name := unsupported_language(source.path):
        message = _(
            "{language} is not supported. To check this file, give a command that runs it with --cmd."
        )
        raise CannotCheck(message.format(language=name))
    language = language_of(source.path)
    if language is None:
        suffixes = " ".join(known.suffixes[0] for known in LANGUAGES if known is not PYPY)
        message = _("The file's name does not end in one of {suffixes}. Give --language, or use --cmd.")
        raise CannotCheck(message.format(suffixes=suffixes))
    return language


def choose(copy: WorkingCopy) -> None:
    """Change the copy's language if its text says more than its suffix: C++ in a .c file, or PyPy."""
    if copy.language is C and (sign := copy.first(_ONLY_CPP)):
        copy.language = CPP
        note = _("Line {line} is C++, so the file was compiled as C++. Submit it as that.")
        copy.note(note, copy.line_at(sign.start()))
    elif copy.language is PYTHON and copy.first(_PYPY_MODULES):
        copy.language = PYPY
    elif copy.language is PYTHON and _mentions_pypy(copy):
        if _pypy_can_run(copy):
            copy.language = PYPY
            copy.note(_("The file mentions PyPy, so it was run with PyPy. To change that: --language python"))
        else:
            copy.note(_("The file mentions PyPy, but no PyPy here can run it. Python, which is slower, did."))


def _mentions_pypy(copy: WorkingCopy) -> bool:
    """Return whether PyPy is in the file's name, or in the comments above its first line of code."""
    code = re.search(r'[^\s"]', copy.code)
    header = copy.text[: code.start() if code else 0]
    return "pypy" in (copy.source.path.name + header).lower()


def _pypy_can_run(copy: WorkingCopy) -> bool:
    pypy = toolchain.find(PYPY)
    if pypy is None or copy.first(r"\bnumpy\b"):
        return False
    return tuple(map(int, pypy.version.split("."))) >= (3, 10) or not copy.first(_SINCE_PYTHON_3_10)
