"""What comes of a build."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sharkcheck.building.draft import Change
from sharkcheck.building.languages import Language
from sharkcheck.building.source import Source
from sharkcheck.report import Fault, JudgeWarning
from sharkcheck.running.program import Program


@dataclass(frozen=True)
class Built:
    source: Source
    language: Language
    program: Program
    notes: tuple[str, ...] = ()
    """What was done to make the file run. The source's own notes are among them."""
    warnings: tuple[JudgeWarning, ...] = ()
    """Those of the notes that tell what a judge would need changed."""
    warnings_if_said: Mapping[str, JudgeWarning] = field(default_factory=dict)
    """More warnings, each of which holds only if standard error matches its pattern."""
    suspicions: tuple[str, ...] = ()
    """Likely causes, to be shown only if the program fails the samples."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """For each name that the copy has in place of one of the author's, the author's."""
    helpers: tuple[str, ...] = ()
    """The files beside it that were built in, as paths from its folder."""
    changes: frozenset[Change] = frozenset()
    """The changes that were asked for, and made."""
    offered: tuple[Change, ...] = ()
    """Those that another build could be asked for."""


class CompileError(Exception):
    def __init__(self, faults: tuple[Fault, ...], notes: tuple[str, ...]) -> None:
        super().__init__(faults, notes)
        self.faults = faults
        self.notes = notes
