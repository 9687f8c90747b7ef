"""Numbers out of an input, however it was pasted."""

import re

from sharkcheck.problem.errors import IllegalInput as IllegalInput
from sharkcheck.problem.phrase import Phrase

MAX_BYTES = 64 * 1024

# Besides white space: zero-width spaces and joiners, a stray BOM, and the Ctrl-Z that ends a DOS file.
_WORD = re.compile(r"[^\s\u200b-\u200f\u2060\ufeff\x1a]+")
_NUMBER = re.compile(r"[+-]?\d{1,18}")
_LINE_BREAK = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")


def _quoted(word: str) -> str:
    return repr(word if len(word) <= 20 else word[:20] + "...")


class Numbers:
    """The numbers of an input, taken in order, each within its limits."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_BYTES:
            raise IllegalInput(Phrase("the input is over {limit} KiB", limit=MAX_BYTES // 1024))
        lines = enumerate(_LINE_BREAK.split(text), 1)
        self._words = iter([(line, word) for line, words in lines for word in _WORD.findall(words)])
        self.line = 0
        """The line of the number taken last."""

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

    def end(self) -> None:
        for line, word in self._words:
            raise IllegalInput(
                Phrase("line {line}: {found} comes after the end of the case", line=line, found=_quoted(word))
            )
