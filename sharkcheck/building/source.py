"""A solution's text, however it was saved."""

import codecs
import re
import stat
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sharkcheck.building import notebook
from sharkcheck.errors import CannotCheck, reason
from sharkcheck.i18n import _

MAX_BYTES = 1024 * 1024
MAX_NOTEBOOK_BYTES = 64 * MAX_BYTES
"""A notebook also holds all that its cells have printed and drawn."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
)
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    """Lines end in "\\n", and are numbered as the author's editor numbers them."""
    notes: tuple[str, ...] = ()

    def line(self, number: int) -> str | None:
        return self._lines[number - 1].strip() if 1 <= number <= len(self._lines) else None

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")


def read_source(path: Path) -> Source:
    data = _read(path, MAX_NOTEBOOK_BYTES if is_notebook(path) else MAX_BYTES)
    encoding = _encoding_of(data)
    text = data.decode(encoding, "replace").lstrip("\ufeff").rstrip("\x00\x1a")
    if len(_CONTROL.findall(text)) > 1 + len(text) // 100:
        raise CannotCheck(_("The file is not text. Give the solution's source code."))
    text = text.replace("\x00", "")
    if not text.strip():
        raise CannotCheck(_("The file is empty."))
    if is_notebook(path):
        text = notebook.program_in(text)
        _refuse_if_over(MAX_BYTES, len(text))
    text = re.sub(r"\r{0,2}\n|\r", "\n", text)  # a second conversion to CRLF leaves CR CR LF
    if encoding == "UTF-8":
        return Source(path, text)
    return Source(path, text, (_("The file was read as {encoding}.").format(encoding=encoding),))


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


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Code is mostly ASCII, so in UTF-16 every other byte is mostly zero.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 8 + 4 * min(even, odd):
        return "UTF-16BE" if even > odd else "UTF-16LE"
    if data.startswith(codecs.BOM_UTF8):
        return "UTF-8"
    # Comments that were damaged on the way are common, and harmless: take the reading that loses least.
    return min(("UTF-8", "CP949"), key=lambda encoding: _losses(data, encoding))


def _losses(data: bytes, encoding: str) -> int:
    return len(data) - len(data.decode(encoding, "ignore").encode(encoding))
