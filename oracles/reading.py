"""Numbers out of an input, however it was pasted, and back into the judge's layout."""

import re
from collections.abc import Hashable, Iterable

from oracles.grids import Cell, Grid, filled
from sharkcheck.problem.errors import IllegalInput as IllegalInput
from sharkcheck.problem.phrase import Phrase

MAX_BYTES = 64 * 1024

SIDE = Phrase("the side of the grid N")

# Besides white space: zero-width spaces and joiners, a stray BOM, and the Ctrl-Z that ends a DOS file.
_WORD = re.compile(r"[^\s\u200b-\u200f\u2060\ufeff\x1a]+")
_NUMBER = re.compile(r"[+-]?\d{1,18}")
_LINE_BREAK = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")


def _quoted(word: str) -> str:
    return repr(word if len(word) <= 20 else word[:20] + "...")


class Numbers:
    """The numbers of an input, taken in order, each within its limits."""

    def __init__(self, text: str, max_bytes: int = MAX_BYTES) -> None:
        if len(text) > max_bytes:
            raise IllegalInput(Phrase("the input is over {limit} KiB", limit=max_bytes // 1024))
        lines = enumerate(_LINE_BREAK.split(text), 1)
        self._words = iter([(line, word) for line, words in lines for word in _WORD.findall(words)])
        self.line = 0
        """The line of the number taken last."""
        self._lines: dict[Hashable, int] = {}

    def take(self, what: Phrase, low: int, high: int) -> int:
        line, word = next(self._words, (0, ""))
        if not word and not self.line:
            raise IllegalInput(Phrase("the input is empty"))
        if not word:
            raise IllegalInput(
                Phrase("the input ends after line {line}: {what} is missing", line=self.line, what=what)
            )
        self.line = line
        is_number = _NUMBER.fullmatch(word)
        if is_number and low <= (number := int(word)) <= high:
            return number
        raise IllegalInput(
            Phrase(
                "line {line}: {what} is {found}, but must be a whole number from {low} to {high}",
                line=line,
                what=what,
                found=word if is_number else _quoted(word),
                low=low,
                high=high,
            )
        )

    def odd(self, what: Phrase, low: int, high: int) -> int:
        if (number := self.take(what, low, high)) % 2 == 0:
            raise self.illegal(Phrase("{what} is {found}, but must be odd", what=what, found=number))
        return number

    def in_cell(self, cell: Cell, low: int, high: int) -> int:
        return self.take(Phrase("the number at {cell}", cell=shown(cell)), low, high)

    def grid(self, size: int, low: int, high: int) -> Grid:
        return filled(size, lambda cell: self.in_cell(cell, low, high))

    def only_once(self, what: Phrase) -> None:
        """Note something that the last number gave. Raise IllegalInput if an earlier one gave it too."""
        key = (what.template, *what.values.values())
        if key in self._lines:
            reason = Phrase(
                "{what} is already on line {first}, and may appear only once",
                what=what,
                first=self._lines[key],
            )
            raise self.illegal(reason)
        self._lines[key] = self.line

    def illegal(self, reason: Phrase) -> IllegalInput:
        """Return the error for something that is wrong on the line of the last number."""
        return IllegalInput(Phrase("line {line}: {reason}", line=self.line, reason=reason))

    def end(self) -> None:
        for line, word in self._words:
            raise IllegalInput(
                Phrase("line {line}: {found} comes after the end of the case", line=line, found=_quoted(word))
            )


def shown(cell: Cell) -> Cell:
    """Return a cell as the statements number it, from (1, 1)."""
    return cell[0] + 1, cell[1] + 1


def written(*lines: Iterable[int]) -> str:
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
