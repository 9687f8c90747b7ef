"""Bytes to text, for every file that a user gives: a solution, an input or a corpus file.

Windows saves Korean text as CP949, and Notepad and PowerShell save UTF-16, so UTF-8 alone is not enough.
A byte order mark names the encoding. Without one, a file is UTF-8 if it is valid as that, and else CP949.
"""

import re
from typing import BinaryIO, NamedTuple

from sharkcheck.problem.errors import IllegalInput
from sharkcheck.problem.phrase import Phrase

_ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp949": "CP949"}
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")


class Decoded(NamedTuple):
    text: str
    """Without the byte order mark, and without the padding or Ctrl-Z that may end a file."""
    encoding: str
    """UTF-8, UTF-16 or CP949."""


class NotText(IllegalInput):
    """The bytes are binary data, damaged, or in another encoding."""

    def __init__(self) -> None:
        super().__init__(Phrase("it is not text in UTF-8, CP949 or UTF-16 with a byte order mark"))


def decode(data: bytes) -> Decoded:
    """Return the text of a file, or raise NotText."""
    from charset_normalizer import from_bytes

    # An empty sample turns off the library's rating of how much a text looks like prose, which code and grids
    # do not. What is left is strict decoding in a fixed order.
    match = from_bytes(
        data, cp_isolation=list(_ENCODINGS), steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    if match is None:
        raise NotText
    text = str(match).lstrip("\ufeff").rstrip("\x00\x1a")
    if len(_CONTROL.findall(text)) > 1 + len(text) // 100:
        raise NotText
    return Decoded(text, _ENCODINGS[match.encoding])


def text_of(stream: BinaryIO, most_bytes: int) -> str:
    """Return the text of an input, or raise IllegalInput. One that is too large is not read to its end."""
    data = stream.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise IllegalInput(Phrase("the input is over {limit} KiB", limit=most_bytes // 1024))
    return decode(data).text
