"""Reading a solution's text, whatever its encoding and line ends, from a source file or a notebook."""

import re
import stat
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sharkcheck.errors import CannotCheck, reason
from sharkcheck.i18n import _
from sharkcheck.problem.decoding import NotText, decode
from sharkcheck.source import notebook

MAX_BYTES = 1024 * 1024
MAX_NOTEBOOK_BYTES = 64 * MAX_BYTES
"""A notebook also holds all that its cells have printed and drawn."""
LINE_END = r"\r{0,2}\n|\r"
"""A second conversion to CRLF leaves CR CR LF."""


class NotSourceText(CannotCheck):
    """The file is there, but cannot be decoded."""


@dataclass(frozen=True)
class Source:
    """A solution's text, and notes on how it was read."""

    path: Path
    text: str
    """Lines end in "\\n", and are numbered as the author's editor numbers them."""
    notes: tuple[str, ...] = ()
    saved: bytes = field(default=b"", repr=False)
    """The file, as it was when it was read."""
    builds_in: Path | None = None
    """A folder for its builds, if they are not to stay in the cache."""

    def line(self, number: int) -> str | None:
        """Return a line without its indentation, counting from 1, or None if there is no such line."""
        return self._lines[number - 1].strip() if 1 <= number <= len(self._lines) else None

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")


def read_source(path: Path) -> Source:
    """Return the program in a source file or notebook, or raise CannotCheck with the reason."""
    return source_in(path, _read(path, MAX_NOTEBOOK_BYTES if is_notebook(path) else MAX_BYTES))


def source_in(path: Path, data: bytes) -> Source:
    """Return the program in the bytes of a file with this name."""
    try:
        text, encoding = decode(data)
    except NotText:
        message = _(
            "The file is not text in UTF-8, CP949 or UTF-16 with a byte order mark. "
            "Give the solution's source code, saved as UTF-8."
        )
        raise NotSourceText(message) from None
    text = text.replace("\x00", "")
    if not text.strip():
        raise CannotCheck(_("The file is empty."))
    if is_notebook(path):
        text = notebook.program_in(text)
        _refuse_if_over(MAX_BYTES, len(text))
    notes = () if encoding == "UTF-8" else (_("The file was read as {encoding}.").format(encoding=encoding),)
    return Source(path, re.sub(LINE_END, "\n", text), notes, data)


def is_notebook(path: Path) -> bool:
    return path.name.lower().removesuffix(".txt").rstrip().endswith(".ipynb")


def _read(path: Path, most_bytes: int) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise CannotCheck(_("This is not a regular file."))
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise CannotCheck(_("There is no such file.")) from None
    except OSError as error:
        raise CannotCheck(_("The file cannot be read: {reason}.").format(reason=reason(error))) from None
    _refuse_if_over(most_bytes, len(data))
    return data


def _refuse_if_over(most_bytes: int, size: int) -> None:
    if size > most_bytes:
        message = _("The file is over {size} MiB, which is too large for a solution.")
        raise CannotCheck(message.format(size=most_bytes >> 20))
