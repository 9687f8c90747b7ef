"""The working copy of a solution, which is adapted so that it runs. No edit can move a line.

A file's text does not tell whether it needs a change: `open("input.txt")` may be its only input, or a test
for its author's machine, or never run. So a recipe *proposes* such a change, and makes it only if the build
was asked for it. The first build asks for none. The checker then runs the program, and builds again with the
proposals that turn out to be needed.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import TYPE_CHECKING, Literal, NamedTuple

from sharkcheck.building import cache
from sharkcheck.building.compiler import Compilation
from sharkcheck.building.languages import Language
from sharkcheck.report import Fault, JudgeWarning, WarningKind
from sharkcheck.source import lexing
from sharkcheck.source.reading import Source

if TYPE_CHECKING:
    from tree_sitter import Node

    from sharkcheck.source.syntax import Tree

MOST_OF_A_KIND = 50
"""No solution opens more files than this. The bound keeps a huge file from stalling a whole class's check."""


class Edit(NamedTuple):
    """A replacement for the text between two offsets."""

    start: int
    end: int
    text: str
    """The replacement, which has no line break."""

    @classmethod
    def of(cls, node: "Node", text: str) -> "Edit":
        return cls(node.start_byte, node.end_byte, text)


Purpose = Literal["judge", "build", "input", "output", "run", "cause"]
"""When a proposed change is made:

- judge: at once, since no judge could run the file without it;
- build: if the file does not compile;
- input: if the program does not read its input;
- output: if it prints nothing;
- run: if it does not run;
- cause: only in an experiment, to confirm the cause of a failure.
"""


class Change(NamedTuple):
    """A proposed adaptation. The same source always gives equal proposals, so a later build can name one."""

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
    """A recipe could not compile the copy. Each of `errors` is a message, and its line if it has one."""

    def __init__(self, errors: Iterable[tuple[str, int | None]], causes: Iterable[str] = ()) -> None:
        self.errors = list(errors)
        self.causes = list(causes)


