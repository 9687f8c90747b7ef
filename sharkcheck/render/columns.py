"""Lines and columns for a terminal, in which a name is never broken.

rich's tables fold or cut a cell that is too wide, and its paragraphs break at any space, even one in a name.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from sharkcheck.drawing.escaping import plain

GAP = 2


def shown(name: object) -> str:
    """Return a name safe to print, with its Korean composed: macOS saves each letter of a syllable apart."""
    return plain(unicodedata.normalize("NFC", str(name)))


def padded(cells: Iterable[Text], widths: Iterable[int]) -> Text:
    """Return cells side by side. One that is too wide pushes the others along."""
    line = Text()
    for cell, width in zip(cells, widths, strict=True):
        line += cell + " " * (max(0, width - cell.cell_len) + GAP)
    line.rstrip()
    return line


def span(widths: Sequence[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def filled(pieces: Iterable[str], width: int, indent: int = 0) -> list[str]:
    """Return lines of whole pieces, with room to indent all but the first. A space ends a piece's text."""
    lines = [""]
    for piece in (part for each in pieces for part in _fitting(each, width - indent)):
        room = width - (indent if len(lines) > 1 else 0)
        if lines[-1] and cell_len(lines[-1] + piece.rstrip()) > room:
            lines.append("")
        lines[-1] += piece
    return [" " * (indent if nth else 0) + line.rstrip() for nth, line in enumerate(lines)]


def words(sentence: str) -> list[str]:
    """Return pieces for `filled`. A cell such as (3, 2) is one."""
    return re.findall(r"(?:\([0-9]+, |\S)+ *", plain(sentence) + " ")


def _fitting(piece: str, width: int) -> Iterator[str]:
    """Yield the piece, or if it is a path that no line holds, its folders one by one."""
    yield from re.split(r"(?<=[/\\])", piece) if cell_len(piece.rstrip()) > width else [piece]
