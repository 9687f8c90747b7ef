"""The copy of a solution that is adapted. No edit can move a line.

A file's text does not tell whether it needs a change: `open("input.txt")` may be its only input, or a test
for its author's machine, or never run. So a recipe *offers* such a change, and makes it only if the build was
asked for it. The first build asks for none.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Literal, NamedTuple

from sharkcheck.building import cache, lexing
from sharkcheck.building.languages import Language
from sharkcheck.building.source import Source
from sharkcheck.report import Fault, JudgeWarning, WarningKind

MOST_OF_A_KIND = 50
"""No solution opens more files than this. The bound keeps a huge file from stalling a whole class's check."""


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    """On one line."""


Purpose = Literal["judge", "build", "input", "output", "run", "cause"]
"""When a change is made: at once, since no judge could run the file without it; if the file does not build;
if it does not take its input; if it prints nothing; if it does not run; or only to confirm the cause of a
failure."""


class Change(NamedTuple):
    line: int
    note: str
    """What the user is told if it is made. Empty if it only stands in for what a judge has."""
    purpose: Purpose
    is_in_helper: bool = False
    """If so, `line` is the one that needs the helper."""


class Call(NamedTuple):
    head: re.Match[str]
    """What is called, as far as the opening bracket."""
    end: int
    arguments: list[slice]

    @property
    def start(self) -> int:
        return self.head.start()


class Rejected(Exception):
    """The compiler's objections: each a message, and a line if it has one."""

    def __init__(self, errors: Iterable[tuple[str, int | None]], causes: Iterable[str] = ()) -> None:
        self.errors = list(errors)
        self.causes = list(causes)


class Draft:
    def __init__(self, source: Source, language: Language, changes: frozenset[Change] = frozenset()) -> None:
        self.source = source
        self.language = language
        self._changes = changes
        self.offered: dict[Change, None] = {}
        self._notes = dict.fromkeys(source.notes, 0)
        self._kinds: dict[str, WarningKind] = {}
        self.warnings_if_said: dict[str, JudgeWarning] = {}
        self.helpers: dict[str, int] = {}
        """The files that are built in, each with the line that needs it."""
        self._part_of: tuple[Draft, str] | None = None
        self.suspicions: list[str] = []
        self.renamed: dict[str, str] = {}
        self.rewrite(source.text if source.text.endswith("\n") else source.text + "\n")

    def rewrite(self, text: str) -> None:
        self.text = text
        self.code = lexing.code_of(text, self.language.syntax)
        """The text without what is in its comments and strings."""
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def find(self, pattern: str) -> list[re.Match[str]]:
        return list(re.finditer(pattern, self.code, re.MULTILINE))

    def first(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.code, re.MULTILINE)

    def calls(self, callee: str) -> Iterator[Call]:
        """The calls of whatever matches `callee`, leaving out those inside the arguments of another."""
        pattern, end = re.compile(rf"(?:{callee})\s*\(", re.MULTILINE), 0
        for _call in range(MOST_OF_A_KIND):
            if (head := pattern.search(self.code, end)) is None:
                return
            opening = head.end() - 1
            end = lexing.closing(self.code, opening) + 1
            if end > len(self.code):
                return
            yield Call(head, end, lexing.arguments(self.code, opening, end - 1))

    def line_at(self, offset: int) -> int:
        return bisect(self._line_starts, offset)

    def apply(self, edits: Iterable[Edit]) -> None:
        """Make edits whose offsets are all in the present text. One inside another is dropped."""
        pieces, done = [], 0
        for start, end, text in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
            if start >= done:
                pieces += [self.text[done:start], _spread(text, self.text.count("\n", start, end))]
                done = end
        if pieces:
            self.rewrite("".join(pieces) + self.text[done:])

    def rename(self, name: str, alias: str, uses: Iterable[re.Match[str]]) -> None:
        self.renamed[alias] = name
        self.apply(Edit(*use.span(), alias) for use in uses)

    def note(self, template: str, line: int = 0, **values: object) -> None:
        """Tell the user something. The template is already in their language."""
        self._notes[template.format(line=line, **values)] = line

    def warn(
        self, template: str, line: int = 0, kind: WarningKind = "needs-changes", **values: object
    ) -> None:
        """Note something that a judge would need changed."""
        self.note(template, line, **values)
        self._kinds[template.format(line=line, **values)] = kind

    def offer(
        self,
        template: str,
        line: int,
        purpose: Purpose = "run",
        kind: WarningKind = "needs-changes",
        **values: object,
    ) -> bool:
        """Return whether a change is to be made, and warn of it if so."""
        change = Change(line, template.format(line=line, **values), purpose)
        if self._part_of is None:
            return self._decide(change, kind)
        whole, name = self._part_of
        note = change.note and f"{name}: {change.note}"
        return whole._decide(Change(whole.helpers[name], note, purpose, is_in_helper=True), kind)

    def _decide(self, change: Change, kind: WarningKind) -> bool:
        if change.purpose != "judge":
            self.offered[change] = None
            if change not in self._changes:
                return False
        if change.note:
            self.warn("{note}", change.line, kind, note=change.note)
        return True

    @property
    def is_helper(self) -> bool:
        return self._part_of is not None

    def adopt(self, helpers: Mapping[str, "Draft"]) -> list["Draft"]:
        """Return these helpers. What they offer from now on is offered at the line that needs each."""
        for name, helper in helpers.items():
            helper._part_of = self, name
        return list(helpers.values())

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(sorted(self._notes, key=self._notes.__getitem__))

    @property
    def warnings(self) -> tuple[JudgeWarning, ...]:
        warned = filter(self._kinds.__contains__, self.notes)
        return tuple(JudgeWarning(self._kinds[note], note, self._notes[note] or None) for note in warned)


def _spread(text: str, breaks: int) -> str:
    """Put back the line breaks of what was replaced: inside a last bracket, where any language has room."""
    return text[:-1] + "\n" * breaks + ")" if text.endswith(")") else text + "\n" * breaks


def fault_at(source: Source, renamed: Mapping[str, str], message: str, line: int | None) -> Fault:
    """A message about the copy, as a fault in the author's own file."""
    message = cache.without_its_paths(message)
    for alias in sorted(renamed, key=len, reverse=True):
        message = message.replace(alias, renamed[alias])
    text = None if line is None else source.line(line)
    return Fault(message.strip()[:500], None if text is None else line, text and text[:500])


def is_sample(literal: str) -> bool:
    """Whether a string, or the source of one, holds many numbers and nothing else."""
    words = re.sub(r"""\\[rnt]|["'`+/\\]""", " ", literal).split()
    return len(words) >= 5 and all(word.isdecimal() for word in words)
