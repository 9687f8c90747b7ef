"""From edits of the adapted copy to changed lines of the user's own file."""

import difflib
from collections.abc import Iterator
from itertools import accumulate, zip_longest

from sharkcheck.building.built import Built
from sharkcheck.building.working_copy import with_own_names
from sharkcheck.repair.edit import Candidate, Proposal, Replacement, applied, replacements_of
from sharkcheck.repair.nodes import Code
from sharkcheck.report import LineEdit


class Original:
    """The user's text. The copy has the same lines, and differs in a few, which are not edited."""

    def __init__(self, built: Built, code: Code) -> None:
        self._renamed, self._code = built.renamed, code
        self._text = built.source.text.removesuffix("\n") + "\n"
        lines = self._text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in lines)]
        pairs = enumerate(zip_longest(lines, code.text.split("\n"), fillvalue=""), 1)
        self._adapted = {number for number, (theirs, ours) in pairs if len(theirs) != len(ours)}

    def can_take(self, proposal: Proposal) -> bool:
        ends = (at for each in replacements_of(proposal.edits) for at in each[:2])
        return not self._adapted or self._adapted.isdisjoint(map(self._code.line_at, ends))

    def changed(self, candidate: Candidate) -> str:
        """Return the user's text with the edits."""
        return applied(
            self._text,
            [
                Replacement(self._offset(start), self._offset(end), with_own_names(text, self._renamed))
                for start, end, text in replacements_of(candidate)
            ],
        )

    def line_edits(self, candidate: Candidate) -> tuple[LineEdit, ...]:
        old, new = self._text.split("\n")[:-1], self.changed(candidate).split("\n")[:-1]
        becomes = [[line] for line in old]
        for tag, start, end, new_start, new_end in difflib.SequenceMatcher(
            None, old, new, autojunk=False
        ).get_opcodes():
            lines = new[new_start:new_end]
            if tag == "insert" and not start:
                becomes[0][:0] = lines
            elif tag == "insert":
                becomes[start - 1] += lines
            elif tag != "equal":
                becomes[start:end] = _shared_out(lines, end - start)
        pairs = enumerate(zip(old, becomes, strict=True), 1)
        return tuple(
            LineEdit(number, line, "\n".join(lines)) for number, (line, lines) in pairs if lines != [line]
        )

    def _offset(self, offset: int) -> int:
        line = self._code.line_at(offset) - 1
        return self._starts[line] + offset - self._code.line_starts[line]


def _shared_out(lines: list[str], count: int) -> Iterator[list[str]]:
    """Yield the new lines for each of so many old ones: one each, and the last gets the rest."""
    yield from (lines[nth : nth + 1] for nth in range(count - 1))
    yield lines[count - 1 :]