class WorkingCopy:
    """The text that will be compiled, with the notes, warnings and proposals collected for it."""

    def __init__(self, source: Source, language: Language, changes: frozenset[Change] = frozenset()) -> None:
        self.source = source
        self.language = language
        self.flags: tuple[str, ...] = ()
        """For a C or C++ compiler, after the judge's own."""
        self._changes = changes
        self.proposed: dict[Change, None] = {}
        self._notes = dict.fromkeys(source.notes, 0)
        self._kinds: dict[str, WarningKind] = {}
        self.warnings_by_stderr: dict[str, JudgeWarning] = {}
        """Warnings that hold only if standard error matches their pattern."""
        self.helpers: dict[str, int] = {}
        """The files that are built in, each with the line that needs it."""
        self._part_of: tuple[WorkingCopy, str] | None = None
        self.likely_causes: list[str] = []
        self.renamed: dict[str, str] = {}
        self.compilation: Compilation | None = None
        """The one that succeeded, in C, C++ and Java."""
        self.rewrite(source.text if source.text.endswith("\n") else source.text + "\n")

    def rewrite(self, text: str) -> None:
        self.text = text
        self.code = lexing.code_of(text, self.language.syntax)
        """The text with comments and the contents of strings blanked. Offsets are the same in both."""
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._tree: Tree | None = None

    @property
    def tree(self) -> "Tree":
        """The syntax of `code` as `lexing.for_parser` leaves it. Only for a language with a grammar."""
        from sharkcheck.source.syntax import Tree

        assert self.language.grammar
        if self._tree is None or self._tree.grammar != self.language.grammar:
            self._tree = Tree(lexing.for_parser(self.code, self.language.syntax), self.language.grammar)
        return self._tree

    def find(self, pattern: str) -> list[re.Match[str]]:
        """Return every match of a pattern outside comments and strings."""
        return list(re.finditer(pattern, self.code, re.MULTILINE))

    def first(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.code, re.MULTILINE)

    def calls(self, callee: str) -> Iterator[Call]:
        """Yield the calls of whatever matches `callee`, except those inside the arguments of another.

        This needs no grammar, and sees the calls in the body of a macro, which a syntax tree does not.
        """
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
                pieces += [self.text[done:start], _with_line_breaks(text, self.text.count("\n", start, end))]
                done = end
        if pieces:
            self.rewrite("".join(pieces) + self.text[done:])

    def rename(self, name: str, alias: str, uses: Iterable[re.Match[str]]) -> None:
        """Replace these uses of a name with an alias, which messages will translate back."""
        self.renamed[alias] = name
        self.apply(Edit(*use.span(), alias) for use in uses)

    def note(self, template: str, line: int = 0, **values: object) -> None:
        """Add a note for the user. The template is already in their language."""
        self._notes[template.format(line=line, **values)] = line

    def warn(
        self, template: str, line: int = 0, kind: WarningKind = "needs-changes", **values: object
    ) -> None:
        """Note something that a judge would need changed."""
        self.note(template, line, **values)
        self._kinds[template.format(line=line, **values)] = kind

    def propose(
        self,
        template: str,
        line: int,
        purpose: Purpose = "run",
        kind: WarningKind = "needs-changes",
        **values: object,
    ) -> bool:
        """Propose a change, and return whether this build is to make it. If so, warn of it too."""
        change = Change(line, template.format(line=line, **values), purpose)
        if self._part_of is None:
            return self._decide(change, kind)
        whole, name = self._part_of
        note = change.note and f"{name}: {change.note}"
        return whole._decide(Change(whole.helpers[name], note, purpose, is_in_helper=True), kind)

    def _decide(self, change: Change, kind: WarningKind) -> bool:
        if change.purpose != "judge":
            self.proposed[change] = None
            if change not in self._changes:
                return False
        if change.note:
            self.warn("{note}", change.line, kind, note=change.note)
        return True

    @property
    def is_helper(self) -> bool:
        return self._part_of is not None

    def attach_helpers(self, helpers: Mapping[str, "WorkingCopy"]) -> list["WorkingCopy"]:
        """Return these helpers. From now on, each one's proposals belong to the line that needs it."""
        for name, helper in helpers.items():
            helper._part_of = self, name
        return list(helpers.values())

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(sorted(self._notes, key=self._notes.__getitem__))

    @property
    def note_lines(self) -> dict[str, int]:
        return {note: line for note, line in self._notes.items() if line}

    @property
    def warnings(self) -> tuple[JudgeWarning, ...]:
        warned = filter(self._kinds.__contains__, self.notes)
        return tuple(JudgeWarning(self._kinds[note], note, self._notes[note] or None) for note in warned)


def _with_line_breaks(text: str, breaks: int) -> str:
    """Return the text with this many line breaks: inside a last bracket, where any language allows them."""
    return text[:-1] + "\n" * breaks + ")" if text.endswith(")") else text + "\n" * breaks


def with_own_names(text: str, renamed: Mapping[str, str]) -> str:
    """Return a text about the copy, with the author's name in place of each alias."""
    for alias in sorted(renamed, key=len, reverse=True):
        text = text.replace(alias, renamed[alias])
    return text


def fault_at(source: Source, renamed: Mapping[str, str], message: str, line: int | None) -> Fault:
    """Return a message about the copy as a fault in the author's own file, with the author's names."""
    message = with_own_names(cache.without_its_paths(message), renamed)
    text = None if line is None else source.line(line)
    return Fault(message.strip()[:500], None if text is None else line, text and text[:500])


def is_sample(literal: str) -> bool:
    """Return whether a string, or the source of one, looks like an input.

    It does if it is many integers and nothing else, or several lines of which the first is only integers.
    """
    text = re.sub(r"""\\[rt]|["'`+/\\]""", " ", literal.replace("\\n", "\n"))
    lines = [line.split() for line in text.split("\n") if line.strip()]
    words = [word for line in lines for word in line]
    return (len(words) >= 5 and _are_integers(words)) or (len(lines) > 1 and _are_integers(lines[0]))


def _are_integers(words: Iterable[str]) -> bool:
    return all(word.removeprefix("-").isdecimal() for word in words)
