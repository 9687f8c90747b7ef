"""The result of a build: a `Built`, or a `CompileError`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sharkcheck.building.compiler import Compilation
from sharkcheck.building.languages import Language
from sharkcheck.building.likely_causes import LikelyCause
from sharkcheck.building.working_copy import Change
from sharkcheck.report import Fault, JudgeWarning
from sharkcheck.running.program import Program
from sharkcheck.source.reading import Source


@dataclass(frozen=True)
class Built:
    """A program that is ready to run, and what was learnt about its source while building it."""

    source: Source
    language: Language
    program: Program
    notes: tuple[str, ...] = ()
    """What was done to make the file run. The source's own notes are among them."""
    warnings: tuple[JudgeWarning, ...] = ()
    """Those of the notes that tell what a judge would need changed."""
    warnings_by_stderr: Mapping[str, JudgeWarning] = field(default_factory=dict)
    """More warnings, each of which holds only if standard error matches its pattern."""
    likely_causes: tuple[LikelyCause, ...] = ()
    """Mistakes that its text suggests. They are shown only if the program fails the samples."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """For each name that the copy has in place of one of the author's, the author's."""
    helpers: tuple[str, ...] = ()
    """The files beside it that were built in, as paths from its folder."""
    changes: frozenset[Change] = frozenset()
    """The changes that were asked for, and made."""
    proposed: tuple[Change, ...] = ()
    """The changes that another build could be asked for."""
    text: str = ""
    """The source as it was adapted. Each line has kept its number."""
    compilation: Compilation | None = None
    """How that was compiled, in C, C++ and Java."""
    note_lines: Mapping[str, int] = field(default_factory=dict)
    """For each note or likely cause that names a line, its number."""


class CompileError(Exception):
    """The solution does not compile. `notes` gives the likely cause, if one is known."""

    def __init__(self, faults: tuple[Fault, ...], notes: tuple[str, ...]) -> None:
        super().__init__(faults, notes)
        self.faults = faults
        self.notes = notes
