"""A unified diff of a file as it was saved. Every byte outside the edited lines stays as it is."""

import codecs
import difflib
import json
import os
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

from sharkcheck.errors import CannotCheck
from sharkcheck.problem.decoding import decode
from sharkcheck.source.reading import LINE_END, Source, is_notebook, source_in

Edit = tuple[int, str, str]
"""A line's number, its text, and its new text. That may be several lines, or empty if the line is deleted."""


def patch_for(source: Source, edits: Sequence[Edit]) -> bytes | None:
    """Return the diff that makes these edits, or None if their lines cannot be found in the saved file."""
    encoding = _encoding(source.saved)
    text: str | None = source.saved.decode(encoding, "surrogateescape")
    for edit in sorted(edits, reverse=True):
        text = text and (
            _in_notebook(source, text, encoding, edit) if is_notebook(source.path) else _in_file(text, edit)
        )
    if text is None:
        return None
    name = re.sub(rb"[\x00-\x1f]", b"?", os.fsencode(source.path.name))
    old, new = (
        BytesIO(data).readlines() for data in (source.saved, text.encode(encoding, "surrogateescape"))
    )
    lines = list(difflib.diff_bytes(difflib.unified_diff, old, new))[2:]
    hunks = b"".join(
        line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines
    )
    return b"--- %s\tsaved\n+++ %s\t%s\n%s" % (name, name, _mark(hunks), hunks)


def is_own_patch(data: bytes) -> bool:
    """Return whether this is a patch just as `patch_for` made it."""
    lines = data.split(b"\n", 2)
    return len(lines) == 3 and lines[1].endswith(_mark(lines[2]))


def _mark(hunks: bytes) -> bytes:
    """Return what follows the name on a patch's second line, where a date may stand."""
    return b"sharkcheck-%08x" % zlib.crc32(hunks)


def _encoding(data: bytes) -> str:
    """Return a codec that leaves a byte order mark in the text, so that it is written back."""
    if (encoding := decode(data).encoding) != "UTF-16":
        return encoding
    return "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"


def _in_file(text: str, edit: Edit) -> str | None:
    number, before, after = edit
    pieces = [*re.split(f"({LINE_END})", text), ""]
    at = 2 * (number - 1)
    if before not in pieces[at]:
        return None
    line_end = pieces[at + 1] or pieces[at - 1] * bool(at) or "\n"
    pieces[at] = pieces[at].replace(before, after.replace("\n", line_end), 1)
    if not after:
        pieces[at + 1] = ""
    return "".join(pieces)


def _in_notebook(source: Source, text: str, encoding: str, edit: Edit) -> str | None:
    """The same line may be in several cells, or in an output. The right one gives the right program."""
    number, before, after = edit

    def lines(notebook: str) -> list[str]:
        return source_in(source.path, notebook.encode(encoding, "surrogateescape")).text.split("\n")

    wanted = lines(text)
    wanted[number - 1 : number] = after.split("\n")
    for is_ascii in (False, True):
        old, new = (json.dumps(line, ensure_ascii=is_ascii)[1:-1] for line in (before, after))
        for found in re.finditer(rf'(?:(?<=[\s\[,:]")|(?<=\\n)){re.escape(old)}(?=\\[rn]|")', text):
            changed = text[: found.start()] + new + text[found.end() :]
            with suppress(CannotCheck):
                if [*filter(None, lines(changed))] == [*filter(None, wanted)]:
                    return changed
    return None
