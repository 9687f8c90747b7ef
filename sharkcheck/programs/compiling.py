"""Building one of a problem's programs, with errors that name it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sharkcheck.building import testlib
from sharkcheck.building.build import Built, CompileError, build
from sharkcheck.building.languages import (
    CPP,
    GO,
    JAVA,
    JAVASCRIPT,
    PYPY,
    PYTHON,
    RUST,
    C,
    Language,
    language_of,
)
from sharkcheck.building.toolchain import find
from sharkcheck.building.working_copy import Change
from sharkcheck.cases.mistakes import shown_path
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.library.roots import roots
from sharkcheck.parts import PartFile
from sharkcheck.source.reading import read_source

_TAGS: dict[str, tuple[Language, tuple[str, ...]]] = {
    "cpp14": (CPP, ("-std=gnu++14",)),
    "cpp17": (CPP, ("-std=gnu++17",)),
    "cpp20": (CPP, ("-std=gnu++2a",)),  # the spelling that older compilers know too
    "cpp23": (CPP, ("-std=gnu++2b",)),
    "c99": (C, ("-std=gnu99",)),
    "c11": (C, ()),
    "python3": (PYTHON, ()),
    "pypy3": (PYPY, ()),
    "java": (JAVA, ()),
    "nodejs": (JAVASCRIPT, ()),
    "golang": (GO, ()),
    "rust2021": (RUST, ()),
}


def language_named_by(file: PartFile) -> Language | None:
    """Return the language of a file's tag, or None if it has none. Python stands in for a missing PyPy."""
    if file.tag and file.tag not in _TAGS:
        raise CannotCheck(
            _("It is written in {language}, which sharkcheck does not run.").format(language=file.tag)
        )
    language = _TAGS[file.tag][0] if file.tag else None
    return PYTHON if language is PYPY and not find(PYPY) else language


def built(file: PartFile, changes: frozenset[Change] = frozenset()) -> Built:
    """Build a file in its tag's standard if that works. Raise CompileError or CannotCheck."""
    language, source = language_named_by(file), read_source(file.path)
    flags = _TAGS[file.tag][1] if file.tag else ()
    if not (language or language_of(file.path)):
        raise CannotCheck(_("Its name does not end in the suffix of a language that sharkcheck runs."))
    if header := header_of(file):
        return testlib.build(source, header, flags)
    if flags:
        with suppress(CompileError):
            return build(source, language, changes, flags)
    return build(source, language, changes)


def header_of(file: PartFile) -> testlib.Header | None:
    """Return the testlib.h that a file includes, or None if it includes none."""
    is_included = language_of(file.path) is CPP and testlib.is_included_by(read_source(file.path))
    return testlib.header_for(file.path, roots()) if is_included else None


@contextmanager
def naming(file: PartFile) -> Iterator[None]:
    """Turn whatever stops a build into a CannotCheck that names the file."""
    path = shown_path(file.path)
    try:
        yield
    except CompileError as error:
        fault = error.faults[0]
        message = fault.message.partition("\n")[0]
        if fault.line:
            message = _("line {line}: {message}").format(line=fault.line, message=message)
        raise CannotCheck(_("{path} does not compile: {reason}").format(path=path, reason=message)) from None
    except CannotCheck as error:
        raise CannotCheck(_("{path} cannot be used. {reason}").format(path=path, reason=error)) from None
