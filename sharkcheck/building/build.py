"""From a source to a program."""

import re
from importlib import import_module

from sharkcheck.building import detection, likely_causes, pasting, toolchain
from sharkcheck.building.built import Built, CompileError
from sharkcheck.building.languages import Language
from sharkcheck.building.likely_causes import LikelyCause
from sharkcheck.building.working_copy import Change, Rejected, WorkingCopy, fault_at
from sharkcheck.errors import CannotCheck
from sharkcheck.i18n import _
from sharkcheck.source.reading import Source

__all__ = ["Built", "CompileError", "build"]

_SHOWN_ERRORS = 5


def build(
    source: Source,
    language: Language | None = None,
    changes: frozenset[Change] = frozenset(),
    flags: tuple[str, ...] = (),
) -> Built:
    """Compile a copy of the source with `changes`, and with whatever it needs in order to compile.

    Raise CompileError if it cannot be compiled. Without `language`, the file's name and text decide.
    `changes` must be among those that an earlier build of the same source has proposed.
    """
    copy = WorkingCopy(source, language or detection.by_suffix(source), changes)
    copy.flags = flags
    pasting.clean(copy)
    if not re.search(r'[^\s"]', copy.code):
        raise CannotCheck(_("The file holds only comments."))
    if language is None:
        detection.choose(copy)
    installed = toolchain.require(copy.language)
    recipe = import_module(f"sharkcheck.building.recipes.{copy.language.recipe}")
    try:
        program = recipe.build(copy, installed)
    except Rejected as rejected:
        if needed := {change for change in copy.proposed if change.purpose == "build"} - changes:
            return build(source, language, changes | needed, flags)
        faults = dict.fromkeys(fault_at(source, copy.renamed, *error) for error in rejected.errors)
        causes = likely_causes.for_compile_error(copy) or rejected.causes
        # A warning describes a change that made the file run. None did, so they are left out.
        warned = {warning.message for warning in copy.warnings}
        notes = (*causes, *(note for note in copy.notes if note not in warned))
        raise CompileError(tuple(faults)[:_SHOWN_ERRORS], notes) from None
    likely = (*map(LikelyCause, copy.likely_causes), *likely_causes.for_failed_samples(copy))
    return Built(
        source,
        copy.language,
        program,
        notes=copy.notes,
        warnings=copy.warnings,
        warnings_by_stderr=copy.warnings_by_stderr,
        likely_causes=likely,
        renamed=copy.renamed,
        helpers=tuple(copy.helpers),
        changes=changes,
        proposed=tuple(change for change in copy.proposed if change not in changes),
        text=copy.text,
        compilation=copy.compilation,
        note_lines=copy.note_lines | {cause.message: cause.line for cause in likely if cause.line},
    )
